"""What an action returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any
from uuid import UUID


class ResponseStatus(StrEnum):
    SUCCESS = "success"
    ERROR = "error"


@dataclass
class RedirectToSkill:
    """Hand the conversation to a team, if it is open, or activate the Markdown skill of this name."""

    skill_name: str
    reason: str = ""


@dataclass
class EndConversation:
    """Close the session."""

    reason: str = ""


@dataclass(kw_only=True)
class Response:
    status: ResponseStatus = ResponseStatus.SUCCESS
    detail: Any = None
    functions: Sequence[RedirectToSkill | EndConversation] | None = field(default_factory=list)
    state_updates: Mapping[str, Any] | None = None
    """Deep-merged into the session's state. Nothing else changes it."""

    files: Sequence[UUID | str] | None = field(default_factory=list)
    """Ids from `FileManager`, of files to send to the user."""

    def __post_init__(self) -> None:
        self.status = ResponseStatus(self.status)


@dataclass(kw_only=True)
class ResponseToAgent(Response):
    """Goes back to the model, which decides what comes next."""

    instruction: str


@dataclass(kw_only=True)
class ResponseToUser(Response):
    """`message` goes to the user word for word, and the model is not asked again in this turn."""

    message: str
    instruction: str = ""
