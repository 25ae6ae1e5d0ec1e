"""What one provider refuses and another requires. A server's 400 says which of these it needs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

Body = dict[str, Any]

_STANDARD = frozenset({"role", "content", "name", "tool_calls", "tool_call_id"})
# Gemini takes this in place of the signature of a call that it did not make itself.
_UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


@dataclass(frozen=True, slots=True)
class Quirk:
    complaint: str
    adapt: Callable[[Body], Body]
    lasting: bool = True
    """Whether to adapt later requests too. One schema or choice can be refused and the next one taken."""


def _without(field: str, body: Body) -> Body:
    return {key: value for key, value in body.items() if key != field}


def _renamed(old: str, new: str, body: Body) -> Body:
    return {new if key == old else key: value for key, value in body.items()}


def _each_reply(change: Callable[[Mapping[str, Any]], Body], body: Body) -> Body:
    return {**body, "messages": [change(m) if m["role"] == "assistant" else m for m in body["messages"]]}


def _with_reasoning(message: Mapping[str, Any]) -> Body:
    return {"reasoning_content": "", **message}


def _signed(message: Mapping[str, Any]) -> Body:
    if not (calls := message.get("tool_calls")):
        return dict(message)
    return {**message, "tool_calls": [{"extra_content": _UNSIGNED, **call} for call in calls]}


def _standard(message: Mapping[str, Any]) -> Body:
    plain = {key: value for key, value in message.items() if key in _STANDARD}
    if calls := plain.get("tool_calls"):
        plain["tool_calls"] = [_without("extra_content", call) for call in calls]
    return plain


def _one_system_message(body: Body) -> Body:
    system = [m["content"] for m in body["messages"] if m["role"] == "system"]
    if not system or not all(isinstance(content, str) for content in system):
        return body
    rest = [m for m in body["messages"] if m["role"] != "system"]
    return {**body, "messages": [{"role": "system", "content": "\n\n".join(system)}, *rest]}


_QUIRKS = (
    Quirk(r"\bmax_tokens", partial(_renamed, "max_tokens", "max_completion_tokens")),
    Quirk("max_completion_tokens", partial(_renamed, "max_completion_tokens", "max_tokens")),
    Quirk("temperature", partial(_without, "temperature")),
    Quirk("response_format|json_schema", partial(_without, "response_format"), lasting=False),
    Quirk("tool_choice", partial(_without, "tool_choice"), lasting=False),
    Quirk("thought_signature", partial(_each_reply, _signed)),
    Quirk("reasoning_content.*(must|missing)|missing.*reasoning_content", partial(_each_reply, _with_reasoning)),
    Quirk("reasoning|extra_content|extra inputs", partial(_each_reply, _standard)),
    Quirk("system message|role 'system'", _one_system_message),
)


def remedy(complaint: str, body: Body) -> Quirk | None:
    """The change to `body` that answers a server's complaint, if there is one."""
    named = (quirk for quirk in _QUIRKS if re.search(quirk.complaint, complaint, re.IGNORECASE))
    return next((quirk for quirk in named if quirk.adapt(body) != body), None)
