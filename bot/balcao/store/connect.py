"""Opens the database that the settings name."""

from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store.database import Database
from balcao.store.sqlite import SqliteDatabase


async def open_database(settings: Settings) -> Database:
    if settings.database_url and settings.uses_postgres:
        return await open_postgres(settings.database_url)
    return await SqliteDatabase.open(settings.sqlite_path)


async def open_postgres(url: str) -> Database:
    try:
        from balcao.store.postgres import PostgresDatabase
    except ImportError as error:
        raise OwnerError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from error
    return await PostgresDatabase.open(url)
