"""A tool that asks first: the engine puts the question, and only the sender's own yes to it runs the call."""

import secrets
from dataclasses import replace

from balcao.channels.base import Incoming
from balcao.common.answers import agreement, has_doubt
from balcao.common.choosing import which
from balcao.common.text import fold
from balcao.conversation.agent import texts
from balcao.conversation.agent.tools.base import Result, ToConfirm
from balcao.conversation.choices.picking import quoted_letter, say_stale
from balcao.conversation.turn.session import Confirmation, ModelMessage
from balcao.conversation.turn.turn import Turn
from balcao.model.client import ToolCall
from balcao.store import outbox
from balcao.store.database import dump
from balcao.store.letters import Body
from balcao.store.transcript import Line

EXPIRES_SECONDS = 15 * 60
_CLOCK_SKEW_SECONDS = 30


def ask(turn: Turn, call: ToolCall, question: ToConfirm) -> Result:
    request = None if turn.progress.direct else _request_for(turn.progress.messages, call)
    expires_at = turn.now() + EXPIRES_SECONDS
    pending = Confirmation(
        secrets.token_urlsafe(9), call.name, question.arguments, question.text, turn.id, expires_at, request
    )
    lead = f"{turn.text(texts.ASKED_AGAIN)}\n" if turn.progress.expired == call.id else ""

    async def put_question() -> None:
        _put(turn, pending, lead)

    return Result("Not run yet: the customer is being asked to confirm it.", put_question, undone=True)


def take(turn: Turn) -> Confirmation | None:
    """Whatever the sender says ends the question, or a yes to something later would run it."""
    pending, turn.session.confirmation = turn.session.confirmation, None
    if pending and (button := turn.incoming[-1].button):
        label = texts.YES if pending.answer_in(button) else texts.NO
        turn.amend_lines([replace(turn.lines[-1], text=turn.text(label))])
    return pending


async def settle(turn: Turn, pending: Confirmation) -> bool:
    """Deal with an answer. True if that ends the turn; after a yes, the call stands ready in its messages."""
    message = turn.incoming[-1]
    agreed = pending.answer_in(message.button) if message.button else _typed_answer(turn, pending)
    if agreed is None:
        return False
    if message.from_template:  # that button is on some other message
        turn.session.confirmation = pending
        say_stale(turn)
    elif not agreed:
        turn.queue_reply(texts.DECLINED, in_history=True)
    elif turn.claim.events[-1].received_at > pending.expires_at:
        # With no yes, so that the tool checks again and asks about how things stand now.
        turn.progress.expired = stage_call(turn, pending.action, pending.arguments, pending.request)
        return False
    elif not message.button and not await _is_about(turn, message, pending):
        _put(turn, pending)
    else:
        turn.progress.confirmed = stage_call(turn, pending.action, pending.arguments, pending.request)
        return False
    return True


def stage_call(turn: Turn, name: str, arguments: ModelMessage, request: ModelMessage | None) -> str:
    """Put a call in the turn's messages for the loop to run. With no `request`, no model sees its result."""
    call_id = secrets.token_hex(5)[:9]
    original = request["tool_calls"][0] if request else {"type": "function"}
    call = original | {"id": call_id, "function": {"name": name, "arguments": dump(arguments)}}
    turn.progress.direct = request is None
    turn.add_to_history((request or {"role": "assistant"}) | {"content": "", "tool_calls": [call]})
    return call_id


def _request_for(messages: list[ModelMessage], call: ToolCall) -> ModelMessage:
    """The model's own message, cut down to this call: some providers refuse a call without their fields."""
    request = next(message for message in reversed(messages) if message.get("tool_calls"))
    return request | {"tool_calls": [one for one in request["tool_calls"] if one["id"] == call.id]}


def _put(turn: Turn, pending: Confirmation, lead: str = "") -> None:
    turn.session.drop_questions()
    pending.asked_in_turn, turn.session.confirmation = turn.id, pending
    text = f"{lead}{pending.question}\n{turn.text(texts.ANSWER_YES_OR_NO)}"
    buttons = [(turn.text(texts.YES), f"yes:{pending.token}"), (turn.text(texts.NO), f"no:{pending.token}")]
    turn.defer(turn.write_to_outbox, "bot", Body(text, buttons=buttons), Line("bot", text, turn.now()))
    turn.add_to_history({"role": "assistant", "content": text})


def _typed_answer(turn: Turn, pending: Confirmation) -> bool | None:
    text = turn.lines[-1].text
    if not turn.incoming[-1].is_own_and_new:
        return None
    if (
        (agreed := agreement(text, pending.question)) is not None
        or has_doubt(text)
        or not any(map(str.isdecimal, fold(text)))
    ):
        return agreed
    return {0: True, 1: False, None: None}[which(text, [turn.text(texts.YES), turn.text(texts.NO)])]


async def _is_about(turn: Turn, message: Incoming, pending: Confirmation) -> bool:
    """Whether a typed yes came after the question, and quotes no other message of the bot's."""
    quoted = await turn.read(quoted_letter, message) if message.quote else None
    if quoted and quoted.turn_id != pending.asked_in_turn and pending.question not in quoted.body.text:
        return False
    asked_at = await turn.read(outbox.last_tried_at, turn.conversation.id, pending.asked_in_turn)
    if asked_at is None or turn.claim.events[-1].received_at < asked_at:
        return False
    # It may also have been written earlier, and kept by the provider while the bot was down.
    return message.sent_at is None or message.sent_at > asked_at - _CLOCK_SKEW_SECONDS
