"""Puts a backup in place. The data changes in one transaction; on SQLite, the bot may be running."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path

from balcao.common.locking import exclusive
from balcao.errors import OwnerError
from balcao.office.actor import COMMAND_LINE
from balcao.operations import archive, backup
from balcao.settings import Settings
from balcao.store import audit, installation, meta, restoring, sqlite_file
from balcao.store.connect import open_existing, using_database
from balcao.store.database import Tx
from balcao.store.sqlite import SqliteDatabase
from balcao_messages import Text

QUIET_SECONDS = 5


async def restore(settings: Settings, file: Path, *, with_plugins: bool) -> tuple[list[Path], restoring.Loose]:
    """Gives where what was replaced is now, and the work that is left to the admin."""
    if settings.uses_postgres:
        return await _into_postgres(settings, file, with_plugins)
    live = settings.sqlite_path
    live.parent.mkdir(parents=True, exist_ok=True)
    with archive.scratch_in(live.parent) as scratch:
        archive.unpack(file, scratch)
        staged = scratch / archive.DATABASE
        _require_usable(staged, file)
        # A bot that is stopped stays so until this is done.
        with exclusive(live) as stopped:
            copies = _set_aside_if_unusable(settings, stopped)
            await (await SqliteDatabase.open(live)).close()
            now, db = time.time(), await SqliteDatabase.open(staged)
            try:
                identity = await db.read(installation.identity)
                await db.write(restoring.retire_pending, now)
            finally:
                await db.close()
            copies.append(backup.unused_name(settings, "before-restore"))
            with sqlite_file.opened(live) as tx:
                restoring.attach(tx, str(staged))
                await _lock_when_quiet(tx, 0 if stopped else QUIET_SECONDS)
                # Made under the write lock, so that no message is acknowledged between the copy and the swap.
                backup.write(copies[-1], settings)
                loose = restoring.swap(tx, identity, now)
                _mark(tx, file.name)
                restoring.commit_swap(tx)
        if with_plugins:
            archive.mirror(scratch / archive.PLUGINS, settings.plugins)
    return copies, loose


async def after_pg_restore(settings: Settings) -> None:
    """Do to a database that pg_restore has filled what `restore` does to a backup."""
    if not settings.uses_postgres:
        raise OwnerError("--after-pg-restore is for PostgreSQL; here, give the backup's file")
    async with open_existing(settings) as db:
        if db:
            await db.write(_settle_postgres, "pg_restore")


async def _into_postgres(settings: Settings, file: Path, with_plugins: bool) -> tuple[list[Path], restoring.Loose]:
    """Only into an empty database, so of what was here before there is only plugins/ to keep."""
    kept = backup.unused_name(settings, "before-restore")
    with archive.scratch_in(kept.parent) as scratch:
        archive.unpack(file, scratch)
        staged = scratch / archive.DATABASE
        _require_usable(staged, file)
        await (await SqliteDatabase.open(staged)).close()  # which migrates it
        async with using_database(settings) as db:
            from balcao.store.copy import copy_from_sqlite  # needs psycopg, which opening the database has found

            def fill(tx: Tx) -> restoring.Loose:
                copy_from_sqlite(tx, staged)
                _settle_postgres(tx, file.name)
                return restoring.Loose(restoring.count_set_aside(tx), 0)

            loose = await db.write(fill)
        with archive.new_private_file(kept) as output:
            archive.pack(output, staged, settings.plugins)
        if with_plugins:
            archive.mirror(scratch / archive.PLUGINS, settings.plugins)
    return [kept], loose


def _settle_postgres(tx: Tx, source: str) -> None:
    now = time.time()
    restoring.retire_pending(tx, now)
    restoring.leap_postgres_ids(tx, now)
    _mark(tx, source)


def _mark(tx: Tx, source: str) -> None:
    meta.put(tx, meta.CATCH_UP_FLOOR, time.time())
    audit.record(tx, COMMAND_LINE.name, Text("restore"), source)


def _require_usable(staged: Path, file: Path) -> None:
    try:
        with sqlite_file.opened(staged) as tx:
            sqlite_file.verify(tx)
            if not sqlite_file.is_set_up(tx):
                raise OwnerError("Its database is not Balcão's.")
    except OwnerError as error:
        raise OwnerError(f"{file} was not restored, and nothing has changed. {error}") from error


def _set_aside_if_unusable(settings: Settings, stopped: bool) -> list[Path]:
    """A live database that is damaged, or newer than this version, cannot be written to. It is moved out of the way."""
    live = settings.sqlite_path
    if not live.exists() or not (flaw := sqlite_file.flaw_in(live)):
        return []
    if not stopped:
        raise OwnerError(f"Stop `balcao serve` first, since its database must be replaced whole. {flaw}")
    aside = backup.unused_name(settings, "unusable", live.parent).with_suffix(".db")
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{live}{suffix}").rename(f"{aside}{suffix}")
    return [aside]


async def _lock_when_quiet(tx: Tx, patience: float) -> None:
    """Try for a moment at which the bot has answered all that it has acknowledged."""
    deadline = time.monotonic() + patience
    while not restoring.begin_swap(tx, only_if_quiet=time.monotonic() < deadline):
        await asyncio.sleep(0.02)
