"""Listing, deletion and expiry, and journals that have fallen behind the store."""

import asyncio
import json
from datetime import timedelta

import pytest
from redis import Redis

from bot.data.records import FORMAT
from bot.engine import Engine
from bot.journal import Journal, RecentFolds
from bot.outbox import deliver
from bot.store.contract import NewerFormatError
from bot.store.redis import open_redis
from pillars.state.actions import Skip
from pillars.state.events import Told
from pillars.state.inputs import Click, Message
from tests.support.conversation import FOUNDER, SRE, conversation

NEWER = json.dumps({"format": FORMAT + 1, "anything": []}).encode()


class Thread:
    def __init__(self, meanwhile=None):
        self.posts, self._meanwhile = [], meanwhile

    async def post(self, post):
        self.posts.append(post)
        if self._meanwhile:
            await self._meanwhile()
        return "ts"


async def begun(engine, name="a", item=None):
    await engine.start(name, FOUNDER)
    await engine.submit(name, "1", item or Message(id="1", by=FOUNDER, text="a shop"))
    return await engine.open(name)


async def test_a_listing_follows_its_interview(engine):
    async with conversation() as talk:
        await talk.say("a shop")
        (listing,) = await engine.interviews_of("founder")
        assert (listing.title, listing.state, listing.version) == ("a shop", "asking", None)

        await talk.draft(SRE, name="Till \x1b[2J" + "x" * 99)
        await talk.click("Approve")
        (listing,) = await engine.interviews_of("founder")
        assert (listing.id, listing.state, listing.version) == (talk.session.id, "approved", 1)
        assert listing.monthly_usd == talk.plan.cost.monthly_usd
        assert listing.title.isprintable()
        assert len(listing.title) == 60
        assert await engine.interviews_of("sre") == []


async def test_a_turn_in_hand_ends_when_its_interview_is_deleted(engine, replica):
    journal = await begun(engine)
    async with replica() as other:
        await other.delete("a")
    await asyncio.wait_for(engine.advance(journal), 5)
    await journal.settle()
    assert journal.deleted
    assert await engine.store.unsettled() == await engine.interviews_of("founder") == []


async def test_a_late_result_a_reminder_and_a_redelivery_are_refused(engine, replica):
    journal = await begun(engine)
    await engine.advance(journal)
    async with replica() as other:
        await other.delete("a")

    assert await engine.perform(journal, 1) is None
    await engine.nudge("a", 1)
    assert (await begun(engine)).interview.owner is None
    assert not await engine.store.exists("a")


async def test_a_result_is_returned_by_whoever_stored_it(engine):
    journal = await begun(engine)
    await engine.advance(journal)
    assert (await engine.perform(journal, 1)).product.kind == "was_read"
    assert await engine.perform(journal, 1) is None


@pytest.mark.parametrize("during_a_post", [False, True])
async def test_no_post_begins_after_deletion(engine, during_a_post):
    journal = await begun(engine, item=Click(by=FOUNDER, action=Skip()))
    await engine.submit("a", "2", Click(by=FOUNDER, action=Skip()))
    await engine.advance(await journal.refresh())
    assert len(journal.interview.replies) > 1

    if not during_a_post:
        await engine.delete("a")
    thread = Thread(meanwhile=lambda: engine.delete("a"))
    await asyncio.wait_for(deliver(journal, thread), 5)
    assert len(thread.posts) == during_a_post


async def test_only_idle_interviews_in_a_known_format_expire(engine):
    await begun(engine, "old")
    await engine.store.push("newer", "k", NEWER)
    assert await engine.expire(timedelta(days=1)) == 0
    assert await engine.expire(timedelta(0)) == 1
    assert await engine.store.interviews() == ["newer"]


async def test_a_newer_entry_is_refused_untouched_even_by_a_warm_cache(engine):
    await engine.advance(await begun(engine))
    await engine.store.append("a", 2, NEWER)
    before = await engine.store.dump("a")
    for _ in range(2):
        with pytest.raises(NewerFormatError):
            await engine.open("a")
    assert await engine.store.dump("a") == before


async def test_a_turn_reads_one_old_entry_however_long_the_log(engine, monkeypatch):
    journal = await begun(engine)
    for n in range(50):
        await journal.append([Told(notice=str(n))])
    read, sizes = engine.store.read, []

    async def counting(*args):
        contents = await read(*args)
        sizes.append(len(contents.log))
        return contents

    monkeypatch.setattr(engine.store, "read", counting)
    assert len((await engine.open("a")).interview.told) == 50
    assert sizes == [1]


@pytest.mark.parametrize("room", [0, 500, 10**6])
async def test_tasks_that_share_a_cache_agree_with_a_fresh_read(engine, room):
    recent = RecentFolds(room)

    async def write(task):
        for n in range(5):
            journal = await Journal(engine.store, "a", recent).refresh()
            while not await journal.append([Told(notice=f"{task}.{n}")]):
                pass

    await asyncio.gather(*map(write, range(4)))
    cached = await Journal(engine.store, "a", recent).refresh()
    assert cached.interview == (await Journal(engine.store, "a").refresh()).interview
    assert len(cached.interview.told) == 20


async def test_the_cache_holds_a_hundred_interviews_however_short(engine):
    recent, names = RecentFolds(), [f"short-{number}" for number in range(101)]
    for name in names:
        await Journal(engine.store, name, recent).append([Told(notice="hello")])

    assert [name for name in names if recent.get(name).position] == names[1:]


async def test_the_cache_notices_that_redis_went_back_to_a_backup(redis_url):
    async with open_redis(redis_url, "slack") as store:
        engine = Engine(store, services=None)
        await (await engine.open("a")).append([Told(notice="lost")])
        with Redis.from_url(redis_url) as redis:
            redis.flushall()
        await Journal(store, "a").append([Told(notice="kept")])
        assert (await engine.open("a")).interview.told == {"kept"}
