"""Runs interviews against a store. Slack, the terminal and JSON lines all drive this one engine."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from blueprint.facts import Person
from blueprint.plan import Plan
from bot.channel_memory import drop_copy, recall, remember
from bot.data.listings import Listing, readable
from bot.data.records import is_newer, seal
from bot.journal import Journal, RecentFolds
from bot.spend.caps import Caps, MeteredGateway
from bot.store.contract import Store
from pillars import step, work
from pillars.memory import as_hints
from pillars.state.actions import Answer
from pillars.state.events import Erased
from pillars.state.inputs import (
    MAX_MESSAGE_CHARS,
    Click,
    Depth,
    Input,
    Message,
    Nudge,
    Start,
    Withdrawn,
)
from pillars.state.jobs import Crashed, Remember, Result, WasRemembered, WasWritten, Work
from summarizer.formatting import unformatted
from summarizer.masking import MASK, mask_secrets, mask_value

log = logging.getLogger(__name__)

MOST_LISTED = 20


@dataclass(frozen=True)
class Engine:
    store: Store
    services: work.Services
    depth: Depth = "standard"
    on_plan: Callable[[Plan], None] | None = None
    caps: Caps = field(default_factory=Caps)
    _recent: RecentFolds = field(default_factory=RecentFolds, init=False)

    async def start(
        self, interview_id: str, owner: Person, channel: str | None = None, notice: str = ""
    ) -> None:
        """Begin an interview, with `channel`'s memory. Starting it again changes nothing."""
        remembered = as_hints(await recall(self.store, channel)) if channel else ()
        start = Start(
            owner=owner, depth=self.depth, channel=channel, remembered=remembered, notice=notice
        )
        await self.store.push(interview_id, "start", seal(start))

    async def submit(self, interview_id: str, key: str, item: Message | Withdrawn | Click) -> bool:
        """Store an input with its secrets masked. False if `key` was submitted before."""
        return await self.store.push(interview_id, f"in:{key}", seal(_masked(item)))

    async def nudge(self, interview_id: str, turn: int) -> None:
        await self.store.push(interview_id, f"nudge:{turn}", seal(Nudge(turn=turn)))

    async def open(self, interview_id: str) -> Journal:
        """A journal of the caller's own. Raises `UnreadableRecordError`."""
        return await Journal(self.store, interview_id, self._recent).refresh()

    async def advance(self, journal: Journal) -> None:
        """Step through every input that can be taken now."""
        while key := step.next_input(journal.interview, journal.inbox):
            item = journal.inbox[key]
            followed = any(step.is_news(journal.interview, each) for each in journal.inbox.values())
            try:
                events = step.take(journal.interview, item, followed=followed)
            except Exception:  # one poisonous input must not block its thread
                events = step.give_up(journal.interview, item, _report(journal.id))
            if any(isinstance(event, Erased) for event in events):
                await drop_copy(self.store, journal.id)
            await journal.append(events, consumes=key)

    async def perform(self, journal: Journal, number: int) -> Result | None:
        """Do a requested job, unless it is done. Returns the result that it put in the inbox."""
        job, key = journal.interview.jobs.get(number), f"job:{number}"
        if job is None or key in journal.inbox:
            return None
        if isinstance(job, Remember):
            await remember(self.store, job.channel, journal.id)
            result = Result(job=number, product=WasRemembered())
        else:
            result = await self._work(journal, number, job)
        return result if await self.store.push(journal.id, key, seal(result)) else None

    async def interviews_of(self, person_id: str, limit: int = MOST_LISTED) -> list[Listing]:
        """Those that the person started, newest first, less any that cannot be read."""
        stored = await self.store.listings(person_id, limit)
        return list(filter(None, map(readable, stored)))

    async def delete(self, interview_id: str) -> None:
        """Remove the log, the inbox and the channel memory drawn from it, for good."""
        await self.store.delete(interview_id)
        self._recent.drop(interview_id)

    async def expire(self, older_than: timedelta) -> int:
        """Delete the interviews that have had no input for this long, and count them."""
        cutoff, count = time.time() - older_than.total_seconds(), 0
        for interview_id in await self.store.interviews(idle_since=cutoff):
            entries, inbox, _ = await self.store.read(interview_id)
            if not any(map(is_newer, (*entries[-1:], *(data for _, data in inbox)))):
                count += await self.store.delete(interview_id, idle_since=cutoff)
                self._recent.drop(interview_id)
        return count

    async def _work(self, journal: Journal, number: int, job: Work) -> Result:
        payer = journal.payer(number)
        metered = MeteredGateway(self.services.gateway, self.store.ledger, self.caps, payer)
        services = replace(self.services, gateway=metered)
        try:
            result = await work.perform(number, job, journal.interview.copy(), services)
            if self.on_plan and isinstance(result.product, WasWritten):
                self.on_plan(result.product.document.plan)
        except Exception:
            if metered.store_failed:  # not the job's fault: it will be run again
                raise
            return Result(job=number, product=Crashed(error_id=_report(journal.id)))
        return result


def _report(interview_id: str) -> str:
    error_id = secrets.token_hex(4)
    log.exception("error %s in interview %s", error_id, interview_id)
    return error_id


def _masked(item: Message | Withdrawn | Click) -> Input:
    if isinstance(item, Message):
        # One character past the limit is enough for the step to refuse it.
        if len(item.text) > MAX_MESSAGE_CHARS:
            return item.model_copy(update={"text": "…" * (MAX_MESSAGE_CHARS + 1)})
        text = mask_secrets(unformatted(item.text))
        return item.model_copy(
            update={"text": text, "masked": text.count(MASK) > item.text.count(MASK)}
        )
    if isinstance(item, Click) and isinstance(item.action, Answer):
        values = {name: mask_value(value) for name, value in item.action.values.items()}
        return item.model_copy(update={"action": item.action.model_copy(update={"values": values})})
    return item
