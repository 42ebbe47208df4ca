"""Checks that what is stored will stay stored."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from bot.doctor.finding import Finding
from bot.errors import UserError
from bot.settings import Settings
from bot.store.redis import TIMEOUT_SECONDS, evicts, explain, open_redis
from bot.store.sqlite import open_sqlite

_PERSISTENCE = "Redis persistence"


async def check_store(settings: Settings) -> list[Finding]:
    if settings.redis_url:
        return await _redis(settings.redis_url.get_secret_value())
    words = "None, so one process keeps interviews in SQLite. For replicas, set REDIS_URL."
    files = [await _sqlite(path) for path in sorted(settings.home.glob("*.db"))]
    return [Finding("note", "Redis", words), *files]


async def _sqlite(path: Path) -> Finding:
    try:
        async with open_sqlite(path) as store:
            await store.check()
            with closing(sqlite3.connect(path)) as connection:
                (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except UserError as fault:
        return Finding("FAIL", "SQLite", str(fault))
    if verdict != "ok":
        fix = "Export what can still be read, move it aside, and import."
        return Finding("FAIL", "SQLite", f"{path} is damaged. {fix}")
    return Finding("ok", "SQLite", f"{path} is sound and takes writes.")


async def _redis(url: str) -> list[Finding]:
    try:
        async with (
            open_redis(url, "slack") as store,
            Redis.from_url(url, socket_timeout=TIMEOUT_SECONDS) as redis,
        ):
            info = await redis.info()
            if not evicts(info):  # that has a line of its own
                await store.check()
            persistence = _persistence(info, await _sync_policy(redis))
    except UserError as fault:
        return [Finding("FAIL", "Redis", str(fault))]
    except RedisError as fault:
        return [Finding("FAIL", "Redis", explain(fault))]
    answers = Finding("ok", "Redis", f"Version {info['redis_version']} answers.")
    return [answers, persistence, _eviction(info)]


async def _sync_policy(redis: Redis) -> str | None:
    """None on a managed service, which keeps CONFIG to itself."""
    try:
        return str((await redis.config_get("appendfsync"))["appendfsync"])
    except (ResponseError, KeyError):
        return None


def _persistence(info: Mapping[str, object], sync_policy: str | None) -> Finding:
    if info.get("aof_enabled"):
        if sync_policy in (None, "always"):
            return Finding("ok", _PERSISTENCE, "The append-only file is on.")
        words = "A power cut can lose the last answers. Set `appendfsync always`."
        return Finding("note", _PERSISTENCE, words)
    if sync_policy:
        words = "A crash would lose answers. Set `appendonly yes` and `appendfsync always`."
        return Finding("FAIL", _PERSISTENCE, words)
    if info.get("connected_slaves"):
        return Finding("ok", _PERSISTENCE, "It is managed, and has a replica to fail over to.")
    words = (
        "It is managed, and shows neither a replica nor an append-only file, so a failed node may "
        "lose answers. Turn on your provider's replica or persistence."
    )
    return Finding("note", _PERSISTENCE, words)


def _eviction(info: Mapping[str, object]) -> Finding:
    subject, policy = "Redis eviction", info.get("maxmemory_policy")
    fix = "Set `maxmemory-policy noeviction`."
    if policy is None:
        return Finding("note", subject, f"It does not say. {fix}")
    if evicts(info):
        return Finding("FAIL", subject, f"{policy} drops keys when memory is full. {fix}")
    return Finding("ok", subject, f"With {policy}, no interview is evicted.")


def check_home(settings: Settings) -> Finding:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=settings.home).close()
    except OSError as fault:
        words = f"Cannot write to {settings.home}: {fault.strerror}. Set SHIPYARD_HOME to another."
        return Finding("FAIL", "Data folder", words)
    return Finding("ok", "Data folder", f"{settings.home} is writable.")
