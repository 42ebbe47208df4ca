import pytest

from blueprint.facts import Person
from pillars.state.actions import Approve
from pillars.state.inputs import Message, Withdrawn
from tests.support.conversation import COFOUNDER, FOUNDER, SRE

GUEST = Person(id="guest", name="guest", outsider=True)


@pytest.fixture
async def review(guided):
    await guided.draft(description="a booking app", users=5000, provider="aws")
    return guided


def finals(talk):
    return [reply.version for reply in talk.replies if reply.final]


async def test_a_question_can_be_handed_over_and_the_fact_keeps_its_author(guided):
    await guided.say("a shop")
    await guided.skip_to("users")
    assert "Over to you, sre" in await guided.say("@sre knows this one")

    await guided.say("8000", by=SRE)
    assert guided.interview.brief.known["users"].by == SRE


async def test_a_disagreement_shows_both_costs_and_only_the_owner_settles_it(review):
    reply = await review.say("users: 900k", by=COFOUNDER)
    assert reply.count("That plan is about $") == 2
    assert "founder, it's your call" in reply

    assert "to settle" in await review.click("900,000", by=COFOUNDER)
    await review.say("900k", by=COFOUNDER)
    assert "to settle" in await review.say("skip", by=COFOUNDER)
    assert review.known["users"] == 5000

    await review.click("900,000")
    assert review.plan.facts["users"].value == 900_000


async def test_approval_posts_the_final_plan_once(review):
    approve = review.button("Approve")
    await review.do(approve)

    assert "already approved" in await review.do(approve)
    assert finals(review) == [1]


async def test_an_earlier_version_cannot_be_approved(review):
    stale = review.button("Approve")
    await review.say("users: 90k")
    assert "out of date" in await review.do(stale)


@pytest.mark.parametrize("words", ["lgtm", "approved", "looks good!"])
async def test_words_do_not_approve(review, words):
    assert "choose Approve" in await review.say(words)
    assert not review.interview.approvals


@pytest.mark.parametrize("person", [COFOUNDER, Person(id=FOUNDER.id, name="x", outsider=True)])
async def test_by_default_only_the_owner_approves(review, person):
    assert "Only" in await review.click("Approve", by=person)
    assert not finals(review)


async def test_every_named_approver_must_approve_the_same_version(review):
    assert "Only founder" in await review.say("approvers: @sre", by=SRE)
    await review.say("approvers: @cofounder @sre")
    assert "approvers are" in await review.do(Approve(version=1))
    assert "Waiting for sre" in await review.do(Approve(version=1), by=COFOUNDER)

    await review.say("users: 90k")
    assert "Waiting for cofounder" in await review.do(Approve(version=2), by=SRE)
    assert "approved by sre and cofounder" in await review.do(Approve(version=2), by=COFOUNDER)
    assert finals(review) == [2]


async def test_a_blocker_must_be_acknowledged(review):
    await review.say("budget: 0\navailability: 99.99")
    assert "Blocker" in await review.click("Approve")
    assert not finals(review)

    assert "Blocker" in await review.click("Approve despite this")
    assert finals(review) == [2]


async def test_an_approved_plan_reopens_as_a_new_version(review):
    await review.click("Approve")
    await review.say("users: 90k")
    assert not review.interview.approved

    await review.click("Approve")
    assert finals(review) == [1, 2]


async def test_a_disagreement_is_set_out_once_and_the_owner_may_settle_it_in_words(review):
    await review.say("users: 900k", by=COFOUNDER)
    reply = await review.say("900,000", by=COFOUNDER)
    assert "for founder to settle" in reply
    assert "That plan is" not in reply

    await review.say("let's say 20k")
    assert review.plan.facts["users"].value == 20_000


async def test_a_person_undoes_only_their_own_answers_and_the_owner_any(guided):
    await guided.say("a clinic")
    await guided.say("users: 900", by=SRE)
    await guided.say("budget: 50", by=COFOUNDER)
    await guided.say("compliance: hipaa")

    assert "Undone: 900 users" in await guided.say("undo", by=SRE)
    assert "Only founder" in await guided.say("undo", by=SRE)
    assert guided.known["compliance"] == ("hipaa",)
    await guided.say("undo")
    await guided.say("undo")
    assert guided.known == {"description": "a clinic"}


async def test_only_the_owner_goes_back_past_other_peoples_answers(review):
    await review.say("compliance: hipaa")
    assert "only founder" in await review.say("back to draft 1", by=SRE)

    await review.say("budget: 900", by=SRE)
    await review.say("back to draft 2", by=SRE)
    assert (review.known["compliance"], review.known.get("budget_usd_month")) == (("hipaa",), None)


async def test_adding_to_someones_list_gives_no_right_to_replace_it(talk, reads):
    await talk.fill(description="a clinic", compliance="hipaa")
    reads(("compliance", "soc2", "SOC 2"))
    await talk.say("SOC 2 as well", by=SRE)
    await talk.fill(SRE, compliance="none")
    assert talk.known["compliance"] == ("hipaa", "soc2")


@pytest.mark.parametrize(
    "words", ["undo", "budget: 5", "users: 9", "more questions", "back to draft 1"]
)
async def test_an_outsider_cannot_reopen_an_approved_plan(review, words):
    await review.say("team_size: 3", by=GUEST)
    await review.click("Approve")
    before = review.known

    assert "only people in this organisation" in await review.say(words, by=GUEST)
    assert (review.interview.approved, review.known, review.asking) == (True, before, None)


async def test_an_outsider_may_still_ask_about_an_approved_plan(review):
    await review.click("Approve")
    assert "AWS" in await review.say("why aws?", by=GUEST)


async def test_an_outsiders_deletion_erases_their_words_and_leaves_the_approval(review):
    await review.arrives(Message(id="1", by=GUEST, text="team_rules: ask Quokka first"))
    await review.click("Approve")
    assert "stays approved" in await review.arrives(Withdrawn(id="1"))
    assert (review.interview.approved, len(review.interview.versions)) == (True, 2)
    assert "Quokka" not in str(review.interview)

    assert "can't show it" in await review.say("draft")
    assert "Draft 3" in await review.click("Rebuild draft 2")


async def test_after_stopping_the_owner_needs_no_mention_to_go_on(guided):
    await guided.say("a shop")
    await guided.say("cancel")
    assert not await guided.arrives(Message(id="1", by=SRE, text="shame", to_shipyard=False))
    await guided.arrives(Message(id="2", by=FOUNDER, text="users: 70", to_shipyard=False))
    assert (guided.interview.stage, guided.known["users"]) == ("asking", 70)
