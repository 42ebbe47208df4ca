"""Facts about scale, targets, money and law."""

from blueprint import vocabulary as words
from blueprint.facts import Key
from blueprint.keys import assumed, units
from blueprint.kinds import (
    Choice,
    Names,
    Number,
)

_NINES = {"two nines": 99, "three nines": 99.9, "four nines": 99.99, "five nines": 99.999}

USERS = Key(
    "users",
    "business",
    "Monthly users",
    units.PEOPLE,
    "monthly active people to plan for; not devices",
    assume=assumed.users,
    because="A placeholder, not a count: guessed from your other figures, or from the stage.",
    echo="{} users a month",
)
DAILY_USERS = Key(
    "daily_users",
    "business",
    "Daily users",
    units.PEOPLE,
    "daily active people",
    echo="{} users a day",
)
PEAK_RPS = Key(
    "peak_rps",
    "business",
    "Peak load",
    Number(
        "requests a second",
        "{} requests a second",
        {"[rtq]ps|/ ?s": 1, "rpm|(/ ?|per |a )min(ute)?": 1 / 60},
        high=1e8,
    ),
    echo="a peak of {}",
)
PEAK_CONCURRENT_USERS = Key(
    "peak_concurrent_users", "business", "Online at once", units.PEOPLE, echo="{} online at once"
)
GROWTH = Key(
    "growth_per_year",
    "business",
    "Yearly growth",
    Number("a multiple", "{}×", {"x|×": 1}, high=999),
    "2 means doubling",
    echo="growing {} a year",
)
TRAFFIC_SHAPE = Key(
    "traffic_shape",
    "business",
    "Traffic",
    units.one_of("steady", "business_hours", "spiky", "occasional"),
    "spiky: launches or synchronised starts; occasional: idle most of the day",
    assume=assumed.traffic_shape,
    because="Typical of this field.",
    echo="{} traffic",
)
AVAILABILITY = Key(
    "availability",
    "business",
    "Availability",
    Number("percent", "{}%", {"%|percent": 1}, low=50, high=100, words=_NINES),
    assume=assumed.availability,
    because="In proportion to the field, the stage and the number of users.",
    echo="{} availability",
)
RPO = Key(
    "rpo_minutes",
    "business",
    "Data you can lose",
    units.MINUTES,
    "the most recent data that may be lost",
    assume=assumed.rpo,
    because="Typical of this field; a daily backup is the floor.",
    echo="at most {} of data lost",
)
SURVIVE = Key(
    "must_survive",
    "business",
    "Must survive losing",
    Choice({"server": "a server", "zone": "a data centre", "region": "a whole region"}),
    "the worst failure that it must ride out",
    echo="it must survive losing {}",
)
RTO = Key(
    "rto_minutes",
    "business",
    "Time to recover",
    units.MINUTES,
    "the longest tolerable outage",
    echo="running again within {}",
)
LATENCY = Key(
    "latency_ms",
    "business",
    "Latency target",
    Number("ms", "{} ms", units.lengths_of_time(1e-3)),
    echo="responses within {}",
)
BUDGET = Key(
    "budget_usd_month",
    "business",
    "Budget",
    units.USD,
    "the most that may be spent",
    echo="a budget of {}",
)
CURRENT_SPEND = Key(
    "current_spend_usd_month",
    "business",
    "Spend today",
    units.USD,
    "the whole hosting bill today",
    echo="{} today",
)
COMPLIANCE = Key(
    "compliance",
    "business",
    "Compliance",
    Names(words.STANDARDS),
    assume=(),
    because="No standard was named.",
    echo="subject to {} | no compliance rules",
)
REGIONS = Key(
    "regions",
    "business",
    "Users are in",
    Names(words.AREAS, open=False),
    "where users are",
    assume=assumed.regions,
    because="Follows where the data must stay; otherwise the US.",
    echo="{} users | users anywhere",
)
RESIDENCY: Key[tuple[str, ...]] = Key(
    "residency",
    "business",
    "Data must stay in",
    Names(words.AREAS, open=False, empty="anywhere"),
    "where data must stay",
    assume=(),
    echo="{} data residency | data may live anywhere",
)
