"""The kind of business, its name, place and hours."""

import asyncio
from functools import cache

from aiohttp import web
from babel.core import get_global

from balcao.common.language import locale_of
from balcao.common.text import fold
from balcao.office import business
from balcao.store import conversations
from balcao.web.dashboard import hours_field
from balcao.web.dashboard.setup.frame import SetupStep, finish, show
from balcao.web.dashboard.visit import Visit, get, post
from balcao.workspace.starter import leftovers
from balcao.workspace.starter.business import KINDS, Business
from balcao_messages import Language, Text

STEP = SetupStep("business", 10, Text("Your business"))


async def page(visit: Visit) -> web.Response:
    settings = visit.parts.settings
    before, in_use = await business.described(visit.parts), await visit.db.read(conversations.any_exists)
    starter = await asyncio.to_thread(leftovers.find, settings)
    saved = before.business if before else Business("", "")
    is_new = not (before or in_use)
    lists = [settings.environment.get(name, "") for name in business.OPEN_TO_ALL if name not in settings.fixed]
    ticked = {
        "holidays": bool(saved.holidays or not before),
        "open_to_all": is_new and not any(set(lists) - {"*"}),
        "remove_starter": not (in_use or starter.has_own_work),
    }
    return await show(
        visit,
        STEP,
        saved=saved,
        kinds=KINDS,
        limits=(business.MAX_NAME, business.MAX_ADDRESS),
        hours=hours_field.rows(visit.form, "hours", saved.hours),
        has_diary=bool(before and visit.parts.plugins.current.diary),
        zone=settings.balcao_timezone,
        zones=await asyncio.to_thread(_zones, visit.language),
        guess_zone=is_new and not visit.form,
        spoken=visit.language if is_new else settings.balcao_language,
        fixed=list(settings.fixed),
        is_private=any(one != "*" for one in lists),
        starter=sorted(starter.untouched),
        ticked={name: name in visit.form for name in ticked} if visit.form else ticked,
    )


async def save(visit: Visit) -> web.Response:
    name, address = (" ".join(visit.field(key).split()) for key in ("name", "address"))
    hours = {days: str(times) for days, times in hours_field.read(visit.form, "hours").items()}
    settings = visit.parts.settings
    kept = await business.describe(
        visit.parts,
        visit.actor,
        Business(visit.field("kind"), name, address, hours),
        language=visit.field("BALCAO_LANGUAGE") or settings.balcao_language,
        zone=visit.field("BALCAO_TIMEZONE") or settings.balcao_timezone,
        closes_on_holidays="holidays" in visit.form,
        open_to_all="open_to_all" in visit.form,
        remove_starter="remove_starter" in visit.form,
    )
    notice = Text("Saved. These files have your own changes, so they were left alone: {files}", files=", ".join(kept))
    return await finish(visit, STEP, notice if kept else "")


@cache
def _zones(language: Language) -> dict[str, str]:
    """Each zone by its country and city, in that order."""
    locale, labels = locale_of(language), {}
    for zone, country in get_global("zone_territories").items():
        if country in locale.territories and country.isalpha() and country != "ZZ":
            city = locale.time_zones.get(zone, {}).get("city") or zone.rpartition("/")[2].replace("_", " ")
            labels[zone] = f"{locale.territories[country]} – {city}"
    return dict(sorted(labels.items(), key=lambda pair: fold(pair[1])))


ROUTES = [
    get("/setup/business", page),
    post("/setup/business", save, typed=("kind", "name", "address", "hours.*", "BALCAO_*")),
]
