"""Makes a tool of a typed function. Its schema comes from the signature and the docstring, as an action's does."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from types import MethodType
from typing import Concatenate

from actions_sdk.runtime.signature import BadArgumentsError, Signature
from balcao.conversation.agent.tools.base import Result, Tool, failure
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.model.client import ToolCall
from balcao.model.wire import Json
from balcao.workspace.plugins import Snapshot

ToolFunction = Callable[Concatenate[Turn, ...], Awaitable[Result]]


class FunctionTool(Tool):
    """The function takes the turn, and then what the model gives it."""

    def __init__(
        self, function: ToolFunction, offered: Callable[[Turn], bool] | None = None, ask_for: tuple[str, ...] = ()
    ) -> None:
        """`ask_for` names the arguments that have a default, and that the model is still told to give."""
        self.name = function.__name__
        self._function, self._offered, self._ask_for = function, offered, ask_for

    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        return self._described

    def is_offered(self, turn: Turn) -> bool:
        return self._offered is None or self._offered(turn)

    def has_effects(self, call: ToolCall) -> bool:
        return False

    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        known = self._described[1]["properties"]
        try:
            bound = self._signature.bind(
                {name: value for name, value in (call.arguments or {}).items() if name in known}
            )
        except BadArgumentsError as error:
            return failure(str(error))
        return await self._function(turn, **bound.arguments)

    @cached_property
    def _signature(self) -> Signature:
        # As a method, the function does not show its first parameter.
        return Signature(self.name, MethodType(self._function, self))

    @cached_property
    def _described(self) -> tuple[str, Json]:
        description, schema = self._signature.describe()
        return description, schema | {"required": [*schema.get("required", ()), *self._ask_for]}
