"""`balcao knowledge`."""

import asyncio
import unicodedata
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from balcao.cli.common import AsJson, say, say_json, workspace_settings
from balcao.errors import OwnerError, Problem
from balcao.model.client import ModelClient
from balcao.rehearsal.rehearsal import database_apart
from balcao.settings import Settings
from balcao.store.connect import open_existing, using_database
from balcao.workspace.knowledge import files
from balcao.workspace.knowledge.base import Found, Knowledge
from balcao_messages import Text, translate

app = typer.Typer(no_args_is_help=True)

_SHOWN = 5


@app.command()
def show(
    file: Annotated[
        str | None, typer.Argument(help="A file or folder in plugins/knowledge/, or any other file. Default: all.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the passages as they are read, and what was left out. Exits with 1 if a file cannot be read."""
    settings = workspace_settings()
    sources, problems = _chosen(settings.plugins / "knowledge", file)
    readings = asyncio.run(_read(settings, sources))
    passages = [
        {"document": path, "base": files.base_of(path), "title": title, "text": text}
        for path, reading in readings.items()
        for title, text, *_ in reading.passages
    ]
    if as_json:
        say_json(passages)
    else:
        for passage in passages:
            say("[{document}] {title}\n{text}\n".format(**passage))
        if not sources and not problems:
            say(Text("No documents. Put them in plugins/knowledge/.")(settings.balcao_language))
    problems += (
        one for path, found in readings.items() for one in files.problems_of(path, found.digest, found.problem)
    )
    for problem in problems:
        say(translate(problem, settings.balcao_language), err=True)
    raise typer.Exit(int(any(not problem.warning for problem in problems)))


@app.command()
def search(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="As a customer would write it.")],
    as_json: AsJson = False,
) -> None:
    """Print the passages that a question finds, the best first, with their scores."""
    settings = workspace_settings()
    found, problems = asyncio.run(_search(settings, " ".join(question)))
    for problem in problems:
        say(translate(problem, settings.balcao_language), err=True)
    if as_json:
        passages = [
            {"document": one.document, "base": one.base, "title": one.title, "text": one.text, "score": one.score}
            for one in found.passages
        ]
        say_json({"confident": found.confident, "threshold": found.threshold, "passages": passages})
        return
    if not found.passages:
        say(Text("That question finds nothing in plugins/knowledge/.")(settings.balcao_language))
    elif not found.confident:
        say(Text("The search is not sure of an answer. These passages are the nearest:")(settings.balcao_language))
    for one in found.passages:
        say(f"{one.score:.2f} [{one.document}] {one.title}\n{one.text}\n")


def _chosen(folder: Path, typed: str | None) -> tuple[dict[str, files.SourceFile], list[Problem]]:
    sources, problems = files.scan(folder)
    if typed is None:
        return sources, problems
    place = next((path.resolve() for path in (Path(typed), folder / typed) if path.exists()), None)
    name = unicodedata.normalize("NFC", typed)
    chosen = {
        path: source
        for path, source in sources.items()
        if (Path(source.location).resolve().is_relative_to(place) if place else f"/{path}".endswith(f"/{name}"))
    }
    if chosen:
        return chosen, []
    if not place or not place.is_file():
        raise OwnerError(Text('There is no document "{name}"; `balcao knowledge show` lists them all.', name=typed))
    if advice := files.unreadable(place.name):
        return {}, [files.problem(place.name, advice)]
    return {place.name: files.SourceFile(str(place), "")}, []


async def _read(settings: Settings, sources: dict[str, files.SourceFile]) -> dict[str, files.Reading]:
    model = ModelClient(settings)
    try:
        async with open_existing(settings) as db:
            reader = files.DocumentReader(db, settings, model)
            return {path: found for path, source in sources.items() if (found := await reader.read(path, source, None))}
    finally:
        await model.close()


async def _search(settings: Settings, question: str) -> tuple[Found, tuple[Problem, ...]]:
    """In the files as they are now, and apart from the index of a bot that may be running."""
    async with AsyncExitStack() as stack:
        settings = settings.model_copy(update={"database_url": stack.enter_context(database_apart(settings))})
        db = await stack.enter_async_context(using_database(settings))
        stack.push_async_callback((model := ModelClient(settings)).close)
        stack.push_async_callback((knowledge := Knowledge(db, settings, model)).close)
        await knowledge.sync()
        await knowledge.settle()
        return await knowledge.search(question, top_k=_SHOWN), knowledge.problems
