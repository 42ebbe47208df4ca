"""Facts about the application and its data."""

from blueprint import vocabulary as words
from blueprint.facts import Key
from blueprint.keys import assumed, units
from blueprint.kinds import (
    Choice,
    Names,
    Number,
)

APP_KIND = Key(
    "app_kind",
    "app",
    "Kind of app",
    Choice(
        {
            "web_app": "a web app",
            "api": "an API",
            "static_site": "a static site",
            "game_server": "a game server",
            "batch": "batch jobs",
        }
    ),
    assume=assumed.kind,
    because="The most common kind in this field.",
    echo="{}",
)
LANGUAGES = Key(
    "languages",
    "app",
    "Languages",
    Names(words.CODE, example="python"),
    assume=(),
    echo="{} | no language yet",
)
FRAMEWORKS = Key(
    "frameworks",
    "app",
    "Frameworks",
    Names(words.RUNTIMES, example="django"),
    assume=(),
    echo="{} | no framework",
)
DATASTORES = Key(
    "datastores",
    "app",
    "Data stores",
    Names(words.STORES, example="postgres"),
    "in use or decided on",
    assume=assumed.stores,
    because="Postgres suits most products; a static site or a game among friends needs none.",
    echo="{} | no database",
)
FEATURES: Key[tuple[str, ...]] = Key(
    "features",
    "app",
    "Features",
    Names(words.CAPABILITIES, open=False),
    assume=assumed.features,
    because="Only what nearly every product in this field has.",
    echo="{} | no special features",
)
DATA_GB = Key(
    "data_gb",
    "app",
    "Data",
    units.GB,
    "stored data to plan for; not RAM",
    assume=assumed.data_gb,
    because="Half a megabyte for each user; far less for a shopper or a reader.",
    echo="{} of data",
)
FILES_GB = Key(
    "files_gb",
    "app",
    "Files",
    units.GB,
    "uploads and media",
    assume=assumed.files_gb,
    because="Five megabytes for each user; far less for a shopper or a reader.",
    echo="{} of files",
)
EGRESS_GB = Key(
    "egress_gb_month", "app", "Traffic out, monthly", units.GB, echo="{} out each month"
)
DEVICES = Key(
    "devices",
    "app",
    "Devices",
    Number("a count", units={"devices": 1}, whole=True),
    assume=assumed.devices,
    because="One for each user, up to a first fleet of a thousand.",
    echo="{} devices",
)
DEVICE_INTERVAL = Key(
    "device_interval_minutes",
    "app",
    "A device sends every",
    units.MINUTES,
    "time between uploads; not between samples",
    assume=1,
    because="Usual for telemetry.",
    echo="a reading every {}",
)
VIDEO_HOURS = Key(
    "video_hours_month",
    "app",
    "Video watched, monthly",
    Number("hours", "{} hours", units.lengths_of_time(3_600)),
    "by all viewers together",
    assume=assumed.video_hours,
    because="Half an hour for each user.",
    echo="{} of video watched a month",
)
INFERENCE = Key(
    "inference",
    "app",
    "AI model",
    Choice({"hosted_api": "a hosted API", "own_model": "your own model"}),
    assume="hosted_api",
    because="A hosted API costs nothing while idle.",
    echo="{}",
)
MODEL_SIZE = Key(
    "model_billion_params",
    "app",
    "Model size",
    Number(
        "billions of parameters", "{}B parameters", {"b|bn|billion": 1, "m|million": 1e-3}, high=999
    ),
    "of a model that they run themselves",
    assume=assumed.model_size,
    because="A scoring model in finance, retail and devices; elsewhere a small language model.",
    echo="a model of {}",
)
INFERENCES = Key(
    "inferences_per_day",
    "app",
    "Model calls a day",
    Number("a count"),
    assume=assumed.inferences,
    because="A tenth of the users make five calls each day.",
    echo="{} model calls a day",
)
INTEGRATIONS = Key(
    "integrations",
    "app",
    "Integrations",
    Names(example="stripe"),
    assume=(),
    echo="it uses {} | no outside services",
)
API_STYLES = Key(
    "api_styles",
    "app",
    "APIs",
    Names(example="rest, graphql, grpc"),
    assume=(),
    echo="APIs in {} | no public API",
)
