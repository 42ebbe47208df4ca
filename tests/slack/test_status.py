"""Slack's working status."""

import asyncio

import pytest

from bot.slack import status
from pillars import work
from tests.support.slack_server import until


@pytest.fixture
async def slow_turn(monkeypatch):
    """Holds every job until the returned future has a result or an exception."""
    release, perform = asyncio.Future(), work.perform

    async def held(*arguments):
        await release
        return await perform(*arguments)

    monkeypatch.setattr(work, "perform", held)
    monkeypatch.setattr(status, "LOOK_SECONDS", 0.02)
    return release


@pytest.mark.parametrize("fails", [False, True])
async def test_a_slow_turn_shows_a_status_and_leaves_it_even_if_it_fails(slack, slow_turn, fails):
    slack.fail(status.METHOD, None, 503)
    async with slack.shipyard():
        thread = await slack.mention("a shop", wait=False)
        await until(lambda: slack.statuses[thread.ts])
        slow_turn.set_exception(RuntimeError()) if fails else slow_turn.set_result(None)
        assert ("went wrong" in (await thread.answer()).shown) is fails
        await until(lambda: slack.statuses[thread.ts] == ["processing", "active"])


@pytest.mark.parametrize("fault", ["feature_disabled", "long 429", asyncio.Event()])
async def test_a_reply_never_depends_on_the_status(slack, slow_turn, fault):
    slack.fail(status.METHOD, fault)
    async with slack.shipyard():
        thread = await slack.mention("a shop", wait=False)
        await until(lambda: status.METHOD in slack.calls)
        slow_turn.set_result(None)
        await thread.answer_question()
    assert "processing" not in slack.statuses[thread.ts]
    assert isinstance(fault, asyncio.Event) or slack.calls.count(status.METHOD) == 1


@pytest.mark.parametrize("refusal", ["not_authorized", "not_agent_app", "a_code_from_next_year"])
async def test_a_refused_status_is_not_asked_for_again(slack, slow_turn, refusal):
    slack.fail(status.METHOD, *[refusal] * 100)
    async with slack.shipyard():
        thread = await slack.mention("a shop", wait=False)
        await until(lambda: status.METHOD in slack.calls)
        await asyncio.sleep(status.LOOK_SECONDS * 10)
        await thread.say("users: 70", wait=False)
        await asyncio.sleep(status.LOOK_SECONDS * 10)
        slow_turn.set_result(None)
        await thread.answer_question()
    assert slack.calls.count(status.METHOD) == 1
