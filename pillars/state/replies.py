"""What Shipyard says, free of any markup: every string is literal text on every surface."""

from typing import Literal

from blueprint.facts import Person
from blueprint.record import Record
from pillars.state.actions import Action, Answer


class Bold(Record):
    text: str


Span = str | Bold | Person


class Line(Record):
    style: Literal["paragraph", "bullet", "aside"]
    spans: tuple[Span, ...]


class Button(Record):
    label: str
    action: Action
    primary: bool = False


class Checkbox(Record):
    label: str
    answer: Answer


class Reply(Record):
    lines: tuple[Line, ...]
    checklist: tuple[Checkbox, ...] = ()
    """Any number may be ticked and sent together."""
    buttons: tuple[Button, ...] = ()
    version: int | None = None
    """The version whose files go with this reply."""
    final: bool = False
    """An approved plan, which is posted in the channel rather than the thread."""
    only_for: Person | None = None
    """A passing notice that nobody else needs to see."""
    erased: bool = False
    """It may have repeated a message that is gone, so its words are too."""


def paragraph(*spans: Span) -> Line:
    return Line(style="paragraph", spans=spans)


def bullet(*spans: Span) -> Line:
    return Line(style="bullet", spans=spans)


def aside(*spans: Span) -> Line:
    return Line(style="aside", spans=spans)


def bold(text: str) -> Bold:
    return Bold(text=text)


def plain(line: Line) -> str:
    """A line's words alone."""
    return "".join(
        span if isinstance(span, str) else span.text if isinstance(span, Bold) else span.name
        for span in line.spans
    )
