"""A model that says what the file tells it to, and reaches no server."""

import secrets
from collections import deque
from collections.abc import Sequence

from balcao.common.text import shorten
from balcao.model.chat import OnDiscard
from balcao.model.client import Completion, ModelClient, ModelUnavailable
from balcao.model.replies import read_completion
from balcao.model.wire import Json
from balcao.rehearsal.conversation_tests.conversation import Cue, Failure
from balcao.rehearsal.conversation_tests.values import typed
from balcao.settings import Settings
from balcao.store.database import dump
from balcao.workspace.knowledge import scans


class ScriptedModel(ModelClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.configured = True
        self.results: list[str] = []
        """The tools' results that it was last shown, whole."""
        self.fault: Failure | None = None
        """The first request for which the script had no reply. Whatever else goes wrong follows from it."""
        self._cues: deque[Cue] = deque()
        self._line = 0
        self._for_guest = False

    def begin_step(self, line: int, cues: Sequence[Cue], *, for_guest: bool) -> None:
        self._cues, self._line, self._for_guest = deque(cues), line, for_guest

    def unused(self) -> list[Failure]:
        return [Failure(cue.line, "this scripted reply was never asked for") for cue in self._cues]

    async def chat(
        self,
        messages: Sequence[Json],
        *,
        tools: Sequence[Json] = (),
        schema: Json | None = None,
        tool_choice: str | Json | None = None,
        sender: str = "",
        vision: bool = False,
        on_discard: OnDiscard | None = None,
    ) -> Completion:
        if sender == scans.SENDER:
            raise ModelUnavailable("a scripted model reads no documents")
        # A turn always offers tools, except to a guest, for whom no action runs.
        cue = self._next_cue(by_action=not tools and not self._for_guest, last=messages[-1])
        self.results = [message["content"] for message in messages if message["role"] == "tool"] or self.results
        said = (
            {"content": cue.beside, "tool_calls": [_call(cue, tools)]} if cue.kind == "call" else {"content": cue.text}
        )
        request = {"model": "scripted", "messages": messages, "tools": tools}
        return read_completion({"choices": [{"message": said}]}, request, as_json=schema is not None)

    async def warm_up(self) -> None:
        """There is no SDK to load."""

    def _next_cue(self, *, by_action: bool, last: Json) -> Cue:
        asker, form = ("an action", "answer: TEXT") if by_action else ("the bot", "text or a call")
        asked = f"{asker} asked the model, after {last['role']}: {shorten(str(last['content']), 300)}"
        if not self._cues:
            fault = Failure(self._line, f"the script has no reply left; add {form} to model\n{asked}")
        elif (self._cues[0].kind == "answer") != by_action:
            fault = Failure(self._cues[0].line, f"the script needs {form} here\n{asked}")
        else:
            return self._cues.popleft()
        self.fault = self.fault or fault
        raise ModelUnavailable("the script has no reply for this")


def _call(cue: Cue, tools: Sequence[Json]) -> Json:
    schemas = {tool["function"]["name"]: tool["function"].get("parameters") for tool in tools}
    arguments = typed(dict(cue.arguments), schemas.get(cue.text))
    return {"id": secrets.token_hex(5), "function": {"name": cue.text, "arguments": dump(arguments)}}
