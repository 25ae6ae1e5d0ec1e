"""Empties the outbox: in order for each chat, paced, and retried here and nowhere else."""

import asyncio
import random
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace

import structlog

from balcao.channels.base import Channel, MaybeSent, NotSent, Outgoing, Refused, TopicGone, WindowClosed
from balcao.clock import Clock
from balcao.delivery import lanes
from balcao.delivery.links import FileLinks
from balcao.delivery.pacing import Confirmations, Pace
from balcao.delivery.parts import parts_of, template_part
from balcao.delivery.setbacks import Setbacks
from balcao.loops import OnePerKey, every
from balcao.store import files, handoffs, meta, outbox, receipts
from balcao.store.database import Database, Tx
from balcao.store.handoffs import DeskThread
from balcao.store.outbox import Letter

log = structlog.get_logger()

SWEEP_SECONDS = 3
GIVE_UP_SECONDS = 24 * 3600
_LONGEST_PAUSE = 30
_LINK_SECONDS = 3600
_LOOK_AHEAD = 200
_TERM = "outbox term"


@dataclass(frozen=True, slots=True)
class _Taken:
    letter: Letter
    desk: DeskThread | None
    more: bool


class Sender:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        channels: Mapping[str, Channel],
        setbacks: Setbacks,
        links: FileLinks,
    ) -> None:
        self._db, self._clock, self._channels, self._setbacks, self._links = (
            db,
            clock,
            channels,
            setbacks,
            links,
        )
        self._paces = {name: Pace(channel.limits.sends_per_second) for name, channel in channels.items()}
        self._confirmations = Confirmations()
        self._chats = OnePerKey(self._drain)
        self._term = ""

    async def run(self) -> None:
        """Send until cancelled. A sender that starts later, on any node, ends this one's term."""
        self._term = secrets.token_hex(8)
        await self._db.insist(meta.put, _TERM, self._term)
        listening = [
            self._db.listen("outbox", self._chats.wake),
            self._db.listen("seen", self._confirmations.confirm),
        ]
        try:
            await every(SWEEP_SECONDS, self._sweep)
        finally:
            for stop in listening:
                stop()
            await self._chats.cancel()

    async def is_busy(self) -> bool:
        return await self._db.read(outbox.any_moving, list(self._channels))

    async def _sweep(self) -> None:
        for channel, chat in await self._db.read(outbox.waiting_chats):
            self._chats.ensure(f"{channel} {chat}")

    async def _drain(self, key: str) -> None:
        """The task lingers through each pause, so whatever wakes it meanwhile waits, and can merge."""
        name, _, chat = key.partition(" ")
        channel, lane = self._channels.get(name), -1
        while channel:  # letters for a channel that is off wait until it is on again
            await self._paces[name].wait()
            taken = await self._db.write(self._take, channel, chat, lane)
            if taken is None:
                return
            lane = lanes.lane(taken.letter)
            finished, pause = await self._try(channel, taken)
            if pause:
                await asyncio.sleep(pause)
            if finished and not taken.more:
                return

    def _take(self, tx: Tx, channel: Channel, chat: str, last_lane: int) -> _Taken | None:
        """Choose the next letter and commit that it is leaving, so that a crash cannot hide a send."""
        if meta.get(tx, _TERM) != self._term:
            return None
        waiting, now = outbox.waiting(tx, channel.name, chat, _LOOK_AHEAD), self._clock()
        crowded = len(waiting) == _LOOK_AHEAD
        while waiting:
            letter = lanes.next_in_turn(waiting, last_lane)
            waiting.remove(letter)
            doubts = letter.doubts + (letter.state == "sending")
            if doubts > 1:
                self._setbacks.fail(tx, letter, "it left twice with no answer, and may have arrived")
            elif not self._setbacks.stops(tx, letter, channel):
                letter = lanes.merge_waiting(tx, letter, waiting, now)
                outbox.begin_send(tx, letter.id, doubts, now)
                desk = handoffs.thread_of(tx, letter.handoff_id, channel.name, chat) if letter.handoff_id else None
                return _Taken(letter, desk, more=crowded or bool(waiting))
        return None

    async def _try(self, channel: Channel, taken: _Taken) -> tuple[bool, float]:
        """Send one part. Gives whether the letter is dealt with, and how long the chat must now rest."""
        letter, limits = taken.letter, channel.limits
        rest = limits.group_interval if letter.to.is_group else limits.chat_interval
        try:
            return await self._send(channel, taken), rest
        except NotSent as error:
            return False, max(rest, await self._db.insist(self._postpone, letter, error))
        except WindowClosed:
            await self._db.insist(self._setbacks.hold, letter, channel, letter.sent_parts)
        except Refused as error:
            if isinstance(error, TopicGone) and letter.handoff_id and taken.desk and taken.desk.thread:
                await self._db.insist(_leave_topic, letter, letter.handoff_id, str(error))
                return False, rest
            log.warning("a message was refused", letter=letter.id, reason=str(error))
            await self._db.insist(self._setbacks.fail, letter, str(error))
        except Exception as error:  # it stays marked as leaving, so the next try counts as the one repeat
            log.warning(
                "a send's outcome is unknown",
                letter=letter.id,
                reason=repr(error),
                exc_info=not isinstance(error, MaybeSent),
            )
            return False, max(rest, 0.5)
        return True, rest

    async def _send(self, channel: Channel, taken: _Taken) -> bool:
        letter, desk = taken.letter, taken.desk
        parts = await self._parts(channel, letter)
        if letter.sent_parts >= len(parts):
            raise Refused("there is nothing in it to show")
        if letter.handoff_id and desk is None:
            desk = await self._open_thread(channel, letter, letter.handoff_id)
        to, message, last = letter.to, parts[letter.sent_parts], letter.sent_parts + 1 == len(parts)
        if desk and desk.thread:
            to = replace(to, thread=desk.thread)
        elif reply_to := desk.first_message if desk else letter.body.reply_to:
            message = replace(message, reply_to=reply_to)

        if not channel.limits.reports_delivery:
            await self._db.insist(self._sent, channel, letter, desk, await channel.send(to, message), last)
            return last
        arrived = asyncio.Event()
        with self._confirmations.expecting(f"{channel.name} {to.chat}", arrived):
            message_id = await channel.send(to, message)
            with self._confirmations.expecting(f"{channel.name} {message_id}", arrived):
                await self._db.insist(self._sent, channel, letter, desk, message_id, last)
                await self._confirmations.wait(arrived)
        return last

    async def _parts(self, channel: Channel, letter: Letter) -> list[Outgoing]:
        if letter.kind == "template":
            return template_part(letter.body)
        file = None
        if file_id := letter.body.file_id:
            if not (file := await self._db.insist(files.load, file_id)):
                raise Refused("its file has been deleted")
            file = replace(file, url=self._links.url(file_id, file.name, _LINK_SECONDS))
        return parts_of(letter.body, channel, file)

    async def _open_thread(self, channel: Channel, letter: Letter, handoff_id: int) -> DeskThread:
        topic = await channel.open_topic(letter.to.chat, letter.body.header) if letter.to.is_group else None
        desk = DeskThread(topic or "", None)
        await self._db.insist(handoffs.set_thread, handoff_id, channel.name, letter.to.chat, desk)
        return desk

    def _sent(
        self, tx: Tx, channel: Channel, letter: Letter, desk: DeskThread | None, message_id: str, last: bool
    ) -> None:
        report = receipts.report_of(tx, channel.name, message_id) if channel.limits.reports_delivery else None
        outbox.part_sent(tx, letter, last=last, now=self._clock())
        receipts.add(tx, letter, message_id)
        if letter.handoff_id and desk and not desk.first_message:
            handoffs.set_thread(
                tx, letter.handoff_id, channel.name, letter.to.chat, DeskThread(desk.thread, message_id)
            )
        if report and report.status != "sent":  # the report overtook the answer to the send
            self._setbacks.heed(tx, channel, message_id, report)
            tx.signal("seen", f"{channel.name} {message_id}")

    def _postpone(self, tx: Tx, letter: Letter, error: NotSent) -> float:
        """Gives the pause, which grows with the time for which the letter has been failing."""
        now = self._clock()
        if error.retry_after is not None:  # being told to slow down is no sign that the chat is out of reach
            outbox.not_sent(tx, letter.id, str(error), letter.failing_since)
            return error.retry_after
        since = letter.failing_since or now
        if now - since > GIVE_UP_SECONDS:
            self._setbacks.fail(tx, letter, str(error))
            return 0
        outbox.not_sent(tx, letter.id, str(error), since)
        return min(max(now - since, 0.5), _LONGEST_PAUSE) * random.uniform(0.5, 1)


def _leave_topic(tx: Tx, letter: Letter, handoff_id: int, reason: str) -> None:
    """Someone deleted the hand-off's topic, so it goes on in the group itself."""
    handoffs.set_thread(tx, handoff_id, letter.to.channel, letter.to.chat, DeskThread("", None))
    outbox.not_sent(tx, letter.id, reason, None)
