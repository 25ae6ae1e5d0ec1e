"""How each person's calendar is doing, and which events the bot has written to it."""

from dataclasses import dataclass

from balcao.store.bookings import CHANGED
from balcao.store.database import Tx, fill


@dataclass(frozen=True, slots=True)
class CalendarRecord:
    key: str
    source: str
    """How to reach it, as JSON, for when it is no longer in the file."""
    written_at: float
    trouble: str | None
    failing_since: float | None
    announced: int
    """Whether staff have been told of this trouble."""


@dataclass(frozen=True, slots=True)
class WrittenEvent:
    event_id: str
    booking_id: int | None
    """None once the booking has been erased."""
    digest: str | None
    """Of what the event holds. None while that is unknown."""
    tried_at: float


def every(tx: Tx) -> dict[str, CalendarRecord]:
    return {row["key"]: fill(CalendarRecord, row) for row in tx.all("SELECT * FROM calendars")}


def ensure(tx: Tx, key: str, source: str, now: float) -> None:
    tx.run(
        "INSERT INTO calendars (key, source, written_at) VALUES (?, ?, ?)"
        " ON CONFLICT (key) DO UPDATE SET source = excluded.source",
        key,
        source,
        now,
    )


def forget(tx: Tx, key: str) -> None:
    tx.run("DELETE FROM calendars WHERE key = ?", key)


def failed(tx: Tx, key: str, trouble: str, now: float) -> None:
    query = "UPDATE calendars SET trouble = ?, failing_since = COALESCE(failing_since, ?) WHERE key = ?"
    tx.run(query, trouble, now, key)
    tx.signal(CHANGED)


def announced(tx: Tx, key: str) -> None:
    tx.run("UPDATE calendars SET announced = 1 WHERE key = ?", key)


def in_step(tx: Tx, key: str, at: float) -> None:
    query = "UPDATE calendars SET written_at = ?, trouble = NULL, failing_since = NULL, announced = 0 WHERE key = ?"
    tx.run(query, at, key)


def written(tx: Tx, key: str, since: float) -> list[WrittenEvent]:
    """The events that end after `since`, and older ones whose booking has changed since then or is gone."""
    select = "SELECT event_id, booking_id, digest, tried_at FROM calendar_events WHERE"
    # Adding '' keeps SQLite from walking all of a calendar's past by its key.
    rows = tx.all(
        f"{select} calendar = ? AND ends_at > ? UNION {select} booking_id IS NULL AND calendar || '' = ?"
        f" UNION {select} booking_id IN (SELECT id FROM bookings WHERE changed_at >= ?) AND calendar || '' = ?",
        *(key, int(since), key, since, key),
    )
    return [fill(WrittenEvent, row) for row in rows]


def begin_write(tx: Tx, key: str, event_id: str, booking_id: int | None, ends_at: float, now: float) -> None:
    """Committed first, so that an event whose write had no answer is still known to be the bot's own."""
    tx.run(
        "INSERT INTO calendar_events (calendar, event_id, booking_id, ends_at, tried_at)"
        " VALUES (?, ?, (SELECT id FROM bookings WHERE id = ?), ?, ?) ON CONFLICT (calendar, event_id)"
        " DO UPDATE SET digest = NULL, tried_at = excluded.tried_at, ends_at ="
        " CASE WHEN excluded.ends_at > calendar_events.ends_at THEN excluded.ends_at ELSE calendar_events.ends_at END",
        *(key, event_id, booking_id, int(ends_at), now),
    )


def end_write(tx: Tx, key: str, event_id: str, digest: str | None) -> None:
    """With no digest, the event has been removed."""
    if digest:
        tx.run("UPDATE calendar_events SET digest = ? WHERE calendar = ? AND event_id = ?", digest, key, event_id)
    else:
        tx.run("DELETE FROM calendar_events WHERE calendar = ? AND event_id = ?", key, event_id)
