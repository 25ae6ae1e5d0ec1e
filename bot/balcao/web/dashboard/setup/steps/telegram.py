"""Telegram, as on the Channels page."""

from aiohttp import web

from balcao.web.dashboard.pages.telegram import state
from balcao.web.dashboard.setup.frame import SetupStep, show
from balcao.web.dashboard.visit import Visit, get
from balcao_messages import Text

STEP = SetupStep("telegram", 60, Text("Telegram"))


async def page(visit: Visit) -> web.Response:
    return await show(visit, STEP, **await state(visit))


ROUTES = [get("/setup/telegram", page)]
