"""The Slack app's manifest. It imports no Slack library, so that printing it is quick."""

from urllib.parse import urlsplit

import yaml

SCOPES = {
    "app_mentions:read": "Hear a mention",
    "channels:history": "Hear answers in public channels, and look for a post before repeating it",
    "groups:history": "The same, in private channels",
    "im:history": "The same, in direct messages",
    "mpim:history": "The same, in group direct messages",
    "chat:write": "Post questions and plans",
    "files:read": "Read the files that people attach",
    "files:write": "Attach a plan's files",
    "users:read": "Name who said and approved what",
}
EVENTS_PATH = "/slack/events"
EVENTS = ("app_mention", "message.channels", "message.groups", "message.im", "message.mpim")


def manifest(url: str | None = None) -> str:
    """YAML for Socket Mode, or for HTTP when given the bot's public address or request URL."""
    if url and urlsplit(url).path in ("", "/"):
        url = url.rstrip("/") + EVENTS_PATH
    delivery = {"request_url": url} if url else {}
    app = {
        "display_information": {
            "name": "Shipyard",
            "description": "Interviews you, then posts a sized, priced architecture plan.",
        },
        "features": {
            "bot_user": {"display_name": "Shipyard", "always_online": True},
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {**delivery, "bot_events": list(EVENTS)},
            "interactivity": {"is_enabled": True, **delivery},
            "socket_mode_enabled": not url,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
    return yaml.safe_dump(app, sort_keys=False)
