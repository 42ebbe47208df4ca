import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.masking import MASK, mask_secrets

# Built in pieces so that secret scanners do not take these for real ones.
SECRETS = [
    ("key {}", "AKIA" + "IOSFODNN7EXAMPLE"),
    ("and {} too", "wJalrXUtnFEMI/K7MDENG/" + "bPxRfiCYEXAMPLEKEY"),
    ("use {}", "sk-" + "proj-a1b2c3d4e5f6g7h8i9j0"),
    ("stripe {}", "sk_" + "live_a1b2c3d4e5f6g7h8i9j0"),
    ("{}", "xoxb-" + "1234-5678-abcdefghijkl"),
    ("{}", "ghp_" + "a" * 36),
    ("postgres://app:{}@db.internal/shop", "p@ss:word"),
    ("redis://:{}@cache:6379", "letmein"),
    ("DB_PASSWORD={}", "correcthorse"),
    ("DB_PASS={}", "x"),
    ("RAILS_MASTER_KEY={}", "abc"),
    ('db_password    = "{}"', "x"),
    ("- name: DB_PASSWORD\n  value: {}", "swordfish"),
    ("smtp://a@b.example:{}@host", "x"),
    ("PASSWORD={}", "salt&pepper"),
    ("'password' => '{}',", "x"),
    ("psql --password {} --host db", "x"),
    ("*Password:* {}", "swordfish"),
    ("https://example.com/hook?token={}&page=2", "abc123"),
    ("user,password\nroot,{}", "swordfish"),
    ('sqlcmd -U sa -P "{}"', "Str0ng(Enough)"),
    ("log in as guest with the password {}, then wait", "marshmallow"),
    ("SECRET_KEY_BASE={}", "abcdef"),
    ('"api_key": "{}"', "plain words"),
    ("POSTGRES_PASSWORD: {}", "swordfish"),
    ("the password is {} by the way", "hunter2"),
    ("Authorization: Bearer {}", "abcdefghijklmnop.qrstuv"),
    ("{}", "-----BEGIN RSA PRIVATE " + "KEY-----\nMIIB\n-----END RSA PRIVATE KEY-----"),
]


@pytest.mark.parametrize(("around", "secret"), SECRETS)
def test_a_secret_is_hidden_and_the_words_around_it_stay(around, secret):
    assert mask_secrets(around.format(secret)) == around.format(MASK)


@pytest.mark.parametrize(
    "text",
    [
        "the password is hashed with bcrypt",
        "password reset emails go through SES",
        "the cost per token is $0.002",
        "token_limit=8000",
        "proxy_pass http://app:8000;",
        "PASSWORD=${DB_PASSWORD}",
        "secrets: we use Vault for those",
        "about 2000 tokens: 500 in and 1500 out",
        "deployed at commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "see https://example.com:8443/docs and write to ops@example.com",
        "we use sk-learn and a task-queue-with-a-long-name",
    ],
)
def test_talk_about_secrets_is_left_alone(text):
    assert mask_secrets(text) == text


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from([around.format(secret) for around, secret in SECRETS]), max_size=5))
def test_several_secrets_are_all_hidden_and_masking_again_changes_nothing(lines):
    masked = mask_secrets("\n\n".join(lines))
    assert masked.count(MASK) == len(lines)
    assert mask_secrets(masked) == masked
