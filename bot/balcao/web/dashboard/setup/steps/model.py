"""The model's key, or another provider's address."""

from aiohttp import web

from balcao.office import model_choice
from balcao.office.model_choice import ADDRESS, DEFAULT_NAME, KEY, NAME
from balcao.web.dashboard.setup.frame import SetupStep, finish, show
from balcao.web.dashboard.visit import Visit, get, post
from balcao_messages import Text

STEP = SetupStep("model", 40, Text("Artificial intelligence"))


async def page(visit: Visit) -> web.Response:
    settings = visit.parts.settings
    return await show(
        visit,
        STEP,
        model=settings.openai_model if settings.has_model else None,
        has_key=bool(settings.openai_api_key),
        address=settings.openai_base_url or "",
        name=settings.environment.get(NAME, ""),
        default_name=DEFAULT_NAME,
        fixed=[name for name in (KEY, ADDRESS, NAME) if name in settings.fixed],
    )


async def connect(visit: Visit) -> web.Response:
    stored, address = visit.parts.settings.openai_base_url or "", visit.field(ADDRESS)
    if address == visit.parts.redact(stored):  # a password in it was not shown
        address = stored
    await model_choice.connect(visit.parts, visit.actor, visit.field(KEY), address, visit.field(NAME))
    return await finish(visit, STEP, Text("It works: the model answered a test message."))


ROUTES = [get("/setup/model", page), post("/setup/model", connect, typed=(ADDRESS, NAME, "provider"))]
