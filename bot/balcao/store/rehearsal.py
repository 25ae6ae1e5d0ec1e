"""Prepares the rehearsal database from the real one."""

from balcao.store import meta
from balcao.store.database import Tx, dump, marks

Rows = list[dict[str, object]]
CopiedRows = dict[str, Rows]

_TABLES = ("disabled_skills", "skill_grants", "closures")
_COPIED = "choices copied"


def choices(tx: Tx) -> CopiedRows:
    """What admins have chosen outside the plugin files."""
    return {table: list(map(dict, tx.all(f"SELECT * FROM {table}"))) for table in _TABLES}


def adopt(tx: Tx, real: CopiedRows) -> None:
    """Take over the real choices when they have changed. Until then, those made in rehearsal stand."""
    real = {table: _in_known_columns(tx, table, rows) for table, rows in real.items()}
    if meta.get(tx, _COPIED) == dump(real):
        return
    for table, rows in real.items():
        tx.run(f"DELETE FROM {table}")
        for row in rows:
            tx.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))})", *row.values())
    meta.put(tx, _COPIED, dump(real))


def _in_known_columns(tx: Tx, table: str, rows: Rows) -> Rows:
    """A newer node may have added columns to the real database."""
    known = tx.column("SELECT name FROM pragma_table_info(?)", table)
    return sorted(({name: row[name] for name in known} for row in rows), key=dump)


def last_change(tx: Tx) -> int:
    """Rises with each order that has changed something here alone. An action that is run is run for real."""
    return int(tx.value("SELECT MAX(id) FROM audit WHERE action NOT IN ('run action', 'sync plugins')") or 0)


def clear_conversations(tx: Tx) -> None:
    """Memory and records stay."""
    for table in ("outbox", "inbox", "outreach", "broadcasts", "conversations"):
        tx.run(f"DELETE FROM {table}")
