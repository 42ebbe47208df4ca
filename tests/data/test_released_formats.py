"""What each release stored opens whole in this one, and can be continued."""

import gzip
import json

import pytest

from bot.data import transfer
from bot.settings import Settings
from bot.store import open_stores
from exports.markdown import to_markdown
from tests.data.make_fixture import FIXTURES
from tests.support.conversation import conversation

RELEASED = FIXTURES / "format-1"
STORIES = json.loads(gzip.decompress((RELEASED / "expected.json.gz").read_bytes()))


@pytest.fixture
async def stored():
    async with open_stores(Settings()) as stores:
        with gzip.open(RELEASED / "export.jsonl.gz") as export:
            await transfer.restore(stores, export)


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
