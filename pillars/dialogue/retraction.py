"""Takes back what a message said: on request, or because it was edited or deleted."""

from collections.abc import Iterator
from contextlib import contextmanager

from blueprint import keys
from blueprint.facts import Person
from blueprint.kinds import MAX_TEXT_CHARS
from pillars.dialogue.learning import acknowledge, in_a_row
from pillars.revision.approval import named
from pillars.state import events as ev
from pillars.state.brief import Brief
from pillars.state.inputs import Message, Withdrawn
from pillars.state.interview import Heard, Interview
from pillars.state.jobs import WasRead, WasReviewed
from pillars.turn import Turn

_STILL_MEANT = ("inform", "ask", "skip", "approvers", "chatter")
"""In an edit of an older message. Any other intent is a command whose time has passed."""


def undo(turn: Turn, by: Person) -> None:
    """The owner undoes the latest answer, and anyone else their own latest."""
    interview = turn.interview
    before, moments = interview.brief, interview.history.moments
    changed = dict.fromkeys(number for number, _ in interview.history.changes if number)
    made = [n for n in changed if moments[n].sent <= moments[interview.turn].sent]
    turns = [n for n in made if interview.owned_by(by) or moments[n].by.id == by.id]
    for number in reversed(turns):
        turn.emit(ev.Retracted(turns=(number,)))
        # In the review, what is undone is a change to the plan, and not a mere "leave it".
        if not interview.versions or interview.brief.content != before.content:
            break
    if turns:
        gone = [keys.echo(name, before.known[name].value) for name in _dropped(turn, before)]
        turn.say(f"Undone: {in_a_row(gone)}." if gone else "Undone.")
    elif made and interview.owner:
        turn.say("You have no answer to undo. Only ", interview.owner, " can undo other people's.")
    else:
        turn.say("There's nothing to undo yet.")


def withdraw(turn: Turn, deleted: Withdrawn, before: Interview) -> None:
    heard = before.heard.get(deleted.id)
    if heard:
        _erase(turn, heard, reopens_questions=before.stage == "asking")
    turn.emit(deleted)
    if heard and (heard.turn in before.history.telling or turn.interview.brief != before.brief):
        # Only the subjects, since the values are what its author took back.
        subjects = [keys.REGISTRY[name].label for name in _dropped(turn, before.brief)]
        about = f" ({in_a_row(subjects)})" if subjects else ""
        turn.say(f"A message was deleted, so I've dropped what it said{about}.")
        if turn.interview.approved:
            turn.say(f"Draft {len(before.versions)} stays approved.")
    if turn.interview.approvers != before.approvers and before.owner:
        people = named(turn.interview.approvers or (before.owner,))
        turn.say("The plan now needs approval from ", *people, ".")


def reword(turn: Turn, message: Message) -> bool:
    """Put a known message's new wording in place of the old. False if it is not to be read."""
    interview, heard = turn.interview, turn.interview.heard[message.id]
    if not (heard and message.supersedes(heard.message)):
        return False
    _erase(turn, heard, reopens_questions=False)
    if heard.turn in interview.history.undone:
        return False
    then = interview.history.moments[heard.turn]
    followed = heard.turn < interview.turn or then.versions < len(interview.versions)
    if followed or any(number == heard.turn for number, _ in interview.history.changes):
        turn.emit(ev.Revised(message=message))
        return True
    if then.question and not interview.brief.covers(then.question.id):
        turn.emit(then.question.model_copy(update={"follow_up": False}))
    turn.emit(message)
    return True


def without_repeated_commands(
    interview: Interview, read: WasRead | WasReviewed
) -> WasRead | WasReviewed:
    """Mending a typo must not undo, cancel or restore a second time."""
    assert interview.message
    if not interview.message.edited:
        return read
    intent, older = read.reading.intent, interview.backdated is not None
    stale = intent not in _STILL_MEANT if older else intent == "undo"
    reading = read.reading.model_copy(update={"intent": "chatter"}) if stale else read.reading
    if older and isinstance(read, WasReviewed):
        return WasReviewed(reading=reading, edits=read.edits, wishes=read.wishes)
    return read.model_copy(update={"reading": reading})


@contextmanager
def in_its_place(turn: Turn, read: WasRead | WasReviewed) -> Iterator[None]:
    """Within this, what an edited or overtaken message says counts as of when it was first sent."""
    interview = turn.interview
    command = read.reading.intent not in _STILL_MEANT or (
        isinstance(read, WasReviewed) and read.action
    )
    if command or not interview.backdated:
        yield
        return
    before, then = interview.brief, interview.as_first_heard().brief.known
    turn.emit(ev.Rewound())
    yield
    said = interview.brief.known
    turn.emit(ev.Resumed())
    turn.follow_up = None
    acknowledge(turn, before)
    now = interview.brief.known
    if overruled := [
        keys.echo(name, now[name].value)
        for name, fact in said.items()
        if fact != then.get(name) and name in now and now[name] == before.known.get(name) != fact
    ]:
        turn.say(f"A later answer still stands: {in_a_row(overruled)}.")


def _erase(turn: Turn, heard: Heard, *, reopens_questions: bool) -> None:
    """An approved plan stays approved if the message was an outsider's, but loses its text."""
    interview, message = turn.interview, heard.message
    lists = (interview.history.changes, *interview.history.behind.values())
    typed = {each.turn for each in interview.heard.values() if each}
    as_a_note = message.text.strip()[:MAX_TEXT_CHARS]
    copies = {
        number
        for changes in lists
        for number, change in changes
        if number > heard.turn
        and number not in typed
        and isinstance(change, ev.Noted)
        and change.note.about is None
        and change.note.text == as_a_note
    }
    turns = (heard.turn, *sorted(copies))
    spread = not interview.history.telling.isdisjoint(turns)
    reopens = spread and not (message.by.outsider and interview.approved)
    erased = ev.Erased(
        id=message.id,
        turns=turns,
        spread=spread,
        retracts=spread or reopens_questions,
        revision=interview.revision + reopens,
    )
    turn.emit(erased)
    if spread:
        turn.lines.clear()


def _dropped(turn: Turn, before: Brief) -> list[str]:
    after = turn.interview.brief.known
    return [n for n, fact in before.known.items() if after.get(n) != fact and keys.REGISTRY[n].echo]
