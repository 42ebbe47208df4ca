"""Export and import."""

import gzip
import io
import json
import stat
from pathlib import Path

import pytest
from redis import Redis

from bot.channel_memory import recall
from bot.data import exporting, importing
from bot.errors import UserError
from bot.settings import Settings
from bot.store import open_stores
from pillars.state.inputs import Message, Withdrawn
from tests.data.make_fixture import FIXTURES, rich_interview
from tests.support.cli import chat_json, shipyard
from tests.support.conversation import FOUNDER, conversation


def fixture():
    return gzip.decompress((FIXTURES / "format-1.jsonl.gz").read_bytes())


async def imported(data, **settings):
    async with open_stores(Settings(**settings)) as stores:
        fates = await importing.restore(stores, io.BytesIO(data))
    return {fate: len(ids) for fate, ids in fates.items()}


async def exported(**settings):
    async with open_stores(Settings(**settings)) as stores:
        await exporting.export(stores, out := io.BytesIO())
    return out.getvalue()


async def test_an_imported_interview_opens_and_goes_on(engine):
    await imported(fixture())
    (listing,) = await engine.interviews_of("founder")
    assert (await recall(engine.store, "C1"))["provider"] == ("aws",)

    async with conversation(resume=listing.id) as talk:
        first, second = (version.document.plan for version in talk.interview.versions)
        assert {part.id for part in first.components} - {p.id for p in second.components} == {
            "cache"
        }
        assert listing.monthly_usd == second.cost.monthly_usd < first.cost.monthly_usd
        assert talk.interview.approvals == {2: (FOUNDER,)}
        assert talk.interview.brief.known["datastores"].source == "file"
        assert talk.known["users"] == 5000
        assert {"read", "design", "write"} <= {call.step for call in talk.interview.calls}
        assert talk.asking == "users"

        assert "Draft 3" in await talk.say("20000")
        assert talk.plan.facts["users"].value == 20_000
        assert talk.part("cache") is None


async def test_everything_moves_from_sqlite_to_redis_and_repeating_changes_nothing(redis_url):
    await imported(fixture())
    async with conversation() as talk:
        await talk.say("a shop")
        engine = talk.session._engine
        await engine.submit(talk.session.id, "late", Message(id="9", by=FOUNDER, text="é" * 2000))
    async with open_stores(Settings()) as stores:
        await stores["slack"].delete("C1:1.5")
    data = await exported()

    assert await imported(data, redis_url=redis_url) == {"added": 2}
    assert await imported(data, redis_url=redis_url) == {"same": 2}
    assert await exported(redis_url=redis_url) == data
    async with conversation(resume=talk.session.id, redis_url=redis_url) as moved:
        await moved.session.catch_up(fully=True)
        assert moved.interview.message.id == "9"


async def test_an_old_export_does_not_bring_back_a_deleted_interview(engine):
    await imported(fixture())
    await engine.delete(*await engine.store.interviews())
    assert await imported(fixture()) == {"deleted_here": 1}
    assert (await engine.store.interviews(), await engine.store.recall("C1")) == ([], {})


def last(old, new):
    return lambda data: new.join(data.rsplit(old, 1))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "empty"),
        (gzip.compress, "not a file from"),
        (lambda data: b"[" * 100_000, "not a file from"),
        (lambda data: data.split(b"\n", 1)[1], "not a file from"),
        (lambda data: data[: len(data) // 2], "Line 2 is damaged"),
        (lambda data: data[: data.rindex(b'{"kind":"end"')], "cut short"),
        (lambda data: data.replace(b'"format":1', b'"format":99,"new":0', 1), "newer Shipyard"),
        (last(b'"format":1', b'"format":99'), "newer Shipyard"),
        (last(b'"space":"terminal"', b'"space":"teams"'), "Line 3 is damaged"),
        (last(b'"kind":"finished","number":', b'"kind":"finished","number":9'), "do not add up"),
    ],
)
async def test_a_bad_file_is_explained_and_nothing_is_imported(damage, message):
    before = await exported()
    with pytest.raises(UserError, match=message):
        await imported(damage(fixture()))
    assert await exported() == before


async def test_a_finished_interview_of_three_versions_fits_in_200_kb(model, redis_url):
    async with conversation(env=model.env("responses"), redis_url=redis_url) as talk:
        await rich_interview(talk, model)
        await talk.draft(provider="gcp")
        assert len(talk.interview.versions) == 3
    with Redis.from_url(redis_url) as redis:
        assert sum(redis.memory_usage(key, samples=0) for key in redis.scan_iter()) < 200_000


def test_an_operator_imports_lists_exports_and_deletes():
    done = shipyard("interviews", "import", "-", stdin=fixture().decode())
    assert "Imported 1 interview " in done.stdout
    listed = json.loads(shipyard("interviews", "list", "--json").stdout)
    assert (listed["space"], listed["owner"], listed["version"]) == ("terminal", "founder", 2)

    shipyard("interviews", "export", "all.jsonl")
    assert stat.S_IMODE(Path("all.jsonl").stat().st_mode) == 0o600
    assert "File exists" in shipyard("interviews", "export", "all.jsonl").stderr

    assert shipyard("interviews", "delete", listed["id"], stdin="n\n").returncode == 1
    assert "'typo'" in shipyard("interviews", "delete", "--yes", listed["id"], "typo").stderr
    assert "Deleted" in shipyard("interviews", "delete", "--yes", listed["id"]).stdout


def test_a_rehearsal_does_not_spoil_the_real_move(redis_url, monkeypatch):
    def on_redis(run, *arguments, **options):
        with monkeypatch.context() as patch:
            patch.setenv("REDIS_URL", redis_url)
            return run(*arguments, **options)

    def move(*options):
        export = shipyard("interviews", "export").stdout
        return on_redis(shipyard, "interviews", "import", "-", *options, stdin=export)

    def answer(interview_id, **values):
        return chat_json({"answer": values}, args=["--resume", interview_id])[0]["facts"]

    behind, deleted, forked = (chat_json({"text": "a shop"})[0]["id"] for _ in range(3))
    move()
    answer(behind, users=70)
    shipyard("interviews", "delete", "--yes", deleted)
    answer(forked, users=1)
    on_redis(answer, forked, users=2)

    done = move()
    assert done.returncode == 1
    for line in f"{behind}: updated", f"{deleted}: deleted", f"{forked}: NOT imported":
        assert line in done.stdout
    assert on_redis(answer, behind, team_size=3)["users"]["value"] == 70
    assert deleted not in on_redis(shipyard, "interviews", "list").stdout
    assert f"{behind}: kept" in move().stdout

    assert move("--replace").returncode == 0
    assert on_redis(answer, forked, team_size=3)["users"]["value"] == 1


async def test_an_old_export_does_not_bring_back_erased_words():
    async with conversation() as talk:
        await talk.arrives(Message(id="1", by=FOUNDER, text="a shop for quokkas"))
        old = await exported()
        await talk.arrives(Withdrawn(id="1"))
    assert await imported(old) == {"newer_here": 1}
    assert b"quokka" not in await exported()
