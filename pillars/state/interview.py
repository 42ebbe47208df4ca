"""An interview's state: a fold over its log."""

import copy
from dataclasses import dataclass, field
from typing import NamedTuple, assert_never, get_args

from blueprint import keys
from blueprint.facts import Person, Topic
from blueprint.industries import Question as FieldQuestion
from model_gateway import Call
from pillars.state import events as ev
from pillars.state.advice import Advice
from pillars.state.brief import Brief
from pillars.state.history import History, Moment
from pillars.state.inputs import Click, Depth, Message, Start, Withdrawn
from pillars.state.jobs import Design, Job, Read, Remember, Summary, Translate, Write
from pillars.state.replies import Line, Reply
from summarizer.reading import Level

_LEVELS: tuple[Level, ...] = get_args(Level)
_RECENT_OBSERVATIONS = 4


class Heard(NamedTuple):
    turn: int
    message: Message
    """In its latest wording."""


class Present(NamedTuple):
    """What is set aside while the interview is rewound."""

    brief: Brief
    revision: int
    question: ev.Asked | None


@dataclass
class Interview:
    owner: Person | None = None
    began_in: str | None = None
    """The channel, unless it was shared with another organisation then."""
    shared: bool = False
    language: str | None = None
    depth: Depth = "standard"
    stage: ev.Stage = "asking"

    turn: int = 0
    """How many messages and clicks have been taken."""
    message: Message | None = None
    """The latest one."""
    first_message: Message | None = None
    heard: dict[str, Heard | None] = field(default_factory=dict)
    """By message id. None once it is deleted."""
    backdated: int | None = None
    """The latest message's turn, if it was edited or overtaken and so belongs before others."""
    present: Present | None = None
    history: History = field(default_factory=History)
    brief: Brief = field(default_factory=Brief)
    revision: int = 0
    """Rises whenever the brief changes in a way that a plan would show."""

    question: ev.Asked | None = None
    """The one that is open."""
    pillar: Topic = "profiler"
    """The one that is running."""
    asked: list[ev.Asked] = field(default_factory=list)
    observed: list[Level] = field(default_factory=list)
    wordings: dict[str, str] = field(default_factory=dict)
    decisive: tuple[str, ...] = ()
    invented: tuple[FieldQuestion, ...] = ()
    summaries: dict[Topic, Summary] = field(default_factory=dict)

    jobs: dict[int, Job] = field(default_factory=dict)
    """Requested and not yet finished."""
    jobs_requested: int = 0
    tainted_through: int = 0
    """Jobs up to this one may have read words that have since been erased."""
    calls: list[Call] = field(default_factory=list)

    versions: list[ev.Drafted] = field(default_factory=list)
    made_from: dict[int, object] = field(default_factory=dict)
    """The content of the brief that each version shows, whatever has been deleted since."""
    erased: set[int] = field(default_factory=set)
    """The versions that drew on words which are gone. They are never shown or reused."""
    advice: Advice | None = None
    """None until the architect has looked."""
    advised_at: int = 0
    namings: dict[int, tuple[Person, ...]] = field(default_factory=dict)
    """The approvers that each turn named."""
    approvals: dict[int, tuple[Person, ...]] = field(default_factory=dict)
    signed: set[int] = field(default_factory=set)
    remembered: int | None = None
    """The version that the channel's memory is read from."""
    watch: ev.Watch | None = None
    stopped_through: int = 0

    told: set[str] = field(default_factory=set)
    held: tuple[Line, ...] = ()
    replies: list[Reply] = field(default_factory=list)
    posted: list[str] = field(default_factory=list)
    attempted: int = -1

    def copy(self) -> "Interview":
        """A twin that further events can be applied to. Only the containers are mutable."""
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict | set | History):
                setattr(twin, name, value.copy())
        return twin

    def as_first_heard(self) -> "Interview":
        """The interview that the latest message must be read against."""
        if not self.backdated:
            return self
        then, moment = self.copy(), self.history.moments[self.backdated]
        then.apply(ev.Rewound())
        then.stage, then.versions = moment.stage, self.versions[: moment.versions]
        return then

    @property
    def channel(self) -> str | None:
        """None while another organisation can read it."""
        return None if self.shared else self.began_in

    @property
    def acting(self) -> int:
        """The turn that a change belongs to."""
        return self.backdated if self.backdated and self.present else self.turn

    @property
    def approvers(self) -> tuple[Person, ...]:
        return self.namings[max(self.namings)] if self.namings else ()

    @property
    def unposted(self) -> bool:
        return len(self.posted) < len(self.replies)

    @property
    def postable(self) -> bool:
        return self.unposted and Translate(reply=len(self.posted)) not in self.jobs.values()

    @property
    def guided(self) -> bool:
        return not self.calls

    @property
    def reading(self) -> bool:
        return any(isinstance(job, Read) for job in self.jobs.values())

    @property
    def opening(self) -> str:
        """The message that described the project, unless it has been taken back."""
        heard = self.heard[self.first_message.id] if self.first_message else None
        stands = heard and any(turn == heard.turn for turn, _ in self.history.changes)
        return self.first_message.text if self.first_message and stands else ""

    @property
    def drafting(self) -> bool:
        return any(isinstance(job, Design | Write) for job in self.jobs.values())

    @property
    def draft(self) -> ev.Drafted | None:
        """The latest version, if it reflects everything said so far."""
        latest = self.versions[-1] if self.versions else None
        if not latest or latest.revision != self.revision:
            return None
        return None if latest.number in self.erased - self.signed else latest

    @property
    def approved(self) -> bool:
        return self.draft is not None and self.draft.number in self.signed

    @property
    def level(self) -> Level:
        """What they say of their experience, moved by how they have written lately."""
        stated = self.brief.facts.get(keys.EXPERTISE)
        evidence = [stated, stated, *self.observed[-_RECENT_OBSERVATIONS:]]
        ranks = [_LEVELS.index(level) for level in evidence if level]
        return _LEVELS[round(sum(ranks) / len(ranks))] if ranks else "intermediate"

    def brief_of(self, version: int) -> Brief:
        return self.history.brief_of(version)

    def owned_by(self, person: Person) -> bool:
        return self.owner is None or self.owner.id == person.id

    def current_summaries(self) -> dict[Topic, str]:
        known = self.brief.known
        return {
            pillar: summary.text
            for pillar, summary in self.summaries.items()
            if all(key in known and known[key].value == v for key, v in summary.covers.items())
        }

    def apply(self, event: ev.Event) -> None:  # noqa: C901 (one arm for each kind of event)
        match event:
            case Start():
                self.owner, self.depth, self.began_in = event.owner, event.depth, event.channel
            case Message():
                self._take_turn(event)
                self._hear(self.turn, event)
            case ev.Revised(message=message):
                first = self.heard[message.id]
                assert first
                self.backdated = first.turn
                self._hear(first.turn, message)
            case Withdrawn():
                self.heard[event.id] = None
            case Click():
                self._take_turn(event)
            case ev.Learned() | ev.Noted() | ev.Closed() | ev.Hinted() | ev.Disputed():
                self._change(event)
            case ev.Edited() | ev.Wished() | ev.Restored():
                self._change(event)
            case ev.Retracted():
                self._retract(event.turns, for_good=event.for_good)
                if event.for_good:
                    self._discard_since(min(event.turns))
            case ev.Erased():
                self._erase(event)
            case ev.Rewound():
                self.present = Present(self.brief, self.revision, self.question)
                self.brief = self.history.brief(through=self.acting)
                self.question = self.history.moments[self.acting].question
            case ev.Resumed():
                self._resume()
            case ev.Asked():
                self.question, self.pillar = event, event.pillar
                self.asked.append(event)
            case ev.Observed():
                self.observed.append(event.level)
            case ev.Worded():
                self.wordings.update({each.question: each.text for each in event.wordings})
                self.decisive = event.decisive or self.decisive
            case ev.Invented():
                self.invented += event.questions
            case ev.Spoke():
                self.language, self.wordings = event.language, {}
            case ev.Moved():
                self.stage, self.question = event.stage, None
                if event.stage == "asking":  # further questions: the pillars run again
                    self.pillar, self.advice = "profiler", None
            case ev.Dialled():
                self.depth = event.depth
            case ev.Requested():
                self.jobs[event.number], self.jobs_requested = event.job, event.number
                if isinstance(event.job, Remember):
                    self.remembered = len(self.versions)
            case ev.Finished():
                del self.jobs[event.number]
                self.calls += event.calls
            case ev.Summarised():
                self.summaries[event.summary.pillar] = event.summary
            case ev.Drafted():
                self.versions.append(event)
                self.history.draft(event.number, self.turn)
                self.revision = event.revision
                self.made_from[event.number] = self.brief.content
            case ev.Advised():
                self.advice, self.advised_at = event.advice, self.turn
            case ev.ApproversNamed():
                self.namings[self.acting] = event.people
            case ev.Signed():
                self.signed.add(event.version)
            case ev.Approved():
                self.approvals[event.version] = (*self.approvals.get(event.version, ()), event.by)
            case ev.Watched():
                self.watch = event.watch
                self.stopped_through = event.through or self.stopped_through
            case ev.Told():
                self.told.add(event.notice)
            case ev.Held():
                self.held = event.lines
            case ev.Said():
                self.replies.append(event.reply)
            case ev.Translated():
                self.replies[event.number] = event.reply
            case ev.Posting():
                self.attempted = event.number
            case ev.Posted():
                self.posted.append(event.reference)
            case _:
                assert_never(event)

    def _take_turn(self, item: Message | Click) -> None:
        self.turn += 1
        now = Moment(item.by, item.sent, self.question, self.stage, len(self.versions))
        # A late click needs no backdating: it is refused if its question has moved on.
        overtaken = self.history.take(self.turn, now, backdate=isinstance(item, Message))
        self.backdated = self.turn if overtaken else None
        self.shared = self.shared if item.shared is None else item.shared

    def _hear(self, turn: int, message: Message) -> None:
        self.message, self.heard[message.id] = message, Heard(turn, message)
        then = self.history.brief(through=turn) if self.backdated else self.brief
        if keys.DESCRIPTION.name not in then.known and not self.history.moments[turn].versions:
            self.first_message = message

    def _change(self, change: ev.Change) -> None:
        before, rebuilds = self.brief, isinstance(change, ev.Restored) and self._only_signed()
        self.history.add(self.acting, change)
        self._become(self.history.after(self.brief, change))
        self.revision += rebuilds
        agrees = isinstance(change, ev.Learned) and change.effect != "replaces"
        settles = self.question and self.question.settled_by(change)
        if settles and not (agrees and self.brief == before):
            self.question = None

    def _only_signed(self) -> bool:
        """Whether all that is left of the current draft is its approval."""
        return self.approved and len(self.versions) in self.erased

    def _retract(self, turns: tuple[int, ...], *, for_good: bool) -> None:
        self.history.retract(turns, for_good=for_good)
        self._become(self.history.brief())
        self.question = None

    def _erase(self, event: ev.Erased) -> None:
        before, question = self.brief, self.question
        self._retract(event.turns if event.retracts else (), for_good=True)
        self.wordings = {}
        self.namings.pop(event.turns[0], None)
        self.history.telling -= set(event.turns)
        if event.spread:
            self._discard_since(event.turns[0])
        elif self.brief == before:
            self.question = question
        if keys.DESCRIPTION.name not in self.brief.known:
            self.first_message = None
        self.revision = event.revision

    def _discard_since(self, turn: int) -> None:
        """Nothing that was written with a turn's words in view can be trusted to lack them."""
        self.erased |= set(self.history.versions_since(turn))
        self.advice = self.advice if self.advised_at < turn else None
        self.invented, self.held = (), ()
        self.tainted_through = self.jobs_requested

    def _resume(self) -> None:
        assert self.present
        self.history.backdate(self.acting)
        (self.brief, self.revision, question), self.present = self.present, None
        before = self.brief
        self._become(self.history.brief())
        self.question = question if self.brief == before else None

    def _become(self, brief: Brief) -> None:
        if brief.content != self.brief.content:
            self.revision += 1
        self.brief = brief
