"""What several subcommands need."""

import json
import re
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from balcao.common import logs
from balcao.common.redaction import Redactor
from balcao.errors import OwnerError
from balcao.settings import Settings, load_settings

At = Annotated[
    str | None,
    typer.Option("--at", metavar="TIME", help="Pretend that it is this time: 2026-12-25T10:00, in BALCAO_TIMEZONE."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def workspace_settings(*, terse: bool = True) -> Settings:
    """The settings of the current folder, with logging set up."""
    settings = load_settings()
    redact = Redactor(settings.credentials)
    logs.configure_logs(redact, settings.balcao_log_level, settings.balcao_log_format, terse=terse)
    return settings


def local_zone() -> str:
    return str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2].removeprefix("Etc/") or "UTC"


def parse_time(typed: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(typed.strip()) if typed else None
    except ValueError:
        raise OwnerError(f'--at: "{typed}" is not a time; write one like 2026-12-25T10:00') from None


def say(text: object, *, err: bool = False) -> None:
    """Print text that someone else may have written, without letting it steer the terminal."""
    typer.echo(_CONTROL.sub("\ufffd", str(text)), err=err)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2, ensure_ascii=False))
