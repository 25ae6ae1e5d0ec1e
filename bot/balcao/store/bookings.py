"""The diary's bookings. The database itself refuses two that overlap for one person."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from balcao.store.database import Row, Tx, fill, marks

BookingState = Literal["held", "booked", "confirmed", "came", "no_show", "cancelled", "lapsed"]
"""held: until its deposit is paid. lapsed: it never was."""

OPEN: tuple[BookingState, ...] = ("held", "booked", "confirmed")
"""Those in which a booking can still be moved or cancelled."""
TAKING: tuple[BookingState, ...] = (*OPEN, "came")
"""Those in which it takes its time."""
CHANGED = "diary"
"""The signal that a booking, a block or the waiting list has changed."""
LONGEST_SECONDS = 24 * 3600

_SELECT = (
    "SELECT bookings.*, COALESCE(person.name, person_key) AS person, COALESCE(service.name, service_key) AS service"
    " FROM bookings LEFT JOIN diary_names AS person ON person.kind = 'person' AND person.key = person_key"
    " LEFT JOIN diary_names AS service ON service.kind = 'service' AND service.key = service_key"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Booking:
    id: int = 0
    person_key: str
    person: str
    """The present name, or the last one of someone who has left. So is `service`."""
    service_key: str
    service: str
    starts_at: int
    ends_at: int
    state: BookingState = "booked"
    contact_id: int | None = None
    """None for a walk-in."""
    name: str = ""
    """Whom it is for, who need not be the contact."""
    note: str = ""
    """For staff alone."""
    price: Decimal | None = None
    """As it was agreed, whatever the file says later."""
    currency: str = ""
    created_at: float = 0
    changed_at: float = 0
    remind_after: float = 0
    """A reminder that fell due before this has been sent, or is not wanted."""
    reminder_id: str | None = None
    """Of the last reminder, which may not have left yet."""

    @property
    def minutes(self) -> int:
        return (self.ends_at - self.starts_at) // 60


def _select(tx: Tx, condition: str, *values: object) -> list[Booking]:
    rows = tx.all(f"{_SELECT} WHERE {condition} ORDER BY starts_at, id", *values)
    return [fill(Booking, row, price=row["price"] and Decimal(row["price"])) for row in rows]


def lock(tx: Tx) -> None:
    """Orders take turns, so that the later of two is told in words that its time has gone."""
    tx.lock("diary")


def get(tx: Tx, booking_id: int) -> Booking | None:
    return next(iter(_select(tx, "id = ?", booking_id)), None) if 0 < booking_id < 2**63 else None


def with_key(tx: Tx, key: str) -> Booking | None:
    return next(iter(_select(tx, "bookings.key = ?", key)), None)


def between(tx: Tx, start: float, end: float, person_key: str | None = None) -> list[Booking]:
    """Those in any state that touch this time, soonest first."""
    first, last = int(start), int(end)
    found = _select(tx, "starts_at > ? AND starts_at < ? AND ends_at > ?", first - LONGEST_SECONDS, last, first)
    return [booking for booking in found if person_key in (None, booking.person_key)]


def coming(tx: Tx, contact_id: int, now: float) -> list[Booking]:
    return _select(tx, f"contact_id = ? AND starts_at > ? AND state IN {OPEN}", contact_id, int(now))


def all_coming(tx: Tx, now: float) -> list[Booking]:
    return _select(tx, f"starts_at > ? AND state IN {OPEN}", int(now))


def not_over(tx: Tx, person_keys: Sequence[str], moment: float) -> list[Booking]:
    """Those that take these people's time after that moment."""
    condition = f"state IN {TAKING} AND person_key IN ({marks(person_keys)}) AND starts_at > ? AND ends_at > ?"
    return _select(tx, condition, *person_keys, int(moment) - LONGEST_SECONDS, int(moment)) if person_keys else []


def count_coming(tx: Tx, person_key: str, now: float) -> int:
    query = f"SELECT COUNT(*) FROM bookings WHERE state IN {TAKING} AND person_key = ? AND starts_at > ?"
    return int(tx.value(query, person_key, int(now)))


def taken(tx: Tx, person_key: str, start: int, end: int) -> list[Row]:
    """The `id`, `starts_at` and `ends_at` of those that may take any of this time, in order."""
    return tx.all(
        f"SELECT id, starts_at, ends_at FROM bookings WHERE state IN {TAKING} AND person_key = ?"
        " AND starts_at > ? AND starts_at < ? AND ends_at > ? ORDER BY starts_at",
        person_key,
        start - LONGEST_SECONDS,
        end,
        start,
    )


def spans_taken(
    tx: Tx, person_keys: Sequence[str], start: int, end: int, apart_from: int | None
) -> dict[str, list[tuple[int, int]]]:
    """For each of these people, the start and end of their bookings in this time."""
    spans: dict[str, list[tuple[int, int]]] = {key: [] for key in person_keys}
    for row in tx.all(
        f"SELECT person_key, starts_at, ends_at FROM bookings WHERE state IN {TAKING}"
        f" AND person_key IN ({marks(person_keys)}) AND starts_at > ? AND starts_at < ? AND ends_at > ? AND id <> ?",
        *person_keys,
        start - LONGEST_SECONDS,
        end,
        start,
        apart_from or 0,
    ):
        spans[row["person_key"]].append((row["starts_at"], row["ends_at"]))
    return spans


def due_for_reminder(tx: Tx, leads: Sequence[int], now: float) -> list[Booking]:
    """`leads` are the seconds before a booking at which its customer is reminded."""
    due = " OR ".join("(starts_at <= ? AND starts_at - ? > remind_after)" for _ in leads)
    return _select(
        tx,
        f"starts_at > ? AND starts_at <= ? AND state IN ('booked', 'confirmed') AND contact_id IS NOT NULL AND ({due})",
        int(now),
        int(now) + max(leads),
        *(value for lead in leads for value in (int(now) + lead, lead)),
    )


def reminded(tx: Tx, now: float) -> list[Booking]:
    """The coming ones for which a reminder has been queued."""
    return _select(tx, f"starts_at > ? AND reminder_id IS NOT NULL AND state IN {OPEN}", int(now))


def set_reminder(tx: Tx, booking_id: int, reminder_id: str | None, remind_after: float) -> None:
    tx.run("UPDATE bookings SET reminder_id = ?, remind_after = ? WHERE id = ?", reminder_id, remind_after, booking_id)


def add(tx: Tx, booking: Booking, key: str | None = None) -> int:
    row = _changeable(booking) | {
        "key": key,
        "service_key": booking.service_key,
        "contact_id": booking.contact_id,
        "name": booking.name,
        "note": booking.note,
        "price": None if booking.price is None else str(booking.price),
        "currency": booking.currency,
        "created_at": booking.created_at,
    }
    tx.signal(CHANGED)
    insert = f"INSERT INTO bookings ({', '.join(row)}) VALUES ({marks(list(row))}) RETURNING id"
    return int(tx.value(insert, *row.values()))


def save(tx: Tx, booking: Booking) -> None:
    """One statement, so a move that is refused leaves the old time."""
    row = _changeable(booking)
    tx.run(f"UPDATE bookings SET {', '.join(f'{name} = ?' for name in row)} WHERE id = ?", *row.values(), booking.id)
    tx.signal(CHANGED)


def _changeable(booking: Booking) -> dict[str, object]:
    names = ("person_key", "starts_at", "ends_at", "state", "changed_at", "remind_after")
    return {name: getattr(booking, name) for name in names}
