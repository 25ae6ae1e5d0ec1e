"""Trying the bot as a customer, in the playground's rehearsal."""

from aiohttp import web

from balcao.conversation.agent.diary.screens import BOOK
from balcao.conversation.engine.intake import MAX_MESSAGE_CHARACTERS
from balcao.web.dashboard.setup.frame import SetupStep, show
from balcao.web.dashboard.visit import Visit, get
from balcao_messages import Text

STEP = SetupStep("chat", 50, Text("Try it"))


async def page(visit: Visit) -> web.Response:
    playground = visit.dashboard.playground
    return await show(
        visit,
        STEP,
        playground=playground,
        lines=list(playground.lines),
        suggestions=[text(visit.parts.settings.balcao_language) for text in _suggestions(visit)],
        limit=MAX_MESSAGE_CHARACTERS,
    )


def _suggestions(visit: Visit) -> list[Text]:
    general = [Text("What are your opening hours?"), Text("What is your address?")]
    if not (diary := visit.parts.plugins.current.diary):
        return general
    prices = [Text("How much is {service}?", service=one.name) for one in diary.services[:1]]
    return [*prices, *general, BOOK]


ROUTES = [get("/setup/chat", page)]
