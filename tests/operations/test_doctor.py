from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from redis import Redis

from bot.doctor import examine
from bot.settings import Settings
from tests.operations.replica import ROOT
from tests.support.cli import shipyard
from tests.support.model_server import Status
from tests.support.redis_server import free_port, redis_server
from tests.support.slack_server import Slack, until


@pytest.fixture
async def slack():
    async def list_scopes(request, response):
        response.headers["X-OAuth-Scopes"] = ",".join(slack.scopes)

    slack = Slack("socket")
    slack.app.on_response_prepare.append(list_scopes)
    async with slack:
        yield slack


async def failures(settings):
    return {f.subject: f.words for f in await examine(settings) if f.verdict == "FAIL"}


def test_with_nothing_set_it_says_where_to_begin():
    done = shipyard("doctor")
    assert (done.returncode, done.stderr) == (1, "")
    assert "shipyard manifest" in done.stdout
    assert [line.split()[0] for line in done.stdout.splitlines()] == [
        "FAIL",
        "FAIL",
        "note",
        "note",
        "ok",
    ]


async def test_the_compose_files_redis_passes_even_with_config_refused(slack, model):
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text())
    _, *options = compose["services"]["redis"]["command"]
    with redis_server(*options, "--rename-command", "CONFIG", "") as port:
        env = model.env("responses") | {"REDIS_URL": f"redis://127.0.0.1:{port}"}
        model.respond = lambda seen: {"ready": True}
        findings = await examine(slack.settings(**env))

    assert [finding.verdict for finding in findings] == ["ok"] * 9
    assert len({seen.model for seen in model.requests}) == len(model.requests) == 2
    assert not slack.messages


async def test_a_redis_that_forgets_fails_twice(slack):
    with redis_server("--maxmemory-policy", "allkeys-lru") as port:
        found = await failures(slack.settings(REDIS_URL=f"redis://127.0.0.1:{port}"))
        with Redis("127.0.0.1", port) as redis:
            assert not redis.keys()
    assert "appendonly yes" in found["Redis persistence"]
    assert "noeviction" in found["Redis eviction"]


async def test_each_fault_is_named_with_its_fix_and_no_secret(slack, model):
    slack.scopes.remove("files:write")
    model.outage = Status(401)
    Path("taken").touch()
    env = model.env("responses") | {
        "SLACK_APP_TOKEN": "xapp-hunter2",
        "REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}",
        "SHIPYARD_HOME": "taken",
    }
    found = await failures(slack.settings(**env))

    assert "Missing files:write." in found["Scopes"]
    assert "connections:write" in found["Socket Mode"]
    assert "HTTP 401: check the API key" in found["Cheap model"]
    assert "gpt-6.2-sol" in found["Strong model"]
    assert "No Redis answers" in found["Redis"]
    assert "SHIPYARD_HOME" in found["Data folder"]
    assert "hunter2" not in str(found)


async def test_a_wrong_bot_token_is_not_also_blamed_on_scopes(slack):
    assert [*await failures(slack.settings(SLACK_BOT_TOKEN="xoxb-wrong"))] == ["Bot token"]


def test_the_example_settings_are_real_and_change_nothing():
    example = ROOT / ".env.example"
    lines = [line for line in example.read_text().splitlines() if line and line[0] != "#"]
    assert {line.removesuffix("=").lower() for line in lines} <= {*Settings.model_fields}
    assert Settings(_env_file=example) == Settings()


@pytest.mark.parametrize(("replicas", "verdict"), [(0, "note"), (1, "ok")])
async def test_a_managed_redis_is_not_asked_for_what_it_forbids(slack, replicas, verdict):
    managed = ("--rename-command", "CONFIG", "", "--maxmemory-policy", "volatile-lru")
    with redis_server(*managed) as port, Redis("127.0.0.1", port) as redis, ExitStack() as stack:
        for _ in range(replicas):
            stack.enter_context(redis_server("--replicaof", "127.0.0.1", str(port)))
        await until(lambda: redis.info()["connected_slaves"] == replicas)
        findings = await examine(slack.settings(REDIS_URL=f"redis://127.0.0.1:{port}"))

    about_redis = [each for each in findings if each.subject.startswith("Redis")]
    assert [each.verdict for each in about_redis] == ["ok", verdict, "ok"]
    assert "appendonly" not in str(about_redis)


async def test_a_redis_that_is_full_fails(slack):
    with redis_server("--maxmemory", "1") as port:
        found = await failures(slack.settings(REDIS_URL=f"redis://127.0.0.1:{port}"))
    assert "is full" in found["Redis"]
