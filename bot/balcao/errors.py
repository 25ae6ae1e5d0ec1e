"""What goes wrong that the owner can put right."""

from dataclasses import dataclass


class OwnerError(Exception):
    """A mistake in a setting, a file or a command. The message names the cause and the fix."""


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with one plugin file. A warning leaves the file in use."""

    file: str
    message: str
    line: int | None = None
    warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {'warning: ' if self.warning else ''}{self.message}"
