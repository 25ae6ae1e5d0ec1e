"""Talking to the bot in a rehearsal."""

from contextlib import suppress
from datetime import datetime

from aiohttp import web

from balcao.common.dates import YEARS
from balcao.common.roles import Role
from balcao.conversation.engine.intake import MAX_MESSAGE_CHARACTERS
from balcao.errors import OwnerError
from balcao.rehearsal.rehearsal import DESK
from balcao.web.dashboard.playground import Input
from balcao.web.dashboard.visit import NUMBER, Visit, download, found, get, post
from balcao_messages import Text


async def playground(visit: Visit) -> web.Response:
    playground = visit.dashboard.playground
    return await visit.render(
        "playground.html",
        playground=playground,
        lines=list(playground.lines),
        now=playground.rehearsal.app.parts.clock.now() if playground.rehearsal else None,
        limit=MAX_MESSAGE_CHARACTERS,
    )


async def say(visit: Visit) -> web.Response:
    playground, text, who = visit.dashboard.playground, visit.field("text"), visit.field("as")
    if not text:
        raise OwnerError(Text("Write a message first."))
    if handoff := next((one.id for one in playground.handoffs if who == f"{DESK.chat} {one.id}"), None):
        who = DESK.chat
    if who not in (*Role, DESK.chat):
        raise OwnerError(Text("Choose one of the roles."))
    if who == DESK.chat and not (playground.rehearsal and playground.rehearsal.last_handoff):
        raise OwnerError(Text("No conversation has been handed to a team yet."))
    playground.submit(Input(text, None if who == DESK.chat else Role(who), _moment(visit), handoff=handoff))
    return visit.back()


async def tap(visit: Visit) -> web.Response:
    playground, data = visit.dashboard.playground, visit.field("button")
    shown = [(line.chat, button) for line in playground.lines for button in line.buttons if button.data == data]
    if not shown:
        raise OwnerError(Text("That choice is from a rehearsal that has ended."))
    (chat, button), last = shown[-1], playground.last_input
    playground.submit(
        Input(button.label, Role(chat) if chat in tuple(Role) else None, last.at if last else None, button)
    )
    return visit.back()


async def start_again(visit: Visit) -> web.Response:
    await visit.dashboard.playground.start_again()
    return visit.back()


async def file(visit: Visit) -> web.Response:
    lines = visit.dashboard.playground.lines
    return download(found(next((line.file for line in lines if line.number == visit.number), None)))


def _moment(visit: Visit) -> datetime | None:
    if not visit.field("at"):
        return None
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(visit.field("at"))).year in YEARS:
            return moment
    raise OwnerError(Text("Choose a date and time between 1971 and 2200, or leave it empty."))


ROUTES = [
    get("/playground", playground),
    post("/playground/say", say, typed=("text",)),
    post("/playground/tap", tap),
    post("/playground/reset", start_again),
    get(f"/playground/files/{NUMBER}", file),
]
