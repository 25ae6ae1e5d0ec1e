"""Checks a download before any of it reaches the disk."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from balcao.common.text import MAX_PLUGIN_BYTES, decode
from balcao.errors import OwnerError, Problem
from balcao.settings import Settings
from balcao.workspace.marketplace.archives import Files, digest, unpack
from balcao.workspace.marketplace.index import CatalogEntry
from balcao.workspace.skills.loading import SKILL_FILE, load_skill
from balcao.workspace.skills.network import is_openly_private
from balcao.workspace.skills.skill import Skill
from balcao.workspace.skills.urls import Url
from balcao_messages import Text


@dataclass(frozen=True, slots=True)
class Package:
    files: Files
    skill: Skill | None = None
    warnings: tuple[Problem, ...] = ()


def open_package(entry: CatalogEntry, data: bytes, place: Path, settings: Settings) -> Package:
    if digest(data) != entry.digest.lower():
        raise OwnerError(Text("the download does not match the digest in the catalog"))
    if entry.kind == "channel":
        name = unquote(entry.url).rpartition("/")[2]
        if not re.fullmatch(r"\w[\w.+!-]*\.whl", name):
            raise OwnerError(Text("its address does not end in the name of a wheel"))
        return Package({name: data})
    if entry.kind == "tool":
        try:
            ast.parse(_text(data))
        except (SyntaxError, ValueError, RecursionError):
            raise OwnerError(Text("it is not valid Python")) from None
        return Package({place.name: data})
    files = unpack(data) if entry.type == "archive" else {SKILL_FILE: data}
    if SKILL_FILE not in files:
        raise OwnerError(Text("the archive has no SKILL.md"))
    # On some disks this would replace the file that was checked.
    if sum(path.lower().rstrip(". ") == SKILL_FILE.lower() for path in files) > 1:
        raise OwnerError(Text("the archive has more than one SKILL.md"))
    loaded = load_skill(_text(files[SKILL_FILE]), place, {path.partition("/")[0] for path in files}, settings)
    if loaded.skill is None:
        raise OwnerError(str(loaded.problems[0]))
    return Package(files, loaded.skill, loaded.problems)


def needs_review(new: Skill, old: Skill | None) -> bool:
    """Whether it asks for a secret or a private address that its earlier version did not have."""
    asked = _privileges(new)
    if old is None:
        return bool(asked)
    opened_up = not new.access.may(old.access)
    return not asked <= _privileges(old) or (bool(asked) and opened_up)


def _privileges(skill: Skill) -> set[tuple[str, ...]]:
    gateway = Url.parse(skill.gateway).origin if skill.gateway else None
    inside = [str(url) for url in skill.own_urls if is_openly_private(url) or url.origin == gateway]
    urls = (*map(str, skill.own_urls), *skill.waiting_urls)
    sent = [(secret, url) for secret in skill.secrets for url in urls]
    return {*sent, *((url,) for url in (*inside, *skill.waiting_urls))}


def _text(data: bytes) -> str:
    if len(data) > MAX_PLUGIN_BYTES:
        raise OwnerError(Text("its text is larger than the limit of {limit} KB", limit=MAX_PLUGIN_BYTES // 1024))
    try:
        return decode(data)
    except OwnerError:
        raise OwnerError(Text("it is not a text file")) from None
