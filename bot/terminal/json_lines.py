"""`shipyard chat --json`: one line out for each line in."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from blueprint import keys
from blueprint.facts import Fact, Person
from blueprint.kinds import InvalidValueError
from bot.settings import Settings
from bot.terminal.markdown import to_markdown
from bot.terminal.session import Session, local_person, open_session
from pillars.state.actions import Action, Answer, Approve, Command, CommandName, Skip
from pillars.state.events import Asked
from pillars.state.interview import Interview
from pillars.state.replies import Reply, aside
from templates import literal

CHOICE = "choice"
"""In an answer, picks by its label an option that sets no fact."""


class LineIn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    user: str | None = None
    text: str | None = None
    files: list[str] = []
    answer: dict[str, object] | None = None
    action: Literal["skip", "approve", CommandName] | None = None


async def chat_in_json(settings: Settings, resume: str | None, out: Path | None) -> None:
    said: list[Reply] = []
    async with open_session(settings, resume, out, said.append) as session:
        if session.sends_text:
            said.append(Reply(lines=(aside(session.disclosure),)))
        while raw := await asyncio.to_thread(sys.stdin.buffer.readline):
            error = None
            try:
                await _take(session, LineIn.model_validate_json(raw))
            except ValidationError as invalid:
                faults = ([*map(str, each["loc"]), each["msg"]] for each in invalid.errors())
                error = "\n".join(": ".join(fault) for fault in faults)
            except InvalidValueError as invalid:
                error = str(invalid)
            await session.catch_up(fully=True)
            text = "\n\n".join([*map(to_markdown, said), *([literal(error)] if error else [])])
            said.clear()
            line = {"id": session.id, **_progress(session.interview), "text": text, "error": error}
            print(json.dumps(line), flush=True)


async def _take(session: Session, line: LineIn) -> None:
    by = Person(id=line.user, name=line.user) if line.user else local_person()
    answer = _answer(line.answer or {}, session.interview.question)
    if line.text or line.files or not (answer or line.action):
        await session.write(by, line.text or "", line.files)
    if answer:
        await session.click(by, answer)
    if line.action:
        await session.click(by, _action(session, line.action))


def _answer(given: dict[str, object], asked: Asked | None) -> Answer | None:
    """A click, if it is one of the open question's options. Otherwise a form."""
    choice = given.pop(CHOICE, None)
    values = keys.parse_values(given)
    for option in asked.options if asked else ():
        if option.label == choice if choice else values and option.answer == values:
            question = asked.id if asked else None
            return Answer(values=option.answer | values, question=question, label=option.label)
    if choice:
        raise InvalidValueError(f"{CHOICE}: it is not an option of the open question.")
    return Answer(values=values) if values else None


def _action(session: Session, name: Literal["skip", "approve", CommandName]) -> Action:
    if name == "skip":
        return Skip()
    if name != "approve":
        return Command(name=name)
    offered = (button.action for button in session.prompt.buttons) if session.prompt else ()
    latest = Approve(version=len(session.interview.versions))
    return next((action for action in offered if isinstance(action, Approve)), latest)


def _progress(interview: Interview) -> dict[str, object]:
    asked = interview.question
    return {
        "state": "done" if interview.approved else "review" if interview.versions else "asking",
        "question": asked
        and {
            "pillar": asked.pillar,
            "text": asked.text,
            "facts": asked.keys,
            "options": [
                {"label": option.label, "answer": option.answer or {CHOICE: option.label}}
                for option in asked.options
            ],
            "multiple": asked.multiple,
        },
        "facts": {
            name: fact.model_dump(exclude_none=True) for name, fact in _facts(interview).items()
        },
        "cancelled": interview.stage == "cancelled",
        "version": len(interview.versions) or None,
    }


def _facts(interview: Interview) -> dict[str, Fact]:
    """What is known, with the assumptions of the draft or of the questions that were declined."""
    if interview.draft:
        return interview.draft.document.plan.facts
    facts = interview.brief.facts
    declined = (keys.REGISTRY.get(name) for name in sorted(interview.brief.closed))
    assumed = {
        key.name: Fact(value=facts[key], source="assumed", quote=key.because)
        for key in declined
        if key and key.because
    }
    return {**assumed, **facts.known}
