"""The pure step: an interview and one input give the events that follow."""

from collections.abc import Mapping
from typing import assert_never

from blueprint import keys
from pillars import drafting, reminders, review, verification
from pillars.dialogue import asking, commands, listening, retraction
from pillars.dialogue.agenda import PILLARS, agenda
from pillars.effort import EFFORTS
from pillars.revision import approval
from pillars.state import events as ev
from pillars.state.actions import Answer, Skip
from pillars.state.advice import Advice
from pillars.state.inputs import (
    MAX_MESSAGE_CHARS,
    Click,
    Input,
    Message,
    Nudge,
    Recheck,
    Start,
    Withdrawn,
)
from pillars.state.interview import Interview
from pillars.state.jobs import (
    Crashed,
    Design,
    Read,
    Result,
    Summarise,
    Translate,
    Verify,
    WasDesigned,
    WasRead,
    WasReviewed,
    WasSummarised,
    WasTranslated,
    WasVerified,
    WasWeighed,
    WasWritten,
    Weigh,
    Write,
)
from pillars.state.replies import aside
from pillars.turn import Turn
from summarizer.models import Shortfall

_INVENTED = "invented"
_NOTICES: dict[Shortfall, str] = {
    "no_model": "I'm in guided mode, so I follow buttons and short answers best. "
    "Set OPENAI_API_KEY or ANTHROPIC_API_KEY and I can read anything you write.",
    "budget": "My model allowance is used up, so I'll go on in guided mode: "
    "buttons and short answers work best.",
    "unavailable": "I can't reach my model just now, so buttons and short answers work best.",
    "misconfigured": "My model refused my key or settings, so buttons and short answers work best. "
    "My log has the details.",
    "refused": "My model declined to read that, so I've kept it as a note.",
    "malformed": "My model made no sense of that, so buttons and short answers may work better.",
}


def next_input(interview: Interview, inbox: Mapping[str, Input]) -> str | None:
    """The key of the input to take now. People's input waits while a message is being read.

    A message that was edited or deleted while it waited gives way, and so is never read.
    """
    ready = (
        key for key, item in inbox.items() if isinstance(item, Result) or not interview.reading
    )
    first = next(ready, None)
    if first and isinstance(message := inbox[first], Message):
        return next((key for key, item in inbox.items() if _replaces(item, message)), first)
    return first


def _replaces(item: Input, message: Message) -> bool:
    if isinstance(item, Message):
        return item.supersedes(message) and not message.supersedes(item)
    return isinstance(item, Withdrawn) and item.id == message.id


def is_news(interview: Interview, item: Input) -> bool:
    """Whether this input is a message that will be read."""
    if not isinstance(item, Message) or item.edited:
        return False
    heard = interview.heard.get(item.id)
    return item.supersedes(heard.message) if heard else item.id not in interview.heard


def take(interview: Interview, item: Input, *, followed: bool = False) -> list[ev.Event]:
    """`followed` means that another message is waiting, so the reply can wait for it too."""
    turn = Turn(interview)
    match item:
        case Start():
            _start(turn, item)
        case Message():
            _take_message(turn, item, interview)
        case Withdrawn():
            retraction.withdraw(turn, item, interview)
            _answer_if_owed(turn, interview)
        case Click():
            _take_click(turn, item)
        case Nudge():
            reminders.remind(turn, item)
        case Recheck():
            verification.recheck(turn, item)
        case Result():
            _take_result(turn, item, followed)
        case _:
            assert_never(item)
    return turn.finish()


def give_up(interview: Interview, item: Input, error_id: str) -> list[ev.Event]:
    """The events for an input that made `take` fail."""
    turn = Turn(interview)
    if isinstance(item, Result) and item.job in interview.jobs:
        turn.emit(ev.Finished(number=item.job, calls=item.calls))
    _apologise(turn, error_id)
    return turn.finish()


def _start(turn: Turn, start: Start) -> None:
    turn.emit(start)
    if start.remembered:
        turn.emit(ev.Hinted(hints=start.remembered))
    if start.notice:
        turn.lines.append(aside(start.notice))


def _take_message(turn: Turn, message: Message, before: Interview) -> None:
    if len(message.text) > MAX_MESSAGE_CHARS:
        turn.say(f"That's over {MAX_MESSAGE_CHARS:,} characters. Send it shorter, or as a file.")
        turn.send()
        return
    if message.id in before.heard:
        if not retraction.reword(turn, message):
            if turn.events:
                _answer_if_owed(turn, before)
            return
    elif before.stage == "cancelled":
        owner_alone = before.owned_by(message.by) and not message.mentions
        if not (message.to_shipyard or owner_alone):
            return
        turn.move("review" if before.versions else "asking")
        turn.emit(message)
    else:
        turn.emit(message)
    if message.masked:
        turn.say("I hid what looked like a key or password and haven't kept it. Best to rotate it.")
    if message.text.strip() or message.attachments:
        turn.request(Read())
    else:
        _proceed(turn)


def _answer_if_owed(turn: Turn, before: Interview) -> None:
    """After an erasure: if it changed something, or took a reply that nobody has seen yet."""
    if turn.interview.turn and (turn.lines or _behind(turn) or (before.unposted and turn.erasing)):
        _proceed(turn)


def _take_click(turn: Turn, click: Click) -> None:
    interview, action = turn.interview, click.action
    if isinstance(action, Answer | Skip) and action.question:
        if not interview.question or action.question != interview.question.id:
            turn.whisper(click.by, "That question has moved on. To change an answer, just tell me.")
            return
        if interview.brief.between_people(action.question) and not interview.owned_by(click.by):
            turn.whisper(click.by, "That one is for the person who started this plan to settle.")
            return
    turn.emit(click)
    with approval.kept_from_outsiders(turn, click.by):
        commands.perform(turn, action, click.by)
    _proceed(turn)


def _take_result(turn: Turn, result: Result, followed: bool) -> None:  # noqa: C901 (an arm a job)
    job = turn.interview.jobs[result.job]
    turn.emit(ev.Finished(number=result.job, calls=result.calls))
    tainted = result.job <= turn.interview.tainted_through
    match job, result.product:
        case ((Summarise() | Weigh()), _) if tainted:
            pass
        case Translate(reply=number), _ if turn.interview.replies[number].erased:
            pass
        case _, (WasRead() | WasReviewed()) as read:
            _take_reading(turn, read, result.shortfall, followed)
        case _, WasSummarised(summaries=summaries, invented=invented):
            for summary in summaries:
                turn.emit(ev.Summarised(summary=summary))
            if invented:
                turn.emit(ev.Invented(questions=invented))
        case Translate(reply=number), WasTranslated(reply=reply):
            turn.emit(ev.Translated(number=number, reply=reply))
        case Design(), WasDesigned(advice=advice):
            drafting.take_advice(turn, job, advice, slow=bool(result.calls))
        case Write(), WasWritten(document=document):
            drafting.take_document(turn, job, document)
        case _, WasWeighed() as weighed:
            review.show_providers(turn, weighed)
        case Verify(), WasVerified() as outcome:
            verification.take_outcome(turn, result.job, job, outcome)
        case Design(), Crashed():  # the rules' own design is still a whole plan
            drafting.take_advice(turn, job, Advice(), slow=False)
        case Write(), Crashed() if turn.interview.advice not in (None, Advice()):
            drafting.take_advice(
                turn, Design(revision=turn.interview.revision), Advice(), slow=False
            )
        case Read() | Write() | Weigh() | Verify(), Crashed(error_id=error_id):
            _apologise(turn, error_id)


def _take_reading(
    turn: Turn, read: WasRead | WasReviewed, shortfall: Shortfall | None, followed: bool
) -> None:
    message = turn.interview.message
    assert message
    between_colleagues = read.reading.intent == "chatter" and not message.to_shipyard
    if shortfall and not between_colleagues:
        turn.say_once(shortfall, aside(_NOTICES[shortfall]))
    read = retraction.without_repeated_commands(turn.interview, read)
    with approval.kept_from_outsiders(turn, message.by), retraction.in_its_place(turn, read):
        listening.take_reading(turn, message, read.reading)
        if isinstance(read, WasReviewed):
            review.take_requests(turn, read)
            if read.action:
                commands.perform(turn, read.action, message.by)
    if not (followed or (between_colleagues and not turn.lines and not _behind(turn))):
        _proceed(turn)


def _behind(turn: Turn) -> bool:
    """Whether an earlier message of a burst has left something to be done."""
    interview = turn.interview
    underway = interview.question or interview.draft or interview.drafting
    return interview.stage != "cancelled" and not underway


def _proceed(turn: Turn) -> None:
    """Say the next thing: a question, or the way on with the plan."""
    interview, brief = turn.interview, turn.interview.brief
    if turn.answered and not (interview.stage == "review" and _behind(turn)):
        return
    if interview.stage == "cancelled":
        if not turn.lines:
            turn.say("This interview is stopped. Write to me here to pick it up again.")
        turn.send()
    elif brief.disputes:
        asking.ask_about_dispute(turn, *next(iter(brief.disputes.items())))
    elif brief.hints:
        asking.ask_about_hints(turn)
    elif interview.stage == "asking" and (items := agenda(interview)):
        open_id = interview.question.id if interview.question else None
        current = next((item for item in items if item.question.id == open_id), items[0])
        _summarise_before(turn, min(PILLARS.index(item.pillar) for item in items))
        asking.ask_next(turn, current, [item for item in items if item is not current])
    elif interview.stage == "review" and interview.question:
        asking.ask_again(turn, interview.question)
    else:
        if interview.stage == "asking":
            turn.move("review")
        _summarise_before(turn, len(PILLARS))
        drafting.request_draft(turn)


def _summarise_before(turn: Turn, position: int) -> None:
    """Have the finished pillars summarised, without holding up the next turn."""
    interview = turn.interview
    if interview.versions:
        return
    underway = (job.pillars for job in interview.jobs.values() if isinstance(job, Summarise))
    done = {*interview.current_summaries(), *(topic for topics in underway for topic in topics)}
    discussed = {keys.REGISTRY[name].topic for name in interview.brief.known}
    if due := tuple(p.topic for p in PILLARS[:position] if p.topic in discussed - done):
        # Once, when the product and its scale are known and there is still time to ask.
        inventing = 1 < position < len(PILLARS) and _INVENTED not in interview.told
        if inventing:
            turn.emit(ev.Told(notice=_INVENTED))
        count = EFFORTS[interview.depth].invented_questions if inventing else 0
        turn.request(Summarise(pillars=due, invent=count))


def _apologise(turn: Turn, error_id: str) -> None:
    turn.say(f"Something went wrong on my side (error {error_id}). Your earlier answers are safe.")
    turn.send()
