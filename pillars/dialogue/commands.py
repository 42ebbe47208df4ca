"""The things that a person can ask for at any point, by button or in words."""

from typing import assert_never

from blueprint import keys
from blueprint.facts import Note, Person
from blueprint.kinds import InvalidValueError
from model_gateway import spent
from pillars import review, verification
from pillars.dialogue import asking, learning, retraction
from pillars.dialogue.agenda import PILLARS, find_question
from pillars.dialogue.particulars import MORE_FEATURES
from pillars.drafting import HURRIED
from pillars.question import ask
from pillars.revision import approval
from pillars.state import events as ev
from pillars.state.actions import (
    Action,
    Amend,
    Answer,
    Approve,
    Command,
    CommandName,
    Explain,
    Reask,
    Revisit,
    Skip,
)
from pillars.state.replies import bold, bullet
from pillars.turn import Turn
from summarizer.reading import Statement


def obey(turn: Turn, command: CommandName, by: Person) -> None:
    match command:
        case "draft":
            _stop_asking(turn, by)
        case "more":
            turn.emit(ev.Dialled(depth="thorough"))
            if turn.interview.stage != "asking":
                turn.move("asking")
            turn.say("Happy to go deeper.")
        case "fewer":
            turn.emit(ev.Dialled(depth="quick"))
            turn.say("I'll keep it short.")
        case "undo":
            retraction.undo(turn, by)
        case "usage":
            _usage(turn)
        case "recap":
            _recap(turn)
        case "cancel":
            _cancel(turn, by)
        case "change" | "assumptions" | "compare" | "why" | "versions":
            review.open_menu(turn, command)
        case "verify" | "verify_weekly":
            verification.request(turn, by, weekly=command == "verify_weekly")
        case "stop_verifying":
            verification.stop(turn, by)
        case _:
            assert_never(command)


def answer(turn: Turn, given: Answer, by: Person) -> None:
    question = turn.interview.question
    try:
        values = keys.parse_values(given.values)
    except InvalidValueError as fault:
        turn.say(str(fault))
        return
    guessed = given.question == ev.HINTS
    if question and question.id == given.question:
        if guessed:
            turn.emit(ev.Hinted(hints=()))
        elif question.id not in keys.REGISTRY or not values:
            if given.label and question.id != MORE_FEATURES:
                turn.emit(ev.Noted(note=Note(text=given.label, by=by, about=question.text)))
            turn.emit(ev.Closed(question=question.id))
    statements = [
        Statement(
            key=name,
            value=value,
            source="user",
            quote=keys.describe(name, value) if guessed else given.label,
            corrects=True,
            partial=guessed,
        )
        for name, value in values.items()
    ]
    learning.learn(turn, statements, by)
    if given.label and not turn.lines:  # a click leaves no message of its own in the thread
        turn.say("Got it." if guessed else f"Got it: “{given.label}”.")


def skip(turn: Turn, question: ev.Asked) -> None:
    if question.id != ev.HINTS:
        for name in set(question.keys) - {question.id}:  # another question may be after it too
            turn.emit(ev.Closed(question=name))
    if question.id == ev.HINTS:
        turn.emit(ev.Hinted(hints=()))
    learning.decline(turn, question)


def perform(turn: Turn, action: Action, by: Person) -> None:
    match action:
        case Answer():
            answer(turn, action, by)
        case Skip():
            if turn.interview.question:
                skip(turn, turn.interview.question)
        case Reask():
            _reask(turn, action.key)
        case Approve():
            approval.approve(turn, action, by)
        case Amend():
            review.amend(turn, action, by)
        case Explain():
            review.explain(turn, action)
        case Revisit():
            review.revisit(turn, action, by)
        case Command():
            obey(turn, action.name, by)
        case _:
            assert_never(action)


def _reask(turn: Turn, name: str) -> None:
    key = keys.REGISTRY[name]
    pillar = next(pillar for pillar in PILLARS if pillar.topic == key.topic)
    fallback = f"{key.label}? Type {key.kind.hint}."
    pillar, question = find_question(name) or (pillar, ask(key, fallback, fallback))
    asking.ask_again(turn, asking.phrase(turn.interview, pillar, question))


def _stop_asking(turn: Turn, by: Person) -> None:
    """Guesses that nobody confirmed are dropped, and a disputed fact stays as first given."""
    interview = turn.interview
    if interview.brief.hints:
        turn.emit(ev.Hinted(hints=()))
    for name in interview.brief.disputes:
        if interview.owned_by(by) or not interview.brief.between_people(name):
            turn.emit(ev.Closed(question=name))
    turn.move("review")
    turn.emit(ev.Told(notice=HURRIED))
    if interview.draft and not interview.brief.disputes:
        review.present(turn, interview.draft)


def _usage(turn: Turn) -> None:
    calls = turn.interview.calls
    tokens = sum(call.input_tokens + call.output_tokens for call in calls)
    used = f"Model calls in this interview: {len(calls)}"
    turn.say(f"{used}, using {tokens:,} tokens and ${spent(calls):.3f}." if calls else f"{used}.")


def _recap(turn: Turn) -> None:
    known = turn.interview.brief.known
    turn.say("Here's what I have so far." if known else "I have nothing yet.")
    for pillar in PILLARS:
        said = [
            keys.describe(name, fact.value)
            for name, fact in known.items()
            if keys.REGISTRY[name].topic == pillar.topic and name != keys.EXPERTISE.name
        ]
        if said:
            turn.lines.append(bullet(bold(pillar.title), f": {'; '.join(said)}"))


def _cancel(turn: Turn, by: Person) -> None:
    owner = turn.interview.owner
    if owner and by.id != owner.id:
        turn.say("Only ", owner, " can stop this interview.")
    else:
        turn.move("cancelled")
        turn.say("Stopped. Your answers are kept: write to me here to pick it up again.")
