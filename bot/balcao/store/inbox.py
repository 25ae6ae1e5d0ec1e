"""The inbox: everything that happens to a conversation, in commit order, until it has an outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from balcao.store.database import Tx, marks

EventKind = Literal["message", "command", "desk", "reminder", "check"]
Outcome = Literal["answered", "relayed", "handled", "rate_limited", "too_long", "set_aside", "retried"]

ORDINARY, URGENT = "inbox", "urgent"
"""The two signals that a conversation has a new event."""
_CONCERNS_STAFF = (
    "(inbox.kind IN ('desk', 'check') OR EXISTS (SELECT 1 FROM handoffs"
    " WHERE handoffs.conversation_id = inbox.conversation_id AND handoffs.state IN ('waiting', 'active')))"
)
MAY_BE_URGENT = f"(inbox.kind = 'command' OR {_CONCERNS_STAFF})"


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    kind: EventKind
    payload: str
    received_at: float
    turn_id: int | None


def seen(tx: Tx, key: str) -> bool:
    return tx.one("SELECT 1 FROM inbox WHERE key = ?", key) is not None


def add(
    tx: Tx,
    conversation_id: int | None,
    key: str,
    kind: EventKind,
    payload: str | None,
    now: float,
    outcome: Outcome | None = None,
) -> bool:
    """Store an event unless its key is known. One that comes with its outcome gets no turn."""
    tx.lock(f"inbox {conversation_id}")  # so that ids rise in commit order
    added = tx.one(
        "INSERT INTO inbox (key, conversation_id, kind, payload, received_at, outcome) VALUES (?, ?, ?, ?, ?, ?)"
        f" ON CONFLICT (key) DO NOTHING RETURNING {MAY_BE_URGENT} AS urgent",
        key,
        conversation_id,
        kind,
        payload,
        now,
        outcome,
    )
    if added and not outcome:
        tx.signal(URGENT if added["urgent"] else ORDINARY, conversation_id)
    return added is not None


def signal_waiting(tx: Tx, conversation_id: int) -> None:
    if waiting(tx, conversation_id, 1):
        tx.signal(ORDINARY, conversation_id)


def concerns_staff(tx: Tx, conversation_id: int) -> bool:
    """Whether any event that waits here comes from a team or goes to one."""
    query = f"SELECT 1 FROM inbox WHERE conversation_id = ? AND outcome IS NULL AND {_CONCERNS_STAFF} LIMIT 1"
    return tx.one(query, conversation_id) is not None


def waiting(tx: Tx, conversation_id: int, limit: int) -> list[Event]:
    rows = tx.all(
        "SELECT id, kind, payload, received_at, turn_id FROM inbox"
        " WHERE conversation_id = ? AND outcome IS NULL ORDER BY id LIMIT ?",
        conversation_id,
        limit,
    )
    return [Event(**row) for row in rows]


def waiting_conversations(tx: Tx) -> list[int]:
    return tx.column(
        "SELECT conversation_id FROM inbox WHERE outcome IS NULL AND conversation_id IS NOT NULL"
        " GROUP BY conversation_id ORDER BY MIN(id)"
    )


def assign(tx: Tx, events: Sequence[Event], turn_id: int) -> None:
    tx.run(f"UPDATE inbox SET turn_id = ? WHERE id IN ({marks(events)})", turn_id, *(event.id for event in events))


def settle(tx: Tx, events: Sequence[Event], outcome: Outcome) -> None:
    """Record the outcome. The transcript has the text by now, so only a possible retry keeps its payload."""
    tx.run(
        f"UPDATE inbox SET outcome = ?, payload = CASE WHEN ? = 1 THEN payload END WHERE id IN ({marks(events)})",
        outcome,
        outcome == "set_aside",
        *(event.id for event in events),
    )


def retry(tx: Tx, event_id: int, now: float) -> bool:
    """Put an event that was set aside at the back of its conversation's inbox."""
    row = tx.one(
        "UPDATE inbox SET outcome = 'retried' WHERE id = ? AND outcome = 'set_aside' AND conversation_id IS NOT NULL"
        " RETURNING *",
        event_id,
    )
    return bool(row and add(tx, row["conversation_id"], f"retry {event_id}", row["kind"], row["payload"], now))


def count_set_aside(tx: Tx) -> int:
    return int(tx.value("SELECT COUNT(*) FROM inbox WHERE outcome = 'set_aside'"))
