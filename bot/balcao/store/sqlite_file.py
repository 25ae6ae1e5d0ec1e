"""A SQLite database as a file: checked, copied and compacted on a connection of its own, even while the bot runs."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from balcao.errors import OwnerError
from balcao.store.database import Tx
from balcao.store.migrate import refuse_newer
from balcao.store.sqlite import SqliteTx, outage

LOCK_WAIT_SECONDS = 10


class Damaged(OwnerError):
    pass


class FileUnavailable(OwnerError):
    """The file is locked, or its disk is full or read-only."""


@contextmanager
def opened(path: Path) -> Iterator[Tx]:
    """Creates and migrates nothing. Each statement commits by itself, and foreign keys are not enforced."""
    try:
        uri = f"{path.resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as connection:
            connection.row_factory = sqlite3.Row
            connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
            yield SqliteTx(connection)
    except sqlite3.DatabaseError as error:
        if reason := outage(error):
            raise FileUnavailable(reason) from error
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(f"The database is damaged: {error}") from error
        raise


def is_set_up(tx: Tx) -> bool:
    return tx.one("SELECT 1 FROM sqlite_master WHERE name = 'conversations'") is not None


def verify(tx: Tx) -> None:
    """Read the whole database, and raise if this version cannot use it."""
    if (verdict := tx.value("PRAGMA integrity_check(1)")) != "ok":
        raise Damaged(f"The database is damaged: {' '.join(verdict.split())}")
    refuse_newer(tx)


def flaw_in(path: Path) -> str | None:
    """Why this version cannot use the file. A lock or a full disk is no flaw, and raises."""
    try:
        with opened(path) as tx:
            verify(tx)
    except FileUnavailable:
        raise
    except OwnerError as error:
        return str(error)
    return None


def require_unlocked(tx: Tx) -> None:
    tx.run("BEGIN IMMEDIATE")
    tx.run("ROLLBACK")


def snapshot(source: Path, target: Path) -> None:
    """Copy the database as it is at one moment, without holding up its writer."""
    with opened(source) as tx:
        tx.run("VACUUM INTO ?", str(target))
    with opened(target) as tx:
        verify(tx)


def compact(path: Path) -> None:
    """Rewrite the files, since deleted text lingers in search indexes, in parts of pages and in the log."""
    with opened(path) as tx:
        for index in tx.column("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"):
            tx.run(f"INSERT INTO {index} ({index}) VALUES ('optimize')")
        tx.run("VACUUM")
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while tx.value("PRAGMA wal_checkpoint(TRUNCATE)"):  # it gives up at once if it meets the bot's own
            if time.monotonic() > deadline:
                raise FileUnavailable("another program is reading the database")
            time.sleep(0.05)
