"""Feeds a broadcast to its recipients' inboxes, a few at each tick, and only when nothing else waits to be written."""

from dataclasses import replace

from balcao.conversation.turn.parts import Parts
from balcao.office.broadcasts import message_of, outcomes, summary, tally
from balcao.store import broadcasts, reminders
from balcao.store.broadcasts import Broadcast
from balcao.store.database import Tx, dump
from balcao_messages import Text

BACKLOG = 16
"""The most letters that wait on a channel, so that a reminder never queues behind a whole broadcast."""
_FINISHED = Text("📣 Broadcast {number} has finished.\n{summary}\nFor each person: /broadcast {number}")


async def tick(parts: Parts) -> bool:
    """False if no broadcast is being sent."""
    if sending := await parts.db.read(broadcasts.sending):
        await parts.db.write(_advance, parts)
    return bool(sending)


def _advance(tx: Tx, parts: Parts) -> None:
    broadcasts.lock(tx)
    for broadcast in broadcasts.sending(tx):
        if not broadcasts.is_under_way(tx, broadcast.id):
            _finish(tx, parts, broadcast)
        elif not reminders.any_due(tx, parts.clock()):
            _feed(tx, parts, broadcast)


def _feed(tx: Tx, parts: Parts, broadcast: Broadcast) -> None:
    now, message = parts.clock(), message_of(broadcast)
    for channel in parts.channels:
        room = reminders.room(tx, now)
        room = min(room, BACKLOG - broadcasts.backlog(tx, channel) - (reminders.AT_ONCE - room))
        for message_id, conversation_id in broadcasts.take_next(tx, broadcast.id, channel, max(room, 0)):
            reminders.post(tx, message_id, conversation_id, dump(replace(message, id=message_id)), now)


def _finish(tx: Tx, parts: Parts, broadcast: Broadcast) -> None:
    broadcasts.end(tx, broadcast.id, "done", parts.clock())
    counts = summary(tally(outcomes(tx, parts, broadcast.id)))
    parts.alerts.send(tx, Text(_FINISHED, number=broadcast.id, summary=counts))
