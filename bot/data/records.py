"""The records that a store holds, and their form as bytes."""

import json
import zlib
from datetime import UTC, datetime
from typing import Final, Literal, TypeVar

from pydantic import ValidationError

from blueprint.record import Record
from bot.store.contract import DamagedError, NewerFormatError
from pillars.state.events import Event
from pillars.state.inputs import Input

FORMAT: Final = 2
"""Format 2 only adds to format 1, whose records are read as they stand."""


class Stored(Record):
    format: Literal[1, 2]
    at: datetime


class Entry(Stored):
    events: tuple[Event, ...]
    payer: str | None = None
    """The id of the person whose input led to the jobs that these events request."""
    rewrites: int = 0
    """Rises when words are erased from it or from an earlier entry, so that caches notice."""


class Letter(Stored):
    input: Input


def seal(item: Input) -> bytes:
    return encode(Letter(format=FORMAT, at=datetime.now(UTC), input=item))


def encode(stored: Stored) -> bytes:
    return pack(stored.model_dump_json().encode())


S = TypeVar("S", bound=Stored)


def decode(model: type[S], data: bytes) -> S:
    """A field that a newer Shipyard added within this format is passed over."""
    try:
        return model.model_validate_json(unpack(data), extra="ignore")
    except (ValidationError, zlib.error):
        raise (NewerFormatError if is_newer(data) else DamagedError) from None


def is_newer(data: bytes) -> bool:
    try:
        return bool(json.loads(unpack(data))["format"] > FORMAT)
    except (ValueError, KeyError, TypeError, RecursionError, zlib.error):
        return False


def pack(text: bytes) -> bytes:
    """Even if short, for zlib's checksum: in plain JSON a flipped bit can pass for a value."""
    return zlib.compress(text)


def unpack(data: bytes) -> bytes:
    """Format 1 left short records as they were. No zlib stream begins with a brace."""
    return data if data.startswith(b"{") else zlib.decompress(data)
