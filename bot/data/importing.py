"""Import: checks a whole export, then brings a store up to date with it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Literal

from pydantic import ValidationError

from bot.data.archive import (
    LINE,
    MAX_LINE_BYTES,
    End,
    Header,
    Kept,
    LedgerDay,
    Line,
    Tombstone,
    replay,
)
from bot.data.records import Stored, decode, is_newer
from bot.errors import UserError
from bot.store import Space
from bot.store.contract import DamagedError, Dossier, NewerFormatError, Store

Fate = Literal["added", "updated", "deleted", "same", "newer_here", "deleted_here", "conflict"]


class BadExportError(UserError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"{problem} Nothing was imported.")


async def restore(
    stores: Mapping[Space, Store], source: IO[bytes], *, replace: bool = False
) -> Mapping[Fate, list[str]]:
    """The ids that met each fate. Only with `replace` is anything that the export lacks lost."""
    fates = defaultdict[Fate, list[str]](list)
    with TemporaryFile() as checked:
        checked.writelines(_checked(source))
        checked.seek(0)
        for line in map(LINE.validate_json, checked):
            match line:
                case Kept():
                    fate = await _take(stores[line.space], line.id, line.dossier(), replace=replace)
                    fates[fate].append(line.id)
                case Tombstone():
                    existed = await stores[line.space].exists(line.id)
                    if await stores[line.space].delete(line.id) and existed:
                        fates["deleted"].append(line.id)
                case LedgerDay():
                    await stores[line.space].ledger.restore(line.day.isoformat(), line.counters)
    return dict(fates)


async def _take(store: Store, interview_id: str, theirs: Dossier, *, replace: bool) -> Fate:
    if await store.deleted(interview_id):
        return "deleted_here"
    ours = await store.dump(interview_id)
    fate = _compare(ours, theirs) if ours else "added"
    if replace and fate in ("newer_here", "conflict"):
        fate = "updated"
    if fate in ("added", "updated") and not await store.restore(interview_id, theirs, ours):
        return "conflict"  # a running bot has just written to it
    return fate


def _compare(ours: Dossier, theirs: Dossier) -> Fate:
    try:
        replay(ours)
    except DamagedError:
        return "updated"
    except NewerFormatError:
        return "newer_here"
    match _includes(ours, theirs), _includes(theirs, ours):
        case True, True:  # clearing a channel's memory leaves no entry in a log
            return "updated" if ours.memory and not theirs.memory else "same"
        case True, False:
            return "newer_here"
        case False, True:
            return "updated"
    return "conflict"


def _includes(whole: Dossier, part: Dossier) -> bool:
    return part.keys <= whole.keys and _times(whole)[: len(part.log)] == _times(part)


def _times(dossier: Dossier) -> list[datetime]:
    """An entry keeps its time even when words are erased from it."""
    return [decode(Stored, entry).at for entry in dossier.log]


def _checked(source: IO[bytes]) -> Iterator[bytes]:
    limit, line, number = MAX_LINE_BYTES, None, 0
    for number, text in enumerate(iter(partial(source.readline, limit), b""), 1):
        if len(text) == limit:
            raise BadExportError(f"Line {number} is over {limit // 2**20} MB.")
        line = _parsed(number, text)
        yield text
    if line != End(lines=number - 1):
        raise BadExportError("The export is empty, cut short or has had lines added or removed.")


def _parsed(number: int, text: bytes) -> Line:
    # No message quotes the file, which holds what people wrote.
    try:
        line = LINE.validate_json(text)
        if isinstance(line, Kept):
            line.verify()
    except (NewerFormatError, DamagedError, ValueError) as fault:
        if isinstance(fault, NewerFormatError) or is_newer(text):
            raise BadExportError("A newer Shipyard made this export: upgrade first.") from None
        if number > 1:
            raise BadExportError(f"Line {number} is damaged ({_reason(fault)}).") from None
    else:
        if number > 1 or isinstance(line, Header):
            return line
    raise BadExportError("This is not a file from `shipyard interviews export`.")


def _reason(fault: Exception) -> str:
    if not isinstance(fault, ValidationError):
        return "its records do not add up"
    first = fault.errors()[0]
    where = ".".join(map(str, first["loc"]))
    return f"{first['type'].replace('_', ' ')}{f' at {where!r}' if where else ''}"
