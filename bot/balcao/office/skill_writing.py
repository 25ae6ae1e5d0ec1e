"""Writes, changes and removes skills that are only Markdown. Their addresses and secrets are never edited from here."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from balcao.common.roles import Role
from balcao.common.yamlfile import YamlError
from balcao.errors import FieldError, OwnerError
from balcao.office import edits
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import revisions
from balcao.store import skills as choices
from balcao.workspace.edits.editor import Edit, Outdated, version_of
from balcao.workspace.skills.loading import MAX_DESCRIPTION, MAX_NAME, SKILL_FILE
from balcao.workspace.skills.skill import Skill, slug
from balcao.workspace.skills.writing import SkillDraft, blank
from balcao_messages import Text


def path_of(skill: Skill) -> str:
    """It blocks. The file's name may be in either case."""
    file = next((one.name for one in skill.folder.glob("*") if one.name.lower() == SKILL_FILE.lower()), SKILL_FILE)
    return f"skills/{skill.folder.name}/{file}"


async def create(office: Office, actor: Actor, title: str, draft: SkillDraft) -> str:
    """Gives the skill's name."""
    actor.require(Role.ADMIN)
    if not 0 < len(name := slug(title)) <= MAX_NAME:
        raise FieldError(Text("Give it a name of 1 to {limit} letters and digits.", limit=MAX_NAME), "title")
    path = f"skills/{name}/{SKILL_FILE}"
    if office.plugins.current.skills.get(name) or await office.plugins.editor.version(path):
        raise FieldError(Text("There is already a skill named {name}.", name=name), "title")
    with edits.refusing_at("body"):
        # An earlier skill of this name may have been switched off, or allowed addresses.
        await edits.save(office, actor, path, _written(draft, blank(name)), "", lambda tx: choices.forget(tx, name))
    return name


async def change(office: Office, actor: Actor, name: str, draft: SkillDraft, version: str) -> None:
    actor.require(Role.ADMIN)
    path = await asyncio.to_thread(path_of, office.plugins.skills.require(name))
    text = await office.plugins.editor.read(path)
    if text is None or version_of(text) != version:
        raise Outdated(path, text)
    with edits.refusing_at("body"):
        await edits.save(office, actor, path, _written(draft, text), version)


async def own_files(office: Office, skill: Skill) -> list[str]:
    """Those of a skill that was written or changed here, if the history can keep them all. Otherwise none."""
    path, names = await asyncio.to_thread(lambda: (path_of(skill), skill.files()))
    edited = await office.db.read(revisions.history, path, 1)
    if edited and all(name.lower().endswith(".md") for name in names):
        return [f"skills/{skill.folder.name}/{name}" for name in names]
    return []


async def remove(office: Office, actor: Actor, name: str) -> None:
    actor.require(Role.ADMIN)
    if not (paths := await own_files(office, office.plugins.skills.require(name))):
        raise OwnerError(Text("That has changed since the page showed it, so nothing was done. Look again."))
    await edits.change(office, actor, [Edit(path, None, await office.plugins.editor.version(path)) for path in paths])


def _written(draft: SkillDraft, text: str) -> str:
    draft = replace(draft, description=" ".join(draft.description.split()), body=draft.body.strip())
    if not 0 < len(draft.description) <= MAX_DESCRIPTION:
        raise FieldError(Text("Say when to use it, in up to {limit} characters.", limit=MAX_DESCRIPTION), "description")
    if not draft.body:
        raise FieldError(Text("Write what the bot should do."), "body")
    with suppress(YamlError):
        saved = SkillDraft.parse(new_text := draft.over(text))
        if replace(saved, body=draft.body) == draft:
            return new_text
    raise OwnerError(Text("This skill's settings are written in a way that only an editor can change."))
