"""A conversation file, once it has been read. Each `line` is where the file says so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Generic, Literal, TypeVar

from balcao.common.roles import Role
from balcao.common.yamlfile import Value
from balcao.settings import Settings
from balcao.workspace.stubs import Stubs

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class WordCheck:
    contains: Sequence[str]
    absent: Sequence[str]


Pattern = str | WordCheck
"""One text: exactly this, or with and without these words."""


@dataclass(frozen=True, slots=True)
class Expectation(Generic[T]):
    line: int
    wanted: T


@dataclass(frozen=True, slots=True)
class MessageCheck:
    line: int
    chat: str
    wanted: Sequence[Pattern] | WordCheck
    """Each message in turn, or the words of all of them together."""


@dataclass(frozen=True, slots=True)
class WantedCall:
    line: int
    name: str
    arguments: Mapping[str, Value]
    result: Pattern | None


@dataclass(frozen=True, slots=True)
class WantedRequest:
    line: int
    target: Mapping[str, str]
    """A `url` and perhaps a `method`, or an MCP `tool`."""
    fields: Mapping[str, Value]
    """Of a JSON or form body, or of a tool's arguments."""
    headers: Mapping[str, Pattern] | None = None
    body: Pattern | None = None


@dataclass(frozen=True, slots=True)
class Cue:
    """One reply of the scripted model."""

    line: int
    kind: Literal["text", "call", "answer"]
    text: str
    """For a call, the tool's name."""
    arguments: Mapping[str, Value]
    beside: str = ""
    """What the model writes beside a call."""


@dataclass(frozen=True, slots=True)
class TaskStep:
    line: int
    name: str
    given: Value = None
    """Its arguments, or its webhook's body."""
    is_webhook: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)
    result: Pattern | None = None


@dataclass(frozen=True, slots=True)
class Step:
    line: int
    person: str
    at: datetime | None
    wait: timedelta
    say: str | None
    tap: str | None
    desk: str | None
    task: TaskStep | None
    cues: Sequence[Cue]
    messages: Sequence[MessageCheck]
    tools: Expectation[Sequence[WantedCall]] | None
    handoff: Expectation[str] | None
    """Such as "done: Reception" or "blocked: Billing"; empty for none."""
    choices: Expectation[Sequence[str]] | None
    """The labels, in order."""
    requests: Expectation[Sequence[WantedRequest]] | None


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    start: datetime
    people: Mapping[str, Role]
    ids: Mapping[str, str]
    """Of those who have one on a real channel, by name."""
    is_scripted: bool
    settings: Settings
    stubs: Stubs
    steps: Sequence[Step]


@dataclass(frozen=True, slots=True)
class Failure:
    line: int | None
    message: str
