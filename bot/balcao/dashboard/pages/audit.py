"""Who changed what, from here, from chat or from the command line."""

from aiohttp import web

from balcao.dashboard.visit import Visit, get
from balcao.store import audit


async def log(visit: Visit) -> web.Response:
    return await visit.render("audit.html", entries=await visit.page(audit.page))


ROUTES = [get("/audit", log)]
