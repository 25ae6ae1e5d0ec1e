"""`balcao backup` and `balcao restore`."""

from pathlib import Path
from typing import Annotated

import typer

from balcao.cli.common import say, workspace_settings
from balcao.errors import OwnerError


def backup(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A new file, or a folder; by default, data/backups/.")
    ] = None,
) -> None:
    """Save the database and plugins/ in one zip file. The bot may be running."""
    from balcao.operations.archive import links_in
    from balcao.operations.backup import back_up

    settings = workspace_settings()
    try:
        written = back_up(settings, file)
    except OSError as error:
        raise OwnerError(f"No backup was made: {error}") from error
    say(f"Wrote and verified {written} ({written.stat().st_size / 1e6:.1f} MB).")
    say("It holds the database and plugins/. It does not hold .env; keep a copy of that somewhere safe.")
    for link in links_in(settings.plugins):
        say(f"{link} is a symbolic link, and was left out.", err=True)


def restore(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A file that `balcao backup` made.")] = None,
    database_only: Annotated[bool, typer.Option("--database-only", help="Leave plugins/ as it is.")] = False,
    after_pg_restore: Annotated[
        bool, typer.Option("--after-pg-restore", help="On PostgreSQL: make what pg_restore loaded safe to serve.")
    ] = False,
) -> None:
    """Put a backup in place, and keep a copy of what it replaces. The bot may be running."""
    import asyncio

    from balcao.operations import restore as restoring

    settings = workspace_settings()
    if after_pg_restore and not file:
        asyncio.run(restoring.after_pg_restore(settings))
        return say("Nothing that the dump had pending will be done again. The nodes can be started.")
    if after_pg_restore or not file:
        raise OwnerError("Give the backup's file or, on PostgreSQL, --after-pg-restore alone")
    try:
        done = asyncio.run(restoring.restore(settings, file, with_plugins=not database_only))
    except OSError as error:
        raise OwnerError(f"The restore did not finish: {error}") from error
    say(f"Restored the database{'' if database_only else ' and plugins/'} from {file}.")
    say(f"What it replaced is in {' and '.join(map(str, done.copies))}.")
    if done.loose.set_aside:
        say(f"Messages that may be unanswered, and are set aside for an admin to retry: {done.loose.set_aside}.")
    if done.loose.dropped:
        say(f"Unanswered or unsent messages that are only in that copy: {done.loose.dropped}.")
    return None
