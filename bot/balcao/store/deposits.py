"""What customers were asked to pay before their bookings stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from balcao.store.bookings import CHANGED
from balcao.store.database import Tx, dump, fill, load, marks
from balcao.store.files import Attachment

DepositState = Literal["due", "checking", "paid", "lapsed", "credit", "returned"]
"""checking: a receipt waits for a person. credit: paid, and it counts for the customer's next booking."""


@dataclass(frozen=True, slots=True)
class Receipt:
    at: float
    text: str = ""
    files: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True)
class Deposit:
    booking_id: int
    amount: Decimal
    state: DepositState
    due_at: float
    """When the hold ends or, while a receipt waits, when staff are next reminded of it."""
    receipts: tuple[Receipt, ...] = ()

    @property
    def is_paid(self) -> bool:
        return self.state in ("paid", "credit")


def _select(tx: Tx, condition: str, *values: object) -> list[Deposit]:
    rows = tx.all(
        f"SELECT deposits.* FROM deposits JOIN bookings ON bookings.id = booking_id WHERE {condition}"
        " ORDER BY booking_id",
        *values,
    )
    return [
        fill(Deposit, row, amount=Decimal(row["amount"]), receipts=load(tuple[Receipt, ...], row["receipts"]))
        for row in rows
    ]


def of(tx: Tx, booking_ids: Sequence[int]) -> dict[int, Deposit]:
    found = _select(tx, f"booking_id IN ({marks(booking_ids)})", *booking_ids) if booking_ids else []
    return {one.booking_id: one for one in found}


def get(tx: Tx, booking_id: int) -> Deposit | None:
    return of(tx, [booking_id]).get(booking_id)


def of_contact(tx: Tx, contact_id: int) -> list[Deposit]:
    """The oldest first, and none of a booking that was cancelled."""
    return _select(tx, "contact_id = ? AND bookings.state <> 'cancelled'", contact_id)


def unsettled(tx: Tx) -> list[Deposit]:
    return _select(tx, "deposits.state IN ('due', 'checking')")


def count_checking(tx: Tx) -> int:
    return sum(one.state == "checking" for one in unsettled(tx))


def overdue(tx: Tx, now: float) -> list[Deposit]:
    """A message that has not been handled yet may be the receipt, so its sender's hold waits for it."""
    return _select(
        tx,
        "deposits.state IN ('due', 'checking') AND due_at <= ? AND NOT EXISTS (SELECT 1 FROM inbox"
        " WHERE outcome IS NULL AND kind = 'message'"
        " AND conversation_id IN (SELECT id FROM conversations WHERE contact_id = bookings.contact_id))",
        now,
    )


def credit(tx: Tx, contact_id: int | None, amount: Decimal | None) -> Deposit | None:
    """One of at least that amount."""
    if not (contact_id and amount):
        return None
    theirs = _select(tx, "contact_id = ? AND deposits.state = 'credit'", contact_id)
    return next((one for one in theirs if one.amount >= amount), None)


def carry_over(tx: Tx, deposit: Deposit, booking_id: int) -> None:
    tx.run("UPDATE deposits SET booking_id = ?, state = 'paid' WHERE booking_id = ?", booking_id, deposit.booking_id)


def save(tx: Tx, deposit: Deposit) -> None:
    tx.run(
        "INSERT INTO deposits (booking_id, amount, state, due_at, receipts) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (booking_id) DO UPDATE"
        " SET state = excluded.state, due_at = excluded.due_at, receipts = excluded.receipts",
        *(deposit.booking_id, str(deposit.amount), deposit.state, deposit.due_at, dump(deposit.receipts)),
    )
    tx.signal(CHANGED)
