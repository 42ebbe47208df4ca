"""What a list of interviews shows of each. It is stored, so that listing reads no log."""

from datetime import UTC, datetime
from typing import Literal

from blueprint import keys
from bot.data.records import FORMAT, Stored, decode
from bot.store.contract import UnreadableRecordError
from pillars.state.interview import Interview

State = Literal["asking", "drafting", "review", "approved", "cancelled"]
TITLE_CHARS = 60


class Listing(Stored):
    id: str
    title: str
    """The person's own words: escape it wherever it is shown."""
    state: State
    version: int | None
    monthly_usd: float | None
    fully_priced: bool
    """False when `monthly_usd` is only a floor."""
    watched_at: datetime | None = None
    """When its weekly check last ran, if it has one."""

    @property
    def last_activity(self) -> datetime:
        return self.at


def readable(data: bytes) -> Listing | None:
    try:
        return decode(Listing, data)
    except UnreadableRecordError:
        return None


def describe(interview_id: str, interview: Interview) -> Listing:
    facts = interview.brief.facts
    title = facts.get(keys.NAME) or facts.get(keys.DESCRIPTION) or "Untitled"
    cost = interview.versions[-1].document.plan.cost if interview.versions else None
    return Listing(
        format=FORMAT,
        at=datetime.now(UTC),
        id=interview_id,
        title=_shortened(title),
        state=_state(interview),
        version=len(interview.versions) or None,
        monthly_usd=cost.monthly_usd if cost else None,
        fully_priced=cost is not None and cost.complete,
        watched_at=interview.watch.ran_at if interview.watch else None,
    )


def _shortened(text: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= TITLE_CHARS else f"{line[: TITLE_CHARS - 1].rstrip()}…"


def _state(interview: Interview) -> State:
    if interview.stage != "review":
        return interview.stage
    return "approved" if interview.approved else "drafting" if interview.drafting else "review"
