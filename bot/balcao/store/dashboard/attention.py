"""What waits for a person. Each row carries the columns of its contact, which are null if it has none."""

from balcao.store.database import Row, Tx
from balcao.store.inbox import Event

_WITH_CONTACT = (
    "LEFT JOIN conversations ON conversations.id = conversation_id LEFT JOIN contacts ON contacts.id = contact_id"
)


def unsent(tx: Tx, limit: int, offset: int = 0) -> list[Row]:
    """Letters that have failed, and then those that are held."""
    return tx.all(
        "SELECT contacts.*, outbox.id AS number, conversation_id, turn_id, outbox.channel AS via, outbox.chat, kind,"
        f" body, state, error, created_at AS at FROM outbox {_WITH_CONTACT} WHERE state IN ('held', 'failed')"
        " ORDER BY state, outbox.id DESC LIMIT ? OFFSET ?",
        limit,
        offset,
    )


def set_aside(tx: Tx, limit: int, offset: int = 0) -> list[Row]:
    return tx.all(
        "SELECT contacts.*, inbox.id AS number, conversation_id, turn_id, payload AS body, received_at AS at,"
        f" (SELECT error FROM turns WHERE turns.id = turn_id) AS error FROM inbox {_WITH_CONTACT}"
        " WHERE outcome = 'set_aside' ORDER BY inbox.id DESC LIMIT ? OFFSET ?",
        limit,
        offset,
    )


def queue(tx: Tx, limit: int, offset: int = 0) -> list[Row]:
    """Unfinished hand-offs, those that have waited longest for an answer first."""
    return tx.all(
        "SELECT contacts.*, handoffs.id AS number, conversation_id, team, state, reason, overdue, opened_at AS at"
        f" FROM handoffs {_WITH_CONTACT} WHERE state <> 'done' ORDER BY state DESC, handoffs.id LIMIT ? OFFSET ?",
        limit,
        offset,
    )


def unfiled(tx: Tx, event_id: int) -> Event | None:
    """A message that was set aside before it had a conversation."""
    row = tx.one(
        "SELECT id, kind, payload, received_at, turn_id FROM inbox"
        " WHERE id = ? AND outcome = 'set_aside' AND conversation_id IS NULL",
        event_id,
    )
    return row and Event(**row)


def give_up_letter(tx: Tx, letter_id: int) -> bool:
    return bool(tx.run("UPDATE outbox SET state = 'withheld' WHERE id = ? AND state = 'failed'", letter_id))


def give_up_event(tx: Tx, event_id: int) -> bool:
    return bool(
        tx.run("UPDATE inbox SET outcome = 'handled', payload = NULL WHERE id = ? AND outcome = 'set_aside'", event_id)
    )
