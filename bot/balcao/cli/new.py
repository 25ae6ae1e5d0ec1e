"""`balcao new`."""

from pathlib import Path
from typing import Annotated

import typer

from balcao.cli.common import say
from balcao.workspace.starter.scaffold import PluginKind, scaffold


def new(
    kind: Annotated[PluginKind, typer.Argument(case_sensitive=False)],
    name: Annotated[str, typer.Argument(help="Such as opening_times.")],
) -> None:
    made = scaffold(Path(), kind, name)
    for path in made.files:
        say(f"Wrote {path}")
    say(f"Try it: {made.command}")
