"""The dashboard's other lists."""

from collections.abc import Callable
from itertools import islice

from balcao.store import contacts
from balcao.store.contacts import Contact
from balcao.store.database import Row, Tx

_CONTACTS = "SELECT * FROM contacts ORDER BY seen_at DESC, id DESC"


def people(tx: Tx, limit: int, offset: int = 0, where: Callable[[Contact], bool] | None = None) -> list[Contact]:
    """Those who wrote last, first. `where` is Python, since neither a role nor a folded name is in the database."""
    if where is None:
        return [contacts.from_row(row) for row in tx.all(f"{_CONTACTS} LIMIT ? OFFSET ?", limit, offset)]
    return list(islice(filter(where, map(contacts.from_row, tx.all(_CONTACTS))), offset, offset + limit))


def action_calls(tx: Tx, limit: int, offset: int = 0, name: str = "", only_failed: bool = False) -> list[Row]:
    conditions = ["name = ?" if name else "? = ''", *(["outcome <> 'success'"] if only_failed else [])]
    return tx.all(
        f"SELECT * FROM action_calls WHERE {' AND '.join(conditions)} ORDER BY id DESC LIMIT ? OFFSET ?",
        name,
        limit,
        offset,
    )


def handoff_times(tx: Tx, since: float) -> list[float]:
    return tx.column("SELECT opened_at FROM handoffs WHERE opened_at >= ?", since)
