"""What the diary asks its staff in chat, and what each tap then does. The office checks their right every time."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, time, timedelta

from actions_sdk.core.types.choices import Choice
from balcao.common.text import shorten
from balcao.conversation.choices.picking import Pick
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.office import absences, agenda, recipients
from balcao.office import bookings as orders
from balcao.office.actor import Actor
from balcao.office.bookings import BookingRequest, Unavailable, diary_of
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.offers import Offer
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao.workspace.diary.free import Wanted
from balcao_messages import InContext, Plural, Text, join, translate

_MOST_CHOICES = 10
_MOST_LISTED = 30
_DAYS_SEARCHED = timedelta(days=14)
_MARKS: dict[str, orders.MarkedState] = {"came": "came", "noshow": "no_show"}
_YES, _NO = Text("Yes"), Text("No")
_MOVE, _CANCEL = InContext("booking", "Move"), InContext("booking", "Cancel booking")
_UNCHANGED = Text("Nothing was changed.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    """A booking to make or to move, which still needs its time."""

    service: str = ""
    moving: int | None = None
    person: str | None = None
    name: str = ""
    contact: str | None = None
    """The customer's number or id, as it was typed."""
    anyway: bool = False


async def picked(turn: Turn, pick: Pick) -> None:
    if pick.value == "no":
        say(turn, [_UNCHANGED])
    elif "order" in pick.data:
        person, _, start = pick.value.rpartition(" ")
        await _carry_out(turn, replace(Order(**pick.data["order"]), person=person), datetime.fromisoformat(start))
    elif "hit" in pick.data:
        await _call_off(turn, pick.data["hit"])
    elif "booking" in pick.data:
        await change(turn, pick.data["booking"], pick.value, pick.data["message"])
    else:
        await _show(turn, int(pick.value))


def say(turn: Turn, lines: Iterable[str], offer: Offer | None = None) -> None:
    text = "\n".join(translate(line, turn.language) for line in lines).strip()
    turn.queue_notice(turn.redact(text), offer=offer)


def line(diary: Diary, phones: Mapping[int | None, str], booking: Booking, *, dated: bool = False) -> Text:
    """`#12 09:00–09:45 Corte · Maria · +55… · confirmed`."""
    hours = wording.hours(booking.starts_at, booking.ends_at, diary)
    day = [wording.short_day(diary.local(booking.starts_at).date())] if dated else []
    subject = wording.subject(booking.service, booking.person if dated else None)
    what = join(" ", (f"#{booking.id}", *day, hours, subject))
    state = wording.STATES[booking.state] if booking.state != "booked" else ""
    return join(" · ", filter(None, (what, booking.name, phones.get(booking.contact_id), state, booking.note)))


def bookings_to_pick(diary: Diary, listed: Sequence[Booking]) -> Offer | None:
    if not 0 < len(listed) <= _MOST_CHOICES:
        return None
    labels = (shorten(f"#{one.id} {wording.short_time(one.starts_at, diary)} {one.name}", 24) for one in listed)
    choices = [Choice(label, str(one.id)) for label, one in zip(labels, listed, strict=True)]
    return Offer(choices, "agenda", once=False, listed=True, in_handoff=True)


async def propose(turn: Turn, order: Order, day: date | None, at: time | None) -> None:
    """Say what was understood, and ask. With no time, or one that is taken, offer those that are free."""
    diary, now, why = diary_of(turn.office), turn.now(), ""
    if order.contact:
        order = replace(order, contact=":".join(recipients.identify(turn.office, order.contact)[::2]))
    wanted, old = await turn.read(_wanted, turn, order)
    if old:
        was = diary.local(old.starts_at)
        day, at = day or was.date(), at if at is not None or day or not order.person else was.time()
    day = day or diary.local(now).date()
    for anyway in (False, True) if at is not None else ():
        try:
            planned = await turn.read(_plan, turn, replace(order, anyway=anyway), datetime.combine(day, at or time.min))
        except Unavailable as error:
            why = why or translate(error, turn.language)
        else:
            return _ask(turn, replace(order, anyway=anyway), planned, why)
    staffs = replace(diary, notice=0, horizon=max(diary.horizon, (day - diary.local(now).date()).days + 15))
    slots = await turn.read(free.free_times, staffs, wanted, (day, day + _DAYS_SEARCHED), now)
    if not slots:
        return say(turn, [why, Text("Nothing is free in the two weeks from that day.")])
    first_day = diary.local(slots[0].start).date()
    by_start = {one.start: one for one in reversed(slots) if diary.local(one.start).date() == first_day}
    ordered = [by_start[start] for start in sorted(by_start)]
    choices = [
        Choice(
            shorten(f"{wording.short_time(slot.start, diary)} {slot.person.name}", 24),
            f"{slot.person.name} {diary.stamp(slot.start)}",
        )
        for slot in ordered[:: -(-len(ordered) // _MOST_CHOICES)]
    ]
    question = Text(
        "{service} for {customer}, {day}: at what time?",
        service=old.service if old else order.service,
        customer=old.name if old else _customer(order),
        day=wording.day_name(first_day, diary, now),
    )
    return say(turn, [why, question], _offer(choices, order=asdict(order)))


async def change(turn: Turn, number: int, verb: str, message: str = "") -> None:
    """`verb` is a command's name, or `cancel now` once that has been agreed."""
    office, actor, diary = turn.office, _actor(turn), diary_of(turn.office)
    if verb in _MARKS:
        booking = await orders.mark(office, actor, number, _MARKS[verb], write=turn.commit_now)
        say(turn, [line(diary, {}, booking, dated=True)])
    elif verb == "cancel now":
        booking = await orders.cancel(office, actor, number, message=message, write=turn.commit_now)
        say(turn, [line(diary, {}, booking, dated=True), await _told(turn, booking)])
    elif verb == "move":
        await propose(turn, Order(moving=number), None, None)
    else:
        booking = await turn.read(orders.changeable, office, actor, number)
        choices = [Choice(turn.text(_YES), "cancel now"), Choice(turn.text(_NO), "no")]
        asked = [line(diary, {}, booking, dated=True), Text("Cancel it?")]
        say(turn, asked, _offer(choices, booking=number, message=message))


async def report_hit(turn: Turn, done: Text, hit: Sequence[Booking]) -> None:
    """After time has been taken out of the diary, list the bookings in it, and offer to tell their customers."""
    if not hit:
        return say(turn, [done])
    heading = Plural("{count} booking falls in that time:", "{count} bookings fall in that time:", count=len(hit))
    question = Text("Cancel them, tell each customer, and let them book again? /move N moves one instead.")
    choices = [Choice(turn.text(Text("Cancel and tell")), "yes"), Choice(turn.text(Text("Leave them")), "no")]
    offer = _offer(choices, hit=[[one.id, one.person_key, one.starts_at] for one in hit])
    return say(turn, [done, "", heading, *await _listed(turn, hit), "", question], offer)


async def _call_off(turn: Turn, seen: Sequence[list[object]]) -> None:
    """One that has been moved since it was listed is left alone, and so is one whose time has been opened again."""

    def still_hit(tx: Tx) -> list[int]:
        standing = absences.in_the_way(tx, diary_of(turn.office), turn.now())
        return [one.id for one in standing if [one.id, one.person_key, one.starts_at] in seen]

    cancelled = await absences.call_off(turn.office, _actor(turn), await turn.read(still_hit))
    untold = await turn.read(agenda.out_of_reach, turn.office, cancelled)
    lines = [Text("Bookings cancelled: {count}.", count=len(cancelled))]
    if len(cancelled) > len(untold):
        lines.append(Text("I am telling their customers."))
    if untold:
        lines += [Text("I cannot write to these, so tell them yourself:"), *await _listed(turn, untold)]
    say(turn, lines)


async def _show(turn: Turn, number: int) -> None:
    diary = diary_of(turn.office)
    booking = await turn.read(orders.changeable, turn.office, _actor(turn), number)
    verbs = {"came": Text("Came"), "move": _MOVE, "cancel": _CANCEL}
    if booking.starts_at <= turn.now():
        verbs = {"came": Text("Came"), "noshow": Text("No-show"), "move": _MOVE}
    choices = [Choice(turn.text(label), verb) for verb, label in verbs.items()]
    shown = line(diary, await turn.read(agenda.phones, [booking]), booking, dated=True)
    say(turn, [shown], _offer(choices, booking=number, message=""))


def _ask(turn: Turn, order: Order, planned: Booking, why: str) -> None:
    diary = diary_of(turn.office)
    fields = {
        "booking": wording.with_price(planned, diary, turn.now()),
        "customer": planned.name if order.moving else _customer(order),
    }
    question = Text("Move {customer} to {booking}?") if order.moving else Text("Book {booking}, for {customer}?")
    yes = Choice(turn.text(Text("Yes, anyway") if why else _YES), f"{planned.person} {diary.stamp(planned.starts_at)}")
    say(turn, [why, Text(question, **fields)], _offer([yes, Choice(turn.text(_NO), "no")], order=asdict(order)))


async def _carry_out(turn: Turn, order: Order, start: datetime) -> None:
    office, actor = turn.office, _actor(turn)
    if order.moving:
        booking = await orders.move(
            office, actor, order.moving, start, order.person, anyway=order.anyway, write=turn.commit_now
        )
    else:
        request = _request(order, start)
        if order.contact:
            chat = await turn.commit_now(recipients.private_conversation, office, order.contact)
            request = replace(request, contact_id=chat.contact_id)
        booking = await orders.book(office, actor, replace(request, key=f"turn {turn.id}"), write=turn.commit_now)
    say(turn, [join(" ", ("✅", line(diary_of(office), {}, booking, dated=True))), await _told(turn, booking)])


def _wanted(tx: Tx, turn: Turn, order: Order) -> tuple[Wanted, Booking | None]:
    office, actor, diary = turn.office, _actor(turn), diary_of(turn.office)
    if order.moving:
        old = orders.changeable(tx, office, actor, order.moving)
        wanted = orders.wanted_for(diary, old, order.person)
    else:
        old, service = None, diary.service_named(order.service)
        wanted = Wanted(diary.people_named(service, order.person), service.minutes)
    if not (theirs := [one for one in agenda.people_of(tx, office, actor) if one in wanted.people]):
        raise OwnerError(Text("You do not have the right to do that."))
    return replace(wanted, people=theirs), old


def _plan(tx: Tx, turn: Turn, order: Order, start: datetime) -> Booking:
    if order.moving:
        return orders.plan_move(tx, turn.office, _actor(turn), order.moving, start, order.person, anyway=order.anyway)[
            1
        ]
    return orders.plan(tx, turn.office, _actor(turn), _request(order, start))


def _request(order: Order, start: datetime) -> BookingRequest:
    return BookingRequest(order.service, start, order.person, name=order.name, anyway=order.anyway)


async def _listed(turn: Turn, bookings: Sequence[Booking]) -> list[Text]:
    shown, diary = bookings[:_MOST_LISTED], diary_of(turn.office)
    phones = await turn.read(agenda.phones, shown)
    more = [Text("and {count} more", count=len(bookings) - len(shown))] if len(bookings) > len(shown) else []
    return [*(line(diary, phones, one, dated=True) for one in shown), *more]


async def _told(turn: Turn, booking: Booking) -> str:
    if not booking.contact_id:
        return Text("I have no number for the customer.")
    if await turn.read(agenda.out_of_reach, turn.office, [booking]):
        return Text("I cannot write to them, so tell them yourself.")
    return Text("I am telling the customer.") if booking.starts_at > turn.now() else ""


def _customer(order: Order) -> str:
    return f"{order.name} ({order.contact.partition(':')[2]})" if order.contact else order.name


def _offer(choices: Sequence[Choice], **data: object) -> Offer:
    return Offer(choices, "agenda", data, in_handoff=True)


def _actor(turn: Turn) -> Actor:
    """With the sender's own role, which a desk's group does not cap."""
    return Actor(turn.contact.label, turn.trust.role_of(turn.contact), turn.contact.id)
