"""What the bot knows of an action or a task agent, and what a call to one comes to."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from actions_sdk.core.types.webhook import Webhook
from balcao.common.roles import Role
from balcao.errors import Problem

SpecKind = Literal["action", "task"]

RESERVED_NAMES = frozenset(
    "use_skill read_skill_file find_skills http_request search_knowledge transfer_to_team end_conversation".split()  # noqa: SIM905
)
"""No action may have these names. The list never grows: an action wins over any later built-in tool."""

HostCall = Callable[[str, dict[str, Any]], Awaitable[Any]]
"""The bot's side of what `ctx` can reach: a method and its parameters in, JSON out."""


class HostError(Exception):
    """A refusal of what an action asked. The action gets the message as an `EngineError`."""


@dataclass(frozen=True, slots=True)
class ActionSpec:
    """One function of one version of a file. It carries the source, so a turn runs the version it saw."""

    name: str
    description: str
    parameters: dict[str, Any]
    """The JSON schema of the arguments."""

    access: Role = Role.TRUSTED
    timeout: float | None = None
    confirm: str | None = None
    """A `str.format` template whose fields are all names of parameters."""

    safe_to_retry: bool = False
    schedule: str | None = None
    webhook: Webhook | None = None
    kind: SpecKind = "action"
    file: str = ""
    """As the owner knows it: actions/book.py."""

    line: int | None = None
    path: str = field(default="", repr=False)
    source: str = field(default="", repr=False)
    helpers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The source of each helper, by its path from the action's folder."""


@dataclass(frozen=True, slots=True)
class ActionSet:
    specs: Mapping[str, ActionSpec] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True, slots=True)
class CallResult:
    kind: Literal["to_agent", "to_user", "to_confirm", "value", "bad_arguments", "error", "unknown"]
    """`error` is an exception or a wrong return type; `unknown` was cut off, and may have had effects."""

    status: Literal["success", "error"] = "success"
    instruction: str = ""
    """For the model. After a failure, one line that says what went wrong."""

    message: str | None = None
    detail: Any = None
    functions: list[dict[str, Any]] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    choices: list[dict[str, str]] = field(default_factory=list)
    state: dict[str, Any] | None = None
    """The whole new state of the session, or None if it has not changed."""

    value: Any = None
    traceback: str | None = None
    output: str = ""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """Events, warnings and spans, as `actions_sdk.core.trace` describes them."""
