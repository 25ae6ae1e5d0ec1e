"""Reads the database as it is, without creating, migrating or changing it."""

from collections.abc import Iterator
from contextlib import contextmanager

from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store import sqlite_file
from balcao.store.database import Tx
from balcao.store.migrate import refuse_newer


@contextmanager
def inspected(settings: Settings) -> Iterator[Tx | None]:
    """None where the bot has never run. Raises `OwnerError` if it could not use this database."""
    if settings.database_url and settings.uses_postgres:
        with _postgres(settings.database_url) as tx:
            refuse_newer(tx)
            yield tx if tx.value("SELECT to_regclass('conversations')") else None
    elif settings.sqlite_path.exists():
        with sqlite_file.opened(settings.sqlite_path) as tx:
            sqlite_file.verify(tx)
            sqlite_file.require_unlocked(tx)
            yield tx if sqlite_file.is_set_up(tx) else None
    else:
        yield None


@contextmanager
def _postgres(url: str) -> Iterator[Tx]:
    try:
        import psycopg
        from psycopg.rows import dict_row

        from balcao.store.postgres import PostgresTx
    except ImportError as error:
        raise OwnerError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from error
    try:
        with psycopg.connect(url, row_factory=dict_row, connect_timeout=5) as connection:
            connection.read_only = True
            yield PostgresTx(connection)
    except psycopg.Error as error:
        raise OwnerError(f"PostgreSQL cannot be used; check DATABASE_URL: {' '.join(str(error).split())}") from error
