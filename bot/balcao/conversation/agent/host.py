"""What an action can reach of its own conversation, on top of what task agents can."""

import uuid
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from actions_sdk.core.paths import delete_path, set_path
from balcao.channels.terminal import played_as
from balcao.common.roles import Role
from balcao.conversation.agent import texts
from balcao.conversation.turn.host import Host
from balcao.conversation.turn.turn import Turn
from balcao.delivery.events import Reminder
from balcao.model.wire import Json
from balcao.store import memory, reminders, transcript
from balcao.store.database import Tx, dump
from balcao.store.letters import Body
from balcao.store.transcript import Line
from balcao.workspace.actions.spec import HostError
from balcao_messages import Text

MEMORY_CHARACTERS = 4000
_MESSAGES = 200
_SENDS_A_CALL = 50


class ConversationHost(Host):
    def __init__(self, turn: Turn, access: Role) -> None:
        super().__init__(turn.parts, turn.plugins, turn.model, turn.commit_now, turn.conversation.id)
        self._turn, self._access = turn, access
        self._sends = 0

    async def conversation_context(self, call_id: str) -> Json:
        turn = self._turn
        lines = await turn.read(transcript.of_session, turn.conversation.id, turn.session.number, _MESSAGES)
        lines += [line for line in turn.lines[:1] if line.author == "command" and turn.progress.direct]
        self._caller = who_is_calling(turn, call_id)
        return self.context("action", call_id) | {
            **self._caller,
            "messages": [_message(line) for line in lines],
            "external_skills": [team.config.model_dump(mode="json") for team in turn.plugins.teams],
            "current_external_skill": turn.handoff.team if turn.handoff else None,
            "confirmed": turn.confirmed,
            "memory_max_chars": MEMORY_CHARACTERS,
        }

    async def do_send(self, text: str, file_id: str | None, metadata: Any) -> None:
        self._sends += 1
        if self._sends > _SENDS_A_CALL:
            raise HostError(f"one call may send at most {_SENDS_A_CALL} messages")
        text = without_traceback(self._turn, text)
        files = (await self.attachment(file_id),) if file_id else ()
        self._turn.trace.event("status message", text=text, metadata=metadata)
        line = Line("status", text, self._parts.clock(), files=files)
        await self._turn.commit_now(self._turn.write_to_outbox, "bot", Body(text, file_id=file_id), line)

    async def do_schedule(self, text: str, at: float, template: Json | None) -> str:
        reminder = Reminder(without_traceback(self._turn, text), template, self._access)
        reminder_id, payload = str(uuid.uuid4()), dump(reminder)
        await self._turn.commit_now(reminders.add, reminder_id, self._turn.conversation.id, at, payload)
        return reminder_id

    async def do_cancel(self, id: str) -> bool:
        return await self._turn.commit_now(reminders.cancel, self._turn.conversation.id, id)

    async def do_memory_read(self) -> Json:
        return self._turn.memory

    async def do_memory_update(self, path: list[str], value: Any) -> None:
        role = self._turn.role

        def update(layer: Role, content: Json) -> Json:
            # Layers merge, so an object left at this path in a lower one would show through.
            return set_path(content, path, value) if layer is role else delete_path(content, path)

        await self._change_memory(update)

    async def do_memory_delete(self, path: list[str]) -> None:
        await self._change_memory(lambda _, content: delete_path(content, path))

    async def _change_memory(self, change: Callable[[Role, Json], Json]) -> None:
        turn = self._turn
        if not turn.is_private:
            raise HostError("memory is kept only in a private chat")

        def write(tx: Tx) -> dict[Role, Json]:
            tx.lock(f"memory {turn.contact.id}")
            layers = memory.layers(tx, turn.contact.id, turn.role)
            layers.setdefault(turn.role, {})
            changed = {layer: change(layer, content) for layer, content in layers.items()}
            for layer, content in changed.items():
                memory.put(tx, turn.contact.id, layer, content)
            return changed

        turn.memory_layers = await turn.commit_now(write)


def who_is_calling(turn: Turn, call_id: str) -> Json:
    """The part of a call's context that an MCP tool's arguments can be bound to. The model has no say in it."""
    contact = turn.contact
    channel, sender_id = played_as(contact.channel, contact.ids)
    return {
        "sender": {
            "id": sender_id,
            "name": contact.name,
            "role": turn.role.value,
            "phone": contact.phone,
            "contact_id": contact.id,
        },
        "channel": channel,
        "conversation_id": str(turn.conversation.id),
        "call_id": call_id,
        "language": turn.settings.balcao_language,
        "state": turn.session.state,
    }


def without_traceback(turn: Turn, text: str) -> str:
    if "Traceback (most recent call last)" not in text:
        return text
    turn.trace.warning(Text("a message with a traceback was kept from the customer: {text}", text=text))
    return turn.text(texts.WENT_WRONG)


def _message(line: Line) -> Json:
    return {
        "role": "user" if line.author in ("customer", "command") else "assistant",
        "content": line.text,
        "timestamp": line.at,
        "attachments": [asdict(file) for file in line.files],
        "choice": line.choice,
    }
