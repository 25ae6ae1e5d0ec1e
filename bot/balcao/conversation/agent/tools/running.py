"""Which tools a sender has, and the rules under which any of them runs."""

import json
from collections.abc import Mapping
from functools import lru_cache

import structlog

from balcao.common.roles import Role
from balcao.common.shutdown import Stopping
from balcao.common.text import shorten
from balcao.conversation.agent import confirmation
from balcao.conversation.agent.tools.action import ActionTool
from balcao.conversation.agent.tools.base import Result, Tool, failure, say_nothing, unknown_outcome
from balcao.conversation.agent.tools.builtin import BUILT_INS
from balcao.conversation.agent.tools.mcp import McpTool
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.model.client import ToolCall
from balcao.model.tools import MAX_TOOLS, Definitions
from balcao.store import contacts, conversations, turns
from balcao.workspace.mcp.tools import McpSpec
from balcao.workspace.plugins import Snapshot
from balcao_messages import Text

log = structlog.get_logger()

_TRACED_CHARACTERS = 2000
_ALREADY_RUN = (
    "Not run: it already ran before the customer edited their message, and an edit never runs it again. "
    "Tell them what still stands, and that they can ask for a change in a new message."
)


class Demoted(Exception):
    """The sender has lost their role since the turn began."""


@lru_cache(maxsize=8)
def tools_for(plugins: Snapshot, role: Role) -> Mapping[str, Tool]:
    """Every tool that a role may use. An action or an MCP tool wins over a built-in tool of the same name."""
    if role is Role.GUEST:
        return {}
    every: dict[str, Tool] = dict(BUILT_INS)
    for name, spec in plugins.own_tools.items():
        every[name] = McpTool(spec) if isinstance(spec, McpSpec) else ActionTool(spec)
    return {name: tool for name, tool in every.items() if role.may(tool.access)}


def offered(turn: Turn) -> Definitions:
    usable = [tool for tool in tools_for(turn.plugins, turn.role).values() if tool.is_offered(turn)]
    return _definitions(turn.plugins, *usable[:MAX_TOOLS])


@lru_cache(maxsize=16)
def _definitions(plugins: Snapshot, *tools: Tool) -> Definitions:
    return Definitions(tool.definition(plugins) for tool in tools)


async def run(turn: Turn, call: ToolCall) -> Result:
    contact, taken_over = await turn.read(
        lambda tx: (contacts.get(tx, turn.contact.id), conversations.is_muted(tx, turn.conversation.id))
    )
    role = turn.trust.role_of(contact, in_group=turn.conversation.address.is_group)
    if turn.session.outranks(contact, role):
        raise Demoted
    tool = tools_for(turn.plugins, turn.role).get(call.name)
    with turn.trace.span("tool", tool=call.name, arguments=call.arguments) as span:
        if _was_cut_off(turn, call, tool):
            result = unknown_outcome(turn, call.name, f"{call.name}:")
        elif taken_over:
            result = Result("Not run: a person has taken the conversation.", say_nothing)
        elif tool and await _ran_before_edit(turn, tool, call):
            result = Result(_ALREADY_RUN, undone=True)
        elif tool and tool.is_callable(turn):
            result = await _ask_or_run(turn, tool, call, span)
        else:
            result = failure("there is no such tool.")
        if call.name in turn.progress.unknown or (turn.progress.started == call.id and not result.failed):
            span["took_effect"] = True
        span["data"]["result"] = shorten(turn.redact(result.text), _TRACED_CHARACTERS)
        if result.failed and not span.get("error"):
            span["error"] = span["data"]["result"]
    return result


async def _ask_or_run(turn: Turn, tool: Tool, call: ToolCall, span: TraceEntry) -> Result:
    try:
        if turn.progress.confirmed != call.id and (question := await tool.question(turn, call)):
            return confirmation.ask(turn, call, question)
        had_acted = turn.progress.acted
        result = await (_run_once(turn, tool, call, span) if tool.has_effects(call) else tool.run(turn, call, span))
        if not result.question:
            return result
        turn.progress.started, turn.progress.acted = None, had_acted
        return confirmation.ask(turn, call, result.question)
    except OwnerError as refusal:
        return failure(str(refusal))


async def _run_once(turn: Turn, tool: Tool, call: ToolCall, span: TraceEntry) -> Result:
    """Its start is committed first, so that a turn which goes on after a crash does not make the call again."""
    progress, had_acted = turn.progress, turn.progress.acted
    try:
        with turn.parts.shutdown.protecting():
            progress.started, progress.acted = call.id, True
            await turn.checkpoint()
            return await tool.run(turn, call, span)
    except Stopping:  # nothing has run, and the next start begins with this call
        progress.started, progress.acted = None, had_acted
        turn.trace.entries.remove(span)
        await turn.checkpoint()
        raise


async def _ran_before_edit(turn: Turn, tool: Tool, call: ToolCall) -> bool:
    """Whether this turn has an edit, and the tool has taken effect since the message was first read."""
    if tool.safe_to_retry or not tool.has_effects(call):
        return False
    for edit in (message for message in turn.incoming if message.revision):
        for trace in await turn.read(turns.traces_since, turn.conversation.id, edit.message_id):
            if any(span.get("took_effect") and span["data"]["tool"] == tool.name for span in json.loads(trace)):
                return True
    return False


def _was_cut_off(turn: Turn, call: ToolCall, tool: Tool | None) -> bool:
    """Whether the tool may already have run in this turn, with nobody knowing how that went."""
    if turn.progress.started == call.id:
        turn.trace.warning(why := Text("{name} was running when the bot stopped", name=call.name))
        if tool and tool.safe_to_retry:
            return False
        log.error("an action failed", action=call.name, conversation=turn.conversation.id, turn=turn.id, error=why)
        record = (turn.conversation.id, turn.id, call.name, "unknown", turn.text(why), turn.now(), 0)
        turn.defer(turns.record_call, *record, needs_attention=True)
        return True
    return call.name in turn.progress.unknown
