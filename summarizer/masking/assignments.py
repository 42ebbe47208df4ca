"""Finds the values that are given a secret's name, in config, code, a command or a sentence."""

import re
from collections.abc import Iterator

from summarizer.masking import names
from summarizer.masking.names import Secrecy
from summarizer.masking.values import (
    Span,
    is_address,
    is_amount,
    is_readable,
    is_stand_in,
    line_before,
)

_NAME = re.compile(
    r"(?<![\w.-])(?:(?:api|access|secret|private|master|licen[sc]e|signing|encryption|account|auth"
    r"|mot de) )?[\w.-]{1,100}",
    re.IGNORECASE,
)
_CLOSE = r"""(?:\\?["'`\]*]){0,3}"""
_TYPE = r"(?:\??:[ ]?&?[A-Za-z][\w\[\]|]{0,20}(?=[ ]=)|[ ]string)?"
_ASSIGNS = re.compile(
    rf"""{_CLOSE}{_TYPE}[ \t]*(?:=>|:=|[?+]=|\|\|=|={{1,3}})[ \t]*
    # A fallback, and a name and a value as two fields of one record.
    | {_CLOSE}\)?[ \t]*(?:\|\||\?\?|\?:|or\b)\s*(?=\\?["'])
    | {_CLOSE}[,\s]{{1,80}}\\?["']?(?:parameter_?)?value\\?["']?[ \t]*[:=][ \t]*
    | {_CLOSE}\s{{1,80}}--?(?:value|body|b|secret-string|data)[ =]
    | ["']?[ \t]*\{{[^{{}}]{{0,200}}?\b(?:default|value)[ \t]*=[ \t]*
    | \([ \t]*(?=["']) | :-
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SECOND_ARGUMENT = re.compile(
    r"""(?:(?<=\(["'])|(?<=\(\s["']))[\w.-]+["'],\s*(?:default ?= ?)?(?=["'])"""
)
_ELEMENT = re.compile(r"""["']?>\s*(?P<value>[^<>\n]{1,2000}?)\s*</""")
_LABELS = re.compile(
    rf"{_CLOSE}(?: \([^()\n]{{1,40}}\))?[ \t]*(?:[:：|\t]|->|→| [-–—] )[*_]?[ \t]*"
)
_BLOCK = re.compile(r"(?:[|>][-+]?)?[ \t]*\n")
_FOLLOWS = re.compile(r"[*_,]?[ \t]+")
_IS = re.compile(
    r",?(?:[ \t]+(?!is\b|was\b|and\b|but\b)[\w.@'’-]{1,40}){0,6}?"
    r"(?:[ \t]+(?:is|was|are|to|as|ist|es|est|é)(?: (?:still|just|now|currently|literally|set to))*"
    r":?|:|['’]s)\s+",
    re.IGNORECASE,
)
_QUOTED = re.compile(
    r"""(?:[bfru@]|(?:\[\]byte|Secret\w*|\w*String)\()?(?:\\"(?P<a>[^"\n]{0,4000}?)\\"
    | "(?P<b>(?:\\.|[^"\\\n]){0,4000})" | '(?P<c>(?:''|[^'\n]){0,4000})'
    | `(?P<d>[^`\n]{0,4000})` | [“‘](?P<e>[^”’\n]{0,4000})[”’])""",
    re.VERBOSE,
)
_WORD = re.compile(r"\S{1,4000}")
_NEXT_FIELD = re.compile(r"[;,&] ?[A-Za-z][\w .]{1,30}=|[;,]$|```|\\n")
_REST_OF_LINE = re.compile(
    r"\S{1,4000}(?:[ \t]+(?!#|//|\||\\$|[\w.-]+=|--?\w)\S{1,100}){0,15}", re.MULTILINE
)
_PREDICATE = re.compile(
    r"\w+(ed|ing|ly|[ai]ble|al|ory|ive|less|ure|ent|ant)|in|on|at|not|set|the|a|an|it|that|this|too|ok"
    r"|fine|weak|strong|safe|long|short|wrong|empty|same|old|new|random|unique|secret|private|public"
    r"|gone|lost|there|here|unknown|hard|easy|simple|enough|bad|good|stale|valid|invalid|tbd|n/a"
    r"|we|our|my|is|are|to|for|see|ask|from|by|use|vault|bcrypt|plaintext|default|blank|mine|ours|expensive|cheap|free",
    re.IGNORECASE,
)
"""What is said of a secret, as in "the password is hashed"."""
_AFTER_A_USER = re.compile(r"\b(login|user(name)?|in as) \S+ (and |with )?(the )?$", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.,;!)]?[ \t]*$|[.,;!)] | (and|but|if|for|btw|\(|[-–—])", re.MULTILINE)
_LEAST_CHARS = 4


def secrets(text: str) -> Iterator[Span]:
    done = 0
    for name in _NAME.finditer(text):
        if name.end() <= done or not names.STEM.search(name[0]):
            continue
        before, secrecy = line_before(text, name.start()), names.secrecy(name[0])
        expanded = before.endswith("${") and not text.startswith(":-", name.end())
        if expanded or re.search(r"(\barn|\{\{resolve):\S*$", before):
            continue
        if re.search(r"\.\w+/$", before):  # an annotation, which names a secret
            secrecy = min(secrecy, Secrecy.POSSIBLE)
        if secrecy:
            for span in _values(text, name, secrecy):
                done = span[1]
                yield span


def _values(text: str, name: re.Match[str], secrecy: Secrecy) -> Iterator[Span]:
    if element := _ELEMENT.match(text, name.end()):
        yield from _if_secret(text, element.span("value"), secrecy)
    elif joint := _ASSIGNS.match(text, name.end()) or _SECOND_ARGUMENT.match(text, name.start()):
        whole_line = _leads_a_line(text, name) and "=" in joint[0]
        yield from _if_secret(text, _value(text, joint.end(), whole_line=whole_line), secrecy)
    elif joint := _LABELS.match(text, name.end()):
        yield from _labelled(text, name, joint.end(), secrecy)
    elif joint := _FOLLOWS.match(text, name.end()):
        yield from _argument(text, name, joint.end(), secrecy) or _stated(text, name, secrecy)


def _labelled(text: str, name: re.Match[str], start: int, secrecy: Secrecy) -> list[Span]:
    """After a colon comes a value in config, but in a sentence it may be a remark."""
    if block := _BLOCK.match(text, start):
        return _below(text, name, block, secrecy)
    word, rest = _value(text, start), _value(text, start, whole_line=True)
    inline = text[name.start() - 2 : name.start()].strip() in ("{", ",") and text[word[1] :][:2]
    if _is_quoted(text, start) or (inline and re.match(" ?[,}]", inline)):
        return _if_secret(text, word, secrecy)
    phrase = names.is_password(name[0]) and _is_a_phrase(text[slice(*rest)])
    setting = _is_identifier(name[0]) or _indent(text, name.start())
    if phrase or (setting and _leads_a_line(text, name)):
        return _if_secret(text, rest, secrecy)
    remark = word != rest or _PREDICATE.fullmatch(text[slice(*word)])
    doubtful = remark and not (_is_identifier(name[0]) and secrecy is Secrecy.CERTAIN)
    return _if_secret(text, word, Secrecy.POSSIBLE if doubtful else secrecy)


def _below(text: str, name: re.Match[str], block: re.Match[str], secrecy: Secrecy) -> list[Span]:
    """A block of text under the name, or one value alone on the next line."""
    start, depth = block.end(), _indent(text, name.start())
    if block[0].strip():
        lines = re.compile(rf"(?:[ \t]{{{depth + 1},}}\S.*\n?)+").match(text, start)
        return _if_secret(text, _trimmed(text, *lines.span()), secrecy) if lines else []
    alone = re.compile(r"(?:```\n?)?[ \t]*([^\s`]*[^\s:`])(?:```)?[ \t]*$", re.MULTILINE).match(
        text, start
    )
    return _if_secret(text, _value(text, alone.start(1)), secrecy) if alone else []


def _argument(text: str, name: re.Match[str], start: int, secrecy: Secrecy) -> list[Span]:
    """After a space comes a value in a command or a directive, but in a sentence any word."""
    word = _value(text, start)
    value = text[slice(*word)]
    if text[name.end()] == ",":
        return []
    if value.startswith("-") and not _is_quoted(text, start):
        return []
    last = word == _value(text, start, whole_line=True)
    before = line_before(text, name.start())
    setting = re.fullmatch(r"\s*((ENV|ARG|set|setx|setenv|\w+ set) )?", before)
    after_a_user = names.is_password(name[0]) and _AFTER_A_USER.search(before)
    directive = (last and (setting or _is_identifier(name[0]))) or (
        after_a_user and _CLAUSE_END.match(text, word[1])
    )
    quoted = _is_quoted(text, start) and (names.is_password(name[0]) or _is_identifier(name[0]))
    if name[0].startswith("-") or quoted or (directive and not _said(value)):
        return _if_secret(text, word, secrecy)
    return _if_secret(text, word, Secrecy.POSSIBLE)


def _stated(text: str, name: re.Match[str], secrecy: Secrecy) -> list[Span]:
    """As in "the password for staging is swordfish"."""
    if not (joint := _IS.match(text, name.end())):
        return []
    word = _value(text, joint.end())
    if _is_quoted(text, joint.end()):
        return _if_secret(text, word, secrecy)
    phrase = _value(text, joint.end(), whole_line=True)
    if "phrase" in name[0].lower() and _is_a_phrase(text[slice(*phrase)]):
        return [phrase]
    about_it = re.match(r"\s*(for|of|on|in|do|de|is|was|ist|est?|é|:|['’]s)\b", joint[0])
    named = (
        about_it
        and joint[0].split()[-1] not in ("to", "as", "are")
        and _CLAUSE_END.match(text, word[1])
    )
    chosen = names.is_password(name[0]) or name[0].lower() == "secret"
    sure = named and chosen and not _said(text[slice(*word)])
    return _if_secret(text, word, secrecy if sure else Secrecy.POSSIBLE)


def _value(text: str, start: int, *, whole_line: bool = False) -> Span:
    """Within its quotes, or else up to whatever ends it."""
    if quoted := _QUOTED.match(text, start):
        return quoted.span(quoted.lastgroup or 0)
    found = (_REST_OF_LINE if whole_line else _WORD).match(text, start)
    if not found:
        return start, start
    field = _NEXT_FIELD.search(found[0].rstrip())
    return _trimmed(text, start, start + field.start() if field else found.end())


def _trimmed(text: str, start: int, end: int) -> Span:
    """Less the spaces, and the marks that close a sentence or something opened earlier."""
    value = text[start:end]
    start += len(value) - len(value.lstrip())
    value = value.strip()
    unopened = "".join(close for opener, close in ("()", "[]", "{}") if opener not in value)
    return start, start + len(value.rstrip(f"{unopened}\"'`.,; "))


def _if_secret(text: str, span: Span, secrecy: Secrecy) -> list[Span]:
    value = text[slice(*span)]
    variable = value.isidentifier() and text[span[1] :][:1] in tuple(",);") and names.secrecy(value)
    if is_stand_in(value) or variable:
        return []
    if secrecy is Secrecy.CERTAIN:
        a_code = value.isdigit() and len(value) >= _LEAST_CHARS
        located = is_address(value) and "/" in value
        return [] if located or (is_amount(value) and not a_code) else [span]
    return [] if len(value) < _LEAST_CHARS or is_readable(value.rstrip("?!:*")) else [span]


def _is_a_phrase(value: str) -> bool:
    """Words that make no remark."""
    return bool(value) and all(word.isalpha() and not _said(word) for word in value.split())


def _said(word: str) -> bool:
    return bool(_PREDICATE.fullmatch(word)) or (word.istitle() and word.isalpha())


def _is_quoted(text: str, start: int) -> bool:
    return bool(_QUOTED.match(text, start))


def _is_identifier(name: str) -> bool:
    """Whether only a program would write it."""
    compound = len(names.words(name)) > 1 and " " not in name
    return compound or bool(re.search(r"\w(pass|auth|key|token)$", name))


def _leads_a_line(text: str, name: re.Match[str]) -> bool:
    before = line_before(text, name.start())
    return bool(re.fullmatch(r"[\s`#-]*(export )?", before))


def _indent(text: str, position: int) -> int:
    before = line_before(text, position)
    return len(before) - len(before.lstrip(" \t"))
