"""Takes away buttons whose time is past, leaving the newest and those of the newest draft."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from slack_sdk.web.async_client import AsyncWebClient

from bot.slack import blocks
from bot.slack.addresses import Thread
from bot.slack.api import FAILURES
from bot.slack.courtesies import PATIENCE_SECONDS, Courtesies
from bot.slack.history import sent_by
from pillars.state.actions import Command
from pillars.state.replies import Reply, aside

MOST_AT_ONCE = 5


class Tidying:
    def __init__(self, client: AsyncWebClient, bot_user_id: str) -> None:
        self._client = client
        self._bot_user_id = bot_user_id
        self._courtesies = Courtesies(client)

    async def after(
        self, thread: Thread, ts: str, reply: Reply, previous: tuple[str, Reply] | None
    ) -> None:
        """Tidy up for a reply just posted at `ts`. `previous` had the last buttons before it."""
        if not previous or not (reply.buttons or reply.checklist or reply.final):
            return
        previous_ts, earlier = previous
        if previous_ts and not (earlier.erased or _is_draft(earlier)):
            await self._rewrite(thread, previous_ts, *_without_controls(earlier))
        if reply.final or _is_draft(reply) or (earlier.erased and not _is_draft(earlier)):
            await self.clear(thread, before=ts)

    async def clear(self, thread: Thread, *, before: str) -> None:
        """Take the buttons off every earlier reply, including any that a rate limit left."""
        with suppress(*FAILURES):
            async with asyncio.timeout(PATIENCE_SECONDS):
                sent = await sent_by(self._client, self._bot_user_id, thread)
                # If the reply is a late copy, the original and what followed it are not stale.
                key = next((each.key for each in sent if each.ts == before), None)
                before = min((each.ts for each in sent if key and each.key == key), default=before)
                stale = [each for each in sent if each.ts < before and each.words != each.blocks]
                for each in stale[: -MOST_AT_ONCE - 1 : -1]:
                    await self._rewrite(thread, each.ts, each.text, each.words)

    async def _rewrite(
        self, thread: Thread, ts: str, text: str, content: Sequence[blocks.Block]
    ) -> None:
        message = {"channel": thread.channel, "ts": ts, "text": text, "blocks": content}
        await self._courtesies.call("chat.update", message | {"parse": "none"})


def _is_draft(reply: Reply) -> bool:
    """A draft's card, which holds the review's menus."""
    return reply.version is not None and any(isinstance(b.action, Command) for b in reply.buttons)


def _without_controls(reply: Reply) -> blocks.Page:
    """“Which of these?” makes no sense without its boxes, so they stay as small print."""
    text, content = blocks.words(reply)[-1]
    boxes = " · ".join(box.label for box in reply.checklist)
    return blocks.Page(text, content + (blocks.pages([aside(boxes)])[0].blocks if boxes else []))
