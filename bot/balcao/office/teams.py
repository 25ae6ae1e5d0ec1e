"""Adds, changes, renames and removes teams, in plugins/external_skills.yaml."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from actions_sdk.core.hours_parsing import fold_name
from balcao.common.roles import Role
from balcao.common.yamlentry import get, text_of
from balcao.common.yamlfile import Value
from balcao.errors import OwnerError
from balcao.office import business, diary, edits
from balcao.office.actor import Actor
from balcao.office.entries import Changes, Entry, YamlFile, beside_fields, changed, put
from balcao.office.office import Office
from balcao.store import audit, handoffs
from balcao.store.database import Tx
from balcao.workspace.diary.file import FILE as DIARY
from balcao.workspace.edits import mentions
from balcao.workspace.edits.editor import Edit, version_of
from balcao.workspace.edits.mentions import Mention, TeamMentions
from balcao.workspace.teams import renaming
from balcao.workspace.teams.file import FILE
from balcao_messages import Plural, Text


async def listed(office: Office) -> list[Entry]:
    file = await YamlFile.read(office, FILE)
    return file.entries(file.data)


async def mentions_of(office: Office, name: str) -> list[Mention]:
    """The sentences in which the name stands, and may or may not mean the team."""
    finder, texts = await _mentions(office, name)
    return await asyncio.to_thread(lambda: [one for path, text in texts.items() for one in finder.find(path, text)])


async def save(
    office: Office, actor: Actor, name: str, version: str, changes: Changes, carry_to: Collection[str] = ()
) -> None:
    """With no `name`, add a team. `carry_to` has the ids of the mentions that take a new name."""
    actor.require(Role.ADMIN)
    file = await YamlFile.read(office, FILE)
    teams = file.entries(file.data)
    position = file.position(teams, name, version)
    old = text_of(teams[position]) if name else ""
    team = put(teams, position, changes)
    if changes.keys() & {"members", "telegram_chat", "desk"}:
        teams[position] = changed(team, {"desk": _desk(team)})
    new, own = text_of(team), await file.edit([*teams])
    is_renamed = bool(old) and new != old

    def announce(tx: Tx) -> None:
        if is_renamed:
            renaming.announce(tx, old, new)
            audit.record(tx, actor.name, Text("rename team"), f"{old} → {new}")

    every = await _with_new_name(office, own, old, new, carry_to) if is_renamed else [own]
    told = await business.following_hours(office, old, get(team, "opening_hours"), text_of(team, "holidays"))
    every += [edit for edit in told if edit.path not in {one.path for one in every}]
    with beside_fields(FILE, {(position,): ""}):
        await edits.change(office, actor, every, announce)


async def remove(office: Office, actor: Actor, name: str, version: str) -> None:
    actor.require(Role.ADMIN)
    file = await YamlFile.read(office, FILE)
    teams = file.entries(file.data)
    name = text_of(teams.pop(file.position(teams, name or "?", version)))

    if count := sum(fold_name(one.team) == fold_name(name) for one in await office.db.read(handoffs.unfinished)):
        raise OwnerError(
            Plural(
                "This team still has {count} conversation. Finish it or transfer it first.",
                "This team still has {count} conversations. Finish them or transfer them first.",
                count=count,
            )
        )
    if await _in_the_diary(office, name):
        raise OwnerError(Text("The diary closes with this team. Choose another under Booking options first."))
    await edits.change(office, actor, [await file.edit([*teams])], lambda tx: renaming.announce(tx, name, None))


def _desk(team: Entry) -> Value:
    """Members beside a group or a webhook only log in, which the file has to say."""
    if fold_name(text_of(team, "desk")) == "inbox":
        return team["desk"]
    if team.get("members"):
        return "group" if team.get("telegram_chat") else "webhook" if team.get("webhook_url") else None
    return None


async def _with_new_name(office: Office, own: Edit, old: str, new: str, carry_to: Collection[str]) -> list[Edit]:
    finder, texts = await _mentions(office, old)

    def rewritten() -> list[Edit]:
        others = (
            Edit(path, after, version_of(text))
            for path, text in texts.items()
            if path != FILE and (after := finder.rename(path, text, new, carry_to)) != text
        )
        return [replace(own, content=finder.rename(FILE, str(own.content), new, carry_to)), *others]

    every = await asyncio.to_thread(rewritten)
    if file := await _in_the_diary(office, old):
        every.append(await file.edit(changed(diary.top_of(file), {"team": new})))
    return every


async def _in_the_diary(office: Office, name: str) -> YamlFile | None:
    """The diary's file, if it names this team, even by a former name."""
    file = await YamlFile.read(office, DIARY)
    return (
        file
        if fold_name(office.plugins.current.teams.present_name(text_of(file.data, "team"))) == fold_name(name)
        else None
    )


async def _mentions(office: Office, name: str) -> tuple[TeamMentions, dict[str, str]]:
    texts = await asyncio.to_thread(mentions.texts_with, office.settings.plugins, name)
    return TeamMentions(name, [team.name for team in office.plugins.current.teams]), texts
