"""Opens the database that the settings name."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store.database import Database
from balcao.store.sqlite import SqliteDatabase


async def open_database(settings: Settings) -> Database:
    if settings.database_url and settings.uses_postgres:
        return await open_postgres(settings.database_url)
    return await SqliteDatabase.open(settings.sqlite_path)


@asynccontextmanager
async def using_database(settings: Settings) -> AsyncIterator[Database]:
    db = await open_database(settings)
    try:
        yield db
    finally:
        await db.close()


@asynccontextmanager
async def open_existing(settings: Settings) -> AsyncIterator[Database | None]:
    """For a command that only reads: None where the bot has never run, so that looking creates nothing."""
    if not settings.uses_postgres and not settings.sqlite_path.exists():
        yield None
        return
    async with using_database(settings) as db:
        yield db


async def open_postgres(url: str) -> Database:
    try:
        from balcao.store.postgres import PostgresDatabase
    except ImportError as error:
        raise OwnerError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from error
    return await PostgresDatabase.open(url)
