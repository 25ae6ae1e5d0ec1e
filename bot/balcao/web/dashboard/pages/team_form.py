"""A team's own page, on which it is added, changed or removed."""

import asyncio
from functools import cache
from zoneinfo import available_timezones

from aiohttp import web

from actions_sdk.core.hours_parsing import fold_name
from balcao.common.yamlentry import text_of, texts_of
from balcao.errors import OwnerError
from balcao.office import business, teams
from balcao.office.entries import Entry, named
from balcao.web.dashboard.changes import subject_of
from balcao.web.dashboard.forms import shared
from balcao.web.dashboard.forms.fields import Closures, Hours, SelectField, TextField, ticked
from balcao.web.dashboard.forms.form import Form
from balcao.web.dashboard.visit import ROOT, Visit, get, post
from balcao_messages import Text

_NEVER = Text("Never")
_DESKS = {"": Text("In their own chats, and on the dashboard"), "inbox": Text("On the dashboard only")}


async def page(visit: Visit) -> web.Response:
    try:
        team = named(await teams.listed(visit.parts), visit.query("name"))
    except OwnerError as mistake:
        return visit.go(f"{ROOT}/teams", str(mistake), refused=True)
    if visit.query("name") and not (team or visit.form):
        raise web.HTTPNotFound
    mentions = await teams.mentions_of(visit.parts, text_of(team)) if team else []
    return await (await _form(visit, team)).show(
        visit, "forms/team.html", team, name=text_of(team), mentions=mentions, subject_of=subject_of
    )


async def save(visit: Visit) -> web.Response:
    team = named(await teams.listed(visit.parts), name := visit.field("was"))
    form = await _form(visit, team)
    with form.advising():
        changes = form.changes(visit.form, team)
        await teams.save(visit.parts, visit.actor, name, visit.field("version"), changes, ticked(visit.form, "mention"))
    return visit.go(f"{ROOT}/teams", Text("Saved."))


async def remove(visit: Visit) -> web.Response:
    await teams.remove(visit.parts, visit.actor, visit.field("was"), visit.field("version"))
    return visit.go(f"{ROOT}/teams", Text("Removed."))


async def _form(visit: Visit, team: Entry) -> Form:
    zone = visit.parts.settings.balcao_timezone
    hours_hint, described = Text("With no day ticked, it is always open."), await business.described(visit.parts)
    if team and described and described.team == text_of(team):
        hours_hint = Text("Customers are told these as your opening hours. Bookings follow each person's own hours.")
    members = Text("They get its conversations, and may log in to read them. With none, the admins do.")
    desk = [
        SelectField(
            "desk",
            Text("Where they answer"),
            values=[*_DESKS],
            label_of=lambda desk: _DESKS.get(desk, desk),
            canonical=lambda desk: "inbox" if fold_name(desk) == "inbox" else "",
            advice=Text("To answer on the dashboard only, empty the Telegram group."),
        ),
        TextField(
            "telegram_chat",
            Text("Telegram group, in place of their own chats"),
            Text("Add the bot to the group, send /whoami there, and copy the chat's number."),
        ),
    ]
    return Form(
        [
            TextField("name", Text("Name"), required=True, limit=60),
            TextField(
                "description",
                Text("What it is for"),
                Text("The bot chooses a team by this."),
                required=True,
                limit=1000,
                rows=2,
            ),
            await shared.chats(visit, "members", Text("Members"), members, texts_of(team, "members"), many=True),
            Hours("opening_hours", Text("Opening hours"), hours_hint),
            await shared.holidays(visit),
            Closures("opening_hours_exceptions", Text("Other days on which it is closed")),
        ],
        [
            *([] if team.get("webhook_url") else desk),
            shared.lengths(
                "answer_within", Text("Alert the admins if nobody answers in"), "5m 15m 30m 1h 2h 1d 0", "15m", _NEVER
            ),
            shared.lengths(
                "idle_after",
                Text("Give a silent conversation back to the bot after"),
                "30m 1h 2h 4h 1d 0",
                "2h",
                _NEVER,
            ),
            SelectField(
                "timezone",
                Text("Time zone"),
                values=["", *await asyncio.to_thread(_zones)],
                label_of=lambda one: one or Text("The bot's: {zone}", zone=zone),
            ),
        ],
    )


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))


ROUTES = [get("/teams/edit", page), post("/teams/edit", save, typed=("*",)), post("/teams/remove", remove)]
