"""The model, as one sender or task may use it: within the budgets, counted and traced."""

from collections.abc import Callable, Sequence
from typing import Any

from balcao.channels.base import File
from balcao.common.text import shorten
from balcao.conversation.turn import budget
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.trace import Trace, TraceEntry
from balcao.model.client import Completion, ModelUnavailable, ReplyTooLong
from balcao.model.wire import Json
from balcao.store import meta, usage
from balcao.store.database import Tx
from balcao_messages import Text

_TRACED_CHARACTERS = 2000


class Meter:
    def __init__(
        self,
        parts: Parts,
        contact_id: int,
        trace: Trace,
        record: Callable[[Callable[[Tx], None]], None],
        *,
        is_guest: bool = False,
    ) -> None:
        """`record` takes a write that its owner will commit."""
        self._parts, self._contact_id, self._trace, self._record = parts, contact_id, trace, record
        self._is_guest, self._uncommitted = is_guest, 0

    async def chat(self, messages: Sequence[Json], *, tools: Sequence[Json], vision: bool, traced: Json) -> Completion:
        """`traced` is what the trace keeps of the request."""
        with self._trace.span("model") as span:
            span["request"] = traced
            return await self._complete(span, messages, tools=tools, vision=vision)

    async def ask(self, messages: Sequence[Any], schema: Any = None) -> str:
        """For an action or a search. What they send may hold a secret, which no prompt does.

        No transcript has the answer, so the trace keeps it.
        """
        redact = self._parts.redact
        with self._trace.span("model", answer=None) as span:
            text = (await self._complete(span, [redact.within(one) for one in messages], schema=schema)).text
            span["data"]["answer"] = shorten(redact(text), _TRACED_CHARACTERS)
        return text

    async def transcribe(self, audio: File) -> str:
        with self._trace.span("transcription"):
            await self._check_budgets(self._today())
            return await self._parts.model.transcribe(audio.data, audio.name, audio.content_type)

    def committed(self) -> None:
        self._uncommitted = 0

    async def _complete(self, span: TraceEntry, messages: Sequence[Json], **options: Any) -> Completion:
        day = self._today()
        await self._check_budgets(day)

        def discarded(failure: ModelUnavailable, prompt_tokens: int, completion_tokens: int) -> None:
            self._spend(day, prompt_tokens, completion_tokens)
            self._trace.warning(Text("a reply was discarded: {reason}", reason=failure.reason))
            if isinstance(failure, ReplyTooLong):
                self._record(lambda tx: self._warn_of_limit(tx, day, failure))

        answer = await self._parts.model.chat(messages, sender=str(self._contact_id), on_discard=discarded, **options)
        span["data"].update(
            model=answer.model, prompt_tokens=answer.prompt_tokens, completion_tokens=answer.completion_tokens
        )
        self._spend(day, answer.prompt_tokens, answer.completion_tokens)
        return answer

    def _spend(self, day: str, prompt_tokens: int, completion_tokens: int) -> None:
        self._uncommitted += prompt_tokens + completion_tokens
        self._record(
            lambda tx: usage.add(tx, day, self._contact_id, prompt_tokens, completion_tokens, as_guest=self._is_guest)
        )
        self._record(lambda tx: budget.warn_admins(tx, self._parts, day))

    def _warn_of_limit(self, tx: Tx, day: str, cut: ReplyTooLong) -> None:
        if meta.change(tx, meta.WARNED_OF_TOKEN_LIMIT, day):
            self._parts.alerts.send(tx, Text("An unfinished reply was not used: {reason}.", reason=cut.reason))

    def _today(self) -> str:
        return self._parts.clock.now().date().isoformat()

    async def _check_budgets(self, day: str) -> None:
        settings = self._parts.settings
        if budget.has_limits(settings) and (
            why := await self._parts.db.read(
                budget.refusal, settings, day, self._contact_id, self._is_guest, self._uncommitted
            )
        ):
            self._record(lambda tx: budget.warn_admins(tx, self._parts, day))
            raise ModelUnavailable(why)
