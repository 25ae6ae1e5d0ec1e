"""One chat model on one server: which API it speaks, and what it has refused."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from balcao.model import wire
from balcao.model.errors import ModelUnavailable, RequestRejected
from balcao.model.quirks import Quirk, remedy
from balcao.model.replies import Completion, count_tokens, read_completion
from balcao.model.responses import CARRY_REASONING, Responses, as_chat_reply
from balcao.model.server import Server
from balcao.model.wire import Json
from balcao_messages import Text

Api = Literal["chat", "responses"]
OnDiscard = Callable[[ModelUnavailable, int, int], None]
"""Hears of each reply that was paid for and not used: why, and its prompt and completion tokens."""

_MOST_QUIRKS = 6
_NEEDS_RESPONSES = re.compile(
    r"v1/responses|responses (api|endpoint)|not a chat model|chatCompletion operation does not work", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class ChatRequest:
    body: Json
    """For Chat Completions, whichever API will carry it."""
    sender: str = ""
    as_json: bool = False
    on_discard: OnDiscard | None = None


class ChatModel:
    def __init__(self, name: str, server: Server, api: Api | Literal["auto"]) -> None:
        self.name, self.server = name, server
        self.api: Api = "responses" if api == "responses" else "chat"
        self._may_switch = api == "auto"
        self._quirks: dict[Api, list[Quirk]] = {"chat": [], "responses": []}
        self._responses = Responses()

    async def complete(self, request: ChatRequest) -> Completion:
        if self.api == "responses":
            return await self._negotiate("responses", request)
        # Rather than give up the effort that the owner set, try the other API.
        keeps_effort = self._may_switch and "reasoning_effort" in request.body
        try:
            return await self._negotiate("chat", request, stop_for_responses=keeps_effort)
        except RequestRejected as refusal:
            # A model that cannot do without reasoning takes tools only through the other API.
            if not (_NEEDS_RESPONSES.search(refusal.detail) or "reasoning_effort" in refusal.detail):
                raise
            if not self._may_switch:
                reason = Text("{reason}; set OPENAI_API to auto or responses", reason=refusal.reason)
                raise ModelUnavailable(reason) from None
        return await self._switch(request)

    async def _switch(self, request: ChatRequest) -> Completion:
        try:
            completion = await self._negotiate("responses", request)
        except RequestRejected as refusal:
            if refusal.status not in (404, 405):
                raise
            return await self._negotiate("chat", request)  # a gateway that passes on only this API
        self.api = "responses"
        return completion

    async def _negotiate(self, api: Api, request: ChatRequest, *, stop_for_responses: bool = False) -> Completion:
        """Change the request as each refusal asks, and keep the changes that led to an answer."""
        body = {"model": self.name, **request.body, **(CARRY_REASONING if api == "responses" else {})}
        learned = self._quirks[api]
        for known in learned:
            body = known.adapt(body)
        tried: list[Quirk] = []
        refused: list[Json] = []
        while True:
            try:
                completion = await self._send(api, body, request)
            except RequestRejected as refusal:
                refused.append(body)
                quirk = remedy(refusal.detail, refused) if refusal.status in (400, 404, 422) else None
                switching = stop_for_responses and _NEEDS_RESPONSES.search(refusal.detail)
                if quirk is None or len(tried) == _MOST_QUIRKS or switching:
                    raise
                tried.append(quirk)
                body = quirk.adapt(body)
            else:
                learned += [quirk for quirk in tried if quirk.lasting and quirk not in learned]
                return completion

    async def _send(self, api: Api, body: Json, request: ChatRequest) -> Completion:
        if api == "chat":
            return await self.server.post(
                "/chat/completions", lambda reply: _read(reply, body, request), content=wire.encode(body)
            )
        translated = self._responses.request(body, request.sender)

        def read(reply: Json) -> Completion:
            completion = _read(as_chat_reply(reply, translated), body, request)
            self._responses.remember(reply, completion.message, request.sender)
            return completion

        return await self.server.post("/responses", read, content=wire.encode(translated))


def _read(reply: Json, body: Json, request: ChatRequest) -> Completion:
    try:
        return read_completion(reply, body, as_json=request.as_json)
    except ModelUnavailable as failure:
        if request.on_discard and reply.get("choices"):
            request.on_discard(failure, *count_tokens(reply, body))
        raise
