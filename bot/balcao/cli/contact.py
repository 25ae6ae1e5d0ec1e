"""`balcao contact`."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from balcao.channels.registry import open_channels
from balcao.cli.common import say, say_json, workspace_settings
from balcao.common.clock import Clock
from balcao.errors import OwnerError
from balcao.office.actor import COMMAND_LINE
from balcao.operations import archive, contact
from balcao.settings import Settings
from balcao.store import sqlite_file
from balcao.store.connect import open_existing
from balcao.store.contacts import Contact
from balcao.store.database import Database, StoreUnavailable

app = typer.Typer(no_args_is_help=True)

Id = Annotated[str, typer.Argument(metavar="ID", help="Such as telegram:123456789 or +5511987654321.")]


@app.command()
def export(
    typed: Id,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write a new, private file instead.")] = None,
) -> None:
    """Print all that is stored about a contact as JSON, files included."""

    async def gather(settings: Settings) -> dict[str, Any]:
        async with _found(settings, typed) as (db, person):
            return await contact.export(db, person, Clock(settings.zone), COMMAND_LINE.name)

    stored = asyncio.run(gather(workspace_settings()))
    if not output:
        return say_json(stored)
    try:
        with archive.new_private_file(output) as file:
            file.write(json.dumps(stored, indent=2, ensure_ascii=False).encode())
    except OSError as error:
        raise OwnerError(f"{output} cannot be written: {error.strerror}") from error
    return say(f"Wrote {output}.")


@app.command()
def erase(typed: Id, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False) -> None:
    """Delete a contact's messages, memory, files and traces for good. The bot may be running."""
    settings = workspace_settings()

    async def label() -> str:
        async with _found(settings, typed) as (_, person):
            return person.label

    async def remove() -> list[str]:
        async with _found(settings, typed) as (db, person):
            return await contact.erase(db, person, settings.country, COMMAND_LINE.name)

    if not yes:
        say(f"This erases all that is stored about {asyncio.run(label())}, and cannot be undone.")
        typer.confirm("Go on?", abort=True)
    collections = asyncio.run(remove())
    say("Erased. Earlier backups, and the chats themselves, still hold what they did.")
    if collections:
        say(f"Records that were written without this contact's contact_id still name them: {', '.join(collections)}.")
    if not settings.uses_postgres:
        try:
            sqlite_file.compact(settings.sqlite_path)
        except OwnerError as error:
            raise OwnerError(
                f"The database file could not be rewritten, so pieces may linger in it: {error}"
            ) from error


@asynccontextmanager
async def _found(settings: Settings, typed: str) -> AsyncIterator[tuple[Database, Contact]]:
    try:
        async with open_channels(settings) as channels, open_existing(settings) as db:
            if db is None:
                raise OwnerError(f"There is no database at {settings.sqlite_path}; run this in the bot's workspace")
            normalisers = {name: channel.normalise_id for name, channel in channels.items()}
            yield db, await db.read(contact.find, typed, normalisers, settings.country)
    except StoreUnavailable as error:
        raise OwnerError(str(error)) from error
