"""Reads recent threads for what was written while Shipyard could not hear.

Slack resends an event for only about five minutes. Inputs are keyed, so none counts twice.
"""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack import history
from bot.slack.addresses import Thread
from bot.slack.api import refusal
from bot.slack.background import Background
from bot.slack.hearing import Hearing, message_ids
from bot.slack.payloads import TOMBSTONE, said_in
from bot.store.contract import UnreadableRecordError

log = logging.getLogger(__name__)

RECENT = timedelta(days=14)
MOST_THREADS = 500
PAUSE_SECONDS = 3.0
"""20 threads a minute, of the 50 calls that Slack allows all replicas together."""
UNPROMPTED_SECONDS = 3600
"""Over HTTP, nothing shows that events have stopped arriving."""


class CatchUp:
    def __init__(self, client: AsyncWebClient, hearing: Hearing, background: Background) -> None:
        self._client = client
        self._hearing = hearing
        self._requested = asyncio.Event()
        self._background = background
        self._rounds: asyncio.Task[None] | None = None

    def request(self) -> None:
        """Have a round made. After the first, they are also made unprompted."""
        self._requested.set()
        self._rounds = self._rounds or self._background.start(self._run())

    async def _run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(UNPROMPTED_SECONDS):
                    await self._requested.wait()
            self._requested.clear()
            try:
                await self._round()
            except Exception:  # the outage is not over
                log.warning("cannot catch up yet", exc_info=True)
                self.request()
                await asyncio.sleep(PAUSE_SECONDS)

    async def _round(self) -> None:
        store = self._hearing.engine.store
        idle = set(await store.interviews(idle_since=time.time() - RECENT.total_seconds()))
        recent = [each for each in reversed(await store.interviews()) if each not in idle]
        for interview_id in recent[:MOST_THREADS]:
            if self._requested.is_set():  # another outage: begin again with the newest
                return
            # Neither will mend, so neither may hold up the other threads.
            with suppress(UnreadableRecordError, ValueError):
                await self.read(Thread.of(interview_id))
            await asyncio.sleep(PAUSE_SECONDS)

    async def read(self, thread: Thread) -> None:
        # The store first, or a message that arrives between the two would look deleted.
        known = message_ids(await self._hearing.engine.open(thread.interview_id))
        try:
            messages = await history.read(self._client, thread)
        except SlackApiError as failure:
            log.info("cannot catch up on %s: %s", thread.interview_id, refusal(failure))
            return
        for ts in _deleted(known, messages):
            await self._hearing.withdraw(thread, ts)
        # A file that Shipyard shared may carry no bot_id.
        bot = self._hearing.identity.bot_user_id
        posts = [str(each["ts"]) for each in messages if each.get("user") == bot]
        others = (each for each in messages if each.get("user") != bot)
        written = [said for each in others if (said := said_in(thread.channel, each))]
        # What came before the interview is not Shipyard's. An edit can mention it long afterwards.
        heard = [said.ts for said in written if said.ts in known and not said.edited]
        began = min([*posts, *heard], default=None)
        for said in written:
            missed = said.ts not in known and began is not None and said.ts > began
            if missed or ((said.edited or said.has_extras) and said.ts in known):
                await self._hearing.overhear(said, last=said.ts > max(posts, default=""))


def _deleted(known: set[str], messages: Sequence[Mapping[str, object]]) -> list[str]:
    """A workspace's retention removes the oldest replies, and that retracts nothing."""
    stamps = [str(each["ts"]) for each in messages]
    tombstones = {str(each["ts"]) for each in messages if each.get("subtype") == TOMBSTONE}
    whole = 1 < len(messages) < history.MOST_MESSAGES
    missing = {ts for ts in known - set(stamps) if whole and ts > stamps[1]}
    return sorted(missing | (known & tombstones))
