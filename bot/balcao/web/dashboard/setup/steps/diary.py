"""The people and the services, as her documents have them, for her to correct."""

from aiohttp import web

from balcao.errors import OwnerError
from balcao.web.dashboard.forms import services
from balcao.web.dashboard.setup.frame import SetupStep, finish, show
from balcao.web.dashboard.visit import ROOT, Visit, get, post
from balcao_messages import Text

STEP = SetupStep("diary", 30, Text("Services and people"))


async def page(visit: Visit) -> web.Response:
    try:
        return await show(visit, STEP, **await services.values(visit))
    except OwnerError as mistake:
        return visit.go(f"{ROOT}/diary", str(mistake), refused=True)


async def save(visit: Visit) -> web.Response:
    await services.save(visit)
    return await finish(visit, STEP)


ROUTES = [get("/setup/diary", page), post("/setup/diary", save, typed=("*",))]
