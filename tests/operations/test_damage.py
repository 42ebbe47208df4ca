"""A bad record harms only its own interview, and a bad store is reported."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest
from redis import Redis

from bot.data.records import pack, unpack
from bot.errors import UserError
from bot.serve import serve
from bot.settings import Settings
from bot.slack import catch_up
from bot.store import open_store
from tests.support.cli import chat_json, shipyard
from tests.support.redis_server import redis_server
from tests.support.slack_server import CTO, until


def flip_a_bit(data):
    return data[:20] + bytes([data[20] ^ 1]) + data[21:]


async def alter(settings, interview_id, change, space="slack"):
    async with open_store(settings, space) as store:
        kept = await store.dump(interview_id)
        assert await store.restore(interview_id, kept._replace(log=[*map(change, kept.log)]), kept)


@pytest.fixture(params=["sqlite", "redis"])
def env(request):
    return {"REDIS_URL": request.getfixturevalue("redis_url")} if request.param == "redis" else {}


async def test_a_damaged_thread_says_so_holds_up_no_other_and_can_be_deleted(
    slack, env, monkeypatch
):
    monkeypatch.setattr(catch_up, "PAUSE_SECONDS", 0.01)
    async with slack.shipyard(**env):
        healthy, damaged = await slack.mention("a shop"), await slack.mention("a blog")
    await alter(slack.settings(**env), damaged.id, flip_a_bit)
    await healthy.say("users: 7000", deliver=False)

    async with slack.shipyard(**env):
        await healthy.hears("7,000")
        await damaged.say("users: 5", wait=False)
        await damaged.hears("is damaged")
        await damaged.click("Not sure", wait=False)
        await damaged.say("delete this interview", by=CTO, wait=False)
        await damaged.hears("can delete")
        await damaged.say("delete this interview", wait=False)
        question = await damaged.hears("Delete this interview?")
        await damaged.click(question.buttons[0], on=question, wait=False)
        await damaged.hears("deleted this interview")

    assert sum("is damaged" in m.shown and not m.only_for for m in damaged.replies) == 1
    async with open_store(slack.settings(**env), "slack") as store:
        assert await store.interviews() == [healthy.id]


@pytest.mark.parametrize("damage", [flip_a_bit, lambda data: pack(unpack(data)[:-9] + b"}")])
async def test_an_export_leaves_a_damaged_interview_out_and_a_backup_restores_it(damage):
    healthy, damaged = (chat_json({"text": text})[0]["id"] for text in ("a shop", "a blog"))
    shipyard("interviews", "export", "backup.jsonl")
    await alter(Settings(), damaged, damage, "terminal")

    resumed = shipyard("chat", "--json", "--resume", damaged)
    assert (resumed.returncode, "is damaged" in resumed.stderr) == (2, True)
    exported = shipyard("interviews", "export", "rest.jsonl")
    assert (exported.returncode, f"Left out {damaged}" in exported.stderr) == (1, True)
    assert healthy in Path("rest.jsonl").read_text()
    assert shipyard("interviews", "import", "rest.jsonl").returncode == 0

    assert f"{damaged}: updated" in shipyard("interviews", "import", "backup.jsonl").stdout
    assert chat_json({"text": "users: 7"}, args=["--resume", damaged])[0]["facts"]["users"]


async def test_a_field_that_a_newer_replica_added_is_passed_over():
    def add_fields(data):
        entry = json.loads(unpack(data))
        events = [event | {"novelty": 1} for event in entry["events"]]
        return pack(json.dumps(entry | {"events": events, "novelty": 1}).encode())

    interview_id = chat_json({"text": "a shop"})[0]["id"]
    await alter(Settings(), interview_id, add_fields, "terminal")
    (line,) = chat_json({"text": "users: 7"}, args=["--resume", interview_id])
    assert {*line["facts"]} == {"description", "users"}
    assert '"novelty":1' in shipyard("interviews", "export").stdout


@pytest.mark.parametrize("command", ["chat --json", "interviews list", "usage", "doctor"])
def test_a_corrupt_sqlite_file_is_named_with_no_traceback(command):
    chat_json({"text": "a shop"})
    path = Settings().home / "terminal.db"
    path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff"))

    done = shipyard(*command.split(), stdin='{"text": "a blog"}\n')
    assert done.returncode == (1 if command == "doctor" else 2)
    assert "terminal.db is damaged" in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_a_sqlite_file_that_takes_no_writes_is_named_with_no_traceback():
    chat_json({"text": "a shop"})
    with (Settings().home / "terminal.db").open("r+b") as file:
        file.seek(18)  # a later write version makes it read-only, even for root
        file.write(b"\x03")
    done = shipyard("chat", "--json", stdin='{"text": "a blog"}\n')
    assert (done.returncode, "readonly database" in done.stderr) == (2, True)


async def health(address):
    async with aiohttp.request("GET", f"{address}/healthz") as response:
        return response.status


async def test_health_fails_while_sqlite_refuses_writes(slack):
    refuse = "CREATE TRIGGER t BEFORE INSERT ON unsettled BEGIN SELECT RAISE(FAIL, 'full'); END"
    async with slack.shipyard() as address:
        with closing(sqlite3.connect(slack.settings().home / "slack.db")) as file:
            file.execute(refuse)
            assert await health(address) == 503
            file.execute("DROP TRIGGER t")
        assert await health(address) == 200


@pytest.mark.parametrize(
    ("setting", "bad", "good"),
    [
        ("maxmemory", 1, 0),
        ("min-replicas-to-write", 1, 0),
        ("maxmemory-policy", "allkeys-lru", "volatile-lru"),
    ],
)
async def test_health_fails_while_redis_would_refuse_or_evict(slack, setting, bad, good):
    with redis_server() as port, Redis("127.0.0.1", port) as redis:
        async with slack.shipyard(REDIS_URL=f"redis://127.0.0.1:{port}") as address:
            redis.config_set(setting, bad)
            assert await health(address) == 503
            redis.config_set(setting, good)
            assert await health(address) == 200


@pytest.mark.parametrize(
    ("options", "words"),
    [(("--cluster-enabled", "yes"), "cluster"), (("--maxmemory-policy", "allkeys-lfu"), "drops")],
)
async def test_serve_refuses_a_redis_that_cannot_keep_interviews(slack, options, words):
    with redis_server(*options) as port, pytest.raises(UserError, match=words):
        await serve(slack.settings(REDIS_URL=f"redis://127.0.0.1:{port}"), host="127.0.0.1", port=0)


@pytest.mark.parametrize(("key", "words"), [("log", "is damaged"), ("inputs", "7,000 users")])
async def test_a_thread_with_an_evicted_key_is_not_silent(slack, redis_url, key, words):
    async with slack.shipyard(REDIS_URL=redis_url):
        thread = await slack.mention("a shop")
    with Redis.from_url(redis_url) as redis:
        redis.delete(f"shipyard:slack:{key}:{thread.id}")
    async with slack.shipyard(REDIS_URL=redis_url):
        await thread.say("users: 7000", wait=False)
        assert await thread.hears(words)


async def test_a_burst_fits_in_a_small_managed_redis(slack):
    with redis_server("--maxclients", "20") as port, Redis("127.0.0.1", port) as redis:
        async with slack.shipyard(REDIS_URL=f"redis://127.0.0.1:{port}"):
            threads = await asyncio.gather(*(slack.mention("a shop") for _ in range(40)))
            await until(lambda: all(thread.prompt for thread in threads))
            info = redis.info()
    assert info["rejected_connections"] == 0
    assert info["connected_clients"] <= 14
