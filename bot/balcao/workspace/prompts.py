"""plugins/prompts/NAME.md. A prompt that stops loading keeps its last good text."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from balcao.common.text import read_text, warn_in
from balcao.errors import OwnerError, Problem
from balcao.store import prompts
from balcao.store.database import Database


@dataclass(frozen=True, slots=True)
class PromptFile:
    text: str
    version: int


class PromptLibrary:
    def __init__(self, db: Database, folder: Path) -> None:
        self.current: Mapping[str, PromptFile] = {}
        self.problems: tuple[Problem, ...] = ()
        self._db = db
        self._folder = folder

    async def sync(self) -> None:
        loaded = {}
        problems: list[Problem] = []
        for file in sorted(self._folder.glob("[!.]*.[mM][dD]")):
            known = self.current.get(file.stem)
            try:
                text = read_text(file, warn_in(problems, f"prompts/{file.name}")).strip()
            except OwnerError as error:
                problems.append(Problem(f"prompts/{file.name}", str(error)))
            else:
                if known is None or known.text != text:
                    known = PromptFile(text, await self._db.write(prompts.publish, file.stem, text))
            if known:
                loaded[file.stem] = known
        self.current, self.problems = loaded, tuple(problems)
