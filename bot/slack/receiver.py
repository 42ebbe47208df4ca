"""Routes Slack's events and clicks. Slack is answered only once they are stored."""

import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass

from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.request.async_request import AsyncBoltRequest
from slack_sdk.web.async_client import AsyncWebClient

from bot.engine import Engine
from bot.slack.addresses import Asker, Origin, Thread
from bot.slack.background import Background
from bot.slack.blocks import BUTTON, CHECKBOXES, DELETE, DONE
from bot.slack.catch_up import CatchUp
from bot.slack.connection import Identity
from bot.slack.courtesies import Courtesies
from bot.slack.desk import Desk
from bot.slack.hearing import Hearing
from bot.slack.payloads import ButtonPress, Change, Envelope, MessageEvent, typed_by_a_person
from bot.slack.people import People
from bot.slack.status import Status
from bot.slack.surface import SlackSurface
from bot.store.contract import DamagedError, UnreadableRecordError
from pillars.state.actions import OUT_OF_DATE, Action, combine
from pillars.state.inputs import Click
from pillars.state.replies import Reply

Payload = Mapping[str, object]


@dataclass(frozen=True)
class Receiver:
    hearing: Hearing
    catch_up: CatchUp

    async def on_message(self, event: Payload, body: Payload, request: AsyncBoltRequest) -> None:
        envelope = Envelope.model_validate(body)
        shared = envelope.is_ext_shared_channel
        # The same app, installed in a workspace that this token is not for.
        if not (shared or self.hearing.identity.includes(envelope.team_id, envelope.enterprise_id)):
            return
        try:
            if event.get("subtype") in ("message_changed", "message_deleted"):
                await self._on_change(Change.model_validate(event), shared=shared)
            elif typed_by_a_person(event):
                said = MessageEvent.model_validate(event)
                await self.hearing.hear(said, shared=shared)
                if request.headers.get("x-slack-retry-num", ["0"])[0] != "0":
                    await self._on_late(said)
        except Exception:
            self.catch_up.request()  # Slack may give up before the store is back
            raise

    async def on_button(self, body: Payload, ack: AsyncAck) -> None:
        press, hearing = ButtonPress.model_validate(body), self.hearing
        (button,) = press.actions
        origin = Origin.parse(button.value)
        thread = Thread.of(origin.interview_id)
        asker = Asker(press.user.id, *thread)
        try:
            replies = (await hearing.engine.open(origin.interview_id)).interview.replies
        except DamagedError:
            hearing.desk.say_damaged(asker)
        else:
            if origin.number < len(replies):
                click = await self._click(press, replies[origin.number])
                await hearing.submit(thread, f"{asker.user}:{button.action_ts}", click)
            else:
                hearing.desk.say_deleted(asker)
        await ack()

    async def on_delete(self, body: Payload, ack: AsyncAck) -> None:
        press = ButtonPress.model_validate(body)
        await self.hearing.desk.delete(Thread.of(press.actions[0].value), press.user.id)
        await ack()

    async def _click(self, press: ButtonPress, reply: Reply) -> Click:
        """A click does not say whether its channel is shared, but a guest's shows that it is."""
        people, ours = self.hearing.people, self.hearing.identity.includes(press.user.team_id)
        by = await people.find(press.user.id, presumed_ours=ours)
        guest = await people.is_guest(press.user.id)
        sent = press.actions[0].action_ts
        return Click(by=by, action=_action(press, reply), sent=sent, shared=guest or None)

    async def _on_late(self, said: MessageEvent) -> None:
        """Replies that overtook an interview's opening were ignored, as in anyone's thread."""
        opens = said.type == "app_mention" or (said.direct and said.ts == said.thread.ts)
        if opens and await self.hearing.engine.store.exists(said.thread.interview_id):
            with suppress(UnreadableRecordError):
                await self.catch_up.read(said.thread)

    async def _on_change(self, change: Change, *, shared: bool) -> None:
        if gone := change.deleted():
            await self.hearing.withdraw(gone.thread, gone.ts)
        elif said := change.rewritten():
            await self.hearing.hear(said, shared=shared)


def _action(press: ButtonPress, reply: Reply) -> Action:
    action_id = press.actions[0].action_id
    if action_id != DONE:
        return reply.buttons[int(action_id.removeprefix(BUTTON))].action
    if not reply.checklist:
        return OUT_OF_DATE
    answer = combine(reply.checklist[index].answer for index in press.ticked())
    # With nothing ticked, the answer must still name its question.
    return answer.model_copy(update={"question": reply.checklist[0].answer.question})


@asynccontextmanager
async def open_receiver(
    engine: Engine,
    client: AsyncWebClient,
    identity: Identity,
    wake: Callable[[str], Awaitable[None]],
    *,
    trust_outsiders: bool,
) -> AsyncIterator[Receiver]:
    async with aclosing(Background()) as background:
        hearing = Hearing(
            engine,
            identity,
            People(client, identity, background, trusting=trust_outsiders),
            Desk(engine, SlackSurface(client, identity), identity, background),
            Status(engine, Courtesies(client), background),
            wake,
        )
        yield Receiver(hearing, CatchUp(client, hearing, background))


def bolt_app(
    receiver: Receiver, client: AsyncWebClient, identity: Identity, signing_secret: str | None
) -> AsyncApp:
    """With no signing secret the app is for Socket Mode, and must not be served over HTTP."""

    # Left to itself, Bolt drops the token whenever SLACK_CLIENT_ID is in the environment.
    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(
            enterprise_id=identity.enterprise_id,
            team_id=identity.team_id,
            bot_id=identity.bot_id,
            bot_user_id=identity.bot_user_id,
            bot_token=client.token,
        )

    async def on_tick(ack: AsyncAck) -> None:
        await ack()

    # Below this level Bolt logs payloads, and warns that `authorize` replaces the token.
    logger = logging.getLogger(f"{__name__}.bolt")
    logger.setLevel(logging.ERROR)
    app = AsyncApp(
        name="shipyard",
        logger=logger,
        client=client,
        authorize=authorize,
        signing_secret=signing_secret,
        request_verification_enabled=signing_secret is not None,
        process_before_response=True,
        attaching_conversation_kwargs_enabled=False,
    )
    app.event("app_mention")(receiver.on_message)
    app.event("message")(receiver.on_message)
    app.action(re.compile(rf"^({BUTTON}\d+|{DONE})$"))(receiver.on_button)
    app.action(DELETE)(receiver.on_delete)
    app.action(CHECKBOXES)(on_tick)
    return app
