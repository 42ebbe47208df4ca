import pytest

from summarizer.formatting import unformatted
from summarizer.pastes import LEFT_OUT, without_pastes


@pytest.mark.parametrize(
    "text",
    [
        "We run Postgres 16 on a db.r6g.large, about $400/mo, at db.example.com.",
        "retention: 90 days",
        "Three things matter:\n- speed\n- cost, under $200\n- EU-only data",
        "We have two devs; neither knows AWS -- so keep it simple (please).",
        "40 clinics x 300 patients = 12,000 people",
        "See https://example.com/docs for the API.",
    ],
)
def test_prose_is_kept(text):
    assert without_pastes(text) == text


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Here is our env:\nA=1\nB=two\n\nAny thoughts?", "Here is our env:\n{}\n\nAny thoughts?"),
        ("db:\n  host: x\n  login: y", "{}"),
        ("Run ```ls``` first", "Run {} first"),
        ("we deploy it with rsync -az . host:/srv", "we deploy it with {}"),
        ('{"login": "quokka"}', "{}"),
        ("<login>quokka</login>", "{}"),
        ("$ ssh quokka", "{}"),
        ("login = quokka", "{}"),
    ],
)
def test_a_paste_is_left_out(text, kept):
    assert without_pastes(text) == kept.format(LEFT_OUT)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("avoid: *railway*", "avoid: railway"),
        ("**users:** _*5000*_", "users: 5000"),
        ("provider: ~aws~ gcp", "provider:  gcp"),
        ("> • budget: 200", "budget: 200"),
        ("~5000 users and ~200 GB, or ~5k-~10k", "~5000 users and ~200 GB, or ~5k-~10k"),
        ("2 * 3 * 4 snake_case_name, cron 0 * * * *", "2 * 3 * 4 snake_case_name, cron 0 * * * *"),
        ("*see `a *b* c`*", "see `a *b* c`"),
    ],
)
def test_emphasis_is_taken_off_and_nothing_else(text, plain):
    assert unformatted(text) == plain
