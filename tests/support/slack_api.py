"""A Slack workspace behind a strict Web API on loopback. Tests drive it through slack_server."""

import asyncio
import itertools
import json
from collections import defaultdict, deque
from dataclasses import dataclass, field

import yaml
from aiohttp import web

from bot.slack.manifest import manifest
from tests.support import slack_rules as rules
from tests.support.slack_rules import MisuseError, RefusedError, nodes, require

BOT_TOKEN, APP_TOKEN = "xoxb-for-tests", "xapp-for-tests"
BOT, TEAM = "UBOT", "T1"
GRID, WORKSPACE_URL = "E1", "https://workspace.example/"
MEMBERS = {
    "UFOUNDER": {"team_id": TEAM},
    "UCTO": {"team_id": TEAM},
    "WSRE": {"team_id": "T3", "enterprise_user": {"enterprise_id": GRID}},
    "WGUEST": {"team_id": "T2", "enterprise_user": {"enterprise_id": "E2"}},
}
"""The sre is in another workspace of this Enterprise Grid; the guest is in another organisation."""
PAGE_SIZE = 3
"""Slack may return fewer messages than were asked for."""


@dataclass
class Message:
    channel: str
    ts: str
    user: str
    thread_ts: str | None = None
    text: str = ""
    blocks: list = field(default_factory=list)
    files: list = field(default_factory=list)
    only_for: str | None = None
    edited: dict | None = None
    subtype: str | None = None

    def find(self, kind):
        return [node for node in nodes(self.blocks) if node.get("type") == kind]

    @property
    def buttons(self):
        return [button["text"]["text"] for button in self.find("button")]

    @property
    def checkboxes(self):
        return [
            box["text"]["text"] for group in self.find("checkboxes") for box in group["options"]
        ]

    @property
    def shown(self):
        """The words that a reader sees, apart from the controls."""
        content = [block for block in self.blocks if block["type"] != "actions"]
        return "".join(node.get("text", "") for node in nodes(content))

    def payload(self):
        files = [{k: v for k, v in file.items() if k != "content"} for file in self.files]
        fields = vars(self) | {"type": "message", "files": files, "only_for": None}
        return {name: value for name, value in fields.items() if value}


class SlackApi:
    def __init__(self):
        self.manifest = yaml.safe_load(manifest())
        self.scopes = set(self.manifest["oauth_config"]["scopes"]["bot"])
        self.messages: list[Message] = []
        self.calls: list[str] = []
        self.refused_files = ()
        """Endings of the file names that the workspace does not allow."""
        self.statuses = defaultdict(list)
        """Each working status that was set, by thread ts."""
        self.redirects_files_to = None
        """As on some Enterprise Grids, an address that every download is sent on to."""
        self.upload_headers = []
        self.url = ""
        self._files = {}
        self._faults = defaultdict(deque)
        self._misuses = []
        self._clock = itertools.count(1)
        self.app = web.Application(client_max_size=64 * 2**20)
        self.app.router.add_route("*", "/api/{method}", self._call)
        self.app.router.add_post("/upload/{id}", self._upload)
        self.app.router.add_get("/files/{id}", self._show)
        self.app.router.add_get("/files/{id}/download", self._redirect_or_download)
        self.app.router.add_get("/origin/{id}", self._download)

    async def __aenter__(self):
        self._runner = web.AppRunner(
            self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exc_info):
        await self._runner.cleanup()
        if self._misuses:
            raise self._misuses[0]

    def fail(self, method, *faults):
        """Give the next calls these faults: an HTTP status, an error's name, an `asyncio.Event` to
        wait for, "drop" (do the work, then lose the response), "long 429" (with a minute's wait),
        or None for no fault."""
        self._faults[method].extend(faults)

    def next_ts(self):
        return f"1800000000.{next(self._clock):06}"

    def add(self, channel, user, **fields):
        message = Message(channel, self.next_ts(), user, **fields)
        self.messages.append(message)
        return message

    def host(self, name, content):
        id_ = f"F{len(self._files)}"
        url = f"{self.url}/files/{id_}"
        file = {
            "id": id_,
            "name": name,
            "url_private": url,
            "url_private_download": f"{url}/download",
        }
        return self._files.setdefault(id_, file | {"content": content})

    async def _call(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        args = {**request.query, **await (request.json() if is_json else request.post())}
        self.calls.append(method)
        fault = self._faults[method].popleft() if self._faults[method] else None
        if fault in (429, "long 429"):
            body = {"ok": False, "error": "ratelimited"}
            wait = {"Retry-After": "0" if fault == 429 else "60"}
            return web.json_response(body, status=429, headers=wait)
        if isinstance(fault, int):
            return web.Response(status=fault, text="upstream error")
        if isinstance(fault, asyncio.Event):
            await fault.wait()
        elif fault not in (None, "drop"):
            return web.json_response({"ok": False, "error": fault})
        body = self._answer(method, args, request.headers.get("Authorization"))
        if fault == "drop":
            request.transport.close()
        return web.json_response(body)

    def _answer(self, method, args, authorization):
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        try:
            if authorization != f"Bearer {token}":
                raise RefusedError("invalid_auth")
            rules.check_call(method, args, self.scopes)
            return {"ok": True, **getattr(self, "_" + method.replace(".", "_").lower())(args)}
        except RefusedError as refusal:
            if isinstance(refusal, MisuseError):
                self._misuses.append(refusal)
            return {"ok": False, "error": str(refusal)}

    def _auth_test(self, args):
        home = {"team_id": TEAM, "enterprise_id": GRID, "url": WORKSPACE_URL}
        return home | {"user_id": BOT, "bot_id": "B1"}

    def _agents_sessions_setstatus(self, args):
        require(args["status"] in ("active", "processing", "suspended", "closed"), "invalid_status")
        self.statuses[args["thread_ts"]].append(args["status"])
        return {"status": args["status"]}

    def _apps_connections_open(self, args):
        return {"url": f"{self.url.replace('http', 'ws')}/socket"}

    def _users_info(self, args):
        if args["user"] not in MEMBERS:
            raise RefusedError("user_not_found")
        profile = {"display_name": "", "real_name": args["user"][1:].lower()}
        return {"user": MEMBERS[args["user"]] | {"profile": profile}}

    def _files_info(self, args):
        if args["file"] not in self._files:
            raise RefusedError("file_not_found")
        return {"file": {k: v for k, v in self._files[args["file"]].items() if k != "content"}}

    def _message(self, channel, ts):
        found = [m for m in self.messages if (m.channel, m.ts) == (channel, ts) and not m.only_for]
        require(found, "message_not_found")
        return found[0]

    def _say(self, channel, thread_ts, **fields):
        if thread_ts:
            require(not self._message(channel, thread_ts).thread_ts, "cannot_reply_to_message")
        return self.add(channel, BOT, thread_ts=thread_ts, **fields)

    def _post(self, args, **fields):
        rules.check_message(args)
        content = {"text": args["text"], "blocks": args.get("blocks", []), **fields}
        return self._say(args["channel"], args.get("thread_ts"), **content)

    def _chat_postmessage(self, args):
        require(args.get("unfurl_links") is args.get("unfurl_media") is False, "would_fetch_links")
        return {"channel": args["channel"], "ts": self._post(args).ts}

    def _chat_postephemeral(self, args):
        return {"message_ts": self._post(args, only_for=args["user"]).ts}

    def _chat_delete(self, args):
        found = [m for m in self.messages if (m.channel, m.ts) == (args["channel"], args["ts"])]
        if not found:
            raise RefusedError("message_not_found")
        require(found[0].user == BOT, "cant_delete_message")
        self.messages.remove(found[0])
        return {"channel": args["channel"], "ts": args["ts"]}

    def _chat_update(self, args):
        rules.check_message(args, max_text=4000)
        message = self._message(args["channel"], args["ts"])
        require(message.user == BOT, "cant_update_message")
        message.text, message.blocks = args["text"], args.get("blocks", [])
        return {"ts": message.ts}

    def _conversations_replies(self, args):
        return self._page(args, [m for m in self.messages if args["ts"] in (m.ts, m.thread_ts)])

    def _conversations_history(self, args):
        since = (m for m in reversed(self.messages) if m.ts > args.get("oldest", ""))
        return self._page(args, [m for m in since if not m.thread_ts])

    def _page(self, args, messages):
        visible = [m.payload() for m in messages if m.channel == args["channel"] and not m.only_for]
        start = int(args.get("cursor", 0))
        end = start + PAGE_SIZE
        cursor = str(end) if end < len(visible) else ""
        return {"messages": visible[start:end], "response_metadata": {"next_cursor": cursor}}

    def _files_getuploadurlexternal(self, args):
        require(int(args["length"]) > 0, "missing_argument")
        if args["filename"].endswith(self.refused_files):
            raise RefusedError("file_type_not_allowed")
        file = self.host(args["filename"], None)
        file["size"] = int(args["length"])
        return {"file_id": file["id"], "upload_url": f"{self.url}/upload/{file['id']}"}

    def _files_completeuploadexternal(self, args):
        files = []
        for named in json.loads(args["files"]):
            file = self._files[named["id"]]
            require(len(file["content"] or b"") == file["size"], "file_not_found")
            require("title" not in file, "file_update_failed")
            file["title"] = named.get("title", file["name"])
            files.append(file)
        self._say(args["channel_id"], args.get("thread_ts"), files=files)
        return {"files": [{"id": file["id"], "title": file["title"]} for file in files]}

    async def _upload(self, request):
        self.upload_headers.append(request.headers)
        if self._faults["upload"]:
            return web.Response(status=self._faults["upload"].popleft())
        self._files[request.match_info["id"]]["content"] = await request.read()
        return web.Response(text="OK")

    async def _show(self, request):
        """A PDF's `url_private` leads to a page that shows it."""
        if self._files[request.match_info["id"]]["name"].endswith(".pdf"):
            raise web.HTTPFound(f"{self.url}/viewer")
        return await self._redirect_or_download(request)

    async def _redirect_or_download(self, request):
        if self.redirects_files_to:
            raise web.HTTPFound(f"{self.redirects_files_to}/origin/{request.match_info['id']}")
        return await self._download(request)

    async def _download(self, request):
        self.calls.append("download")
        signed_in = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        if not signed_in or "files:read" not in self.scopes:
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        return web.Response(body=self._files[request.match_info["id"]]["content"])
