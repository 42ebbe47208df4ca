"""Reads a message with one model call, and keeps only what code can verify."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from pydantic import BaseModel

import templates
from blueprint import keys
from blueprint.kinds import Choice, InvalidValueError, Number, Value
from model_gateway import Tier
from summarizer.amounts import amounts_in, whole_amount
from summarizer.figures import supported
from summarizer.guided import read_exactly, read_guided
from summarizer.masking import mask_secrets
from summarizer.models import Models, as_json
from summarizer.reading import Intent, Level, Reading, Statement, Wording
from summarizer.situation import Situation

MAX_DOCUMENT_CHARS = 60_000
_HARD_CHARS = 2000
_REPLY_TOKENS = 2000
_MOST_QUESTION_CHARS = 300


class Found(BaseModel):
    key: str
    value: str
    quote: str
    how: Literal["said", "implied", "corrected"]


class Reworded(BaseModel):
    id: str
    text: str


class MessageReading(BaseModel):
    intent: Intent
    facts: list[Found]
    notes: list[str]
    response: str
    follow_up: str
    expertise: Level | Literal["unclear"]
    language: str
    decisive: list[str]
    next: list[Reworded]


async def read_message(
    text: str, documents: Mapping[str, str], situation: Situation, models: Models
) -> Reading:
    """`documents` holds the text of attached files, by name."""
    text = text.strip()
    if not documents and (exact := read_exactly(text, situation.question) if text else Reading()):
        return exact
    share = MAX_DOCUMENT_CHARS // max(1, len(documents))
    excerpts = {name: prose[:share] for name, prose in documents.items()}
    data = situation.context(text) | {"message": text} | ({"files": excerpts} if excerpts else {})
    for tier in _tiers(text, situation, models):
        answer = await models.ask(
            "read", tier, _instructions(), data, MessageReading, _REPLY_TOKENS
        )
        if answer:
            cut = tuple(
                f"{name} is long, so I read only its first {share:,} characters."
                for name, prose in documents.items()
                if len(prose) > share
            )
            response = supported(answer.response, [as_json(data)], money_only=True)
            reading = _verified(answer, text, excerpts, situation)
            return reading.model_copy(update={"problems": cut, "response": response or None})
        if models.shortfall not in ("malformed", "refused"):
            break
    return read_guided(text, documents, situation)


def _tiers(text: str, situation: Situation, models: Models) -> tuple[Tier, Tier]:
    """Which model goes first. An opening question deserves the better judgement."""
    hard = len(text) > _HARD_CHARS or (not situation.known and "?" in text)
    return ("strong", "cheap") if hard and models.judge == "strong" else ("cheap", "strong")


@cache
def _instructions() -> str:
    return templates.prompt("read", keys=keys.REGISTRY.values())


def quoted(
    facts: Sequence[Found],
    notes: Sequence[str],
    text: str,
    documents: Mapping[str, str],
    situation: Situation,
) -> Reading:
    """The facts and notes whose words really are in the message or its documents."""
    sources = {None: _comparable(text)} | {name: _comparable(d) for name, d in documents.items()}
    statements, kept = [], list(notes)
    for found in facts:
        for file in _quoted_from(found.quote, sources):
            try:
                statements.append(_statement(found, file, situation))
            except InvalidValueError:
                kept.append(found.quote)  # it fits no key, but no answer is dropped
    placed = [(note, file) for note in dict.fromkeys(kept) for file in _quoted_from(note, sources)]
    return Reading(
        statements=tuple(statements),
        notes=tuple(note for note, file in placed if not file),
        file_notes=tuple(f"{file}: {note}" for note, file in placed if file),
    )


def language_name(given: str) -> str | None:
    return given.title() if re.fullmatch(r"[A-Za-z ]{3,30}", given) else None


def _verified(
    answer: MessageReading, text: str, documents: Mapping[str, str], situation: Situation
) -> Reading:
    found = quoted(answer.facts, answer.notes, text, documents, situation)
    lost = text and answer.intent == "inform" and found == Reading() and not answer.follow_up
    offered = {question.id for question in situation.upcoming}
    worded = {each.id: each.text.strip() for each in answer.next if each.id in offered}
    return Reading(
        intent=answer.intent,
        statements=found.statements,
        notes=(text,) if lost else found.notes,
        file_notes=found.file_notes,
        follow_up=answer.follow_up.strip()[:_MOST_QUESTION_CHARS] or None,
        expertise=None if answer.expertise == "unclear" else answer.expertise,
        language=language_name(answer.language),
        wordings=tuple(
            Wording(question=name, text=words)
            for name, words in worded.items()
            if 0 < len(words) <= _MOST_QUESTION_CHARS
        ),
        covered=tuple(n for n, words in worded.items() if not words and n not in keys.REGISTRY),
        decisive=tuple(name for name in answer.decisive if name in keys.REGISTRY)[:2],
    )


def _statement(found: Found, file: str | None, situation: Situation) -> Statement:
    [(name, value)] = keys.parse_values({found.key: mask_secrets(found.value)}).items()
    asked = situation.question.id if situation.question else None
    volunteered = found.how == "said" and name != asked and name not in situation.known
    implied = found.how == "implied" or (volunteered and _is_a_reading(name, value, found.quote))
    if isinstance(kind := keys.REGISTRY[name].kind, Number):
        literal = whole_amount(found.quote, kind)
        value = value if literal is None or found.how == "implied" else literal
        implied = implied or value not in set(amounts_in(found.quote, kind))
    return Statement(
        key=name,
        value=value,
        source="inferred" if implied else "file" if file else "user",
        quote=f"{file}: {found.quote}" if file else found.quote,
        corrects=found.how == "corrected",
        partial=name != asked,
    )


def _is_a_reading(name: str, value: Value, quote: str) -> bool:
    """Whether a category is the model's word for what was said, rather than the person's own."""
    kind = keys.REGISTRY[name].kind
    if not (isinstance(kind, Choice) or name == keys.REGIONS.name):
        return False
    return _comparable(kind.show(value)).split()[-1] not in _comparable(quote).split()


def _comparable(text: str) -> str:
    """Words alone, since models tidy case, spacing and punctuation when they quote."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def _quoted_from(quote: str, sources: Mapping[str | None, str]) -> list[str | None]:
    """The first source that holds the quote, if any does. None is the message itself."""
    words = _comparable(quote)
    return [name for name, text in sources.items() if words and words in text][:1]
