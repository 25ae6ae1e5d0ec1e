"""Which times are free. Instants are whole seconds since the epoch, and a span's end is outside it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple
from zoneinfo import ZoneInfo

from actions_sdk.core.hours import coming_closures, open_spans, week
from actions_sdk.core.hours_parsing import DAY, Week
from balcao.common.dates import Days
from balcao.store import blocks, bookings
from balcao.store.blocks import Block, Interval
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.workspace.diary.diary import Diary, Person
from balcao_messages import Text

_ONE_DAY = timedelta(days=1)
_DAY_SECONDS = DAY * 60


class Slot(NamedTuple):
    start: int
    person: Person


@dataclass(frozen=True, slots=True)
class Wanted:
    """What a time is sought for."""

    people: Sequence[Person]
    """Any one of them will do."""
    minutes: int
    moving: int | None = None
    """A booking that is to move, and so is not in its own way."""
    as_if_empty: bool = False
    """Only hours, closures and absences count, which tells a day that is full from one on which nobody works."""


def free_times(tx: Tx, diary: Diary, wanted: Wanted, days: Days, now: float) -> list[Slot]:
    """What a customer may take on these days: soonest first, and then in the file's order of people."""
    today, horizon = diary.open_days(now)
    first, last = max(days[0], today), min(days[1], horizon)
    if first > last:
        return []
    length = wanted.minutes * 60
    start = max(day_span(diary, first)[0], ceil(now) + diary.notice * 60)
    end = day_span(diary, last)[1]
    closed, blocked = closed_spans(diary, start, end + length), blocks.between(tx, start, end + length)
    blocked = [one for one in blocked if one.kind == "absence" or not wanted.as_if_empty]
    booked = _booked(tx, diary, wanted, start, end + length)
    slots = []
    for person in wanted.people:
        hours, starts = _working(person, diary.zone, diary.step, first, last)
        busy = [(0, start), *closed, *_spans_of(blocked, person.key), *booked.get(person.key, ())]
        fitting: list[int] = []
        for opens, closes in _without(hours, busy, length):
            fitting += starts[bisect_left(starts, opens) : bisect_right(starts, closes - length)]
        slots += [Slot(one, person) for one in fitting]
    slots.sort(key=attrgetter("start"))
    return slots


def why_not(tx: Tx, diary: Diary, wanted: Wanted, person: Person, start: int) -> Text | None:
    """What stands in the way of this time, apart from the notice, the horizon and the step. It names no customer."""
    end, day = start + wanted.minutes * 60, diary.local(start).date()
    if closed_spans(diary, start, end):
        return Text("We are closed then.")
    if not any(opens <= start and end <= closes for opens, closes in open_spans(person.hours, day, day + _ONE_DAY)):
        return Text("That does not fit in the hours of {person}.", person=person.name)
    booked = _booked(tx, diary, replace(wanted, people=[person]), start, end)
    if any(booked.values()) or _spans_of(blocks.between(tx, start, end), person.key):
        return not_free(person.name)
    return None


def not_free(person: str) -> Text:
    return Text("{person} is not free then.", person=person)


def closed_spans(diary: Diary, start: int, end: int) -> list[Interval]:
    """The holidays and the team's closures that touch this time."""
    moment, days = diary.local(start), (end - start) // _DAY_SECONDS + 1
    closures = (one for config in diary.closers for one in coming_closures(config, moment, days=days))
    spans = ((int(one.starts.timestamp()), int(one.ends.timestamp())) for one in closures)
    return [span for span in spans if span[0] < end]


def called_off(tx: Tx, diary: Diary, listed: Sequence[Booking]) -> list[Booking]:
    """Those that cannot take place as they stand: the day is closed, or their person is away or has left."""
    if not listed:
        return []
    start, end = min(one.starts_at for one in listed), max(one.ends_at for one in listed)
    closed = closed_spans(diary, start, end)
    absences = [block for block in blocks.between(tx, start, end) if block.kind == "absence"]
    return [
        one
        for one in listed
        if not diary.person_by_key(one.person_key)
        or any(a < one.ends_at and one.starts_at < b for a, b in (*closed, *_spans_of(absences, one.person_key)))
    ]


def day_span(diary: Diary, day: date) -> Interval:
    return _day_span(diary.zone, day)


def instant_of(diary: Diary, moment: datetime) -> int | None:
    """A moment with no zone is on the diary's clock. None if that clock skips it; the first if it shows it twice."""
    return int(moment.timestamp()) if moment.tzinfo else _instant_of(diary.zone, moment)


def _instant_of(zone: ZoneInfo, face: datetime) -> int | None:
    instant = int(face.replace(tzinfo=zone).timestamp())
    return instant if datetime.fromtimestamp(instant, zone).replace(tzinfo=None) == face else None


@lru_cache(maxsize=1024)
def _day_span(zone: ZoneInfo, day: date) -> Interval:
    start, end = (int(datetime.combine(one, time.min, zone).timestamp()) for one in (day, day + _ONE_DAY))
    return start, end


@lru_cache(maxsize=256)
def _working(person: Person, zone: ZoneInfo, step: int, first: date, last: date) -> tuple[list[Interval], list[int]]:
    """Their hours, with the day after for a booking that runs past midnight, and the times at which one may start."""
    return open_spans(person.hours, first, last + _ONE_DAY), _starts(week(person.hours), zone, step, first, last)


def _starts(hours: Week, zone: ZoneInfo, step: int, first: date, last: date) -> list[int]:
    """Every step from each opening, by the clock's face, in order."""
    steps = [[minute for span in spans for minute in range(span.start, span.end, step)] for spans in hours]
    minutes = [
        sorted({*(one for one in steps[n] if one < DAY), *(one - DAY for one in steps[n - 1] if one >= DAY)})
        for n in range(7)
    ]
    starts: list[int] = []
    for day in map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)):
        midnight, next_midnight = _day_span(zone, day)
        if next_midnight - midnight == _DAY_SECONDS:
            starts += [midnight + minute * 60 for minute in minutes[day.weekday()]]
        else:
            faces = (datetime.combine(day, time(*divmod(minute, 60))) for minute in minutes[day.weekday()])
            starts += filter(None, (_instant_of(zone, face) for face in faces))
    return starts


def _booked(tx: Tx, diary: Diary, wanted: Wanted, start: int, end: int) -> dict[str, list[Interval]]:
    """Each person's bookings that touch this time, with the break before and after them."""
    pause, keys = diary.pause * 60, [person.key for person in wanted.people]
    if wanted.as_if_empty or not keys:
        return {}
    taken = bookings.spans_taken(tx, keys, start - pause, end + pause, wanted.moving)
    return {key: [(a - pause, b + pause) for a, b in spans] for key, spans in taken.items()} if pause else taken


def _spans_of(listed: Iterable[Block], person_key: str) -> list[Interval]:
    return [(one.starts_at, one.ends_at) for one in listed if one.person_key in (None, person_key)]


def _without(spans: Iterable[Interval], busy: Iterable[Interval], length: int) -> list[Interval]:
    """What is left of `spans`, which are in order and apart, in pieces of at least `length`."""
    left, rest, free_from = [], sorted(busy, reverse=True), 0
    for opens, closes in spans:
        free_from = max(free_from, opens)
        while rest and rest[-1][0] < closes:
            starts, ends = rest.pop()
            if starts - free_from >= length:
                left.append((free_from, starts))
            free_from = ends if ends > free_from else free_from
        if closes - free_from >= length:
            left.append((free_from, closes))
    return left
