"""A strict Slack on loopback, driven as the people in it would.

    async with Slack("socket") as slack, slack.shipyard():
        thread = await slack.mention("a booking app for clinics")
        await thread.click("Not sure")
        await thread.say("just draft it")

Each of these waits for the bot's answer, unless given `wait=False`. A call that Slack would refuse
as malformed fails the test on leaving the block.
"""

import asyncio
import hmac
import json
import random
import time
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from bot.settings import Settings
from tests.support.redis_server import free_port
from tests.support.slack_api import APP_TOKEN, BOT, BOT_TOKEN, TEAM, SlackApi
from tests.support.slack_rules import CHANNEL_KINDS

TRANSPORTS = ("http", "socket")
SIGNING_SECRET = "signing-secret-for-tests"
FOUNDER, CTO, SRE, GUEST = "UFOUNDER", "UCTO", "WSRE", "WGUEST"
PATIENCE_SECONDS = 120
"""Only ends a hang. A first draft loads its libraries, which is slow on a busy machine."""


async def until(condition):
    """Wait for `condition()` to be true, and return it."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (result := condition()):  # noqa: ASYNC110 (any condition may be given)
            await asyncio.sleep(0.005)
    return result


class Slack(SlackApi):
    def __init__(self, transport="http"):
        super().__init__()
        self.transport = transport
        self.replicas = []
        """The addresses of running bots. Over HTTP, deliveries go to each in turn."""
        self.sockets = []
        self.shared = set()
        """The channels that include another organisation."""
        self._acks = {}
        self._deliveries = 0
        self.app.router.add_get("/socket", self._socket)

    def env(self):
        """The environment variables that point Shipyard here."""
        common = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_API_URL": f"{self.url}/api/"}
        if self.transport == "socket":
            return common | {"SLACK_APP_TOKEN": APP_TOKEN}
        return common | {"SLACK_SIGNING_SECRET": SIGNING_SECRET}

    def settings(self, **env):
        return Settings(**{name.lower(): value for name, value in (self.env() | env).items()})

    @asynccontextmanager
    async def shipyard(self, **env):
        """Run the real bot against this Slack, with more settings if given. Yields its address."""
        from bot.serve import serve

        port = free_port()
        serving = asyncio.create_task(serve(self.settings(**env), host="127.0.0.1", port=port))
        try:
            async with self.connected(port, alive=lambda: not serving.done()) as address:
                yield address
        finally:
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving

    @asynccontextmanager
    async def connected(self, port, alive):
        """Deliver to the bot on this port, once it is healthy."""
        address = f"http://127.0.0.1:{port}"
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await _healthy(address):
                assert alive(), "the bot stopped"
                await asyncio.sleep(0.02)
        self.replicas.append(address)
        try:
            yield address
        finally:
            self.replicas.remove(address)

    async def mention(self, text, **options):
        return await self.say(f"<@{BOT}> {text}", **options)

    async def dm(self, text, **options):
        return await self.say(text, channel="D1", **options)

    async def say(self, text, *, channel="C1", **options):
        """Start a thread."""
        thread = Thread(self, channel)
        await thread.say(text, **options)
        return thread

    def top_level(self, channel="C1"):
        """What the bot has posted outside any thread."""
        return [
            m for m in self.messages if (m.channel, m.user, m.thread_ts) == (channel, BOT, None)
        ]

    def whispers(self):
        """What the bot has shown to one person only."""
        return [message for message in self.messages if message.only_for]

    def events_for(self, message, **extra):
        """The events that the manifest subscribes to. A mention in a channel makes two.

        `app_mention` has no files, and in a shared channel a file is only an id.
        """
        channel_type, name, scope = CHANNEL_KINDS[message.channel[0]]
        subscribed = self.manifest["settings"]["event_subscriptions"]["bot_events"]
        event, events = message.payload() | extra, []
        if message.files and message.channel in self.shared:
            stub = {"mode": "file_access", "file_access": "check_file_info"}
            event["files"] = [stub | {"id": file["id"]} for file in message.files]
        mentions = f"<@{BOT}>" in message.text and channel_type != "im"
        if mentions and "app_mention" in subscribed and "app_mentions:read" in self.scopes:
            bare = {k: v for k, v in event.items() if k not in ("files", "attachments")}
            events.append(bare | {"type": "app_mention"})
        if name in subscribed and scope in self.scopes:
            subtype = {"subtype": "file_share"} if message.files else {}
            events.append({"channel_type": channel_type, **subtype, **event})
        return events

    async def send_event(self, event, retry=0, team=TEAM):
        """True if the bot acknowledged it."""
        body = {"type": "event_callback", "team_id": team, "event_id": f"Ev{self.next_ts()}"}
        body["is_ext_shared_channel"] = event["channel"] in self.shared
        return await self.deliver(body | {"event": event}, retry)

    async def deliver(self, payload, retry=0):
        self._deliveries += 1
        is_click = payload["type"] == "block_actions"
        if self.transport == "http":
            body = urlencode({"payload": json.dumps(payload)}) if is_click else json.dumps(payload)
            headers = {"X-Slack-Retry-Num": str(retry)} if retry else {}
            status, _ = await self.request(body, headers=headers)
            return status == 200
        id_ = self.next_ts()
        self._acks[id_] = asyncio.Event()
        envelope = {"type": "interactive" if is_click else "events_api", "envelope_id": id_}
        await until(lambda: self.sockets)
        await (
            random.Random(id_)
            .choice(self.sockets)
            .send_json(envelope | {"payload": payload, "retry_attempt": retry})
        )
        with suppress(TimeoutError):
            await asyncio.wait_for(self._acks[id_].wait(), 3)
        return self._acks[id_].is_set()

    async def request(self, body, *, secret=SIGNING_SECRET, age=0, headers=None):
        """Send a signed HTTP request, and return the response's status and text."""
        sent = str(int(time.time()) - age)
        digest = hmac.new(secret.encode(), f"v0:{sent}:{body}".encode(), "sha256").hexdigest()
        kind = "x-www-form-urlencoded" if body.startswith("payload=") else "json"
        headers = (headers or {}) | {
            "Content-Type": f"application/{kind}",
            "X-Slack-Request-Timestamp": sent,
            "X-Slack-Signature": f"v0={digest}",
        }
        url = f"{self.replicas[self._deliveries % len(self.replicas)]}/slack/events"
        async with aiohttp.request("POST", url, data=body, headers=headers) as response:
            return response.status, await response.text()

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.sockets.append(socket)
        try:
            await socket.send_json({"type": "hello"})
            async for frame in socket:
                self._acks[frame.json()["envelope_id"]].set()
        finally:
            self.sockets.remove(socket)
        return socket


async def _healthy(address):
    with suppress(aiohttp.ClientConnectionError):
        async with aiohttp.request("GET", f"{address}/healthz") as response:
            return response.status == 200
    return False


class Thread:
    def __init__(self, slack, channel):
        self.slack, self.channel, self.ts = slack, channel, None
        self.events = []
        """Those of the latest message that a person sent."""

    @property
    def id(self):
        return f"{self.channel}:{self.ts}"

    @property
    def replies(self):
        """What the bot has posted here."""
        return [m for m in self.slack.messages if (m.user, m.thread_ts) == (BOT, self.ts)]

    @property
    def prompt(self):
        """The latest reply that has buttons."""
        return next((m for m in reversed(self.replies) if m.buttons), None)

    async def say(self, text, *, by=FOUNDER, files=None, wait=True, deliver=True, **extra):
        """`text` is in Slack's markup, `files` maps names to bytes, and `extra` joins the event."""
        hosted = [self.slack.host(name, content) for name, content in (files or {}).items()]
        message = self.slack.add(self.channel, by, thread_ts=self.ts, text=text, files=hosted)
        self.ts = self.ts or message.ts
        self.events = self.slack.events_for(message, **extra)
        if deliver:
            assert all(await asyncio.gather(*map(self.slack.send_event, self.events)))
        return await self.answer(after=message.ts) if deliver and wait else None

    def written(self, words):
        """The latest message that a person wrote here with these words."""
        here = (m for m in reversed(self.slack.messages) if self.ts in (m.ts, m.thread_ts))
        return next(m for m in here if m.user != BOT and words in m.text)

    async def edit(self, words, text, *, deliver=True):
        message = self.written(words)
        before = message.payload()
        message.text, message.edited = text, {"user": message.user, "ts": self.slack.next_ts()}
        if deliver:
            await self.changed(before, message=message.payload())
            for event in self.slack.events_for(message):
                assert event["type"] != "app_mention" or await self.slack.send_event(event)

    async def delete(self, words, *, deliver=True):
        """A thread's first message leaves a tombstone."""
        message = self.written(words)
        before = message.payload()
        if message.ts == self.ts:
            message.subtype, message.user = "tombstone", "USLACKBOT"
            message.text = "This message was deleted."
            change = {"message": message.payload()}
        else:
            self.slack.messages.remove(message)
            change = {"subtype": "message_deleted", "deleted_ts": message.ts}
        if deliver:
            await self.changed(before, **change)

    async def changed(self, before, **change):
        event = {"type": "message", "subtype": "message_changed", "channel": self.channel}
        event |= {"ts": self.slack.next_ts(), "hidden": True, "previous_message": before}
        assert await self.slack.send_event(event | change)

    async def hears(self, words):
        """Wait for a reply with these words."""
        return await until(lambda: next((m for m in self.replies if words in m.shown), None))

    async def click(self, label, *, tick=(), on=None, by=FOUNDER, team=TEAM, wait=True):
        """Tick some boxes, then press a button on the latest reply that has it."""
        message = on or next(m for m in reversed(self.replies) if label in m.buttons)
        button = message.find("button")[message.buttons.index(label)]
        state, now = {}, self.slack.next_ts()
        payload = {
            "type": "block_actions",
            "team": {"id": team},
            "user": {"id": by, "team_id": team},
            "channel": {"id": self.channel},
            "message": message.payload(),
            "state": {"values": state},
        }
        for index, group in enumerate(message.find("checkboxes")):
            ticked = [box for box in group["options"] if box["text"]["text"] in tick]
            control = {"type": "checkboxes", "selected_options": ticked}
            state[f"block{index}"] = {group["action_id"]: control}
            if ticked:
                action = control | {"action_id": group["action_id"], "action_ts": now}
                assert await self.slack.deliver(payload | {"actions": [action]})
        assert await self.slack.deliver(payload | {"actions": [button | {"action_ts": now}]})
        return await self.answer(after=now) if wait else None

    async def answer(self, after=""):
        """Wait for the bot's first reply after a ts."""
        return await until(lambda: next((m for m in self.replies if m.ts > after and m.text), None))

    async def answer_until(self, words):
        """Answer whatever is asked until the latest buttons come with these words."""
        prompt = await self.next_prompt()
        while words not in prompt.shown:
            is_draft = prompt.buttons[0].startswith("Approve")
            prompt = await (self.next_prompt(prompt.ts) if is_draft else self.answer_question())
        return prompt

    async def next_prompt(self, after=""):
        return await until(lambda: self.prompt and self.prompt.ts > after and self.prompt)

    async def answer_question(self):
        """Take the first option of the open question, and wait for the next buttons."""
        prompt = await self.next_prompt()
        await self.click(prompt.buttons[0], tick=prompt.checkboxes[:1], wait=False)
        return await self.next_prompt(after=prompt.ts)

    async def reach_draft(self):
        """Answer whatever is asked until a draft appears, and return it."""
        prompt = await self.next_prompt()
        for _ in range(40):
            if any(label.startswith("Approve") for label in prompt.buttons):
                return prompt
            prompt = await self.answer_question()
        raise AssertionError("the interview does not end")

    async def draft(self):
        """Skip the remaining questions, and return the draft once its files are there."""
        await self.say("draft", wait=False)
        await until(lambda: any(reply.files for reply in self.replies))
        return self.prompt

    async def approve(self):
        """Approve the latest draft, and return the channel's new summary and its files."""
        before = len(self.slack.top_level(self.channel))
        label = next(label for label in self.prompt.buttons if label.startswith("Approve"))
        reply = await self.click(label)
        if "Approve despite this" in reply.buttons:
            await self.click("Approve despite this", wait=False)
        await until(lambda: any(m.files for m in self.slack.top_level(self.channel)[before:]))
        summary, *_, shared = self.slack.top_level(self.channel)[before:]
        return summary, {file["name"]: file["content"] for file in shared.files}
