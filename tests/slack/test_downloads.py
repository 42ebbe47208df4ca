import pytest
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.downloads import Downloads
from bot.slack.payloads import File
from pillars.dialogue.comprehension import MAX_FILE_BYTES
from summarizer.attachments import UnreadableError
from tests.support.slack_api import BOT_TOKEN, SlackApi


@pytest.fixture
def fetch(surface):
    downloads = Downloads(surface.client)
    return lambda file: downloads.fetch(File.model_validate(file).reference())


@pytest.mark.parametrize("name", ["compose.yml", "brief.pdf"])
@pytest.mark.parametrize("on_a_grid", [False, True])
async def test_an_attached_file_is_fetched(slack, fetch, name, on_a_grid):
    slack.redirects_files_to = slack.url if on_a_grid else None
    assert await fetch(slack.host(name, b"content")) == (name, b"content")


async def test_a_redirect_out_of_slack_is_not_followed(slack, fetch):
    async with SlackApi() as other:
        slack.redirects_files_to = other.url
        other.host("a.txt", b"a")
        with pytest.raises(UnreadableError, match="wouldn't let me"):
            await fetch(slack.host("a.txt", b"a"))
    assert other.calls == []


async def test_a_shared_channels_file_that_is_gone_is_reported(fetch):
    with pytest.raises(UnreadableError, match="didn't send it"):
        await fetch({"id": "F404", "file_access": "check_file_info"})


async def test_a_sign_in_page_is_not_taken_for_the_file(slack, fetch):
    slack.scopes.remove("files:read")
    with pytest.raises(UnreadableError, match="wouldn't let me"):
        await fetch(slack.host("compose.yml", b"services: {}"))


async def test_a_file_past_the_limit_is_refused(slack, fetch):
    with pytest.raises(UnreadableError, match="is over"):
        await fetch(slack.host("dump.sql", bytes(MAX_FILE_BYTES + 1)))


async def test_no_request_goes_to_another_server_or_for_an_external_file(slack, fetch):
    async with SlackApi() as other:
        for file in other.host("a.txt", b"a"), slack.host("b.txt", b"b") | {"is_external": True}:
            with pytest.raises(UnreadableError, match="isn't stored in Slack"):
                await fetch(file)
    assert (other.calls, slack.calls) == ([], ["auth.test"])


@pytest.mark.parametrize(
    ("location", "trusted"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.txt", True),
        ("https://files-origin.slack.com/files-pri/T1-F1/a.txt", True),
        ("http://files.slack.com/a.txt", False),
        ("https://files.slack.com.example/a.txt", False),
        ("https://files.slack.com@host.example/a.txt", False),
        ("https://slack.com/api/auth.test", False),
        ("not an address", False),
    ],
)
def test_only_slacks_file_host_is_trusted(location, trusted):
    """This only compares addresses: it makes no request."""
    assert Downloads(AsyncWebClient(BOT_TOKEN)).trusts(location) is trusted
