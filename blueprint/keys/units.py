"""The kinds of value that several facts share."""

from blueprint.kinds import (
    Choice,
    Minutes,
    Number,
)

_MONTHLY, _YEARLY = r"(?:/ ?|per |a )mo(?:nth)?|monthly", r"(?:/ ?|per |a )(?:yr|year)|yearly"
_DOLLARS = r"(?:usd|dollars|bucks)? ?"
USD = Number(
    "US dollars a month",
    "${} a month",
    {f"{_DOLLARS}(?:{_MONTHLY})?": 1, f"{_DOLLARS}(?:{_YEARLY})": 1 / 12},
    symbol="$",
    words={"free": 0},
)
PEOPLE = Number("a count", units={"users|people|players|mau|devs|engineers": 1}, whole=True)
GB = Number(
    "GB",
    "{} GB",
    {
        "ki?b|kilobytes?": 1e-6,
        "mi?b?|megs?|megabytes?": 1e-3,
        "gi?b?|gigs?|gigabytes?": 1,
        "ti?b?|terabytes?": 1e3,
        "pi?b?|petabytes?": 1e6,
    },
)
_SECONDS = {
    "ms|milliseconds?": 1e-3,
    "s|sec(ond)?s?": 1,
    "m|min(ute)?s?": 60,
    "h|hrs?|hours?": 3_600,
    "d|days?": 86_400,
    "weeks?": 604_800,
}


def lengths_of_time(unit_seconds: float) -> dict[str, float]:
    """Every unit of time, so that "5m" is never five million of another."""
    return {pattern: seconds / unit_seconds for pattern, seconds in _SECONDS.items()}


MINUTES = Minutes(
    "minutes",
    units=lengths_of_time(60),
    high=525_600,
)


def one_of(*values: str) -> Choice:
    return Choice({value: value.replace("_", " ") for value in values})
