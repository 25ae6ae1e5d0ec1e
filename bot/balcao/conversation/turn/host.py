"""The bot's side of `ctx`: what both actions and task agents can reach."""

import base64
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

from pydantic import ValidationError

from actions_sdk.core.outgoing import SentRequest
from balcao.common.text import clean
from balcao.conversation.turn.meter import Meter
from balcao.conversation.turn.parts import Parts
from balcao.errors import OwnerError
from balcao.model.client import ModelUnavailable
from balcao.model.wire import Json
from balcao.office import outreach
from balcao.office.message_request import MessageRequest, reasons
from balcao.office.recipients import private_conversation
from balcao.store import contacts, files, prompts, records
from balcao.store.database import StoreUnavailable, Tx
from balcao.store.files import Attachment
from balcao.workspace.actions.spec import HostError
from balcao.workspace.plugins import Snapshot

_READING_SECONDS = 5


class Host:
    """Serves `records.get` with the method `do_records_get`, and so on."""

    def __init__(
        self,
        parts: Parts,
        plugins: Snapshot,
        model: Meter,
        write: Callable[..., Awaitable[Any]],
        conversation_id: int | None,
    ) -> None:
        self._parts, self._plugins, self._model = parts, plugins, model
        self._write, self._conversation_id = write, conversation_id
        self._caller: Json | None = None
        """What an MCP tool's arguments are bound to. A task agent has no sender."""

    async def __call__(self, method: str, params: Json) -> Any:
        serve = getattr(self, f"do_{method.replace('.', '_')}", None)
        if serve is None:
            raise HostError(f"{method} is not available here")
        try:
            return await serve(**params)
        except (OwnerError, ModelUnavailable, StoreUnavailable) as error:
            raise HostError(self._parts.redact(str(error))) from error

    def context(self, kind: str, call_id: str) -> Json:
        """What a call is told of the world."""
        settings = self._parts.settings
        return {
            "kind": kind,
            "call_id": call_id,
            "now": self._parts.clock(),
            "timezone": settings.balcao_timezone,
            "language": settings.balcao_language,
            "secrets": settings.secrets,
            "egress_proxy": settings.balcao_egress_proxy,
            "max_file_bytes": settings.max_file_bytes,
            "http_stubs": self._parts.stubs.http if self._parts.stubs else None,
        }

    async def attachment(self, file_id: str) -> Attachment:
        if file := await self._parts.db.read(files.describe, self._conversation_id, file_id):
            return file
        raise HostError(f"there is no file {file_id} here; a conversation reaches only its own files")

    async def do_llm(self, messages: list[Json], schema: Json | None) -> str:
        return await self._model.ask(messages, schema)

    async def do_messages_send(self, key: str | None, **given: Any) -> Any:
        parts = self._parts
        try:
            asked = MessageRequest.model_validate(given)
        except ValidationError as error:
            raise HostError(reasons(error)) from None
        if "Traceback (most recent call last)" in asked.text:
            raise HostError("a traceback is never sent to a contact")

        def send(tx: Tx) -> str:
            contact = contacts.get(tx, private_conversation(tx, parts, asked.to).contact_id)
            theirs = key and f"sdk {contact.channel} {contact.ids[0]} {key}"
            return outreach.send(tx, parts, contact.id, asked.message, asked.due_at(parts.clock), theirs)

        return await self._write(send)

    async def do_messages_status(self, id: str) -> str:
        if status := await self._parts.db.read(outreach.status, self._parts, clean(id)):
            return status.state
        raise HostError(f"there is no message {id}")

    async def do_messages_cancel(self, id: str) -> Any:
        return await self._write(outreach.withdraw, self._parts, clean(id))

    async def do_records_get(self, collection: str, key: str) -> Any:
        return await self._parts.db.read(records.get, collection, key)

    async def do_records_put(self, collection: str, key: str, value: Any, contact_id: int | None) -> None:
        await self._write(lambda tx: records.put(tx, collection, key, value, _known(tx, contact_id)))

    async def do_records_create(self, collection: str, key: str, value: Any, contact_id: int | None) -> Any:
        return await self._write(lambda tx: records.create(tx, collection, key, value, _known(tx, contact_id)))

    async def do_records_delete(self, collection: str, key: str) -> Any:
        return await self._write(records.delete, collection, key)

    async def do_records_scan(self, collection: str, prefix: str) -> list[tuple[str, Any]]:
        return await self._parts.db.read(records.scan, collection, prefix)

    async def do_files_put(self, name: str, data: str) -> Any:
        content, settings = base64.b64decode(data), self._parts.settings
        if len(content) > settings.max_file_bytes:
            raise HostError(f"the file is larger than BALCAO_MAX_FILE_MB, which is {settings.balcao_max_file_mb}")
        return (await self._write(files.add, self._conversation_id, name, "", content, self._parts.clock())).file_id

    async def do_files_get(self, id: str) -> Json:
        described, file = await self.attachment(id), await self._parts.db.read(files.load, id)
        data = base64.b64encode(file.data if file else b"").decode()
        return {"name": described.name, "content_type": described.content_type, "data": data}

    async def do_knowledge_search(self, query: str, base: str | None, top_k: int, rerank: bool) -> Json:
        knowledge = self._parts.plugins.knowledge
        if knowledge.is_reading:
            await knowledge.wait_until_read(_READING_SECONDS)
        found = await knowledge.search(query, base, top_k, rerank, self._model.ask)
        if knowledge.is_reading and not found.confident:
            raise HostError("the documents are still being read; try again in a few minutes")
        return asdict(found)

    async def do_mcp_call(self, tool: str, arguments: Json) -> Json:
        servers, known = self._parts.plugins.mcp, self._plugins.mcp.specs
        if not (spec := known.get(tool)):
            raise HostError(f"no connected server in mcp.yaml has {tool}; there are: {', '.join(known) or 'none'}")
        outcome = await servers.call(spec, servers.arguments_for(spec, arguments, self._caller))
        if outcome.kind != "to_agent":
            raise OwnerError(f"{tool}: {outcome.instruction}")
        return {"text": outcome.instruction, "data": outcome.value, "is_error": outcome.status == "error"}

    async def do_http_stubbed(self, method: str, url: str, headers: dict[str, str], body: str) -> None:
        if stubs := self._parts.stubs:
            stubs.sent.append(SentRequest(method, url, headers, base64.b64decode(body)))

    async def do_prompts_get(self, name: str, version: int | None) -> Json:
        if version is None and (prompt := self._plugins.prompts.get(name)):
            return asdict(prompt)
        if version is None:
            raise HostError(f"there is no prompts/{name}.md; the prompts are: {', '.join(self._plugins.prompts)}")
        if (text := await self._parts.db.read(prompts.text_of, name, version)) is None:
            raise HostError(f"prompts/{name}.md never had a version {version}")
        return {"text": text, "version": version}


def _known(tx: Tx, contact_id: int | None) -> int | None:
    try:
        return None if contact_id is None else contacts.get(tx, contact_id).id
    except LookupError as error:
        raise HostError(f"{error}; use ctx.sender.contact_id") from None
