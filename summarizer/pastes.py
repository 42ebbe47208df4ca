"""Tells what a person wrote from the config, code and commands that they pasted.

Masking can miss a secret, so a plan keeps only the prose. The architect still reads both.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from blueprint.facts import Fact, Note

LEFT_OUT = "[pasted text left out]"

_FENCED = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_CODE = re.compile(
    r"""[\w"'\])]=\S | [\w"'\]]\s*(?:=>|:=) | (?:^|\s)--?[A-Za-z][\w-]*(?=[\s=]|$)
    | (?:\w[_.]\w{1,40}|[A-Z]{3}|[a-z][A-Z]\w{1,40}|["'\]])\s+=\s | \s=\s+["'\[{(]
    | ["']\s?:\s?["'\[{\d] | \w\(["'] | </?[A-Za-z][\w.:-]*[\s>/] | \$[{(] | ://[^\s/]{0,200}@ | ://\S{0,200}\?
    | [{}] | \s(?:&&|\|\|)\s | \\$
    """,
    re.VERBOSE,
)
_CODE_LINE = re.compile(
    r"""\s*+(?:[$#>]\s*[a-z!/].* | .*;\s* | \[[\w. "-]+\]\s* | [\w.-]+\s+=\s+\S+\s* | [\])]+,?\s*
    | [A-Z]{3,}(?:\s[A-Z_]{3,})+\s.*['"].* | \S*[\w-]:\S*:\S*:\S+ | \|.*\|\s*)""",
    re.VERBOSE,
)
_SETTING = re.compile(
    r"""(?P<indent>[ \t]*)(?:-\s)?(?P<name>[\w./-]+)(?P<colon>:?)(?:\s+\S+){0,3}\s*"""
)
_LEAST_WORDS = 3


def without_pastes(text: str) -> str:
    """`text` with a mark in place of each run of pasted lines."""
    unfenced = _FENCED.sub(LEFT_OUT, text)
    kept = "\n\n".join("\n".join(_prose(each.split("\n"))) for each in unfenced.split("\n\n"))
    return re.sub(rf"({re.escape(LEFT_OUT)}\s*)+(?={re.escape(LEFT_OUT)})", "", kept)


def prose_of(text: str) -> str:
    """Only what was written, less the words that introduce a paste. That may be nothing."""
    introduced = rf"(?:(?<![^.!?\n])[^.!?\n]{{1,80}}:\s*)?{re.escape(LEFT_OUT)}"
    return re.sub(introduced, "", without_pastes(text)).strip()


def pastes_in(text: str) -> str:
    """The lines of `text` that `without_pastes` changes, in a fence that keeps them a paste."""
    kept = set(without_pastes(text).splitlines())
    pasted = "\n".join(line for line in text.splitlines() if line not in kept).replace("```", "")
    return f"```\n{pasted}\n```" if pasted.strip() else ""


def publishable_facts(known: Mapping[str, Fact]) -> dict[str, Fact]:
    return {name: _publishable(fact) for name, fact in known.items()}


def publishable_notes(notes: Sequence[Note]) -> tuple[Note, ...]:
    written = (note for note in notes if prose_of(note.text))
    return tuple(note.model_copy(update={"text": without_pastes(note.text)}) for note in written)


def _publishable(fact: Fact) -> Fact:
    value = without_pastes(fact.value) if isinstance(fact.value, str) else fact.value
    quote = fact.quote and (without_pastes(fact.quote) if prose_of(fact.quote) else "")
    return fact.model_copy(update={"value": value, "quote": quote})


def _prose(lines: list[str]) -> Iterator[str]:
    """In a paragraph, a paste runs from its first line of code to its last."""
    settings = [_SETTING.fullmatch(line) for line in lines]
    pasted = [
        number
        for number, line in enumerate(lines)
        if _CODE.search(line) or _CODE_LINE.fullmatch(line) or _is_nested(settings, number)
    ]
    if not pasted:
        yield from lines
        return
    first, last = pasted[0], pasted[-1]
    while first and settings[first - 1] and not _is_an_introduction(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and settings[last + 1]:
        last += 1
    yield from (*lines[:first], _lead_in(lines[first]) + LEFT_OUT, *lines[last + 1 :])


def _is_nested(settings: Sequence[re.Match[str] | None], number: int) -> bool:
    """One "name: value" line could be a note. Indented, or with a program's name, it is config."""
    line = settings[number]
    if not line or len(settings) == 1:
        return False
    return bool(
        (line["indent"] and line["colon"]) or re.search(r"[A-Za-z][_.][A-Za-z]", line["name"])
    )


def _is_an_introduction(line: str) -> bool:
    return len(line.split()) > 1 and line.rstrip().endswith((":", ".", "?"))


def _lead_in(line: str) -> str:
    """The words of a sentence that runs into code."""
    code = _CODE.search(line)
    words = line[: code.start() + 1].split()[:-1] if code else []
    plain = all(re.fullmatch(r"[$€£(]?[\w'’%/-]+([.,]\d+\w*)?[.,:;?!)]*", word) for word in words)
    return f"{' '.join(words)} " if plain and len(words) >= _LEAST_WORDS else ""
