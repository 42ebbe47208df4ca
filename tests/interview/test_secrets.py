"""A pasted secret reaches no store, model or file, and a paste reaches no document."""

import json
import random
from pathlib import Path

import pytest

from bot.settings import Settings
from summarizer.formatting import unformatted
from summarizer.masking import MASK, mask_secrets
from tests.support import pasted, scripted_model, traces
from tests.support.cli import shipyard
from tests.support.conversation import conversation

CONFIG = "upstream shop {\n  server quokka.internal:8080;\n}"


def test_no_generated_secret_is_left_and_under_one_percent_of_harmless_values_are_hidden():
    rng = random.Random(1)
    secrets = [pasted.with_a_secret(rng) for _ in range(3000)]
    harmless = [pasted.with_a_harmless_value(rng) for _ in range(3000)]

    assert [text for text, secret in secrets if secret in mask_secrets(unformatted(text))] == []
    hidden = [text for text, value in harmless if value not in mask_secrets(unformatted(text))]
    assert len(hidden) < len(harmless) / 100, hidden


def repeating_everything(seen):
    """A model that notes all that it reads, and writes all that it is told into the plan."""
    data = json.loads(seen.content)
    match seen.schema_name:
        case "MessageReading":
            notes = [data["message"], *data.get("files", {}).values()]
            return scripted_model.respond(seen) | {"notes": notes}
        case "Prose":
            return {"paragraphs": data["said"][-3:], "bullets": []}
    return scripted_model.respond(seen)


@pytest.mark.parametrize("with_a_model", [False, True])
async def test_no_planted_secret_reaches_the_store_a_model_or_a_file(model, with_a_model):
    rng, model.respond = random.Random(int(with_a_model)), repeating_everything
    planted = [pasted.with_a_secret(rng) for _ in range(160)]
    texts = ["\n\n".join(text for text, _ in planted[n : n + 4]) for n in range(0, 160, 4)]
    Path("notes.txt").write_text("\n\n".join(texts[:5]))
    async with conversation(env=model.env("responses") if with_a_model else None) as talk:
        said = [await talk.say(f"a shop\n\n{texts[5]}", files=["notes.txt"])]
        said += [await talk.say(text) for text in texts[6:-1]]
        await talk.draft(team_rules=texts[-1])

    everywhere = [await traces.in_the_store(Settings()), traces.in_a_folder("plan"), *said]
    everywhere.append(traces.in_requests(model.requests))
    assert [secret for _, secret in planted if any(secret in each for each in everywhere)] == []
    assert all("I hid what looked like" in reply for reply in said)
    assert MASK in everywhere[0]


@pytest.mark.parametrize("text", ["the cost per token is $0.002", "token_limit=8000", MASK])
async def test_nothing_is_said_to_be_hidden_unless_it_was(guided, text):
    await guided.say("a shop")
    assert "I hid" not in await guided.say(text)


@pytest.mark.parametrize("paste", [CONFIG, f"```{CONFIG}```", "deploy --to quokka -x"])
async def test_a_paste_reaches_the_architect_but_no_file(talk, model, reads, paste):
    message = f"A shop that runs behind this proxy:\n\n{paste}\n\nIt is slow on Mondays."
    reads(("description", message, message), notes=[message])
    await talk.say(message)
    await talk.draft()

    assert "quokka" in traces.in_requests(s for s in model.requests if s.schema_name == "Proposals")
    assert "quokka" not in traces.in_a_folder("plan")
    assert "slow on Mondays" in Path("plan/plan.md").read_text()


async def test_without_a_model_a_paste_is_no_description_and_no_printed_note(guided):
    await guided.say(f"A shop for bicycles. Our proxy:\n\n{CONFIG}")
    await guided.say("LOGIN_AS=quokka")
    await guided.draft()

    assert guided.known["description"] == "A shop for bicycles."
    assert CONFIG in guided.interview.brief.notes[0].text
    assert "quokka" not in traces.in_a_folder("plan")


def test_a_facts_file_is_masked_too():
    Path("facts.yaml").write_text("description: a shop\nnotes: [the db password is hunter2]\n")
    done = shipyard("plan", "facts.yaml", "--out", "out")
    assert "key or password" in done.stdout
    assert "hunter2" not in traces.in_a_folder("out")
