"""Who may approve, and what their approval does."""

from collections.abc import Iterator
from contextlib import contextmanager

from blueprint.facts import Person
from pillars import memory
from pillars.revision import cards
from pillars.state import events as ev
from pillars.state.actions import Approve
from pillars.state.inputs import Message
from pillars.state.interview import Interview
from pillars.state.replies import Button, Span, aside
from pillars.turn import Turn


def approve(turn: Turn, approval: Approve, by: Person) -> None:
    interview, draft = turn.interview, turn.interview.draft
    if draft is None or draft.number != approval.version or interview.stage != "review":
        turn.whisper(by, "That draft is out of date. Approve the newest one once it's posted.")
    elif interview.approved:
        turn.whisper(by, f"Draft {draft.number} is already approved.")
    elif why := _barred(interview, by):
        turn.whisper(by, why)
    elif not approval.despite_blockers and (
        blockers := list(cards.blockers(draft.document.plan.findings))
    ):
        turn.say(by, f", draft {draft.number} doesn't meet everything that you asked for:")
        turn.lines += blockers
        anyway = Approve(version=draft.number, despite_blockers=True)
        turn.send(Button(label="Approve despite this", action=anyway))
    else:
        turn.emit(ev.Approved(version=draft.number, by=by))
        if missing := awaited(interview):
            turn.say(by, f" approved draft {draft.number}. Waiting for ", *named(missing), ".")
            turn.send(Button(label="Approve", action=Approve(version=draft.number), primary=True))
        else:
            _sign(turn, draft)


def name_approvers(turn: Turn, message: Message) -> None:
    interview = turn.interview
    if interview.owner and not interview.owned_by(message.by):
        turn.say("Only ", interview.owner, " can choose the approvers.")
    elif outsiders := tuple(person for person in message.mentions if person.outsider):
        turn.say("Approvers must be in this organisation, unlike ", *named(outsiders), ".")
    elif people := tuple({person.id: person for person in message.mentions}.values()):
        turn.emit(ev.ApproversNamed(people=people))
        turn.say("The plan now needs approval from ", *named(interview.approvers), ".")
        if interview.draft and not interview.approved and not awaited(interview):
            turn.send()
            _sign(turn, interview.draft)
    else:
        turn.say("Mention everyone who must approve, as in “approvers: @one @another”.")


@contextmanager
def kept_from_outsiders(turn: Turn, by: Person) -> Iterator[None]:
    """Whatever is done within is dropped, if by it an outsider would reopen an approved plan."""
    if not (by.outsider and turn.interview.approved):
        yield
        return
    before, events, lines = turn.interview.copy(), len(turn.events), turn.lines.copy()
    yield
    after = turn.interview
    same = (after.brief, after.stage, after.question) == (
        before.brief,
        before.stage,
        before.question,
    )
    if not (same and after.approved):
        turn.interview, turn.events, turn.lines = before, turn.events[:events], lines
        turn.say("This plan is approved, so only people in this organisation can change it.")
        turn.send()


def explain(turn: Turn) -> None:
    """Words never approve: they could be anyone's, about anything."""
    draft = turn.interview.draft
    if turn.interview.approved:
        turn.say("This version is already approved.")
    elif draft:
        turn.say(f"To sign off draft {draft.number}, choose Approve.")
    else:
        turn.say("There's no draft to approve yet. Say “draft” to get one now.")


def awaited(interview: Interview) -> tuple[Person, ...]:
    """The named approvers who have not approved the latest version."""
    done = {person.id for person in interview.approvals.get(len(interview.versions), ())}
    return tuple(person for person in interview.approvers if person.id not in done)


def named(people: tuple[Person, ...]) -> list[Span]:
    spans: list[Span] = []
    for index, person in enumerate(people):
        spans += [" and " if index == len(people) - 1 else ", ", person] if index else [person]
    return spans


def _barred(interview: Interview, person: Person) -> str | None:
    owner = interview.owner
    if person.outsider:
        return "Only people in this organisation can approve."
    if not interview.approvers:
        if owner is None or owner.outsider or interview.owned_by(person):
            return None
        return f"Only {owner.name} can approve, or name approvers with “approvers: @someone”."
    if person.id not in {each.id for each in interview.approvers}:
        return f"This plan's approvers are {', '.join(each.name for each in interview.approvers)}."
    if person.id not in {each.id for each in awaited(interview)}:
        return "You have already approved this draft."
    return None


def _sign(turn: Turn, draft: ev.Drafted) -> None:
    turn.emit(ev.Signed(version=draft.number))
    title = draft.document.title
    turn.lines += cards.card(title if title[-1] in ".…?!" else f"{title}.", draft.document)
    people = turn.interview.approvals[draft.number]
    turn.lines.append(aside(f"Version {draft.number}, approved by ", *named(people)))
    turn.send(version=draft.number, final=True)
    memory.remember(turn)
