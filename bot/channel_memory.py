"""A channel's standing facts. They are read from an interview's log, and kept nowhere else."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

from blueprint.kinds import Value
from bot.data.records import FORMAT, Stored, decode, encode
from bot.journal import Journal
from bot.store.contract import Store, UnreadableRecordError
from pillars.memory import remembered


class Memory(Stored):
    """When an interview's plan was approved in the channel. Format 1 also copied its facts."""


async def remember(store: Store, channel: str, interview: str) -> None:
    await store.remember(channel, interview, encode(Memory(format=FORMAT, at=datetime.now(UTC))))


async def recall(store: Store, channel: str) -> Mapping[str, Value]:
    """From the latest approved plan alone, so that what a team dropped does not come back."""
    approved = {}
    for interview, data in (await store.recall(channel)).items():
        with suppress(UnreadableRecordError):
            approved[decode(Memory, data).at] = interview
    if approved:
        with suppress(UnreadableRecordError):
            return remembered((await Journal(store, approved[max(approved)]).refresh()).interview)
    return {}


async def drop_copy(store: Store, interview: str) -> None:
    """Erase the facts that format 1 copied from an interview."""
    dossier = await store.dump(interview)
    if dossier and (filed := dossier.memory):
        with suppress(UnreadableRecordError):
            await store.remember(
                filed.under,
                interview,
                encode(decode(Memory, filed.data).model_copy(update={"format": FORMAT})),
            )
