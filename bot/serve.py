"""Runs the Slack bot: a receiver, a worker or both, with a health check."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Literal

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient

from bot.assembly import open_engine
from bot.daily_prices import CHECK_EVERY, DailyPrices
from bot.errors import UserError
from bot.settings import Settings
from bot.slack.api import open_client
from bot.slack.claim import claim
from bot.slack.connection import Credentials, identify, open_socket
from bot.slack.downloads import Downloads
from bot.slack.manifest import EVENTS_PATH
from bot.slack.receiver import bolt_app, open_receiver
from bot.slack.surface import SlackSurface
from bot.store.contract import Store, UnfitStoreError
from bot.telemetry.alerts import alerting
from bot.telemetry.export import exported_signals
from bot.worker import Timing, open_worker, repeating

log = logging.getLogger(__name__)

Role = Literal["all", "receiver", "worker"]
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


async def serve(settings: Settings, *, host: str, port: int, role: Role = "all") -> None:
    """Serve until cancelled or signalled, then finish the work in hand."""
    credentials = Credentials.of(settings)
    redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
    if role != "all" and not redis_url:
        raise UserError(
            "Receivers and workers share work through Redis. Set REDIS_URL, or drop --role."
        )
    # Left in reverse: stop listening, finish the work in hand, then flush the telemetry.
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        signals = stack.enter_context(exported_signals(settings.env_files))
        client = await enter(open_client(credentials.bot_token, settings.slack_api_url))
        await enter(alerting(signals, client, settings.shipyard_alert_channel))
        downloads = Downloads(client)
        engine = await enter(open_engine(settings, "slack", downloads.fetch))
        identity = await identify(client)
        if redis_url:
            await claim(redis_url, identity)
        surface = SlackSurface(client, identity)
        worker = await enter(open_worker(engine, surface, redis_url, _timing(settings), signals))
        ends = [] if role == "receiver" else [await enter(_running(worker.run))]
        trust = settings.shipyard_trust_outsiders
        receiver = await enter(
            open_receiver(engine, client, identity, worker.wake, trust_outsiders=trust)
        )
        app = bolt_app(receiver, client, identity, credentials.signing_secret)

        site, socket = web.Application(), None
        if role != "worker" and credentials.app_token:
            socket = await enter(open_socket(app, credentials.app_token, receiver.catch_up.request))
        elif role != "worker":
            site.router.add_post(EVENTS_PATH, partial(_dispatch, app))
            receiver.catch_up.request()
        site.router.add_get("/healthz", partial(_health, engine.store, socket))
        await enter(_listening(site, host, port))
        if role != "receiver" and settings.shipyard_prices == "live":
            await enter(repeating(DailyPrices(settings).refresh_if_due, CHECK_EVERY))
        with _signalled() as stop:
            transport = "Socket Mode" if credentials.app_token else "HTTP"
            log.info("Ready on %s:%d, as %s, over %s.", host, port, role, transport)
            await asyncio.wait([stop, *ends], return_when=asyncio.FIRST_COMPLETED)
        log.info("Finishing the work in hand. A second signal stops at once.")


def _timing(settings: Settings) -> Timing:
    days = settings.shipyard_retention_days
    return Timing(
        patience=timedelta(hours=settings.shipyard_remind_hours),
        retention=timedelta(days=days) if days else None,
    )


async def _dispatch(app: AsyncApp, request: web.Request) -> web.Response:
    try:
        parsed = await to_bolt_request(request)
    except (ValueError, TypeError, AttributeError):  # Bolt parses before it checks the signature
        raise web.HTTPBadRequest from None
    return await to_aiohttp_response(await app.async_dispatch(parsed))


async def _health(
    store: Store, socket: AsyncBaseSocketModeClient | None, _: web.Request
) -> web.Response:
    try:
        await store.check()
    except UnfitStoreError as fault:
        log.info("unhealthy: %s", str(fault))  # its words name a path, and /healthz may be public
        return web.Response(status=503, text="the store cannot keep what it is given")
    if socket and not await socket.is_connected():
        return web.Response(status=503, text="not connected to Slack")
    return web.Response(text="ok")


@asynccontextmanager
async def _listening(site: web.Application, host: str, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, OverflowError) as fault:
            raise UserError(f"Cannot listen on {host}:{port}: {fault}. Try another.") from None
        yield
    finally:
        await runner.cleanup()


@asynccontextmanager
async def _running(
    work: Callable[[], Coroutine[None, None, None]],
) -> AsyncIterator[asyncio.Future[None]]:
    working = asyncio.create_task(work())
    try:
        yield working
    finally:
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working


@contextmanager
def _signalled() -> Iterator[asyncio.Future[None]]:
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[None] = loop.create_future()
    with suppress(NotImplementedError):  # Windows
        for number in STOP_SIGNALS:
            loop.add_signal_handler(number, stop.cancel)
    try:
        yield stop
    finally:
        with suppress(NotImplementedError):
            for number in STOP_SIGNALS:
                loop.remove_signal_handler(number)
