"""Slack's working status, shown while a slow reply is being prepared."""

import asyncio
from contextlib import suppress
from typing import Literal

from cachetools import TTLCache

from bot.engine import Engine
from bot.journal import Journal
from bot.slack.addresses import Thread
from bot.slack.background import Background
from bot.slack.courtesies import UNAVAILABLE_SECONDS, Courtesies, Outcome
from bot.store.contract import UnreadableRecordError
from pillars.state.jobs import Remember, Summarise

METHOD = "agents.sessions.setStatus"
LOOK_SECONDS = 1.0
"""A reply that takes less costs no call: the method allows only about 50 a minute."""
LONGEST_SECONDS = 600
CLEARING_TRIES = 7
"""Each waits twice as long as the last, which outlasts a rate limit's minute."""
MOST_REFUSED_CHANNELS = 1_000


class Status:
    """It follows the store, so the work may be any replica's, and may end in no reply at all."""

    def __init__(self, engine: Engine, courtesies: Courtesies, background: Background) -> None:
        self._engine = engine
        self._courtesies = courtesies
        self._background = background
        self._watched: set[Thread] = set()
        self._refused = TTLCache[str, bool](MOST_REFUSED_CHANNELS, UNAVAILABLE_SECONDS)

    def watch(self, thread: Thread) -> None:
        allowed = self._courtesies.available(METHOD) and thread.channel not in self._refused
        if allowed and thread not in self._watched:
            self._watched.add(thread)
            self._background.start(self._follow(thread))

    async def _follow(self, thread: Thread) -> None:
        shown = False
        try:
            with suppress(TimeoutError, UnreadableRecordError):
                async with asyncio.timeout(LONGEST_SECONDS):
                    await asyncio.sleep(LOOK_SECONDS)
                    while _busy(await self._engine.open(thread.interview_id)):
                        if not shown:
                            shown = True  # even if the response is lost
                            if await self._set(thread, "processing") == "refused":
                                shown = False
                                return
                        await asyncio.sleep(LOOK_SECONDS)
        finally:
            self._watched.discard(thread)
            # Slack does not clear it on a reply.
            cleared = not shown or await self._set(thread, "active") != "unknown"
        for attempt in range(CLEARING_TRIES):
            if cleared:
                return
            await asyncio.sleep(LOOK_SECONDS * 2**attempt)
            cleared = await self._set(thread, "active") != "unknown"

    async def _set(self, thread: Thread, status: Literal["processing", "active"]) -> Outcome:
        arguments = {"channel_id": thread.channel, "thread_ts": thread.ts, "status": status}
        outcome = await self._courtesies.call(METHOD, arguments)
        if outcome == "refused":
            self._refused[thread.channel] = True
        return outcome


def _busy(journal: Journal) -> bool:
    interview = journal.interview
    awaited = any(not isinstance(job, Summarise | Remember) for job in interview.jobs.values())
    return bool(journal.inbox) or awaited or interview.unposted
