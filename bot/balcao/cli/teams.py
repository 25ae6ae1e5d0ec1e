"""`balcao teams`."""

import asyncio

import typer

from actions_sdk.core.hours import availability
from balcao.cli.common import AsJson, At, parse_time, say, say_json, workspace_settings
from balcao.common.clock import Clock
from balcao.errors import Problem
from balcao.settings import Settings
from balcao.store.connect import open_existing
from balcao.workspace.teams.closures import with_closures
from balcao.workspace.teams.file import TeamsFile
from balcao.workspace.teams.team import Teams


def teams(at: At = None, as_json: AsJson = False) -> None:
    settings = workspace_settings()
    clock, file = Clock(settings.zone, moment := parse_time(at)), TeamsFile(settings)
    now = clock.now() if moment is None else moment if moment.tzinfo else moment.replace(tzinfo=settings.zone)
    found, ignored = asyncio.run(_with_stored_closures(settings, file.load(), clock))
    states = [availability(team.config, now, language=settings.balcao_language) for team in found]
    if as_json:
        say_json(
            [
                {
                    "name": state.skill.name,
                    "available": state.available,
                    "closed_reason": state.closed_reason,
                    "message": state.message,
                    "next_open": state.next_open and state.next_open.isoformat(),
                }
                for state in states
            ]
        )
    else:
        for state in states:
            until = f" until {state.next_open:%a %Y-%m-%d %H:%M}" if state.next_open else ""
            message = f" ({state.message})" if state.message else ""
            say(f"{state.skill.name}: {'open' if state.available else f'closed{until}{message}'}")
        if not states and not file.problems:
            say("No teams. List them in plugins/external_skills.yaml.")
    for problem in (*file.problems, *ignored):
        say(problem, err=True)
    raise typer.Exit(int(any(not problem.warning for problem in file.problems)))


async def _with_stored_closures(settings: Settings, teams: Teams, clock: Clock) -> tuple[Teams, list[Problem]]:
    async with open_existing(settings) as db:
        return await db.read(with_closures, teams, clock) if db else (teams, [])
