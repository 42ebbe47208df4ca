"""Finds the secrets that show by their own shape: a vendor's format, or randomness."""

import re
from collections.abc import Iterator
from functools import cache

from summarizer.masking.values import (
    Span,
    is_choppy,
    is_random,
    is_readable,
    line_before,
    word_share,
)

_TOKEN = re.compile(r"[\w+/.~-]{12,}={0,2}")
_WINDOW_CHARS = 300
_DETECTORS = (
    "AWSKeyDetector",
    "DiscordBotTokenDetector",
    "GitHubTokenDetector",
    "GitLabTokenDetector",
    "JwtTokenDetector",
    "MailchimpDetector",
    "OpenAIDetector",
    "PypiTokenDetector",
    "SendGridDetector",
    "SlackDetector",
    "SquareOAuthDetector",
    "StripeDetector",
    "TwilioKeyDetector",
)
"""Those of detect-secrets that match a token alone. Its rules for names miss unquoted values."""
_PREFIXED = re.compile(r"(?:[sr]k|xox[a-z]|xapp|whsec|HRKU)[-_](?=.*\d).{16,}")
_HOST = re.compile(r"/*(?:[A-Za-z0-9_-]+\.)+[a-z]{2,12}(?=/|$)")
_HEX = re.compile(r"[0-9a-f]+|[0-9A-F]+")
_DIGEST = re.compile(
    r"(?:(?:\b|_)(?:sha\d*|md5|commit|digest|checksum|hash|rev|revision|ref|etag|integrity|id|ids"
    r"|arn|image|tag|version|build|release|trace\w*|\w+print|zone|account|h1|ssh-\w+|ecdsa-\S+)"
    r"|(?-i:[a-z](?:Id|ID|Arn|Sha|Hash)))(?:: \w+ =)?\W{0,6}(?:(?:is|was) \W?)?$"
    r"|\barn:\S*$|(?:image: \S+|[\w.-]/[\w.-]+)[:@]$",
    re.IGNORECASE,
)
"""The words before a random value that show it to be an identifier."""
_IDENTIFIER = re.compile(
    r"sha\d+-.*|(?:price|prod|acct|cus|sub|pk_live|pk_test|org|team|prj|dpl|srv|dpg)[_-]\w+"
    r"|[ZE][0-9A-Z]{12,21}|.*/(?:commits?|blob|tree)/.*"
)
_PASSWORD = re.compile(r"(?<![^\s\"'`=:(])[A-Za-z0-9!#$%^&*@?+]{8,64}(?![^\s\"'`,.;)])")
_CHOSEN = re.compile(r"[A-Za-z]{5,}[!#$%^&*@]?\d+[A-Za-z]*[!#$%^&*@]*")
_TALK_OF_PASSWORDS = re.compile(r"pass(word|wd|phrase)|\bpwd?\b|\blog(s|ged)? ?in", re.IGNORECASE)
_NAMES_ANOTHER_THING = re.compile(r"[\"']?\s?[:=]\s?[\"']?$|(\s-\w|--[\w-]+|\b(on|in|as|user))\s$")
_NEAR_CHARS = 60
_LEAST_HEX = 32
_COMMIT_HEX = 40
_LEAST_ONE_CASE = 20
_LEAST_MIXED_CASE = 14
_MOST_WORDS_IN_A_PASSWORD = 0.5


def secrets(text: str) -> Iterator[Span]:
    for match in _TOKEN.finditer(text):
        token = match[0].rstrip(".")
        if re.fullmatch(r"[a-z]{1,19}([/._-]+[a-z]{1,19})*", token):
            continue
        host = _HOST.match(token)
        start, rest = (
            match.start() + (host.end() if host else 0),
            token[host.end() if host else 0 :],
        )
        before = line_before(text, match.start())
        near = text[max(0, match.start() - _NEAR_CHARS) : match.start()]
        if _is_a_commit(token, near):
            continue
        if _has_a_format(rest) or (not _names_something(rest, before) and _is_a_key(rest)):
            yield start + rest.startswith("/") * bool(host), start + len(rest)
    for match in _PASSWORD.finditer(text):
        if _is_a_password(match[0]) or _is_a_chosen_password(text, match):
            yield match.span()


def _has_a_format(token: str) -> bool:
    if not re.search(r"[\w-]{16}", token):
        return False
    head = token[:_WINDOW_CHARS]
    return bool(_PREFIXED.match(head)) or any(rule.search(head) for rule in _vendor_rules())


@cache
def _vendor_rules() -> tuple[re.Pattern[str], ...]:
    from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class

    detectors: dict[str, type] = get_mapping_from_secret_type_to_class()
    chosen = {each.__name__: each for each in detectors.values()}
    return tuple(rule for name in _DETECTORS for rule in vars(chosen[name])["denylist"])


def _names_something(token: str, before: str) -> bool:
    return bool(_DIGEST.search(before) or _IDENTIFIER.fullmatch(token))


def _is_a_commit(token: str, before: str) -> bool:
    """Forty hexadecimal digits are one in a sentence, or where commits are spoken of."""
    assigned = re.search(r"[=:]\W*$", before) and not re.search("(?i)commit|sha|revision", before)
    return len(token) == _COMMIT_HEX and bool(_HEX.fullmatch(token)) and not assigned


def _is_a_key(token: str) -> bool:
    for run in re.findall(r"[A-Za-z0-9]+", token):
        if _HEX.fullmatch(run):
            if len(run) >= _LEAST_HEX and not run.isdigit():
                return True
        elif is_random(run):
            mixed = not (run.islower() or run.isupper())
            if len(run) >= (_LEAST_MIXED_CASE if mixed else _LEAST_ONE_CASE):
                return True
    # Base64 is cut into short runs by its own symbols.
    joined = re.sub(r"[+/_-]", "", token)
    dense = len(joined) >= max(_LEAST_ONE_CASE, len(token) * 0.8) and joined.rstrip("=").isalnum()
    switches = len(re.findall(r"[a-z](?=[A-Z])|[A-Za-z](?=\d)|\d(?=[A-Za-z])", token))
    unruly = bool(re.search("[a-z][A-Z]", token)) and switches > len(joined) / 8
    return dense and unruly and is_choppy(joined)


def _is_a_chosen_password(text: str, word: re.Match[str]) -> bool:
    """A word with digits and a symbol added, or with either where passwords are spoken of."""
    if not _CHOSEN.fullmatch(word[0]) or is_readable(word[0]):
        return False
    if word[0][0].isupper() and re.search(r"\d[!#$%^&*@]|[!#$%^&*@]\d\d", word[0]):
        return True
    near = text[max(0, word.start() - _NEAR_CHARS) : word.end() + _NEAR_CHARS]
    return bool(_TALK_OF_PASSWORDS.search(near)) and not _NAMES_ANOTHER_THING.search(
        line_before(text, word.start())
    )


def _is_a_password(word: str) -> bool:
    """Letters of both cases, digits and a symbol, in no order that a name or a sum has."""
    kinds = ("[a-z]", "[A-Z]", r"\d", r".[!#$%^&*@?].")
    mixed = all(re.search(kind, word) for kind in kinds)
    return mixed and word_share(word) < _MOST_WORDS_IN_A_PASSWORD
