"""What goes wrong outside the bot's own code, for the owner to put right."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from balcao_messages import Text, recognise


class OwnerError(Exception):
    """A mistake in a setting, a file or a command. The message is a `Text` that names the cause and the fix."""


class FieldError(OwnerError):
    """A mistake in one field of a form, to be shown beside it. `other` has those of further fields."""

    def __init__(self, message: str, name: str, other: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.fields = {name: message, **(other or {})}

    @classmethod
    def of(cls, mistakes: Mapping[str, str]) -> "FieldError":
        """The first is its message."""
        name, message = next(iter(mistakes.items()))
        return cls(message, name, mistakes)


class StoreUnavailable(Exception):
    """The database cannot be used just now: a full disk, a lock, a lost connection."""


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with one plugin file. A warning leaves the file in use."""

    file: str
    message: str
    line: int | None = None
    warning: bool = False
    place: tuple[str | int, ...] = field(default=(), compare=False)
    """In YAML, the keys and positions that lead to the value at fault."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        if self.warning:
            return Text("{place}: warning: {message}", place=place, message=recognise(self.message))
        return Text("{place}: {message}", place=place, message=recognise(self.message))
