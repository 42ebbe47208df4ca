"""The kinds of value that a fact can hold.

A facts file, a typed answer and a model's reading all pass through the same `parse`.
"""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, TypeVar

Value = int | float | str | tuple[str, ...]
T = TypeVar("T", bound=Value)

MAX_TEXT_CHARS = 4000
MAX_NAME_CHARS = 80
MAX_NAMES = 100


class InvalidValueError(ValueError):
    """A value does not fit its fact. The message is written for the person who gave it."""


class Kind(Protocol[T]):
    @property
    def hint(self) -> str:
        """What a valid value looks like, in a few words."""

    def parse(self, raw: object) -> T: ...

    def show(self, value: T) -> str: ...


def did_you_mean(word: str, valid: Iterable[str]) -> str:
    """A sentence naming the nearest valid word, or nothing when none is near."""
    nearest = difflib.get_close_matches(word, list(valid), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def slug(name: str) -> str:
    """One spelling for a name, whatever its letter case, width, spacing and closing stop."""
    plain = unicodedata.normalize("NFKC", name).strip().lower()
    return re.sub(r"[\s_-]+", "_", plain.rstrip(".!。") or plain)


def _scalar(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise InvalidValueError("expected a single word, number or line of text.")
    text = str(raw).strip()
    if len(text) > MAX_TEXT_CHARS:
        raise InvalidValueError(f"longer than {MAX_TEXT_CHARS:,} characters.")
    return text


@dataclass(frozen=True)
class Text:
    hint: str = "text"

    def parse(self, raw: object) -> str:
        if text := " ".join(_scalar(raw).split()):
            return text
        raise InvalidValueError("the text is empty.")

    def show(self, value: str) -> str:
        return value


_MAGNITUDES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}
_DIGITS = r"\d[\d,._' ]*(?<=\d)|\.\d+"
_MAGNITUDE = rf"(?:{'|'.join(_MAGNITUDES)})(?![a-z])"
_AMOUNT = re.compile(
    r"(?:(?:about|around|roughly|maybe|approx\.?|up to|under|less than|between|at most|max|~|<) ?)*"
    rf"(?:(?:{_DIGITS}) ?(?:{_MAGNITUDE})? ?(?:-|–|to|and) ?)?"  # plan for the top of a range
    rf"(?P<digits>{_DIGITS}) ?(?P<magnitude>{_MAGNITUDE})?\+? ?(?P<unit>\D*?)\.?"
)


def _read_digits(digits: str, *, fine_grained: bool) -> float:
    digits = re.sub(r"[_' ]", "", digits)
    if not fine_grained and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        whole = digits.replace(".", "")
        raise InvalidValueError(f"'{digits}' is ambiguous. Write {whole}, or use fewer decimals.")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?", digits) and not fine_grained:
        return float(digits.replace(",", ""))
    if re.fullmatch(r"\d{1,3}(\.\d{3}){2,}|\d{1,3}(\.\d{3})+,\d+", digits):
        digits = digits.replace(".", "")
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        raise InvalidValueError(f"'{digits}' is not a number.") from None


@dataclass(frozen=True)
class Number:
    """An amount as people write it: 5000, 5,000, 5k, "about 2 TB", "300-400"."""

    hint: str = "number"
    form: str = "{}"
    units: Mapping[str, float] = field(default_factory=dict)
    """A pattern for each unit that may follow the digits, and its size in the fact's own unit."""
    symbol: str = ""
    low: float = 0
    high: float = 1e10
    whole: bool = False
    words: Mapping[str, float] = field(default_factory=dict)
    """Amounts that have a name, such as "four nines"."""

    def parse(self, raw: object) -> float:
        amount = raw if type(raw) is int or type(raw) is float else self._read(_scalar(raw))
        if not self.low <= amount <= self.high:
            raise InvalidValueError(
                f"it must be between {self.show(self.low)} and {self.show(self.high)}."
            )
        amount = round(amount, 6)
        if self.whole and amount != int(amount):
            raise InvalidValueError(f"{amount:,} is not a whole number.")
        return int(amount) if amount == int(amount) else amount

    def _read(self, text: str) -> float:
        plain = " ".join(text.lower().replace(self.symbol, "").split())
        if (named := {"zero": 0, **self.words}.get(plain)) is not None:
            return named
        if match := _AMOUNT.fullmatch(plain):
            # Below a thousand no separator groups digits, so 99.995 is never ambiguous.
            number = _read_digits(match["digits"], fine_grained=self.high < 1000)
            magnitude, unit = match["magnitude"] or "", match["unit"]
            # The unit is tried first, because "5m" may be minutes rather than millions.
            for suffix, times in ((magnitude + unit, 1), (unit, _MAGNITUDES.get(magnitude, 1))):
                for pattern, size in {"": 1, **self.units}.items():
                    if re.fullmatch(pattern, suffix):
                        return number * times * size
        raise InvalidValueError(f"expected {self.hint}, not '{text[:MAX_NAME_CHARS]}'.")

    def show(self, value: float) -> str:
        return self.form.format(f"{value:,.3f}".rstrip("0").rstrip("."))


@dataclass(frozen=True)
class Minutes(Number):
    """A length of time, shown in the largest unit that keeps it exact."""

    def show(self, value: float) -> str:
        for size, unit in ((1440, "day"), (60, "hour")):
            if value >= size and value % (size / 2) == 0:
                return self._counted(value / size, unit)
        if 0 < value < 1:
            return self._counted(round(value * 60, 2), "second")
        return self._counted(value, "minute")

    def _counted(self, amount: float, unit: str) -> str:
        return f"{super().show(amount)} {unit}{'' if amount == 1 else 's'}"


_SPELLINGS = {
    slug(name): name
    for names in (
        ("AI", "API", "CI", "CI/CD", "DB", "GPU", "REST", "SMS", "SQL", "SSO", "VPC", "VPN"),
        ("GB", "MB", "TB", "USD"),
        ("C5", "CCPA", "COPPA", "DORA", "FERPA", "ISO", "LGPD", "NIST", "SOC", "SOX"),
        ("GitHub", "GitLab", "GraphQL", "gRPC", "OpenAI", "PagerDuty", "PayPal", "SendGrid"),
    )
    for name in names
}


def spelled(name: str) -> str:
    """A name that is not on file lost its capitals when it was read."""
    return " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _as_a_name(value: str) -> str:
    words = spelled(value)
    return words if value.partition("_")[0] in _SPELLINGS else capital(words)


@dataclass(frozen=True)
class Choice:
    """One of a fixed set, given by its value, its label or an alias."""

    labels: Mapping[str, str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    @property
    def hint(self) -> str:
        return "one of " + "|".join(self.labels)

    def find(self, name: str) -> str | None:
        word = slug(name)
        if word in self.labels:
            return word
        return self._by_label.get(word) or self.aliases.get(word)

    @cached_property
    def _by_label(self) -> dict[str, str]:
        return {slug(label): value for value, label in self.labels.items()}

    def parse(self, raw: object) -> str:
        name = _scalar(raw)
        if value := self.find(name):
            return value
        raise InvalidValueError(
            f"'{name[:MAX_NAME_CHARS]}' is not one of {', '.join(self.labels)}."
            + did_you_mean(slug(name), self.labels)
        )

    def show(self, value: str) -> str:
        return self.labels.get(value) or _as_a_name(value)


@dataclass(frozen=True)
class Names:
    """A list of names. An empty list is the answer "none"."""

    known: Choice = field(default_factory=lambda: Choice({}))
    open: bool = True
    """Whether names outside `known` are kept."""
    example: str = ""
    empty: str = "none"

    @property
    def hint(self) -> str:
        if self.example:
            return f"list, such as {self.example}"
        return "list of " + "|".join(self.known.labels) + (" or other" if self.open else "")

    def parse(self, raw: object) -> tuple[str, ...]:
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > MAX_NAMES:
            raise InvalidValueError(f"more than {MAX_NAMES} names.")
        names = [
            name
            for item in items
            for part in re.split(r"[,;\n]| and | or | [+&] ", _scalar(item))
            for name in self._alternatives(part.strip(" []\"'“”‘"))
            if name
        ]
        if len(names) == 1 and slug(names[0]) in ("none", "no", "nothing", "n/a", slug(self.empty)):
            return ()
        return tuple(dict.fromkeys(map(self._name, names)))

    def _alternatives(self, text: str) -> list[str]:
        """A slash parts "aws/gcp", but not "ci/cd"."""
        pieces = text.split("/")
        return pieces if all(map(self.known.find, pieces)) else [text]

    def _name(self, name: str) -> str:
        if not self.open:
            return self.known.parse(name)
        if len(name) > MAX_NAME_CHARS:
            raise InvalidValueError(f"a name is longer than {MAX_NAME_CHARS} characters.")
        return self.known.find(name) or slug(name)

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(map(self.known.show, value)) or self.empty
