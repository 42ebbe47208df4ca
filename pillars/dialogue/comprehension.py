"""The jobs that make sense of what was said: reading a message, and summing up a pillar."""

import asyncio
from collections.abc import Awaitable, Callable

from blueprint import keys
from blueprint.prices import PriceBook
from pillars.dialogue.agenda import expected
from pillars.dialogue.asking import phrase
from pillars.revision import guided
from pillars.revision.interpreter import interpret
from pillars.state import events as ev
from pillars.state.inputs import Attachment
from pillars.state.interview import Interview
from pillars.state.jobs import Summarise, Summary, WasRead, WasReviewed, WasSummarised
from summarizer.attachments import FileReading, UnreadableError, read_file
from summarizer.glossary import explain
from summarizer.guided import bare, read_exactly, read_form
from summarizer.models import Models
from summarizer.reader import read_message
from summarizer.reading import Reading
from summarizer.situation import Prompted, Situation
from summarizer.summaries import summarise

Fetch = Callable[[Attachment], Awaitable[tuple[str, bytes]]]
"""Gives a file's name, which may be known only then, and its content."""

MAX_FILE_BYTES = 20_000_000
MAX_FILES = 60
_MOST_FILE_NOTES = 12
_QUESTIONS_TO_WORD = 2


async def read(
    interview: Interview, models: Models, fetch: Fetch, prices: PriceBook | None
) -> WasRead | WasReviewed:
    interview = interview.as_first_heard()
    assert interview.message
    text, attached = interview.message.text.strip(), interview.message.attachments
    situation = _situation(interview, models)
    about_draft = interview.versions and interview.stage == "review" and not interview.question
    if about_draft and not attached:
        return await _read_review(text, interview, situation, prices, models)
    files: dict[str, FileReading] = {}
    problems = []
    for attachment in attached[:MAX_FILES]:  # one at a time, to hold one in memory
        name = attachment.name
        try:
            name, data = await fetch(attachment)
            files[name] = await asyncio.to_thread(read_file, name, data)
        except UnreadableError as cause:
            problems.append(f"I couldn't read {name}: {cause}.")
    if len(attached) > MAX_FILES:
        problems.append(f"I read the first {MAX_FILES} of those {len(attached)} files.")
    if files and all(each == FileReading() for each in files.values()):
        problems.append(f"I found nothing that bears on hosting in {', '.join(files)}.")
    documents = {name: each.prose for name, each in files.items() if each.prose}
    reading = await read_message(text, documents, situation, models)
    return WasRead(reading=_with_files(reading, list(files.values()), problems))


async def _read_review(
    text: str, interview: Interview, situation: Situation, prices: PriceBook | None, models: Models
) -> WasReviewed:
    if plain := read_exactly(text, None) or read_form(text):
        return WasReviewed(reading=plain)
    if read := guided.read_command(text) or await interpret(
        text, interview, situation, prices, models
    ):
        return read
    if situation.overheard or situation.mentions:
        return WasReviewed(reading=Reading(intent="chatter"))
    if meaning := explain(bare(text)):
        return WasReviewed(reading=Reading(intent="ask", response=meaning))
    return guided.read_request(text, interview, prices)


def _with_files(reading: Reading, files: list[FileReading], problems: list[str]) -> Reading:
    shown = (fact.model_copy(update={"partial": True}) for f in files for fact in f.statements)
    return reading.model_copy(
        update={
            "statements": (*reading.statements, *shown),
            "hints": (*reading.hints, *(hint for each in files for hint in each.hints)),
            "file_notes": tuple(note for each in files for note in each.notes)[:_MOST_FILE_NOTES]
            + reading.file_notes,
            "problems": (*reading.problems, *problems),
        }
    )


def _situation(interview: Interview, models: Models) -> Situation:
    message = interview.message
    assert message
    upcoming = expected(interview) if models.enabled and interview.stage == "asking" else []
    # No known fact can show that an invented question is answered, so the reader always looks.
    invented = {question.id for question in interview.invented}
    return Situation(
        known=interview.brief.known,
        summaries=interview.current_summaries(),
        notes=interview.brief.notes,
        level=interview.level,
        question=_prompted(interview.question) if interview.question else None,
        upcoming=tuple(
            _prompted(phrase(interview, pillar, question))
            for rank, (pillar, question) in enumerate(upcoming)
            if question.id in invented
            or (rank < _QUESTIONS_TO_WORD and question.id not in interview.wordings)
        ),
        plan=interview.versions[-1].document.plan if interview.versions else None,
        mentions=bool(message.mentions),
        overheard=not (message.to_shipyard or interview.owned_by(message.by)),
    )


def _prompted(asked: ev.Asked) -> Prompted:
    options = {option.label: option.answer for option in asked.options}
    return Prompted(asked.id, asked.text, options, confirms=asked.id == ev.HINTS)


async def sum_up(job: Summarise, interview: Interview, models: Models) -> WasSummarised:
    brief = interview.brief
    asked = [each.text for each in interview.asked]
    planned = [question.terse for _, question in expected(interview)] if job.invent else []
    texts, invented = await summarise(
        job.pillars, brief.known, brief.notes, models, invent=job.invent, covered=asked + planned
    )
    summaries = (
        Summary(
            pillar=topic,
            text=text,
            covers={n: f.value for n, f in brief.known.items() if keys.REGISTRY[n].topic == topic},
        )
        for topic, text in texts.items()
    )
    return WasSummarised(summaries=tuple(summaries), invented=invented)
