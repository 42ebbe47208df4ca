"""Finds the plans whose weekly check is due. The store holds the schedule, so none is lost."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta

from bot.data.listings import readable
from bot.data.records import seal
from bot.store.contract import Store
from pillars.state.inputs import Recheck

EVERY = timedelta(weeks=1)


async def start_due_checks(store: Store) -> AsyncIterator[str]:
    """Yields the interviews that now have input."""
    for interview_id in await store.interviews():
        filed = await store.listing(interview_id)
        listing = readable(filed.data) if filed else None
        last, now = listing and listing.watched_at, datetime.now(UTC)
        # Keyed by the run before, so that replicas start each check once.
        if last and now - last >= EVERY:
            await store.push(interview_id, f"recheck:{last.isoformat()}", seal(Recheck(at=now)))
            yield interview_id
