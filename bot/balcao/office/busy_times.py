"""Reads people's own calendars into the diary, as blocks."""

import asyncio
from collections.abc import Iterable, Mapping
from math import ceil

from balcao.office import diary_staff
from balcao.office.office import Office
from balcao.store import blocks, bookings, calendars
from balcao.store.bookings import LONGEST_SECONDS, OPEN, Booking
from balcao.store.database import Tx, dump
from balcao.workspace.diary.calendars.base import CalendarError, CalendarEvent, CalendarSource
from balcao.workspace.diary.diary import Diary, Person
from balcao.workspace.diary.wording import describe
from balcao_messages import Text, join

WAIT_SECONDS = 8
"""How long a booking waits for its person's calendar."""

UnreadCalendars = Mapping[CalendarSource, CalendarError]

_CLASHES_NAMED = 10


async def read(office: Office, diary: Diary, source: CalendarSource, start: float, end: float) -> list[CalendarEvent]:
    """Store the busy times of that stretch, and give its events. The bot's own are bookings, and block nothing more."""
    assert office.calendars

    def own(tx: Tx) -> set[str]:
        return {one.event_id for one in calendars.written(tx, source.key, start)}

    # One may be removed during the read, and another added.
    own_before = await office.db.read(own)
    # A server places a whole day in the calendar's own zone, which may not be the business's.
    events = await office.calendars.of(source).read(start - LONGEST_SECONDS, end + LONGEST_SECONDS)

    def store(tx: Tx) -> None:
        bookings.lock(tx)
        ours = own_before | own(tx)
        spans = {
            (int(one.starts_at), ceil(one.ends_at))
            for one in events
            if one.busy and one.id not in ours and max(start, one.starts_at) < min(end, one.ends_at)
        }
        for person in diary.people_of(source):
            _tell_of_clashes(tx, office, diary, person, blocks.replace_busy(tx, person.key, spans, start, end))

    await office.db.write(store)
    return events


async def read_again(office: Office, diary: Diary, people: Iterable[Person], start: float) -> UnreadCalendars:
    """Just before a booking at `start`. One that cannot be read does not stop it; see `tell_if_unread`."""
    unread: dict[CalendarSource, CalendarError] = {}

    async def attempt(source: CalendarSource) -> None:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await read(office, diary, source, start - LONGEST_SECONDS, start + 2 * LONGEST_SECONDS)
        except CalendarError as error:
            unread[source] = error
        except TimeoutError:
            unread[source] = CalendarError(Text("it did not answer in {seconds} seconds", seconds=WAIT_SECONDS))

    if office.calendars:
        await asyncio.gather(*map(attempt, {person.calendar for person in people if person.calendar}))
    return unread


def tell_if_unread(tx: Tx, office: Office, diary: Diary, booking: Booking, unread: UnreadCalendars) -> None:
    """In the booking's own transaction, so that no time is promised from an old reading unknown to staff."""
    person, now = diary.person_by_key(booking.person_key), office.clock()
    if not (person and (source := person.calendar) and (error := unread.get(source))):
        return
    calendars.ensure(tx, source.key, dump(source), now)
    calendars.failed(tx, source.key, str(error), now)
    warning = Text(
        "⚠️ This was booked while the calendar of {name} could not be read, so check that the time is free.\n"
        "{booking}\nWhy: {reason}",
        name=person.name,
        booking=diary_staff.label(booking, diary, now),
        reason=error,
    )
    diary_staff.tell(tx, office, diary, warning, booking)


def _tell_of_clashes(tx: Tx, office: Office, diary: Diary, person: Person, new: set[tuple[int, int]]) -> None:
    now = office.clock()
    coming = bookings.between(tx, now, max(end for _, end in new), person.key) if new else []
    hit = [
        booking
        for booking in coming
        if booking.state in OPEN and any(start < booking.ends_at and booking.starts_at < end for start, end in new)
    ]
    if hit:
        # No customer is named, since erasing one of them could not reach this message.
        lines = [describe(booking, diary, now) for booking in hit[:_CLASHES_NAMED]]
        listed = join("\n", [*lines, *(["…"] if hit[_CLASHES_NAMED:] else [])])
        warning = Text(
            "⚠️ The calendar of {name} is now busy at a time that is booked. Nothing was cancelled.\n{bookings}",
            name=person.name,
            bookings=listed,
        )
        diary_staff.tell(tx, office, diary, warning)
