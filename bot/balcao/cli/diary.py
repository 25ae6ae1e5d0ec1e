"""`balcao diary`."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import date
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from balcao.cli.common import AsJson, At, parse_time, say, say_json, workspace_settings
from balcao.common.clock import Clock
from balcao.common.dates import Days, find_days
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store.connect import open_existing, using_database
from balcao.workspace.diary.diary import Diary
from balcao.workspace.diary.free import Slot, Wanted, free_times
from balcao.workspace.diary.library import DiaryLibrary
from balcao.workspace.teams.closures import with_closures
from balcao.workspace.teams.file import TeamsFile

app = typer.Typer(no_args_is_help=True)


@app.callback()
def diary() -> None:
    pass


@app.command(help="List the times at which a customer could book a service. Exits with 1 if the file has an error.")
def free(
    service: str,
    day: Annotated[
        str, typer.Option(help="2027-03-02, today, tomorrow, or a range: 2027-03-02..2027-03-06.")
    ] = "today",
    person: Annotated[str | None, typer.Option(help="Only this person's times.")] = None,
    at: At = None,
    as_json: AsJson = False,
) -> None:
    settings = workspace_settings()
    clock = Clock(settings.zone, parse_time(at))
    days = _days(day, clock.now().date(), settings.balcao_language)
    found, slots = asyncio.run(_look(settings, clock, service, person, days))
    if as_json:
        say_json([{"person": slot.person.name, "start": found.stamp(slot.start)} for slot in slots])
        return
    lines = defaultdict(list)
    for slot in slots:
        start = found.local(slot.start)
        lines[f"{start:%a %Y-%m-%d} {slot.person.name}"].append(f"{start:%H:%M}")
    say("\n".join(f"{whose}: {' '.join(times)}" for whose, times in lines.items()) or "No time is free.")


def _days(typed: str, today: date, language: str) -> Days:
    found = find_days(typed.strip(), today, language)
    if not found or found[0] or found[2] or found[1][0] > found[1][1]:
        raise OwnerError(f'--day: "{typed}" is not a day; write one like 2027-03-02, or tomorrow')
    return found[1]


async def _look(
    settings: Settings, clock: Clock, name: str, person: str | None, days: Days
) -> tuple[Diary, list[Slot]]:
    async with AsyncExitStack() as stack:
        if not (db := await stack.enter_async_context(open_existing(settings))):  # nothing has been booked yet
            empty = {"database_url": f"sqlite:///{stack.enter_context(TemporaryDirectory())}/empty.db"}
            db = await stack.enter_async_context(using_database(settings.model_copy(update=empty)))
        library = DiaryLibrary(settings, db, clock, records=False)
        teams, _ = await db.read(with_closures, TeamsFile(settings).load(), clock)
        await library.sync(teams)
        for problem in library.problems:
            say(problem, err=True)
        if not all(problem.warning for problem in library.problems):
            raise typer.Exit(1)
        if not (found := library.current):
            raise OwnerError("There is no diary. It is turned on by plugins/diary.yaml.")
        service = found.service_named(name)
        wanted = Wanted(found.people_named(service, person), service.minutes)
        return found, await db.read(free_times, found, wanted, days, clock())
