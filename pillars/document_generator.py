"""Pillar 6: write the plan up."""

import asyncio
from datetime import UTC, datetime

from blueprint.prices import PriceBook
from exports.document import Document, Section
from exports.sections import compose, with_steps
from pillars import best_practices
from pillars.effort import EFFORTS
from pillars.prose.assignments import assignments
from pillars.prose.writing import Writers
from pillars.state.advice import Advice
from pillars.state.interview import Interview
from summarizer.models import Models


async def write(interview: Interview, prices: PriceBook | None, models: Models) -> Document:
    """The next version. Prose is written only where no earlier version has it already."""
    document = await asyncio.to_thread(_templated, interview, prices)
    standing = [each.document for each in interview.versions if each.number not in interview.erased]
    latest = standing[-1] if standing else None
    advice = Advice() if interview.versions else interview.advice or Advice()
    writers = Writers(document.plan, interview.level, models, interview.opening, advice.verdict)
    earlier = {(s.id, s.basis): s for each in standing for s in each.sections}
    written: dict[str, Section] = {}
    due = []
    for task in assignments(document, interview.brief.wishes, latest):
        old = earlier.get((task.section.id, task.basis))
        if old and not writers.stray_figures(_words(old), old.id):
            written[old.id] = old.model_copy(update={"detail": task.section.detail})
        elif task.wish or not _unchanged(task.section, latest):
            due.append(task)
    if models.enabled:
        # People wait for five calls in a row at most, and the architect's second look is one.
        reviews = EFFORTS[interview.depth].reviews
        rewrites = reviews - 1 if advice.looks > 1 else max(reviews, 1)
        written |= await writers.write(due, reviews=reviews, rewrites=rewrites)
    sections = tuple(written.get(section.id, section) for section in document.sections)
    document = document.model_copy(update={"sections": sections})
    return with_steps(document, written["roadmap"].steps) if "roadmap" in written else document


def _templated(interview: Interview, prices: PriceBook | None) -> Document:
    plan = best_practices.design(interview, interview.brief, prices)
    return compose(plan, datetime.now(UTC).date())


def _words(section: Section) -> str:
    return " ".join([section.prose, *(f"{step.title} {step.how}" for step in section.steps)])


def _unchanged(section: Section, latest: Document | None) -> bool:
    """Whether the latest version has this very text, which then stays word for word."""
    earlier = (each for each in latest.sections if not each.basis) if latest else ()
    return any((each.id, each.prose) == (section.id, section.prose) for each in earlier)
