"""The checks of `balcao doctor`. Each names its fix, and none changes anything."""

import asyncio
import math
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from balcao.channels.base import Channel
from balcao.common import phones
from balcao.common.roles import Role
from balcao.conversation.agent.tools.running import tools_for
from balcao.conversation.turn.parts import Parts
from balcao.delivery import templates
from balcao.errors import OwnerError
from balcao.model.client import ModelClient
from balcao.office import calendars
from balcao.operations import otlp, whatsapp_checks
from balcao.operations.reach import check_public_url
from balcao.operations.spelling import unknown_names
from balcao.settings import Settings
from balcao.store import installation
from balcao.store.database import Tx
from balcao.store.inspection import inspected
from balcao.store.sqlite_file import Damaged
from balcao.workspace.diary.calendars.base import CalendarError
from balcao.workspace.diary.diary import Person

Verdict = Literal["ok", "warning", "failed"]
_LITTLE_ROOM_MB = 200


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    subject: str
    text: str


def check_env_file(file: Path) -> Iterator[Finding]:
    """Needs no settings, since a misspelt name is often why they do not load."""
    if not file.exists():
        yield Finding("warning", "settings", f"There is no .env in {file.parent}; `balcao init` writes one")
        return
    with suppress(OwnerError):  # loading the settings reports a file that cannot be read
        for sure, text in unknown_names(file):
            yield Finding("failed" if sure else "warning", "settings", text)
    if os.name == "posix" and file.stat().st_mode & 0o004:
        yield Finding("warning", "settings", "Every user of this machine can read .env; run chmod 600 .env")


def apart(settings: Settings, scratch: Path) -> Settings:
    """The settings under which plugins load as usual, but into a throwaway database, with no embedding or export."""
    return settings.model_copy(
        update={
            "database_url": f"sqlite:///{scratch / 'doctor.db'}",
            "openai_embedding_model": None,
            "environment": settings.environment | {"OTEL_SDK_DISABLED": "true"},
        }
    )


async def examine(settings: Settings, parts: Parts) -> list[Finding]:
    """`parts` is a bot that runs on the settings that `apart` gives."""
    await parts.plugins.sync()
    await parts.plugins.mcp.wait_for_start(math.inf)
    identity, stored = await _check_stored(settings, parts)
    diary = parts.plugins.current.diary
    services = await asyncio.gather(
        *(_check_channel(settings, parts, channel) for channel in parts.channels.values()),
        _check_model(settings, parts),
        _check_reach(settings, identity),
        *(_check_calendar(parts, person) for person in (diary.people if diary else ())),
        asyncio.to_thread(_check_traces, settings, parts),
    )
    findings = [finding for service in services for finding in service]
    if not parts.channels:
        text = "None is on; connect one in the dashboard, or set TELEGRAM_BOT_TOKEN, TWILIO_… or META_…"
        findings.append(Finding("warning", "channels", text))
    return [*findings, *_check_plugins(parts), *stored]


def _findings(subject: str, lines: Iterable[tuple[bool, str]]) -> list[Finding]:
    return [Finding("ok" if sound else "failed", subject, text) for sound, text in lines]


async def _check_channel(settings: Settings, parts: Parts, channel: Channel) -> list[Finding]:
    findings = _findings(channel.name, await channel.diagnose())
    if channel.name == "whatsapp" and settings.whatsapp_provider and findings[0].verdict == "ok":
        lines = await whatsapp_checks.check_account(settings, parts.plugins.current.diary)
        findings += [Finding(verdict, channel.name, text) for verdict, text in lines]
    return findings


async def _check_model(settings: Settings, parts: Parts) -> list[Finding]:
    """With every tool that anyone could be offered, since one that the server refuses fails the whole request."""
    model, plugins = ModelClient(settings), parts.plugins.current
    tools = [tool.definition(plugins) for tool in tools_for(plugins, Role.ADMIN).values()]
    try:
        findings = _findings("model", await model.diagnose(tools))
        return findings + [Finding("warning", "model", text) for text in await model.warnings(parts.clock.now().date())]
    finally:
        await model.close()


async def _check_reach(settings: Settings, identity: str | None) -> list[Finding]:
    return _findings("PUBLIC_URL", [await check_public_url(settings, identity)] if settings.public_url else [])


async def _check_calendar(parts: Parts, person: Person) -> list[Finding]:
    if not (person.calendar and parts.calendars):
        return []
    try:
        return [Finding("ok", "calendars", f"{person.name}: {await calendars.try_out(parts, person.calendar)}")]
    except CalendarError as error:
        return [Finding("failed", "calendars", f"{person.name}: {error}")]


def _check_traces(settings: Settings, parts: Parts) -> list[Finding]:
    if not otlp.is_wanted(settings):
        return []
    try:
        with closing(otlp.open_exporter(settings, parts.clock, parts.redact)) as exporter:
            if exporter.is_accepted():
                return [Finding("ok", "traces", "The collector takes traces")]
    except OwnerError as error:
        return [Finding("failed", "traces", str(error))]
    fix = "check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_HEADERS"
    return [Finding("failed", "traces", f"The collector does not take traces; {fix}")]


def _check_plugins(parts: Parts) -> Iterator[Finding]:
    loaded = parts.plugins.current
    counts = f"skills {len(loaded.skills.all)}, actions {len(loaded.actions)}, tasks {len(loaded.tasks)}"
    yield Finding("ok", "plugins", f"Loaded: {counts}, teams {len(list(loaded.teams))}")
    for server in sorted(loaded.mcp.working):
        tools = ", ".join(f"{s.name} ({s.access})" for s in loaded.mcp.specs.values() if s.server == server)
        yield Finding("ok", "mcp", f"{server} is connected, and offers: {tools or 'nothing'}")
    for problem in parts.plugins.problems:
        yield Finding("warning" if problem.warning else "failed", "plugins", str(replace(problem, warning=False)))


async def _check_stored(settings: Settings, parts: Parts) -> tuple[str | None, list[Finding]]:
    """The database, and who can be reached, which counts the admins that were appointed in chat."""
    identity, people = None, None
    name = "PostgreSQL" if settings.uses_postgres else str(settings.sqlite_path)

    def inspect() -> tuple[str | None, list[Finding] | None]:
        with inspected(settings) as tx:
            return (installation.identity(tx), list(_check_people(tx, parts))) if tx else (None, None)

    try:
        identity, people = await asyncio.to_thread(inspect)  # it reads the whole file, perhaps beside a live bot
        text = f"{name} will be set up by the first `balcao serve`" if people is None else f"{name} is sound"
        findings = [Finding("ok", "database", text)]
    except Damaged as error:
        findings = [Finding("failed", "database", f"{error}. Stop the bot, and run `balcao restore` with a backup")]
    except OwnerError as error:
        findings = [Finding("failed", "database", str(error))]
    if not settings.uses_postgres:
        findings += _check_disk(settings.sqlite_path.parent)
    if people is None:
        people = await parts.db.read(lambda tx: list(_check_people(tx, parts)))
    return identity, [*findings, *people]


def _check_disk(folder: Path) -> Iterator[Finding]:
    nearest = next(one for one in (folder, *folder.parents) if one.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Finding("failed", "database", f"{nearest} must be a folder that the bot's user can write")
    elif (free := shutil.disk_usage(nearest).free // 2**20) < _LITTLE_ROOM_MB:
        yield Finding("warning" if free else "failed", "database", f"Its disk has {free} MB left; free some space")


def _check_people(tx: Tx, parts: Parts) -> Iterator[Finding]:
    if not parts.channels:
        return
    if not parts.trust.admin_chats(tx):
        lists = " or ".join(f"{name}_ADMINS".upper().replace("-", "_") for name in parts.channels)
        text = f"No admin is listed, so nobody hears of trouble. Send /whoami to the bot, and put your id in {lists}"
        yield Finding("warning", "admins", text)
    for kind in ("admins", "trusted"):
        for typed in filter(phones.international, parts.settings.listed("whatsapp", kind)):
            try:
                phones.read(typed, parts.settings.country)
            except ValueError as doubt:
                text = f"{doubt} For now it counts as {phones.international(typed)}"
                yield Finding("warning", f"WHATSAPP_{kind.upper()}", text)
    desks = [parts.desks.of(tx, team) for team in parts.plugins.current.teams]
    if not templates.calling(tx, parts.settings) and any(desk and "whatsapp" in desk.providers("") for desk in desks):
        text = (
            "Without it, or an approved template on the dashboard's Channels page, staff on WhatsApp get hand-offs "
            "only for 24 hours after they last wrote to the bot"
        )
        yield Finding("warning", parts.settings.reopen_template_setting, text)
    for missing in parts.desks.missing(tx, parts.plugins.current.teams):
        yield Finding("failed", "teams", missing)
