"""Acts on a message once it has been read."""

from collections.abc import Mapping
from typing import assert_never

from blueprint import keys
from blueprint.facts import Fact, Note
from pillars.dialogue import asking, commands, learning
from pillars.revision import approval
from pillars.state import events as ev
from pillars.state.actions import Answer
from pillars.state.inputs import Message
from pillars.turn import Turn
from summarizer.reading import Intent, Reading, Statement


def take_reading(turn: Turn, message: Message, reading: Reading) -> None:
    question = turn.interview.question
    _adapt(turn, message, reading)
    if question and _for_the_owner(turn, message, reading, question):
        return
    if question and (picked := question.option(reading.choice)):
        given = Answer(values=picked.answer, question=question.id, label=picked.label)
        commands.answer(turn, given, message.by)
    progressed = _take_content(turn, message, reading)
    if reading.response:
        turn.say(reading.response)
    for problem in reading.problems:
        turn.say(problem)

    still_open = question if question is turn.interview.question else None
    noted = (reading.notes or reading.file_notes) and reading.answers
    unclear = reading.follow_up or not (progressed or message.attachments)
    if still_open and reading.intent == "inform" and unclear and not reading.problems:
        if not turn.lines and not reading.follow_up:
            kept = "I've noted that, but" if noted else "Sorry, I"
            turn.say(f"{kept} couldn't tell which answer you mean.")
        _follow_up(turn, still_open, reading.follow_up or "")
    elif noted and not (turn.lines or turn.interview.brief.hints):
        turn.say("Noted.")
    _obey(turn, message, reading.intent, still_open)


def _for_the_owner(turn: Turn, message: Message, reading: Reading, question: ev.Asked) -> bool:
    """Whether this picks a side in a disagreement that only the owner may settle."""
    interview = turn.interview
    barred = interview.brief.between_people(question.id) and not interview.owned_by(message.by)
    if barred and (reading.choice or reading.intent == "skip") and interview.owner:
        turn.say("That one is for ", interview.owner, " to settle.")
        return True
    return False


def _obey(turn: Turn, message: Message, intent: Intent, still_open: ev.Asked | None) -> None:
    match intent:
        case "skip":
            opening = not still_open or still_open.id == keys.DESCRIPTION.name
            if opening and message.attachments and turn.interview.brief.known:
                commands.obey(turn, "draft", message.by)  # "you decide", over a whole project
            elif still_open:
                commands.skip(turn, still_open)
        case "draft" | "more" | "fewer" | "undo" | "recap" | "usage" | "cancel":
            commands.obey(turn, intent, message.by)
        case "approve":
            approval.explain(turn)
        case "approvers":
            approval.name_approvers(turn, message)
        case "hand_over":
            if still_open and message.mentions:
                turn.say("Over to you, ", *approval.named(message.mentions), ".")
        case "chatter":
            waiting = turn.interview.draft and not turn.interview.approved
            if waiting and message.to_shipyard and not turn.lines:
                turn.say("Approve the draft when you're happy with it, or tell me what to change.")
        case "inform" | "ask":
            pass
        case _:
            assert_never(intent)


def _adapt(turn: Turn, message: Message, reading: Reading) -> None:
    """Fit later questions to the person."""
    interview = turn.interview
    if interview.owned_by(message.by):
        if reading.expertise:
            turn.emit(ev.Observed(level=reading.expertise))
        language = None if reading.language == "English" else reading.language
        if reading.language and language != interview.language:
            turn.emit(ev.Spoke(language=language))
    if reading.wordings or reading.decisive:
        turn.emit(ev.Worded(wordings=reading.wordings, decisive=reading.decisive))


def _take_content(turn: Turn, message: Message, reading: Reading) -> bool:
    """Record facts, guesses and notes. True if a fact or a guess was new."""
    interview, before = turn.interview, turn.interview.brief
    question = interview.question
    learning.learn(turn, reading.statements, message.by)
    known, waiting = interview.brief.known, interview.brief.hints
    hints = tuple(h for h in dict.fromkeys(reading.hints) if h not in waiting and _news(h, known))
    if question and question.id == ev.HINTS and reading.statements and not message.attachments:
        turn.emit(ev.Hinted(hints=hints))  # a typed answer has said which were right
    elif hints:
        turn.emit(ev.Hinted(hints=hints, adds=True))
    progressed = interview.brief != before

    for question_id in reading.covered:
        turn.emit(ev.Closed(question=question_id))
    answers_in_words = question and question.id not in (*keys.REGISTRY, ev.HINTS)
    about = question.text if question and answers_in_words else None
    for text in reading.notes:
        turn.emit(ev.Noted(note=Note(text=text, by=message.by, about=about)))
    for text in reading.file_notes:
        turn.emit(ev.Noted(note=Note(text=text, source="file")))
    if question and answers_in_words and (reading.notes or progressed) and reading.answers:
        turn.emit(ev.Closed(question=question.id))
    return progressed


def _news(hint: Statement, known: Mapping[str, Fact]) -> bool:
    """Whether a guess fills a gap, or may be the correction of an amount."""
    standing = known.get(hint.key)
    return not standing or (isinstance(hint.value, int | float) and hint.value != standing.value)


def _follow_up(turn: Turn, question: ev.Asked, suggested: str) -> None:
    if asking.follow_ups(turn.interview, question.id) < asking.MOST_FOLLOW_UPS:
        turn.follow_up = suggested
    else:
        commands.skip(turn, question)
