"""One try at sending one part of a letter, or at finding one that may have gone out, and the record of it."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

import structlog

from balcao.channels.base import Channel, Listed, MaybeSent, Outgoing, Refused, SendError, TopicGone, WindowClosed
from balcao.common.clock import Clock
from balcao.delivery.arrivals import Arrival
from balcao.delivery.failures import DeliveryFailures
from balcao.delivery.links import FileLinks
from balcao.delivery.parts import parts_of, template_part
from balcao.delivery.providers import Provider
from balcao.delivery.taking import Repeat
from balcao.store import files, handoffs, outbox, receipts
from balcao.store.database import Database, Tx
from balcao.store.handoffs import DeskThread
from balcao.store.letters import Letter
from balcao_messages import Text

log = structlog.get_logger()

LIST_LAG_SECONDS = 5
"""A provider's list, or its report, may show a message this long after it was taken."""
LIST_PATIENCE_SECONDS = 45
"""How long a letter waits for a list that fails, or that is known to be behind."""
_SEND_TIMEOUT = 30
_PROVIDERS_LINK_SECONDS = 3600
_READERS_LINK_SECONDS = 30 * 24 * 3600
_REPEATED = Text("a send whose outcome was unknown was repeated, so it may have arrived twice")
_REPEATED_UNLISTED = Text("a send whose outcome was unknown was not in the provider's list, so it was repeated")

SendOutcome = Literal["sent", "part sent", "set aside", "to send again"]


class NotListed(SendError):
    """The provider's list does not have the message, and may be behind."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        """When to look again."""


@dataclass(slots=True)
class Parcel:
    """A letter on its way, with its parts once it has been cut into them."""

    channel: Channel
    letter: Letter
    parts: list[Outgoing] | None = None


class Courier:
    def __init__(self, db: Database, clock: Clock, failures: DeliveryFailures, links: FileLinks) -> None:
        self._db, self._clock, self._failures, self._links = db, clock, failures, links

    async def send(self, parcel: Parcel, desk: DeskThread | None, arrival: Arrival) -> SendOutcome:
        """Raises `SendError` if the letter is to be tried again later."""
        channel, letter = parcel.channel, parcel.letter
        try:
            return await self._send(parcel, desk, arrival)
        except WindowClosed:
            await self._db.write_with_retry(self._failures.hold, letter, channel, letter.sent_parts)
        except Refused as error:
            if isinstance(error, TopicGone) and letter.handoff_id and desk and desk.thread:
                await self._db.write_with_retry(_leave_topic, letter, letter.handoff_id, str(error), self._clock())
                return "to send again"
            log.warning("a message was refused", letter=letter.id, reason=str(error))
            await self._db.write_with_retry(self._failures.fail, letter, self._failures.worded(error))
        except SendError:
            raise
        except Exception as error:
            log.exception("a channel broke during a send", letter=letter.id)
            raise MaybeSent(
                Text("the {channel} channel raised {error}", channel=channel.name, error=type(error).__name__)
            ) from error
        return "set aside"

    async def look_up(self, parcel: Parcel, provider: Provider, arrival: Arrival) -> SendOutcome | Repeat:
        """Find the part whose outcome is unknown. Raises `SendError` if it is too soon to repeat it."""
        channel, letter, now = parcel.channel, parcel.letter, self._clock()
        first_try = letter.tried_at or letter.created_at
        waited = abs(now - (letter.unconfirmed_at or first_try))
        if channel.limits.returns_tags:
            return await self._look_for_report(parcel, waited, arrival)
        try:
            listed = await channel.find_sent(letter.to, await self._next_part(parcel), max(now - first_try, 0))
        except Refused:
            listed = None
        except SendError:
            provider.list_failing_since = since = provider.list_failing_since or now
            # After an outage, the list may come back a little later than the sends.
            if min(waited, abs(now - since), time.monotonic() - provider.recovered_at) < LIST_PATIENCE_SECONDS:
                raise
            listed = None
        except Exception:
            log.exception("a channel broke during a look-up", letter=letter.id)
            listed = None
        if listed is None:
            return Repeat(letter, _REPEATED)
        provider.list_failing_since = None
        ids = [one.message_id for one in listed]
        taken = await self._db.write_with_retry(receipts.known_among, channel.name, letter.to.chat, ids) if ids else ()
        if found := next((one for one in listed if one.message_id not in taken), None):
            return await self._record(parcel, None, found, arrival)
        if waited < LIST_LAG_SECONDS:
            raise NotListed(min(max(waited, 0.5), LIST_LAG_SECONDS - waited))
        # A report about a message that no letter knows shows that the list is behind.
        since = max(first_try, now - waited - _SEND_TIMEOUT)
        if waited < LIST_PATIENCE_SECONDS and await self._db.write_with_retry(receipts.any_stray, channel.name, since):
            raise NotListed(2)
        return Repeat(letter, _REPEATED_UNLISTED)

    async def _look_for_report(self, parcel: Parcel, waited: float, arrival: Arrival) -> SendOutcome | Repeat:
        """The provider keeps no list, but its report of a delivery names the part."""
        if message_id := await self._db.write_with_retry(receipts.arrived_as, parcel.letter):
            with suppress(Refused):  # which the repeat then meets, and records
                await self._cut(parcel)
                return await self._record(parcel, None, Listed(message_id), arrival)
        if waited < LIST_LAG_SECONDS:
            raise NotListed(min(0.5, LIST_LAG_SECONDS))
        return Repeat(parcel.letter, _REPEATED)

    async def _send(self, parcel: Parcel, desk: DeskThread | None, arrival: Arrival) -> SendOutcome:
        channel, letter = parcel.channel, parcel.letter
        if letter.body.buttons_refused and letter.sent_parts == len(await self._cut(parcel)):
            # Only the buttons were left, and the text that has gone lists their choices.
            await self._db.write_with_retry(outbox.step_aside, letter.id, "sent", None, self._clock())
            return "sent"
        to, message = letter.to, await self._next_part(parcel)
        if letter.handoff_id and desk is None:
            desk = await self._open_thread(channel, letter, letter.handoff_id)
        if desk and desk.thread:
            to = replace(to, thread=desk.thread)
        elif reply_to := desk.first_message if desk else letter.body.reply_to:
            message = replace(message, reply_to=reply_to)
        if channel.limits.returns_tags:
            message = replace(message, tag=receipts.tag_of(letter))

        try:
            message_id = await channel.send(to, message)
        except (WindowClosed, TopicGone):
            raise
        except Refused as error:
            if message.buttons and channel.takes_buttons(message.buttons):
                await self._db.write_with_retry(self._failures.drop_buttons, letter, letter.sent_parts, str(error))
                return "to send again"
            if not message.file:
                raise
            await self._db.write_with_retry(self._failures.replace_file, letter, str(error))
            return "set aside"
        if message.file and message.file.url and channel.limits.reports_delivery:
            await self._wait_for_fetch(channel, message_id, arrival)
        return await self._record(parcel, desk, Listed(message_id), arrival)

    async def _wait_for_fetch(self, channel: Channel, message_id: str, arrival: Arrival) -> None:
        """The provider fetches a file from the bot after taking the message, and fails if the bot has stopped by then.

        So the letter stays marked as leaving until the report comes: a stop waits for it, and after a crash it is
        looked up.
        """
        arrival.expect(f"{channel.name} {message_id}")
        if not await self._db.write_with_retry(receipts.report_of, channel.name, message_id):
            await arrival.wait()

    async def _record(self, parcel: Parcel, desk: DeskThread | None, sent: Listed, arrival: Arrival) -> SendOutcome:
        channel, letter = parcel.channel, parcel.letter
        last = letter.sent_parts + 1 == len(parcel.parts or ())
        if channel.limits.reports_delivery:
            arrival.expect(f"{channel.name} {letter.to.chat}", f"{channel.name} {sent.message_id}")
        await self._db.write_with_retry(self._sent, channel, letter, desk, sent, last)
        return "sent" if last else "part sent"

    async def _next_part(self, parcel: Parcel) -> Outgoing:
        if parcel.letter.sent_parts >= len(parts := await self._cut(parcel)):
            raise Refused(Text("there is nothing in it to show"))
        return parts[parcel.letter.sent_parts]

    async def _cut(self, parcel: Parcel) -> list[Outgoing]:
        if parcel.parts is None:
            try:
                parcel.parts = await self._parts(parcel.channel, parcel.letter)
            except Refused:
                raise
            except Exception as error:  # it would break the same way at every try
                log.exception("a letter could not be cut into messages", letter=parcel.letter.id)
                raise Refused(
                    Text("it could not be cut into messages ({error})", error=type(error).__name__)
                ) from error
        return parcel.parts

    async def _parts(self, channel: Channel, letter: Letter) -> list[Outgoing]:
        if letter.kind == "template":
            return template_part(letter.body)
        body, file = letter.body, None
        if file_id := body.file_id:
            if not (file := await self._db.write_with_retry(files.load, file_id)):
                raise Refused(Text("its file has been deleted"))
            if not body.as_link and not channel.takes_file(file):
                body = replace(body, as_link=True)
                await self._db.write_with_retry(outbox.rewrite, letter.id, body)
            if body.as_link:  # the same at each try, so that it can be looked up
                url = self._links.url(file_id, file.name, _READERS_LINK_SECONDS, start=letter.tried_at)
            else:
                url = self._links.url(file_id, file.name, _PROVIDERS_LINK_SECONDS)
            file = replace(file, url=url)
        return parts_of(body, channel, file, self._failures.language)

    async def _open_thread(self, channel: Channel, letter: Letter, handoff_id: int) -> DeskThread:
        topic = await channel.open_topic(letter.to.chat, letter.body.header) if letter.to.is_group else None
        desk = DeskThread(topic or "", None)
        await self._db.write_with_retry(handoffs.set_thread, handoff_id, channel.name, letter.to.chat, desk)
        return desk

    def _sent(
        self, tx: Tx, channel: Channel, letter: Letter, desk: DeskThread | None, sent: Listed, last: bool
    ) -> None:
        message_id = sent.message_id
        if sent.error:  # its own report may have come while the bot was down
            status: receipts.ReportStatus = "window_closed" if isinstance(sent.error, WindowClosed) else "failed"
            receipts.report(tx, channel.name, message_id, receipts.Report(status, str(sent.error)), self._clock())
        report = receipts.report_of(tx, channel.name, message_id) if channel.limits.reports_delivery else None
        outbox.part_sent(tx, letter, last=last, now=self._clock())
        receipts.add(tx, letter, message_id)
        if letter.handoff_id and desk and not desk.first_message:
            handoffs.set_thread(
                tx, letter.handoff_id, channel.name, letter.to.chat, DeskThread(desk.thread, message_id)
            )
        if report and report.status != "sent":  # the report overtook the answer to the send
            self._failures.apply_report(tx, channel, message_id, report)
            tx.signal("seen", f"{channel.name} {message_id}")


def _leave_topic(tx: Tx, letter: Letter, handoff_id: int, reason: str, now: float) -> None:
    """Someone deleted the hand-off's topic, so it goes on in the group itself."""
    handoffs.set_thread(tx, handoff_id, letter.to.channel, letter.to.chat, DeskThread("", None))
    outbox.send_failed(tx, letter.id, reason, now)
