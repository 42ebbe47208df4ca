import json
import random
import re

import pytest

from bot.settings import Settings
from pillars.state.actions import Approve, Command
from pillars.state.inputs import Click, Message, Withdrawn
from tests.support import scripted_model, traces
from tests.support.conversation import COFOUNDER, FOUNDER, SRE


@pytest.fixture
async def answered(guided):
    """The number of users was typed, and the next question is open."""
    await guided.say("a shop")
    await guided.skip_to("users")
    await guided.arrives(Message(id="1", by=FOUNDER, text="5000"))
    return guided


async def test_an_edit_is_read_against_the_question_that_it_answered(answered):
    await answered.arrives(Message(id="1", by=FOUNDER, text="50000", edited=True))
    assert answered.known["users"] == 50_000
    assert "budget_usd_month" not in answered.known


async def test_a_deleted_answer_is_dropped_and_asked_again(answered):
    assert "(Monthly users)" in await answered.arrives(Withdrawn(id="1"))
    assert answered.asking == "users"


async def test_going_back_to_an_old_draft_does_not_revive_a_deleted_answer(answered):
    await answered.draft()
    await answered.arrives(Withdrawn(id="1"))
    await answered.say("back to draft 1")
    assert answered.plan.facts["users"].source == "assumed"


@pytest.mark.parametrize(
    "first", [Withdrawn(id="2"), Message(id="2", by=FOUNDER, text="budget: 90", edited=True)]
)
async def test_a_message_that_arrives_after_its_edit_or_deletion_is_ignored(answered, first):
    await answered.arrives(first)
    assert await answered.arrives(Message(id="2", by=FOUNDER, text="budget: 9")) == ""
    assert answered.known.get("budget_usd_month") != 9


async def test_a_thread_can_show_its_own_usage(talk):
    await talk.say("a shop")
    assert "this interview: 1, using" in await talk.say("usage")


def said(id_, text, by=FOUNDER, **more):
    return Message(id=id_, by=by, text=text, sent=id_, **more)


def edited(id_, text, by=FOUNDER):
    return said(id_, text, by, edited=True)


async def test_mending_a_typo_does_not_revert_a_later_correction(guided):
    await guided.arrives(said("1", "description: a shpo\nusers: 5000"))
    await guided.arrives(said("2", "users: 80000"))
    reply = await guided.arrives(edited("1", "description: a shop\nusers: 5000"))

    assert (guided.known["description"], guided.known["users"]) == ("a shop", 80_000)
    assert "A later answer still stands: 80,000 users" in reply


async def test_a_message_that_was_overtaken_counts_as_of_when_it_was_sent(guided):
    await guided.say("a shop")
    await guided.skip_to("users")
    await guided.arrives(said("2", "users: 80000"))
    await guided.arrives(said("1", "5000"))
    assert guided.known == {"description": "a shop", "users": 80_000}


async def test_an_older_message_that_was_not_understood_counts_once_it_is_mended(guided):
    await guided.arrives(said("1", "description: a shop"))
    await guided.arrives(said("2", "budget: lots"))
    await guided.arrives(said("3", "users: 9"))
    await guided.arrives(edited("2", "budget: 300"))
    assert guided.known["budget_usd_month"] == 300


async def test_an_edit_in_the_review_makes_a_new_draft_and_holds_when_going_back(answered):
    await answered.draft()
    assert "Draft 2" in await answered.arrives(edited("1", "7000"))
    await answered.say("back to draft 1")
    assert answered.plan.facts["users"].value == 7000


async def test_an_edit_neither_repeats_a_command_nor_revives_what_was_undone(answered):
    await answered.arrives(said("2", "budget: 300"))
    await answered.arrives(said("3", "undo"))
    await answered.arrives(edited("3", "undo please"))
    await answered.arrives(edited("3", "Undo."))
    await answered.arrives(edited("2", "budget: $300"))
    await answered.arrives(edited("2", "budget: $301"))
    assert (answered.known["users"], answered.known.get("budget_usd_month")) == (5000, None)


@pytest.mark.parametrize(
    ("second", "left"),
    [("compliance: hipaa", ("hipaa",)), ("we need SOC 2", ("soc2",))],
)
async def test_a_deletion_leaves_what_a_later_message_said_too(talk, reads, second, left):
    await talk.say("a shop")
    reads(("compliance", "hipaa", "HIPAA for Quokka"))
    await talk.arrives(said("1", "HIPAA for Quokka"))
    reads(("compliance", left[0], second))
    await talk.arrives(said("2", second, SRE))
    await talk.arrives(Withdrawn(id="1"))

    assert talk.known["compliance"] == left
    assert "Quokka" not in await traces.in_the_store(Settings())


async def test_deleting_one_side_of_a_disagreement_leaves_the_other(answered):
    await answered.say("users: 900k", by=SRE)
    await answered.arrives(Withdrawn(id="1"))
    assert (answered.known["users"], answered.interview.brief.disputes) == (900_000, {})


@pytest.mark.parametrize(
    ("change", "approves"),
    [
        (Message(id="2", by=FOUNDER, text="approvers: @sre", mentions=(SRE,), edited=True), SRE),
        (Withdrawn(id="2"), FOUNDER),
    ],
)
async def test_the_approvers_follow_the_message_that_named_them(answered, change, approves):
    await answered.arrives(said("2", "approvers: @cofounder", mentions=(COFOUNDER,)))
    await answered.draft()
    assert f"needs approval from {approves.name}" in await answered.arrives(change)

    await answered.do(Approve(version=1), by=COFOUNDER)
    assert not answered.interview.approved
    await answered.do(Approve(version=1), by=approves)
    assert answered.interview.approved


async def test_a_note_that_was_added_by_a_button_goes_with_its_message(answered):
    await answered.draft()
    await answered.arrives(said("2", "quokkas dislike Mondays"))
    await answered.click("Add it as a note")
    await answered.arrives(Withdrawn(id="2"))
    assert "quokka" not in await traces.in_the_store(Settings()) + traces.in_a_folder("plan")


async def test_deleting_talk_that_told_nothing_erases_it_and_costs_no_draft(answered):
    await answered.draft()
    await answered.arrives(said("2", "@founder lunch at Quokka's?", SRE, mentions=(FOUNDER,)))
    assert await answered.arrives(Withdrawn(id="2")) == ""
    assert "Quokka" not in await traces.in_the_store(Settings())
    assert "as it was" in await answered.say("show draft 1")


def paraphrasing(seen):
    """Whatever it writes says "marsupial" if "quokka" or that word is anywhere in its input."""
    data, answer = json.loads(seen.content), scripted_model.respond(seen)
    if not re.search("quokka|marsupial", seen.content):
        return answer
    match seen.schema_name:
        case "MessageReading" | "ReviewReading":
            own = "quokka" in data["message"]
            worded = [{"id": each["id"], "text": "Marsupial?"} for each in data.get("upcoming", [])]
            more = {"next": worded} if "next" in answer else {"intent": "change"}
            return answer | more | {"notes": [data["message"]] * own, "response": "A marsupial."}
        case "PillarSummaries":
            summaries = [{"pillar": name, "text": "A marsupial."} for name in data["pillars"]]
            return {"summaries": summaries, "questions": [{"text": "Marsupial?", "options": []}]}
        case "Proposals":
            risk = scripted_model.edit("risk", reason="Mind the marsupial.")
            return scripted_model.proposals(risk) | {"verdict": "A marsupial."}
        case "Prose":
            return {"paragraphs": ["A marsupial."], "bullets": []}
    return answer


@pytest.mark.parametrize("seed", range(8))
async def test_words_taken_back_are_in_no_store_later_prompt_or_later_file(talk, model, seed):
    rng, model.respond = random.Random(seed), paraphrasing
    texts = ["5000 users", "two of us", "postgres", "on aws", "under $300", "draft", "recap"]
    rng.shuffle(texts)
    texts.insert(place := rng.randrange(len(texts)), "the quokka merger")
    await talk.say("a shop")
    for number, text in enumerate(texts):
        await talk.arrives(said(str(number), text))
    assert "marsupial" in (await traces.in_the_store(Settings())).lower()

    asked, shown = len(model.requests), len(talk.replies)
    await talk.arrives(rng.choice([Withdrawn(id=str(place)), edited(str(place), "django")]))
    for text in "draft", "show draft 1", "back to draft 1", "undo", "why":
        await talk.say(text)

    later = (traces.in_requests(model.requests[asked:]), str(talk.replies[shown:]))
    everywhere = [await traces.in_the_store(Settings()), traces.in_a_folder("plan"), *later]
    assert [re.findall("(?i).{0,80}(?:quokka|marsupial)", each) for each in everywhere] == [[]] * 4
    assert talk.interview.draft
    assert talk.known["users"] == 5000


async def test_work_begun_before_a_deletion_is_not_kept(talk, model):
    model.respond, engine = paraphrasing, talk.session._engine
    await talk.arrives(said("1", "a shop in django for clinics, " + "and more " * 20))
    await talk.arrives(said("2", "the quokka merger"))
    await engine.submit(talk.session.id, "draft", Click(by=FOUNDER, action=Command(name="draft")))
    await engine.advance(journal := await engine.open(talk.session.id))
    await engine.submit(talk.session.id, "gone", Withdrawn(id="2"))
    for number in list(journal.interview.jobs):
        await engine.perform(journal, number)

    await talk.session.catch_up(fully=True)
    assert talk.interview.draft
    assert "marsupial" not in (await traces.in_the_store(Settings())).lower()


async def test_a_message_deleted_while_it_waits_is_never_read(talk, model):
    await talk.say("a shop")
    await talk.session._engine.submit(talk.session.id, "1", said("1", "the quokka merger"))
    await talk.arrives(Withdrawn(id="1"))
    assert "quokka" not in traces.in_requests(model.requests)


async def test_questions_worded_from_a_message_that_taught_nothing_go_with_it(talk, reads):
    await talk.say("a shop")
    upcoming = talk.interview.question.then[0]
    reads(intent="ask", response="Yes.", next=[{"id": upcoming, "text": "And for Quokka?"}])
    await talk.arrives(said("1", "would it suit Quokka?"))
    await talk.skip_to(upcoming)
    assert talk.interview.question.text == "And for Quokka?"

    await talk.arrives(Withdrawn(id="1"))
    assert "Quokka" not in await traces.in_the_store(Settings())


@pytest.mark.parametrize("change", [edited("3", "Back to draft 1."), Withdrawn(id="3")])
async def test_a_command_that_was_obeyed_stands(answered, change):
    await answered.draft()
    await answered.arrives(said("2", "users: 9000"))
    await answered.arrives(said("3", "back to draft 1"))
    await answered.arrives(change)
    assert (answered.known["users"], answered.interview.draft.number) == (5000, 3)


async def test_not_sure_can_be_edited_into_an_answer(guided):
    await guided.say("a shop")
    await guided.skip_to("users")
    await guided.arrives(said("1", "not sure"))
    await guided.arrives(edited("1", "700"))
    assert guided.known == {"description": "a shop", "users": 700}


async def test_an_edit_does_not_override_someone_who_later_said_the_same(guided):
    await guided.say("a shop")
    await guided.arrives(said("1", "users: 5000", SRE))
    await guided.arrives(said("2", "users: 5000"))
    await guided.arrives(edited("1", "users: 10", SRE))
    assert guided.known["users"] == 5000


async def test_an_undo_that_arrives_late_undoes_what_it_followed(guided):
    await guided.say("a shop")
    for message in said("2", "users: 9000"), said("4", "budget: 300"), said("3", "undo"):
        await guided.arrives(message)
    assert guided.known == {"description": "a shop", "budget_usd_month": 300}
