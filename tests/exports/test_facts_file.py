import pytest

from blueprint.kinds import InvalidValueError
from exports.facts_file import load_facts


def values(text):
    return {name: fact.value for name, fact in load_facts(text).facts.known.items()}


@pytest.mark.parametrize(
    "text",
    [
        "users: 5000\nprovider: [aws]\navailability: 99.9",
        '{\n\t"users": 5000,\n\t"provider": ["aws"],\n\t"availability": 99.9\n}',
        "# shop\r\n---\r\nUsers: 5,000\r\n\r\nProvider: AWS\r\nAvailability: 99,9 %\r\nname:\r\n",
        "USERS: 5k\nprovider:\n  - Amazon Web Services\navailability: '99.9'",
        '{"users": 5e3, "provider": "aws", "availability": 99.90}',
        "```yaml\r\nusers: 5000\r\nprovider: aws.\r\navailability: 99.9\r\n```\r\n",
        '// shop\n{"users": 5000,\n  // for now\n"provider": "aws", "availability": 99.9}',
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(text):
    assert values(text) == {"users": 5000, "provider": ("aws",), "availability": 99.9}


def test_yaml_does_not_reinterpret_what_was_typed():
    assert values("name: no\nusers: 0100") == {"name": "no", "users": 100}


def test_zero_none_and_unknown_are_three_answers():
    text = "budget_usd_month: 0\ncompliance: []\nusers: null"
    assert values(text) == {"budget_usd_month": 0, "compliance": ()}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("userz: 5", "'userz' is not a known fact. Did you mean 'users'?"),
        ("domain: helth", "Did you mean 'health'?"),
        ("users: -5", "users: "),
        ("users: 1.500", "ambiguous"),
        ("budget_usd_month: €200", "US dollars"),
        ("users: 5\nUsers: 6", "users is given twice"),
        ("users: [1", "not valid YAML or JSON"),
        ("- users", "one fact a line"),
        ("a: &a [x]\nb: *a", "no aliases"),
        ("users: " + "[" * 100_000, "nesting"),
        ("edits: [{kind: remove}]", "edits: 0.remove.reason"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InvalidValueError) as fault:
        load_facts(text)
    assert message in str(fault.value)


def test_a_no_break_space_is_a_space():
    assert values("users:\xa05000\nname: Ferns") == {"users": 5000, "name": "Ferns"}


def test_more_edits_than_a_plan_can_hold_are_refused():
    edits = "edits:\n" + "- {kind: risk, text: Fire., reason: Heat.}\n" * 201
    with pytest.raises(InvalidValueError, match="at most 200 edits"):
        load_facts(edits)


def test_a_note_keeps_its_own_slashes_and_fences():
    [note] = load_facts("notes: |\n  // keep\n  ```\n").notes
    assert note.text == "// keep\n```"
