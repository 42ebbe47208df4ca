"""The scratch pad of one step: the events so far, and the reply being put together."""

from blueprint.facts import Person
from pillars.state import events as ev
from pillars.state.interview import Interview
from pillars.state.jobs import Job, Translate, Verify, Weigh
from pillars.state.replies import Button, Checkbox, Line, Reply, Span, paragraph


class Turn:
    def __init__(self, interview: Interview) -> None:
        self.interview = interview.copy()
        self.events: list[ev.Event] = []
        self.lines: list[Line] = list(interview.held)
        self.follow_up: str | None = None
        """Set when the open question needs another try, to the words to try it with."""

    @property
    def answered(self) -> bool:
        """Whether a reply has been sent, or is left to a job that will send one."""
        return any(
            isinstance(event, ev.Said)
            or (isinstance(event, ev.Requested) and isinstance(event.job, Weigh | Verify))
            for event in self.events
        )

    @property
    def erasing(self) -> bool:
        return any(isinstance(event, ev.Erased) for event in self.events)

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.interview.apply(event)

    def request(self, job: Job) -> None:
        self.emit(ev.Requested(number=self.interview.jobs_requested + 1, job=job))

    def move(self, stage: ev.Stage) -> None:
        self.emit(ev.Moved(stage=stage))

    def say(self, *spans: Span) -> None:
        self.lines.append(paragraph(*spans))

    def say_once(self, notice: str, line: Line) -> None:
        if notice not in self.interview.told:
            self.emit(ev.Told(notice=notice))
            self.lines.append(line)

    def whisper(self, person: Person, text: str) -> None:
        self._post(Reply(lines=(paragraph(text),), only_for=person))

    def send(
        self,
        *buttons: Button,
        checklist: tuple[Checkbox, ...] = (),
        version: int | None = None,
        final: bool = False,
    ) -> None:
        """Post the lines gathered so far as one reply."""
        lines, self.lines = tuple(self.lines), []
        reply = Reply(
            lines=lines, buttons=buttons, checklist=checklist, version=version, final=final
        )
        self._post(reply)

    def finish(self) -> list[ev.Event]:
        """The events, with any unsent lines held for the next reply."""
        if tuple(self.lines) != self.interview.held:
            self.emit(ev.Held(lines=tuple(self.lines)))
        return self.events

    def _post(self, reply: Reply) -> None:
        self.emit(ev.Said(reply=reply))
        if self.interview.language:
            self.request(Translate(reply=len(self.interview.replies) - 1))
