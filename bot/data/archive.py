"""The lines of an export file, and their conversion from and to what a store holds."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, JsonValue, TypeAdapter, model_validator
from pydantic_core import from_json, to_json

from blueprint.record import Record
from bot.channel_memory import Memory
from bot.data.listings import Listing
from bot.data.records import Entry, Letter, Stored, decode, pack, unpack
from bot.journal import Fold
from bot.store import Space
from bot.store.contract import DamagedError, Dossier, Filed, Waiting

MAX_LINE_BYTES = 64 * 2**20
Name = Annotated[str, Field(min_length=1, max_length=1_000)]
Object = dict[str, JsonValue]
"""A stored record. It is copied as it stands, so that an export drops nothing it does not know."""


class Header(Record):
    kind: Literal["shipyard_export"] = "shipyard_export"
    format: Literal[1] = 1


class FiledObject(Record):
    under: Name
    record: Object


class Kept(Record):
    kind: Literal["interview"] = "interview"
    space: Space
    id: Name
    active_at: AwareDatetime
    unsettled: bool
    listing: FiledObject | None
    memory: FiledObject | None
    consumed: tuple[Name, ...]
    inbox: tuple[FiledObject, ...]
    log: tuple[Object, ...]

    @model_validator(mode="after")
    def _has_distinct_inputs(self) -> Self:
        keys = [*self.consumed, *(letter.under for letter in self.inbox)]
        if not keys or len(set(keys)) < len(keys):
            raise ValueError("an interview needs inputs, each with a key of its own")
        return self

    @classmethod
    def of(cls, space: Space, interview_id: str, dossier: Dossier) -> Self:
        return cls(
            space=space,
            id=interview_id,
            active_at=datetime.fromtimestamp(dossier.active_at, UTC),
            unsettled=dossier.unsettled,
            listing=_unless_damaged(Listing, dossier.listing),
            memory=_unless_damaged(Memory, dossier.memory),
            consumed=tuple(dossier.consumed),
            inbox=tuple(_opened(*letter) for letter in dossier.inbox),
            log=tuple(from_json(unpack(entry)) for entry in dossier.log),
        )

    def dossier(self) -> Dossier:
        return Dossier(
            log=[pack(to_json(entry)) for entry in self.log],
            inbox=[Waiting(*_packed(letter)) for letter in self.inbox],
            consumed=self.consumed,
            unsettled=self.unsettled,
            active_at=self.active_at.timestamp(),
            listing=_packed(self.listing) if self.listing else None,
            memory=_packed(self.memory) if self.memory else None,
        )

    def verify(self) -> None:
        """Raise what opening this interview would raise."""
        dossier = self.dossier()
        replay(dossier)
        for model, filed in ((Listing, dossier.listing), (Memory, dossier.memory)):
            if filed:
                decode(model, filed.data)


class Tombstone(Record):
    kind: Literal["tombstone"] = "tombstone"
    space: Space
    id: Name


class LedgerDay(Record):
    kind: Literal["ledger"] = "ledger"
    space: Space
    day: date
    counters: dict[Name, Annotated[int, Field(ge=0, lt=2**53)]]


class End(Record):
    """Shows that the file was not cut short."""

    kind: Literal["end"] = "end"
    lines: int
    """How many came before."""


Line = Header | Kept | Tombstone | LedgerDay | End
LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])


def replay(dossier: Dossier) -> None:
    """Raise what opening its log and inbox would raise."""
    if dossier.listing and not dossier.log:
        raise DamagedError
    fold = Fold()
    for data in dossier.log:
        fold.add(decode(Entry, data), data)
    for _, data in dossier.inbox:
        decode(Letter, data)


def _opened(under: str, data: bytes) -> FiledObject:
    return FiledObject(under=under, record=from_json(unpack(data)))


def _unless_damaged(model: type[Stored], filed: Filed | None) -> FiledObject | None:
    """The log holds all that these records show, so it is worth keeping without them."""
    if filed:
        with suppress(DamagedError):
            decode(model, filed.data)
            return _opened(*filed)
    return None


def _packed(filed: FiledObject) -> Filed:
    return Filed(filed.under, pack(to_json(filed.record)))
