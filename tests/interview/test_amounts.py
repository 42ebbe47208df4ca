"""An amount is read in the unit that it was given in, and is a person's only if they said it."""

import pytest

from summarizer.amounts import in_the_unit_of
from tests.support.scripted_model import proposals


@pytest.mark.parametrize(
    ("name", "words", "value"),
    [
        ("data_gb", "500M", 0.5),
        ("data_gb", "2T", 2000),
        ("data_gb", "40 gigs", 40),
        ("data_gb", "5k GB", 5000),
        ("users", "5M", 5_000_000),
        ("latency_ms", "2m", 120_000),
        ("rto_minutes", "5m", 5),
    ],
)
async def test_a_letter_after_a_number_is_the_facts_own_unit_first(guided, name, words, value):
    await guided.say(f"description: a shop\n{name}: {words}")
    assert guided.known[name] == value


@pytest.mark.parametrize(
    ("question", "answer", "amount"),
    [
        ("What number of GB is a scan?", "500 MB", 0.5),
        ("How many MB is a scan?", "about 2GB", 2000),
        ("How many seconds is a call?", "3 minutes", 180),
        ("What number of scans a day?", "5k scans", 5000),
        ("What number of scans a day?", "About 1,200", 1200),
        ("What number of scans a day?", "500 MB", None),
        ("GB for a scan?", "5 or 6", None),
    ],
)
def test_an_answer_is_converted_to_the_questions_unit_or_not_used(question, answer, amount):
    assert in_the_unit_of(question, answer) == amount


async def test_the_architects_question_takes_an_answer_in_another_unit(talk, script):
    size = {"name": "gb", "value": 1, "low": 0.01, "high": 4, "question": "What number of GB each?"}
    scans = {"label": "Scans", "unit": "GB", "formula": "users * gb", "sets": "files_gb"}
    script["Proposals"].append(proposals(estimates=[scans | {"inputs": [size], "reason": "Big."}]))
    await talk.fill(description="a clinic", users=5000, provider="aws", features="uploads")
    await talk.skip_to("input_gb")
    await talk.say("500 MB")
    assert talk.plan.estimates[0].value == 2500


@pytest.mark.parametrize(
    ("name", "given", "quote", "value", "source"),
    [
        ("users", "5000000", "5000 users", 5000, "user"),
        ("users", "5000000", "we have 5000 riders", 5_000_000, "inferred"),
        ("users", "12000", "40 clinics of 300", 12_000, "inferred"),
        ("users", "5000", "we expect 5k riders, maybe", 5000, "user"),
        ("data_gb", "500", "we hold 500 MB now", 500, "inferred"),
        ("team_size", "2", "two of us", 2, "user"),
        ("budget_usd_month", "200", "we can pay $2,400 a year", 200, "user"),
    ],
)
async def test_a_models_value_is_theirs_only_if_their_words_give_it(
    talk, reads, name, given, quote, value, source
):
    reads((name, given, quote))
    await talk.say(quote)
    fact = talk.interview.brief.known[name]
    assert (fact.value, fact.source) == (value, source)
