"""Generates config, code, commands and prose, each with a secret or a harmless value in it."""

import base64
import string
import uuid

# Each form takes a name, as its words, and a value.
SETTINGS = (
    "{UPPER}={value}",
    "export {UPPER}='{value}'",
    "REGION=eu-west-1\n{UPPER}={value}\nPORT=8080",
    "services:\n  web:\n    environment:\n      {UPPER}: {value}\n      - {UPPER}={value}",
    "env:\n  - name: {UPPER}\n    value: {value}",
    'resource "x" "y" {{\n  {snake}    = "{value}"\n  port = 5432\n}}',
    'variable "{snake}" {{\n  type    = string\n  default = "{value}"\n}}',
    '{{"host": "db.internal", "{camel}": "{value}", "port": 5432}}',
    '[{{"name": "{UPPER}", "value": "{value}"}}]',
    "[production]\n{snake} = {value}",
    "app.{dotted}={value}",
    "return ['{snake}' => '{value}',];",
    "define('{UPPER}', '{value}');",
    'const {camel}: string = "{value}";',
    '{camel} := "{value}"',
    'settings["{UPPER}"] = "{value}"',
    '{snake} = os.getenv("{UPPER}", "{value}")',
    "<{camel}>{value}</{camel}>",
    '<add key="{camel}" value="{value}" />',
    "ENV {UPPER} {value}",
    "deploy --{kebab} {value} --verbose",
    "helm upgrade shop . --set {dotted}={value}",
    "docker run -e {UPPER}={value} shop:1.4",
    "```\n{snake}: {value}\n```",
    "*{UPPER}:* {value}",
    "we set {UPPER}={value} on the server last week",
)
PLACES = (
    "postgres://app:{value}@db.internal:5432/shop",
    "smtp://mailer@example.com:{value}@smtp.example.com:587",
    "Server=db.internal;User Id=sa;Password={value};Encrypt=true",
    "mysql -h db.internal -u root -p{value} shop",
    "redis-cli -h cache -a {value} ping",
    "curl -u admin:{value} https://api.example.com/v1",
    "curl -H 'Authorization: Bearer {value}' https://api.example.com/v1",
    "CREATE USER app WITH PASSWORD '{value}';",
    "apiVersion: v1\nkind: Secret\nstringData:\n  smtp: {value}",
    "*Password:* {value}",
    "the admin password is {value}, please don't share it",
    "The password for staging is {value}.",
)
UNNAMED = ("try {value} and see", "{value}", "THING={value}", '"config": "{value}"')
SECRET_NAMES = (
    "db pass",
    "db password",
    "rails master key",
    "smtp pwd",
    "client secret",
    "api key",
    "auth token",
    "secret key base",
    "stripe key",
    "signing passphrase",
)
HARMLESS = {
    "instance type": ("db.r6g.2xlarge", "Standard_D4s_v5", "m7g.large", "n2-standard-16", "cx32"),
    "db host": ("shop.c9akciq32xyz.eu-west-1.rds.amazonaws.com", "10.0.3.17", "db.internal"),
    "cdn domain": ("d1x9k2m4q7w8e3.cloudfront.net", "assets.example.co.uk"),
    "token limit": ("8000", "128000"),
    "max tokens": ("4096", "200k"),
    "cost per token": ("$0.002", "0.00001"),
    "token ttl": ("3600", "15m"),
    "password min length": ("12",),
    "password file": ("/run/secrets/db_password",),
    "secret name": ("prod/shop/db", "shop-tls"),
    "db password": ("${DB_PASSWORD}", "$DB_PASSWORD"),
    "partition key": ("tenant_id", "customerId"),
    "auth provider": ("Auth0", "oauth2"),
    "image": ("ghcr.io/acme/shop:1.42.0", "postgres:16.4-alpine"),
    "ami id": ("ami-0c55b159cbfafe1f0", "subnet-0bb1c79de3a4f5c6d"),
    "git commit": ("9fceb02d0ae598e95dc970b74767f19372d61af8",),
    "tenant id": ("6f1c2b9e-3d4a-4e5f-8a7b-9c0d1e2f3a4b",),
    "policy": ("AmazonEC2ContainerRegistryReadOnly", "ELBSecurityPolicy-TLS13-1-2-2021-06"),
    "storage": ("500Gi", "2TB"),
    "monthly budget": ("$1,200", "350.50"),
}
TALK = (
    "the cost per token is {value}",
    "our password policy costs us {value} in support",
    "the API key is rotated monthly, and we pay {value}",
    "each prompt is about {value} tokens",
    "secrets are in Vault, on {value}",
    "the key constraint is {value}",
)
SAID = ("$0.002", "8,000", "1.5M", "db.t4g.medium", "vault.example.com", "99.95%", "16GB")
WORDS = ("marmot", "lantern", "quince", "tundra", "walrus", "juniper", "saffron", "zephyr")


def _filled(form, name, value):
    first, *rest = words = name.split()
    spellings = {
        "UPPER": "_".join(words).upper(),
        "snake": "_".join(words),
        "kebab": "-".join(words),
        "dotted": ".".join(words),
        "camel": first + "".join(map(str.title, rest)),
    }
    return form.format(value=value, **spellings)


def _random(rng):
    return rng.choice(
        [
            "".join(rng.choices(string.ascii_letters + string.digits, k=rng.randint(32, 64))),
            rng.randbytes(rng.choice([16, 32])).hex(),
            base64.b64encode(rng.randbytes(32)).decode(),
            base64.urlsafe_b64encode(rng.randbytes(33)).decode().strip("-_"),
        ]
    )


def _chosen(rng):
    word, other = rng.sample(WORDS, 2)
    symbol, digits = rng.choice("!#&*@%"), rng.randint(10, 9999)
    forms = (word + other, f"{word}{digits}", f"{word.title()}{symbol}{other}{digits}")
    return rng.choice([*forms, str(uuid.UUID(int=rng.getrandbits(128)))])


def with_a_secret(rng):
    form = rng.choice([*SETTINGS, *PLACES, *UNNAMED])
    secret = _random(rng) if form in UNNAMED or rng.random() < 0.3 else _chosen(rng)
    return _filled(form, rng.choice(SECRET_NAMES), secret), secret


def with_a_harmless_value(rng):
    if rng.random() < 0.2:
        value = rng.choice(SAID)
        return rng.choice(TALK).format(value=value), value
    name = rng.choice(list(HARMLESS))
    value = rng.choice(HARMLESS[name])
    return _filled(rng.choice(SETTINGS), name, value), value
