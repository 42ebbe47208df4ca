"""Builds the engine from the settings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial

from bot.engine import Engine
from bot.prices import note_regions, price_book
from bot.settings import Settings
from bot.spend.caps import Caps
from bot.store import Space, open_store
from bot.verify import verifier
from pillars.dialogue.comprehension import Fetch
from pillars.work import Services


@asynccontextmanager
async def open_engine(
    settings: Settings,
    space: Space,
    fetch: Fetch,
) -> AsyncIterator[Engine]:
    verifying = verifier(settings, space)
    async with aclosing(settings.gateway()) as gateway, open_store(settings, space) as store:
        await store.check()
        warming = asyncio.create_task(gateway.warm_up())
        services = Services(
            gateway, settings.shipyard_interview_cap_usd, fetch, price_book(settings), verifying
        )
        caps = Caps(settings.shipyard_person_cap_usd, settings.shipyard_day_cap_usd)
        on_plan = partial(note_regions, settings)
        try:
            yield Engine(store, services, settings.shipyard_depth, on_plan, caps)
        finally:
            await warming
