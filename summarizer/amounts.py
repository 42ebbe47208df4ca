"""Reads the amounts in a person's words, so that a number is theirs only if they said it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from blueprint.keys import units
from blueprint.kinds import InvalidValueError, Number
from summarizer.figures import figures

_MOST_WORDS = 5
"""In one amount, as in "1.2 million dollars a year"."""
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_SMALL.split())}
_SHORTEST_UNIT = 2
"""In a question, a lone "s" or "m" is no unit."""


def whole_amount(words: str, kind: Number) -> float | None:
    """The amount that these words are, if they are nothing else."""
    with suppress(InvalidValueError):
        return kind.parse(words)
    return None


def amounts_in(words: str, kind: Number) -> Iterator[float]:
    """Each amount that they name, read with as much of its unit as `kind` knows."""
    pieces = [each.strip(",;:!?()\"'").rstrip(".") for each in words.lower().split()]
    for start, piece in enumerate(pieces):
        for first in dict.fromkeys((piece, _NUMBER_WORDS.get(piece, piece), piece.split("-")[0])):
            ends = range(start + _MOST_WORDS, start, -1)
            spans = (" ".join([first, *pieces[start + 1 : end]]) for end in ends)
            read = (whole_amount(span, kind) for span in spans)
            if (amount := next((each for each in read if each is not None), None)) is not None:
                yield amount


def in_the_unit_of(question: str, answer: str) -> float | None:
    """An answer's one amount, in the unit that the question names. None if they do not compare."""
    found = list(figures(answer))
    if len(found) != 1:
        return None
    asked = re.findall(r"[^\W\d]+", question.lower())
    digits, given = _with_its_unit(answer)
    for kind in (units.GB, units.MINUTES):
        sizes = (_size(kind, word) for word in asked if len(word) >= _SHORTEST_UNIT)
        if (size := _size(kind, given)) and (wanted := next(filter(None, sizes), None)):
            return float(digits) * size / wanted
    unit = re.match(r"\s*([^\W\d]*)", answer.partition(found[0].text)[2].lower())
    names = {"", *(word.rstrip("s") for word in asked)}
    return found[0].value if unit and unit[1].rstrip("s") in names else None


def _with_its_unit(answer: str) -> tuple[str, str]:
    match = re.search(r"(\d[\d,]*(?:\.\d+)?) ?([a-z]*)", answer.lower())
    return (match[1].replace(",", ""), match[2]) if match else ("0", "")


def _size(kind: Number, unit: str) -> float | None:
    return next((size for each, size in kind.units.items() if re.fullmatch(each, unit)), None)
