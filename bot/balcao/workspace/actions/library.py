"""The actions, or the task agents, of one folder. The files are executed in a worker, never in the bot."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from actions_sdk.core.types.webhook import Webhook
from balcao.common.roles import Role
from balcao.common.text import read_text, warn_in
from balcao.errors import OwnerError, Problem
from balcao.workspace.actions.pool import WorkerPool
from balcao.workspace.actions.spec import ActionSet, ActionSpec, SpecKind
from balcao_messages import Text, recognise

# Enough that a file which hangs does not hold up the rest, and few enough to leave the workers to calls.
LOADS_AT_ONCE = 2


@dataclass(frozen=True, slots=True)
class _Loaded:
    source: str
    helpers: Mapping[str, str]
    specs: tuple[ActionSpec, ...] = ()
    problem: Problem | None = None
    lasting: bool = True
    """False when the failure may not be the file's, so that the next sync tries again."""


class ActionLibrary:
    def __init__(self, pool: WorkerPool, folder: Path, kind: SpecKind, reserved: Collection[str] = ()) -> None:
        self._pool, self._folder, self._kind, self._reserved = pool, folder.absolute(), kind, reserved
        self._loaded: dict[str, _Loaded] = {}
        self._syncing = asyncio.Lock()
        self._loading = asyncio.Semaphore(LOADS_AT_ONCE)
        self.current = ActionSet()

    async def sync(self) -> ActionSet:
        """Read what has changed. A file that does not load is withdrawn, and never stops the others."""
        async with self._syncing:
            sources, problems = await asyncio.to_thread(self._read)
            helpers = {name: text for name, text in sources.items() if name.startswith("_")}
            names = [name for name in sources if name not in helpers]
            files = await asyncio.gather(*(self._load(name, sources[name], helpers) for name in names))
            self._loaded = dict(zip(names, files, strict=True))
            problems.extend(file.problem for file in files if file.problem)
            specs, clashes = self._by_name(spec for file in files for spec in file.specs)
            self.current = ActionSet(specs, tuple(sorted([*problems, *clashes], key=lambda p: p.file)))
            return self.current

    def _read(self) -> tuple[dict[str, str], list[Problem]]:
        sources: dict[str, str] = {}
        problems: list[Problem] = []
        for path in sorted(self._folder.rglob("*.py")):
            relative = path.relative_to(self._folder)
            name = relative.as_posix()
            if any(part.startswith(".") for part in relative.parts) or name == "__init__.py":
                continue
            if len(relative.parts) > 1 and not name.startswith("_"):
                fix = Text(
                    "is not loaded; move it up to {name}/, or start the folder's name with _ for helpers",
                    name=self._folder.name,
                )
                problems.append(Problem(self._shown(name), fix, warning=True))
                continue
            try:
                sources[name] = read_text(path, warn_in(problems, self._shown(name)))
            except OwnerError as error:
                problems.append(Problem(self._shown(name), str(error)))
        return sources, problems

    async def _load(self, name: str, source: str, helpers: Mapping[str, str]) -> _Loaded:
        known = self._loaded.get(name)
        if known and known.lasting and (known.source, known.helpers) == (source, helpers):
            return known
        path, file = self._folder / name, self._shown(name)
        async with self._loading:
            result = await self._pool.describe(self._kind, path, source, helpers)
        if result.kind == "value":
            origin = {"file": file, "path": str(path), "source": source, "helpers": helpers}
            return _Loaded(source, helpers, tuple(_spec(each | origin) for each in result.value))
        if result.kind == "unknown":
            reason = recognise(result.instruction.partition(": ")[2].rstrip("."))
            problem = Problem(file, Text("did not load, as {reason}; move the work into the function", reason=reason))
            return _Loaded(source, helpers, problem=problem)
        # An import or a data file that is missing now may be there by the next sync.
        problem = Problem(file, **result.value) if result.value else Problem(file, result.instruction)
        return _Loaded(source, helpers, problem=problem, lasting=False)

    def _by_name(self, found: Iterable[ActionSpec]) -> tuple[dict[str, ActionSpec], list[Problem]]:
        named: dict[str, list[ActionSpec]] = {}
        for spec in found:
            named.setdefault(spec.name, []).append(spec)
        specs: dict[str, ActionSpec] = {}
        problems: list[Problem] = []
        for name, claims in sorted(named.items()):
            if name in self._reserved:
                reason = Text("{name} is the name of a built-in tool; rename the function", name=name)
            elif len(claims) > 1:
                # Keeping either could leave the one with looser access in force.
                one, two = claims[0].file, ", ".join(claim.file for claim in claims[1:])
                reason = Text("{name} is defined in {one} and {two}; rename or remove one", name=name, one=one, two=two)
            else:
                specs[name] = claims[0]
                continue
            problems.extend(Problem(claim.file, reason, claim.line) for claim in claims)
        return specs, problems

    def _shown(self, name: str) -> str:
        return f"{self._folder.name}/{name}"


def _spec(described: dict[str, Any]) -> ActionSpec:
    webhook = described["webhook"] and Webhook(**described["webhook"])
    return ActionSpec(**{**described, "access": Role(described["access"]), "webhook": webhook})
