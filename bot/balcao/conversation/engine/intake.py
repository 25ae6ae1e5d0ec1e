"""Takes what channels receive, and commits it before the provider is told that it arrived."""

import math
from collections.abc import Sequence
from dataclasses import replace

import structlog

from balcao.channels.base import DeliveryStatus, Incoming, Refused, WindowClosed
from balcao.common.text import clean, parse_command, shorten
from balcao.conversation.choices.picking import retire_answered
from balcao.conversation.engine import texts
from balcao.conversation.engine.consent import consent_in
from balcao.conversation.engine.edits import news_in
from balcao.conversation.handoff import echoes
from balcao.conversation.handoff.members.sorting import sort
from balcao.conversation.handoff.routing import command_in, handoff_for, route
from balcao.conversation.turn.parts import Parts
from balcao.delivery.failures import DeliveryFailures
from balcao.office import invitations
from balcao.store import contacts, conversations, handoffs, inbox, meta, outbox, receipts
from balcao.store.contacts import Contact
from balcao.store.database import StoreUnavailable, Tx, dump
from balcao.store.letters import Body
from balcao.store.meta import CATCH_UP_FLOOR
from balcao.trust import ids_of
from balcao_messages import Text

log = structlog.get_logger()

MAX_MESSAGE_CHARACTERS = 8000
_KEEPS_BEING_REFUSED = Text(
    "⚠️ {who} keeps writing too much or too fast, and may be a machine. For an hour I will not tell them so again."
)
_BACKLOG_SECONDS = 2 * 24 * 3600
_CLOCK_SKEW_SECONDS = 60
_MOST_REFUSALS = 5
_REFUSALS_SECONDS = 3600


class Intake:
    def __init__(self, parts: Parts, failures: DeliveryFailures) -> None:
        self._parts, self._failures = parts, failures

    async def receive(self, messages: Sequence[Incoming]) -> None:
        try:
            await self._parts.db.write(self._accept_all, messages)
        except StoreUnavailable:
            raise
        except Exception:  # the provider would bring the batch back for ever, and all behind it would wait
            if len(messages) == 1:
                await self._set_aside(messages[0])
            else:
                for message in messages:
                    await self.receive([message])

    async def _set_aside(self, message: Incoming) -> None:
        """Keep a message that could not be filed under a conversation. If even that fails, it is not acknowledged."""
        parts, key = self._parts, _key(message)
        log.exception("a message could not be filed", key=key)
        who = f"{message.address.channel} {message.address.chat}"
        alert = Text(texts.NOT_FILED, who=who, text=shorten(message.text, 500))

        def keep(tx: Tx) -> None:
            if inbox.add(tx, None, key, "message", dump(message), parts.clock(), "set_aside"):
                parts.alerts.send(tx, alert, kind="not filed")

        try:
            await parts.db.write(keep)
        except Exception as error:
            raise StoreUnavailable(str(error)) from error

    async def delivery_changed(
        self, channel: str, message_id: str, status: DeliveryStatus, error: Refused | None = None, tag: str = ""
    ) -> None:
        report = receipts.Report(
            "window_closed" if isinstance(error, WindowClosed) else status, str(error) if error else None
        )

        def record(tx: Tx) -> None:
            if receipts.report(tx, channel, message_id, report, self._parts.clock()):
                if tag and not error:
                    receipts.add_by_tag(tx, tag, message_id)
                self._failures.apply_report(tx, self._parts.channels[channel], message_id, report)
                tx.signal("seen", f"{channel} {message_id}")

        if status != "sent":  # which the answer to the send has already told
            await self._parts.db.write(record)

    async def chat_moved(self, channel: str, old_chat: str, new_chat: str) -> None:
        await self._parts.db.write(conversations.move_chat, channel, old_chat, new_chat)

    async def caught_up_to(self, channel: str) -> float:
        def read(tx: Tx) -> float:
            now, key = self._parts.clock(), f"caught up {channel}"
            # A channel that is switched on later starts from then, not from the installation.
            floor, mark = (float(meta.get_or_put(tx, name, now)) for name in (CATCH_UP_FLOOR, key))
            # A time in the future was stored by a wrong clock, and nothing would be fetched until it came.
            since = max((one for one in (floor, mark) if one <= now + _CLOCK_SKEW_SECONDS), default=now)
            if mark > since:
                meta.put(tx, key, since)
            return since

        return await self._parts.db.write(read)

    async def mark_caught_up(self, channel: str, until: float) -> None:
        if await self.caught_up_to(channel) < until <= self._parts.clock() + _CLOCK_SKEW_SECONDS:
            await self._parts.db.write(meta.put, f"caught up {channel}", until)

    def _accept_all(self, tx: Tx, messages: Sequence[Incoming]) -> None:
        for message in messages:
            key = _key(message)
            tx.lock(f"key {key}")
            if not inbox.seen(tx, key):
                accept = self._accept_echo if message.is_echo else self._accept
                accept(tx, replace(message, text=clean(message.text)), key)

    def _accept_echo(self, tx: Tx, echo: Incoming, key: str) -> None:
        if news := news_in(tx, echo, False, self._parts.clock()):
            echoes.accept(tx, self._parts, news.message, key)

    def _accept(self, tx: Tx, message: Incoming, key: str) -> None:
        parts, now, address = self._parts, self._parts.clock(), message.address
        message, invitation = invitations.take_code(message)
        handoff = handoff_for(tx, parts, message)
        if address.is_group and not (handoff or message.addressed):
            return
        is_command = bool(command_in(message) and (handoff or not message.media))
        if parts.channels[address.channel].reports_edits and not message.button:
            if not (news := news_in(tx, message, is_command, now)):
                return
            message, is_command = news.message, news.is_command
        if handoff and address.is_group:
            route(tx, parts, message, handoff, key)
            return
        # What waited at the provider while the bot was down counts from when it was written, and opens no
        # window that has closed. Where there is no window, a date long past is taken for a wrong clock.
        window = parts.channels[address.channel].limits.reply_window
        if message.sent_at and not 0 < now - message.sent_at < (math.inf if window else _BACKLOG_SECONDS):
            message = replace(message, sent_at=None)
        contact = contacts.ensure(tx, address.channel, ids_of(message.sender))
        name, phone = clean(message.sender.name), message.sender.phone
        this_minute = contacts.heard_from(tx, contact, name, phone, message.sent_at or now, now)
        is_desk_work = not address.is_group and sort(tx, parts, contact, message, handoff, key)
        if now - (message.sent_at or now) < window:
            retire_answered(tx, message, contact.id, now)
            outbox.release(tx, contact.id)
            tx.signal("seen", f"{address.channel} {address.chat}")
        if is_desk_work:
            return

        keep_chat = bool(contact.phone and not message.sender.phone)
        conversation_id = conversations.touch(tx, contact.id, address, now, keep_chat=keep_chat)
        if meant := consent_in(tx, message, contact, conversation_id):
            if handoffs.live(tx, conversation_id) and not self._refusal(message, this_minute)[0]:
                inbox.add(tx, conversation_id, f"{key} as written", "message", dump(message), now)  # for the desk
            message = replace(message, text=meant)
        command = parse_command(message.text) if message.is_own_and_new and not message.media else None
        if command and command[0] in ("stop", "start") and not address.is_group:
            contacts.opt_out(tx, contact.id, command[0] == "stop")
        outcome, notice = self._refusal(message, this_minute)
        if invitation and not outcome:
            answer = invitations.accept(tx, parts, message, contact, invitation)(parts.settings.balcao_language)
            outbox.add(tx, address, "reply", Body(answer), now, conversation_id)
        kind: inbox.EventKind = "command" if command or is_command else "message"
        stored = replace(message, text=message.text[:MAX_MESSAGE_CHARACTERS]) if outcome else message
        if inbox.add(tx, conversation_id, key, kind, dump(stored), now, outcome) and notice:
            self._refuse(tx, message, contact, conversation_id, notice)

    def _refuse(self, tx: Tx, message: Incoming, contact: Contact, conversation_id: int, notice: str) -> None:
        """A machine would answer each refusal, and be refused again, so only the first few of an hour are sent."""
        parts, now = self._parts, self._parts.clock()
        refusals = conversations.refusals_sent(tx, conversation_id, now - _REFUSALS_SECONDS, now)
        if refusals < _MOST_REFUSALS:
            outbox.add(tx, message.address, "reply", Body(notice), now, conversation_id)
        if refusals == _MOST_REFUSALS - 1:
            parts.alerts.send(tx, Text(_KEEPS_BEING_REFUSED, who=contact.label), conversation_id, kind="loop")

    def _refusal(self, message: Incoming, this_minute: int) -> tuple[inbox.Outcome | None, str | None]:
        language, rate = self._parts.settings.balcao_language, self._parts.settings.balcao_sender_rate
        if rate and this_minute > rate:
            return "rate_limited", texts.TOO_FAST(language) if this_minute == rate + 1 else None
        if len(message.text) > MAX_MESSAGE_CHARACTERS:
            return "too_long", texts.TOO_LONG(language, limit=MAX_MESSAGE_CHARACTERS)
        return None, None


def _key(message: Incoming) -> str:
    return f"{message.address.channel} {message.key}"
