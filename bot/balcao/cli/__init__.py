"""The `balcao` command. Each subcommand imports what it needs when it runs, so that all start fast."""

import io
import sys

import typer

from balcao.cli import backup, catalog, chat, contact, db, doctor, init, new, serve, skills, task, teams, test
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
app.command()(test.test)
app.command()(new.new)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(skills.app, name="skills")
app.add_typer(catalog.app, name="catalog")
app.add_typer(task.app, name="task")
app.add_typer(contact.app, name="contact")
app.add_typer(db.app, name="db")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot take an emoji
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except OwnerError as error:
        typer.echo(error, err=True)
        sys.exit(1)
