from typing import Any

from balcao.conversation.agent.active_skills import active_skills
from balcao.conversation.agent.tools.base import Result
from balcao.conversation.agent.tools.function import FunctionTool
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.model.client import ToolCall


async def http_request(
    turn: Turn, url: str, method: str | None = None, headers: dict[str, str] | None = None, body: Any = None
) -> Result:
    """Make a web request to an address that an active skill may reach."""
    answer = await turn.parts.http.request(active_skills(turn), url, method or "GET", headers, body, role=turn.role)
    return Result(answer.text, failed=answer.status is None, undone=(answer.status or 0) >= 400)


class _HttpTool(FunctionTool):
    def is_callable(self, turn: Turn) -> bool:
        """A request with no grant gets the guard's own refusal, which tells an admin how to allow it."""
        return True

    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        """A status of 400 or more is an error to the metrics. To a conversation test it is an answer like any other."""
        result = await super().run(turn, call, span)
        if result.undone:
            span["error_status"] = True
        return result

    def has_effects(self, call: ToolCall) -> bool:
        return str((call.arguments or {}).get("method") or "GET").upper() not in ("GET", "HEAD")


TOOLS = [_HttpTool(http_request, lambda turn: any(skill.urls for skill in active_skills(turn)))]
