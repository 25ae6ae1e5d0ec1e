"""The model as the rest of the bot sees it."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import structlog

from balcao.model import checks, wire
from balcao.model.chat import ChatModel, ChatRequest, OnDiscard
from balcao.model.errors import ContextTooLong, ModelUnavailable, ReplyTooLong
from balcao.model.fairness import FairCap
from balcao.model.replies import Completion, ToolCall, read_embeddings, read_transcript
from balcao.model.schemas import portable, portable_tools
from balcao.model.server import Server
from balcao.model.shutdowns import ModelShutdown, announced
from balcao.model.wire import Json
from balcao.settings import Settings
from balcao_messages import Text

__all__ = ["Completion", "ContextTooLong", "ModelClient", "ModelUnavailable", "ReplyTooLong", "ToolCall"]

log = structlog.get_logger()

_OPENAI = "https://api.openai.com/v1"
_EMBEDDING_BATCH = 64
_AUDIO_ENDINGS = {
    "ogg": "ogg",
    "opus": "ogg",
    "mpeg": "mp3",
    "mp3": "mp3",
    "mp4": "m4a",
    "x-m4a": "m4a",
    "wav": "wav",
    "x-wav": "wav",
    "webm": "webm",
    "flac": "flac",
}


class ModelClient:
    """Every call either gives a usable answer or raises `ModelUnavailable`."""

    def __init__(self, settings: Settings) -> None:
        self.configured = settings.has_model
        self.trouble: str | None = None
        """Why the last chat failed, until one succeeds."""
        self._settings = settings
        self._cap = FairCap(settings.balcao_model_concurrency)
        server = Server(settings, settings.openai_base_url or _OPENAI, settings.openai_api_key, "OPENAI_")
        self._server = server
        first = ChatModel(settings.openai_model, server, settings.openai_api)
        self._models = [first, *_fallback(settings)]
        self._seeing = []
        if name := settings.openai_vision_model:
            self._seeing = [first if name == first.name else ChatModel(name, server, settings.openai_api)]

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
        """With `schema`, the text is the JSON in the answer, if it has any. The caller checks that it fits."""
        self._require("OPENAI_VISION_MODEL", not vision or self._seeing)
        request = ChatRequest(self._body(messages, tools, schema, tool_choice), sender, schema is not None, on_discard)
        first, *others = self._seeing if vision else self._models
        try:
            async with self._cap.slot(sender):
                completion = await _ask(first, others, request)
        except ContextTooLong:
            raise
        except ModelUnavailable as failure:
            self.trouble = failure.reason
            raise
        self.trouble = None
        return completion

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        model = self._settings.openai_embedding_model
        self._require("OPENAI_EMBEDDING_MODEL", model)
        vectors = []
        for start in range(0, len(texts), _EMBEDDING_BATCH):
            batch = [text.strip() or "." for text in texts[start : start + _EMBEDDING_BATCH]]
            read = partial(read_embeddings, count=len(batch))
            async with self._cap.slot(""):
                content = wire.encode({"model": model, "input": batch})
                vectors += await self._server.post("/embeddings", read, content=content)
        return vectors

    async def transcribe(self, data: bytes, filename: str, content_type: str) -> str:
        model = self._settings.openai_transcription_model
        self._require("OPENAI_TRANSCRIPTION_MODEL", model)
        async with self._cap.slot(""):
            return await self._server.post(
                "/audio/transcriptions",
                read_transcript,
                body={"model": model},
                files=[("file", (_audio_name(filename, content_type), data, content_type.partition(";")[0]))],
                options={"headers": {"Content-Type": "multipart/form-data"}},
            )

    async def warm_up(self) -> None:
        """Load the SDK in a thread, so that the first customer does not wait for it."""
        if self.configured:
            await self._server.open()

    async def diagnose(self, tools: Sequence[Json] = ()) -> list[checks.Diagnosis]:
        """Try each configured model with a real call that offers `tools`. A line that fails names the fix."""
        if not self.configured:
            return [(True, "No model is set, so the bot runs in menu mode; set OPENAI_API_KEY for one.")]
        lines = []
        for model in dict.fromkeys([*self._models, *self._seeing]):
            lines += await checks.conversation(model, self._body, tools)
        if name := self._settings.openai_embedding_model:
            lines.append(await checks.embeddings(name, self.embed))
        return lines

    async def warnings(self, today: date) -> list[str]:
        """What works today and needs the owner all the same. Ask after `diagnose`, which has the models loaded."""
        if not self.configured:
            return []
        of_ollama = [line for model in self._models for line in await checks.ollama(model, self._settings)]
        return [*(shutdown.warning(today) for shutdown in await self.shutdowns(today)), *of_ollama]

    async def shutdowns(self, today: date) -> list[ModelShutdown]:
        """The configured models that their servers will soon shut down."""
        if not self.configured:
            return []
        settings = self._settings
        names = {
            "OPENAI_MODEL": settings.openai_model,
            "OPENAI_VISION_MODEL": settings.openai_vision_model,
            "OPENAI_TRANSCRIPTION_MODEL": settings.openai_transcription_model,
            "OPENAI_EMBEDDING_MODEL": settings.openai_embedding_model,
        }
        servers = [announced(self._server, names, today)]
        servers += [announced(one.server, {"OPENAI_FALLBACK_MODEL": one.name}, today) for one in self._models[1:]]
        return [shutdown for found in await asyncio.gather(*servers) for shutdown in found]

    async def close(self) -> None:
        for model in self._models:
            await model.server.close()

    def _require(self, setting: str, value: object) -> None:
        if not self.configured:
            raise ModelUnavailable(Text("no model is configured; set OPENAI_API_KEY or OPENAI_BASE_URL"))
        if not value:
            raise ModelUnavailable(Text("{setting} is not set", setting=setting))

    def _body(
        self,
        messages: Sequence[Json],
        tools: Sequence[Json],
        schema: Json | None = None,
        choice: str | Json | None = None,
    ) -> Json:
        """Only what is set is sent: some server refuses each null and each empty list."""
        settings = self._settings
        request: Json = {"messages": messages}
        if tools:
            request["tools"] = portable_tools(tools)
            if choice:
                request["tool_choice"] = choice
        if schema is not None:
            request["messages"] = _describing(schema, messages)
            request["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": portable(schema)},
            }
        if settings.openai_temperature is not None:
            request["temperature"] = settings.openai_temperature
        if settings.openai_reasoning_effort:
            request["reasoning_effort"] = settings.openai_reasoning_effort
        if settings.openai_max_tokens:
            request[settings.openai_max_tokens_field] = settings.openai_max_tokens
        return request


async def _ask(first: ChatModel, others: Sequence[ChatModel], request: ChatRequest) -> Completion:
    try:
        return await first.complete(request)
    except ModelUnavailable as failure:
        if not others or isinstance(failure, ContextTooLong):
            raise
        log.warning("asking the fallback model", reason=failure.reason)
        try:
            return await others[0].complete(request)
        except ContextTooLong:
            raise
        except ModelUnavailable as second:
            reason = Text("{first}. The fallback failed too: {second}", first=failure.reason, second=second.reason)
            too_long = isinstance(failure, ReplyTooLong) or isinstance(second, ReplyTooLong)
            raise (ReplyTooLong if too_long else ModelUnavailable)(reason) from None


def _fallback(settings: Settings) -> list[ChatModel]:
    if not (settings.openai_fallback_model or settings.openai_fallback_base_url):
        return []
    own = fallback_as_first(settings)
    server = Server(settings, own.openai_base_url or _OPENAI, own.openai_api_key, "OPENAI_FALLBACK_")
    return [ChatModel(own.openai_model, server, own.openai_api)]


def fallback_as_first(settings: Settings) -> Settings:
    """The fallback's address, key and name in the first model's place, with what it takes from that one."""
    url = settings.openai_fallback_base_url or settings.openai_base_url
    same_origin = urlsplit(url or _OPENAI)[:2] == urlsplit(settings.openai_base_url or _OPENAI)[:2]
    own = {
        "openai_base_url": url,
        "openai_api_key": settings.openai_fallback_api_key or (settings.openai_api_key if same_origin else None),
        "openai_model": settings.openai_fallback_model or settings.openai_model,
        # OPENAI_API describes the first server, and another may have only one of the two.
        "openai_api": settings.openai_api if same_origin else "auto",
    }
    return settings.model_copy(update=own)


def _describing(schema: Json, messages: Sequence[Json]) -> list[Json]:
    """Say the schema in words too, for the servers that ignore `response_format`."""
    rule = f"Answer with JSON alone, matching this schema: {wire.encode(schema).decode()}"
    head: Any = messages[0] if messages else {}
    if head.get("role") == "system" and isinstance(head.get("content"), str):
        return [{**head, "content": f"{head['content']}\n\n{rule}"}, *messages[1:]]
    return [{"role": "system", "content": rule}, *messages]


def _audio_name(filename: str, content_type: str) -> str:
    """Servers tell the format by the name's ending, and a voice note often has the wrong one or none."""
    ending = _AUDIO_ENDINGS.get(content_type.partition(";")[0].partition("/")[2].strip().lower())
    given = filename.rpartition(".")[2].lower()
    return f"audio.{ending or (given if given.isascii() and given.isalnum() else 'ogg')}"
