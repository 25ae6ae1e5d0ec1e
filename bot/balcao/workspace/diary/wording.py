"""Bookings, times and prices in words."""

from datetime import date
from decimal import Decimal
from functools import partial

from balcao.common.dates import spelled
from balcao.common.language import format_price
from balcao.store.bookings import Booking
from balcao.workspace.diary.diary import Diary, Service
from balcao_messages import InContext, Localized, Text, join

STATES = {
    "held": Text("Waiting for its deposit"),
    "booked": InContext("booking", "Booked"),
    "confirmed": InContext("booking", "Confirmed"),
    "came": Text("Came"),
    "no_show": Text("No-show"),
    "cancelled": InContext("booking", "Cancelled"),
    "lapsed": Text("Deposit not paid"),
}
BLOCKS = {"block": Text("Blocked"), "absence": Text("Away"), "calendar": Text("Busy in their own calendar")}

_NEEDS_ITS_YEAR = 300


def describe(booking: Booking, diary: Diary, now: float) -> Text:
    """`Corte com Bia, terça 2 de março às 9h`."""
    return join(", ", (subject(booking.service, booking.person), when(booking.starts_at, diary, now)))


def subject(service: str, person: str | None) -> Text:
    if not person:
        return join("", [service])
    return InContext("booking", "{service} with {person}", service=service, person=person)


def with_price(booking: Booking, diary: Diary, now: float) -> Text:
    described = describe(booking, diary, now)
    if booking.price is None:
        return described
    return join(", ", (described, money(booking.price, booking.currency)))


def when(instant: float, diary: Diary, now: float) -> Text:
    """Never `tomorrow`, since a message may be read a day after it was written."""
    moment = diary.local(instant)
    fields = {"hour": moment.hour, "minute": f"{moment:%M}"}
    hour = InContext("time", "{hour}:{minute}", **fields) if moment.minute else InContext("time", "{hour}:00", **fields)
    return Text("{day} at {time}", day=day_name(moment.date(), diary, now), time=hour)


def day_name(day: date, diary: Diary, now: float) -> Text:
    weekday, month = _brief(day, "EEEE"), _brief(day, "MMMM")
    named = Text("{weekday} {number} {month}", weekday=weekday, number=day.day, month=month)
    is_near = abs((day - diary.local(now).date()).days) < _NEEDS_ITS_YEAR
    return named if is_near else Text("{day} {year}", day=named, year=day.year)


def short_day(day: date) -> Text:
    """For a button."""
    return join(" ", (_brief(day, "EEE"), day.day, _brief(day, "MMM")))


def short_time(instant: float, diary: Diary) -> Text:
    return join("", [f"{diary.local(instant):%H:%M}"])


def hours(start: float, end: float, diary: Diary) -> Text:
    return join("–", (short_time(start, diary), short_time(end, diary).replace("00:00", "24:00")))


def short_moment(instant: float, diary: Diary) -> Text:
    return join(" ", (short_day(diary.local(instant).date()), short_time(instant, diary)))


def price(service: Service, diary: Diary) -> Text | None:
    if service.price_words:
        return join("", [service.price_words])
    return None if service.price is None else money(service.price, diary.currency)


def money(amount: Decimal, currency: str) -> Text:
    return Localized(partial(format_price, amount, currency))


def _brief(day: date, pattern: str) -> Text:
    """As people say it: `terça` for `terça-feira`, and no full stop after `mar`."""
    name = spelled(day, pattern)
    return Localized(lambda language: name(language).removesuffix("-feira").rstrip("."))
