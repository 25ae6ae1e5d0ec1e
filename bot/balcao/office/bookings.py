"""Books, moves and cancels. Staff may act on any booking, a diary's person on their own, and a customer on theirs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from balcao.common.dates import check_year
from balcao.common.roles import Role
from balcao.common.text import clean, shorten
from balcao.errors import OwnerError
from balcao.office import booking_news, busy_times, deposit_news
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, bookings, contacts, deposits, waiting_list
from balcao.store.bookings import OPEN, TAKING, Booking, BookingState
from balcao.store.database import Tx
from balcao.store.deposits import Deposit
from balcao.workspace.diary import free
from balcao.workspace.diary.diary import Diary, Person, Service
from balcao.workspace.diary.free import Wanted
from balcao_messages import Text

Write = Callable[[Callable[[Tx], Booking]], Awaitable[Booking]]
"""Commits a change. A turn gives its own, so that one which has been replaced books nothing."""
MarkedState = Literal["booked", "confirmed", "came", "no_show"]

MOST_COMING = 8
"""How many bookings a customer may make for themselves, so that nobody can fill the diary."""
NAME_CHARACTERS, NOTE_CHARACTERS = 60, 1000
NO_SUCH_BOOKING = Text("I found no such booking.")
NO_LONGER_OFFERED = Text("That service is no longer offered.")

_NO_RIGHT = Text("You do not have the right to do that.")
_QUIET_SECONDS = 3600
"""A reminder that falls due this soon after a booking is made would only repeat it."""


class Unavailable(OwnerError):
    """The time cannot be had, though another might."""


class Customer(Actor):
    """Someone who books for themselves, and so is held to the customer's rules even if they are staff."""


@dataclass(frozen=True, slots=True)
class BookingRequest:
    service: str
    start: datetime
    """With no zone, it is on the diary's clock."""
    person: str | None = None
    """With none, the first who is free."""
    contact_id: int | None = None
    name: str = ""
    note: str = ""
    key: str | None = None
    """A request whose key was seen before counts once."""
    anyway: bool = False
    """For staff: outside the hours, on a closed day or over a block. Never over another booking."""


async def book(
    office: Office, actor: Actor, request: BookingRequest, *, tell: bool = True, write: Write | None = None
) -> Booking:
    """With `tell`, here and below, a customer hears of what someone else has done with their booking."""
    diary = diary_of(office)
    service = diary.service_named(request.service)
    people = diary.people_named(service, request.person)
    unread = await busy_times.read_again(office, diary, people, _instant(diary, request.start))

    def add(tx: Tx) -> Booking:
        bookings.lock(tx)
        if request.key and (made := bookings.with_key(tx, request.key)):
            return made
        booking = plan(tx, office, actor, request)
        booking = replace(booking, id=bookings.add(tx, booking, request.key))
        _record(tx, office, actor, Text("book"), booking)
        busy_times.tell_if_unread(tx, office, diary, booking, unread)
        if booking.state == "held" and service.deposit:
            deposits.save(tx, Deposit(booking.id, service.deposit, "due", hold_until(diary, booking, office.clock())))
        elif credit := deposits.credit(tx, booking.contact_id, service.deposit):
            deposits.carry_over(tx, credit, booking.id)
        if tell and booking.contact_id != actor.contact_id:
            booking_news.tell_booked(tx, office, diary_of(office), booking)
        return booking

    return await (write or office.db.write)(add)


def plan(tx: Tx, office: Office, actor: Actor, request: BookingRequest) -> Booking:
    """The booking that a request would make just now. It writes nothing."""
    diary, now = diary_of(office), office.clock()
    service = diary.service_named(request.service)
    people = diary.people_named(service, request.person)
    managed = [one for one in people if manages(tx, diary, actor, one.key)]
    if not managed:
        _require_customer(actor, request.contact_id)
        if len(bookings.coming(tx, actor.contact_id or 0, now)) >= MOST_COMING:
            raise OwnerError(Text("You already have {count} bookings, which is the most.", count=MOST_COMING))
    if len(request.note) > NOTE_CHARACTERS:
        raise OwnerError(Text("Keep it to {limit} characters.", limit=NOTE_CHARACTERS))
    wanted, start = Wanted(managed or people, service.minutes), _instant(diary, request.start)
    person = _free_person(tx, diary, wanted, start, now, is_customer=not managed, anyway=request.anyway)
    return Booking(
        person_key=person.key,
        person=person.name,
        service_key=service.key,
        service=service.name,
        starts_at=start,
        ends_at=start + service.minutes * 60,
        state="booked" if managed or not _needs_deposit(tx, diary, service, request.contact_id) else "held",
        contact_id=request.contact_id,
        name=shorten(" ".join(clean(request.name or _name_of(tx, request.contact_id)).split()), NAME_CHARACTERS),
        note=clean(request.note),
        price=service.price,
        currency=diary.currency,
        created_at=now,
        changed_at=now,
        remind_after=now + _QUIET_SECONDS,
    )


def _needs_deposit(tx: Tx, diary: Diary, service: Service, contact_id: int | None) -> bool:
    return bool(diary.pix and service.deposit and not deposits.credit(tx, contact_id, service.deposit))


def hold_until(diary: Diary, booking: Booking, now: float) -> float:
    return min(now + diary.hold * 60, booking.starts_at)


async def move(
    office: Office,
    actor: Actor,
    booking_id: int,
    start: datetime,
    person: str | None = None,
    *,
    anyway: bool = False,
    tell: bool = True,
    write: Write | None = None,
) -> Booking:
    """It keeps its id, its length and its price. With no `person` it stays with its own."""
    diary = diary_of(office)
    people = wanted_for(diary, await office.db.read(changeable, office, actor, booking_id), person).people
    unread = await busy_times.read_again(office, diary, people, _instant(diary, start))

    def change(tx: Tx) -> Booking:
        bookings.lock(tx)
        old, new = plan_move(tx, office, actor, booking_id, start, person, anyway=anyway)
        if new != old:
            bookings.save(tx, new)
            waiting_list.drop_moves(tx, new.id)
            booking_news.withdraw_reminder(tx, office, old)
            _record(tx, office, actor, Text("move booking"), new)
            busy_times.tell_if_unread(tx, office, diary, new, unread)
            if tell and new.contact_id != actor.contact_id:
                booking_news.tell_moved(tx, office, diary_of(office), old, new)
        return new

    return await (write or office.db.write)(change)


def plan_move(
    tx: Tx, office: Office, actor: Actor, booking_id: int, start: datetime, person: str | None, *, anyway: bool = False
) -> tuple[Booking, Booking]:
    """The booking as it is, and as it would be. It writes nothing."""
    diary, now = diary_of(office), office.clock()
    old = changeable(tx, office, actor, booking_id)
    wanted, instant = wanted_for(diary, old, person), _instant(diary, start)
    if (instant, [one.key for one in wanted.people]) == (old.starts_at, [old.person_key]):
        return old, old
    is_customer = not all(manages(tx, diary, actor, key) for key in (old.person_key, *(p.key for p in wanted.people)))
    if is_customer:
        _require_customer(actor, old.contact_id)
    found = _free_person(tx, diary, wanted, instant, now, is_customer=is_customer, anyway=anyway)
    return old, replace(
        old,
        person_key=found.key,
        person=found.name,
        starts_at=instant,
        ends_at=instant + old.minutes * 60,
        state="booked" if old.state == "confirmed" else old.state,
        changed_at=now,
        remind_after=now + _QUIET_SECONDS,
    )


async def cancel(
    office: Office, actor: Actor, booking_id: int, message: str = "", *, tell: bool = True, write: Write | None = None
) -> Booking:
    return await (write or office.db.write)(lambda tx: cancel_in(tx, office, actor, booking_id, message, tell=tell))


def cancel_in(
    tx: Tx, office: Office, actor: Actor, booking_id: int, message: str, *, tell: bool, by_us: bool = False
) -> Booking:
    """To cancel a second time does nothing. The customer gets the `message`, and is invited to book again.

    Where it is `by_us`, or its time had been called off, what they paid counts for their next booking.
    """
    if len(message) > NOTE_CHARACTERS:
        raise OwnerError(Text("Keep it to {limit} characters.", limit=NOTE_CHARACTERS))
    bookings.lock(tx)
    if (booking := visible(tx, office, actor, booking_id)).state == "cancelled":
        return booking
    diary, said = diary_of(office), [clean(message).strip()]
    booking = set_state(tx, office, changeable(tx, office, actor, booking_id), "cancelled")
    audit.record(tx, actor.name, Text("cancel booking"), f"#{booking.id}")
    if (deposit := deposits.get(tx, booking.id)) and deposit.is_paid:
        if by_us or free.called_off(tx, diary, [booking]):
            deposits.save(tx, deposit := replace(deposit, state="credit"))
            said.append(deposit_news.counts(deposit))
        deposit_news.tell_staff_of_cancelling(tx, office, diary, booking, deposit)
    if tell and booking.contact_id != actor.contact_id:
        booking_news.tell_cancelled(tx, office, diary, booking, said)
    return booking


async def mark(
    office: Office, actor: Actor, booking_id: int, state: MarkedState, *, write: Write | None = None
) -> Booking:
    """A customer may only confirm. Marking `booked` takes back a mark that was wrong."""

    def change(tx: Tx) -> Booking:
        bookings.lock(tx)
        booking = (changeable if state == "confirmed" else visible)(tx, office, actor, booking_id)
        if state != "confirmed" and not manages(tx, diary_of(office), actor, booking.person_key):
            raise OwnerError(_NO_RIGHT)
        if booking.state in ("cancelled", "lapsed"):
            raise OwnerError(Text("That booking has been cancelled."))
        if booking.state == "held" and state in ("booked", "confirmed"):
            raise OwnerError(Text("That booking still waits for its deposit."))
        today = diary_of(office).local(office.clock()).date()
        latest = {"no_show": office.clock(), "came": free.day_span(diary_of(office), today)[1]}
        if booking.starts_at > latest.get(state, booking.starts_at):
            raise OwnerError(Text("That booking has not started yet."))
        if booking.state != state:
            audit.record(tx, actor.name, Text("mark booking"), f"#{booking.id}: {state}")
        return set_state(tx, office, booking, state)

    return await (write or office.db.write)(change)


def set_state(tx: Tx, office: Office, booking: Booking, state: BookingState) -> Booking:
    """Every change of state comes through here. One that takes its time again is refused if that has gone."""
    bookings.lock(tx)
    if state == booking.state:
        return booking
    takes_it_again = state in TAKING and booking.state not in TAKING
    if takes_it_again and bookings.taken(tx, booking.person_key, booking.starts_at, booking.ends_at):
        raise Unavailable(free.not_free(booking.person))
    bookings.save(tx, booking := replace(booking, state=state, changed_at=office.clock()))
    if state not in OPEN:
        waiting_list.drop_moves(tx, booking.id)
        booking_news.withdraw_reminder(tx, office, booking)
    return booking


def diary_of(office: Office) -> Diary:
    if diary := office.plugins.current.diary:
        return diary
    raise OwnerError(Text("There is no diary. It is turned on by plugins/diary.yaml."))


def wanted_for(diary: Diary, booking: Booking, person: str | None) -> Wanted:
    """What a move needs. If the booking's person has left, anyone who does the service may take it."""
    own = diary.person_by_key(booking.person_key)
    if own and (not person or own is diary.person(person)):
        return Wanted([own], booking.minutes, booking.id)
    return Wanted(diary.people_named(diary.service_by_key(booking.service_key), person), booking.minutes, booking.id)


def manages(tx: Tx, diary: Diary, actor: Actor, person_key: str | None) -> bool:
    """Whether the actor is staff, or is that person of the diary."""
    if isinstance(actor, Customer):
        return False
    if actor.role.may(Role.STAFF):
        return True
    person = diary.person_by_key(person_key)
    return bool(person and actor.contact_id and diary.person_of(contacts.get(tx, actor.contact_id)) is person)


def visible(tx: Tx, office: Office, actor: Actor, booking_id: int) -> Booking:
    """Another customer's booking is refused in the same words as one that does not exist."""
    booking = bookings.get(tx, booking_id)
    if booking and (_is_own(actor, booking.contact_id) or manages(tx, diary_of(office), actor, booking.person_key)):
        return booking
    raise OwnerError(NO_SUCH_BOOKING)


def changeable(tx: Tx, office: Office, actor: Actor, booking_id: int) -> Booking:
    booking = visible(tx, office, actor, booking_id)
    if booking.state in ("cancelled", "lapsed"):
        raise OwnerError(Text("That booking has been cancelled."))
    has_begun = booking.starts_at <= office.clock() and not manages(tx, diary_of(office), actor, booking.person_key)
    if booking.state not in OPEN or has_begun:
        raise OwnerError(Text("That booking is in the past."))
    return booking


def _is_own(actor: Actor, contact_id: int | None) -> bool:
    return contact_id is not None and contact_id == actor.contact_id and actor.role.may(Role.TRUSTED)


def _require_customer(actor: Actor, contact_id: int | None) -> None:
    if not _is_own(actor, contact_id):
        raise OwnerError(_NO_RIGHT)


def _name_of(tx: Tx, contact_id: int | None) -> str:
    try:
        return contacts.get(tx, contact_id).name if contact_id else ""
    except LookupError:
        raise OwnerError(Text("I found no such customer.")) from None


def _instant(diary: Diary, moment: datetime) -> int:
    check_year(moment)
    if (instant := free.instant_of(diary, moment.replace(second=0, microsecond=0))) is None:
        raise Unavailable(Text("The clocks change then, so there is no such time."))
    return instant


def _free_person(
    tx: Tx, diary: Diary, wanted: Wanted, start: int, now: float, *, is_customer: bool, anyway: bool
) -> Person:
    """A customer gets exactly the times that are offered. Staff are not held to the notice, horizon or step."""
    day, end = diary.local(start).date(), start + wanted.minutes * 60
    if is_customer:
        able = [slot.person for slot in free.free_times(tx, diary, wanted, (day, day), now) if slot.start == start]
    else:
        able = [one for one in wanted.people if not free.why_not(tx, diary, wanted, one, start)]
        for one in wanted.people if anyway else ():
            if all(row["id"] == wanted.moving for row in bookings.taken(tx, one.key, start, end)):
                able.append(one)
    if able:
        return able[0]
    if is_customer and start < now + diary.notice * 60:
        raise Unavailable(Text("That time has passed.") if start < now else Text("That is too soon to book."))
    if is_customer and day > diary.open_days(now)[1]:
        raise Unavailable(Text("That is too far ahead to book."))
    reasons = {free.why_not(tx, diary, wanted, one, start) for one in wanted.people}
    raise Unavailable((len(reasons) == 1 and reasons.pop()) or Text("That time is not free."))


def _record(tx: Tx, office: Office, actor: Actor, action: str, booking: Booking) -> None:
    diary = diary_of(office)
    if booking.contact_id:
        waiting_list.fulfil(tx, booking.contact_id, booking.service_key, diary.local(booking.starts_at).date())
    audit.record(tx, actor.name, action, f"#{booking.id}: {booking.person}, {diary.stamp(booking.starts_at)}")
