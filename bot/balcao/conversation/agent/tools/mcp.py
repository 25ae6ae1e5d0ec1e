"""A tool of an MCP server. The engine gives its bound arguments, which the model neither sees nor can set."""

import time
from dataclasses import replace

from balcao.common.text import shorten
from balcao.conversation.agent.host import who_is_calling
from balcao.conversation.agent.tools.action import RESULT_CHARACTERS, keep_record, worded
from balcao.conversation.agent.tools.base import Result, ToConfirm, Tool, failure, unknown_outcome
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.model.client import ToolCall
from balcao.model.wire import Json
from balcao.workspace.actions.spec import CallResult
from balcao.workspace.mcp.tools import McpSpec
from balcao.workspace.plugins import Snapshot


class McpTool(Tool):
    def __init__(self, spec: McpSpec) -> None:
        self._spec = spec
        self.name, self.access, self.safe_to_retry = spec.name, spec.access, spec.safe_to_retry

    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        return self._spec.description, self._spec.parameters

    def is_offered(self, turn: Turn) -> bool:
        return self._spec.server in turn.plugins.mcp.working

    def is_callable(self, turn: Turn) -> bool:
        return True

    async def question(self, turn: Turn, call: ToolCall) -> ToConfirm | None:
        if not self._spec.confirm:
            return None
        defaults = {name: schema.get("default") for name, schema in self._spec.parameters["properties"].items()}
        text = worded(self._spec.confirm, defaults | self._arguments(turn, call))
        return ToConfirm(text, self._spec.from_caller(call.arguments or {}))

    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        began = time.perf_counter()
        try:
            arguments = self._arguments(turn, call)
        except OwnerError as refusal:
            outcome = CallResult("bad_arguments", "error", str(refusal))
        else:
            span["data"].update(server=self._spec.server, sent=arguments)
            outcome = await turn.office.plugins.mcp.call(self._spec, arguments)
        text = shorten(turn.redact(outcome.instruction), RESULT_CHARACTERS)
        keep_record(turn, self._spec, replace(outcome, instruction=text), span, time.perf_counter() - began)
        if outcome.kind == "unknown" and not self.safe_to_retry:
            return unknown_outcome(turn, self.name, f"{text} So")
        return failure(text) if outcome.status == "error" else Result(text or "Done.")

    def _arguments(self, turn: Turn, call: ToolCall) -> Json:
        context = who_is_calling(turn, f"{turn.id}-{call.id}")
        return turn.office.plugins.mcp.arguments_for(self._spec, call.arguments or {}, context)
