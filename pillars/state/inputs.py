"""Everything that can arrive in an interview's inbox."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from blueprint.facts import Person
from blueprint.record import Record
from pillars.state.actions import Action
from pillars.state.jobs import Result
from summarizer.reading import Statement

Depth = Literal["quick", "standard", "thorough"]
MAX_MESSAGE_CHARS = 40_000
"""Slack's own limit."""


class Start(Record):
    kind: Literal["start"] = "start"
    owner: Person
    depth: Depth
    channel: str | None = None
    """Whose memory an approved plan goes into."""
    remembered: tuple[Statement, ...] = ()
    notice: str = ""
    """What the first reply must tell people."""


class Attachment(Record):
    """Where a file can be fetched. Its content is never stored."""

    name: str
    location: str


class Message(Record):
    kind: Literal["message"] = "message"
    id: str
    by: Person
    text: str
    attachments: tuple[Attachment, ...] = ()
    mentions: tuple[Person, ...] = ()
    """Other people named in the text, where each appears as "@name"."""
    to_shipyard: bool = True
    """False in a channel thread when the message does not mention the bot."""
    edited: bool = False
    """It replaces the earlier message with this id."""
    sent: str = ""
    """Sorts an interview's messages and clicks, where they can arrive out of order."""
    edition: str = ""
    """Sorts the edits of one message."""
    masked: bool = False
    """Whether a secret was hidden in it."""
    shared: bool | None = None
    """Whether another organisation can read it, if that is known."""

    def supersedes(self, earlier: "Message") -> bool:
        """Whether this is a later wording of that message, or a delivery with more of it."""
        ours, theirs = ((len(each.attachments), each.text) for each in (self, earlier))
        if self.id != earlier.id or ours == theirs:
            return False
        if (self.edited, self.edition) != (earlier.edited, earlier.edition):
            return (self.edited, self.edition) > (earlier.edited, earlier.edition)
        fuller = (ours[0], len(self.text)) > (theirs[0], len(earlier.text))
        return fuller or (self.edited and not self.edition)


class Withdrawn(Record):
    """A message was deleted."""

    kind: Literal["withdrawn"] = "withdrawn"
    id: str


class Click(Record):
    kind: Literal["click"] = "click"
    by: Person
    action: Action
    sent: str = ""
    shared: bool | None = None


class Nudge(Record):
    """Nobody has written for a while since this turn."""

    kind: Literal["nudge"] = "nudge"
    turn: int


class Recheck(Record):
    """The weekly check of what is deployed is due."""

    kind: Literal["recheck"] = "recheck"
    at: datetime


Input = Annotated[
    Start | Message | Withdrawn | Click | Nudge | Recheck | Result, Field(discriminator="kind")
]
