"""Export, one interview at a time, so that memory does not grow with the store."""

import zlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import IO

from bot.data.archive import LINE, MAX_LINE_BYTES, End, Header, Kept, LedgerDay, Line, Tombstone
from bot.store import Space
from bot.store.contract import Dossier, NewerFormatError, Store, UnreadableRecordError


@dataclass
class Exported:
    interviews: int = 0
    left_out: dict[str, str] = field(default_factory=dict)
    """Why, by id."""


async def export(stores: Mapping[Space, Store], out: IO[bytes]) -> Exported:
    """Write everything that an import would accept."""
    exported, lines = Exported(), 0
    async for text in _lines(stores, exported):
        out.write(text)
        lines += 1
    out.write(_text(End(lines=lines)))
    return exported


async def _lines(stores: Mapping[Space, Store], exported: Exported) -> AsyncIterator[bytes]:
    yield _text(Header())
    for space, store in stores.items():
        for interview_id in await store.interviews():
            if dossier := await store.dump(interview_id):
                try:
                    text = _interview(space, interview_id, dossier)
                except NewerFormatError:
                    exported.left_out[interview_id] = "a newer Shipyard stored it"
                except (UnreadableRecordError, ValueError, zlib.error):
                    exported.left_out[interview_id] = "it is damaged"
                else:
                    if len(text) < MAX_LINE_BYTES:
                        exported.interviews += 1
                        yield text
                    else:
                        exported.left_out[interview_id] = "it is too large to import"
        # Afterwards, so that an interview deleted meanwhile is among them.
        for interview_id in await store.tombstones():
            yield _text(Tombstone(space=space, id=interview_id))
        for day in await store.ledger.days():
            counters = dict(sorted((await store.ledger.counters(day)).items()))
            yield _text(LedgerDay(space=space, day=date.fromisoformat(day), counters=counters))


def _interview(space: Space, interview_id: str, dossier: Dossier) -> bytes:
    kept = Kept.of(space, interview_id, dossier)
    kept.verify()
    return _text(kept)


def _text(line: Line) -> bytes:
    return LINE.dump_json(line) + b"\n"
