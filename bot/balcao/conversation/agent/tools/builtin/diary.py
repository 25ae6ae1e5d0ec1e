"""The diary's tools. Each that changes something checks first and asks, and its own words end the turn."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time

from balcao.common.dates import find_days
from balcao.conversation.agent.diary import paying, prompt
from balcao.conversation.agent.diary.screens import Chosen, Screen, Screens, customer
from balcao.conversation.agent.tools.base import Result, asking, ending_with
from balcao.conversation.agent.tools.function import FunctionTool, ToolFunction
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.model.client import ToolCall
from balcao.model.wire import Json
from balcao.office import bookings as orders
from balcao.office import deposit_news
from balcao.store import bookings, deposits
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao.workspace.plugins import Snapshot
from balcao_messages import Text, join, translate

_SPARE_PREFIX = "diary_"


async def find_times(
    turn: Turn,
    service: str,
    day: str | None = None,
    person: str | None = None,
    after: str | None = None,
    moving: int | None = None,
) -> Result:
    """Show free times, or a full day's waiting list. Their tap books.

    Args:
        day: As 2027-03-02; else the soonest.
        after: As 14:00.
        moving: A booking's id.
    """
    diary = orders.diary_of(turn.office)
    if moving:
        key = (await turn.read(lambda tx: Screens(tx, turn).own_booking(moving))).service_key
    else:
        key = diary.service_named(service).key
    chosen, first = _chosen(diary, key, person, moving=moving or None), _day(turn, day) if day else None
    earliest = _time_of_day(after) if after else time.min
    return await _showing(turn, lambda screens: screens.times(chosen, first, earliest))


async def book_appointment(
    turn: Turn, service: str, start: str, person: str | None = None, name: str | None = None, agreed: str = ""
) -> Result:
    """Book a time that they named. It checks and asks them, so you need not.

    Args:
        start: As 2027-03-02T09:00.
        name: If it is for someone else.
    """
    office, diary, actor = turn.office, orders.diary_of(turn.office), customer(turn)
    # With the turn for a key, one that is played again after a crash finds its own booking.
    key = f"turn {turn.id}"
    request = orders.BookingRequest(service, _moment(start), person, turn.contact.id, name or "", key=key)
    theirs = None if name else await turn.read(_booked_then, turn, diary, request.start)
    try:
        planned = await turn.read(lambda tx: bookings.with_key(tx, key) or orders.plan(tx, office, actor, request))
        asked = booking_question(planned, diary, turn.now(), named=bool(name))
        if theirs:
            described = wording.describe(theirs, diary, turn.now())
            asked = join("\n", (Text("You already have {booking}. This would be a second:", booking=described), asked))
        question = turn.text(asked)
        if not planned.id and not (turn.confirmed and question == agreed):
            checked = {"service": planned.service, "start": diary.stamp(planned.starts_at), "person": planned.person}
            return asking(question, checked | ({"name": planned.name} if name else {}) | {"agreed": question})
        return await say_booked(turn, diary, await orders.book(office, actor, request, write=turn.commit_now))
    except orders.Unavailable as refusal:
        chosen = _chosen(diary, diary.service_named(service).key, person, name=name)
        if not theirs or theirs.service_key != chosen.service:
            return await _instead(turn, refusal, chosen, request.start)
        screen = await turn.read(lambda tx: Screens(tx, turn).booking(theirs.id))
        said = turn.text(screen.after(Text("You already have this booking:")).text)
        return replace(ending_with(turn, "They already have it.", said, screen.offer(turn)), undone=True)


def _booked_then(tx: Tx, turn: Turn, diary: Diary, moment: datetime) -> Booking | None:
    """Someone who asks again for their own time is not to hear that it is taken, or to book it twice unawares."""
    coming = bookings.coming(tx, turn.contact.id, turn.now())
    return next((one for one in coming if diary.stamp(one.starts_at) == moment.isoformat(timespec="minutes")), None)


def booking_question(booking: Booking, diary: Diary, now: float, *, named: bool) -> Text:
    described, service = wording.with_price(booking, diary, now), diary.service_by_key(booking.service_key)
    if service and service.price_words and booking.price is None:
        described = join(", ", (described, service.price_words))
    if booking.state == "held" and service and service.deposit:
        amount = wording.money(service.deposit, diary.currency)
        described = Text("{booking}, with a deposit of {amount} by Pix", booking=described, amount=amount)
    if named:
        return Text("For {name}: {booking}?", name=booking.name, booking=described)
    return Text("{booking}?", booking=described)


async def say_booked(turn: Turn, diary: Diary, booking: Booking) -> Result:
    if booking.state == "held" and (deposit := await turn.read(deposits.get, booking.id)):
        return paying.ask_for_deposit(turn, diary, booking, deposit)
    message = turn.text(Text("Booked: {booking}.", booking=wording.with_price(booking, diary, turn.now())))
    return ending_with(turn, f"Booked, with the id {booking.id}.", message)


async def my_appointments(turn: Turn) -> Result:
    """List their bookings."""
    return Result(await prompt.own_bookings(turn, orders.diary_of(turn.office)))


async def move_appointment(turn: Turn, id: int, start: str, person: str | None = None) -> Result:
    """Move a booking to a time that they named. It checks and asks.

    Args:
        start: As 2027-03-02T09:00.
    """
    office, diary, actor, moment = turn.office, orders.diary_of(turn.office), customer(turn), _moment(start)
    try:
        old, new = await turn.read(orders.plan_move, office, actor, id, moment, person)
        was, will_be = (wording.describe(one, diary, turn.now()) for one in (old, new))
        if new != old and not turn.confirmed:
            question = turn.text(Text("Move your booking?\nFrom: {old}\nTo: {new}", old=was, new=will_be))
            return asking(question, {"id": id, "start": diary.stamp(new.starts_at), "person": new.person})
        await orders.move(office, actor, id, moment, person, write=turn.commit_now)
        return ending_with(
            turn, "It is at that time.", turn.text(Text("Your booking is now: {booking}.", booking=will_be))
        )
    except orders.Unavailable as refusal:
        booking = await turn.read(orders.visible, office, actor, id)
        lead = Text("{reason} Your booking stays as it was.", reason=refusal)
        return await _instead(turn, lead, _chosen(diary, booking.service_key, person, moving=id), moment)


async def cancel_appointment(turn: Turn, id: int) -> Result:
    """Cancel a booking. It asks first."""
    office, diary, actor = turn.office, orders.diary_of(turn.office), customer(turn)
    if not turn.confirmed:
        return asking(turn.text(await turn.read(_cancelling_question, turn, diary, id)), {"id": id})
    described = wording.describe(await orders.cancel(office, actor, id, write=turn.commit_now), diary, turn.now())
    lines = [Text("Cancelled: {booking}.", booking=described)]
    if (deposit := await turn.read(deposits.get, id)) and deposit.state == "credit":
        lines.append(deposit_news.counts(deposit))
    return ending_with(turn, "Cancelled.", turn.text(join("\n", lines)))


def _cancelling_question(tx: Tx, turn: Turn, diary: Diary, booking_id: int) -> Text:
    booking = orders.changeable(tx, turn.office, customer(turn), booking_id)
    question = Text("Cancel {booking}?", booking=wording.describe(booking, diary, turn.now()))
    deposit = deposits.get(tx, booking.id)
    if not deposit or deposit.state not in ("paid", "checking") or free.called_off(tx, diary, [booking]):
        return question
    warning = Text(
        "Cancelling does not return your deposit of {amount}. If you move the booking instead, it still counts.",
        amount=deposit_news.amount_of(deposit),
    )
    return join("\n", (question, warning))


def name_for_a_tap(turn: Turn, function: ToolFunction) -> str:
    """An owner's action of the same name takes the model's calls, but not the diary's own buttons."""
    return _SPARE_PREFIX + function.__name__ if function.__name__ in turn.plugins.actions else function.__name__


async def _instead(turn: Turn, reason: object, chosen: Chosen, moment: datetime) -> Result:
    """The time cannot be had, so the customer gets others, starting a little before it."""
    earliest = time(max(moment.hour - 2, 0))
    result = await _showing(turn, lambda screens: screens.times(chosen, moment.date(), earliest).after(reason))
    return replace(result, text=f"Not done: {reason} {result.text}", undone=True)


async def _showing(turn: Turn, make: Callable[[Screens], Screen]) -> Result:
    diary, screen = orders.diary_of(turn.office), await turn.read(lambda tx: make(Screens(tx, turn)))
    times = defaultdict(list)
    for slot in screen.slots:
        day, _, hour = diary.stamp(slot.start).partition("T")
        times[f"{slot.person.name} on {day}"].append(hour)
    listed = "; ".join(f"{whose}: {' '.join(hours)}" for whose, hours in times.items())
    shown = (
        f"Free: {listed}." if listed else f"Nothing is free then. Offered: {', '.join(s for _, s in screen.options)}."
    )
    return ending_with(turn, f"{shown} The customer gets choices to tap.", turn.text(screen.text), screen.offer(turn))


def _chosen(
    diary: Diary, service_key: str, person: str | None, moving: int | None = None, name: str | None = None
) -> Chosen:
    person_key = diary.people_named(None, person)[0].key if person else None
    return Chosen(service_key, person_key, moving, name)


def _moment(typed: str) -> datetime:
    """Models add a Z to a time that they mean as local, so any offset is passed over."""
    try:
        if len(typed.strip()) > len("2027-03-02"):
            return datetime.fromisoformat(typed.strip()).replace(tzinfo=None)
    except ValueError:
        pass
    raise OwnerError("start must be a day and a time, as 2027-03-02T09:00.")


def _day(turn: Turn, typed: str) -> date:
    if found := find_days(
        typed.partition("T")[0] if typed[0].isdigit() else typed, turn.clock.now().date(), turn.language
    ):
        return found[1][0]
    raise OwnerError("day must be a date, as 2027-03-02.")


def _time_of_day(typed: str) -> time:
    try:
        return time.fromisoformat(typed.strip().zfill(5)).replace(tzinfo=None)
    except ValueError:
        raise OwnerError("after must be a time of day, as 14:00.") from None


class _DiaryTool(FunctionTool):
    def __init__(self, function: ToolFunction, *, spare: bool = False) -> None:
        super().__init__(function, lambda turn: turn.is_private and turn.plugins.diary is not None)
        self._is_spare = spare
        self.name = _SPARE_PREFIX * spare + self.name

    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        """`agreed` is the engine's own: the question as it was put, so that a yes is to that price and no other."""
        description, schema = super().describe(plugins)
        properties = {name: one for name, one in schema["properties"].items() if name != "agreed"}
        return description, schema | {"properties": properties}

    def is_offered(self, turn: Turn) -> bool:
        return not self._is_spare and super().is_offered(turn)

    def is_callable(self, turn: Turn) -> bool:
        return super().is_offered(turn) and (turn.progress.direct or not self._is_spare)

    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        try:
            return await super().run(turn, call, span)
        except OwnerError as refusal:
            if not turn.progress.direct:
                raise
            return replace(ending_with(turn, str(refusal), translate(refusal, turn.language)), undone=True)


_CHANGES: tuple[ToolFunction, ...] = (book_appointment, move_appointment, cancel_appointment)
TOOLS = [
    _DiaryTool(find_times),
    _DiaryTool(my_appointments),
    *map(_DiaryTool, _CHANGES),
    *(_DiaryTool(function, spare=True) for function in _CHANGES),
]
