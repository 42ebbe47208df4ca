"""Moves interviews on in the background. The only module that knows Docket."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated
from weakref import WeakValueDictionary

import docket
from redis.exceptions import RedisError

from bot import outbox
from bot.engine import Engine
from bot.slack.addresses import Thread
from bot.slack.surface import SlackSurface
from bot.store.contract import (
    DamagedError,
    NewerFormatError,
    UnfitStoreError,
    UnreadableRecordError,
)
from bot.store.task_pool import SCHEME_PREFIX
from bot.telemetry.signals import Signals
from bot.verify_weekly import start_due_checks
from pillars import reminders

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
"""How long a killed worker's tasks wait before another takes them. A live one renews it."""
SWEEP_EVERY = timedelta(seconds=5)
RECONNECT_AFTER = timedelta(seconds=1)
CONCURRENCY = 200
"""Tasks spend nearly all their time waiting for a model or for Slack."""

RETRY = docket.ExponentialRetry(attempts=6, minimum_delay=timedelta(milliseconds=500))
PERIODIC = docket.Perpetual(every=SWEEP_EVERY, automatic=True)
HOURLY = docket.Perpetual(every=timedelta(hours=1), automatic=True)
DAILY = docket.Perpetual(every=timedelta(days=1), automatic=True)


@dataclass(frozen=True)
class Timing:
    patience: timedelta
    """Silence before the reminder. Zero is never."""
    retention: timedelta | None
    """How long an idle interview is kept. None is for ever."""


class Worker:
    """Tasks carry only ids. The store says what is left to do, so any task may be lost or rerun."""

    def __init__(
        self,
        tasks: docket.Docket,
        engine: Engine,
        surface: SlackSurface,
        timing: Timing,
        signals: Signals,
    ) -> None:
        self._tasks = tasks
        self._engine = engine
        self._surface = surface
        self._patience = timing.patience
        self._retention = timing.retention
        self._signals = signals
        self._job_locks = WeakValueDictionary[tuple[str, int], asyncio.Lock]()
        self._unreadable: set[str] = set()
        self._unfit = False
        for task in (self._turn, self._rescue, self._job, self._remind, self._sweep):
            tasks.register(task)
        if timing.retention:
            tasks.register(self._expire)
        if (verifier := engine.services.verifier) and verifier.access and verifier.access.on:
            tasks.register(self._recheck)

    async def wake(self, interview_id: str) -> None:
        # No key: Docket would drop this while a turn that has already read the inbox is running.
        await self._tasks.add(self._turn)(interview_id)

    async def run(self) -> None:
        """Work until cancelled, then finish the tasks in hand."""
        async with docket.Worker(
            self._tasks,
            concurrency=CONCURRENCY,
            redelivery_timeout=LEASE,
            reconnection_delay=RECONNECT_AFTER,
        ) as worker:
            with suppress(RedisError):  # the periodic one follows
                await self._sweep()
            await worker.run_forever()

    async def _turn(
        self, interview_id: Annotated[str, docket.ConcurrencyLimit(1)], retry: docket.Retry = RETRY
    ) -> None:
        with self._signals.task("turn", interview_id):
            try:
                async with self._if_readable(interview_id):
                    await self._move_on(interview_id)
            except Exception:
                if retry.attempt == retry.attempts:
                    log.exception("interview %s is held up, and will be tried again", interview_id)
                raise

    async def _rescue(self, interview_id: Annotated[str, docket.ConcurrencyLimit(1)]) -> None:
        """A turn that shares the others' slot. The next sweep is its retry."""
        with self._signals.task("turn", interview_id):
            async with self._if_readable(interview_id):
                await self._move_on(interview_id)

    @asynccontextmanager
    async def _if_readable(self, interview_id: str) -> AsyncIterator[None]:
        """No retry helps. The interview stays unsettled, for an upgraded or restored copy."""
        try:
            yield
        except NewerFormatError:
            self._set_aside(interview_id, "was stored by a newer Shipyard: upgrade")
        except DamagedError:
            await self._surface.say_damaged(Thread.of(interview_id))
            self._set_aside(interview_id, "is damaged: import a backup of it, or delete it")
        else:
            self._unreadable.discard(interview_id)

    def _set_aside(self, interview_id: str, why: str) -> None:
        if interview_id not in self._unreadable:
            log.error("interview %s %s", interview_id, why)
        self._unreadable.add(interview_id)

    async def _move_on(self, interview_id: str) -> None:
        journal = await self._engine.open(interview_id)
        await self._engine.advance(journal)
        for number in journal.interview.jobs:  # first, so that no job waits for a slow post
            key = f"job:{interview_id}:{number}"
            await self._tasks.add(self._job, key=key)(interview_id, number)
        await outbox.deliver(journal, self._surface, self._surface.remove_copies)
        if self._patience and reminders.due(journal.interview):
            when, key = datetime.now(UTC) + self._patience, f"remind:{interview_id}"
            await self._tasks.replace(self._remind, when, key)(interview_id, journal.interview.turn)
        await journal.settle()

    async def _remind(self, interview_id: str, turn: int) -> None:
        await self._engine.nudge(interview_id, turn)
        await self.wake(interview_id)

    async def _job(self, interview_id: str, number: int) -> None:
        # After a stall, Docket can hand a worker the very job that it is still doing.
        async with self._job_locks.setdefault((interview_id, number), asyncio.Lock()):
            with self._signals.task("job", interview_id), suppress(UnreadableRecordError):
                journal = await self._engine.open(interview_id)
                if result := await self._engine.perform(journal, number):
                    self._signals.finished(result)
        await self.wake(interview_id)

    async def _sweep(self, periodic: docket.Perpetual = PERIODIC) -> None:
        await self._check_store()
        unsettled = await self._engine.store.unsettled()
        self._signals.swept(len(unsettled))
        for interview_id in unsettled:
            if interview_id in self._unreadable:
                continue
            # No key: if Redis dies, Docket can leave a task waiting for a free slot for ever, and
            # its key would then refuse every later sweep.
            await self._tasks.add(self._rescue)(interview_id)

    async def _check_store(self) -> None:
        """Someone may have changed it since the start, and nobody need be polling /healthz."""
        try:
            await self._engine.store.check()
        except UnfitStoreError as fault:
            if not self._unfit:
                log.error("the store is unfit: %s", str(fault))
            self._unfit = True
        else:
            self._unfit = False

    async def _recheck(self, hourly: docket.Perpetual = HOURLY) -> None:
        async for interview_id in start_due_checks(self._engine.store):
            await self.wake(interview_id)

    async def _expire(self, daily: docket.Perpetual = DAILY) -> None:
        assert self._retention
        await self._engine.expire(self._retention)


@asynccontextmanager
async def open_worker(
    engine: Engine, surface: SlackSurface, redis_url: str | None, timing: Timing, signals: Signals
) -> AsyncIterator[Worker]:
    """With no Redis, tasks are kept in memory, and the first sweep finds what a restart lost."""
    url = f"{SCHEME_PREFIX}{redis_url}" if redis_url else _in_memory()
    async with docket.Docket("shipyard:tasks", url, execution_ttl=timedelta(0)) as tasks:
        yield Worker(tasks, engine, surface, timing, signals)


@asynccontextmanager
async def repeating(
    chore: Callable[[], Coroutine[None, None, None]], every: timedelta
) -> AsyncIterator[None]:
    """Run a chore in the background, now and then regularly. Leaving cancels it.

    Its schedule is this process's own: in Redis, only one of the replicas would run it.
    """
    schedule = docket.Perpetual(every=every, automatic=True)
    runs: set[asyncio.Task[None]] = set()
    leaving = False

    async def repeat(periodic: docket.Perpetual = schedule) -> None:
        if leaving:
            return
        # A task of its own can be cancelled; Docket waits for those that it started.
        runs.add(run := asyncio.create_task(chore()))
        await asyncio.wait([run])
        runs.discard(run)
        if not run.cancelled():
            run.result()

    async def work() -> None:
        async with docket.Docket("shipyard:chores", _in_memory()) as tasks:
            tasks.register(repeat)
            async with docket.Worker(tasks) as worker:
                await worker.run_forever()

    working = asyncio.create_task(work())
    try:
        yield
    finally:
        leaving = True
        for task in (*runs, working):
            task.cancel()
        with suppress(asyncio.CancelledError):
            await working


def _in_memory() -> str:
    return f"memory://{secrets.token_hex(4)}"
