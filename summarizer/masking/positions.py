"""Finds the secrets that have no name, but stand where a format puts one."""

import re
from collections.abc import Iterator

from summarizer.masking.names import Secrecy, secrecy
from summarizer.masking.values import Span, is_stand_in

_ARGUMENT = r"""(?:"(?P<a>[^"\n]+)"|'(?P<b>[^'\n]+)'|(?P<c>[^\s"'`-][^\s`]*))"""
_SAME_COMMAND = r"\b(?:[^\n|;]|(?<=\\)\n){0,300}?"
_PLACES = (
    # The password in an address. It ends at the last @, and the user may be an email address.
    r"://[^\s:/]{0,100}:(?!\d+(?:/|$|\s))(?P<a>\S{1,300})@(?=[\w\[$/{(])",
    r"(?<![\w/:.-])\w{1,60}:(?!//)(?P<a>[^\s@]{1,200})@(?:tcp|unix)\(",
    r"(?:jdbc:oracle:\w+:|\b(?:sqlplus|expdp|impdp) )\w+/(?P<a>\S{1,200})@",
    r"\b(?:proxy-)?authorization\W{1,5}(?:basic|bearer|token|apikey|bot) (?P<a>[^\s\"'`]+)",
    r"\bbearer (?P<a>(?=[a-z.~+/=-]{0,200}\d)[\w.~+/=-]{8,})",
    rf"\bidentified (?:with \w+ )?by {_ARGUMENT}",
    # A user and a password as one argument, or as a pair.
    rf"\b(?:curl|wget|http){_SAME_COMMAND} (?:-u|--user|-a|--auth)[ =]?[\"']?[^\s:]+:"
    r"(?P<a>[^\s\"'`]+)",
    r"""(?:auth|credentials?|login)\w{0,20} ?[=:]? ?\( ?["'][^"'\n]{1,100}["'], ?"""
    r"""["'](?P<a>[^"'\n]{1,200})["']""",
    r"\b(?:login|creds|credentials|auth|user(?:name)?/pass(?:word)?)(?: (?:for|to) [\w .-]{1,30}?)?"
    r"(?: is| are|:|=| ) ?`?(?!arn:)[\w.@+-]{1,60}(?: / |:(?!//))(?P<a>[^\s`]{3,}[^\s`.,])",
    r"""\b(?:mysqli|\w*connect\w*|pdo)\((?:[^,()\n]{1,200},){2}\s*["'](?P<a>[^"'\n]+)""",
    r"""\b(?:jwt\.\w+|hmac\w*)\([^"'\n]{1,80}, ?["'](?P<a>[^"'\n]+)""",
    # Programs that take a password after one letter.
    rf"\b(?:mysql\w*|mariadb[\w-]*){_SAME_COMMAND} (?-i:-p){_ARGUMENT}",
    rf"\b(?:sshpass|mongo\w*|login){_SAME_COMMAND} (?-i:-p) ?{_ARGUMENT}",
    rf"\b(?:sqlcmd|bcp|ipmitool|mosquitto_\w+){_SAME_COMMAND} (?-i:-P) ?{_ARGUMENT}",
    rf"\b(?:redis|valkey)-cli{_SAME_COMMAND} (?-i:-a) {_ARGUMENT}",
    rf"\bssh-keygen{_SAME_COMMAND} (?-i:-[NP]) {_ARGUMENT}",
    rf"\bsnmp\w+{_SAME_COMMAND} (?-i:-[cAX]) {_ARGUMENT}",
    rf"\bldap\w+{_SAME_COMMAND} (?-i:-w) {_ARGUMENT}",
    rf"\b(?:htpasswd -\w*b\w* \S+|(?:add_user|change_password)) \S+ {_ARGUMENT}",
    rf"\b(?:echo|printf)(?: -n)? {_ARGUMENT} ?\|[^\n]{{0,200}}?(?:passw|secret)",
    # A line of .pgpass, and a hashed password.
    r"^[\w.*-]+:(?:\d{2,5}|\*):[\w*-]+:[a-z_][\w.-]*:(?P<a>\S+)$",
    r"(?P<a>\${1,2}(?:2[aby]|apr1|argon2\w*|[156y])\$[\w./$=,+]{16,})",
    r"(?P<a>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"[\s\S]*?(?:-----END [A-Z ]+-----|\Z))",
)
_PATTERNS = tuple(re.compile(place, re.IGNORECASE | re.MULTILINE) for place in _PLACES)

_CELL = re.compile(r"[^|,\s`]+(?: [^|,\s`]+)*")
_HEAD = re.compile(r"[A-Za-z_*]+(?: [A-Za-z*]+){0,2}")
_KUBERNETES_SECRET = re.compile(r"^[ \t]*kind: *Secret\b", re.MULTILINE)
_DOCUMENT = re.compile(r"(?s:.+?)(?:^---|\Z)", re.MULTILINE)
_DATA = re.compile(r"^( *)(?:data|stringData): *\n(?P<entries>(?:\1 .*\n?)+)", re.MULTILINE)
_ENTRY = re.compile(r"^ +[\w.-]+: +[\"']?(?P<value>.*[^\s\"'`])", re.MULTILINE)


def secrets(text: str) -> Iterator[Span]:
    for pattern in _PATTERNS:
        for match in pattern.finditer(text):
            if not is_stand_in(match[match.lastgroup or 0]):
                yield match.span(match.lastgroup or 0)
    yield from _columns(text)
    yield from _kubernetes_data(text)


def _columns(text: str) -> Iterator[Span]:
    """The cells under a secret's name, in a table or CSV."""
    hidden: list[int] = []
    width = 0
    for line in re.finditer("^.*", text, re.MULTILINE):
        cells = list(_CELL.finditer(text, *line.span()))
        if len(cells) != width:
            heads = [cell[0] for cell in cells]
            header = len(heads) > 1 and all(map(_HEAD.fullmatch, heads))
            hidden = [
                n for n, head in enumerate(heads) if header and secrecy(head) is Secrecy.CERTAIN
            ]
            # With two columns and a name in the first, each row is a setting.
            hidden, width = hidden if hidden != [0] else [], len(cells)
        else:
            values = (cells[number] for number in hidden)
            yield from (v.span() for v in values if not (is_stand_in(v[0]) or " " in v[0]))


def _kubernetes_data(text: str) -> Iterator[Span]:
    for document in _DOCUMENT.finditer(text):
        if _KUBERNETES_SECRET.search(document[0]):
            for data in _DATA.finditer(text, *document.span()):
                entries = _ENTRY.finditer(text, *data.span("entries"))
                yield from (e.span("value") for e in entries if not is_stand_in(e["value"]))
