"""`balcao catalog`: publishing skills, tools and channels."""

from pathlib import Path
from typing import Annotated

import typer

from balcao.cli.common import say
from balcao.errors import OwnerError
from balcao.workspace.marketplace.index import WELL_KNOWN
from balcao.workspace.marketplace.publishing import collect, publish

app = typer.Typer(no_args_is_help=True)


@app.callback()
def catalog() -> None:
    """Without this, Typer would make its only subcommand the command itself."""


@app.command()
def build(
    folder: Annotated[
        Path,
        typer.Argument(exists=True, file_okay=False, help="Skill folders, or skills/, actions/ and channels/."),
    ],
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Where to write. Default: FOLDER.")] = None,
) -> None:
    """Write a static catalog, with a page to browse it."""
    if (folder / "SKILL.md").is_file():
        raise OwnerError(f"{folder} holds a SKILL.md, so it is one skill; name the folder that holds your skills")
    site = out or folder
    if (site / "index.html").exists() and not (site / WELL_KNOWN / "index.json").exists():
        raise OwnerError(f"{site / 'index.html'} is not a catalog's page; choose another folder with --out")
    try:
        publication = collect(folder, site)
        if errors := [str(problem) for problem in publication.problems if not problem.warning]:
            raise OwnerError("\n".join([*errors, "Nothing was published."]))
        if not publication.entries:
            raise OwnerError(f"{folder} holds nothing to publish; a skill is a folder with a SKILL.md in it")
        publish(publication, site)
    except OSError as error:
        raise OwnerError(f"{error.filename}: {error.strerror}") from error
    for warning in publication.problems:
        say(warning, err=True)
    say(f"Published {len(publication.entries)} in {site}. Serve that folder, or name it in BALCAO_CATALOGS.")
