"""Applies the check to a turn: what the model was given, and what happens when it fails twice."""

import asyncio
from dataclasses import replace
from itertools import chain

from balcao.common.roles import Role
from balcao.common.text import shorten
from balcao.conversation.agent import unanswered
from balcao.conversation.agent.prices.arithmetic import Given, is_worth_checking, unfounded
from balcao.conversation.agent.prompt import Prompt
from balcao.conversation.agent.tools.builtin import BUILT_INS
from balcao.conversation.turn.turn import Turn
from balcao.model.client import Completion
from balcao_messages import Text

_RECENT_MESSAGES = 6
_CORRECTION = (
    "Your last reply was not sent, because nothing that you were given accounts for this amount: {amounts}. "
    "Use only the prices above or from a tool, and show the parts of any total. If you lack a price, say so."
)
_PERSON_WILL_CONFIRM = Text("I am not sure of that price, so a person will confirm it.")
_CANNOT_CONFIRM = Text("I cannot confirm that price here.")


async def invented(turn: Turn, prompt: Prompt, reply: Completion) -> list[str]:
    """The amounts that stop this reply. A photo's own prices cannot be known, so a turn with one is not checked."""
    has_prices = turn.plugins.has_knowledge or turn.plugins.diary is not None
    applies = turn.settings.balcao_check_prices and has_prices and not turn.role.may(Role.STAFF)
    said = "\n".join([reply.text, *_messages_in_calls(reply)])
    if not applies or turn.progress.photos or not is_worth_checking(said, _recent(prompt)):
        return []
    if amounts := await asyncio.to_thread(unfounded, said, _given(prompt)):
        turn.trace.warning(Text("a reply was stopped for the amount {amounts}", amounts=", ".join(amounts[:10])))
        turn.trace.event("reply stopped", text=shorten(said, 2000))
    return amounts


def corrections(turn: Turn) -> tuple[str, ...]:
    stopped = turn.progress.stopped_amounts
    return (_CORRECTION.format(amounts=", ".join(stopped[:10])),) if stopped else ()


def give_up(turn: Turn, reply: Completion, amounts: list[str]) -> Completion:
    """The reply with a fixed text in place of its own. Its calls still run, unless they speak to the customer."""
    question = " ".join(line.text for line in turn.lines)
    text = turn.text(_CANNOT_CONFIRM if turn.role is Role.GUEST else _PERSON_WILL_CONFIRM)
    if turn.role is not Role.GUEST:
        unanswered.record(turn, question, "price")
        alert = Text(
            "💰 {who} was told that a person will confirm a price, since the bot's {amounts} is not in your documents. "
            "See /unanswered.\n“{question}”",
            who=turn.contact.label,
            amounts=", ".join(amounts[:3]),
            question=shorten(question, 200),
        )
        turn.queue_alert(alert, "price stopped")
    calls = () if _messages_in_calls(reply) else reply.calls
    message = {key: value for key, value in reply.message.items() if calls or key != "tool_calls"}
    return replace(reply, text=text, calls=calls, message=message | {"content": text})


def _messages_in_calls(reply: Completion) -> list[str]:
    """A built-in tool passes its `message` and its `options` on to the customer."""
    arguments = (call.arguments or {} for call in reply.calls if call.name in BUILT_INS)
    said = (given.get(name) for given in arguments for name in ("message", "options"))
    return ["\n".join(map(str, one)) if isinstance(one, list) else str(one) for one in said if one]


def _given(prompt: Prompt) -> Given:
    """The model's own earlier words count, since they have passed this check."""
    talk = [message for message in (*chain.from_iterable(prompt.history), *prompt.own) if message["content"]]
    business = [prompt.shared, prompt.personal, prompt.found, prompt.tools.text]
    business += [message["content"] for message in talk if message["role"] != "user"]
    return Given(business, [message["content"] for message in talk if message["role"] == "user"], _recent(prompt))


def _recent(prompt: Prompt) -> list[str]:
    question, *since = prompt.own
    others = [*chain.from_iterable(prompt.history[-_RECENT_MESSAGES:]), *since][-_RECENT_MESSAGES:]
    return [message["content"] for message in (question, *reversed(others)) if message["content"]]
