"""What a skill needs from the machine, in our words or in another agent's dialect."""

import re
import sys
from collections.abc import Collection, Iterable
from dataclasses import replace

from balcao.common.text import shorten
from balcao.settings import Settings
from balcao.workspace.skills.header import Fields, HeaderField, SkillFile, strings
from balcao.workspace.skills.skill import Skill, slug
from balcao_messages import Text, join

_SYSTEMS = {"macos": "darwin", "windows": "win32"}
_WEB_CLIENTS = {"curl", "wget"}
"""`http_request` does their work."""
_SHELL_TOOL = re.compile(r"(?<![\w-])(bash|shell|powershell|exec|terminal)(?![\w-])", re.IGNORECASE)
_MCP_TOOL = re.compile(r"\bmcp__([\w-]+?)(?:__|(?![\w-]))")
_MCP_KEY = re.compile(r"(requires?-?|required-?)?mcps?(-?servers?)?")
_NOT_NAMES = {"true", "false", "yes", "no", "none", "null", "optional"}
_WISHES = ("optional", "recommends")
_SCRIPT = re.compile(r"scripts/[\w./-]{1,200}\.(py|sh|bash|js|mjs|ts|rb|ps1)\b")


def unmet(
    document: SkillFile, metadata: Fields, variables: Iterable[str], files: Collection[str], settings: Settings
) -> str | None:
    """Why the skill cannot be offered, or None. `files` names what its folder holds at the top."""
    scopes = _scopes(document, metadata)
    requires = [_fields(scope.get("requires")) for scope in scopes]

    programs = [name for name in _gather(requires, "bins") if name not in _WEB_CLIENTS]
    if _WEB_CLIENTS.isdisjoint(either := _gather(requires, "anybins")):
        programs += either
    programs += _SHELL_TOOL.findall(" ".join(strings(document.fields.get("allowed-tools"))))
    if "scripts" in files and (script := _SCRIPT.search(document.body)):
        programs.append(script[0])
    systems = [_SYSTEMS.get(name.lower(), name.lower()) for name in _gather(scopes, "os")]
    unset = [name for name in (*variables, *_gather(requires, "env")) if name.upper() not in settings.environment]

    lacks = (
        (Text("needs a shell to run {names}, and skills have none"), programs),
        (Text("works only on {names}"), [] if sys.platform in systems else systems),
        (Text("needs {names}; set it in .env and restart"), unset),
    )
    reasons = [Text(text, names=shorten(", ".join(dict.fromkeys(names)), 200)) for text, names in lacks if names]
    return join("; ", reasons) or None


def required_servers(document: SkillFile, metadata: Fields, ours: Iterable[str]) -> tuple[str, ...]:
    """The names of the MCP servers that the skill cannot work without."""
    scopes = _scopes(document, metadata)
    scopes += [_fields(scope.get(key)) for scope in scopes for key in ("requires", "dependencies")]
    names = [*ours, *_MCP_TOOL.findall(" ".join(strings(document.fields.get("allowed-tools"))))]
    for field in (field for scope in scopes for key, field in scope.items() if _MCP_KEY.fullmatch(key)):
        items = field.value if isinstance(field.value, list) else [field.value]
        for entry in (item for item in items if isinstance(item, dict)):
            names += strings(entry.get("name") or entry.get("server") or entry.get("servers")) or entry
        names += [name for name in strings(field) if name.lower() not in _NOT_NAMES]
    return tuple(dict.fromkeys(names))


def with_servers(skill: Skill, present: Collection[str]) -> Skill:
    """The skill, made unavailable if one of its servers is not among these."""
    if not (missing := [name for name in skill.servers if slug(name) not in map(slug, present)]):
        return skill
    reason = Text(
        "needs the MCP server {names}, listed in mcp.yaml and connected", names=shorten(", ".join(missing), 200)
    )
    return replace(skill, unavailable=join("; ", filter(None, [skill.unavailable, reason])))


def _scopes(document: SkillFile, metadata: Fields) -> list[Fields]:
    # OpenClaw and nanobot nest their settings under their own name, which has changed more than once.
    nested = (_fields(field) for key, field in metadata.items() if key not in _WISHES)
    return [document.fields, metadata, *nested]


def _fields(field: HeaderField | None) -> Fields:
    return field.value if field and isinstance(field.value, dict) else {}


def _gather(scopes: list[Fields], key: str) -> list[str]:
    return [item for scope in scopes for item in strings(scope.get(key))]
