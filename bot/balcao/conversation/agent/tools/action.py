"""One of the owner's actions as a tool: it runs in a worker, and the bot acts on what it returns."""

import time
from dataclasses import replace

import structlog

from actions_sdk.core.types.choices import Choice
from balcao.common.text import clean, shorten
from balcao.conversation.agent.active_skills import activate, usable_skill
from balcao.conversation.agent.host import ConversationHost, without_traceback
from balcao.conversation.agent.tools.base import (
    Result,
    ToConfirm,
    Tool,
    asking,
    ending_with,
    failure,
    say_nothing,
    unknown_outcome,
)
from balcao.conversation.agent.tools.builtin.transfer_to_team import ending_in_transfer
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.model.client import ToolCall
from balcao.model.wire import Json
from balcao.store import offers, turns
from balcao.store.database import dump
from balcao.store.offers import Offer
from balcao.workspace.actions.spec import ActionSpec, CallResult, HostError
from balcao.workspace.plugins import Snapshot

log = structlog.get_logger()

RESULT_CHARACTERS = 16_000


class ActionTool(Tool):
    def __init__(self, spec: ActionSpec) -> None:
        self._spec = spec
        self.name, self.access, self.safe_to_retry = spec.name, spec.access, spec.safe_to_retry

    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        return self._spec.description, self._spec.parameters

    async def question(self, turn: Turn, call: ToolCall) -> ToConfirm | None:
        if not self._spec.confirm:
            return None
        checked = await turn.parts.pool.check(self._spec, call.arguments or {})
        if checked.kind != "value":
            raise OwnerError(checked.instruction)
        return ToConfirm(worded(self._spec.confirm, checked.value), checked.value)

    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        host = ConversationHost(turn, self.access)
        context = await host.conversation_context(f"{turn.id}-{call.id}")
        began = time.perf_counter()
        outcome = await turn.parts.pool.call(self._spec, call.arguments or {}, context, host)
        keep_record(turn, self._spec, outcome, span, time.perf_counter() - began)
        if outcome.state is not None:
            turn.session.state = outcome.state
        if outcome.kind == "unknown" and not self.safe_to_retry:
            return unknown_outcome(turn, self.name, f"{outcome.instruction} So")
        if outcome.kind == "to_confirm":
            return asking(outcome.message or "", call.arguments or {})
        result = await _act_on(turn, outcome, host)
        return replace(result, failed=True) if _failed(outcome) else result


async def _act_on(turn: Turn, outcome: CallResult, host: ConversationHost) -> Result:
    text = shorten(outcome.instruction + (f"\n{_detail(outcome)}" if outcome.detail else ""), RESULT_CHARACTERS)
    if _failed(outcome):
        text = failure(text).text
    try:
        files = [await host.attachment(file_id) for file_id in outcome.files]
    except HostError as refusal:
        return failure(f"the action ran, but {refusal}")

    message, transfer = _for_customer(turn, outcome), None
    for function in outcome.functions:
        name = function.get("skill_name", "")
        if function["type"] == "end":
            turn.progress.closing = True
        elif team := turn.plugins.teams.find(name):
            transfer = await ending_in_transfer(turn, text, team, function.get("reason") or "", notice=message)
        elif skill := usable_skill(turn, name):
            activate(turn, skill)
        else:
            return failure(f'the action ran, but "{name}" is neither a team nor a skill, so nobody was transferred.')
    for file in files:
        turn.queue_reply("", file=file)
    if transfer:
        return transfer
    if message and (choices := [Choice(**choice) for choice in outcome.choices]):
        return ending_with(turn, f"{text}\n{offers.describe(choices)}".strip(), message, Offer(choices))
    if message:
        return ending_with(turn, text, message)
    return Result(text, say_nothing if files and outcome.kind == "to_user" else None)


def _for_customer(turn: Turn, outcome: CallResult) -> str | None:
    """An action may mean to send one of its secrets, but not when it is reporting an error."""
    message = without_traceback(turn, outcome.message or "") if outcome.kind == "to_user" else ""
    return (turn.redact(message) if outcome.status == "error" else message) if message.strip() else None


def _failed(outcome: CallResult) -> bool:
    return outcome.status == "error" or outcome.kind not in ("to_agent", "to_user", "to_confirm")


def _detail(outcome: CallResult) -> str:
    return outcome.detail if isinstance(outcome.detail, str) else dump(outcome.detail)


def keep_record(turn: Turn, action: ActionSpec, outcome: CallResult, span: TraceEntry, seconds: float) -> None:
    failed = _failed(outcome)
    problem = clean(turn.redact(outcome.traceback or outcome.instruction)) if failed else None
    span.update(children=outcome.trace, error=problem)
    span["data"].update({key: value for key in ("output", "traceback") if (value := getattr(outcome, key))})
    status = "unknown" if outcome.kind == "unknown" else "error" if failed else "success"
    # Wrong arguments are the model's slip, which it is told of and mends.
    needs_attention = failed and outcome.kind != "bad_arguments"
    if failed:
        report = log.error if needs_attention else log.warning
        report("an action failed", action=action.name, conversation=turn.conversation.id, turn=turn.id, error=problem)
    call = (turn.conversation.id, turn.id, action.name, status, problem, span["start"], seconds)
    turn.defer(turns.record_call, *call, needs_attention=needs_attention)


def worded(question: str, arguments: Json) -> str:
    return question.format_map({name: _shown(value) for name, value in arguments.items()})


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return "—" if value is None else value if isinstance(value, str) else dump(value)
