"""Docket's connections to Redis.

Its own pool opens one for every task at work, and raises at a limit. This one waits. Docket finds
it by the scheme of the address, through the `docket.backends` entry points in pyproject.toml.
"""

from typing import Any

from redis.asyncio import BlockingConnectionPool

SCHEME_PREFIX = "shipyard+"
CONNECTIONS = 6
"""A worker keeps two of them waiting on streams."""


def connection_pool(url: str, **options: Any) -> BlockingConnectionPool:
    pool: BlockingConnectionPool = BlockingConnectionPool.from_url(
        url.removeprefix(SCHEME_PREFIX), max_connections=CONNECTIONS, **options
    )
    return pool
