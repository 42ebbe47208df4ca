"""The parts of Slack's payloads that Shipyard reads. The rest is dropped here."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from bot.slack.addresses import Asker, Thread
from pillars.state.inputs import Attachment

TYPED = (None, "file_share", "me_message", "thread_broadcast")
TOMBSTONE = "tombstone"
"""What a deleted file becomes, and a deleted message that has replies."""
SLACKBOT = "USLACKBOT"
BY_ID = "slack-file:"
"""Begins the location of a file that files.info must be asked about."""


def typed_by_a_person(message: Mapping[str, object]) -> bool:
    from_person = message.get("user") not in (None, SLACKBOT) and not message.get("bot_id")
    return from_person and message.get("subtype") in TYPED


class Envelope(BaseModel, hide_input_in_errors=True):
    team_id: str | None = None
    enterprise_id: str | None = None
    is_ext_shared_channel: bool = False


class Element(BaseModel):
    """A block, or anything inside one."""

    type: str = ""
    text: object = None
    url: str = ""
    elements: list["Element"] = []
    rows: list[list["Element | None"]] = []

    def words(self) -> str:
        own = self.text if isinstance(self.text, str) else self.url
        gap = "" if self.type == "rich_text_section" else " "
        return own or gap.join(element.words() for element in self.elements)


class Card(BaseModel):
    """What Slack calls an attachment: a link's preview, or a pasted table."""

    blocks: list[Element] = []


class File(BaseModel):
    id: str = ""
    name: str | None = None
    url_private: str = ""
    url_private_download: str = ""
    file_access: str = ""
    is_external: bool = False
    mode: str = ""

    def reference(self) -> Attachment:
        # Slack redirects a PDF's `url_private` to a page that shows it.
        location = self.url_private_download or self.url_private
        if self.file_access == "check_file_info":  # all that an event has in a shared channel
            location = f"{BY_ID}{self.id}"
        # Whoever shares an external file chooses its address.
        return Attachment(name=self.name or "a file", location="" if self.is_external else location)


class Edit(BaseModel):
    ts: str


def _whole_characters(text: object) -> object:
    """JSON can carry half of a surrogate pair, which cannot be stored."""
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


class MessageEvent(BaseModel, hide_input_in_errors=True):
    type: str
    channel: str
    user: str
    user_team: str | None = None
    team: str | None = None
    ts: str
    thread_ts: str | None = None
    text: Annotated[str, BeforeValidator(_whole_characters)] = ""
    blocks: list[Element] = []
    attachments: list[Card] = []
    files: list[File] = []
    edited: Edit | None = None

    @property
    def thread(self) -> Thread:
        return Thread(self.channel, self.thread_ts or self.ts)

    @property
    def key(self) -> str:
        """The same for a retry, for the thread's history, and for a mention's two events.

        But `app_mention` may lack its twin's files, and the twin must then still count.
        """
        edition = f"{self.ts}:{self.edited.ts}" if self.edited else self.ts
        return f"{edition}:whole" if self.has_extras else edition

    @property
    def has_extras(self) -> bool:
        return bool(self.references() or self.table_rows())

    @property
    def direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def asker(self) -> Asker:
        return Asker(self.user, self.channel, self.thread_ts)

    def references(self) -> tuple[Attachment, ...]:
        return tuple(file.reference() for file in self.files if file.mode != TOMBSTONE)

    def content(self) -> object:
        """What a person can change. Slack reports a link's preview and a new reply as edits too."""
        return self.text, self.table_rows(), len(self.references())

    def table_rows(self) -> list[str]:
        """Pasted tables, which Slack leaves out of `text`."""
        blocks = self.blocks + [block for card in self.attachments for block in card.blocks]
        rows = (row for block in blocks for row in block.rows)
        return [" | ".join(cell.words() if cell else "" for cell in row) for row in rows]


class Change(BaseModel, hide_input_in_errors=True):
    """A message_changed or message_deleted event."""

    channel: str
    ts: str
    deleted_ts: str | None = None
    message: dict[str, object] = {}
    previous_message: dict[str, object] = {}

    def deleted(self) -> MessageEvent | None:
        gone = self.deleted_ts or self.message.get("subtype") == TOMBSTONE
        return self._read(self.previous_message) if gone else None

    def rewritten(self) -> MessageEvent | None:
        now, before = self._read(self.message), self._read(self.previous_message)
        if not now or not (now.content() != before.content() if before else now.edited):
            return None
        if now.edited == (before.edited if before else None):  # removing a file leaves no mark
            now.edited = Edit(ts=self.ts)
        return now

    def _read(self, message: Mapping[str, object]) -> MessageEvent | None:
        return said_in(self.channel, message)


def said_in(channel: str, message: Mapping[str, object]) -> MessageEvent | None:
    """A message that is not itself an event, if a person typed it."""
    if not typed_by_a_person(message):
        return None
    return MessageEvent.model_validate({**message, "type": "message", "channel": channel})


class Profile(BaseModel):
    display_name: str | None = None
    real_name: str | None = None

    @property
    def name(self) -> str | None:
        return self.display_name or self.real_name


class GridUser(BaseModel):
    enterprise_id: str | None = None


class Member(BaseModel, hide_input_in_errors=True):
    """What users.info gives."""

    team_id: str | None = None
    enterprise_user: GridUser | None = None
    is_stranger: bool = False
    profile: Profile = Profile()


class Option(BaseModel):
    value: str


class Control(BaseModel):
    selected_options: list[Option] = []


class State(BaseModel):
    values: dict[str, dict[str, Control]] = {}


class Pressed(BaseModel):
    action_id: str
    action_ts: str
    value: str


class User(BaseModel):
    id: str
    team_id: str | None = None


class ButtonPress(BaseModel, hide_input_in_errors=True):
    user: User
    actions: tuple[Pressed]
    state: State = State()

    def ticked(self) -> list[int]:
        controls = (control for block in self.state.values.values() for control in block.values())
        return sorted(int(box.value) for control in controls for box in control.selected_options)
