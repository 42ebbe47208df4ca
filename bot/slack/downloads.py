"""Fetches the files that people attach, sending the bot's token only to Slack."""

from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urljoin

import aiohttp
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from bot.slack.api import FAILURES
from bot.slack.payloads import BY_ID, File
from pillars.dialogue.comprehension import MAX_FILE_BYTES
from pillars.state.inputs import Attachment
from summarizer.attachments import UnreadableError

FILE_HOSTS = (URL("https://files.slack.com"), URL("https://files-origin.slack.com"))
"""On some Enterprise Grids the first redirects to the second, which wants the token too."""
MOST_REDIRECTS = 3
TIMEOUT = aiohttp.ClientTimeout(total=20)
_ELSEWHERE = "it isn't stored in Slack"
_REFUSED = "Slack wouldn't let me open it"


@dataclass(frozen=True)
class Downloads:
    client: AsyncWebClient

    async def fetch(self, attachment: Attachment) -> tuple[str, bytes]:
        try:
            if attachment.location.startswith(BY_ID):
                attachment = await self._look_up(attachment.location.removeprefix(BY_ID))
            return attachment.name, await self._download(attachment.location)
        except FAILURES:
            raise UnreadableError("Slack didn't send it") from None

    def trusts(self, location: str) -> bool:
        api = URL(self.client.base_url)
        # A stand-in for Slack serves its files too. slack.com itself serves methods, not files.
        origins = FILE_HOSTS if api.host == "slack.com" else (*FILE_HOSTS, api.origin())
        try:
            return URL(location).origin() in origins
        except ValueError:
            return False

    async def _look_up(self, file_id: str) -> Attachment:
        found = await self.client.files_info(file=file_id)
        return File.model_validate(found["file"]).reference()

    async def _download(self, location: str) -> bytes:
        """Redirects are followed here, so that each is checked before it gets the token."""
        for hop in range(MOST_REDIRECTS + 1):
            if not self.trusts(location):
                raise UnreadableError(_REFUSED if hop else _ELSEWHERE)
            async with aiohttp.request(
                "GET",
                location,
                headers={"Authorization": f"Bearer {self.client.token}"},
                allow_redirects=False,
                proxy=self.client.proxy,
                timeout=TIMEOUT,
            ) as response:
                if (
                    response.status < HTTPStatus.MULTIPLE_CHOICES
                    or "Location" not in response.headers
                ):
                    return await _content(response)
                location = urljoin(location, response.headers["Location"])
        raise UnreadableError(_REFUSED)


async def _content(response: aiohttp.ClientResponse) -> bytes:
    # Without the files:read scope, Slack answers with its sign-in page.
    if response.status != HTTPStatus.OK or response.content_type == "text/html":
        raise UnreadableError(_REFUSED)
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_FILE_BYTES:
            raise UnreadableError(f"it is over {MAX_FILE_BYTES // 1_000_000} MB")
    return bytes(content)
