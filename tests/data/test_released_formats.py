"""What each release stored opens whole in this one, and can be continued."""

import gzip
import json
from pathlib import Path

import pytest

from bot.channel_memory import recall
from bot.data import importing
from bot.settings import Settings
from bot.store import open_stores
from exports.markdown import to_markdown
from pillars.state.inputs import Withdrawn
from tests.data.make_fixture import FIXTURES
from tests.support import traces
from tests.support.cli import shipyard
from tests.support.conversation import conversation

RELEASED = FIXTURES / "format-1"
STORIES = json.loads(gzip.decompress((RELEASED / "expected.json.gz").read_bytes()))


@pytest.fixture
async def stored():
    async with open_stores(Settings()) as stores:
        with gzip.open(RELEASED / "export.jsonl.gz") as export:
            await importing.restore(stores, export)


@pytest.mark.parametrize("story", STORIES)
async def test_an_interview_keeps_its_facts_versions_text_and_totals_and_goes_on(stored, story):
    then = STORIES[story]
    async with conversation(resume=then["id"]) as talk:
        assert json.loads(json.dumps(talk.known)) == then["facts"]
        assert (sorted(talk.interview.signed), talk.asking) == (then["signed"], then["asking"])
        assert [
            {
                "monthly_usd": each.document.plan.cost.monthly_usd,
                "parts": [part.id for part in each.document.plan.components],
                "markdown": to_markdown(each.document, each.number, ()),
            }
            for each in talk.interview.versions
        ] == then["versions"]

        await talk.session.catch_up(fully=True)
        await talk.draft(team_size=7)
        assert talk.plan.facts["team_size"].value == 7
        assert talk.interview.draft


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.facts.yaml")), ids=lambda path: path.name)
def test_a_facts_file_builds_the_same_plan(path):
    then = STORIES[path.name.removesuffix(".facts.yaml")]["versions"][-1]
    assert shipyard("plan", path, "--out", "out").returncode == 0
    plan = json.loads(Path("out/plan.json").read_text())
    assert plan["cost"]["monthly_usd"] == then["monthly_usd"]
    assert [part["id"] for part in plan["components"]] == then["parts"]


async def test_a_message_that_was_deleted_under_format_1_is_not_published_again(stored):
    async with conversation(resume=STORIES["edited_and_deleted"]["id"]) as talk:
        store = talk.session._engine.store
        assert await recall(store, "C3") == {"team_size": 2}
        assert (await recall(store, "C2"))["team_rules"] == "no deploys on Fridays"
        assert "can't show it" in await talk.say("show draft 1")


async def test_a_message_from_format_1_can_be_erased(stored):
    async with conversation(resume=STORIES["edited_and_deleted"]["id"]) as talk:
        await talk.arrives(Withdrawn(id="1.3"))
        assert "team_size" not in talk.known
        assert talk.interview.draft
    assert "two of us" not in await traces.in_the_store(Settings())
