"""`shipyard chat` for a person."""

import asyncio
import re
import shlex
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase

from prompt_toolkit import PromptSession
from prompt_toolkit.history import InMemoryHistory
from rich.columns import Columns
from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from bot.settings import Settings
from bot.terminal.markdown import to_markdown
from bot.terminal.session import Session, local_person, open_session
from pillars.state.actions import Action, combine
from pillars.state.replies import Button, Checkbox, Reply

_WIDTH = 100


async def chat(settings: Settings, resume: str | None, out: Path | None) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, _WIDTH)
    async with open_session(settings, resume, out, lambda reply: _show(console, reply)) as session:
        console.print(Text(session.disclosure), style="dim")
        console.print(
            "Answer in your own words or by letter. /attach PATH adds a file. Ctrl-D pauses.",
            style="dim",
        )
        try:
            await _greet(console, session)
            await _converse(console, session)
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            console.print(
                f"\nTo come back to this: shipyard chat --resume {session.id}", style="dim"
            )


async def _greet(console: Console, session: Session) -> None:
    shown = len(session.interview.posted)
    with console.status("Catching up…"):
        await session.catch_up()
    if not session.interview.replies:
        await session.write(local_person(), "")
    elif len(session.interview.posted) == shown:
        _show(console, session.prompt or session.interview.replies[-1])


async def _converse(console: Console, session: Session) -> None:
    next_line = _keyboard()
    person = local_person()
    while True:
        text = (await next_line()).strip()
        if not text:
            continue
        replies = len(session.interview.replies)
        with console.status("Thinking…"):
            if action := _chosen(text, session.prompt):
                await session.click(person, action)
            elif session.prompt and re.fullmatch("[b-mo-x]", text.lower()):
                console.print("That letter isn't one of the choices.", style="dim")
            elif text.startswith("/attach "):
                await session.write(person, "", _paths(text.removeprefix("/attach ")))
            else:
                await session.write(person, text)
        if any(reply.final for reply in session.interview.replies[replies:]):
            return


def _keyboard() -> Callable[[], Awaitable[str]]:
    if not sys.stdin.isatty():
        return partial(asyncio.to_thread, input)
    # History stays in memory: a file would keep secrets from before they were masked.
    return PromptSession[str]("\n› ", history=InMemoryHistory()).prompt_async


def _paths(text: str) -> list[str]:
    """A path as it was typed, or several as a shell would split them."""
    try:
        return [text.strip()] if Path(text.strip()).expanduser().exists() else shlex.split(text)
    except (OSError, ValueError):
        return [text.strip()]


def _choices(reply: Reply) -> dict[str, Checkbox | Button]:
    """Letters, because a number could be an answer in itself."""
    return dict(zip(ascii_lowercase, (*reply.checklist, *reply.buttons), strict=False))


def _chosen(text: str, reply: Reply | None) -> Action | None:
    choices = _choices(reply) if reply else {}
    by_label = {choice.label.lower(): choice for choice in choices.values()}
    whole = by_label.get(text.lower())
    picked = [whole] if whole else [choices.get(each) for each in re.split("[ ,]+", text.lower())]
    if len(picked) == 1 and isinstance(picked[0], Button):
        return picked[0].action
    ticked = [choice.answer for choice in picked if isinstance(choice, Checkbox)]
    return combine(ticked) if len(ticked) == len(picked) else None


def _show(console: Console, reply: Reply) -> None:
    console.print()
    console.print(Markdown(to_markdown(reply)))
    if choices := _choices(reply):
        console.print()
        labels = [
            Text.assemble((letter, "bold cyan"), " ", choice.label)
            for letter, choice in choices.items()
        ]
        console.print(Columns(labels, padding=(0, 3)))
    if reply.checklist:
        console.print("Pick any number, such as: a b", style="dim")
