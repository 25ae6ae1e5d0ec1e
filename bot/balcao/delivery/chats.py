"""Sends one chat's letters in order, and tries again those that fail."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

import structlog

from balcao.channels.base import Channel, NotSent, SendError
from balcao.common.clock import Clock
from balcao.delivery import lanes
from balcao.delivery.arrivals import Arrival, Confirmations
from balcao.delivery.courier import Courier, NotListed, Parcel, SendOutcome
from balcao.delivery.digests import Digests
from balcao.delivery.failures import DeliveryFailures
from balcao.delivery.providers import FIRST_PAUSE, Provider, SendCounts, pause_after
from balcao.delivery.send_queue import SendQueue
from balcao.delivery.taking import Repeat, Taken, Taker
from balcao.store.database import Database
from balcao.store.letters import Letter, Priority

log = structlog.get_logger()

_REPORT_DELAY_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Shared:
    """What the chats of all providers work with."""

    db: Database
    clock: Clock
    taker: Taker
    courier: Courier
    failures: DeliveryFailures
    digests: Digests
    confirmations: Confirmations


class Outlet:
    """A provider, with the chats that have letters for it."""

    def __init__(self, channel: Channel, provider: Provider) -> None:
        self.channel, self.provider = channel, provider
        self.queue = SendQueue(provider, channel.limits.sends_per_second)
        self.chats: dict[str, ChatSender] = {}

    def took_send(self, *, after_failing: bool) -> None:
        for chat in self.provider.failures.keys() & self.chats.keys():
            self.chats[chat].end_pauses()
        self.provider.took_send(after_failing=after_failing)


@dataclass(slots=True)
class _Retry:
    """A letter that has failed."""

    tally: SendCounts
    """The provider's, at the letter's last failure."""
    is_own_fault: bool
    failures: int = 0
    not_before: float = 0
    reported: bool = False


class ChatSender:
    def __init__(self, shared: Shared, outlet: Outlet, chat: str, priority: Priority) -> None:
        self.is_pausing = False
        self._shared, self._outlet, self._chat, self._priority = shared, outlet, chat, priority
        self._channel, self._provider = outlet.channel, outlet.provider
        self._lane = lanes.ALERTS
        self._retries: dict[int, _Retry] = {}
        self._failed_in_a_row: set[int] = set()
        self._parcels: dict[int, Parcel] = {}
        """The letters that have partly gone, so that each is cut into parts once."""
        self._woken = asyncio.Event()

    def promote(self, priority: Priority) -> None:
        if priority < self._priority:
            self._priority = priority
            self._outlet.queue.promote(self._chat, priority)

    def wake(self, priority: Priority) -> None:
        self.promote(priority)
        self._woken.set()

    def end_pauses(self) -> None:
        """The provider works again."""
        self._failed_in_a_row.clear()
        for retry in self._retries.values():
            if not retry.is_own_fault:
                retry.not_before = min(retry.not_before, time.monotonic() + FIRST_PAUSE)
        self._woken.set()

    async def run(self) -> None:
        """Return when no letter waits. It lingers through each pause, so that what comes meanwhile can merge."""
        while self._shared.taker.term:
            with self._shared.confirmations.watching() as arrival:
                taken, outcome, retry_after = await self._take_turn(arrival)
                await arrival.wait()
            letter, limits = taken.letter, self._channel.limits
            unfinished = letter.priority if letter and outcome not in ("sent", "set aside") else None
            left = [priority for priority in (taken.rest, unfinished) if priority is not None]
            self._priority = min([self._priority, *left])
            if letter:
                self._lane = lanes.lane(letter)
                interval = limits.group_interval if letter.to.is_group else limits.chat_interval
                if pause := max(retry_after, interval):
                    await asyncio.sleep(pause)
            if not left:
                return
            await self._pause(self._wait_of(letter) if letter and taken.rest is None else taken.wait)

    async def _pause(self, seconds: float) -> None:
        """Until a letter is ready, or a new one comes. Once several have failed in a row, the whole chat rests."""
        rests = len(self._failed_in_a_row) > 1
        if seconds := pause_after(len(self._failed_in_a_row) - 1) if rests else seconds:
            self.is_pausing = True
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._woken.wait()
                    while len(self._failed_in_a_row) > 1:
                        self._woken.clear()
                        await self._woken.wait()
            self.is_pausing = False

    def _wait_of(self, letter: Letter) -> float:
        if retry := self._retries.get(letter.id):
            return max(retry.not_before - time.monotonic(), 0)
        return self._shared.digests.gathering(letter) if letter.body.alert_kind and not letter.sent_parts else 0

    async def _take_turn(self, arrival: Arrival) -> tuple[Taken, SendOutcome | None, float]:
        """One try at one part. Gives no outcome if nothing left, and the pause that the provider asked for."""
        place = await self._outlet.queue.enter(self._chat, self._priority)
        self._priority = Priority.BULK  # until what waits is known
        self._woken.clear()
        taken, outcome, failed, retry_after = Taken(), None, False, 0.0
        try:
            taken = await self._take()
            if taken.letter and taken.in_doubt:
                found = await self._shared.courier.look_up(self._parcel(taken.letter), self._provider, arrival)
                if isinstance(found, Repeat):
                    taken = await self._take(found)
                else:
                    outcome = found
            if taken.letter and not taken.in_doubt:
                outcome = await self._shared.courier.send(self._parcel(taken.letter), taken.desk, arrival)
            if taken.letter and outcome:
                self._went(taken.letter, outcome)
        except SendError as error:
            assert taken.letter
            failed = not isinstance(error, NotListed)
            retry_after = (error.retry_after or 0) if isinstance(error, NotSent) else 0
            await self._failed(taken.letter, error, was_sending=not taken.in_doubt)
        finally:
            self._outlet.queue.leave(place, failed=failed, retry_after=retry_after)
        return taken, outcome, retry_after

    async def _take(self, repeat: Repeat | None = None) -> Taken:
        db, taker = self._shared.db, self._shared.taker
        if not taker.term:
            return Taken()
        return await db.write_with_retry(taker.take, self._channel, self._chat, self._lane, self._wait_of, repeat)

    def _parcel(self, letter: Letter) -> Parcel:
        known = self._parcels.pop(letter.id, None)
        parcel = Parcel(self._channel, letter, known.parts if known and known.letter.body == letter.body else None)
        self._parcels[letter.id] = parcel
        return parcel

    def _went(self, letter: Letter, outcome: SendOutcome) -> None:
        had_failed = self._retries.pop(letter.id, None) is not None
        self._failed_in_a_row.clear()
        if outcome != "part sent":
            del self._parcels[letter.id]
        if outcome in ("sent", "part sent"):
            self._outlet.took_send(after_failing=had_failed)
        if outcome == "sent" and letter.body.alert_kind:
            self._shared.digests.sent(letter)

    async def _failed(self, letter: Letter, error: SendError, *, was_sending: bool) -> None:
        shared, provider = self._shared, self._provider
        del self._parcels[letter.id]  # a file's link expires, and thousands of letters may come to wait
        retry = self._retries.setdefault(letter.id, _Retry(provider.tally, is_own_fault=letter.strikes > 0))
        retry.failures += 1
        pause = error.seconds if isinstance(error, NotListed) else pause_after(retry.failures)
        retry.not_before = time.monotonic() + pause
        if isinstance(error, NotListed):
            retry.failures -= 1
            return

        reason, now = shared.failures.worded(error), shared.clock()
        throttled = isinstance(error, NotSent) and error.retry_after is not None
        unknown = not isinstance(error, NotSent)
        # Each try of unknown outcome may be a duplicate, so once the letter is to blame, less evidence will do.
        still_to_blame = unknown and retry.is_own_fault and provider.was_well_lately(retry.tally)
        is_own_fault = was_sending and (still_to_blame or provider.was_well_since(retry.tally))
        retry.is_own_fault, retry.tally = retry.is_own_fault or is_own_fault, provider.tally
        self._failed_in_a_row.add(letter.id)
        # A list that fails does not show that sends do.
        if provider.is_down or (was_sending and not retry.is_own_fault):
            provider.failed(self._chat, reason, now, throttled=throttled)
        if retry.failures == 1:
            log.warning("a send failed, and will be tried again", letter=letter.id, reason=reason)

        late = now - (letter.failing_since or now) > _REPORT_DELAY_SECONDS
        report = late and retry.is_own_fault and not throttled and not retry.reported
        retry.reported = retry.reported or report
        if was_sending:
            strike = is_own_fault and not throttled
            await shared.db.write_with_retry(
                shared.failures.postpone, letter, reason, unknown=unknown, strike=strike, report=report
            )
