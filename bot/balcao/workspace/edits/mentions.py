"""Finds a team's name in what the owner has written, and puts a new one in its place."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from balcao.common.yamledit import rewrite_yaml
from balcao.common.yamlfile import Value, YamlError, parse_yaml
from balcao.errors import OwnerError
from balcao.workspace import replies
from balcao.workspace.edits.editor import version_of
from balcao.workspace.edits.folder import Folder
from balcao.workspace.teams.file import FILE

_PATTERNS = (
    FILE,
    replies.PATH,
    "prompts/*.md",
    "skills/**/*.md",
    "knowledge/**/*.md",
    "knowledge/**/*.txt",
    "tests/*.yaml",
)
_PROSE_OF_TEAMS = ("description", "opening_hours_exceptions")


@dataclass(frozen=True, slots=True)
class Mention:
    path: str
    text: str
    """A line, or in YAML a value."""

    @property
    def id(self) -> str:
        return version_of(f"{self.path} {self.text}")

    @property
    def is_instruction(self) -> bool:
        """In what customers read, a name such as Support is as likely to be an ordinary word."""
        return not self.path.startswith(("knowledge/", replies.PATH))


def texts_with(plugins: Path, name: str) -> dict[str, str]:
    """Each file that can be edited and holds the name. It blocks."""
    folder, texts = Folder(plugins), {}
    for path in (
        file.relative_to(plugins).as_posix() for pattern in _PATTERNS for file in sorted(plugins.glob(pattern))
    ):
        with suppress(OwnerError):
            if name in (text := folder.read(path) or ""):
                texts[path] = text
    return texts


class TeamMentions:
    """The name counts as a whole word in its own case, and not within another team's name."""

    def __init__(self, name: str, every_name: Iterable[str]) -> None:
        self._name = name
        longest_first = sorted({name, *every_name}, key=len, reverse=True)
        self._names = re.compile(rf"(?<![\w/-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])")

    def find(self, path: str, text: str) -> list[Mention]:
        """Those in conversation tests are left out, since they always take the new name."""
        found = []

        def note(piece: str) -> str:
            if self._with(piece, "") != piece:
                found.append(Mention(path, piece))
            return piece

        if not path.startswith("tests/"):
            _rewritten(path, text, note)
        return list(dict.fromkeys(found))

    def rename(self, path: str, text: str, new: str, chosen: Collection[str]) -> str:
        def change(piece: str) -> str:
            return self._with(piece, new) if path.startswith("tests/") or Mention(path, piece).id in chosen else piece

        return _rewritten(path, text, change)

    def _with(self, text: str, new: str) -> str:
        def replaced(found: re.Match[str]) -> str:
            goes_on = re.match(r" (\w)", text[found.end() :])  # as in Salão Aurora, which names something else
            return new if found[0] == self._name and not (goes_on and goes_on[1].isupper()) else found[0]

        return self._names.sub(replaced, text)


def _rewritten(path: str, text: str, change: Callable[[str], str]) -> str:
    def within(value: Value) -> Value:
        if isinstance(value, dict):
            return {
                key: one if path == FILE and key not in _PROSE_OF_TEAMS else within(one) for key, one in value.items()
            }
        return [within(one) for one in value] if isinstance(value, list) else value and change(value)

    if not path.endswith(".yaml"):
        # A skill's own name has to stay that of its folder.
        return "\n".join(line if line.startswith("name:") else change(line) for line in text.split("\n"))
    try:
        return rewrite_yaml(text, within(parse_yaml(text).data))
    except YamlError:
        return text
