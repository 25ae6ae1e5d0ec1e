"""Grows a database by copying the rows that real turns left in it, in every table that a turn touches."""

import sqlite3
from contextlib import closing

_STEP = 10_000
"""More than any id in the original, Telegram's included."""
_REGULARS = 10
"""One copy in so many is an earlier session of the original chats. The rest belong to new contacts."""

_NEW = f"(k * {_STEP})"
_WHO = f"(k * {_STEP} * (k % {_REGULARS} > 0))"
_CHAT = f"CAST(chat + {_WHO} AS TEXT)"
_IN_A_TURN = {"id": f"id + {_NEW}", "conversation_id": f"conversation_id + {_WHO}", "turn_id": f"turn_id + {_NEW}"}
_SESSION = {"session": f"CASE WHEN {_WHO} = 0 THEN -k ELSE session END"}
_CONTACT = {"contact_id": f"contact_id + {_WHO}"}
_OF_PEOPLE = {
    "contacts": {"id": f"id + {_WHO}"},
    "contact_ids": _CONTACT | {"external_id": f"CAST(external_id + {_WHO} AS TEXT)"},
    "conversations": _CONTACT | {"id": f"id + {_WHO}", "chat": _CHAT},
}
_OF_TURNS = {
    "inbox": _IN_A_TURN | {"key": "key || ':' || k"},
    "turns": _IN_A_TURN | _SESSION,
    "messages": _IN_A_TURN | _SESSION,
    "outbox": _IN_A_TURN | {"chat": _CHAT},
    "receipts": {"outbox_id": f"outbox_id + {_NEW}", "chat": _CHAT},
    "usage": _CONTACT | {"day": "date(day, -k || ' days')"},
}


def grow(path, messages):
    """Gives the number of rows that each table then has."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN")

        def count(table):
            return db.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]

        db.execute("CREATE TEMP TABLE copies (k INTEGER PRIMARY KEY)")
        db.executemany("INSERT INTO copies VALUES (?)", [(k,) for k in range(1, messages // count("messages"))])
        for table, changes in (_OF_PEOPLE | _OF_TURNS).items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, column) for column in columns)
            only_new = f"WHERE {_WHO} > 0" if table in _OF_PEOPLE else ""
            db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} {only_new}")
        db.execute("COMMIT")
        if orphan := db.execute("PRAGMA foreign_key_check").fetchone():
            raise RuntimeError(f"A copied row of {orphan[0]} has no row in {orphan[2]}")
        return {table: count(table) for table in _OF_PEOPLE | _OF_TURNS}
