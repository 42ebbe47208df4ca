"""What a person can do without typing."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from blueprint.edit_records import Edit
from blueprint.kinds import Value
from blueprint.record import Record


class Answer(Record):
    """Set facts, as a form would."""

    kind: Literal["answer"] = "answer"
    values: dict[str, Value]
    question: str | None = None
    """The question whose button this is. None sets the facts whatever is being asked."""
    label: str = ""


class Skip(Record):
    kind: Literal["skip"] = "skip"
    question: str | None = None


OUT_OF_DATE = Skip(question="erased")
"""Stands for an erased button. No question has this id, so a click is told that it is stale."""


class Reask(Record):
    """Open a fact's question again, to change its value."""

    kind: Literal["reask"] = "reask"
    key: str


class Approve(Record):
    kind: Literal["approve"] = "approve"
    version: int
    despite_blockers: bool = False


class Amend(Record):
    """A change to the plan that has been shown, and can be taken with one click."""

    kind: Literal["amend"] = "amend"
    label: str
    values: dict[str, Value] = Field(default_factory=dict)
    edits: tuple[Edit, ...] = ()
    note: str = ""


class Explain(Record):
    kind: Literal["explain"] = "explain"
    topic: str


class Revisit(Record):
    """Show an earlier version, or make it the next one."""

    kind: Literal["revisit"] = "revisit"
    version: int
    restore: bool = False


CommandName = Literal[
    "draft",
    "more",
    "fewer",
    "undo",
    "recap",
    "usage",
    "cancel",
    "change",
    "assumptions",
    "compare",
    "why",
    "versions",
    "verify",
    "verify_weekly",
    "stop_verifying",
]


class Command(Record):
    kind: Literal["command"] = "command"
    name: CommandName


Action = Annotated[
    Answer | Skip | Reask | Approve | Amend | Explain | Revisit | Command,
    Field(discriminator="kind"),
]


def combine(ticked: Iterable[Answer]) -> Answer:
    """The one answer that several ticked boxes give together."""
    values: dict[str, Value] = {}
    question, labels = None, []
    for answer in ticked:
        question = answer.question
        labels.append(answer.label)
        for name, value in answer.values.items():
            earlier = values.get(name)
            if isinstance(earlier, tuple) and isinstance(value, tuple):
                values[name] = tuple(dict.fromkeys(earlier + value))
            else:
                values[name] = value
    return Answer(values=values, question=question, label=", ".join(filter(None, labels)))
