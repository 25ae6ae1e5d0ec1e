"""Decides which chat may use a provider next: the most urgent, within its rate, and one probe at a time while down."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass

from balcao.delivery.providers import FIRST_PAUSE, Provider, pause_after
from balcao.store.letters import Priority

BACKGROUND_AT_ONCE = 16
"""More sends of one lower priority would fill the connections and the database's queue ahead of a live reply."""
_LONGEST_ASKED_PAUSE = 60


@dataclass(frozen=True, slots=True)
class QueuedChat:
    chat: str
    priority: Priority
    is_probe: bool = False
    is_untried: bool = False
    """A probe by a chat that has not failed in this outage."""


class SendQueue:
    def __init__(self, provider: Provider, per_second: float) -> None:
        self._provider = provider
        self._interval = 1 / per_second if per_second else 0
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[Priority, OrderedDict[str, asyncio.Future[QueuedChat]]] = {
            priority: OrderedDict() for priority in Priority
        }
        self._sending = dict.fromkeys(Priority, 0)
        self._next_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._probing = False
        self._failed_probes = self._failed_untried = 0
        self._probe_at = self._untried_probe_at = 0.0

    @property
    def is_sending(self) -> bool:
        return any(self._sending.values())

    async def enter(self, chat: str, priority: Priority) -> QueuedChat:
        """Wait for the chat's turn. Whoever gets a place must `leave` it."""
        turn: asyncio.Future[QueuedChat] = self._loop.create_future()
        self._waiting[priority][chat] = turn
        self._admit()
        try:
            return await turn
        except asyncio.CancelledError:
            for waiting in self._waiting.values():
                waiting.pop(chat, None)
            if not turn.cancelled():
                self.leave(turn.result())
            raise

    def promote(self, chat: str, priority: Priority) -> None:
        """Something more urgent now waits in the chat, and what stands before it there goes first."""
        for lower, waiting in self._waiting.items():
            if lower > priority and chat in waiting:
                self._waiting[priority][chat] = waiting.pop(chat)
                self._admit()

    def leave(self, place: QueuedChat, *, failed: bool = False, retry_after: float = 0) -> None:
        self._sending[place.priority] -= 1
        if place.is_probe:
            self._probing = False
        if not self._provider.is_down:
            self._failed_probes = self._failed_untried = 0
        elif failed:
            self._failed_probes += place.is_probe
            self._failed_untried += place.is_untried
            now, asked = self._loop.time(), min(retry_after, _LONGEST_ASKED_PAUSE)
            self._probe_at = now + max(pause_after(self._failed_probes + 1), asked)
            # The trouble may yet be only that of the chats that have failed, so another one waits less.
            self._untried_probe_at = min(self._probe_at, now + max(pause_after(self._failed_untried), FIRST_PAUSE))
        self._admit()

    def _admit(self) -> None:
        if self._timer:
            self._timer.cancel()
        while any(self._waiting.values()):
            now, is_down = self._loop.time(), self._provider.is_down
            if now < (ready_at := max(self._next_at, self._untried_probe_at if is_down else 0)):
                self._timer = self._loop.call_at(ready_at, self._admit)
                return
            if not (place := self._next_probe(now) if is_down else self._most_urgent()):
                return
            turn = self._waiting[place.priority].pop(place.chat)
            if not turn.cancelled():
                self._sending[place.priority] += 1
                self._probing = self._probing or place.is_probe
                self._next_at = now + self._interval
                turn.set_result(place)

    def _most_urgent(self) -> QueuedChat | None:
        for priority, waiting in self._waiting.items():
            if waiting:
                has_room = priority is Priority.LIVE or self._sending[priority] < BACKGROUND_AT_ONCE
                return QueuedChat(next(iter(waiting)), priority) if has_room else None
        return None

    def _next_probe(self, now: float) -> QueuedChat | None:
        """Probes go round the chats, so that some whose own trouble looks like an outage cannot keep it going."""
        if self._probing:
            return None
        failures = self._provider.failures
        places = [
            QueuedChat(chat, priority, is_probe=True, is_untried=not failures[chat])
            for priority, waiting in self._waiting.items()
            for chat in waiting
            if now >= self._probe_at or not failures[chat]
        ]
        if not places:
            self._timer = self._loop.call_at(self._probe_at, self._admit)
        return min(places, key=lambda place: failures[place.chat] + 2 * place.priority, default=None)
