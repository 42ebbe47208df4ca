"""Both back ends keep one contract."""

import asyncio
import time
from functools import partial

import pytest
from redis import Redis

from bot.store.contract import Filed
from bot.store.redis import open_redis
from bot.store.sqlite import open_sqlite


@pytest.fixture(params=["sqlite", "redis"])
def connect(request, tmp_path):
    if request.param == "redis":
        return partial(open_redis, request.getfixturevalue("redis_url"), "slack")
    return partial(open_sqlite, tmp_path / "slack.db")


@pytest.fixture
async def store(connect):
    async with connect() as store:
        yield store


async def test_an_unknown_interview_is_empty(store):
    await store.push("other", "k", b"x")
    assert not await store.exists("a")
    assert await store.read("a") == ([], [], False)


async def test_inputs_wait_in_order_of_arrival_byte_for_byte(store):
    inputs = [("z", b"\x00\xff"), ("é:1", b"two"), ("a", b"three")]
    for key, data in inputs:
        assert await store.push("a", key, data)
    assert await store.exists("a")
    assert (await store.read("a")).inbox == inputs


async def test_a_key_is_taken_once_even_after_it_is_consumed(store):
    await store.push("a", "k", b"first")
    assert not await store.push("a", "k", b"second")
    assert (await store.read("a")).inbox == [("k", b"first")]
    await store.append("a", 0, b"entry", consumes="k")
    await store.settle("a", 1)
    assert not await store.push("a", "k", b"third")
    assert await store.read("a") == ([b"entry"], [], False)
    assert await store.exists("a")
    assert await store.unsettled() == []
    assert await store.push("b", "k", b"another interview")


@pytest.mark.parametrize("position", [0, 2])
async def test_an_append_at_the_wrong_position_changes_nothing(store, position):
    await store.push("a", "k", b"input")
    await store.append("a", 0, b"first")
    assert not await store.append("a", position, b"second", consumes="k")
    assert await store.read("a") == ([b"first"], [("k", b"input")], False)


async def test_an_input_can_be_consumed_out_of_turn(store):
    for key in "xyz":
        await store.push("a", key, b".")
    await store.append("a", 0, b"entry", consumes="y")
    assert [key for key, _ in (await store.read("a")).inbox] == ["x", "z"]


async def test_the_log_is_read_from_a_position(store):
    for position, entry in enumerate([b"0", b"1", b"2"]):
        assert await store.append("a", position, entry)
    assert (await store.read("a", 1)).log == [b"1", b"2"]
    assert (await store.read("a", 3)).log == []


async def test_only_a_caught_up_reader_of_an_empty_inbox_can_settle(store):
    await store.push("a", "k", b"input")
    await store.settle("a", 0)
    assert await store.unsettled() == ["a"]
    await store.append("a", 0, b"entry", consumes="k")
    await store.settle("a", 0)
    assert await store.unsettled() == ["a"]
    await store.settle("a", 1)
    assert await store.unsettled() == []


async def test_racing_connections_lose_and_double_nothing(connect):
    async def race():
        async with connect() as store:
            pushed = [await store.push("a", str(n), b"%d" % n) for n in range(20)]
            while (contents := await store.read("a")).inbox:
                key, data = contents.inbox[0]
                await store.append("a", len(contents.log), data, consumes=key)
            return sum(pushed)

    assert sum(await asyncio.gather(*(race() for _ in range(4)))) == 20
    async with connect() as store:
        assert await store.read("a") == ([b"%d" % n for n in range(20)], [], False)


async def test_a_burst_larger_than_the_connection_pool_is_stored(store):
    assert all(await asyncio.gather(*(store.push("a", str(n), b".") for n in range(150))))


async def fill(store, interview, owner="founder"):
    await store.push(interview, "taken", b"private input")
    await store.append(interview, 0, b"private entry", "taken", Filed(owner, interview.encode()))
    await store.push(interview, "waiting", b"private letter")
    await store.remember("C1", interview, b"private memory of " + interview.encode())


async def test_deletion_leaves_a_tombstone_that_refuses_every_write(store):
    await fill(store, "a")
    await fill(store, "b")
    other = await store.dump("b")
    assert await store.delete("a")

    assert not await store.delete("a")
    assert not await store.push("a", "late", b".")
    assert not await store.append("a", 0, b".", listing=Filed("founder", b"."))
    assert not await store.restore("a", other)
    await store.remember("C1", "a", b"late")

    assert await store.read("a") == ([], [], True)
    assert (await store.exists("a"), await store.deleted("a")) == (False, True)
    assert (await store.dump("a"), await store.listing("a")) == (None, None)
    assert await store.unsettled() == await store.interviews() == ["b"]
    assert await store.recall("C1") == {"b": b"private memory of b"}
    assert await store.listings("founder", 9) == [b"b"]
    assert (await store.tombstones(), await store.dump("b")) == (["a"], other)


async def test_deletion_leaves_no_content_in_redis_or_the_file(store, request, tmp_path):
    await fill(store, "a")
    await store.delete("a")
    if (path := tmp_path / "slack.db").exists():
        assert b"private" not in path.read_bytes()
    else:
        with Redis.from_url(request.getfixturevalue("redis_url")) as redis:
            assert redis.keys() == [b"shipyard:slack:tombstones"]


async def test_listings_are_one_owners_newest_first_and_bounded(store):
    for interview in "abc":
        await fill(store, interview)
    await fill(store, "d", owner="sre")
    await store.push("a", "again", b".")
    assert await store.listings("founder", 2) == [b"a", b"c"]
    assert await store.listing("d") == ("sre", b"d")


async def test_input_saves_an_interview_that_was_found_idle(store):
    await fill(store, "a")
    await fill(store, "b")
    cutoff = time.time()
    assert await store.interviews(idle_since=cutoff) == ["a", "b"]
    await store.push("a", "just in time", b".")
    assert await store.interviews(idle_since=cutoff) == ["b"]
    assert [await store.delete(each, idle_since=cutoff) for each in "ab"] == [False, True]


async def test_a_dump_restores_whole_and_never_overwrites(store):
    await fill(store, "a")
    dossier = await store.dump("a")
    assert await store.restore("copy", dossier)
    assert not await store.restore("copy", dossier._replace(log=[b"other"]))

    assert await store.dump("copy") == dossier
    assert not await store.push("copy", "taken", b"redelivered")
    assert len(await store.listings("founder", 9)) == len(await store.recall("C1")) == 2


async def test_a_dump_replaces_only_the_one_that_it_names(store):
    await fill(store, "a")
    old = await store.dump("a")
    new = old._replace(log=[b"one", b"two"], inbox=[], memory=None)
    await store.push("a", "meanwhile", b".")
    assert not await store.restore("a", new, over=old)

    assert await store.restore("a", new, over=await store.dump("a"))
    assert (await store.dump("a"), await store.recall("C1")) == (new, {})


async def test_an_append_can_rewrite_the_end_of_the_log_in_the_same_step(store):
    for position in range(3):
        await store.append("a", position, b"old")
    assert not await store.append("a", 2, b"late", rewritten=[b"x"])
    assert await store.append("a", 3, b"added", rewritten=[b"x", b"y"])
    assert (await store.read("a")).log == [b"old", b"x", b"y", b"added"]


async def test_holds_made_at_once_share_the_tightest_limit(connect):
    async def hold(person):
        async with connect() as store:
            limits = {"all": 100, person: 70}
            holds = (store.ledger.hold("day", f"{person}{n}", 30, limits) for n in range(9))
            return sum(await asyncio.gather(*holds))

    granted = await asyncio.gather(hold("founder"), hold("sre"))
    assert sum(granted) == 100
    assert max(granted) <= 70


async def test_a_repeated_hold_or_release_counts_once(store):
    for _ in range(2):
        assert await store.ledger.hold("day", "t", 10**12, {"all": 10**12}) == 10**12
    for _ in range(2):
        await store.ledger.release("day", "t", {"all": 4 - 10**12, "calls": 1})
    await store.ledger.restore("day", {"all": 3, "calls": 5, "new": 2})
    assert await store.ledger.counters("day") == {"all": 4, "calls": 5, "new": 2}
    assert await store.ledger.days() == ["day"]
