"""Warns the admins, once, of each configured model that its provider will soon shut down."""

from collections.abc import Sequence

from balcao.conversation.turn.parts import Parts
from balcao.model.shutdowns import ModelShutdown
from balcao.store import meta
from balcao.store.database import Tx

_LOOK_SECONDS = 3600


class ShutdownWatch:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._looked_at = 0.0

    async def tick(self) -> None:
        parts = self._parts
        if 0 <= parts.clock() - self._looked_at < _LOOK_SECONDS:
            return
        self._looked_at = parts.clock()
        if shutdowns := await parts.model.shutdowns(parts.clock.now().date()):
            await parts.db.write(self._warn, shutdowns)

    def _warn(self, tx: Tx, shutdowns: Sequence[ModelShutdown]) -> None:
        parts = self._parts
        if not parts.trust.admin_chats(tx):  # the warning waits for someone to hear it
            return
        for shutdown in shutdowns:
            if meta.change(tx, f"{meta.WARNED_OF_SHUTDOWN} {shutdown.model}", shutdown.day):
                parts.alerts.send(tx, shutdown.warning(parts.clock.now().date()))
