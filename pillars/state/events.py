"""The log's vocabulary. `docs/data.md` says which changes to it need a new format."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from blueprint.edit_records import Edit
from blueprint.facts import Fact, Note, Person, Topic
from blueprint.industries import Question as FieldQuestion
from blueprint.kinds import Value
from blueprint.record import Record
from clouds.verify.report import Report
from exports.document import Document
from model_gateway import Call
from pillars.state.advice import Advice
from pillars.state.inputs import Click, Depth, Message, Start, Withdrawn
from pillars.state.jobs import Job, Summary
from pillars.state.replies import Line, Reply
from summarizer.reading import Level, Statement, Wording

HINTS = "hints"
"""The id of the question that confirms guesses."""


class Learned(Record):
    kind: Literal["learned"] = "learned"
    key: str
    fact: Fact
    partial: bool = False
    effect: Literal["replaces", "adds", "repeats"] = "replaces"
    """On what was known. Each statement is logged by itself, so that any can be taken back."""


class Noted(Record):
    kind: Literal["noted"] = "noted"
    note: Note


class Closed(Record):
    """A question was declined, or answered with no fact to show for it. It is not asked again."""

    kind: Literal["closed"] = "closed"
    question: str


class Hinted(Record):
    """These guesses now wait for someone to confirm them."""

    kind: Literal["hinted"] = "hinted"
    hints: tuple[Statement, ...]
    adds: bool = False
    """Whether those that were waiting still are."""


class Disputed(Record):
    """A statement contradicts a known fact, which stands until someone chooses."""

    kind: Literal["disputed"] = "disputed"
    key: str
    fact: Fact


class Edited(Record):
    """Someone's own choice about the design. Every later version keeps it."""

    kind: Literal["edited"] = "edited"
    edit: Edit


class Wished(Record):
    kind: Literal["wished"] = "wished"
    section: str
    wish: str


class Restored(Record):
    kind: Literal["restored"] = "restored"
    version: int


Amendment = Learned | Noted | Closed | Hinted | Disputed | Edited | Wished
Change = Amendment | Restored


def has_words(event: object) -> bool:
    """Whether this change holds anything that a person wrote."""
    guesses = isinstance(event, Hinted) and bool(event.hints)
    return guesses or isinstance(event, Learned | Noted | Disputed | Edited | Wished)


class Retracted(Record):
    """The changes made in these turns no longer count."""

    kind: Literal["retracted"] = "retracted"
    turns: tuple[int, ...]
    for_good: bool = False
    """Only in format 1, where it stood for `Erased` and left the words in the log."""


class Erased(Record):
    """A message was deleted or edited. The log before this event no longer holds its words."""

    kind: Literal["erased"] = "erased"
    id: str
    turns: tuple[int, ...]
    """Its own, then those that only copied it."""
    spread: bool
    """Whether it told Shipyard something, and so may show in anything written since."""
    retracts: bool
    """Whether the changes of those turns go too. A command that was obeyed stands."""
    revision: int
    """Stated, since a log with events taken out would count differently."""


class Revised(Record):
    """The new wording of a message that others have followed."""

    kind: Literal["revised"] = "revised"
    message: Message


class Rewound(Record):
    """Until `Resumed`, things stand as they did when the latest message was first sent."""

    kind: Literal["rewound"] = "rewound"


class Resumed(Record):
    """What was said later applies again, over that message."""

    kind: Literal["resumed"] = "resumed"


class Option(Record):
    label: str
    answer: dict[str, Value]


class Asked(Record):
    """A question as it was put."""

    kind: Literal["asked"] = "asked"
    id: str
    pillar: Topic
    keys: tuple[str, ...]
    text: str
    options: tuple[Option, ...] = ()
    multiple: bool = False
    follow_up: bool = False
    then: tuple[str, ...] = ()
    """The questions that were next in line."""

    def option(self, label: str | None) -> Option | None:
        return next((option for option in self.options if option.label == label), None)

    def settled_by(self, change: Change) -> bool:
        if isinstance(change, Learned):
            return change.key == self.id or change.key in self.keys
        if isinstance(change, Hinted):
            return self.id == HINTS
        return isinstance(change, Closed) and change.question == self.id


class Observed(Record):
    """The person's expertise, as one message showed it."""

    kind: Literal["observed"] = "observed"
    level: Level


class Worded(Record):
    kind: Literal["worded"] = "worded"
    wordings: tuple[Wording, ...]
    decisive: tuple[str, ...] = ()


class Invented(Record):
    """Questions that the strong model found particular to this project."""

    kind: Literal["invented"] = "invented"
    questions: tuple[FieldQuestion, ...]


class Spoke(Record):
    """The owner now writes in this language. None is English."""

    kind: Literal["spoke"] = "spoke"
    language: str | None


Stage = Literal["asking", "review", "cancelled"]


class Moved(Record):
    kind: Literal["moved"] = "moved"
    stage: Stage


class Dialled(Record):
    kind: Literal["dialled"] = "dialled"
    depth: Depth


class Requested(Record):
    kind: Literal["requested"] = "requested"
    number: int
    job: Job


class Finished(Record):
    kind: Literal["finished"] = "finished"
    number: int
    calls: tuple[Call, ...] = ()


class Summarised(Record):
    kind: Literal["summarised"] = "summarised"
    summary: Summary


class Advised(Record):
    kind: Literal["advised"] = "advised"
    advice: Advice


class Drafted(Record):
    kind: Literal["drafted"] = "drafted"
    number: int
    revision: int
    document: Document


class Approved(Record):
    kind: Literal["approved"] = "approved"
    version: int
    by: Person


class ApproversNamed(Record):
    kind: Literal["approvers_named"] = "approvers_named"
    people: tuple[Person, ...]


class Signed(Record):
    """Everyone who had to approve this version has."""

    kind: Literal["signed"] = "signed"
    version: int


class Watch(Record):
    """A weekly check of what is deployed."""

    by: Person
    """Whose permission it runs on."""
    ran_at: datetime
    told: Report | None
    """What the thread last heard. None if that was a failure to read."""


class Watched(Record):
    kind: Literal["watched"] = "watched"
    watch: Watch | None
    through: int = 0
    """On stopping, the last job requested: no check that is under way may start it again."""


class Told(Record):
    """A notice that is given only once has been given."""

    kind: Literal["told"] = "told"
    notice: str


class Held(Record):
    """Lines kept for the next reply, so that a burst of messages gets one answer."""

    kind: Literal["held"] = "held"
    lines: tuple[Line, ...]


class Said(Record):
    kind: Literal["said"] = "said"
    reply: Reply


class Translated(Record):
    """What is posted in place of the reply with this number."""

    kind: Literal["translated"] = "translated"
    number: int
    reply: Reply


class Posting(Record):
    """A post is about to be tried. If no `Posted` follows, look for it before trying again."""

    kind: Literal["posting"] = "posting"
    number: int


class Posted(Record):
    kind: Literal["posted"] = "posted"
    number: int
    reference: str


Event = Annotated[
    Start
    | Message
    | Withdrawn
    | Click
    | Change
    | Retracted
    | Erased
    | Revised
    | Rewound
    | Resumed
    | Asked
    | Observed
    | Worded
    | Invented
    | Spoke
    | Moved
    | Dialled
    | Requested
    | Finished
    | Summarised
    | Advised
    | Drafted
    | Approved
    | ApproversNamed
    | Signed
    | Watched
    | Told
    | Held
    | Said
    | Translated
    | Posting
    | Posted,
    Field(discriminator="kind"),
]
