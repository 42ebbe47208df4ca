"""Takes a message's words out of a log, with all that may have repeated them.

A model paraphrases, so no search could find every copy. What goes is decided by when it was
written: after the message told Shipyard something, and before the message was taken back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from blueprint.plan import Cost, Plan
from exports.document import Document
from pillars.state import events as ev
from pillars.state.actions import OUT_OF_DATE, Amend, Answer
from pillars.state.brief import Brief
from pillars.state.inputs import Click, Message
from pillars.state.interview import Interview
from pillars.state.jobs import Read, Remember
from pillars.state.replies import Button, Reply, plain

Log = Sequence[Sequence[ev.Event]]


def erase(log: Log, erased: ev.Erased) -> list[tuple[ev.Event, ...]]:
    """The same entries, with the same turns, jobs, replies and versions in them."""
    eraser = _Eraser(erased)
    return [eraser.entry(events) for events in log]


@dataclass
class _Eraser:
    erased: ev.Erased
    original: Interview = field(default_factory=Interview)
    reads: set[int] = field(default_factory=set)
    """The jobs that read the message."""
    replies: set[int] = field(default_factory=set)
    quotes: set[str] = field(default_factory=set)
    questions: set[str] = field(default_factory=set)
    """Those that a model worded as it read the message."""
    answering: bool = False
    """Whether the reply to the message is being put together."""

    def entry(self, events: Sequence[ev.Event]) -> tuple[ev.Event, ...]:
        self.answering = any(map(self._takes_the_message, events)) or (
            self.answering and bool(self.original.held)
        )
        kept = []
        for event in events:
            self.original.apply(event)
            if self.answering and isinstance(event, ev.Requested) and isinstance(event.job, Read):
                self.reads.add(event.number)
            kept.append(self._event(event))
        return tuple(filter(None, kept))

    def _takes_the_message(self, event: ev.Event) -> bool:
        said = event.message if isinstance(event, ev.Revised) else event
        if isinstance(said, Message):
            return said.id == self.erased.id
        return isinstance(event, ev.Finished) and event.number in self.reads

    def _event(self, event: ev.Event) -> ev.Event | None:
        since = self.erased.spread and self.original.turn >= self.erased.turns[0]
        match event:
            case Message() if event.id == self.erased.id:
                return _blank(event)
            case ev.Revised() if event.message.id == self.erased.id:
                return ev.Revised(message=_blank(event.message))
            case ev.Worded() if self.answering:
                self.questions |= {each.text for each in event.wordings}
                return None
            case ev.Asked() if not since and (
                event.text in self.questions or (self.answering and event.follow_up)
            ):
                self.questions.add(event.text)
                return event.model_copy(update={"text": ""})
            case ev.Said() if since or self.answering or self._asks(event.reply):
                self.replies.add(len(self.original.replies) - 1)
                return ev.Said(reply=_wordless(event.reply, answers_too=since))
            case ev.Translated() if event.number in self.replies:
                return None
            case ev.Held() if since or self.answering:
                return ev.Held(lines=())
        return self._derived(event) if since else event

    def _asks(self, reply: Reply) -> bool:
        return any(plain(line) in self.questions for line in reply.lines)

    def _derived(self, event: ev.Event) -> ev.Event | None:
        if ev.has_words(event) and self.original.acting in self.erased.turns:
            if isinstance(event, ev.Learned) and event.fact.quote:
                self.quotes.add(event.fact.quote)
            return None
        match event:
            case ev.Worded() | ev.Invented() | ev.Summarised() | ev.Advised():
                return None
            case ev.Drafted():
                return event.model_copy(update={"document": self._outline(event.document)})
            case ev.Asked():
                stock = event.keys == (event.id,)
                return event.model_copy(update={"text": "", "options": event.options * stock})
            case ev.Edited():
                reason = {"reason": "You asked for it."}
                return ev.Edited(edit=event.edit.model_copy(update=reason))
            case ev.Learned() if self.quotes & set((event.fact.quote or "").split(" … ")[:-1]):
                # Format 1 logged a list that grew with every quote so far.
                fact = event.fact.model_copy(update={"quote": None})
                return event.model_copy(update={"fact": fact})
            case Click():
                return event.model_copy(update={"action": OUT_OF_DATE})
            case ev.Requested(job=Remember(channel=channel)):
                return ev.Requested(number=event.number, job=Remember(channel=channel))
        return event

    def _outline(self, document: Document) -> Document:
        rest = self.original.copy()
        rest.apply(self.erased)
        plan = _numbers(document.plan, rest.brief)
        return Document(title="Erased", written_on=document.written_on, plan=plan, sections=())


def _blank(message: Message) -> Message:
    return message.model_copy(update={"text": "", "attachments": (), "mentions": ()})


def _wordless(reply: Reply, *, answers_too: bool) -> Reply:
    """Each button keeps its place, since a click in Slack names only that."""
    quoting = (Amend, Answer) if answers_too else (Amend,)
    buttons = (
        Button(label="Erased", action=OUT_OF_DATE) if isinstance(each.action, quoting) else each
        for each in reply.buttons
    )
    checklist = () if answers_too else reply.checklist
    gone = {"lines": (), "buttons": tuple(buttons), "checklist": checklist, "erased": True}
    return reply.model_copy(update=gone)


def _numbers(plan: Plan, rest: Brief) -> Plan:
    """What it takes to list a version, compare with it and verify it: no sentence."""
    parts = tuple(p.model_copy(update={"purpose": ""}) for p in plan.components if p.catalogued)
    ids = {part.id for part in parts}
    lines = (
        line
        if line.component in ids and "estimated" not in line.caveats
        else line.model_copy(update={"component": "other", "item": "Other", "source": None})
        for line in plan.cost.lines
    )
    facts = {
        name: fact if fact.source == "assumed" else fact.model_copy(update={"quote": None})
        for name, fact in plan.facts.items()
        if fact.source == "assumed" or (name in rest.known and rest.known[name].value == fact.value)
    }
    kept = ("provider", "provider_name", "bespoke", "shape", "topology", "region", "recovery")
    return Plan(
        **{name: getattr(plan, name) for name in kept},
        facts=facts,
        components=parts,
        cost=Cost(monthly_usd=plan.cost.monthly_usd, lines=tuple(lines)),
        decisions=(),
        findings=(),
        recommendations=(),
    )
