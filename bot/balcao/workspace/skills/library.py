"""Keeps the current skills in step with plugins/skills/ and with what admins chose."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from balcao.common.text import shorten
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store import skills as store
from balcao.store.database import Database
from balcao.workspace.skills.requirements import with_servers
from balcao.workspace.skills.scanning import Scan, Scanner
from balcao.workspace.skills.skill import Skill, slug
from balcao.workspace.skills.skillset import SkillSet
from balcao.workspace.skills.staging import finish_updates
from balcao.workspace.skills.urls import Url
from balcao_messages import Text

_SYNC = Text("sync plugins")
_NOT_GRANTED = Text("No admin allowed {url} for {name}. A skill's own addresses are in balcao-urls, in its SKILL.md.")


class SkillLibrary:
    def __init__(
        self, db: Database, settings: Settings, node: str = "", servers: Callable[[], frozenset[str]] = frozenset
    ) -> None:
        """`servers` gives the names of the MCP servers that are there now."""
        self.current = SkillSet()
        """Empty until the first sync, and the same object for as long as nothing changes."""
        self._db = db
        self._node, self._servers = node, servers
        self._folder = settings.plugins / "skills"
        self._scanner = Scanner(self._folder, settings)
        self._choices: store.Choices | None = None
        self._sources: tuple[Scan, store.Choices, frozenset[str]] | None = None
        self._lock = asyncio.Lock()

    async def sync(self) -> SkillSet:
        async with self._lock:
            scan = await asyncio.to_thread(self._scan)
            try:
                self._choices = await self._db.read(store.choices)
            finally:
                # Even while the database is down, a skill that was tightened or broken must change at once.
                if self._choices is not None and (sources := (scan, self._choices, self._servers())) != self._sources:
                    self.current = await asyncio.to_thread(_assemble, *sources)
                    self._sources = sources
            await self._mirror(scan.skills)
            return self.current

    async def sync_everywhere(self, actor: str, action: str = _SYNC, detail: str = "") -> SkillSet:
        """Have every node read its plugins again, and audit why."""
        await self._db.write(store.announce, actor, action, detail)
        return await self.sync()

    def require(self, name: str) -> Skill:
        """The loaded skill of this name, or an error that says why there is none."""
        if skill := self.current.get(name):
            return skill
        for problem in self.current.problems:
            if not problem.warning and slug(name) in map(slug, problem.file.split("/")[1:2]):
                raise OwnerError(Text("That skill does not load. {problem}", problem=problem))
        shown = shorten(name, 80)
        if close := get_close_matches(slug(shown), [skill.name for skill in self.current.all], 1):
            raise OwnerError(
                Text('There is no skill called "{name}". Did you mean {close}?', name=shown, close=close[0])
            )
        raise OwnerError(Text('There is no skill called "{name}". List the skills to see their names.', name=shown))

    async def set_enabled(self, name: str, enabled: bool, actor: str) -> Skill:
        skill = await self._fresh(name)
        await self._db.write(store.switch, skill.name, enabled, actor)
        return await self._fresh(name)

    async def allow(self, name: str, prefix: str, actor: str) -> str:
        """Let a skill reach one more prefix. Gives the prefix in its normal form."""
        skill, normal = await self._fresh(name), str(Url.prefix(prefix))
        await self._db.write(store.grant, skill.name, normal, actor)
        await self.sync()
        return normal

    async def revoke(self, name: str, prefix: str, actor: str) -> str:
        """Take back a prefix that `allow` added."""
        normal = str(Url.prefix(prefix))
        if not await self._db.write(store.revoke, slug(name), normal, actor):
            raise OwnerError(Text(_NOT_GRANTED, name=shorten(name, 80), url=normal))
        await self.sync()
        return normal

    def _scan(self) -> Scan:
        finish_updates(self._folder)
        return self._scanner.scan()

    async def _fresh(self, name: str) -> Skill:
        await self.sync()
        return self.require(name)

    async def _mirror(self, skills: Sequence[Skill]) -> None:
        stored = await self._db.read(store.digests, self._node)
        changed = [
            store.Learned(skill.name, skill.description, skill.access.value, skill.prompt, skill.digest)
            for skill in skills
            if stored.get(skill.name) != skill.digest
        ]
        gone = sorted(stored.keys() - {skill.name for skill in skills})
        if changed or gone:
            await self._db.write(store.mirror, self._node, changed, gone)


def _assemble(scan: Scan, choices: store.Choices, servers: frozenset[str]) -> SkillSet:
    def chosen(skill: Skill) -> Skill:
        granted = tuple(map(Url.prefix, choices.grants.get(skill.name, ())))
        disabled = skill.name in choices.disabled
        return replace(skill, enabled=not disabled, granted_urls=granted) if disabled or granted else skill

    return SkillSet((with_servers(chosen(skill), servers) for skill in scan.skills), scan.problems)
