"""Making a booking for someone, and what staff do with one afterwards."""

from datetime import timedelta
from typing import Any, get_args

from aiohttp import web

from balcao.errors import OwnerError
from balcao.office import agenda, recipients
from balcao.office import bookings as orders
from balcao.office.viewers import Right
from balcao.store import conversations
from balcao.store.bookings import Booking
from balcao.store.dashboard import customers
from balcao.store.database import Tx
from balcao.web.dashboard.pages import deposits
from balcao.web.dashboard.pages.agenda import booking_in, day_asked, diary_in, moment_in, page_of_day, words
from balcao.web.dashboard.visit import NUMBER, Visit, found, get, post
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.free import Wanted
from balcao_messages import Text, join

_SUGGESTED_DAYS = timedelta(days=7)


async def new(visit: Visit) -> web.Response:
    diary = diary_in(visit)
    people = await visit.db.read(agenda.people_of, visit.parts, visit.actor)
    chosen = [one for one in people if one.name == visit.query("person")] or people
    return await visit.render(
        "booking_new.html",
        **words(visit),
        day=day_asked(visit),
        people=people,
        services=[one for one in diary.services if any(person in chosen for person in diary.people_for(one))],
        known=await visit.db.read(customers.latest, visit.viewer.scope, [one.key for one in people]),
    )


async def book(visit: Visit) -> web.Response:
    start = moment_in(visit.field("day"), visit.field("time"))
    if not (visit.field("name") or visit.field("known")):
        raise OwnerError(Text("Write the customer's name, or choose a known customer."))
    request = orders.BookingRequest(
        visit.field("service"),
        start,
        visit.field("person") or None,
        await visit.db.write(_customer, visit),
        visit.field("name"),
        visit.field("note"),
        visit.once,
        anyway=bool(visit.field("anyway")),
    )
    return _done(visit, Text("Booked:"), await orders.book(visit.parts, visit.actor, request))


def _customer(tx: Tx, visit: Visit) -> int | None:
    if known := visit.field("known"):
        keys = [one.key for one in agenda.people_of(tx, visit.parts, visit.actor)]
        if not (known.isdecimal() and len(known) < 16 and customers.latest(tx, visit.viewer.scope, keys, int(known))):
            raise OwnerError(Text("I found no such customer."))
        return int(known)
    if not visit.field("phone"):
        return None
    channel, _, typed = recipients.identify(visit.parts, visit.field("phone"))
    return recipients.private_conversation(tx, visit.parts, f"{channel}:{typed}").contact_id


async def show(visit: Visit) -> web.Response:
    parts, diary, booking = visit.parts, diary_in(visit), await booking_in(visit)

    def read(tx: Tx) -> dict[str, Any]:
        able = diary.people_for(service) if (service := diary.service_by_key(booking.service_key)) else diary.people
        theirs = agenda.people_of(tx, parts, visit.actor)
        people = [one for one in theirs if one in able or one.key == booking.person_key]
        first = diary.local(max(booking.starts_at, parts.clock())).date()
        wanted = Wanted([one for one in people if one.key == booking.person_key] or people, booking.minutes, booking.id)
        slots = free.free_times(tx, diary, wanted, (first, first + _SUGGESTED_DAYS), parts.clock())
        chat = conversations.private(tx, booking.contact_id) if booking.contact_id else None
        sees_chat = chat and visit.viewer.may(Right.DESK) and visit.viewer.scope.sees_conversation(tx, chat.id)
        return {
            "people": people,
            "slots": [one for one in slots if one.start != booking.starts_at][:12],
            "phone": agenda.phones(tx, [booking]).get(booking.contact_id),
            "conversation": chat.id if chat and sees_chat else None,
            "is_reached": not agenda.out_of_reach(tx, parts, [booking]),
            "deposit": deposits.card(tx, visit, booking),
        }

    return await visit.render("booking.html", **words(visit), **await visit.db.read(read), booking=booking)


async def move(visit: Visit) -> web.Response:
    """To a suggested time, which holds its person too, or to the one in the fields."""
    booking = await _as_seen(visit)
    stamp, _, person = visit.field("slot").partition(" ")
    day, _, hour = stamp.partition("T")
    if not stamp:
        day, hour, person = visit.field("day"), visit.field("time"), visit.field("person")
    start, anyway = moment_in(day, hour), bool(visit.field("anyway"))
    moved = await orders.move(visit.parts, visit.actor, booking.id, start, person or None, anyway=anyway)
    return _done(visit, Text("Moved:"), moved)


async def cancel(visit: Visit) -> web.Response:
    booking, tell = await _as_seen(visit), bool(visit.field("tell"))
    cancelled = await orders.cancel(visit.parts, visit.actor, booking.id, message=visit.field("message"), tell=tell)
    return _done(visit, Text("Cancelled:"), cancelled)


async def mark(visit: Visit) -> web.Response:
    state = found(next((one for one in get_args(orders.MarkedState) if one == visit.field("state")), None))
    booking = await orders.mark(visit.parts, visit.actor, (await _as_seen(visit)).id, state)
    return _done(visit, join("", (wording.STATES[state], ":")), booking)


async def _as_seen(visit: Visit) -> Booking:
    booking = await booking_in(visit)
    visit.require_seen(f"{booking.person_key} {booking.starts_at}")
    return booking


def _done(visit: Visit, what: Text, booking: Booking) -> web.Response:
    diary = diary_in(visit)
    described = join(", ", filter(None, (booking.name, wording.describe(booking, diary, visit.parts.clock()))))
    return visit.go(page_of_day(diary.local(booking.starts_at).date()), join(" ", (what, described)))


_WHEN = ("person", "day", "time", "anyway")
ROUTES = [
    get("/agenda/new", new, Right.AGENDA),
    post("/agenda/new", book, Right.AGENDA, typed=(*_WHEN, "service", "known", "name", "phone", "note")),
    get(f"/agenda/{NUMBER}", show, Right.AGENDA),
    post(f"/agenda/{NUMBER}/move", move, Right.AGENDA, typed=_WHEN),
    post(f"/agenda/{NUMBER}/cancel", cancel, Right.AGENDA, typed=("message",)),
    post(f"/agenda/{NUMBER}/mark", mark, Right.AGENDA),
]
