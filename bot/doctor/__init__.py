"""`shipyard doctor`: tries everything that `serve` depends on, and says how to mend it."""

import asyncio

from bot.doctor.finding import Finding
from bot.doctor.models import check_models
from bot.doctor.slack import check_slack
from bot.doctor.storage import check_home, check_store
from bot.settings import Settings


async def examine(settings: Settings) -> list[Finding]:
    groups = await asyncio.gather(
        check_slack(settings), check_models(settings), check_store(settings)
    )
    return [*(finding for group in groups for finding in group), check_home(settings)]
