"""Writes the current format's fixtures: python -m tests.data.make_fixture

Once a format has been released, its fixtures must never be made again.
"""

import asyncio
import gzip
import json
from collections import defaultdict
from contextlib import asynccontextmanager, chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.data.exporting import export
from bot.data.records import FORMAT
from bot.settings import Settings
from bot.store import open_stores
from exports.facts_file import dump_facts
from exports.markdown import to_markdown
from pillars.state.actions import Command
from pillars.state.inputs import Click, Message, Withdrawn
from tests.support import scripted_model
from tests.support.conversation import COFOUNDER, FOUNDER, SRE, conversation
from tests.support.model_server import ModelServer
from tests.support.scripted_model import edit, proposals, reading, request

FIXTURES = Path(__file__).parent / "fixtures"
COMPOSE = 'services:\n  web: {build: .}\n  db: {image: "postgres:16"}\n  cache: {image: redis}\n'
CLINIC = {"description": "a video telehealth app", "users": 5000, "provider": "aws"}
HERE = {"redis_url": None, "shipyard_prices": "snapshot"}


async def rich_interview(talk, model):
    """A file, a dispute, two versions of which the second is edited, and an approval."""
    model.respond = scripted_model.respond
    await talk.session._engine.start(talk.session.id, FOUNDER, channel="C1")
    Path("compose.yml").write_text(COMPOSE)
    await talk.say("Bookings for gyms, in Django on AWS, 5000 users", files=["compose.yml"])
    await talk.fill(COFOUNDER, users=900_000)
    await talk.click("5,000")
    await talk.draft()

    def remove_the_cache(seen):
        if seen.schema_name == "ReviewReading":
            return scripted_model.request(edits=[scripted_model.edit("remove", "cache")])
        return scripted_model.respond(seen)

    model.respond = remove_the_cache
    await talk.say("we can do without the cache")
    model.respond = scripted_model.respond
    await talk.click("Approve")


def estimate(label, sets, formula, unit="USD", **inputs):
    """Each input is a value, or its low, likely and high values and a question."""
    ranges = {n: v if isinstance(v, tuple) else (v, v, v, "") for n, v in inputs.items()}
    fields = ("low", "value", "high", "question")
    given = [{"name": n, **dict(zip(fields, v, strict=True))} for n, v in ranges.items()]
    what = {"label": label, "unit": unit, "formula": formula, "sets": sets}
    return what | {"inputs": given, "reason": "The rules do not know this load."}


SCANS = estimate(
    "Stored scans", "files_gb", "users * scan_gb", "GB", scan_gb=(0.01, 0.5, 4, "GB for a scan?")
)


async def own_design(talk, script):
    part = {"id": "endpoint", "role": "network", "service": "S3 gateway endpoint", "vendor": ""}
    part |= {"purpose": "Bypasses NAT.", "runs_today": False, "fed_by": ["existing"]}
    design = {"reason": "Add an S3 gateway endpoint.", "host": "AWS", "beside_today": True}
    sums = [
        estimate("Endpoint", "endpoint.monthly_usd", "0"),
        estimate("NAT traffic", "saving_usd", "gb * usd_a_gb", gb=35_000, usd_a_gb=0.045),
        estimate("The change", "once_usd", "hours * rate", hours=8, rate=90),
        estimate("Flow logs", "extra_usd", "gb * usd_a_gb", gb=40, usd_a_gb=0.5),
        estimate("Euros", "per_usd", "0.9", "EUR"),
    ]
    advice = proposals(own_design=[design | {"keep": [], "parts": [part]}], estimates=sums)
    script["Proposals"].append(advice | {"verdict": "Stop paying NAT for traffic to S3."})
    await talk.draft(description="invoicing", current_provider="aws", current_spend_usd_month=6200)
    less = estimate("NAT traffic", "saving_usd", "gb * usd_a_gb", gb=10_000, usd_a_gb=0.045)
    script["BespokeReviewReading"].append(request(estimates=[less], own_design=[]))
    await talk.say("only 10,000 GB of it is S3")
    await talk.click("Approve")


async def every_edit(talk, script):
    await talk.session._engine.start(talk.session.id, FOUNDER, channel="C2")
    rules = "no deploys on Fridays"
    await talk.fill(**CLINIC, features="uploads", datastores="postgres, redis", team_rules=rules)
    by_the_architect = (
        edit("add", "relay", "Calls need a relay.", role="server", vcpu=2, memory_gb=4),
        edit("assume", "data_gb", value=40),
        edit("region", provider="aws", region="us-east-2"),
        edit("risk", reason="Calls fail behind strict firewalls, so test the relay."),
    )
    script["Proposals"].append(proposals(*by_the_architect, estimates=[SCANS]))
    await talk.draft()
    finding = next(each.id for each in talk.plan.findings if each.severity != "blocker")
    for words, asked in {
        "drop the cache": {"edits": [edit("remove", "cache")]},
        "two web tasks of 4 GB": {"edits": [edit("resize", "web", count=2, memory_gb=4)]},
        "use MySQL": {"edits": [edit("replace", "database", engine="mysql")]},
        "we were quoted $12 for the relay": {"edits": [edit("quote", "relay", monthly_usd=12)]},
        "run it in containers": {"edits": [edit("shape", shape="containers")]},
        "that finding does not apply": {"edits": [edit("dismiss", finding)]},
        "shorter summary": {"rewrites": [{"section": "summary", "wish": "shorter"}]},
    }.items():
        script["ReviewReading"].append(request(**asked))
        await talk.say(words)
    await talk.say("users: 90k")
    await talk.say("undo")
    await talk.say("approvers: @cofounder @sre")
    await talk.click("Approve", COFOUNDER)
    await talk.click("Approve", SRE)


async def kept_provider(talk, script):
    await talk.draft(description="a booking app for gyms", users=2000)
    script["ReviewReading"].append(request(edits=[edit("replace", "web", provider="render")]))
    await talk.say("run it somewhere else")
    await talk.say("back to draft 1")
    await talk.say("back to draft 2")


async def edited_and_deleted(talk, script):
    await talk.session._engine.start(talk.session.id, FOUNDER, channel="C3")
    rule = "ask the night shift"
    await talk.arrives(Message(id="1.0", by=FOUNDER, text="a shop in Django"))
    await talk.arrives(Message(id="1.1", by=FOUNDER, text="5000 users"))
    script["MessageReading"].append(reading(("team_rules", rule, rule)))
    await talk.arrives(Message(id="1.2", by=FOUNDER, text=f"always {rule}"))
    await talk.arrives(Message(id="1.3", by=FOUNDER, text="two of us"))
    await talk.draft()
    script["MessageReading"].append(reading(("users", "8000", "8000 users")))
    await talk.arrives(Message(id="1.1", by=FOUNDER, text="8000 users", edited=True))
    await talk.draft()
    await talk.click("Approve")
    await talk.arrives(Withdrawn(id="1.2"))


async def long_note(talk, script):
    await talk.say("a shop")
    script["MessageReading"].append(reading())
    await talk.say("Our warehouse closes early. " * 160)
    await talk.draft()


async def open_doubt(talk, script):
    await talk.fill(**CLINIC, features="uploads")
    script["Proposals"].append(proposals(estimates=[SCANS]))
    await talk.skip_to("input_scan_gb")


async def until_results_wait(talk, item, rounds=1):
    """Stops as a worker might die: the jobs are done, and nobody has taken their results."""
    engine, journal = talk.session._engine, talk.session._journal
    await engine.submit(journal.id, repr(item), item)
    for _ in range(rounds):
        await engine.advance(await journal.refresh())
        for number in list(journal.interview.jobs):
            await engine.perform(journal, number)


async def waiting_reading(talk, script):
    await talk.say("a shop")
    await until_results_wait(talk, Message(id="9", by=FOUNDER, text="Django, 5000 users"))


async def waiting_translation(talk, script):
    await talk.session._engine.start(talk.session.id, FOUNDER)
    script["MessageReading"].append(
        reading(("description", "a shop", "loja"), language="Portuguese")
    )
    await until_results_wait(talk, Message(id="9", by=FOUNDER, text="uma loja"), rounds=2)


async def waiting_design(talk, script, rounds=1):
    await talk.fill(**CLINIC)
    relay = edit("add", "relay", "Calls need a relay.", role="server", vcpu=2, memory_gb=4)
    script["Proposals"].append(proposals(relay))
    await until_results_wait(talk, Click(by=FOUNDER, action=Command(name="draft")), rounds)


async def waiting_document(talk, script):
    await waiting_design(talk, script, rounds=2)


async def waiting_what_if(talk, script):
    await talk.draft(**CLINIC)
    bigger = edit("resize", "web", count=4)
    script["ReviewReading"].append(request(edits=[bigger], intent="what_if"))
    await until_results_wait(talk, Message(id="9", by=FOUNDER, text="what about four tasks?"))


async def waiting_comparison(talk, script):
    await talk.draft(description="a shop", users=5000)
    await until_results_wait(talk, Click(by=FOUNDER, action=Command(name="compare")))


STORIES = (
    own_design,
    every_edit,
    kept_provider,
    edited_and_deleted,
    long_note,
    open_doubt,
    waiting_reading,
    waiting_translation,
    waiting_design,
    waiting_document,
    waiting_what_if,
    waiting_comparison,
)


@asynccontextmanager
async def scripted(home):
    script = defaultdict(list)
    async with (
        ModelServer() as model,
        conversation(env=model.env("responses"), shipyard_home=home, **HERE) as talk,
    ):
        model.respond = lambda seen: (
            queue.pop(0) if (queue := script[seen.schema_name]) else scripted_model.respond(seen)
        )
        yield talk, script


def as_released(talk):
    """What this release makes of an interview, for later ones to be held to."""
    interview = talk.interview
    versions = [
        {
            "monthly_usd": each.document.plan.cost.monthly_usd,
            "parts": [part.id for part in each.document.plan.components],
            "markdown": to_markdown(each.document, each.number, ()),
        }
        for each in interview.versions
    ]
    state = {"facts": talk.known, "signed": sorted(interview.signed), "asking": talk.asking}
    return {"id": talk.session.id, **state, "versions": versions}


async def main():
    folder, expected = FIXTURES / f"format-{FORMAT}", {}
    folder.mkdir()
    with TemporaryDirectory() as home, chdir(home):
        for story in STORIES:
            async with scripted(home) as (talk, script):
                await story(talk, script)
                expected[story.__name__] = as_released(talk)
                if talk.interview.versions:
                    (folder / f"{story.__name__}.facts.yaml").write_text(dump_facts(talk.plan))
        async with open_stores(Settings(shipyard_home=home, **HERE)) as stores:
            await stores["slack"].delete("C9:1.5")
            with gzip.GzipFile(folder / "export.jsonl.gz", "wb", mtime=0) as out:
                await export(stores, out)
    with gzip.GzipFile(folder / "expected.json.gz", "wb", mtime=0) as out:
        out.write(json.dumps(expected).encode())


if __name__ == "__main__":
    asyncio.run(main())
