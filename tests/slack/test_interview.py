"""The whole bot, from a mention to the plan in the channel."""

import asyncio
import copy
from datetime import timedelta

import pytest

from bot import worker
from tests.support import traces
from tests.support.model_server import WIRES
from tests.support.slack_server import CTO, FOUNDER, until

BRIEF = "a booking app for clinics, django + postgres, two of us"


async def test_a_mention_leads_to_an_approved_plan_in_the_channel(either_slack, store_env):
    slack = either_slack
    async with slack.shipyard(**store_env):
        thread = await slack.mention(BRIEF)
        await thread.reach_draft()
        assert slack.top_level() == []
        summary, files = await thread.approve()

    assert "a month" in summary.shown
    assert [person["user_id"] for person in summary.find("user")] == [FOUNDER]
    assert "founder" in files["plan.md"].decode()
    (shared,) = (reply.files for reply in thread.replies if reply.files)
    assert [file["content"][:4] for file in shared] == [b"\x89PNG", b"%PDF"]
    assert not any(reply.buttons for reply in thread.replies)
    assert summary.ts.replace(".", "") in thread.replies[-1].find("link")[0]["url"]


@pytest.mark.parametrize("wire", WIRES)
async def test_what_a_model_reads_reaches_the_plan(slack, model, redis_url, wire):
    async with slack.shipyard(REDIS_URL=redis_url, **model.env(wire)):
        thread = await slack.mention(f"{BRIEF}, 5000 users, on Render")
        await thread.draft()
        _, files = await thread.approve()

    assert {seen.wire for seen in model.requests} == {wire}
    assert "Render" in files["plan.md"].decode()
    assert "5,000" in files["plan.md"].decode()


async def test_a_direct_message_stays_private(slack):
    async with slack.shipyard():
        thread = await slack.dm(BRIEF)
        await thread.draft()
        _, files = await thread.approve()

    assert "plan.md" in files
    assert {message.channel for message in slack.messages} == {"D1"}


async def test_a_change_to_a_draft_gives_a_second_one(slack, model):
    async with slack.shipyard(**model.env("chat")):
        thread = await slack.mention(f"{BRIEF}, on AWS")
        await thread.draft()
        await thread.say("put it on Render")
        await thread.answer_until("Draft 2")
        summary, files = await thread.approve()

    assert "Version 2" in summary.shown
    assert "Render" in files["plan.md"].decode()


async def test_an_interview_goes_on_after_a_restart(slack, store_env):
    async with slack.shipyard(**store_env):
        thread = await slack.mention(BRIEF)
        await thread.answer_question()
    async with slack.shipyard(**store_env):
        await thread.answer_question()

    said = [reply.text for reply in thread.replies]
    assert len(said) == len(set(said)) == 3


async def test_of_two_people_clicking_at_once_after_a_restart_one_wins_and_one_is_told(
    slack, redis_url
):
    async with slack.shipyard(REDIS_URL=redis_url):
        thread = await slack.mention("a shop")
    asked = copy.deepcopy(thread.prompt)
    async with slack.shipyard(REDIS_URL=redis_url), slack.shipyard(REDIS_URL=redis_url):
        clicks = zip(asked.buttons, (FOUNDER, CTO), strict=False)
        await asyncio.gather(*(thread.click(b, by=by, on=asked, wait=False) for b, by in clicks))
        notice = await thread.hears("moved on")

    assert notice.only_for in (FOUNDER, CTO)
    assert len(thread.replies) == 3


async def test_a_plan_is_approved_once_and_only_by_its_owner(slack, redis_url):
    async with slack.shipyard(REDIS_URL=redis_url), slack.shipyard(REDIS_URL=redis_url):
        thread = await slack.mention("a shop")
        await thread.draft()
        assert "Only founder can approve" in (await thread.click("Approve", by=CTO)).shown
        await asyncio.gather(*(thread.click("Approve", wait=False) for _ in range(2)))
        assert (await thread.hears("already approved")).only_for == FOUNDER

    assert len([message for message in slack.top_level() if not message.files]) == 1


async def test_a_mentions_two_events_on_two_replicas_make_one_turn(slack, redis_url):
    async with slack.shipyard(REDIS_URL=redis_url), slack.shipyard(REDIS_URL=redis_url):
        thread = await slack.mention(BRIEF)
        await thread.answer_question()

    assert [event["type"] for event in thread.events] == ["app_mention", "message"]
    assert len(thread.replies) == 2


async def test_an_edited_answer_replaces_the_first_and_a_deleted_one_is_dropped(slack):
    async with slack.shipyard():
        thread = await slack.mention("a shop")
        await thread.say("users: 500")
        await thread.edit("500", "users: 7000")
        await thread.hears("7,000 users")
        await thread.delete("7000")
        assert "Monthly users" in (await thread.hears("was deleted")).shown
        assert "Monthly users" not in (await thread.say("recap")).shown


async def test_a_stalled_interview_gets_one_reminder(slack, redis_url):
    async with slack.shipyard(REDIS_URL=redis_url, SHIPYARD_REMIND_HOURS=0.0001):
        thread = await slack.mention("a shop")
        await until(lambda: "when you can" in thread.replies[-1].shown)
        await thread.say("draft")
        await until(lambda: "waiting for you" in thread.replies[-1].shown)

    assert sum("when you can" in reply.shown for reply in thread.replies) == 1


async def test_an_event_sent_again_to_other_replicas_makes_one_turn(
    slack, model, redis_url, monkeypatch
):
    # A machine that stalls for longer than the lease rightly has the other replica read it too.
    monkeypatch.setattr(worker, "LEASE", timedelta(hours=1))
    env = {"REDIS_URL": redis_url, **model.env("chat")}
    async with slack.shipyard(**env), slack.shipyard(**env):
        thread = await slack.mention(BRIEF, wait=False)
        for event in reversed(thread.events):
            assert await slack.send_event(event, retry=1)
        await thread.answer_question()

    assert [seen.schema_name for seen in model.requests].count("MessageReading") == 1
    assert len(thread.replies) == 2


async def test_a_pasted_table_reaches_the_model_and_a_password_does_not(slack, model):
    table = {"type": "table", "rows": [[{"type": "raw_text", "text": t} for t in ("rps", "40")]]}
    async with slack.shipyard(**model.env("chat")):
        await slack.mention(
            "postgres://app:<mailto:hunter2@db.example.com|hunter2@db.example.com>/app",
            attachments=[{"blocks": [table]}],
        )
        await until(lambda: "rps | 40" in traces.in_requests(model.requests))

    assert "hunter2" not in traces.in_requests(model.requests)
    assert "hunter2" not in await traces.in_the_store(slack.settings())


async def test_a_click_from_another_workspace_finds_the_interview(slack):
    async with slack.shipyard():
        thread = await slack.mention(BRIEF)
        reply = await thread.click(thread.prompt.buttons[-1], by="WGUEST", team="T2")

    assert reply.buttons
