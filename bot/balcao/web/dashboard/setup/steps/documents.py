"""The owner's documents, and what was read from them."""

from aiohttp import web

from balcao.office import business, documents
from balcao.web.dashboard.setup.frame import SetupStep, show
from balcao.web.dashboard.visit import Visit, get
from balcao_messages import Text

STEP = SetupStep("documents", 20, Text("Prices and documents"))


async def page(visit: Visit) -> web.Response:
    return await show(visit, STEP, documents=await her_documents(visit))


async def her_documents(visit: Visit) -> list[documents.Document]:
    """All but the one that the first step wrote."""
    described = await business.described(visit.parts)
    return [one for one in await documents.listing(visit.parts) if not (described and one.path == described.document)]


ROUTES = [get("/setup/documents", page)]
