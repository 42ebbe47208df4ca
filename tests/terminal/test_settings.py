"""Which .env file each command reads."""

import asyncio
from pathlib import Path

import pytest
from redis import Redis

from bot.settings import Settings, load_settings
from tests.support import scripted_model
from tests.support.cli import chat_json, shipyard
from tests.support.model_server import ModelServer


def write(path, **settings):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("".join(f"{name}={value}\n" for name, value in settings.items()))


async def test_chat_and_plan_leave_a_projects_env_file_alone(redis_url):
    async with ModelServer() as model:
        write(".env", REDIS_URL=redis_url, SHIPYARD_DEPTH="nonsense", **model.env("responses"))
        Path("facts.yaml").write_text("users: 70")
        (line,) = await asyncio.to_thread(chat_json, {"text": "a shop"})
        assert shipyard("plan", "facts.yaml").returncode == 0

    with Redis.from_url(redis_url) as redis:
        assert (redis.keys(), model.requests) == ([], [])
    assert "guided mode" in line["text"]


@pytest.mark.parametrize("named", [False, True])
async def test_chat_reads_its_own_file_and_says_first_who_gets_the_text(named, monkeypatch):
    async with ModelServer() as model:
        model.respond = scripted_model.respond
        write("mine.env" if named else Settings().home / ".env", **model.env("responses"))
        monkeypatch.setenv("SHIPYARD_ENV_FILE", "mine.env" * named)
        first, second = await asyncio.to_thread(chat_json, {"text": "a shop"}, {"text": "django"})

    assert first["text"].startswith("*What you write and attach is sent to the model server at")
    assert "is sent to" not in second["text"]
    assert model.requests


def test_an_operators_command_reads_the_env_file_here_over_the_one_at_home():
    write(Settings().home / ".env", SHIPYARD_DEPTH="quick", SHIPYARD_REMIND_HOURS=1)
    write(".env", SHIPYARD_DEPTH="thorough")
    settings = load_settings()
    assert (settings.shipyard_depth, settings.shipyard_remind_hours) == ("thorough", 1)


def test_a_named_file_must_exist(monkeypatch):
    monkeypatch.setenv("SHIPYARD_ENV_FILE", "typo.env")
    done = shipyard("chat", "--json")
    assert (done.returncode, "typo.env" in done.stderr) == (2, True)


def test_every_provider_that_could_get_the_text_is_named():
    both = Settings(openai_api_key="k", anthropic_api_key="k")
    assert "sent to OpenAI or Anthropic" in both.gateway().disclosure
