"""The backups that the bot makes by itself each day, or for an admin, and of which it keeps the last few."""

import asyncio
import re
import shutil
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

import structlog

from balcao.common.loops import every
from balcao.common.roles import Role
from balcao.conversation.turn.parts import Parts
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.operations import archive, backup
from balcao.settings import Settings
from balcao.store import audit, installation, meta
from balcao.store.database import Tx
from balcao_messages import Text

log = structlog.get_logger()

BackupKind = Literal["daily", "requested"]

LOOK_SECONDS = 600
REQUESTED_KEPT = 3
_SPARE_BYTES = 100 * 1024 * 1024
_ABANDONED_SECONDS = 24 * 3600
_NAME = re.compile(r"(daily|requested|balcao|before-restore)-\d{8}-\d{6}(-\d+)?\.zip")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    kind: str
    made_at: float
    size: int


def listed(settings: Settings) -> list[Backup]:
    """Newest first, with those of `balcao backup` and `balcao restore`."""
    files = [(path, path.stat()) for path in backup.folder_of(settings).glob("*.zip") if not path.is_symlink()]
    found = [
        Backup(path, named[1], status.st_mtime, status.st_size)
        for path, status in files
        if (named := _NAME.fullmatch(path.name))
    ]
    return sorted(found, key=lambda one: one.made_at, reverse=True)


async def make_now(parts: Parts, actor: Actor) -> None:
    actor.require(Role.ADMIN)
    made = await _make(parts, "requested", REQUESTED_KEPT)
    await parts.db.write(audit.record, actor.name, Text("make backup"), made.name)


async def hand_out(parts: Parts, actor: Actor, name: str) -> Path | None:
    """It holds every conversation, so who took it is recorded."""
    actor.require(Role.ADMIN)
    path = next((one.path for one in listed(parts.settings) if one.path.name == name), None)
    if path:
        await parts.db.write(audit.record, actor.name, Text("download backup"), name)
    return path


class DailyBackup:
    """At no fixed hour, since a laptop is off at night: whenever the bot finds that today has none."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    async def run(self) -> None:
        await asyncio.sleep(LOOK_SECONDS)  # a start has enough to do
        await every(LOOK_SECONDS, self.tick)

    async def tick(self) -> None:
        settings = self._parts.settings
        if not settings.balcao_backups_kept:
            return
        today = f"{datetime.now(settings.zone):%Y%m%d}"
        if any(one.path.name.startswith(f"daily-{today}") for one in listed(settings)):
            return
        try:
            await _make(self._parts, "daily", settings.balcao_backups_kept)
        except OwnerError as error:
            await self._parts.db.write(self._report, today, error)

    def _report(self, tx: Tx, today: str, error: OwnerError) -> None:
        if meta.change(tx, meta.BACKUP_FAILED, today):
            log.error("the daily backup failed", reason=str(error))
            self._parts.alerts.send(tx, Text("⚠️ Today's backup failed. {reason}", reason=error))


async def _make(parts: Parts, kind: BackupKind, kept: int) -> Path:
    return await asyncio.to_thread(_write, parts.settings, kind, kept, await parts.db.read(installation.size))


def _write(settings: Settings, kind: BackupKind, kept: int, database_size: int) -> Path:
    """It gets its name once it is whole and verified, and only then do older ones go."""
    folder = backup.folder_of(settings)
    try:
        target = backup.unused_name(settings, kind)
        for scratch in folder.glob(".balcao-*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(scratch)
        _require_room(settings, folder, database_size)
        with archive.scratch_in(folder) as scratch:
            backup.write(draft := scratch / target.name, settings)
            draft.replace(target)
        for old in [one for one in listed(settings) if one.kind == kind and one.path != target][kept - 1 :]:
            old.path.unlink(missing_ok=True)
    except OSError as error:
        raise OwnerError(Text("{folder} cannot be written: {reason}", folder=folder, reason=error.strerror)) from error
    return target


def _require_room(settings: Settings, folder: Path, database_size: int) -> None:
    """A backup that filled the disk would stop the bot. It needs a copy of the database, and then the zip."""
    plugins = sum(file.stat().st_size for file in settings.plugins.rglob("*") if file.is_file())
    needed = 2 * database_size + plugins + _SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise OwnerError(Text("A backup needs {size} MB free on the disk; free some space.", size=needed // 10**6))
