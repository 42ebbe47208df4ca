"""Drives the real engine as a person would, so that a test reads like a conversation."""

from contextlib import asynccontextmanager
from pathlib import Path

from blueprint.facts import Person
from blueprint.keys import parse_values
from bot.settings import Settings
from bot.terminal.session import open_session
from pillars.state.actions import Answer, Command, combine
from pillars.state.replies import plain

FOUNDER = Person(id="founder", name="founder")
COFOUNDER = Person(id="cofounder", name="cofounder")
SRE = Person(id="sre", name="sre")


class Conversation:
    def __init__(self, session, replies):
        self.session, self.replies = session, replies

    @property
    def interview(self):
        return self.session.interview

    @property
    def known(self):
        return {name: fact.value for name, fact in self.interview.brief.known.items()}

    @property
    def asking(self):
        return self.interview.question and self.interview.question.id

    @property
    def labels(self):
        return [button.label for button in self.session.prompt.buttons]

    @property
    def document(self):
        return self.interview.versions[-1].document

    @property
    def plan(self):
        return self.document.plan

    def section(self, name):
        return next(section for section in self.document.sections if section.id == name)

    def part(self, name):
        return next((part for part in self.plan.components if part.id == name), None)

    async def say(self, text, by=FOUNDER, files=()):
        return await self._heard(self.session.write(by, text, [str(path) for path in files]))

    async def arrives(self, item):
        """An input as Slack's receiver would store it."""
        engine = self.session._engine
        return await self._heard(engine.submit(self.session.id, str(hash(repr(item))), item))

    async def do(self, action, by=FOUNDER):
        return await self._heard(self.session.click(by, action))

    async def click(self, label, by=FOUNDER):
        return await self.do(self.button(label), by)

    async def tick(self, *labels, by=FOUNDER):
        boxes = {box.label: box.answer for box in self.session.prompt.checklist}
        return await self.do(combine(boxes[label] for label in labels), by)

    async def fill(self, by=FOUNDER, **values):
        return await self.do(Answer(values=parse_values(values)), by)

    async def draft(self, by=FOUNDER, **values):
        if values:
            await self.fill(by, **values)
        return await self.do(Command(name="draft"), by)

    async def skip_to(self, question):
        while self.asking != question:
            assert self.asking, f"{question} was never asked"
            await self.do(self.session.prompt.buttons[-1].action)

    def button(self, label):
        return {button.label: button.action for button in self.session.prompt.buttons}[label]

    async def _heard(self, sending):
        before = len(self.replies)
        await sending
        await self.session.catch_up(fully=True)
        return "\n".join(plain(line) for reply in self.replies[before:] for line in reply.lines)


@asynccontextmanager
async def conversation(resume=None, env=None, **settings):
    settings |= {name.lower(): value for name, value in (env or {}).items()}
    replies = []
    async with open_session(Settings(**settings), resume, Path("plan"), replies.append) as session:
        yield Conversation(session, replies)
