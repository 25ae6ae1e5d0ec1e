"""The steps of booking by taps. Each screen is a text and its choices, and each choice names the next step."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, time, timedelta
from typing import TypeVar

from actions_sdk.core.types.choices import MAX_CHOICES, Choice
from balcao.common.roles import Role
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.office import booking_news, waiting_list
from balcao.office import bookings as orders
from balcao.office.booking_news import CANCEL, MOVE, NextSteps
from balcao.store import bookings, deposits
from balcao.store import waiting_list as wishes
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.offers import Offer
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.free import Slot, Wanted
from balcao_messages import InContext, Text, join

T = TypeVar("T")

BOOK = Text("Book a time")
_MORE = Text("More")
_CODE = Text("Pix code"), "code"
_DAYS_AT_ONCE = 14


@dataclass(frozen=True, slots=True)
class Chosen:
    """What has been chosen so far. It is stored with the choices, and never sent to the phone."""

    service: str = ""
    """Its key, as `person` is theirs."""
    person: str | None = None
    moving: int | None = None
    """The booking for which a new time is sought."""
    name: str | None = None
    booking: int | None = None
    """The booking that the choices are about, and its start when they were offered."""
    starts_at: int | None = None
    wish: int | None = None


@dataclass(frozen=True, slots=True)
class Screen:
    text: Text
    options: NextSteps = ()
    chosen: Chosen = Chosen()
    slots: Sequence[Slot] = ()
    """All that is free on the day that it shows."""

    def after(self, lead: object) -> "Screen":
        return replace(self, text=join("\n", (lead, self.text)))

    def offer(self, turn: Turn) -> Offer | None:
        """It stays open, so that after a no another of its times can be tapped."""
        choices = [Choice(turn.text(label), step) for label, step in self.options]
        data = asdict(self.chosen)
        return Offer(choices, booking_news.HANDLER, data, once=False, access=Role.TRUSTED) if choices else None


def customer(turn: Turn) -> orders.Customer:
    return orders.Customer(turn.contact.label, turn.role, turn.contact.id)


class Screens:
    """For one customer, inside one transaction that only reads."""

    def __init__(self, tx: Tx, turn: Turn) -> None:
        self._tx, self._turn = tx, turn
        self._diary, self._now = orders.diary_of(turn.office), turn.now()

    def services(self, first: int = 0) -> Screen:
        diary = self._diary
        if len(diary.services) == 1:
            return self.people(Chosen(diary.services[0].key))
        shown, more = _page(diary.services, first, "services")
        options = [(_plain(one.name), f"service {one.key}") for one in shown]
        lines = [join(": ", (one.name, price)) for one in shown if (price := wording.price(one, diary))]
        return Screen(join("\n", (Text("What would you like to book?"), *lines)), [*options, *more])

    def people(self, chosen: Chosen, first: int = 0) -> Screen:
        service = self._diary.service_by_key(chosen.service)
        if not service and not chosen.moving:
            return self.services()
        if len(people := self._diary.people_named(service, None)) == 1:
            return self.days(replace(chosen, person=people[0].key))
        anyone = [] if chosen.moving else [(Text("Anyone"), "person")]
        shown, more = _page([*anyone, *((_plain(one.name), f"person {one.key}") for one in people)], first, "people")
        return Screen(Text("With whom?"), [*shown, *more], chosen)

    def days(self, chosen: Chosen, first: date | None = None, *, room: int = MAX_CHOICES) -> Screen:
        """Full days are listed too, since they lead to the waiting list."""
        subject, wanted = self._sought(chosen)
        others = len(self._diary.people_named(self._diary.service_by_key(chosen.service), None)) > len(wanted.people)
        extra = [(Text("Someone else"), "people")] if others else []
        count = room - len(extra) - 1
        if not (worked := self._days_with(replace(wanted, as_if_empty=True), first, count + 1)):
            return Screen(Text("There is no free time for {what}.", what=subject), extra, chosen)
        shown = worked[:count]
        with_room = set(map(self._day_of, self._free(wanted, shown[0], shown[-1])))
        names = {day: wording.short_day(day) for day in shown}
        labels = {
            day: name if day in with_room else InContext("booking", "{day} (full)", day=name)
            for day, name in names.items()
        }
        later = [(Text("Later days"), f"days {day}") for day in worked[count:]]
        options = [*((label, f"day {day}") for day, label in labels.items()), *later, *extra]
        return Screen(Text("Which day for {what}?", what=subject), options, chosen)

    def times(self, chosen: Chosen, day: date | None, earliest: time = time.min) -> Screen:
        """With no day, the first that has a free time."""
        subject, wanted = self._sought(chosen)
        if not (day := day or next(iter(self._days_with(wanted, None, 1)), None)):
            return self.days(chosen)
        slots, named = self._free(wanted, day, day), wording.day_name(day, self._diary, self._now)
        if not slots:
            return self._nothing_on(chosen, wanted, day, named)
        every = sorted({slot.start for slot in slots})
        starts = [start for start in every if self._diary.local(start).time() >= earliest]
        text = Text("Free times for {what}, {day}:", what=subject, day=named)
        if not starts:
            starts, text = every[1 - MAX_CHOICES :], join("\n", (Text("Nothing is free that late."), text))
        count = len(starts) if len(starts) < MAX_CHOICES else MAX_CHOICES - 2
        options = [(wording.short_time(start, self._diary), f"time {start}") for start in starts[:count]]
        later = [(Text("Later times"), f"times {start}") for start in starts[count : count + 1]]
        return Screen(text, [*options, *later, (Text("Another day"), "days")], chosen, slots)

    def own(self, first: int = 0) -> Screen:
        """Their bookings, and the days for which they wait."""
        diary, now, contact = self._diary, self._now, self._turn.contact.id
        coming, entries = bookings.coming(self._tx, contact, now), []
        for one in coming:
            label = wording.short_moment(one.starts_at, diary)
            if sum(other.starts_at == one.starts_at for other in coming) > 1:
                label = join(" ", (label, one.person))
            entries.append((self._line(one), (label, f"booking {one.id}")))
        for wish in wishes.of(self._tx, contact, diary.local(now).date()):
            line = Text("Waiting list: {wish}", wish=waiting_list.describe(wish, diary, now))
            entries.append((line, (Text("Waiting: {day}", day=wording.short_day(wish.day)), f"wish {wish.id}")))
        if not entries:
            return Screen(Text("You have no bookings to come."), [(BOOK, "services")])
        shown, more = _page(entries, first, "own")
        text = join("\n", (Text("Your bookings. Choose one to change it:"), *(line for line, _ in shown)))
        return Screen(text, [*(option for _, option in shown), *more])

    def booking(self, booking_id: int) -> Screen:
        booking = self.own_booking(booking_id)
        options = (_CODE, MOVE, CANCEL) if self._deposit_state(booking) == "due" else (MOVE, CANCEL)
        return Screen(self._line(booking), options, Chosen(**booking_news.about(booking)))

    def own_booking(self, booking_id: int) -> Booking:
        return orders.changeable(self._tx, self._turn.office, customer(self._turn), booking_id)

    def _line(self, booking: Booking) -> Text:
        text = wording.with_price(booking, self._diary, self._now)
        if free.called_off(self._tx, self._diary, [booking]):
            return join(". ", (text, Text("We cannot see you then after all.")))
        match self._deposit_state(booking):
            case "due":
                return join(". ", (text, Text("It waits for your deposit.")))
            case "checking":
                return join(". ", (text, Text("We are checking your deposit.")))
        return text

    def _deposit_state(self, booking: Booking) -> deposits.DepositState | None:
        deposit = deposits.get(self._tx, booking.id) if booking.state == "held" else None
        return deposit.state if deposit else None

    def _nothing_on(self, chosen: Chosen, wanted: Wanted, day: date, named: Text) -> Screen:
        today, last = self._diary.open_days(self._now)
        start = day + timedelta(days=1) if today <= day < last else None
        if not self._free(replace(wanted, as_if_empty=True), day, day):
            return self.days(chosen, start).after(Text("No time can be booked on {day}.", day=named))
        others = self.days(chosen, start, room=MAX_CHOICES - 1)
        lead = Text("Every time is taken on {day}. I can tell you if one comes free.", day=named)
        return replace(others, options=[(Text("Join the waiting list"), f"wait {day}"), *others.options]).after(lead)

    def _sought(self, chosen: Chosen) -> tuple[Text, Wanted]:
        diary = self._diary
        service, person = diary.service_by_key(chosen.service), diary.person_by_key(chosen.person)
        name = person.name if person else None
        if chosen.moving:
            booking = self.own_booking(chosen.moving)
            what, wanted = booking.service, orders.wanted_for(diary, booking, name)
        elif service:
            what, wanted = service.name, Wanted(diary.people_named(service, name), service.minutes)
        else:
            raise OwnerError(orders.NO_LONGER_OFFERED)
        return wording.subject(what, wanted.people[0].name if len(wanted.people) == 1 else None), wanted

    def _days_with(self, wanted: Wanted, first: date | None, count: int) -> list[date]:
        today, last = self._diary.open_days(self._now)
        day, found = max(first or today, today), list[date]()
        while day <= last and len(found) < count:
            found += dict.fromkeys(map(self._day_of, self._free(wanted, day, day + timedelta(days=_DAYS_AT_ONCE - 1))))
            day += timedelta(days=_DAYS_AT_ONCE)
        return found[:count]

    def _free(self, wanted: Wanted, first: date, last: date) -> list[Slot]:
        return free.free_times(self._tx, self._diary, wanted, (first, last), self._now)

    def _day_of(self, slot: Slot) -> date:
        return self._diary.local(slot.start).date()


def _page(items: Sequence[T], first: int, step: str) -> tuple[Sequence[T], NextSteps]:
    """As many as fit in one message, and the choice that leads to the rest."""
    first = first if first < len(items) else 0
    if len(items) - first <= MAX_CHOICES:
        return items[first:], []
    return items[first : first + MAX_CHOICES - 1], [(_MORE, f"{step} {first + MAX_CHOICES - 1}")]


def _plain(name: str) -> Text:
    return join("", [name])
