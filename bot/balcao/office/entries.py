"""What the orders on teams and on the diary share: changing some keys of one entry in a YAML file."""

import asyncio
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from actions_sdk.core.hours_parsing import fold_name
from balcao.common.yamledit import rewrite_file
from balcao.common.yamlentry import as_typed, text_of
from balcao.common.yamlfile import Place, Value, YamlError, parse_yaml
from balcao.errors import FieldError, OwnerError, Problem
from balcao.office.office import Office
from balcao.workspace.edits.checks import Rejected
from balcao.workspace.edits.editor import Edit, Outdated, version_of
from balcao_messages import Text, recognise

Entry = dict[str, Value]
Changes = Mapping[str, Value]
"""New values by key, where `pix.city` is a key within a key, and an empty value removes its key."""


class YamlFile:
    """A YAML file as it is now, with every value as it was typed."""

    def __init__(self, path: str, text: str | None) -> None:
        self.path, self.text = path, text
        try:
            self.data = parse_yaml(text or "").data
        except YamlError as error:
            raise OwnerError(str(Problem(f"plugins/{path}", str(error), error.line))) from error

    @classmethod
    async def read(cls, office: Office, path: str) -> "YamlFile":
        return await asyncio.to_thread(cls, path, await office.plugins.editor.read(path))

    async def edit(self, data: Value) -> Edit:
        return Edit(self.path, await asyncio.to_thread(rewrite_file, self.text, data), version_of(self.text))

    def entries(self, listed: Value) -> list[Entry]:
        if not isinstance(listed or [], list) or not all(isinstance(entry, dict) for entry in listed or []):
            raise OwnerError(Text("plugins/{file} is not laid out as the bot expects.", file=self.path))
        return [entry for entry in listed or [] if isinstance(entry, dict)]

    def position(self, entries: list[Entry], name: str, version: str) -> int:
        """Of the entry that a form was filled from. With no name, that of a new one."""
        entry = named(entries, name)
        if version != version_of_entry(entry) or (name and not entry):
            raise Outdated(self.path, self.text)
        return entries.index(entry) if entry else len(entries)


def version_of_entry(entry: Entry) -> str:
    """A change elsewhere in the file does not outdate a form."""
    return version_of(json.dumps(entry) if entry else None)


def named(entries: list[Entry], name: str) -> Entry:
    return next((entry for entry in entries if name and fold_name(text_of(entry)) == fold_name(name)), {})


def changed(entry: Entry, changes: Changes) -> Entry:
    entry = dict(entry)
    for path, value in changes.items():
        first, _, rest = path.partition(".")
        inner = entry.get(key := as_typed(entry, first))
        entry[key] = changed(inner if isinstance(inner, dict) else {}, {rest: value}) if rest else value
        if not entry[key]:
            del entry[key]
    return entry


def put(entries: list[Entry], position: int, changes: Changes) -> Entry:
    """Change the entry at that position, or add one at the end."""
    entry = changed(entries[position] if position < len(entries) else {}, changes)
    if named(entries[:position] + entries[position + 1 :], text_of(entry)):
        raise FieldError(Text('There is already one named "{name}".', name=text_of(entry)), "name")
    entries[position : position + 1] = [entry]
    return entry


@contextmanager
def beside_fields(path: str, prefixes: Mapping[Place, str]) -> Iterator[None]:
    """Name the key of each mistake that the loader finds at one of these places, after that place's prefix."""
    try:
        yield
    except Rejected as rejected:
        mistakes = {}
        for problem in (one for one in rejected.problems if one.file == path):
            for place, prefix in prefixes.items():
                if problem.place[: len(place)] == place and (keys := problem.place[len(place) :]):
                    mistakes[prefix + fold_name(".".join(map(str, keys)))] = recognise(problem.message)
        if not mistakes:
            raise
        raise FieldError.of(mistakes) from rejected
