"""`balcao skills`: the workspace's skills, and the marketplace."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from balcao.cli.common import AsJson, say, say_json, workspace_settings
from balcao.errors import OwnerError
from balcao.office import skills as orders
from balcao.office.actor import COMMAND_LINE
from balcao.store.connect import using_database
from balcao.workspace.marketplace import reports
from balcao.workspace.marketplace.market import Marketplace
from balcao.workspace.mcp.file import listed_servers
from balcao.workspace.skills.library import SkillLibrary
from balcao.workspace.skills.requirements import with_servers
from balcao.workspace.skills.scanning import Scanner, scan_given

T = TypeVar("T")

app = typer.Typer(no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The name of a skill.")]
Prefix = Annotated[str, typer.Argument(help="A URL prefix, such as https://api.example.com/v1.")]
Force = Annotated[bool, typer.Option("--force", help="Discard local changes.")]


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the skills that load. Problems go to standard error."""
    current = _run(lambda library, _: library.sync())
    if as_json:
        say_json([{"name": s.name, "description": s.description, "enabled": s.enabled} for s in current.all])
        _say((f"{s.name}: {s.unavailable}" for s in current.all if s.unavailable), err=True)
    else:
        for skill in current.all:
            _say([f"{skill.name} ({skill.access}; {reports.state(skill)})", f"    {skill.description}"])
        if not current.all:
            say("No skills. Write plugins/skills/NAME/SKILL.md, or see: balcao skills remote")
    _say(current.problems, err=True)


@app.command()
def check(
    folder: Annotated[
        Path | None, typer.Argument(exists=True, file_okay=False, help="A skill, or a folder of them, instead.")
    ] = None,
) -> None:
    """Explain every problem. Exits with 1 if a skill does not load."""
    settings = workspace_settings()
    scan = scan_given(folder, settings) if folder else Scanner(settings.plugins / "skills", settings).scan()
    _say(scan.problems)
    skills = map(partial(with_servers, present=listed_servers(settings)), scan.skills)
    _say(f"skills/{s.folder.name}: not offered: {s.unavailable}" for s in skills if s.unavailable)
    broken = sum(not problem.warning for problem in scan.problems)
    say(f"{len(scan.skills)} loaded, {broken} not loaded.")
    raise typer.Exit(1 if broken else 0)


@app.command()
def enable(name: Name) -> None:
    """Switch a skill on."""
    say(reports.switched(_run(lambda library, _: orders.switch(library, COMMAND_LINE, name, True))))


@app.command()
def disable(name: Name) -> None:
    """Switch a skill off."""
    say(reports.switched(_run(lambda library, _: orders.switch(library, COMMAND_LINE, name, False))))


@app.command()
def allow(name: Name, prefix: Prefix) -> None:
    """Let a skill reach the URLs under a prefix."""
    url = _run(lambda library, _: orders.allow(library, COMMAND_LINE, name, prefix))
    say(reports.ALLOWED("en", name=name, url=url))


@app.command()
def revoke(name: Name, prefix: Prefix) -> None:
    """Take back a prefix that was allowed."""
    url = _run(lambda library, _: orders.revoke(library, COMMAND_LINE, name, prefix))
    say(reports.REVOKED("en", name=name, url=url))


@app.command()
def remote(
    query: Annotated[list[str] | None, typer.Argument(help="Words to search for.")] = None,
    as_json: AsJson = False,
) -> None:
    """Search the catalogs."""
    found = _run(lambda _, market: market.search(" ".join(query or ())))
    if as_json:
        say_json([asdict(offer) for offer in found.offers])
    else:
        for offer in found.offers:
            _say([offer.name + reports.notes(offer, "en"), f"    {' '.join(offer.description.split())}"])
        if not found.offers:
            say(reports.NO_MATCH)
    _say(found.problems, err=True)


@app.command()
def install(name: Name, force: Force = False) -> None:
    """Install a skill, a tool or a channel from a catalog."""
    say(reports.changed(_run(lambda _, market: orders.install(market, COMMAND_LINE, name, force=force))))


@app.command()
def update(name: Annotated[str | None, typer.Argument(help="By default, all.")] = None, force: Force = False) -> None:
    """Update what was installed from a catalog."""
    updates = _run(lambda _, market: orders.update(market, COMMAND_LINE, name, force=force))
    _say(map(reports.changed, updates.changes))
    if updates.problems:
        raise OwnerError("\n".join(map(str, updates.problems)))
    if not updates.changes:
        say(reports.NOTHING_TO_UPDATE)


@app.command()
def remove(name: Name, force: Force = False) -> None:
    """Delete a skill, or an installed tool or channel."""
    say(reports.REMOVED("en", name=_run(lambda _, market: orders.remove(market, COMMAND_LINE, name, force=force))))


def _run(work: Callable[[SkillLibrary, Marketplace], Awaitable[T]]) -> T:
    async def in_workspace() -> T:
        settings = workspace_settings()
        async with using_database(settings) as db:
            library = SkillLibrary(db, settings, settings.node, partial(listed_servers, settings))
            return await work(library, Marketplace(settings, library, db, command_line=True))

    return asyncio.run(in_workspace())


def _say(lines: Iterable[object], *, err: bool = False) -> None:
    for line in lines:
        say(line, err=err)
