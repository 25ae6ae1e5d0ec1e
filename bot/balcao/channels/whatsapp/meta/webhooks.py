"""Meta's webhook: its handshake, and batches of messages and delivery reports, committed before they are answered."""

import asyncio
import hmac
import time
from collections.abc import Sequence
from dataclasses import replace

import structlog
from aiohttp import web

from balcao.channels import http
from balcao.channels.base import DeliveryStatus, Incoming, Receiver
from balcao.channels.whatsapp import ids, rules
from balcao.channels.whatsapp.meta.api import Meta
from balcao.channels.whatsapp.meta.errors import refusal
from balcao.channels.whatsapp.meta.messages import read_messages
from balcao.channels.whatsapp.meta.payloads import Batch, Change, Error, Status
from balcao.errors import StoreUnavailable
from balcao.settings import Settings

log = structlog.get_logger()

MESSAGE_PATH = "/webhooks/meta"

_LARGEST_BATCH = 4 * rules.MB
"""Meta's go up to 3 MB."""
_AT_ONCE = 50
_LATE_SECONDS = 600
_STATUSES: dict[str, DeliveryStatus] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "played": "read",
    "failed": "failed",
}


class MetaWebhooks:
    def __init__(self, settings: Settings, meta: Meta, receiver: Receiver) -> None:
        self._settings, self._meta, self._receiver = settings, meta, receiver

    def routes(self) -> list[web.RouteDef]:
        return [web.get(MESSAGE_PATH, self._handshake), web.post(MESSAGE_PATH, self._batch)]

    async def _handshake(self, request: web.Request) -> web.Response:
        query = request.query
        if query.get("hub.mode") != "subscribe" or not _same(
            query.get("hub.verify_token", ""), self._settings.meta_verify_token
        ):
            log.warning("meta handshake refused: if Meta sent it, its verify token is not META_VERIFY_TOKEN")
            raise web.HTTPForbidden(text="The verify token is not META_VERIFY_TOKEN.")
        return web.Response(text=query.get("hub.challenge", ""))

    async def _batch(self, request: web.Request) -> web.Response:
        """After a 503 Meta brings the whole batch again, and what was stored of it counts once."""
        changes = self._ours(await self._signed_batch(request))
        statuses = [status for change in changes if change.field == "messages" for status in change.value.statuses]
        messages = [one for change in changes for one in read_messages(change, self._settings.balcao_language)]
        messages = sorted(await self._by_our_clock(messages), key=lambda message: message.sent_at or time.time())
        try:
            for first in range(0, len(statuses), _AT_ONCE):
                await asyncio.gather(*map(self._report, statuses[first : first + _AT_ONCE]))
            for first in range(0, len(messages), _AT_ONCE):
                await self._receiver.receive(messages[first : first + _AT_ONCE])
        except StoreUnavailable:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _signed_batch(self, request: web.Request) -> Batch:
        body = await http.read_webhook(request, _LARGEST_BATCH)
        secret = self._settings.meta_app_secret
        expected = secret and "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex()
        if not _same(request.headers.get("X-Hub-Signature-256", ""), expected):
            log.warning("meta webhook refused: if Meta sent it, check META_APP_SECRET")
            raise web.HTTPForbidden(text="The signature does not match META_APP_SECRET.")
        if not (batch := http.json_object(body)):
            raise web.HTTPBadRequest(text="The body is no JSON object.")
        return Batch.model_validate(batch)

    def _ours(self, batch: Batch) -> list[Change]:
        """One app's webhook gets the events of all its numbers."""
        ours = []
        for change in (change for entry in batch.entry for change in entry.changes):
            if (number := change.value.metadata.phone_number_id) == self._meta.number:
                ours.append(change)
                for error in change.value.errors:
                    log.warning("meta reports an error", reason=str(refusal(error)))
            elif change.value.messages:
                log.info("messages to a number that is not META_PHONE_NUMBER_ID were passed over", number_id=number)
        return ours

    async def _by_our_clock(self, messages: Sequence[Incoming]) -> Sequence[Incoming]:
        """A late message opens no reply window, so on a machine whose clock is ahead none would be answered."""
        if not any(one.sent_at and one.sent_at < time.time() - _LATE_SECONDS for one in messages):
            return messages
        if (ahead := await self._meta.clock_ahead()) < _LATE_SECONDS:
            return messages
        return [replace(one, sent_at=one.sent_at and one.sent_at + ahead) for one in messages]

    async def _report(self, report: Status) -> None:
        if report.id and report.recipient_type != "group" and (status := _STATUSES.get(report.status)):
            error = refusal(next(iter(report.errors), Error())) if status == "failed" else None
            await self._receiver.delivery_changed(
                ids.CHANNEL, report.id, status, error, report.biz_opaque_callback_data
            )


def _same(given: str, secret: str | None) -> bool:
    return bool(secret and hmac.compare_digest(given.encode(errors="replace"), secret.encode()))
