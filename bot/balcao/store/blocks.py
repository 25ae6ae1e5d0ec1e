"""Time in the diary in which nobody can be booked. It may lie over bookings that were made before."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from balcao.store.bookings import CHANGED
from balcao.store.database import Tx, fill, marks

BlockKind = Literal["block", "absence", "calendar"]
"""An absence also stops the reminders of the bookings under it. `calendar` is what a person's own calendar holds."""
Interval = tuple[int, int]

_INSERT = "INSERT INTO blocks (kind, person_key, starts_at, ends_at, note) VALUES (?, ?, ?, ?, ?)"


@dataclass(frozen=True, slots=True)
class Block:
    id: int
    kind: BlockKind
    person_key: str | None
    """None for everyone."""
    starts_at: int
    ends_at: int
    note: str


def add(tx: Tx, kind: BlockKind, person_key: str | None, start: int, end: int, note: str = "") -> int:
    tx.signal(CHANGED)
    return int(tx.value(f"{_INSERT} RETURNING id", kind, person_key, start, end, note))


def get(tx: Tx, block_id: int) -> Block | None:
    row = tx.one("SELECT * FROM blocks WHERE id = ?", block_id)
    return row and fill(Block, row)


def remove(tx: Tx, block_id: int) -> None:
    tx.run("DELETE FROM blocks WHERE id = ?", block_id)
    tx.signal(CHANGED)


def between(tx: Tx, start: float, end: float) -> list[Block]:
    rows = tx.all(
        "SELECT id, kind, person_key, starts_at, ends_at, note FROM blocks WHERE ends_at > ? AND starts_at < ?"
        " ORDER BY starts_at, id",
        int(start),
        int(end),
    )
    return [Block(**row) for row in rows]


def replace_busy(tx: Tx, person_key: str, spans: set[Interval], start: float, end: float) -> set[Interval]:
    """What the person's own calendar now holds from `start` to `end`. Gives the spans that are new."""
    rows = tx.all(
        "SELECT id, starts_at, ends_at FROM blocks WHERE kind = 'calendar' AND person_key = ?"
        " AND ends_at > ? AND starts_at < ?",
        person_key,
        int(start),
        ceil(end),
    )
    old = {(row["starts_at"], row["ends_at"]): row["id"] for row in rows}
    if spans != old.keys():
        tx.run_many("DELETE FROM blocks WHERE id = ?", [(old[span],) for span in old.keys() - spans])
        tx.run_many(_INSERT, [("calendar", person_key, *span, "") for span in spans - old.keys()])
        tx.signal(CHANGED)
    return spans - old.keys()


def drop_busy(tx: Tx, except_for: Sequence[str]) -> None:
    """Of people who no longer have a calendar."""
    kept = ["", *except_for]
    if tx.run(f"DELETE FROM blocks WHERE kind = 'calendar' AND person_key NOT IN ({marks(kept)})", *kept):
        tx.signal(CHANGED)
