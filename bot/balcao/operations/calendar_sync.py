"""Keeps each person's calendar and the diary in step. Of several nodes, one does this.

Nothing is queued. Each pass compares the bookings with what was last written, so an outage, a crash or an erasure
is made good in the same way as any other change.
"""

import asyncio
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from balcao.common.loops import OnePerKey, every
from balcao.office import busy_times, diary_staff
from balcao.office.office import Office
from balcao.store import blocks, bookings, calendars
from balcao.store.bookings import LONGEST_SECONDS, Booking
from balcao.store.database import Tx, dump, load
from balcao.workspace.diary.calendars.base import BookingEvent, CalendarError, CalendarEvent, CalendarSource
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text, recognise

READ_SECONDS = 60
ANNOUNCE_SECONDS = 5 * 60
_TICK_SECONDS = 0.5
_GIVE_UP_SECONDS = 30 * 24 * 3600
"""On a calendar that is no longer in the file."""
_SKEW_SECONDS = 300
"""A change is stamped before it commits, and by its own node's clock."""
_NOTES = Text("Booking {number}. Move or cancel it in the diary, since a change made here is undone.")


@dataclass(frozen=True, slots=True)
class _Change:
    event_id: str
    booking_id: int | None
    entry: BookingEvent | None
    """None to remove the event."""
    tried_at: float = 0


class CalendarSync:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._passes = OnePerKey(self._sync)
        self._diary: Diary | None = None
        self._sources: dict[str, CalendarSource] = {}
        self._due_a_read: set[str] = set()
        self._looked_at = 0.0
        self._has_changes = False

    async def run(self) -> None:
        """Until cancelled. Each calendar goes at its own pace, so one that hangs holds no other back."""

        def changed(_: str) -> None:
            self._has_changes = True

        stop_listening = self._office.db.listen(bookings.CHANGED, changed)
        try:
            await every(_TICK_SECONDS, self._tick)
        finally:
            stop_listening()
            await asyncio.shield(self._passes.cancel())

    async def _tick(self) -> None:
        office, diary = self._office, self._office.plugins.current.diary
        if diary is not self._diary or not 0 <= office.clock() - self._looked_at < READ_SECONDS:
            self._sources = await self._list_sources(diary)
            self._diary, self._looked_at, self._due_a_read = diary, office.clock(), set(self._sources)
        elif not self._has_changes:
            return
        self._has_changes = False
        for key in self._sources:
            self._passes.wake(key)

    async def _list_sources(self, diary: Diary | None) -> dict[str, CalendarSource]:
        """Those in the file, and those that once were, since they may still hold events."""
        db, people = self._office.db, [one for one in diary.people if one.calendar] if diary else []
        known = {key: load(CalendarSource, record.source) for key, record in (await db.read(calendars.every)).items()}
        listed = {one.calendar.key: one.calendar for one in people if one.calendar}
        for key, source in listed.items():
            if known.get(key) != source:
                await db.write(calendars.ensure, key, dump(source), self._office.clock())
        if known and diary is not self._diary:
            await db.write(blocks.drop_busy, [one.key for one in people])
        return known | listed

    async def _sync(self, key: str) -> None:
        office, diary, source, now = self._office, self._diary, self._sources.get(key), self._office.clock()
        if not (source and office.calendars and (record := (await office.db.read(calendars.every)).get(key))):
            return
        if record.trouble and key not in self._due_a_read:
            return
        reads, events = key in self._due_a_read, None
        self._due_a_read.discard(key)
        try:
            if reads and diary and diary.people_of(source):
                end = now + (diary.horizon + 2) * LONGEST_SECONDS
                events = await busy_times.read(office, diary, source, now - LONGEST_SECONDS, end)
            changes = await office.db.read(_changes, diary, source, min(record.written_at, now), now, events)
            for change in changes:
                await self._write(source, change)
        except CalendarError as error:
            await office.db.write(self._failed, diary, source, error)
        else:
            if reads:
                await office.db.write(self._succeeded, diary, source, record, now)

    async def _write(self, source: CalendarSource, change: _Change) -> None:
        office, entry, now = self._office, change.entry, self._office.clock()
        assert office.calendars
        calendar, ends_at = office.calendars.of(source), max(entry.ends_at if entry else 0, now)
        await office.db.write(calendars.begin_write, source.key, change.event_id, change.booking_id, ends_at, now)
        await (calendar.put(entry) if entry else calendar.remove(change.event_id))
        await office.db.write(calendars.end_write, source.key, change.event_id, _digest(entry) if entry else None)

    def _failed(self, tx: Tx, diary: Diary | None, source: CalendarSource, error: CalendarError) -> None:
        now, names = self._office.clock(), _names(diary, source)
        calendars.failed(tx, source.key, str(error), now)
        record = calendars.every(tx).get(source.key)
        lasted = now - record.failing_since if record and record.failing_since else 0
        if not names and lasted > _GIVE_UP_SECONDS:
            calendars.forget(tx, source.key)
        elif diary and names and lasted >= ANNOUNCE_SECONDS and record and not record.announced:
            calendars.announced(tx, source.key)
            warning = Text(
                "⚠️ The calendar of {name} cannot be used: {reason}\nBookings go on, and will be written to it when it "
                "is back. Until then, a new event in it may not block its time.",
                name=names,
                reason=recognise(error),
            )
            diary_staff.tell(tx, self._office, diary, warning)

    def _succeeded(
        self, tx: Tx, diary: Diary | None, source: CalendarSource, record: calendars.CalendarRecord, began: float
    ) -> None:
        calendars.in_step(tx, source.key, began)
        if record.trouble:
            tx.signal(bookings.CHANGED)
        if diary and record.announced and (names := _names(diary, source)):
            diary_staff.tell(tx, self._office, diary, Text("✅ The calendar of {name} works again.", name=names))


def _names(diary: Diary | None, source: CalendarSource) -> str:
    return ", ".join(person.name for person in diary.people_of(source)) if diary else ""


def _changes(
    tx: Tx,
    diary: Diary | None,
    source: CalendarSource,
    written_at: float,
    now: float,
    events: Sequence[CalendarEvent] | None,
) -> list[_Change]:
    """What was tried longest ago comes first, so that one event which is refused holds no other back."""
    since = written_at - _SKEW_SECONDS
    written = {one.event_id: one for one in calendars.written(tx, source.key, since)}
    changes = [_Change(one.event_id, None, None, one.tried_at) for one in written.values() if not one.booking_id]
    if not diary:
        return changes
    theirs, last_read = [one.key for one in diary.people_of(source)], now + diary.horizon * LONGEST_SECONDS
    found = {one.id: one for one in bookings.not_over(tx, theirs, since)}
    others = (bookings.get(tx, one.booking_id or 0) for one in written.values() if one.booking_id not in found)
    found |= {one.id: one for one in others if one}
    seen = {(one.id, one.starts_at, one.ends_at) for one in events or ()}
    for booking in found.values():
        entry = _entry(booking, diary)
        old = written.get(entry.id)
        # What someone did before they left the diary stays in their calendar.
        is_theirs = booking.person_key in theirs or (not theirs and booking.ends_at <= now)
        if booking.state in ("cancelled", "lapsed") or not is_theirs:
            changes += [_Change(entry.id, booking.id, None, old.tried_at)] if old else []
            continue
        was_read = events is not None and now < booking.starts_at < last_read
        changed_by_hand = was_read and (entry.id, entry.starts_at, entry.ends_at) not in seen
        if not old or old.digest != _digest(entry) or changed_by_hand:
            changes.append(_Change(entry.id, booking.id, entry, old.tried_at if old else 0))
    return sorted(changes, key=lambda change: change.tried_at)


def _entry(booking: Booking, diary: Diary) -> BookingEvent:
    """Its id follows from the booking alone, so that not even a restored backup writes it twice."""
    event_id = hashlib.sha256(f"{booking.id} {booking.created_at:.3f}".encode()).hexdigest()[:32]
    title = ": ".join(filter(None, (booking.service, booking.name)))
    if booking.state == "held":
        title = Text("{title} (deposit not paid yet)")(diary.language, title=title)
    return BookingEvent(event_id, booking.starts_at, booking.ends_at, title, _NOTES(diary.language, number=booking.id))


def _digest(entry: BookingEvent) -> str:
    return hashlib.sha256(dump(entry).encode()).hexdigest()[:32]
