"""The settings, a group to a page. No saved secret is ever drawn, and a secret's box is never filled."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args
from zoneinfo import available_timezones

from aiohttp import web

from balcao.errors import FieldError, OwnerError
from balcao.office import settings, viewers
from balcao.operations.settings_trial import try_out
from balcao.settings import Settings, is_secret
from balcao.web.dashboard import access
from balcao.web.dashboard.setting_groups import GROUPS, Group, names_in
from balcao.web.dashboard.visit import Visit, found, get, post
from balcao_messages import LANGUAGES, Text

_GROUP = "{group:" + "|".join(group.key for group in GROUPS) + "}"
_PLAIN = [name for group in GROUPS for name in names_in(group) if not (is_secret(name, "") or "_PROXY" in name)]
_SECRET_NAME = re.compile(r"[A-Z0-9_]{1,64}")


@dataclass(frozen=True, slots=True)
class SettingField:
    name: str
    label: str
    hint: str
    is_set: bool
    is_secret: bool
    value: str
    """Empty for a secret."""
    default: str
    choices: tuple[str, ...]
    locked: str
    """Why it cannot be changed here."""


async def index(visit: Visit) -> web.Response:
    return await visit.render("settings.html", groups=GROUPS)


async def group_page(visit: Visit) -> web.Response:
    group = _group(visit)
    try:
        stored, trouble = settings.stored(visit.parts.settings), None
    except OwnerError as error:
        stored, trouble = visit.parts.settings.environment, error
    fields = _fields(visit, group, stored)
    return await visit.render(
        "settings_group.html",
        group=group,
        fields=fields,
        trouble=trouble,
        is_waiting=stored != visit.parts.settings.environment,
        several_nodes=visit.parts.settings.uses_postgres,
        zones=sorted(available_timezones()) if group.key == "business" else (),
        to_type_again=[field.name for field in fields if field.is_secret and visit.field(field.name)],
    )


async def save(visit: Visit) -> web.Response:
    parts, stored = visit.parts, settings.stored(visit.parts.settings)
    fields = _fields(visit, _group(visit), stored)
    visit.require_seen(fields)
    changes = _changes(visit, fields) | _new_secret(visit)
    await try_out(parts, visit.actor, await settings.proposed(parts, visit.actor, changes))
    await settings.save(parts, visit.actor, changes, over=stored)
    response = visit.back(Text("The settings are saved, and in use."))
    if visit.viewer is viewers.BY_PASSWORD and (password := changes.get("BALCAO_ADMIN_PASSWORD")):
        await access.keep_logged_in(visit, response, password)
    return response


def _group(visit: Visit) -> Group:
    return found(next((group for group in GROUPS if group.key == visit.segment("group")), None))


def _fields(visit: Visit, group: Group, stored: Mapping[str, str]) -> list[SettingField]:
    words, fields = {one.name: (one.label, one.hint) for one in group.worded}, []
    for name in names_in(group, stored):
        value, declared = stored.get(name, ""), Settings.model_fields.get(name.lower())
        default, kind = (declared.default, declared.annotation) if declared else (None, None)
        choices = tuple(one for one in get_args(kind) if isinstance(one, str))
        if kind is bool:
            choices, default = ("on", "off"), "on" if default else "off"
        secret = is_secret(name, value) or "_PROXY" in name
        fields.append(
            SettingField(
                name,
                *words.get(name, ("", "")),
                is_set=bool(value),
                is_secret=secret,
                value="" if secret else visit.parts.redact(" ".join(value.replace("\n", ", ").split())),
                default="" if default is None else str(default),
                choices=LANGUAGES if name == "BALCAO_LANGUAGE" else choices,
                locked=_why_locked(visit.parts.settings, name),
            )
        )
    return fields


def _why_locked(running: Settings, name: str) -> str:
    if name in running.fixed:
        return Text("Locked: the server's environment sets it.")
    return Text("Locked: it is changed only in the .env file.") if name in settings.BY_HAND else ""


def _changes(visit: Visit, fields: list[SettingField]) -> dict[str, str]:
    """Only what differs from the page. An empty box keeps a secret, and removes any other setting."""
    changes = {}
    for field in fields:
        typed = visit.field(field.name)
        shown = (field.value or field.default) if field.choices else field.value
        if typed if field.is_secret else (field.name in visit.form and typed != shown):
            changes[field.name] = typed
        elif visit.field(f"remove.{field.name}"):
            changes[field.name] = ""
    return changes


def _new_secret(visit: Visit) -> dict[str, str]:
    name = re.sub(r"[\s-]+", "_", visit.field("new_name")).upper().removeprefix("SECRET_")
    if not (name or visit.field("new_value")):
        return {}
    if not _SECRET_NAME.fullmatch(name):
        raise FieldError(Text("Give the secret a name of up to 64 letters, digits and _, with no accents."), "new_name")
    if not visit.field("new_value"):
        raise FieldError(Text("Type the secret's value."), "new_value")
    return {f"SECRET_{name}": visit.field("new_value")}


ROUTES = [
    get("/settings", index),
    get(f"/settings/{_GROUP}", group_page),
    post(f"/settings/{_GROUP}", save, typed=(*_PLAIN, "new_name")),
]
