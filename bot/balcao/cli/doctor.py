"""`balcao doctor`."""

import asyncio
import logging
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

import typer

from balcao.app import open_app
from balcao.channels.registry import configured_channels
from balcao.cli.common import AsJson, say, say_json, workspace_settings
from balcao.common.redaction import Redactor
from balcao.errors import OwnerError
from balcao.operations.doctor import Finding, apart, check_env_file, examine
from balcao.settings import Settings

_MARKS = {"ok": "ok", "warning": "warn", "failed": "FAIL"}


def doctor(as_json: AsJson = False) -> None:
    findings, redact = list(check_env_file(Path.cwd() / ".env")), Redactor(())
    try:
        settings = workspace_settings()
        redact = Redactor(settings.credentials)
        findings += asyncio.run(_examine(settings))
    except OwnerError as error:
        findings += [Finding("failed", "settings", line) for line in str(error).splitlines()]
    findings = [replace(finding, text=redact(finding.text)) for finding in findings]
    failures = sum(finding.verdict == "failed" for finding in findings)
    if as_json:
        say_json([asdict(finding) for finding in findings])
    else:
        for finding in findings:
            say(f"{_MARKS[finding.verdict]:<4}  {finding.subject}: {finding.text}")
        say(f"\n{failures} to fix." if failures else "\nNothing failed.")
    raise typer.Exit(1 if failures else 0)


async def _examine(settings: Settings) -> list[Finding]:
    logging.disable(logging.ERROR)  # the log would say again what the findings do
    with tempfile.TemporaryDirectory() as scratch:
        async with open_app(apart(settings, Path(scratch)), configured_channels(settings)) as app:
            return await examine(settings, app.parts)
