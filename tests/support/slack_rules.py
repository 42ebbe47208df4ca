"""What Slack accepts: each method's scope and arguments, and Block Kit's limits.

Methods follow slack-ruby/slack-api-ref (docs.slack.dev/methods); limits follow @slack/types.
"""

import re

# method: (scope, required arguments, the optional ones that this stand-in implements)
METHODS = {
    "agents.sessions.setStatus": ("chat:write", "status channel_id thread_ts", ""),
    "apps.connections.open": (None, "", ""),
    "auth.test": (None, "", ""),
    "chat.delete": ("chat:write", "channel ts", ""),
    "chat.postEphemeral": ("chat:write", "channel user text", "blocks thread_ts parse"),
    "chat.postMessage": (
        "chat:write",
        "channel text",
        "blocks thread_ts mrkdwn parse unfurl_links unfurl_media",
    ),
    "chat.update": ("chat:write", "channel ts text", "blocks parse"),
    "conversations.history": ("{history}", "channel", "oldest limit cursor"),
    "conversations.replies": ("{history}", "channel ts", "limit cursor"),
    "files.completeUploadExternal": ("files:write", "files", "channel_id thread_ts"),
    "files.getUploadURLExternal": ("files:write", "filename length", ""),
    "files.info": ("files:read", "file", ""),
    "users.info": ("users:read", "user", ""),
}
# By the first letter of a channel's id: (channel_type, event, scope)
CHANNEL_KINDS = {
    "C": ("channel", "message.channels", "channels:history"),
    "G": ("group", "message.groups", "groups:history"),
    "M": ("mpim", "message.mpim", "mpim:history"),  # in Slack these ids begin with C or G
    "D": ("im", "message.im", "im:history"),
}


class RefusedError(Exception):
    """Slack would answer with this error."""


class MisuseError(RefusedError):
    """A refusal that is the app's own fault, and so fails the test."""


def require(condition, error):
    if not condition:
        raise MisuseError(error)


def nodes(value):
    """Every object in a tree of JSON."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from nodes(item)


def check_call(method, args, scopes):
    require(method in METHODS, "unknown_method")
    scope, required, optional = METHODS[method]
    require(
        {*required.split()} <= {*args} <= {*f"{required} {optional}".split()}, "invalid_arguments"
    )
    if scope == "{history}":
        scope = CHANNEL_KINDS[args["channel"][0]][2]
    if scope and scope not in scopes:
        raise RefusedError("missing_scope")


def check_message(args, max_text=40_000):
    require(args["text"], "no_text")
    require(len(args["text"]) <= max_text, "msg_too_long")
    require(args.get("parse") != "full" and "<!" not in args["text"], "would_ping_a_channel")
    blocks = args.get("blocks", [])
    require(len(blocks) <= 50, "invalid_blocks")
    require({block["type"] for block in blocks} <= {"rich_text", "context", "actions"}, "unchecked")
    require(_distinct(blocks, "block_id"), "invalid_blocks")
    texts = [node["text"] for node in nodes(blocks) if isinstance(node.get("text"), str)]
    require(sum(map(len, texts)) <= 13_000, "msg_blocks_too_long")
    for node in nodes(blocks):
        require(_is_valid(node), f"invalid_blocks: {node}")


def _distinct(items, field):
    ids = [item[field] for item in items if field in item]
    return len(ids) == len(set(ids)) and all(len(id_) <= 255 for id_ in ids)


def _is_label(text):
    return text["type"] == "plain_text" and len(text["text"]) <= 75


def _is_valid(node):
    match node:
        case {"type": "plain_text", "text": text}:
            return 0 < len(text) <= 3000
        case {"type": "text", "text": text}:
            return bool(text)
        case {"type": "link", "url": url, "text": text}:
            return url.startswith("https://") and bool(text)
        case {"type": "user", "user_id": user}:
            return re.fullmatch(r"[UW][A-Z0-9]+", user)
        case {"type": "context", "elements": elements}:
            return 0 < len(elements) <= 10
        case {"type": "actions", "elements": elements}:
            return 0 < len(elements) <= 25 and _distinct(elements, "action_id")
        case {"type": "rich_text" | "rich_text_section", "elements": elements}:
            return bool(elements)
        case {"type": "rich_text_list", "style": "bullet" | "ordered", "elements": elements}:
            return {element["type"] for element in elements} == {"rich_text_section"}
        case {"type": "button", "text": text, "value": value}:
            return _is_label(text) and len(value) <= 2000
        case {"type": "checkboxes", "options": options}:
            fit = all(_is_label(box["text"]) and len(box["value"]) <= 150 for box in options)
            return fit and 0 < len(options) <= 10 and _distinct(options, "value")
    return "type" not in node
