"""Posts replies to Slack, so that trying again adds only what is missing."""

import asyncio
import logging
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.outbox import Post
from bot.slack import blocks, copies, uploads
from bot.slack.addresses import Asker, Origin, Thread
from bot.slack.api import error_code, refusal
from bot.slack.connection import Identity
from bot.slack.history import Sent, sent_by
from bot.slack.tidying import Tidying
from exports.document import Document
from exports.files import attachments
from exports.infra.packing import ARCHIVE, AS_TEXT, to_text
from pillars.state.replies import Line, Reply, aside, bold, paragraph

log = logging.getLogger(__name__)

NO_MESSAGE = ""
"""The reference of a reply that left nothing to come back to."""
BAD_BLOCKS = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long")
"""Not all of Slack's limits are published."""
THREADS_ONLY = ("restricted_action", "restricted_action_thread_only_channel")
"""A channel that limits who may post can still let anyone reply."""
READABLE = (".md", ".pdf")
DAMAGED = (
    "My record of this interview is damaged, so I can't go on with it. No other is affected. "
    "Whoever runs Shipyard can restore it from a backup, or its owner can say “delete this "
    "interview”. To start again, mention me in a new thread."
)


@dataclass(frozen=True)
class Place:
    """A thread, or a channel's top level, with what an earlier attempt may have left there."""

    channel: str
    thread_ts: str | None
    sent: Sequence[Sent]

    def find(self, key: str) -> str | None:
        return next((m.ts for m in self.sent if m.key == key), None)

    def titles_after(self, ts: str) -> set[str]:
        return {file.title for m in self.sent if m.ts > ts for file in m.files}


class SlackSurface:
    def __init__(self, client: AsyncWebClient, identity: Identity) -> None:
        self.client = client
        self._identity = identity
        self._tidying = Tidying(client, identity.bot_user_id)

    async def announce(self, thread: Thread, lines: Iterable[Line]) -> None:
        """Have the last word in a thread, outside any interview's log."""
        place = await self._place(thread, look=False)
        ts = await self._send(place, f"{thread.interview_id}/end", blocks.pages(lines))
        await self._tidying.clear(thread, before=ts)

    async def say_damaged(self, thread: Thread) -> None:
        """Once, which only the thread itself can show."""
        with suppress(SlackApiError):
            place = await self._place(thread, look=True)
            last = place.sent[-1:]
            page = blocks.pages([paragraph(DAMAGED)])
            await self._send(replace(place, sent=last), f"{thread.interview_id}/damaged", page)

    async def whisper(self, to: Asker, pages: Iterable[blocks.Page]) -> None:
        for page in pages:
            await self.client.chat_postEphemeral(
                channel=to.channel,
                thread_ts=to.thread_ts,
                user=to.user,
                text=page.text,
                blocks=page.blocks,
                parse="none",
            )

    async def post(self, post: Post) -> str:
        try:
            return await self._post(post)
        except SlackApiError as failure:
            # An archived channel, say. Trying for ever would only hold up the replies behind it.
            reason = refusal(failure)
            log.error("Slack refused reply %d of %s: %s", post.number, post.interview_id, reason)
            return NO_MESSAGE

    async def remove_copies(self, post: Post, standing: str) -> None:
        origin = Origin(post.interview_id, post.number)
        await copies.remove(
            self.client,
            self._identity.bot_user_id,
            origin,
            last_page=len(_pages(post.reply, origin)) - 1,
            standing=standing,
            final=post.reply.final,
        )

    async def _post(self, post: Post) -> str:
        reply, thread = post.reply, Thread.of(post.interview_id)
        origin = Origin(post.interview_id, post.number)
        pages = _pages(reply, origin)
        if reply.only_for:
            await self.whisper(Asker(reply.only_for.id, *thread), pages)
            return NO_MESSAGE
        place, ts = await self._send_reply(post, pages)
        in_channel = place.thread_ts is None
        if post.document and (rest := await self._attach(post, post.document, place, ts)):
            if in_channel:  # under the summary, so as not to flood the channel
                place = await self._place(Thread(thread.channel, ts), look=post.retried)
            await self._send(place, f"{origin}/text", blocks.pages(rest))
        if in_channel:  # or the thread would show no answer to the click
            link = blocks.Link("See the final plan", self._identity.link(thread.channel, ts))
            note = blocks.linked(f"Draft {reply.version} is approved.", link)
            await self._send(await self._place(thread, look=post.retried), f"{origin}/note", [note])
        await self._tidying.after(thread, ts, reply, post.previous)
        return ts

    async def _send_reply(self, post: Post, pages: Sequence[blocks.Page]) -> tuple[Place, str]:
        """A final plan goes to the channel's top level, if Slack allows it there."""
        thread, key = Thread.of(post.interview_id), str(Origin(post.interview_id, post.number))
        if post.reply.final:
            place = await self._place(thread, top_level=True, look=post.retried)
            try:
                return place, await self._send(place, key, pages)
            except SlackApiError as failure:
                if error_code(failure) not in THREADS_ONLY:
                    raise
        place = await self._place(thread, look=post.retried)
        return place, await self._send(place, key, pages)

    async def _place(self, thread: Thread, *, look: bool, top_level: bool = False) -> Place:
        sent: Sequence[Sent] = ()
        if look:
            sent = await sent_by(
                self.client, self._identity.bot_user_id, thread, top_level=top_level
            )
        return Place(thread.channel, None if top_level else thread.ts, sent)

    async def _send(self, place: Place, key: str, pages: Iterable[blocks.Page]) -> str:
        """Post each page that is not there yet, and return the last one's ts."""
        ts = NO_MESSAGE
        for index, page in enumerate(pages):
            page_key = f"{key}/{index}"
            ts = place.find(page_key) or await self._send_page(place, page_key, page)
        return ts

    async def _send_page(self, place: Place, key: str, page: blocks.Page) -> str:
        first, *rest = page.blocks
        send = partial(
            self.client.chat_postMessage,
            channel=place.channel,
            thread_ts=place.thread_ts,
            text=page.text,
            mrkdwn=False,
            parse="none",
            unfurl_links=False,
            unfurl_media=False,
        )
        try:
            response = await send(blocks=[first | {"block_id": key}, *rest])
        except SlackApiError as failure:
            if error_code(failure) not in BAD_BLOCKS:
                raise
            log.error("Slack refused the blocks of %s; posting its words alone", key)
            response = await send()
        return str(response["ts"])

    async def _attach(self, post: Post, document: Document, place: Place, ts: str) -> list[Line]:
        """Share the plan's files, and return what must be said in place of any that are missing."""
        files = await asyncio.to_thread(_files, post, document)
        number = post.reply.version
        caption = f"{document.title[:100]}, v{number}" if post.reply.final else f"Draft {number}"
        titles = place.titles_after(ts)

        async def share(batch: dict[str, bytes]) -> list[str]:
            there = [name for name in batch if uploads.title(name, caption) in titles]
            return there or await uploads.share(
                self.client,
                batch,
                caption=caption,
                channel=place.channel,
                thread_ts=place.thread_ts,
            )

        shared = await share(files)
        if ARCHIVE in files and ARCHIVE not in shared:
            text = {AS_TEXT: to_text(files.pop(ARCHIVE))}
            files |= text
            # The archive may have been what made Slack refuse them all.
            shared += await share(text if shared else files)
        if not any(name.endswith(READABLE) for name in shared):
            return [aside("I couldn't attach the plan, so here is its text."), *_prose(document)]
        if refused := [name for name in files if name not in shared]:
            return [aside(f"This workspace wouldn't take {', '.join(refused)}.")]
        return []


def _pages(reply: Reply, origin: Origin) -> Sequence[blocks.Page]:
    try:
        return blocks.render(reply, origin)
    except Exception:  # it would fail again, and block the thread
        error_id = secrets.token_hex(4)
        log.exception("error %s in interview %s", error_id, origin.interview_id)
        apology = f"I couldn't show my reply (error {error_id}). Your earlier answers are safe."
        return blocks.pages([paragraph(apology)])


def _files(post: Post, document: Document) -> dict[str, bytes]:
    assert post.reply.version is not None
    try:
        return attachments(
            document,
            number=post.reply.version,
            approved_by=post.approved_by,
            final=post.reply.final,
        )
    except Exception:  # it would fail again, and block the thread
        log.exception("cannot render the files of %s", post.interview_id)
        return {}


def _prose(document: Document) -> Iterator[Line]:
    for section in document.sections:
        yield paragraph(bold(section.title))
        yield paragraph(section.markdown)
