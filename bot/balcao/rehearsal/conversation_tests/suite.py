"""Finds the conversations, plays several at a time, and reports on each in order."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from textwrap import indent

from balcao.common.loops import cancel
from balcao.errors import OwnerError, Problem
from balcao.rehearsal.conversation_tests.playing import PlayResult, play
from balcao.settings import Settings

_ENDINGS = (".yaml", ".yml")
_AT_ONCE = min(os.cpu_count() or 1, 4) + 1


def find(given: Sequence[Path], settings: Settings) -> list[Path]:
    """The files given, and those in the folders given. A name is also looked for in plugins/tests/."""
    folder = settings.plugins / "tests"
    files: list[Path] = []
    for path in given or [folder]:
        places = (path, folder / path, *(folder / f"{path}{ending}" for ending in _ENDINGS))
        found = next((place for place in places if place.exists()), None)
        listed = [] if found is None else list(_files_in(found)) if found.is_dir() else [found]
        if not listed:
            raise OwnerError(f"There is no conversation at {_shown(path)}; `balcao new action NAME` starts one.")
        files += listed
    return list(dict.fromkeys(file.absolute() for file in files))


async def run(files: Sequence[Path], settings: Settings, say: Callable[[str], None], *, show: bool = False) -> bool:
    """True if all pass. With `show`, the conversations that pass are printed too."""
    room = asyncio.Semaphore(_AT_ONCE)

    async def play_in_turn(path: Path) -> PlayResult:
        async with room:
            return await play(path, settings)

    failed = 0
    problems: dict[Problem, None] = {}
    playing = [asyncio.create_task(play_in_turn(path)) for path in files]
    try:
        for task in playing:
            outcome = await task
            say("\n".join(_report(outcome, show=show)))
            failed += bool(outcome.failures)
            problems |= dict.fromkeys(outcome.problems)
    finally:
        await cancel(*playing)
    if problems:
        say("\n".join(["\nProblems in plugins/:", *(f"  {problem}" for problem in problems)]))
    say(f"\n{len(files) - failed} passed" + (f", {failed} failed" if failed else ""))
    return not failed


def _files_in(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in _ENDINGS and not file.name.startswith(".") and not file.is_dir():
            yield file


def _report(outcome: PlayResult, *, show: bool) -> Iterator[str]:
    file = _shown(outcome.path)
    yield f"{'FAIL' if outcome.failures else 'ok  '} {file}  {outcome.name}".rstrip()
    if outcome.transcript and (show or outcome.failures):
        yield indent("\n".join([*outcome.transcript, ""]), "     ")
    for failure in outcome.failures:
        heading, _, detail = failure.message.partition("\n")
        yield f"  {Problem(file, heading, failure.line)}\n{indent(detail, '     ')}".rstrip() + "\n"


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
