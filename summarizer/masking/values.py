"""What a value looks like, whatever it is called."""

import re

Span = tuple[int, int]
HIDDEN = "\0"

_STAND_IN = re.compile(
    r"""\0.* | \W* | x{3,} | true | false | yes | no | on | off | none | null | nil | required
    | default | todo | (bearer|basic)[ ][${].* | \[\{.* | \[\w+\(.* | @[\w.]+\(.* | \w+(\.\w+)+\(.*
    | \$\{[^}:]*(:\?.*)?\}? | \$\{\{.* | \$\(.* | \$(?-i:[A-Z_][A-Z0-9_]*|[a-z_]+)(\[.*)?
    | :'\w+'? | \[["'].* | your[_-].* | .*[_-]here | (?-i:[a-z-]+(/[a-z-]+){2,}) | %\w+% | %\(.*
    | \{\{.* | \#\{.* | \{\w+\} | <[^<>]*> | <%.* | !(ref|sub|getatt|vault|secret|env)\b.*
    | (var|local|data|module|secrets|env|process|os|config|settings|self|this|random_\w+|aws_\w+
        |azurerm_\w+|google_\w+|rails|request|req|import\.meta)\.[a-z_].*
    | [a-z_][\w.:]*[(\[](["':].*|(?-i:[a-z_.]*|[A-Z_]*)[)\]].*|)
    | str(ing)? | arn:.* | (vault|op|ssm|secret|env|file):\S*/.*
    | \[?(redacted|hidden|masked|sensitive)\]? | \(sensitive.* | projects/\S+/secrets/.*
    """,
    re.VERBOSE | re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"[~<>]?[$€£]?\d[\d,._]*([-–]\d[\d,.]*)?[ -]?"
    r"(%|[kmgt]i?b?|[bsmhdwyx]|ms|min|mins|sec|hrs?|days?|hours?|bits?|chars?|tokens?)?\+?(/\w+)?",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"[a-z][\w+.-]*://\S* | (~|\.{1,2})?(/[\w.@-]+){2,}/? | (~|\.{1,2})/\S+"
    r" | ([\w.+-]+@)?[a-z0-9*-]+(\.[a-z0-9-]+)*\.[a-z]{2,12}(:\d+)?(/\S*)?",
    re.VERBOSE,
)
_TERM = re.compile(
    r"((auth|oauth|sha|aes|rsa|[her]s|ed|argon|pbkdf|base|md|x|tls|mtls|saml|fido|s|ec|k|v|route"
    r"|soc|iso|postgres(ql)?|mysql|python|node|ubuntu|debian|office|dotnet|java|php|fips|utf|http|ipv|scram|gcm|secp|p)[.-]?\d[\d.]*(id|s|r1|k1)?|1password|2fa|[a-z]+)",
    re.IGNORECASE,
)
"""A word, or one of the field's names that have a digit."""
_SEGMENT = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{5}|q(?!u|l|s|$)|[jvwxz][^aeiouy\W]{2}|^[^aeiouy]{4}")
_CONTEXT_CHARS = 120
_LEAST_WORD_SHARE = 0.6
_MOST_SEGMENTS = 0.28


def line_before(text: str, position: int) -> str:
    """As much of it as can bear on a value."""
    return text[max(0, position - _CONTEXT_CHARS) : position].rpartition("\n")[2]


def is_stand_in(value: str) -> bool:
    """Whether it only says where the secret is, or that there is one."""
    return bool(_STAND_IN.fullmatch(value))


def is_amount(value: str) -> bool:
    return bool(_AMOUNT.fullmatch(value))


def is_address(value: str) -> bool:
    """A URL, a host, an email address or a path."""
    return bool(_ADDRESS.fullmatch(value)) and not is_random(value.rpartition("/")[2])


def is_readable(value: str) -> bool:
    """Whether it is something that people say: words, an amount or an address."""
    pieces = re.split(r"[\s/_,.:'’()-]+", value)
    wordy = all(not each or each.isalpha() or each.isdigit() or _is_term(each) for each in pieces)
    slug = re.fullmatch(r"[a-z]+\d{0,2}([/:-][a-z]+\d{0,2}){2,}", value)
    return bool((wordy or slug) and not is_random(value)) or is_amount(value) or is_address(value)


def is_random(value: str) -> bool:
    """Whether its letters and digits are mostly in no word. Too short to tell is False."""
    return any(_is_random(run) for run in re.findall(r"[A-Za-z0-9]{12,}", value))


def is_choppy(value: str) -> bool:
    """Whether it changes case, or between letters and digits, more often than any name does."""
    return len(_SEGMENT.findall(value)) > len(value) * _MOST_SEGMENTS


def word_share(value: str) -> float:
    """How much of its letters and digits is in pieces that could be words, years or acronyms."""
    segments = _SEGMENT.findall(value)
    spoken = sum(len(each) for each in segments if _could_be_said(each))
    return spoken / (sum(map(len, segments)) or 1)


def _is_term(piece: str) -> bool:
    return bool(_TERM.fullmatch(piece))


def _is_random(run: str) -> bool:
    return word_share(run) < _LEAST_WORD_SHARE and is_choppy(run)


def _could_be_said(segment: str) -> bool:
    if segment.isdigit():
        return len(segment) >= 4
    word = segment.lower()
    return len(word) >= 4 and (len(word) >= 9 or not _UNPRONOUNCEABLE.search(word))
