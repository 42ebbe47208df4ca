"""Turns what people write, edit and delete into stored inputs."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.engine import Engine
from bot.journal import Journal
from bot.slack import markup
from bot.slack.addresses import Thread
from bot.slack.connection import Identity
from bot.slack.desk import Desk, Request
from bot.slack.payloads import MessageEvent
from bot.slack.people import People
from bot.slack.status import Status
from bot.store.contract import UnreadableRecordError
from pillars.state.inputs import Click, Message, Withdrawn

MOST_MENTIONS = 20
"""Each costs a lookup."""


@dataclass(frozen=True)
class Hearing:
    engine: Engine
    identity: Identity
    people: People
    desk: Desk
    status: Status
    wake: Callable[[str], Awaitable[None]]

    async def hear(self, said: MessageEvent, *, shared: bool) -> None:
        """`shared` means that the channel includes another organisation."""
        interview_id = said.thread.interview_id
        starts = self._named(said) or (said.direct and said.thread.ts == said.ts)
        running = await self.engine.store.exists(interview_id)
        if not (starts or running or said.direct):
            return
        if not running and await self.engine.store.deleted(interview_id):
            if self._answerable(said):
                self.desk.say_deleted(said.asker)
            return
        if not starts and (not running or (said.edited and await self._predates_interview(said))):
            return
        ours = not shared or self.identity.includes(said.user_team or said.team)
        message = await self._message(said, presumed_ours=ours, shared=shared)
        memory = None if shared or message.by.outsider else said.channel
        if request := Request.of(message):
            answers = await self._may_answer(request, said.thread)
            if self._answerable(said) and not (answers and request.service == "forget"):
                await self.desk.serve(request.service, said.asker, memory)
            if not answers:
                return
        if not running:
            # An outsider's plan is anyone's to approve, so an owner is never one on a guess.
            owner = await self.people.find(said.user, presumed_ours=True)
            gateway = self.engine.services.gateway
            notice = gateway.disclosure if gateway.enabled else ""
            await self.engine.start(interview_id, owner, memory, notice)
        await self.submit(said.thread, said.key, message)

    async def overhear(self, said: MessageEvent, *, last: bool) -> None:
        """Take a message from a thread's history. The time for a request to the desk is past.

        `last` means that Shipyard has posted nothing since.
        """
        message = await self._message(said, presumed_ours=False, shared=None)
        request = Request.of(message)
        if not request or (last and await self._may_answer(request, said.thread)):
            await self.submit(said.thread, said.key, message)

    async def withdraw(self, thread: Thread, ts: str) -> None:
        if await self.engine.store.exists(thread.interview_id):
            await self.submit(thread, f"{ts}:deleted", Withdrawn(id=ts))

    async def submit(self, thread: Thread, key: str, item: Message | Withdrawn | Click) -> None:
        if await self.engine.submit(thread.interview_id, key, item):
            self.status.watch(thread)
        await self.wake(thread.interview_id)  # even for a duplicate: its wake may have been lost

    def _named(self, said: MessageEvent) -> bool:
        bot = self.identity.bot_user_id
        return said.type == "app_mention" or bot in markup.mentioned(said.text)

    def _answerable(self, said: MessageEvent) -> bool:
        """True of just one of a mention's two events. Only an edit may come without its twin."""
        if said.edited:
            return said.type == "message"
        return said.type == "app_mention" or said.direct or not self._named(said)

    async def _may_answer(self, request: Request, thread: Thread) -> bool:
        if not request.one_word:
            return False
        with suppress(UnreadableRecordError):
            journal = await self.engine.open(thread.interview_id)
            return bool(journal.interview.question or journal.inbox or journal.interview.reading)
        return False

    async def _predates_interview(self, said: MessageEvent) -> bool:
        with suppress(UnreadableRecordError):
            journal = await self.engine.open(said.thread.interview_id)
            return said.ts < min(message_ids(journal), default=said.ts)
        return False

    async def _message(
        self, said: MessageEvent, *, presumed_ours: bool, shared: bool | None
    ) -> Message:
        bot = self.identity.bot_user_id
        others = [user for user in markup.mentioned(said.text) if user != bot][:MOST_MENTIONS]
        by, *mentions = await asyncio.gather(
            self.people.find(said.user, presumed_ours=presumed_ours),
            # Being named grants nothing: an approver is looked up again when they click.
            *(self.people.find(user, presumed_ours=True) for user in others),
        )
        names = {bot: ""} | {person.id: f"@{person.name}" for person in mentions}
        return Message(
            id=said.ts,
            by=by,
            text="\n".join([markup.decode(said.text, names), *said.table_rows()]).strip(),
            attachments=said.references(),
            mentions=tuple(mentions),
            to_shipyard=self._named(said) or said.direct,
            edited=said.edited is not None,
            sent=said.ts,
            edition=said.edited.ts if said.edited else "",
            shared=shared,
        )


def message_ids(journal: Journal) -> set[str]:
    """Of every message that an interview has been given."""
    waiting = (item.id for item in journal.inbox.values() if isinstance(item, Message))
    return {*(ts for ts, heard in journal.interview.heard.items() if heard), *waiting}
