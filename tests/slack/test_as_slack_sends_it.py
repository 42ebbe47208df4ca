"""Files, formatting and sharing, in the forms that Slack delivers."""

import pytest

from tests.summarizer.attachments.test_documents import pdf
from tests.support import scripted_model, traces
from tests.support.slack_server import GUEST, until

COMPOSE = {"compose.yml": b"services:\n  db: {image: mysql}\n"}


async def test_a_mention_with_a_pdf_leads_to_an_approved_plan(either_slack, model, redis_url):
    def read_the_brief(seen):
        answer = scripted_model.respond(seen)
        if seen.schema_name == "MessageReading" and "We expect 5,000 users" in seen.content:
            answer["facts"] += scripted_model.reading(("users", "5000", "5,000 users"))["facts"]
        return answer

    model.respond, either_slack.redirects_files_to = read_the_brief, either_slack.url
    async with either_slack.shipyard(REDIS_URL=redis_url, **model.env("responses")):
        thread = await either_slack.mention("a shop", files={"brief.pdf": pdf()})
        await thread.hears("From your files: 5,000 users")
        await thread.reach_draft()
        _, files = await thread.approve()

    assert "brief.pdf: 5,000 users" in files["plan.md"].decode()
    assert "5,000" in traces.in_a_file("plan.pdf", files["plan.pdf"])


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 1, 0, 1)])
@pytest.mark.parametrize("shared", [False, True])
async def test_a_mentions_file_counts_whichever_event_comes_first(slack, order, shared):
    slack.shared |= {"C1"} if shared else set()
    async with slack.shipyard():
        thread = await slack.mention("a shop", files=COMPOSE, deliver=False)
        for number in order:
            assert await slack.send_event(thread.events[number])
            await thread.answer()
        await thread.hears("MySQL")
        assert "MySQL" in (await thread.say("recap")).shown

    assert slack.calls.count("download") == 1
    assert slack.calls.count("files.info") == shared


@pytest.mark.parametrize("mark", ["*{}*", "_{}_", "`{}`", "*_{}_*", "```{}```"])
async def test_formatting_defeats_no_fact_command_or_request(slack, mark):
    async with slack.shipyard():
        thread = await slack.mention("a booking app for gyms")
        await thread.say(f"avoid: {mark.format('railway')}")
        await thread.say(f"&gt; {mark.format('compliance: hipaa')}")
        known = (await thread.say(mark.format("recap"))).shown
        await slack.mention(mark.format("my plans"), wait=False)
        assert "Your plans" in (await until(slack.whispers))[0].shown

    assert "Avoid: Railway" in known
    assert "Compliance: HIPAA" in known


async def test_an_answer_in_a_group_direct_message_is_heard(slack):
    async with slack.shipyard():
        thread = await slack.mention("a shop", channel="M1")
        assert "70 users" in (await thread.say("users: 70")).shown


async def test_the_first_reply_says_who_gets_the_text(slack, model):
    async with slack.shipyard(**model.env("chat")):
        thread = await slack.mention("a shop")
        assert "sent to the model server at 127.0.0.1" in thread.replies[0].shown
        assert "sent to" not in (await thread.say("5000 users")).shown


async def remembered(slack):
    asked = len(slack.whispers())
    await slack.mention("show memory", wait=False)
    return (await until(lambda: slack.whispers()[asked:]))[0].shown


async def test_a_deleted_message_is_never_published_again(slack, store_env):
    async with slack.shipyard(**store_env):
        thread = await slack.mention("description: a shop\nskills: linux")
        await thread.say("team_rules: never tell Quokka")
        await thread.draft()
        await thread.approve()
        while "Quokka" not in await remembered(slack):
            pass

        await thread.delete("Quokka")
        since = slack.next_ts()
        await thread.hears("Draft 2")
        await thread.say("show draft 1", wait=False)
        await thread.hears("I can't show it")
        await thread.click("Rebuild draft 1")
        assert "Linux" in await remembered(slack)
        assert "Linux" in str((await slack.mention("a blog")).prompt.blocks)

    assert "Quokka" not in traces.in_posts([m for m in slack.messages if m.ts > since])
    assert "Quokka" not in await traces.in_the_store(slack.settings(**store_env))


@pytest.mark.parametrize("trusted", [False, True])
async def test_a_channel_that_is_shared_mid_interview_gains_no_memory(slack, trusted):
    async with slack.shipyard(SHIPYARD_TRUST_OUTSIDERS=trusted):
        thread = await slack.mention("description: a shop\nskills: linux")
        slack.shared.add("C1")
        await thread.say("team_rules: always ask Quokka", by=GUEST)
        await thread.draft()
        await thread.approve()
        slack.shared.clear()
        assert "nothing here" in await remembered(slack)


async def test_a_guests_words_are_not_remembered_even_once_the_guest_has_left(slack):
    async with slack.shipyard():
        thread = await slack.mention("description: a shop\nskills: linux")
        slack.shared.add("C1")
        await thread.say("team_rules: always ask Quokka", by=GUEST)
        slack.shared.clear()
        await thread.draft()
        await thread.approve()
        while "Linux" not in (memory := await remembered(slack)):
            pass
    assert "Quokka" not in memory
