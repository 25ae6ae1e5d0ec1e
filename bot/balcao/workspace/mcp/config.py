"""What plugins/mcp.yaml says of a server and its tools."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from balcao.common.roles import Role
from balcao.settings import Settings

FILE = "mcp.yaml"
SECRET = re.compile(r"\$\{SECRET_(\w+)\}|\$?\bSECRET_(\w+)")

_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh")


@dataclass(frozen=True, slots=True)
class ToolConfig:
    name: str
    """The server's own name for it."""
    offered_as: str
    line: int
    access: Role = Role.ADMIN
    bind: Mapping[str, str] = field(default_factory=dict)
    """For each argument that the engine gives, its place in a call's context, such as sender.phone."""
    confirm: str | None = None
    description: str | None = None
    timeout: float | None = None
    safe_to_retry: bool = False


@dataclass(frozen=True, slots=True)
class Endpoint:
    """How a server is started or reached. A connection is kept for as long as this stays the same."""

    command: tuple[str, ...] = field(default=(), repr=False)
    folder: Path = Path()
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    url: str = field(default="", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    scripts_saved_at: tuple[int, ...] = ()
    """So that saving a server's script starts it again."""

    def resolved(self, settings: Settings) -> Self:
        """With the values of its secrets, which must all be set, and with its files found."""

        def fill(text: str) -> str:
            return SECRET.sub(lambda found: settings.secrets[found[1] or found[2]], text)

        folder = settings.plugins / self.folder
        command = [_located(word, folder, settings.workspace) for word in self.command]
        scripts = [folder / word for word in command if word.endswith(_SCRIPTS) and _is_file(folder / word)]
        if command[:1] in (["python"], ["python3"]):  # the bot's own has the SDK, and is often not on PATH
            command[0] = sys.executable
        return replace(
            self,
            command=tuple(map(fill, command)),
            folder=folder,
            env={name: fill(value) for name, value in self.env.items()},
            url=fill(self.url),
            headers={name: fill(value) for name, value in self.headers.items()},
            scripts_saved_at=tuple(script.stat().st_mtime_ns for script in scripts),
        )


@dataclass(frozen=True, slots=True)
class ServerConfig:
    name: str
    line: int
    address: Endpoint
    tools: tuple[ToolConfig, ...]
    secrets: Mapping[str, int]
    """The line that names each, by the name after SECRET_."""


def _located(word: str, folder: Path, workspace: Path) -> str:
    """A file may be named from the server's folder or from the workspace."""
    return str(workspace / word) if not _is_file(folder / word) and _is_file(workspace / word) else word


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a word of a command need not be a possible path
        return False
