"""The store for a team's bot. Each operation is one command or script, so replicas can share it."""

import ssl
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import cache
from itertools import chain
from typing import Any, cast

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from bot.errors import UserError
from bot.store import redis_scripts as lua
from bot.store.contract import (
    LAYOUT,
    Contents,
    Dossier,
    Filed,
    NewerFormatError,
    Store,
    UnfitStoreError,
    Waiting,
)

TIMEOUT_SECONDS = 5
CONNECTIONS = 4
"""Each is held for one command. A small managed Redis allows 20 in all."""
OLDEST_REDIS = (6, 2)
"""What the task engine needs."""


class RedisLedger:
    def __init__(self, redis: Redis, prefix: str) -> None:
        self._redis, self._prefix = redis, prefix
        self._days = f"{prefix}:days"
        scripts = (lua.HOLD, lua.RELEASE, lua.RAISE)
        self._hold, self._release, self._raise = map(redis.register_script, scripts)

    async def hold(self, day: str, ticket: str, amount: int, limits: Mapping[str, int]) -> int:
        return int(await self._hold(self._keys(day), [day, ticket, amount, *_flat(limits)]))

    async def release(self, day: str, ticket: str, changes: Mapping[str, int]) -> None:
        await self._release(self._keys(day), [ticket, *_flat(changes)])

    async def counters(self, day: str) -> Mapping[str, int]:
        found = cast("dict[bytes, bytes]", await self._redis.hgetall(self._keys(day)[0]))
        return {name.decode(): int(count) for name, count in found.items()}

    async def days(self) -> Sequence[str]:
        return sorted(_text(await self._redis.smembers(self._days)))

    async def restore(self, day: str, counters: Mapping[str, int]) -> None:
        await self._raise(self._keys(day), [day, *_flat(counters)])

    def _keys(self, day: str) -> list[str]:
        return [f"{self._prefix}:ledger:{day}", f"{self._prefix}:holds:{day}", self._days]


class RedisStore:
    def __init__(self, redis: Redis, space: str) -> None:
        self._redis = redis
        self._prefix = f"shipyard:{space}"
        self._script = cache(lambda script: redis.register_script(lua.PRELUDE + script))
        self.ledger = RedisLedger(redis, self._prefix)

    async def check(self) -> None:
        try:
            await self._redis.set(self._key("writable"), 1, px=1)
            memory = await self._redis.info("memory")
        except exceptions.RedisError as fault:
            raise UnfitStoreError(explain(fault)) from None
        if evicts(memory):
            raise UnfitStoreError(
                f"Redis's policy {memory['maxmemory_policy']} drops interviews when its memory is "
                "full. Set `maxmemory-policy noeviction`."
            )

    async def push(self, interview: str, key: str, data: bytes) -> bool:
        return bool(await self._run(lua.PUSH, interview, key, data, time.time()))

    async def exists(self, interview: str) -> bool:
        keys = (self._key(part, interview) for part in ("inputs", "log", "about"))
        return bool(await self._redis.exists(*keys))

    async def read(self, interview: str, start: int = 0) -> Contents:
        log, inbox, deleted = await self._run(lua.READ, interview, start)
        return Contents(log, _waiting(inbox), bool(deleted))

    async def append(
        self,
        interview: str,
        position: int,
        entry: bytes,
        consumes: str | None = None,
        listing: Filed | None = None,
        rewritten: Sequence[bytes] = (),
    ) -> bool:
        owner, listed = listing or Filed("", b"")
        arguments = (position, entry, consumes or "", owner, listed)
        return bool(await self._run(lua.APPEND, interview, *arguments, *rewritten))

    async def settle(self, interview: str, position: int) -> None:
        await self._run(lua.SETTLE, interview, position)

    async def unsettled(self) -> Sequence[str]:
        return _text(await self._redis.smembers(self._key("unsettled")))

    async def remember(self, channel: str, interview: str, data: bytes) -> None:
        await self._run(lua.REMEMBER, interview, channel, data)

    async def recall(self, channel: str) -> Mapping[str, bytes]:
        found = cast("dict[bytes, bytes]", await self._redis.hgetall(self._key("memory", channel)))
        return {interview.decode(): data for interview, data in found.items()}

    async def forget(self, channel: str) -> None:
        await self._redis.delete(self._key("memory", channel))

    async def listings(self, owner: str, limit: int) -> Sequence[bytes]:
        owned = await self._redis.zrange(self._key("owned", owner), 0, limit - 1, desc=True)
        async with self._redis.pipeline() as transaction:
            for interview in _text(owned):
                transaction.hget(self._key("about", interview), "listing")
            return [listing for listing in await transaction.execute() if listing]

    async def listing(self, interview: str) -> Filed | None:
        about = await self._redis.hmget(self._key("about", interview), ["owner", "listing"])
        return _filed(cast("list[bytes | None]", about))

    async def interviews(self, idle_since: float | None = None) -> Sequence[str]:
        before = "+inf" if idle_since is None else f"({idle_since}"
        return _text(await self._redis.zrangebyscore(self._key("active"), "-inf", before))

    async def delete(self, interview: str, idle_since: float | None = None) -> bool:
        return bool(
            await self._run(lua.DELETE, interview, "" if idle_since is None else idle_since)
        )

    async def deleted(self, interview: str) -> bool:
        return bool(await self._redis.sismember(self._key("tombstones"), interview))

    async def tombstones(self) -> Sequence[str]:
        return sorted(_text(await self._redis.smembers(self._key("tombstones"))))

    async def dump(self, interview: str) -> Dossier | None:
        if not (found := await self._run(lua.DUMP, interview)):
            return None
        log, pairs, keys, unsettled, active_at, listing, memory = found
        inbox = _waiting(pairs)
        consumed = sorted({*_text(keys)} - {key for key, _ in inbox})
        return Dossier(
            log, inbox, consumed, bool(unsettled), float(active_at), _filed(listing), _filed(memory)
        )

    async def restore(self, interview: str, dossier: Dossier, over: Dossier | None = None) -> bool:
        steps: list[tuple[str, str | bytes, str | bytes]] = [
            *(("entry", entry, "") for entry in dossier.log),
            *(("consumed", key, "") for key in dossier.consumed),
            *(("waiting", key, data) for key, data in dossier.inbox),
        ]
        if dossier.unsettled:
            steps.append(("unsettled", "", ""))
        if dossier.listing:
            steps.append(("listing", *dossier.listing))
        if dossier.memory:
            steps.append(("memory", *dossier.memory))
        sizes = (
            (len(over.log), len(over.consumed) + sum(bool(d) for _, d in over.inbox))
            if over
            else (0, 0)
        )
        arguments = (*sizes, dossier.active_at, *chain(*steps))
        return bool(await self._run(lua.RESTORE, interview, *arguments))

    def _key(self, *parts: str) -> str:
        return ":".join((self._prefix, *parts))

    async def _run(self, script: str, interview: str, *arguments: str | bytes | float) -> Any:
        own = (self._key(part, interview) for part in ("log", "inbox", "inputs", "about"))
        shared = map(self._key, ("unsettled", "active", "tombstones"))
        return await self._script(script)([*own, *shared], [self._prefix, interview, *arguments])


def _text(members: object) -> list[str]:
    return [member.decode() for member in cast("Sequence[bytes]", members)]


def _flat(numbers: Mapping[str, int]) -> list[str]:
    return [str(part) for pair in numbers.items() for part in pair]


def _waiting(pairs: Sequence[Sequence[bytes]]) -> list[Waiting]:
    return [Waiting(key.decode(), data) for key, data in pairs]


def _filed(pair: Sequence[bytes | None]) -> Filed | None:
    under, data = pair
    return Filed(under.decode(), data) if under and data else None


@asynccontextmanager
async def open_redis(url: str, space: str) -> AsyncIterator[Store]:
    async with Redis.from_pool(_pool(url)) as redis:
        await _check(redis)
        if int(await redis.get(f"shipyard:{space}:layout") or LAYOUT) > LAYOUT:
            raise NewerFormatError
        try:
            yield RedisStore(redis, space)
        except exceptions.RedisError as fault:
            raise UserError(explain(fault)) from None


def evicts(info: Mapping[str, object]) -> bool:
    """A volatile policy drops only keys that expire, and no key of an interview does."""
    return str(info.get("maxmemory_policy")).startswith("allkeys")


def explain(fault: exceptions.RedisError) -> str:
    match fault:
        case exceptions.OutOfMemoryError():
            return "Redis is full, so it refuses writes. Give it more memory."
        case exceptions.ReadOnlyError():
            return "Redis is a read-only replica. Point REDIS_URL at the primary."
        case exceptions.ResponseError():
            return (
                "Redis refuses to write. Check its disk, its replicas, "
                "and that its user may write and run scripts."
            )
    return "Redis has stopped answering. Check that it is up and has connections to spare."


def _pool(url: str) -> BlockingConnectionPool:
    try:
        pool: BlockingConnectionPool = BlockingConnectionPool.from_url(
            url,
            max_connections=CONNECTIONS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            # Every operation is safe to repeat, and a pooled connection may have gone stale.
            retry=Retry(NoBackoff(), retries=1),
        )
        pool.make_connection()  # type: ignore[no-untyped-call]  # refuses an unknown option
    except (ValueError, TypeError):
        raise UserError(
            "REDIS_URL is not a Redis address. Write it as redis://:password@host:6379/0 "
            "(rediss:// for TLS), with any special characters in the password percent-encoded."
        ) from None
    return pool


async def _check(redis: Redis) -> None:
    # No message quotes the address or the error: a mistyped URL can put the password in either.
    try:
        server = await redis.info()
    except exceptions.AuthenticationError:
        raise UserError("Redis refused the login. Check the password in REDIS_URL.") from None
    except exceptions.ResponseError:
        raise UserError(
            "Redis refused the connection's set-up. Check the database number in REDIS_URL, "
            "its user's permissions, and that the server is Redis 6.2 or newer."
        ) from None
    except (exceptions.RedisError, OSError) as fault:
        if isinstance(fault.__context__, ssl.SSLCertVerificationError):
            raise UserError(
                "Redis's TLS certificate is not trusted, or is for another host. "
                "For a private authority, add ?ssl_ca_certs=/path/to/ca.pem to REDIS_URL."
            ) from None
        raise UserError(
            "No Redis answers at REDIS_URL. Start it or correct the address, "
            "or unset REDIS_URL to keep interviews in a local file."
        ) from None
    version = str(server["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < OLDEST_REDIS:
        raise UserError(f"REDIS_URL points at Redis {version}. Upgrade it to 6.2 or newer.")
    if server.get("cluster_enabled"):
        raise UserError("REDIS_URL points at a Redis cluster. Use one with cluster mode off.")
