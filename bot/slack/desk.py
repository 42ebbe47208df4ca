"""Requests that are about Shipyard and not about a project. They start no interview."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, assert_never

from blueprint import keys
from blueprint.facts import Person
from bot.channel_memory import recall
from bot.data.listings import Listing, State
from bot.engine import Engine
from bot.slack import blocks
from bot.slack.addresses import Asker, Thread
from bot.slack.background import Background
from bot.slack.connection import Identity
from bot.slack.surface import DAMAGED, SlackSurface
from bot.store.contract import DamagedError
from pillars.revision.cards import monthly
from pillars.state.inputs import Message, Start
from pillars.state.replies import Line, aside, bold, bullet, paragraph
from summarizer.formatting import unformatted
from summarizer.guided import bare

Service = Literal["help", "memory", "forget", "list", "delete"]

_PHRASES: dict[Service, str] = {
    "help": "help",
    "memory": "(show )?memory|what do you remember",
    "forget": "forget|(clear|forget) (the |your )?memory",
    "list": "((show|list) (me )?)?my (plans|interviews)",
    "delete": "delete (this |the |my )?interview",
}
_HELP = (
    paragraph("Tell me what you're building, and I'll plan and price its hosting."),
    bullet("In an interview: draft, undo, recap, more questions, fewer questions, cancel"),
    bullet(bold("my plans"), " lists your interviews"),
    bullet(bold("show memory"), " and ", bold("clear memory"), " are for what this channel knows"),
    bullet(bold("delete this interview"), " erases one that you started"),
)
_NO_MEMORY = "I keep no memory in a channel that is shared with another organisation."
_DELETED = "This interview was deleted. To start another, write to me in a new thread."
_WHAT_GOES = "its answers, its drafts and what the channel remembered from it"
_WHAT_STAYS = "Messages and files already in Slack stay there."
_STATES: dict[State, str] = {
    "asking": "waiting for answers",
    "drafting": "being drafted",
    "review": "in review",
    "approved": "approved",
    "cancelled": "stopped",
}


class Request(NamedTuple):
    service: Service
    one_word: bool
    """Then it could be an answer: “What runs short first?” “Memory.”"""

    @classmethod
    def of(cls, message: Message) -> Self | None:
        words = bare(unformatted(message.text))
        service = next((each for each, said in _PHRASES.items() if re.fullmatch(said, words)), None)
        if not service or message.attachments or not (message.to_shipyard or service == "delete"):
            return None
        return cls(service, " " not in words)


@dataclass(frozen=True)
class Desk:
    """What changes the store is done before Slack is answered. The words follow."""

    engine: Engine
    surface: SlackSurface
    identity: Identity
    background: Background

    async def serve(self, service: Service, asker: Asker, memory: str | None) -> None:
        """`memory` is the channel whose memory the person may use."""
        match service:
            case "help":
                self._tell(asker, *_HELP, aside(self.engine.services.gateway.disclosure))
            case "memory":
                self._tell(asker, *await self._memory(memory))
            case "forget":
                if memory:
                    await self.engine.store.forget(memory)
                done = "Done. The next interview here starts afresh."
                self._tell(asker, paragraph(done if memory else _NO_MEMORY))
            case "list":
                await self._list(asker)
            case "delete":
                await self._confirm_deletion(asker)
            case _:
                assert_never(service)

    async def delete(self, thread: Thread, user_id: str) -> None:
        if owner := await self._as_owner(Asker(user_id, *thread)):
            await self.engine.delete(thread.interview_id)
            done = paragraph(owner, f" deleted this interview: {_WHAT_GOES}.")
            self.background.start(self.surface.announce(thread, [done, aside(_WHAT_STAYS)]))

    def say_deleted(self, asker: Asker) -> None:
        self._tell(asker, paragraph(_DELETED))

    def say_damaged(self, asker: Asker) -> None:
        self._tell(asker, paragraph(DAMAGED))

    async def _memory(self, channel: str | None) -> list[Line]:
        if not channel:
            return [paragraph(_NO_MEMORY)]
        facts = await recall(self.engine.store, channel)
        if not facts:
            return [paragraph("I remember nothing here yet. I learn from approved plans.")]
        return [
            paragraph("From the last approved plan here. Tell me “clear memory” to drop it."),
            *(bullet(keys.describe(name, value)) for name, value in facts.items()),
        ]

    async def _list(self, asker: Asker) -> None:
        if listings := await self.engine.interviews_of(asker.user):
            self._show(asker, blocks.linked("Your plans:", *map(self._link, listings)))
        else:
            self._tell(asker, paragraph("You have no plans yet. Tell me what you're building."))

    def _link(self, listing: Listing) -> blocks.Link:
        details = [_STATES[listing.state]]
        if listing.monthly_usd is not None:
            details.append(monthly(listing.monthly_usd, complete=listing.fully_priced))
        details.append(f"{listing.last_activity.day} {listing.last_activity:%b %Y}")
        url = self.identity.thread_link(Thread.of(listing.id))
        return blocks.Link(listing.title or "Untitled", url, f" · {' · '.join(details)}")

    async def _confirm_deletion(self, asker: Asker) -> None:
        if asker.thread_ts and await self._as_owner(asker):
            question = paragraph(bold("Delete this interview?"), f" I'll erase {_WHAT_GOES}.")
            (page,) = blocks.pages([question, aside(f"This can't be undone. {_WHAT_STAYS}")])
            thread = Thread(asker.channel, asker.thread_ts)
            self._show(asker, blocks.with_delete_button(page, thread.interview_id))
        elif not asker.thread_ts:
            self._tell(asker, paragraph("Say that in the interview's thread. “My plans” finds it."))

    async def _as_owner(self, asker: Asker) -> Person | None:
        """The asker, if the interview in their thread is theirs. If not, they are told."""
        assert asker.thread_ts
        owner = await self._owner(Thread(asker.channel, asker.thread_ts), asker.user)
        if owner is None:
            self._tell(asker, paragraph("There's no interview in this thread."))
        elif owner.id != asker.user:
            self._tell(asker, paragraph("Only ", owner, " can delete this interview."))
        else:
            return owner
        return None

    async def _owner(self, thread: Thread, asker_id: str) -> Person | None:
        try:
            journal = await self.engine.open(thread.interview_id)
        except DamagedError:  # the store files it under its owner, once it has taken a turn
            filed = await self.engine.store.listing(thread.interview_id)
            return Person(id=filed.under if filed else asker_id, name="its owner")
        waiting = (item.owner for item in journal.inbox.values() if isinstance(item, Start))
        return journal.interview.owner or next(waiting, None)

    def _tell(self, asker: Asker, *lines: Line) -> None:
        self._show(asker, *blocks.pages(lines))

    def _show(self, asker: Asker, *pages: blocks.Page) -> None:
        self.background.start(self.surface.whisper(asker, pages))
