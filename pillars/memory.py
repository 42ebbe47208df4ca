"""What a channel carries from one approved plan to its next interview."""

from collections.abc import Mapping

from blueprint import keys
from blueprint.kinds import Value
from pillars.state.brief import Brief
from pillars.state.interview import Interview
from pillars.state.jobs import Remember
from pillars.turn import Turn
from summarizer.reading import Statement

REMEMBERED = "from this channel's last plan"
STANDING = (
    keys.PROVIDER,
    keys.AVOID,
    keys.SKILLS,
    keys.TOOLS,
    keys.OPERATIONS,
    keys.SECURITY_POLICIES,
    keys.TEAM_SIZE,
    keys.TEAM_RULES,
)
"""The facts that describe a team, and not one of its projects."""


def remember(turn: Turn) -> None:
    interview = turn.interview
    if interview.channel and _standing(interview.brief):
        turn.request(Remember(channel=interview.channel))


def remembered(interview: Interview) -> dict[str, Value]:
    """Read from the approved version's own answers, so that a deleted one is gone here too."""
    return _standing(interview.brief_of(interview.remembered)) if interview.remembered else {}


def _standing(brief: Brief) -> dict[str, Value]:
    facts = {key.name: brief.from_insiders(key.name) for key in STANDING}
    return {name: f.value for name, f in facts.items() if f and f.value not in ((), "none")}


def as_hints(facts: Mapping[str, Value]) -> tuple[Statement, ...]:
    return tuple(
        Statement(key=name, value=value, source="user", quote=REMEMBERED)
        for name, value in facts.items()
    )
