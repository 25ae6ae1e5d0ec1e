"""Loads everything under plugins/, and loads it again when a file or a stored choice changes."""

import asyncio
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

import structlog
import watchfiles

from balcao.common.clock import Clock
from balcao.common.loops import OnePerKey, every
from balcao.common.text import read_text, warn_in
from balcao.errors import OwnerError, Problem, StoreUnavailable
from balcao.settings import Settings
from balcao.store import knowledge as index
from balcao.store import teams as stored_teams
from balcao.store.database import Database, Tx
from balcao.workspace import replies
from balcao.workspace.actions.library import ActionLibrary
from balcao.workspace.actions.pool import WorkerPool
from balcao.workspace.actions.spec import RESERVED_NAMES, ActionSpec
from balcao.workspace.actions.webhooks import missing_secrets
from balcao.workspace.diary.diary import Diary
from balcao.workspace.diary.library import DiaryLibrary
from balcao.workspace.edits.checks import DOCUMENTS
from balcao.workspace.edits.editor import Edit, Editor
from balcao.workspace.knowledge.base import Knowledge
from balcao.workspace.mcp.servers import Servers, ServerSet
from balcao.workspace.prompts import PromptFile, PromptLibrary
from balcao.workspace.skills.library import SkillLibrary
from balcao.workspace.skills.skillset import SkillSet
from balcao.workspace.teams import renaming
from balcao.workspace.teams.closures import with_closures
from balcao.workspace.teams.file import TeamsFile
from balcao.workspace.teams.team import Teams
from balcao_messages import Text

log = structlog.get_logger()

DEBOUNCE_MS = 500
RESCAN_SECONDS = 5
_SETTLE_SECONDS = 30
_EDIT_SECONDS = 10


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """The plugins at one moment. A turn sees one of these from start to end."""

    skills: SkillSet
    actions: Mapping[str, ActionSpec]
    tasks: Mapping[str, ActionSpec]
    teams: Teams
    prompts: Mapping[str, PromptFile]
    has_knowledge: bool
    mcp: ServerSet
    diary: Diary | None = None

    @property
    def own_tools(self) -> Mapping[str, ActionSpec]:
        """The actions, and then the MCP tools whose names they leave free."""
        return {**self.actions, **{name: spec for name, spec in self.mcp.specs.items() if name not in self.actions}}


class Plugins:
    def __init__(
        self,
        settings: Settings,
        db: Database,
        clock: Clock,
        pool: WorkerPool,
        knowledge: Knowledge,
        editor: Editor,
        mcp: Servers,
    ) -> None:
        self.skills = SkillLibrary(db, settings, settings.node, lambda: mcp.current.working)
        self.knowledge, self.editor, self.mcp = knowledge, editor, mcp
        self.indexes = True
        """Whether this node writes the knowledge index, which only one of several does."""
        self._actions = ActionLibrary(pool, settings.plugins / "actions", "action", RESERVED_NAMES)
        self._tasks = ActionLibrary(pool, settings.plugins / "tasks", "task")
        self._secrets = settings.secrets
        self._prompts = PromptLibrary(db, settings.plugins / "prompts")
        self._teams_file = TeamsFile(settings)
        self._teams = Teams()
        self._diary = DiaryLibrary(settings, db, clock)
        self._latest: tuple[object, Snapshot] | None = None
        self._filed_teams: Teams | None = None
        self._recorded_teams: Teams | None = None
        self._closure_problems: list[Problem] = []
        self.teams_in_doubt_until = 0.0
        """Until then, a team that is missing may only be a typo, or a file caught while it was being saved."""
        self._folder, self._db, self._clock = settings.plugins, db, clock
        self._reply_problems: list[Problem] = []
        self._env_problems: list[Problem] = []
        with suppress(OwnerError):  # loading the settings reports a file that cannot be read
            read_text(settings.workspace / ".env", warn_in(self._env_problems, ".env"))
        self._reported: set[Problem] = set()
        self._teams_lock = asyncio.Lock()
        self._syncing = OnePerKey(self._sync_one)
        self._syncs = {
            "skills": self.skills.sync,
            "actions": self._actions.sync,
            "tasks": self._tasks.sync,
            "prompts": self._prompts.sync,
            "teams": self.sync_teams,
            "replies": self._check_replies,
            "knowledge": self._sync_knowledge,
            "mcp": self._sync_mcp,
        }

    @property
    def current(self) -> Snapshot:
        """The same object until a plugin changes, so that what is worked out from it can be cached."""
        parts = (
            self.skills.current,
            self._actions.current.specs,
            self._tasks.current.specs,
            self._teams,
            self._prompts.current,
            self.knowledge.has_documents,
            self.mcp.current,
            self._diary.current,
        )
        if not self._latest or self._latest[0] != parts:
            self._latest = parts, Snapshot(*parts)
        return self._latest[1]

    @property
    def problems(self) -> list[Problem]:
        parts = (self.skills.current, self._actions.current, self._tasks.current, self._teams_file, self._prompts)
        return [
            *self._env_problems,
            *(problem for part in parts for problem in part.problems),
            *missing_secrets(self._tasks.current.specs.values(), self._secrets),
            *self._closure_problems,
            *self._diary.problems,
            *self._mcp_problems(),
            *self._reply_problems,
            *self.editor.problems,
            *self.knowledge.problems,
        ]

    def _mcp_problems(self) -> list[Problem]:
        servers, hidden = self.mcp.current, Text("{name} is also an action, which is offered in its place")
        twice = (spec for name, spec in servers.specs.items() if name in self._actions.current.specs)
        return [*servers.problems, *(Problem(s.file, Text(hidden, name=s.name), s.line, warning=True) for s in twice)]

    async def load(self) -> None:
        """As `sync`, but the documents are left to be read in the background, until `close`."""
        await self.editor.apply()
        self._syncing.wake("knowledge")
        await asyncio.gather(*(self._sync_one(part) for part in self._syncs if part != "knowledge"))

    async def close(self) -> None:
        await self._syncing.cancel()

    async def sync(self) -> None:
        await self.editor.apply()
        await asyncio.gather(*map(self._sync_one, self._syncs))

    async def edit(self, edits: Sequence[Edit], actor: str, also: Callable[[Tx], object]) -> None:
        """Save a change, and wait, within limits, until the next message would see it."""

        async def stamps() -> dict[str, str]:
            return {DOCUMENTS + row["path"]: row["stamp"] for row in await self._db.read(index.documents)}

        before = await stamps()
        changed = await self.editor.save(edits, actor, also)
        for part in ("teams", "prompts", "skills"):
            await self._sync_one(part)
        if documents := [path for path in changed if path.startswith(DOCUMENTS)]:
            with suppress(TimeoutError):
                async with asyncio.timeout(_EDIT_SECONDS):
                    # The revision's signal has woken the node that indexes, which may be another.
                    now = before
                    while any(now.get(path) == before.get(path) for path in documents):
                        await asyncio.sleep(0.05)
                        now = await stamps()
            await self.knowledge.refresh()

    @property
    def team_mistakes(self) -> list[Problem]:
        return [problem for problem in self._teams_file.problems if not problem.warning]

    async def sync_teams(self) -> None:
        """And the diary, which its team's closures close."""
        async with self._teams_lock:
            file, db = self._teams_file, self._db
            if self._filed_teams is None:
                file.recall((await db.read(stored_teams.history)).last_good)
            teams = await asyncio.to_thread(file.load)
            if self.team_mistakes:
                self.teams_in_doubt_until = math.inf
            elif teams is not self._filed_teams or self.teams_in_doubt_until == math.inf:
                self.teams_in_doubt_until = self._clock() + _SETTLE_SECONDS
            self._filed_teams = teams
            if teams is not self._recorded_teams and not self.team_mistakes:
                with suppress(StoreUnavailable):  # the next sync tries again
                    await db.write(renaming.record, teams, file.text, self._clock())
                    self._recorded_teams = teams
            self._teams, self._closure_problems = await db.read(self._with_stored, teams)
            await self._diary.sync(self._teams)

    def _with_stored(self, tx: Tx, teams: Teams) -> tuple[Teams, list[Problem]]:
        teams = Teams(teams, stored_teams.history(tx).renamed, has_mistakes=bool(self.team_mistakes))
        return with_closures(tx, teams, self._clock)

    async def watch(self) -> None:
        """Stay current until cancelled. Each part goes at its own pace, so a slow index holds no skill back."""

        async def apply_edits_and_sync(_: None) -> None:
            with suppress(StoreUnavailable):
                await self.editor.apply()
            for part in self._syncs:
                self._syncing.wake(part)

        applying = OnePerKey(apply_edits_and_sync)

        def sync_all(_: object = None) -> None:
            applying.wake(None)

        async def rescan() -> None:
            await asyncio.sleep(RESCAN_SECONDS)
            sync_all()

        self.mcp.on_change = lambda: self._syncing.wake("skills")
        stop_listening = self._db.listen("plugins", sync_all)
        rescanning = asyncio.create_task(every(0, rescan))
        try:
            await self._on_file_changes(sync_all)
        finally:
            stop_listening()
            self.mcp.on_change = lambda: None
            rescanning.cancel()
            await applying.cancel()
            await self.close()

    async def _on_file_changes(self, changed: Callable[[], None]) -> NoReturn:
        # The watcher needs the folder to exist, and goes deaf if it is replaced; the rescan covers both gaps.
        while True:
            with suppress(OSError, RuntimeError):
                watched = self._folder.stat().st_ino
                async for changes in watchfiles.awatch(
                    self._folder, step=DEBOUNCE_MS, debounce=4 * DEBOUNCE_MS, yield_on_timeout=True
                ):
                    if changes:
                        changed()
                    deleted = (watchfiles.Change.deleted, str(self._folder)) in changes
                    if deleted or self._folder.stat().st_ino != watched:
                        break
            await asyncio.sleep(1)

    async def _sync_one(self, part: str) -> None:
        await self._syncs[part]()
        problems = self.problems
        for problem in problems:
            if problem not in self._reported:
                log.warning(str(problem))
        self._reported = set(problems)

    async def _sync_mcp(self) -> None:
        working = self.mcp.current.working
        await self.mcp.sync()
        await self.mcp.wait_for_start()
        if self.mcp.current.working != working:
            await self.skills.sync()

    async def _check_replies(self) -> None:
        self._reply_problems = await asyncio.to_thread(replies.problems, self._folder)

    async def _sync_knowledge(self) -> None:
        await (self.knowledge.sync() if self.indexes else self.knowledge.refresh())
