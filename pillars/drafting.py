"""Moves from a finished interview to a version: the architect first, then the writers."""

from exports.document import Document
from pillars import review
from pillars.dialogue import asking
from pillars.state import events as ev
from pillars.state.advice import Advice
from pillars.state.jobs import Design, Write
from pillars.turn import Turn

HURRIED = "hurried"
"""Told once someone has asked for the plan, after which the architect asks nothing."""


def request_draft(turn: Turn) -> None:
    """Have the next version made, unless it exists or is on its way, and reply."""
    interview = turn.interview
    # One at a time: a version that goes stale while being made is requested again.
    if interview.draft or interview.drafting:
        if not turn.lines:
            turn.say("The draft is unchanged." if interview.draft else "Still working on it…")
        review.offer_next_steps(turn)
    elif twin := _same_brief(turn):
        _publish(turn, twin)
    else:
        _request(turn)
        turn.say("Updating the plan…" if interview.versions else "That's all I need. Designing it…")
        turn.send()


def take_advice(turn: Turn, job: Design, advice: Advice, *, slow: bool) -> None:
    interview = turn.interview
    if job.revision == interview.revision:
        turn.emit(ev.Advised(advice=advice))
        asks = HURRIED not in interview.told and interview.depth != "quick"
        if advice.doubt and asks and interview.stage == "review" and not interview.question:
            asking.ask_about_doubt(turn, advice.doubt)
            return
        if slow and interview.stage == "review":
            turn.say("Designed and priced. Writing it up…")
            turn.send()
    if interview.stage == "review":
        _request(turn)


def take_document(turn: Turn, job: Write, document: Document) -> None:
    interview = turn.interview
    if interview.stage == "review" and job.revision == interview.revision:
        _publish(turn, document)
    elif interview.stage == "review":
        _request(turn)


def _request(turn: Turn) -> None:
    revision = turn.interview.revision
    turn.request(Write(revision=revision) if turn.interview.advice else Design(revision=revision))


def _same_brief(turn: Turn) -> Document | None:
    """An earlier version that says exactly what is wanted now, as after an undo."""
    interview = turn.interview
    for version in reversed(interview.versions):
        same = interview.made_from[version.number] == interview.brief.content
        if same and version.number not in interview.erased:
            return version.document
    return None


def _publish(turn: Turn, document: Document) -> None:
    interview = turn.interview
    number = len(interview.versions) + 1
    turn.emit(ev.Drafted(number=number, revision=interview.revision, document=document))
    review.present(turn, interview.versions[-1])
