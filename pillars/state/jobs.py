"""Slow work that the step asks for, and what comes back."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from blueprint.difference import Difference
from blueprint.edit_records import Edit
from blueprint.facts import Person, Topic
from blueprint.industries import Question as FieldQuestion
from blueprint.kinds import Value
from blueprint.record import Record
from clouds.verify.report import Report
from exports.document import Document
from model_gateway import Call
from pillars.state.actions import Amend, Command, Explain, Revisit
from pillars.state.advice import Advice
from pillars.state.replies import Reply
from summarizer.models import Shortfall
from summarizer.reading import Reading


class Read(Record):
    """Read the latest message. Until that is done, later input waits."""

    kind: Literal["read"] = "read"


class Summarise(Record):
    kind: Literal["summarise"] = "summarise"
    pillars: tuple[Topic, ...]
    invent: int = 0
    """How many questions particular to this project to ask the model for."""


class Translate(Record):
    """Until this is done, the reply and those after it wait to be posted."""

    kind: Literal["translate"] = "translate"
    reply: int


class Remember(Record):
    """Make this interview the one that the channel's memory is read from."""

    kind: Literal["remember"] = "remember"
    channel: str
    facts: dict[str, Value] = Field(default_factory=dict)
    """Only in format 1, which kept a copy."""


class Design(Record):
    kind: Literal["design"] = "design"
    revision: int


class Weigh(Record):
    """Price the plan on every provider."""

    kind: Literal["weigh"] = "weigh"


class Write(Record):
    kind: Literal["write"] = "write"
    revision: int


class Verify(Record):
    """Compare an approved version with what is deployed."""

    kind: Literal["verify"] = "verify"
    by: Person
    version: int
    occasion: Literal["once", "first", "weekly"]
    """The first of the weekly checks is asked for, and always answered."""


Work = Read | Summarise | Translate | Design | Weigh | Write | Verify
Job = Annotated[Work | Remember, Field(discriminator="kind")]


class Summary(Record):
    pillar: Topic
    text: str
    covers: dict[str, Value]
    """The values that it describes. If one changes, the summary is stale."""


class WasRead(Record):
    kind: Literal["was_read"] = "was_read"
    reading: Reading


class WhatIf(Record):
    """A change that has been worked out, and not made."""

    amend: Amend
    difference: Difference
    provider_name: str
    complete: bool


class WasReviewed(Record):
    """A message about the draft has been read."""

    kind: Literal["was_reviewed"] = "was_reviewed"
    reading: Reading
    edits: tuple[Edit, ...] = ()
    wishes: dict[str, str] = Field(default_factory=dict)
    what_if: WhatIf | None = None
    offer: Amend | None = None
    """What might have been meant, when no model could tell."""
    action: Command | Explain | Revisit | None = None


class WasDesigned(Record):
    kind: Literal["was_designed"] = "was_designed"
    advice: Advice


class WasWeighed(Record):
    kind: Literal["was_weighed"] = "was_weighed"
    providers: tuple[WhatIf, ...]


class WasSummarised(Record):
    kind: Literal["was_summarised"] = "was_summarised"
    summaries: tuple[Summary, ...]
    invented: tuple[FieldQuestion, ...] = ()


class WasTranslated(Record):
    kind: Literal["was_translated"] = "was_translated"
    reply: Reply


class WasRemembered(Record):
    kind: Literal["was_remembered"] = "was_remembered"


class WasWritten(Record):
    kind: Literal["was_written"] = "was_written"
    document: Document


class WasVerified(Record):
    """Holds a report, or why the person may not have one, or why nothing could be read."""

    kind: Literal["was_verified"] = "was_verified"
    at: datetime
    report: Report | None = None
    refusal: str | None = None
    failure: str | None = None


class Crashed(Record):
    kind: Literal["crashed"] = "crashed"
    error_id: str


Product = Annotated[
    WasRead
    | WasReviewed
    | WasDesigned
    | WasWeighed
    | WasSummarised
    | WasTranslated
    | WasRemembered
    | WasWritten
    | WasVerified
    | Crashed,
    Field(discriminator="kind"),
]


class Result(Record):
    kind: Literal["result"] = "result"
    job: int
    product: Product
    calls: tuple[Call, ...] = ()
    shortfall: Shortfall | None = None
    """Why the work was done without a model."""
