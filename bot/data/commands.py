"""What `shipyard interviews` does."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import IO

from rich.console import Console
from rich.table import Table
from rich.text import Text

from blueprint.money import dollars
from bot.data import exporting, importing
from bot.data.listings import Listing, readable
from bot.data.records import is_newer
from bot.errors import UserError
from bot.settings import Settings
from bot.store import open_stores
from bot.store.contract import Filed
from exports.sections.phrases import counted

_COLUMNS = ("id", "space", "owner", "title", "state", "version", "a month", "active (UTC)")
_COUNTED: tuple[importing.Fate, ...] = ("added", "same")
_NAMED: dict[importing.Fate, str] = {
    "updated": "updated from the export.",
    "deleted": "deleted, as it was in the export.",
    "newer_here": "kept as it is here, where it has gone further.",
    "deleted_here": "not imported, since it was deleted here.",
    "conflict": "NOT imported: it has gone on both here and in the export. "
    "To take the export's and lose what was added here, run again with --replace.",
}


async def show(settings: Settings, *, as_json: bool) -> None:
    table = Table(*_COLUMNS, box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    async with open_stores(settings) as stores:
        for space, store in stores.items():
            for interview_id in reversed(await store.interviews()):
                filed = await store.listing(interview_id)
                owner = filed.under if filed else None
                listing = readable(filed.data) if filed else None
                state = listing.state if listing else _why_unlisted(filed)
                if as_json:
                    known = {"id": interview_id, "space": space, "owner": owner, "state": state}
                    more = listing.model_dump(mode="json", exclude={"format"}) if listing else {}
                    print(json.dumps(known | more))
                else:
                    cells = _cells(listing) if listing else ("", state)
                    table.add_row(*map(Text, (interview_id, space, owner or "", *cells)))
    if not as_json:
        Console().print(table if table.rows else "No interviews are stored.")


async def export(settings: Settings, path: Path | None) -> bool:
    """False if an interview had to be left out."""
    async with open_stores(settings) as stores:
        if path is None:
            exported = await exporting.export(stores, sys.stdout.buffer)
        else:
            with _new_private_file(path) as out:
                exported = await exporting.export(stores, out)
            print(f"Exported {counted(exported.interviews, 'interview')} to {path}.")
    for interview_id, why in exported.left_out.items():
        print(f"Left out {interview_id}: {why}. The export holds all the rest.", file=sys.stderr)
    return not exported.left_out


async def restore(settings: Settings, source: IO[bytes], *, replace: bool) -> bool:
    """False if an interview has gone different ways here and in the export."""
    async with open_stores(settings) as stores:
        fates = await importing.restore(stores, source, replace=replace)
    added, same = (len(fates.get(fate, ())) for fate in _COUNTED)
    print(f"Imported {counted(added, 'interview')} and found {same} already here, unchanged.")
    for fate, words in _NAMED.items():
        for interview_id in fates.get(fate, ()):
            print(f"{interview_id}: {words}")
    return "conflict" not in fates


async def delete(settings: Settings, ids: Sequence[str]) -> None:
    async with open_stores(settings) as stores:
        found = [
            (store, each)
            for store in stores.values()
            for each in dict.fromkeys(ids)
            if await store.exists(each) or await store.deleted(each)
        ]
        if unknown := sorted({*ids} - {each for _, each in found}):
            raise UserError(
                f"No interview '{unknown[0]}' is stored here, so nothing was deleted. "
                "`shipyard interviews list` shows the ids."
            )
        for store, each in found:
            print(f"Deleted {each}." if await store.delete(each) else f"{each} was already gone.")


def _why_unlisted(filed: Filed | None) -> str:
    return "new" if filed is None else "newer_format" if is_newer(filed.data) else "damaged"


def _cells(listing: Listing) -> tuple[str, ...]:
    floor = "" if listing.fully_priced else "+"
    cost = "" if listing.monthly_usd is None else f"{dollars(listing.monthly_usd)}{floor}"
    when = f"{listing.last_activity:%Y-%m-%d %H:%M}"
    return listing.title, listing.state, str(listing.version or ""), cost, when


@contextmanager
def _new_private_file(path: Path) -> Iterator[IO[bytes]]:
    """It takes its name only once it is whole, so that no failed export passes for a backup."""
    if os.path.lexists(path):
        raise UserError(f"Cannot export to {path}: File exists. Name a new file.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".shipyard-export-") as folder:
            with NamedTemporaryFile(dir=folder, delete=False) as file:
                yield file.file
                file.flush()
                os.fsync(file.fileno())
            Path(file.name).replace(path)
    except OSError as fault:
        raise UserError(f"Cannot export to {path}: {fault.strerror}.") from None
