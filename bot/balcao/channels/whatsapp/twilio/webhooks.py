"""Twilio's two webhooks: a message came in, and a sent one changed its status."""

from urllib.parse import parse_qsl

import structlog
from aiohttp import web
from multidict import MultiDict
from twilio.request_validator import RequestValidator

from balcao.channels.base import DeliveryStatus, Receiver
from balcao.channels.http import read_webhook
from balcao.channels.whatsapp import ids
from balcao.channels.whatsapp.twilio.api import refusal
from balcao.channels.whatsapp.twilio.messages import read_message
from balcao.channels.whatsapp.twilio.receiving import TwilioReceiving
from balcao.common.text import clean
from balcao.errors import StoreUnavailable
from balcao.settings import Settings

log = structlog.get_logger()

MESSAGE_PATH = "/webhooks/twilio"
STATUS_PATH = "/webhooks/twilio/status"

_NO_REPLY = b'<?xml version="1.0" encoding="UTF-8"?><Response></Response>'
_MOST_FIELDS = 500
_STATUSES: dict[str, DeliveryStatus] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "failed": "failed",
    "undelivered": "failed",
}


class TwilioWebhooks:
    def __init__(self, settings: Settings, own_address: str, receiving: TwilioReceiving, receiver: Receiver) -> None:
        self._settings = settings
        self._own_address = own_address
        self._receiving = receiving
        self._receiver = receiver
        self._validator = RequestValidator(settings.twilio_auth_token)

    def routes(self) -> list[web.RouteDef]:
        return [web.post(MESSAGE_PATH, self._message), web.post(STATUS_PATH, self._status)]

    async def _message(self, request: web.Request) -> web.Response:
        form = await self._signed_form(request, MESSAGE_PATH)
        if message := read_message(form, self._own_address, self._settings.balcao_language):
            try:
                await self._receiving.take(self._receiver, message)
            except StoreUnavailable:
                raise web.HTTPServiceUnavailable from None
        return web.Response(body=_NO_REPLY, content_type="text/xml")

    async def _status(self, request: web.Request) -> web.Response:
        form = await self._signed_form(request, STATUS_PATH)
        if status := _STATUSES.get(form.get("MessageStatus", "")):
            error = refusal(form.get("ErrorCode", ""), form.get("ErrorMessage", "")) if status == "failed" else None
            try:
                await self._receiver.delivery_changed(ids.CHANNEL, form["MessageSid"], status, error)
            except StoreUnavailable:
                raise web.HTTPServiceUnavailable from None
        return web.Response(body=_NO_REPLY, content_type="text/xml")

    async def _signed_form(self, request: web.Request, path: str) -> dict[str, str]:
        body = (await read_webhook(request)).decode(errors="replace")
        # A proxy changes the scheme and the host, so the address that Twilio signed is rebuilt.
        query = request.rel_url.raw_query_string
        url = f"{self._settings.public_url}{path}{'?' if query else ''}{query}"
        signature = request.headers.get("X-Twilio-Signature", "")
        try:
            fields = MultiDict(parse_qsl(body, keep_blank_values=True, max_num_fields=_MOST_FIELDS))
            valid = self._settings.twilio_auth_token and self._validator.validate(url, fields, signature)
        except ValueError:
            valid = False
        if not valid:
            log.warning(
                "twilio webhook refused: if Twilio sent it, check PUBLIC_URL and TWILIO_AUTH_TOKEN",
                expected_url=f"{self._settings.public_url}{path}",
            )
            raise web.HTTPForbidden(text="The signature does not match PUBLIC_URL and TWILIO_AUTH_TOKEN.")
        if not fields.get("MessageSid"):
            raise web.HTTPBadRequest(text="MessageSid is missing.")
        return {name: clean(value) for name, value in fields.items()}
