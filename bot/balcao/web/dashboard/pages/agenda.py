"""The diary by day and by week, time that is taken out of it, and the bookings that this hits."""

from datetime import date, datetime, time, timedelta
from typing import Any

from aiohttp import web

from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.office import absences, agenda, deposits
from balcao.office.bookings import manages
from balcao.office.viewers import Right
from balcao.store import blocks, bookings
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.web.dashboard.day_grid import rows_of
from balcao.web.dashboard.visit import NUMBER, ROOT, Visit, found, get, post
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import Plural, Text

_YEARS = range(1972, 2200)


def diary_in(visit: Visit) -> Diary:
    return found(visit.parts.plugins.current.diary)


async def booking_in(visit: Visit) -> Booking:
    """The one in the address, if the viewer keeps its column."""

    def read(tx: Tx) -> Booking | None:
        booking = bookings.get(tx, visit.number)
        return booking if booking and manages(tx, diary_in(visit), visit.actor, booking.person_key) else None

    return found(await visit.db.read(read))


def page_of_day(day: date) -> str:
    return f"{ROOT}/agenda?day={day}"


def day_asked(visit: Visit) -> date:
    today = diary_in(visit).local(visit.parts.clock()).date()
    try:
        day = date.fromisoformat(visit.query("day"))
    except ValueError:
        return today
    return day if day.year in _YEARS else today


def moment_in(day: str, hour: str) -> datetime:
    try:
        return datetime.combine(date.fromisoformat(day), time.fromisoformat(hour).replace(tzinfo=None))
    except ValueError:
        raise OwnerError(Text("Choose a day and a time.")) from None


async def show(visit: Visit) -> web.Response:
    parts, diary, day = visit.parts, diary_in(visit), day_asked(visit)
    by_week = visit.query("view") == "week"
    days = [day + timedelta(days=n - day.weekday()) for n in range(7)] if by_week else [day]
    columns = await visit.db.read(agenda.columns, parts, visit.actor, (days[0], days[-1]))
    stranded = await visit.db.read(agenda.stranded, parts, visit.actor)
    spans = {one: free.day_span(diary, one) for one in days}
    return await visit.render(
        "agenda.html",
        **words(visit),
        day=day,
        spans=spans,
        closed={one for one, span in spans.items() if free.closed_spans(diary, *span)},
        by_week=by_week,
        stride=timedelta(days=len(days)),
        columns=columns,
        grid=[] if by_week else rows_of(diary, columns, day),
        stranded=stranded,
        sought=await visit.db.read(agenda.search, parts, visit.actor, visit.query("q")) if visit.query("q") else None,
        to_check=await visit.db.read(_to_check, visit),
        clashing=await visit.db.read(agenda.clashing, parts, visit.actor),
        unread=await visit.db.read(agenda.unread_calendars, parts, visit.actor),
        phones=await visit.db.read(agenda.phones, stranded),
        problems=[one for one in parts.plugins.problems if one.file.startswith("diary")] * visit.viewer.is_admin,
    )


def _to_check(tx: Tx, visit: Visit) -> list[Booking]:
    diary = diary_in(visit)
    waiting = deposits.unsettled(tx, visit.parts, visit.actor) if deposits.may_check(diary, visit.actor) else []
    with_receipt = (booking for booking, deposit in waiting if deposit.state == "checking")
    return [one for one in with_receipt if manages(tx, diary, visit.actor, one.person_key)]


def words(visit: Visit) -> dict[str, Any]:
    """What each of the diary's templates needs."""
    diary, now = diary_in(visit), visit.parts.clock()
    return {"diary": diary, "wording": wording, "now": now, "today": diary.local(now).date()}


async def call_off(visit: Visit) -> web.Response:
    ticked = [
        one.id
        for one in await visit.db.read(agenda.stranded, visit.parts, visit.actor)
        if visit.field(f"booking{one.id}") == str(one.starts_at)
    ]
    if not ticked:
        raise OwnerError(Text("Tick the bookings to cancel."))
    cancelled = await absences.call_off(visit.parts, visit.actor, ticked, message=visit.field("message"))
    notice = Text("Bookings cancelled: {count}.", count=len(cancelled))
    if untold := await visit.db.read(agenda.out_of_reach, visit.parts, cancelled):
        names = ", ".join(one.name or f"#{one.id}" for one in untold)
        notice = Text("{done} I cannot write to {names}, so tell them yourself.", done=notice, names=names)
    return visit.back(notice)


async def block_form(visit: Visit) -> web.Response:
    day, for_all = day_asked(visit), visit.actor.role.may(Role.STAFF)
    people = await visit.db.read(agenda.people_of, visit.parts, visit.actor)
    return await visit.render("agenda_block.html", **words(visit), day=day, people=people, for_all=for_all)


async def block(visit: Visit) -> web.Response:
    """With no hours it is for whole days."""
    start = moment_in(visit.field("first"), visit.field("from") or "00:00")
    end = moment_in(visit.field("last") or visit.field("first"), visit.field("until") or "00:00")
    if end.time() == time.min and end.year in _YEARS:
        end += timedelta(days=1)
    kind: absences.TimeOffKind = "absence" if visit.field("kind") == "absence" else "block"
    person = visit.field("person") or None
    _, hit = await absences.block(visit.parts, visit.actor, person, start, end, kind, visit.field("note"))
    return visit.go(page_of_day(start.date()), falls_in(len(hit)) if hit else Text("That time is blocked."))


def falls_in(count: int) -> Text:
    return Plural("{count} booking falls in that time.", "{count} bookings fall in that time.", count=count)


async def unblock(visit: Visit) -> web.Response:
    visit.require_seen(found(await visit.db.read(blocks.get, visit.number)).starts_at)
    await absences.unblock(visit.parts, visit.actor, visit.number)
    return visit.back(Text("That time can be booked again."))


ROUTES = [
    get("/agenda", show, Right.AGENDA),
    post("/agenda/call-off", call_off, Right.AGENDA, typed=("message",)),
    get("/agenda/block", block_form, Right.AGENDA),
    post("/agenda/block", block, Right.AGENDA, typed=("person", "kind", "first", "last", "from", "until", "note")),
    post(f"/agenda/blocks/{NUMBER}/remove", unblock, Right.AGENDA),
]
