"""Starting, stopping and recovering."""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock

import aiohttp
import pytest
import yaml

from blueprint.facts import Person
from bot import worker
from bot.assembly import open_engine
from bot.errors import UserError
from bot.serve import serve
from bot.slack.manifest import SCOPES, manifest
from bot.store import open_store
from bot.store.redis import open_redis
from pillars.state.inputs import Message
from pillars.state.jobs import WasDesigned
from tests.support import scripted_model
from tests.support.redis_server import free_port, redis_server
from tests.support.slack_server import PATIENCE_SECONDS, Slack, until

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def process(slack, **env):
    port = free_port()
    command = ["-m", "bot", "serve", "--host", "127.0.0.1", "--port", str(port)]
    env = os.environ | slack.env() | env | {"PYTHONPATH": str(ROOT)}
    child = await asyncio.create_subprocess_exec(sys.executable, *command, env=env)
    try:
        async with slack.connected(port, alive=lambda: child.returncode is None):
            yield child
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


async def status(method, url):
    async with aiohttp.request(method, url) as response:
        return response.status


@pytest.mark.parametrize(
    ("env", "advice"),
    [
        ({"SLACK_BOT_TOKEN": None}, "SLACK_BOT_TOKEN is not set.*shipyard manifest"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, r"SLACK_BOT_TOKEN \(invalid_auth\). Copy"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, r"SLACK_APP_TOKEN \(invalid_auth\).*connections:write"),
        ({"SLACK_SIGNING_SECRET": None}, "SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING"),
    ],
)
async def test_a_missing_or_wrong_token_is_explained(slack, env, advice):
    with pytest.raises(UserError, match=advice):
        await serve(slack.settings(**env), host="127.0.0.1", port=0)


async def test_a_slack_that_is_down_is_explained(slack):
    slack.fail("auth.test", 503)
    with pytest.raises(UserError, match="isn't answering"):
        await serve(slack.settings(), host="127.0.0.1", port=0)


async def test_a_port_in_use_is_explained(slack):
    with pytest.raises(UserError, match="Cannot listen"):
        await serve(slack.settings(), host="127.0.0.1", port=int(slack.url.split(":")[-1]))


async def test_oauth_settings_in_the_environment_do_not_displace_the_token(slack, monkeypatch):
    monkeypatch.setenv("SLACK_CLIENT_ID", "1.2")
    monkeypatch.setenv("SLACK_CLIENT_SECRET", "secret")
    async with slack.shipyard():
        assert (await slack.mention("a shop")).replies


async def test_socket_mode_takes_no_events_over_http_and_reconnects_when_told():
    async with Slack("socket") as slack, slack.shipyard() as address:
        assert await status("POST", f"{address}/slack/events") == 404
        (old,) = slack.sockets
        await old.send_json({"type": "disconnect", "reason": "refresh_requested"})
        await until(lambda: slack.sockets and old not in slack.sockets)
        assert (await slack.mention("a shop")).replies


async def test_health_fails_when_redis_does(slack):
    with ExitStack() as redis:
        port = redis.enter_context(redis_server())
        async with slack.shipyard(REDIS_URL=f"redis://127.0.0.1:{port}") as address:
            redis.close()
            assert await status("GET", f"{address}/healthz") == 503


async def test_input_whose_wake_was_lost_is_swept_up_at_start_and_later(
    slack, store_env, monkeypatch
):
    async def store_without_waking():
        thread = await slack.mention("a shop", deliver=False)
        by = Person(id="UFOUNDER", name="founder")
        async with open_engine(slack.settings(**store_env), "slack", fetch=None) as engine:
            await engine.start(thread.id, by)
            await engine.submit(thread.id, thread.ts, Message(id=thread.ts, by=by, text="a shop"))
        return thread

    monkeypatch.setattr(worker.PERIODIC, "every", timedelta(milliseconds=100))
    earlier = await store_without_waking()
    async with slack.shipyard(**store_env):
        assert (await earlier.answer()).buttons
        later = await store_without_waking()
        assert (await later.answer()).buttons


async def test_a_post_whose_response_was_lost_is_not_repeated(slack, store_env):
    slack.fail("chat.postMessage", "drop")
    async with slack.shipyard(**store_env):
        thread = await slack.mention("a shop")
        await thread.answer_question()
    assert len(thread.replies) == 2


async def test_the_plan_is_designed_while_a_post_is_slow(slack):
    async with slack.shipyard(), open_engine(slack.settings(), "slack", fetch=None) as engine:
        thread = await slack.mention("a shop")
        slack.fail("chat.postMessage", slow := asyncio.Event())
        await thread.say("draft", wait=False)
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                inbox = (await engine.open(thread.id)).inbox.values()
                if any(isinstance(getattr(item, "product", None), WasDesigned) for item in inbox):
                    break
        assert len(thread.replies) == 1
        slow.set()
        await thread.answer_until("Draft 1")


async def test_sigterm_finishes_the_post_in_hand(slack, redis_url):
    slack.fail("chat.postMessage", slow := asyncio.Event())
    async with process(slack, REDIS_URL=redis_url) as child:
        thread = await slack.mention("a shop", wait=False)
        await until(lambda: "chat.postMessage" in slack.calls)
        child.terminate()
        with suppress(TimeoutError):  # long enough for a process that does not drain to exit
            await asyncio.wait_for(child.wait(), 0.5)
        slow.set()
        assert await child.wait() == 0
    assert len(thread.replies) == 1
    async with open_redis(redis_url, "slack") as store:
        assert await store.unsettled() == []


async def test_a_killed_workers_post_is_made_by_another(slack, redis_url, monkeypatch):
    monkeypatch.setattr(worker, "LEASE", timedelta(seconds=1))
    slack.fail("chat.postMessage", asyncio.Event())
    async with process(slack, REDIS_URL=redis_url):
        thread = await slack.mention("a shop", wait=False)
        await until(lambda: "chat.postMessage" in slack.calls)
    async with slack.shipyard(REDIS_URL=redis_url):
        await thread.answer()
    assert len(thread.replies) == 1


def started(caplog, task):
    """How many runs of a task Docket has begun, retries included."""
    return sum(line.startswith(("↪", "↬")) and f" {task}(" in line for line in caplog.messages)


async def test_a_worker_that_stalls_past_its_lease_does_not_repeat_its_own_model_call(
    slack, model, store_env, monkeypatch, caplog
):
    async def respond_once_redelivered(seen):
        await until(lambda: started(caplog, "_job") >= 3)
        return scripted_model.respond(seen)

    caplog.set_level("INFO", "docket")
    monkeypatch.setattr(worker, "LEASE", timedelta(milliseconds=200))
    monkeypatch.setattr("docket.worker.renew_leases", AsyncMock())
    model.respond = respond_once_redelivered
    async with slack.shipyard(**store_env, **model.env("chat")):
        await slack.mention("a booking app for clinics")
    assert [seen.schema_name for seen in model.requests].count("MessageReading") == 1


async def test_an_interview_in_a_newer_format_is_tried_once_and_left_for_an_upgraded_worker(
    slack, store_env, monkeypatch, caplog
):
    caplog.set_level("INFO", "docket")
    monkeypatch.setattr(worker.PERIODIC, "every", timedelta(milliseconds=10))
    async with open_store(slack.settings(**store_env), "slack") as store:
        thread = await slack.say("a shop", deliver=False)
        await store.push(thread.id, "start", b'{"format": 99}')
        async with slack.shipyard(**store_env):
            await until(lambda: "newer Shipyard" in caplog.text)
            await thread.say("users: 500", wait=False)
            # A sweep that had already begun may still queue one.
            sweeps = started(caplog, "_sweep")
            await until(lambda: started(caplog, "_sweep") >= sweeps + 6)
            rescues = started(caplog, "_rescue")
            await until(lambda: started(caplog, "_sweep") >= sweeps + 9)
        assert started(caplog, "_rescue") == rescues
        assert [each.name for each in caplog.records if each.levelname == "ERROR"] == ["bot.worker"]
        assert await store.unsettled() == [thread.id]
        assert len((await store.read(thread.id)).inbox) == 2


def test_the_manifest_uses_socket_mode_unless_given_an_address():
    url = "https://bot.example/slack/events"
    socket, http = (yaml.safe_load(text)["settings"] for text in (manifest(), manifest(url)))
    assert socket["socket_mode_enabled"]
    assert "request_url" not in socket["event_subscriptions"]
    assert not http["socket_mode_enabled"]
    assert http["event_subscriptions"]["request_url"] == http["interactivity"]["request_url"] == url
    assert manifest("https://bot.example/") == manifest(url)


def test_the_manifest_needs_no_slack_library():
    code = "import sys, bot.slack.manifest; sys.exit('slack_sdk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_manual_gives_the_reason_for_every_scope():
    manual = (ROOT / "docs" / "slack.md").read_text()
    assert all(f"| `{scope}` | {reason} |" in manual for scope, reason in SCOPES.items())
