"""Takes Slack's and Markdown's emphasis off a message, so that its words can be read."""

import re

_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_EDGE = r"""\s.,:;!?()"'“”‘’*_~"""
_EMPHASIS = re.compile(
    rf"(?<![^{_EDGE}])(?P<mark>\*\*|~~|[*_~])(?![\s*]|(?P=mark))(?P<words>[^\n]{{1,300}}?)"
    rf"(?<![\s*])(?P=mark)(?![^{_EDGE}])"
)
_LINE_MARK = re.compile(r"^[ \t]*(?:>+ ?|[•◦▪] ?)+", re.MULTILINE)
_DEEPEST = 3
"""Bold, italic and struck through."""


def unformatted(text: str) -> str:
    """Words that were struck through are dropped. Code stays as it was typed, in its backticks."""
    pieces = _CODE.split(text.replace("\xa0", " ").replace("\u200b", ""))
    marked = "\0".join(piece.replace("\0", "") for piece in pieces[::2])
    marked = _LINE_MARK.sub("", marked)
    for _ in range(_DEEPEST):
        marked = _EMPHASIS.sub(_words, marked)
    pieces[::2] = marked.split("\0")
    return "".join(pieces)


def without_backticks(text: str) -> str:
    return re.sub(r"```(?:[a-z]+\n)?|`", "", text).strip()


def _words(match: re.Match[str]) -> str:
    words = match["words"]
    return "\0" * words.count("\0") if match["mark"].startswith("~") else words
