"""Who people are, looked up without holding up Slack's acknowledgement."""

import asyncio
import time
from dataclasses import dataclass
from functools import lru_cache

from slack_sdk.web.async_client import AsyncWebClient

from blueprint.facts import Person
from bot.slack.api import FAILURES
from bot.slack.background import Background
from bot.slack.connection import Identity
from bot.slack.payloads import Member

WAIT_SECONDS = 1.0
FRESH_SECONDS = 600
RETRY_SECONDS = 5


@dataclass
class _Entry:
    member: Member | None = None
    lookup: asyncio.Task[None] | None = None
    asked: float = float("-inf")


class People:
    def __init__(
        self, client: AsyncWebClient, identity: Identity, background: Background, *, trusting: bool
    ) -> None:
        self._client = client
        self._identity = identity
        self._background = background
        self._trusting = trusting
        self._entry = lru_cache(maxsize=8192)(lambda _user_id: _Entry())

    async def find(self, user_id: str, *, presumed_ours: bool) -> Person:
        """If Slack is slow to say more, a person is named by their id and placed as presumed."""
        member = await self._member(user_id)
        ours = self._belongs(member) if member else presumed_ours
        name = member.profile.name if member else None
        return Person(id=user_id, name=name or user_id, outsider=not (ours or self._trusting))

    async def is_guest(self, user_id: str) -> bool:
        """Whether they are known to be from another organisation, trusted or not."""
        member = await self._member(user_id)
        return member is not None and not self._belongs(member)

    def _belongs(self, member: Member) -> bool:
        grid = member.enterprise_user.enterprise_id if member.enterprise_user else None
        return not member.is_stranger and self._identity.includes(member.team_id, grid)

    async def _member(self, user_id: str) -> Member | None:
        """A burst shares one call and one wait. An old answer serves while it is renewed."""
        entry, now = self._entry(user_id), time.monotonic()
        due = now - entry.asked > (FRESH_SECONDS if entry.member else RETRY_SECONDS)
        if entry.lookup is None or (due and entry.lookup.done()):
            entry.lookup, entry.asked = self._background.start(self._fill(entry, user_id)), now
        if not entry.member and not entry.lookup.done():
            await asyncio.wait([entry.lookup], timeout=max(0, entry.asked + WAIT_SECONDS - now))
        return entry.member

    async def _fill(self, entry: _Entry, user_id: str) -> None:
        try:
            found = await self._client.users_info(user=user_id)
        except FAILURES:
            return
        entry.member = Member.model_validate(found["user"])
