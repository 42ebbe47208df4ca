"""What a setting's name says about its value, in any letter case and with any separator."""

import re
from enum import IntEnum


class Secrecy(IntEnum):
    NONE = 0
    POSSIBLE = 1
    """Its value is hidden unless it reads as a word, an amount or an address."""
    CERTAIN = 2


_PASSWORD = (
    "pass(word|wd|phrase|code|wort)|pwd|psw|pswd|psk|(require|store|key|db|root|admin)pass|masterauth"
    "|senha|contrase[nñ]a|kennwort|wachtwoord|hasło|lösenord|пароль|密码|パスワード|비밀번호"
)
_CREDENTIAL = f"{_PASSWORD}|secret|(api|access|secret|private|master|app|auth)(key|token)"
_OTHER_MEANINGS = "pass|passe|pw|key|token|salt|pepper|pin|cookie"
_VAGUE = (
    "auth|authorization|credentials?|creds?|secrets|passwords|keys|login|pat|sig|signature|licen[sc]e"
    "|hmac|jwt|session|sessionid|code|seed|otp|totp"
)
STEM = re.compile(f"{_CREDENTIAL}|{_OTHER_MEANINGS}|{_VAGUE}", re.IGNORECASE)
"""Any name that matters holds one of these."""

_ABOUT_A_SECRET = re.compile(
    "(name|id|arn|ref|path|file|dir|url|uri|endpoint|host|domain|region|type|kind|mode|method|format"
    "|version|provider|backend|store|storage|manager|vault|source|from|env|var|variable|prefix|header|field"
    "|length|len|size|bit|count|limit|max|min|ttl|age|timeout|lifetime|duration|interval|window|day"
    "|hour|minute|second|ms|expiry|expire|expiration|rotation|policy|algorithm|alg|hasher|encoder"
    "|encryption|round|cost|price|budget|usage|rate|per|enabled|required|reset|authentication|auth"
    "|user|username|issuer|audience|scope|alias|spec|ring|pair|schema|selector|class|stdin)s?"
)
"""After the word for a secret, one of these makes it the name of something else."""
_NOT_A_CREDENTIAL = re.compile(
    "partition|primary|sort|range|hash|foreign|shard|sharding|cache|routing|idempotency|object|row"
    "|topology|tag|label|lock|state|group|project|public|publishable|site|kms|proxy|fastcgi|uwsgi"
    "|grpc|per|max|min|input|output|first|next|id|existing|use|enable|require|manage|create"
    "|generate|random|allow|no|pull|has|parameter|apt|recv|cancellation"
)
"""Before it, likewise."""
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")


def words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def secrecy(name: str) -> Secrecy:
    parts = words(name)
    return max((_secrecy(parts, place) for place in range(len(parts))), default=Secrecy.NONE)


def is_password(name: str) -> bool:
    """Whether people choose its value, which may then be any word or phrase."""
    return bool(re.search(_PASSWORD, name, re.IGNORECASE))


def _secrecy(parts: list[str], place: int) -> Secrecy:
    before, word, after = parts[:place], parts[place], parts[place + 1 :]
    if any(map(_ABOUT_A_SECRET.fullmatch, after)):
        return Secrecy.NONE
    if before and _NOT_A_CREDENTIAL.fullmatch(before[-1]):
        return Secrecy.NONE
    if re.search(f"({_CREDENTIAL})$", word):
        return Secrecy.CERTAIN
    if re.fullmatch(_OTHER_MEANINGS, word):
        return Secrecy.POSSIBLE if after or (word == "key" and not before) else Secrecy.CERTAIN
    return Secrecy.POSSIBLE if re.fullmatch(_VAGUE, word) and not after else Secrecy.NONE
