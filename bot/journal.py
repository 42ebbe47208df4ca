"""One interview's stored bytes, as typed state."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import reduce
from itertools import dropwhile
from typing import Self

from cachetools import TTLCache

from bot.data.listings import describe
from bot.data.records import FORMAT, Entry, Letter, decode, encode, unpack
from bot.store.contract import DamagedError, Filed, Store
from pillars.state.erasure import erase
from pillars.state.events import Erased, Event, Finished, Requested
from pillars.state.inputs import Click, Input, Message
from pillars.state.interview import Interview
from pillars.state.jobs import Result

CACHE_BYTES = 4_000_000
"""Of JSON. As objects, the same logs take up to twenty times that."""
CACHE_INTERVIEWS = 100
"""A short log is quick to read again, but each object kept lengthens the collector's pauses."""
CACHE_SECONDS = 3_600


@dataclass
class Fold:
    """The state after the first `position` entries of a log."""

    interview: Interview = field(default_factory=Interview)
    payers: dict[int, str | None] = field(default_factory=dict)
    """For each unfinished job."""
    position: int = 0
    last: bytes = b""
    """The last of those entries. It holds its time, so no other log has it in that place."""
    size: int = 0

    def add(self, entry: Entry, data: bytes) -> None:
        try:
            for event in entry.events:
                self.interview.apply(event)
                if isinstance(event, Requested):
                    self.payers[event.number] = entry.payer
                elif isinstance(event, Finished):
                    del self.payers[event.number]
        except (LookupError, AssertionError) as fault:  # the events do not follow one another
            raise DamagedError from fault
        self.position, self.last, self.size = self.position + 1, data, self.size + len(unpack(data))

    def copy(self) -> "Fold":
        return replace(self, interview=self.interview.copy(), payers=self.payers.copy())


class RecentFolds:
    """Spares a turn from reading its whole log. Tasks get copies, so none shares state."""

    def __init__(self, size: int = CACHE_BYTES) -> None:
        least = size // CACHE_INTERVIEWS
        self._folds = TTLCache[str, Fold](
            size, CACHE_SECONDS, getsizeof=lambda fold: max(fold.size, least)
        )

    def get(self, interview_id: str) -> Fold:
        fold = self._folds.get(interview_id)
        return fold.copy() if fold else Fold()

    def keep(self, interview_id: str, fold: Fold) -> None:
        if fold.size <= self._folds.maxsize:
            self._folds[interview_id] = fold.copy()

    def drop(self, interview_id: str) -> None:
        self._folds.pop(interview_id, None)


class Journal:
    """A view of an interview that can catch up with the store and append to it.

    Once it finds the interview deleted, it is empty: there is nothing to take, do or post.
    """

    def __init__(self, store: Store, interview_id: str, recent: RecentFolds | None = None) -> None:
        self.id = interview_id
        self.inbox: dict[str, Input] = {}
        self.deleted = False
        self._store, self._recent = store, recent or RecentFolds(0)
        self._fold = self._recent.get(interview_id)

    @property
    def interview(self) -> Interview:
        return self._fold.interview

    def payer(self, job: int) -> str | None:
        return self._fold.payers.get(job)

    async def refresh(self) -> Self:
        known = [self._fold.last] if self._fold.position else []
        log, inbox, self.deleted = await self._store.read(self.id, self._fold.position - len(known))
        if log[: len(known)] != known:  # deleted, rewritten, or the store went back to a backup
            return await self._reread()
        if unseen := log[len(known) :]:
            for data in unseen:
                self._fold.add(decode(Entry, data), data)
            self._recent.keep(self.id, self._fold)
        self.inbox = {key: decode(Letter, data).input for key, data in inbox}
        return self

    async def append(self, events: Sequence[Event], consumes: str | None = None) -> bool:
        """Append by compare-and-set. If another writer got there first, catch up and say so."""
        payer = self._behind(self.inbox[consumes]) if consumes else None
        entry = Entry(format=FORMAT, at=datetime.now(UTC), events=tuple(events), payer=payer)
        data, listing = encode(entry), self._listing_after(events) if consumes else None
        erasures = [event for event in events if isinstance(event, Erased)]
        rewritten = await self._rewritten(erasures) if erasures else ()
        position = self._fold.position
        if not await self._store.append(self.id, position, data, consumes, listing, rewritten):
            await self.refresh()
            return False
        if rewritten:
            await self._reread()
            return True
        self._fold.add(entry, data)
        self._recent.keep(self.id, self._fold)
        if consumes:
            del self.inbox[consumes]
        return True

    async def settle(self) -> None:
        """Take the interview off the sweep's list, if nothing is left to do."""
        if not self.interview.jobs and not self.interview.unposted:
            await self._store.settle(self.id, self._fold.position)

    async def _reread(self) -> Self:
        self._recent.drop(self.id)
        self._fold = Fold()
        return await self.refresh()

    async def _rewritten(self, erasures: Sequence[Erased]) -> list[bytes]:
        """The log from the first entry that the erasures change."""
        log, _, _ = await self._store.read(self.id)
        entries = [decode(Entry, data) for data in log[: self._fold.position]]
        kept = reduce(erase, erasures, [entry.events for entry in entries])
        pairs = dropwhile(lambda pair: pair[0].events == pair[1], zip(entries, kept, strict=True))
        return [
            encode(
                old.model_copy(
                    update={"events": events, "format": FORMAT, "rewrites": old.rewrites + 1}
                )
            )
            for old, events in pairs
        ]

    def _behind(self, item: Input) -> str | None:
        """The person who caused an input. One job's result often asks for the next job."""
        if isinstance(item, Message | Click):
            return item.by.id
        if isinstance(item, Result):
            return self.payer(item.job)
        return self.interview.owner.id if self.interview.owner else None

    def _listing_after(self, events: Sequence[Event]) -> Filed | None:
        after = self.interview.copy()
        for event in events:
            after.apply(event)
        return Filed(after.owner.id, encode(describe(self.id, after))) if after.owner else None
