"""Pillar 5: design the system, and fill what nobody discussed with sound defaults."""

from collections.abc import Sequence
from functools import partial

from blueprint import keys
from blueprint.edit_records import Bespoke, Edit, KeepProvider, ReplacePart, ResizePart
from blueprint.edits import refusal
from blueprint.facts import AnyKey, Facts
from blueprint.plan import Plan
from blueprint.planner import build_plan
from blueprint.prices import PriceBook
from blueprint.tailoring_refusals import BREAKS_A_CONSTRAINT
from pillars.design.architect import supplied
from pillars.state.advice import Advice, Doubt
from pillars.state.brief import Brief
from pillars.state.interview import Interview
from summarizer.amounts import in_the_unit_of
from summarizer.pastes import publishable_facts, publishable_notes

_STEERING: tuple[AnyKey, ...] = (keys.PROVIDER, keys.CURRENT_PROVIDER, keys.SKILLS, keys.OPERATIONS)
"""A change to one of these invites a fresh choice of provider."""
_MOST_INPUT = 1e15


def design(interview: Interview, brief: Brief, prices: PriceBook | None = None) -> Plan:
    """The plan for `brief`, which keeps as much of the interview's earlier choices as it can."""
    kept = _kept_provider(interview, brief)
    edits = _still_sound(brief, interview.advice or Advice(), kept, prices)
    facts, notes = Facts(publishable_facts(brief.known)), publishable_notes(brief.notes)
    planned = partial(build_plan, facts, notes=notes, prices=prices)
    free = planned(edits=edits)
    if kept and free.provider != kept[0].provider:
        held = planned(edits=[*edits, *kept])
        return held if held.provider != free.provider else free
    return free


def _kept_provider(interview: Interview, brief: Brief) -> list[KeepProvider]:
    latest = interview.versions[-1] if interview.versions else None
    if not latest or latest.document.plan.bespoke or latest.number in interview.erased:
        return []
    then = interview.brief_of(latest.number).facts
    if any(then.get(key) != brief.facts.get(key) for key in _STEERING):
        return []
    reason = "An earlier draft chose it, and no other does better on your constraints."
    return [KeepProvider(provider=latest.document.plan.provider, reason=reason, by="shipyard")]


def _still_sound(
    brief: Brief, advice: Advice, kept: Sequence[KeepProvider], prices: PriceBook | None
) -> list[Edit]:
    """The architect's edits that today's facts allow, then people's own, which always hold."""
    edits: list[Edit] = []
    advised: Sequence[Edit] = advice.edits
    if advice.doubt and (value := _answer(advice.doubt, brief)) is not None:
        advised = supplied(advised, advice.doubt.name, value)
    moved = advised and advice.provider != build_plan(brief.facts, edits=[*advised, *kept]).provider
    designs = (edit for edit in advised if isinstance(edit, Bespoke))
    if any(
        (refusal(brief.facts, [], each) or "").startswith(BREAKS_A_CONSTRAINT) for each in designs
    ):
        advised = []  # its other edits were made for that design
    for edit in advised:
        vendors_own = isinstance(edit, ReplacePart) and edit.service
        if not (moved and vendors_own) and not refusal(brief.facts, [*edits, *kept], edit, prices):
            edits.append(edit)
    for edit in brief.edits:
        # Another provider does not sell that size, but can match its CPU and memory.
        foreign = isinstance(edit, ResizePart) and edit.size and (edit.vcpu or edit.memory_gb)
        unsold = foreign and refusal(
            brief.facts, [*edits, *kept], edit, prices, constraints_too=False
        )
        edits.append(edit.model_copy(update={"size": None}) if unsold else edit)
    return edits


def _answer(doubt: Doubt, brief: Brief) -> float | None:
    text = next((note.text for note in reversed(brief.notes) if note.about == doubt.question), "")
    amount = in_the_unit_of(doubt.question, text)
    return amount if amount is not None and amount <= _MOST_INPUT else None
