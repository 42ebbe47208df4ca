"""The embedded store. Each operation is one transaction, so processes can share the file."""

import asyncio
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from bot.errors import UserError
from bot.store.contract import Contents, Dossier, Filed, Store, UnfitStoreError, Waiting
from bot.store.sqlite_file import Tables, connect, transaction


class SqliteLedger(Tables):
    @transaction
    def hold(self, day: str, ticket: str, amount: int, limits: Mapping[str, int]) -> int:
        if held := self._column("SELECT amount FROM holds WHERE ticket = ?", ticket):
            return int(held[0])
        query = "SELECT count FROM ledger WHERE day = ? AND name = ?"
        for name, limit in limits.items():
            amount = min(amount, limit - sum(self._column(query, day, name)))
        if amount <= 0:
            return 0
        self._changes("INSERT INTO holds VALUES (?, ?)", ticket, amount)
        self._add(day, dict.fromkeys(limits, amount))
        return amount

    @transaction
    def release(self, day: str, ticket: str, changes: Mapping[str, int]) -> None:
        if self._changes("DELETE FROM holds WHERE ticket = ?", ticket):
            self._add(day, changes)

    @transaction
    def counters(self, day: str) -> Mapping[str, int]:
        return dict(self._rows("SELECT name, count FROM ledger WHERE day = ?", day))

    @transaction
    def days(self) -> Sequence[str]:
        return self._column("SELECT DISTINCT day FROM ledger ORDER BY day")

    @transaction
    def restore(self, day: str, counters: Mapping[str, int]) -> None:
        statement = (
            "INSERT INTO ledger VALUES (?, ?, ?)"
            " ON CONFLICT (day, name) DO UPDATE SET count = max(count, excluded.count)"
        )
        for name, count in counters.items():
            self._changes(statement, day, name, count)

    def _add(self, day: str, changes: Mapping[str, int]) -> None:
        statement = (
            "INSERT INTO ledger VALUES (?, ?, ?)"
            " ON CONFLICT (day, name) DO UPDATE SET count = count + excluded.count"
        )
        for name, change in changes.items():
            self._changes(statement, day, name, change)


class SqliteStore(Tables):
    def __init__(
        self, connection: sqlite3.Connection, thread: ThreadPoolExecutor, path: Path
    ) -> None:
        super().__init__(connection, thread)
        self._path = path

    @property
    def ledger(self) -> SqliteLedger:
        return SqliteLedger(self._connection, self._thread)

    async def check(self) -> None:
        try:
            await self._write_and_take_back()
        except sqlite3.Error as fault:
            raise UnfitStoreError(_explain(self._path, fault)) from None

    @transaction
    def _write_and_take_back(self) -> None:
        self._mark("unsettled", "")
        self._changes("DELETE FROM unsettled WHERE interview = ''")

    @transaction
    def push(self, interview: str, key: str, data: bytes) -> bool:
        if self._has("tombstones", interview) or not self._add_input(interview, key, data):
            return False
        self._mark("unsettled", interview)
        self._touch(interview, time.time())
        return True

    @transaction
    def exists(self, interview: str) -> bool:
        return self._has("inputs", interview)

    @transaction
    def read(self, interview: str, start: int = 0) -> Contents:
        deleted = self._has("tombstones", interview)
        return Contents(self._log(interview, start), self._inbox(interview), deleted)

    @transaction
    def append(
        self,
        interview: str,
        position: int,
        entry: bytes,
        consumes: str | None = None,
        listing: Filed | None = None,
        rewritten: Sequence[bytes] = (),
    ) -> bool:
        if self._has("tombstones", interview) or self._length(interview) != position:
            return False
        rewrite = "UPDATE log SET entry = ? WHERE interview = ? AND position = ?"
        for place, data in enumerate(rewritten, start=position - len(rewritten)):
            self._changes(rewrite, data, interview, place)
        self._add_entry(interview, position, entry)
        consume = "UPDATE inputs SET data = NULL WHERE interview = ? AND key = ?"
        self._changes(consume, interview, consumes)
        if listing:
            self._list(interview, listing)
        return True

    @transaction
    def settle(self, interview: str, position: int) -> None:
        if self._length(interview) == position and not self._inbox(interview):
            self._changes("DELETE FROM unsettled WHERE interview = ?", interview)

    @transaction
    def unsettled(self) -> Sequence[str]:
        return self._column("SELECT interview FROM unsettled")

    @transaction
    def remember(self, channel: str, interview: str, data: bytes) -> None:
        if not self._has("tombstones", interview):
            self._remember(interview, Filed(channel, data))

    @transaction
    def recall(self, channel: str) -> Mapping[str, bytes]:
        return dict(self._rows("SELECT interview, data FROM memory WHERE channel = ?", channel))

    @transaction
    def forget(self, channel: str) -> None:
        self._changes("DELETE FROM memory WHERE channel = ?", channel)

    @transaction
    def listings(self, owner: str, limit: int) -> Sequence[bytes]:
        query = "SELECT listing FROM interviews WHERE owner = ? ORDER BY active_at DESC LIMIT ?"
        return self._column(query, owner, limit)

    @transaction
    def listing(self, interview: str) -> Filed | None:
        return self._filed("owner, listing FROM interviews", interview)

    @transaction
    def interviews(self, idle_since: float | None = None) -> Sequence[str]:
        query = "SELECT interview FROM interviews WHERE active_at < ? ORDER BY active_at"
        return self._column(query, math.inf if idle_since is None else idle_since)

    @transaction
    def delete(self, interview: str, idle_since: float | None = None) -> bool:
        active_at = self._active_at(interview)
        if idle_since is not None and active_at is not None and active_at >= idle_since:
            return False
        self._clear(interview)
        return self._mark("tombstones", interview)

    @transaction
    def deleted(self, interview: str) -> bool:
        return self._has("tombstones", interview)

    @transaction
    def tombstones(self) -> Sequence[str]:
        return self._column("SELECT interview FROM tombstones ORDER BY interview")

    @transaction
    def dump(self, interview: str) -> Dossier | None:
        if (active_at := self._active_at(interview)) is None:
            return None
        consumed = "SELECT key FROM inputs WHERE interview = ? AND data IS NULL ORDER BY key"
        return Dossier(
            log=self._log(interview, 0),
            inbox=self._inbox(interview),
            consumed=self._column(consumed, interview),
            unsettled=self._has("unsettled", interview),
            active_at=active_at,
            listing=self._filed("owner, listing FROM interviews", interview),
            memory=self._filed("channel, data FROM memory", interview),
        )

    @transaction
    def restore(self, interview: str, dossier: Dossier, over: Dossier | None = None) -> bool:
        (inputs,) = self._column("SELECT count(*) FROM inputs WHERE interview = ?", interview)
        sizes = (len(over.log), len(over.keys)) if over else (0, 0)
        if self._has("tombstones", interview) or (self._length(interview), inputs) != sizes:
            return False
        self._clear(interview)
        self._touch(interview, dossier.active_at)
        for position, entry in enumerate(dossier.log):
            self._add_entry(interview, position, entry)
        for key, data in (dict.fromkeys(dossier.consumed) | dict(dossier.inbox)).items():
            self._add_input(interview, key, data)
        if dossier.unsettled:
            self._mark("unsettled", interview)
        if dossier.listing:
            self._list(interview, dossier.listing)
        if dossier.memory:
            self._remember(interview, dossier.memory)
        return True

    def _clear(self, interview: str) -> None:
        for table in ("interviews", "inputs", "log", "unsettled", "memory"):
            self._changes(f"DELETE FROM {table} WHERE interview = ?", interview)

    def _has(self, table: str, interview: str) -> bool:
        return bool(self._rows(f"SELECT 1 FROM {table} WHERE interview = ? LIMIT 1", interview))

    def _mark(self, table: str, interview: str) -> bool:
        return self._changes(f"INSERT OR IGNORE INTO {table} VALUES (?)", interview)

    def _length(self, interview: str) -> int:
        query = "SELECT coalesce(max(position) + 1, 0) FROM log WHERE interview = ?"
        return int(self._column(query, interview)[0])

    def _log(self, interview: str, start: int) -> list[bytes]:
        query = "SELECT entry FROM log WHERE interview = ? AND position >= ? ORDER BY position"
        return self._column(query, interview, start)

    def _inbox(self, interview: str) -> list[Waiting]:
        query = "SELECT key, data FROM inputs WHERE interview = ? AND data IS NOT NULL"
        return [Waiting(*row) for row in self._rows(f"{query} ORDER BY arrival", interview)]

    def _active_at(self, interview: str) -> float | None:
        found = self._column("SELECT active_at FROM interviews WHERE interview = ?", interview)
        return found[0] if found else None

    def _filed(self, source: str, interview: str) -> Filed | None:
        rows = self._rows(f"SELECT {source} WHERE interview = ?", interview)
        return next((Filed(under, data) for under, data in rows if data), None)

    def _add_entry(self, interview: str, position: int, entry: bytes) -> None:
        statement = "INSERT INTO log (interview, position, entry) VALUES (?, ?, ?)"
        self._changes(statement, interview, position, entry)

    def _add_input(self, interview: str, key: str, data: bytes | None) -> bool:
        statement = "INSERT OR IGNORE INTO inputs (interview, key, data) VALUES (?, ?, ?)"
        return self._changes(statement, interview, key, data)

    def _touch(self, interview: str, when: float) -> None:
        statement = (
            "INSERT INTO interviews (interview, active_at) VALUES (?, ?)"
            " ON CONFLICT (interview) DO UPDATE SET active_at = excluded.active_at"
        )
        self._changes(statement, interview, when)

    def _list(self, interview: str, listing: Filed) -> None:
        statement = "UPDATE interviews SET owner = ?, listing = ? WHERE interview = ?"
        self._changes(statement, *listing, interview)

    def _remember(self, interview: str, memory: Filed) -> None:
        self._changes("INSERT OR REPLACE INTO memory VALUES (?, ?, ?)", interview, *memory)


@asynccontextmanager
async def open_sqlite(path: Path) -> AsyncIterator[Store]:
    with ThreadPoolExecutor(1, "sqlite") as thread:
        try:
            connection = await asyncio.wrap_future(thread.submit(connect, path))
        except (OSError, sqlite3.Error) as fault:
            raise UserError(_explain(path, fault)) from None
        try:
            yield SqliteStore(connection, thread, path)
        except sqlite3.Error as fault:
            raise UserError(_explain(path, fault)) from None
        finally:
            thread.submit(connection.close)


def _explain(path: Path, fault: OSError | sqlite3.Error) -> str:
    if getattr(fault, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return f"{path} is damaged ({fault}). Move it aside, then import your latest export."
    reason = fault.strerror if isinstance(fault, OSError) else fault
    return (
        f"Cannot keep interviews in {path}: {reason}. "
        "Set SHIPYARD_HOME to a folder that you can write to, or make this one writable."
    )
