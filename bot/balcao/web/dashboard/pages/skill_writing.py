"""Writing a skill, and changing one."""

import asyncio
from urllib.parse import quote

from aiohttp import web

from balcao.common.roles import Role
from balcao.errors import FieldError, OwnerError
from balcao.office import skill_writing
from balcao.web.dashboard.visit import ROOT, Visit, found, get, post
from balcao.workspace.edits.editor import version_of
from balcao.workspace.skills.loading import MAX_DESCRIPTION, MAX_NAME
from balcao.workspace.skills.writing import SkillDraft
from balcao_messages import Text

_ROLES = (Role.TRUSTED, Role.STAFF, Role.ADMIN)
_TYPED = ("title", "description", "body")
_SAVED = Text("Saved. The bot uses it from the next message on.")


async def new(visit: Visit) -> web.Response:
    return await _form(visit, "", SkillDraft(), "", "")


async def existing(visit: Visit) -> web.Response:
    """What was typed for a skill that has just been removed can be saved as a new one."""
    skill = visit.parts.plugins.current.skills.get(visit.segment("name"))
    if skill is None and visit.typed:
        return await new(visit)
    skill = found(skill)
    path = await asyncio.to_thread(skill_writing.path_of, skill)
    try:
        draft = SkillDraft.parse(text := found(await visit.parts.plugins.editor.read(path)))
    except OwnerError as error:
        return visit.go(_page_of(skill.name), str(error), refused=True)
    return await _form(visit, skill.name, draft, path, version_of(text))


async def _form(visit: Visit, name: str, draft: SkillDraft, path: str, version: str) -> web.Response:
    return await visit.render(
        "skill_form.html",
        name=name,
        draft=draft,
        always=bool(visit.field("always")) if visit.form else draft.always,
        path=path,
        version=version,
        audiences=_ROLES,
        limits=(MAX_NAME, MAX_DESCRIPTION),
    )


async def create(visit: Visit) -> web.Response:
    name = await skill_writing.create(visit.parts, visit.actor, visit.field("title"), _typed(visit))
    return visit.go(_page_of(name), _SAVED)


async def change(visit: Visit) -> web.Response:
    name = visit.segment("name")
    await skill_writing.change(visit.parts, visit.actor, name, _typed(visit), visit.field("version"))
    return visit.go(_page_of(name), _SAVED)


async def remove(visit: Visit) -> web.Response:
    skill = visit.parts.plugins.skills.require(visit.segment("name"))
    visit.require_seen(skill.digest)
    await skill_writing.remove(visit.parts, visit.actor, skill.name)
    return visit.go(f"{ROOT}/skills", Text("{name} was removed. History can bring it back.", name=skill.name))


def _typed(visit: Visit) -> SkillDraft:
    if (access := visit.field("access")) not in _ROLES:
        raise FieldError(Text("Choose one of the roles."), "access")
    return SkillDraft(visit.field("description"), visit.field("body"), Role(access), bool(visit.field("always")))


def _page_of(name: str) -> str:
    return f"{ROOT}/skills/{quote(name, safe='')}"


ROUTES = [
    get("/new-skill", new),
    post("/new-skill", create, typed=_TYPED),
    get("/skills/{name}/text", existing),
    post("/skills/{name}/text", change, typed=_TYPED),
    post("/skills/{name}/text/remove", remove),
]
