"""The `balcao` command. Each subcommand imports what it needs when it runs, so that all start fast."""

import sys

import typer

from balcao.cli import catalog, chat, init, serve, skills, task, teams
from balcao.errors import OwnerError

app = typer.Typer(
    help="A front desk for Telegram and WhatsApp. Run it in a workspace: a folder with .env and plugins/.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(init.init)
app.command()(chat.chat)
app.command()(serve.serve)
app.command()(teams.teams)
app.add_typer(skills.app, name="skills")
app.add_typer(catalog.app, name="catalog")
app.add_typer(task.app, name="task")


def main() -> None:
    try:
        app()
    except OwnerError as error:
        typer.echo(error, err=True)
        sys.exit(1)
