"""Prepares the rehearsal database from the real one."""

from balcao.store import meta
from balcao.store.database import Tx, dump, marks

Choices = dict[str, list[dict[str, object]]]

_TABLES = ("disabled_skills", "skill_grants", "closures")
_COPIED = "choices copied"


def choices(tx: Tx) -> Choices:
    """What admins have chosen outside the plugin files."""
    return {table: sorted(map(dict, tx.all(f"SELECT * FROM {table}")), key=dump) for table in _TABLES}


def adopt(tx: Tx, real: Choices) -> None:
    """Take over the real choices when they have changed. Until then, those made in rehearsal stand."""
    if meta.get(tx, _COPIED) == dump(real):
        return
    for table, rows in real.items():
        tx.run(f"DELETE FROM {table}")
        for row in rows:
            tx.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))})", *row.values())
    meta.put(tx, _COPIED, dump(real))


def clear_conversations(tx: Tx) -> None:
    """Memory and records stay."""
    for table in ("outbox", "inbox", "conversations"):
        tx.run(f"DELETE FROM {table}")
