"""Calls that are nice to have. None waits out a rate limit, and none fails its caller."""

import asyncio
import time
from collections.abc import Mapping
from typing import Literal

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.api import FAILURES, PASSING, error_code

Outcome = Literal["done", "refused", "unknown"]
"""After "unknown" Slack may have done it, and may do it if asked again."""

PATIENCE_SECONDS = 2.0
UNAVAILABLE = {
    "feature_disabled",
    "missing_scope",
    "not_agent_app",
    "not_allowed_token_type",
    "unknown_method",
}
"""These are about the app. Any other refusal may be about one channel or message."""
UNAVAILABLE_SECONDS = 3600


class Courtesies:
    def __init__(self, client: AsyncWebClient) -> None:
        self._client = AsyncWebClient(
            client.token, client.base_url, session=client.session, retry_handlers=[]
        )
        self._resumes: dict[str, float] = {}

    def available(self, method: str) -> bool:
        return time.monotonic() >= self._resumes.get(method, 0)

    async def call(self, method: str, arguments: Mapping[str, object]) -> Outcome:
        if not self.available(method):
            return "unknown"
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._client.api_call(method, json=dict(arguments))
        except FAILURES as failure:
            self._resumes[method] = time.monotonic() + _rest(failure)
            return "unknown" if error_code(failure) in (None, *PASSING) else "refused"
        return "done"


def _rest(failure: Exception) -> int:
    if error_code(failure) in UNAVAILABLE:
        return UNAVAILABLE_SECONDS
    if isinstance(failure, SlackApiError):
        return int(failure.response.headers.get("Retry-After", 0))
    return 0
