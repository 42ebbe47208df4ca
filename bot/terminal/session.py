"""Runs one interview inside this process, with no task queue."""

import asyncio
import getpass
import re
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from blueprint.facts import Person
from bot.assembly import open_engine
from bot.engine import Engine
from bot.errors import UserError
from bot.journal import Journal
from bot.outbox import Post, deliver
from bot.output_folder import write_folder
from bot.settings import Settings
from bot.terminal.local_files import attachments, read_local
from exports import files
from pillars.state.actions import Action
from pillars.state.inputs import Click, Message
from pillars.state.interview import Interview
from pillars.state.jobs import Summarise
from pillars.state.replies import Reply, aside

_MENTION = re.compile(r"(?<!\S)@(\w[\w.-]*\w|\w)(?![\w/])")


def local_person() -> Person:
    name = getpass.getuser()
    return Person(id=name, name=name)


class Session:
    def __init__(
        self, engine: Engine, journal: Journal, out: Path, show: Callable[[Reply], None]
    ) -> None:
        self.id, self.out = journal.id, out
        self._engine, self._journal, self._show = engine, journal, show
        self._running: dict[int, asyncio.Task[object]] = {}

    @property
    def interview(self) -> Interview:
        return self._journal.interview

    @property
    def sends_text(self) -> bool:
        return self._engine.services.gateway.enabled

    @property
    def disclosure(self) -> str:
        return self._engine.services.gateway.disclosure

    @property
    def prompt(self) -> Reply | None:
        """The reply whose buttons are on offer."""
        replies = reversed(self.interview.replies)
        return next((each for each in replies if each.buttons or each.final), None)

    async def write(self, by: Person, text: str, paths: Sequence[str] = ()) -> None:
        key = secrets.token_hex(8)
        attached = await asyncio.to_thread(attachments, paths)
        mentions = tuple(Person(id=name, name=name) for name in _MENTION.findall(text))
        message = Message(
            id=key,
            by=by,
            text=text,
            attachments=attached,
            mentions=mentions,
            to_shipyard=not mentions,
        )
        await self._submit(key, message)

    async def click(self, by: Person, action: Action) -> None:
        await self._submit(secrets.token_hex(8), Click(by=by, action=action))

    async def catch_up(self, *, fully: bool = False) -> None:
        """Work until there is nothing to wait for. Summaries run on behind, unless `fully`."""
        while True:
            await self._engine.advance(await self._journal.refresh())
            await deliver(self._journal, self)
            jobs = self.interview.jobs
            for number in jobs.keys() - self._running.keys():
                work = self._engine.perform(self._journal, number)
                self._running[number] = asyncio.create_task(work)
            awaited = [n for n, job in jobs.items() if fully or not isinstance(job, Summarise)]
            if not awaited:
                return await self._journal.settle()
            tasks = [self._running[number] for number in awaited]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()

    async def post(self, post: Post) -> str:
        reply = post.reply
        if reply.version == len(self.interview.versions):
            reply = reply.model_copy(update={"lines": (*reply.lines, aside(await self.save()))})
        self._show(reply)
        return ""

    async def save(self) -> str:
        """Write the latest version's files, and say where they are."""
        latest = self.interview.versions[-1]
        approvers = (
            self.interview.approvals[latest.number]
            if latest.number in self.interview.signed
            else ()
        )
        rendered = await asyncio.to_thread(
            files.folder, latest.document, number=latest.number, approved_by=approvers
        )
        renamed = write_folder(self.out, rendered)
        kept = (f" Your {name} is untouched; mine is {ours}." for name, ours in renamed.items())
        return f"The files are in {self.out}.{''.join(kept)}"

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _submit(self, key: str, item: Message | Click) -> None:
        await self._engine.start(self.id, item.by)
        await self._engine.submit(self.id, key, item)
        await self.catch_up()


@asynccontextmanager
async def open_session(
    settings: Settings, resume: str | None, out: Path | None, show: Callable[[Reply], None]
) -> AsyncIterator[Session]:
    async with open_engine(settings, "terminal", read_local) as engine:
        if resume and not await engine.store.exists(resume):
            raise UserError(
                f"No interview '{resume}' is stored here. "
                "Check the id, and that REDIS_URL and SHIPYARD_HOME are as they were."
            )
        journal = await engine.open(resume or secrets.token_hex(4))
        session = Session(engine, journal, out or Path("shipyard-plan", journal.id), show)
        try:
            if (
                journal.interview.versions
                and len(journal.interview.versions) not in journal.interview.erased
            ):
                await session.save()
            yield session
        finally:
            await session.close()
