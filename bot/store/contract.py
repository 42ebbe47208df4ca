"""The operations that both back ends provide. Each is atomic, and safe to repeat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from bot.errors import UserError

LAYOUT = 1
"""The version of the keys and tables. Each record in them also states its own format."""


class UnreadableRecordError(UserError):
    """No retry will cure it, and it concerns one interview only."""


class NewerFormatError(UnreadableRecordError):
    def __init__(self) -> None:
        super().__init__("This data was stored by a newer Shipyard. Upgrade to open it.")


class DamagedError(UnreadableRecordError):
    def __init__(self) -> None:
        super().__init__(
            "This interview's stored record is damaged. Import a backup to restore it, "
            "or remove it with `shipyard interviews delete`."
        )


class UnfitStoreError(UserError):
    """The store answers, but would refuse or lose what it is given."""


class Waiting(NamedTuple):
    key: str
    data: bytes


class Contents(NamedTuple):
    log: Sequence[bytes]
    inbox: Sequence[Waiting]
    """In order of arrival."""
    deleted: bool = False


class Filed(NamedTuple):
    """A record, and the person or channel that it is found under."""

    under: str
    data: bytes


class Dossier(NamedTuple):
    """All that is kept of one interview."""

    log: Sequence[bytes]
    inbox: Sequence[Waiting]
    consumed: Sequence[str]
    unsettled: bool
    active_at: float
    listing: Filed | None
    memory: Filed | None

    @property
    def keys(self) -> set[str]:
        """Of every input that it has been given."""
        return {*self.consumed, *(each.key for each in self.inbox)}


class Ledger(Protocol):
    """Named counters for each day."""

    async def hold(self, day: str, ticket: str, amount: int, limits: Mapping[str, int]) -> int:
        """Add as much of `amount` as fits under every limit to those counters, and return it."""

    async def release(self, day: str, ticket: str, changes: Mapping[str, int]) -> None:
        """Close a hold and add `changes` to the counters, unless it is already closed."""

    async def counters(self, day: str) -> Mapping[str, int]: ...

    async def days(self) -> Sequence[str]:
        """Oldest first."""

    async def restore(self, day: str, counters: Mapping[str, int]) -> None:
        """Raise each counter to its given value, unless it is already higher."""


class Store(Protocol):
    """Nothing can be written to a deleted interview."""

    @property
    def ledger(self) -> Ledger: ...

    async def check(self) -> None:
        """Try a write. Raises `UnfitStoreError` if writes fail or may not last."""

    async def push(self, interview: str, key: str, data: bytes) -> bool:
        """Add an input and mark the interview unsettled. False if `key` was ever pushed before."""

    async def exists(self, interview: str) -> bool: ...

    async def read(self, interview: str, start: int = 0) -> Contents:
        """The log from position `start`, and the whole inbox."""

    async def append(
        self,
        interview: str,
        position: int,
        entry: bytes,
        consumes: str | None = None,
        listing: Filed | None = None,
        rewritten: Sequence[bytes] = (),
    ) -> bool:
        """If the log has `position` entries, add one and remove the input that it consumes.

        `rewritten` takes the place of as many entries at the log's end.
        """

    async def settle(self, interview: str, position: int) -> None:
        """Mark the interview settled, unless its inbox has input or its log is longer."""

    async def unsettled(self) -> Sequence[str]: ...

    async def remember(self, channel: str, interview: str, data: bytes) -> None:
        """Set what this interview adds to a channel's memory."""

    async def recall(self, channel: str) -> Mapping[str, bytes]:
        """What each interview added."""

    async def forget(self, channel: str) -> None: ...

    async def listings(self, owner: str, limit: int) -> Sequence[bytes]:
        """Those of the owner's interviews that had input most recently, newest first."""

    async def listing(self, interview: str) -> Filed | None: ...

    async def interviews(self, idle_since: float | None = None) -> Sequence[str]:
        """All of them, or those with no input since a Unix time. Longest idle first."""

    async def delete(self, interview: str, idle_since: float | None = None) -> bool:
        """Leave only a tombstone. False if there was one, or if it had input since that time."""

    async def deleted(self, interview: str) -> bool: ...

    async def tombstones(self) -> Sequence[str]: ...

    async def dump(self, interview: str) -> Dossier | None: ...

    async def restore(self, interview: str, dossier: Dossier, over: Dossier | None = None) -> bool:
        """Put an interview in place of the dump `over`. False if that is not what is stored."""
