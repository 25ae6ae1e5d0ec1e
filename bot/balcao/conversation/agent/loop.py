"""Answers an ordinary message."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace

from balcao.conversation.agent import confirmation, drafts, menu, texts
from balcao.conversation.agent.active_skills import activate_clear_fit
from balcao.conversation.agent.asking import ask
from balcao.conversation.agent.listening import listen
from balcao.conversation.agent.tools import running
from balcao.conversation.agent.tools.base import Result, failure
from balcao.conversation.choices.picking import Pick, run_handler
from balcao.conversation.handoff.transfer import keep_for_closed_team
from balcao.conversation.turn.session import ModelMessage
from balcao.conversation.turn.turn import Turn
from balcao.model.client import ModelUnavailable, ToolCall
from balcao_messages import Text, recognise

MAX_ROUNDS = 10


async def answer(turn: Turn) -> None:
    pending = confirmation.take(turn)
    understood = await listen(turn)
    if pending and understood and await confirmation.settle(turn, pending):
        return
    if not (turn.progress.confirmed or turn.progress.expired):
        keep_for_closed_team(turn)
    if understood:
        activate_clear_fit(turn)
        await converse(turn)


async def act_on(turn: Turn, pick: Pick) -> None:
    """No model is asked. The handler may leave a call to be run."""
    turn.add_to_history({"role": "user", "content": pick.label})
    await run_handler(turn, pick)
    if turn.progress.direct:
        await converse(turn)


async def converse(turn: Turn) -> None:
    """Go on from wherever the turn's messages stand, which after a crash may be in the middle."""
    try:
        await _rounds(turn)
    except ModelUnavailable as outage:
        if turn.parts.model.configured:
            turn.trace.warning(Text("menu mode: {reason}", reason=outage.reason))
        drafts.send(turn)
        await menu.offer(turn)
    except running.Demoted:
        stop_for_demotion(turn)
    if turn.progress.closing and not turn.session.confirmation:
        turn.end_session(afresh=False)


def stop_for_demotion(turn: Turn) -> None:
    """What the turn has seen was for the higher role, so none of it is kept or answered from."""
    turn.progress.messages.clear()
    turn.queue_reply(texts.ACCESS_CHANGED)


async def _rounds(turn: Turn) -> None:
    progress = turn.progress
    deadline = asyncio.get_running_loop().time() + turn.settings.balcao_turn_timeout
    while True:
        if results := await _run_tools(turn):
            return await _end(turn, results, deadline)
        if progress.rounds >= MAX_ROUNDS:
            drafts.send(turn)
            apology = [texts.GAVE_UP, texts.CUT_SHORT] if progress.acted else [texts.GAVE_UP]
            return turn.queue_reply(" ".join(map(turn.text, apology)), in_history=True)
        progress.rounds += 1
        reply = await ask(turn, deadline)
        turn.add_to_history(reply.message)
        drafts.add(turn, reply.text)
        if not reply.calls:
            turn.session.drop_questions()
            return drafts.send(turn)
        if reply.text.strip():
            turn.trace.event("text beside a call", text=reply.text)
        for call in reply.calls:
            if call.arguments is None:
                _record(turn, call, failure("the arguments must be one JSON object."))


async def _run_tools(turn: Turn) -> list[Result]:
    """Run the calls that have no result yet. If one ends the turn, gives its result and those of the rest."""
    while calls := _unanswered(turn.progress.messages):
        result = await running.run(turn, calls[0])
        had_effects = turn.progress.started is not None
        _record(turn, calls[0], result)
        if turn.progress.direct:
            result = _shown_directly(turn, result)
        if result.ending:
            return await _with_the_rest(turn, [result], calls[1:])
        if had_effects:
            await turn.checkpoint()
    return []


async def _with_the_rest(turn: Turn, results: list[Result], remaining: list[ToolCall]) -> list[Result]:
    """Of the calls after an answer, only a request for a person still runs."""
    tools = running.tools_for(turn.plugins, turn.role)
    for call in remaining:
        is_free = all(result.is_answer for result in results if result.ending)
        runs = is_free and call.name in tools and tools[call.name].hands_over
        results.append(await running.run(turn, call) if runs else Result("Not run: the turn had ended.", undone=True))
        _record(turn, call, results[-1])
    return results


async def _end(turn: Turn, results: list[Result], deadline: float) -> None:
    if turn.progress.drafts and (turn.progress.drafts_in_doubt or not all(result.went_as_asked for result in results)):
        await _reword(turn, deadline)
    drafts.send(turn)
    for result in results:
        if result.ending:
            await result.ending()


async def _reword(turn: Turn, deadline: float) -> None:
    drafts.doubt(turn, last_word=True)
    with suppress(ModelUnavailable):
        reply = await ask(turn, deadline)
        if reply.calls:
            return
        turn.trace.event("text reworded", text=reply.text)
        if any(map(str.isalnum, reply.text)):
            turn.add_to_history(reply.message)
            drafts.add(turn, reply.text)
        else:
            drafts.discard(turn)


def _shown_directly(turn: Turn, result: Result) -> Result:
    """No model made this call, so the history keeps none, and the admin reads what a model would have."""
    del turn.progress.messages[1:]

    async def show() -> None:
        text = turn.text(recognise(result.text)) if result.failed else result.text
        turn.queue_reply(turn.redact(text), in_history=True)

    return replace(result, ending=result.ending or show)


def _unanswered(messages: list[ModelMessage]) -> list[ToolCall]:
    answered = set()
    for message in reversed(messages):
        if message["role"] != "tool":
            return [_call(call) for call in message.get("tool_calls", ()) if call["id"] not in answered]
        answered.add(message["tool_call_id"])
    return []


def _call(call: ModelMessage) -> ToolCall:
    function = call["function"]
    return ToolCall(call["id"], function["name"], json.loads(function["arguments"]), function["arguments"])


def _record(turn: Turn, call: ToolCall, result: Result) -> None:
    turn.progress.started = None
    turn.add_to_history({"role": "tool", "tool_call_id": call.id, "content": result.text})
    if not (result.went_as_asked or result.ending or turn.progress.drafts_in_doubt):
        drafts.doubt(turn)
