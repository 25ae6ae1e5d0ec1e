"""The channel, which joins this package's parts behind the common interface."""

import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

import structlog
from aiohttp import web

from balcao.channels.base import (
    Address,
    Chunk,
    File,
    Listed,
    Media,
    Outgoing,
    Receiver,
    Refused,
    SendError,
)
from balcao.channels.credentials import BadSetting
from balcao.channels.http import after_first_part
from balcao.channels.whatsapp import choices
from balcao.channels.whatsapp.base import WhatsAppChannel
from balcao.channels.whatsapp.twilio import content, sending, sent
from balcao.channels.whatsapp.twilio.account import SANDBOX, check_account
from balcao.channels.whatsapp.twilio.api import Twilio
from balcao.channels.whatsapp.twilio.receiving import TwilioReceiving
from balcao.channels.whatsapp.twilio.webhooks import MESSAGE_PATH, STATUS_PATH, TwilioWebhooks
from balcao.common import phones
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao_messages import Text

log = structlog.get_logger()

_TYPING = "https://messaging.twilio.com/v2/Indicators/Typing.json"


class TwilioChannel(WhatsAppChannel):
    def __init__(self, settings: Settings, *, timeout: float = 30, catch_up_interval: float = 60) -> None:
        super().__init__(settings, settings.twilio_send_rate)
        try:
            self._address = self.chat_of(phones.in_setting(settings.twilio_whatsapp_from or "", settings.country))
        except ValueError:
            raise OwnerError(
                "TWILIO_WHATSAPP_FROM: write the sender's number with its country code, such as +14155238886"
            ) from None
        self._twilio = Twilio(settings, timeout)
        self._choices = content.ChoiceTemplates(self._twilio, settings.balcao_language)
        self._receiving = TwilioReceiving(
            self._twilio, self._address, settings.balcao_language, self._report, catch_up_interval
        )

    async def listen(self, receiver: Receiver) -> None:
        await self._receiving.listen(receiver)

    def routes(self, receiver: Receiver) -> Sequence[web.RouteDef]:
        return TwilioWebhooks(self._settings, self._address, self._receiving, receiver).routes()

    def takes_file(self, file: File) -> bool:
        return sending.takes_file(file)

    def takes_caption(self, file: File, caption: Chunk) -> bool:
        return sending.takes_caption(file, caption)

    def takes_buttons_on(self, message: Outgoing) -> bool:
        return content.fits(message)

    async def send(self, to: Address, message: Outgoing) -> str:
        if message.chunk and (layout := choices.lay_out(message.buttons)) and content.fits(message):
            template = await self._choices.template_for(message.chunk.formatted, layout)
            try:
                return await self.send(to, Outgoing(template=template))
            except Refused:
                self._choices.forget(template)
                raise
        if message.chunk and message.file and not self.takes_caption(message.file, message.chunk):
            await self.send(to, replace(message, chunk=None))
            return await after_first_part(self.send(to, replace(message, file=None)))
        created = await self._twilio.client.messages.create_async(
            to=to.chat,
            from_=self._address,
            status_callback=f"{self._settings.public_url}{STATUS_PATH}",
            **sending.parameters(message),
        )
        return str(created.sid)

    async def find_sent(self, to: Address, message: Outgoing, seconds: float) -> list[Listed] | None:
        return await sent.find(self._twilio, self._address, to.chat, message, seconds)

    async def download(self, media: Media, max_bytes: int) -> bytes:
        return await self._twilio.download(media.ref, max_bytes)

    async def diagnose(self) -> list[tuple[bool, str]]:
        lines = [await self._check_account(), _check_public_url(self._settings.public_url or "")]
        if (template := self._settings.twilio_reopen_template) and not re.fullmatch(r"HX\w{32}", template):
            lines.append((False, Text("TWILIO_REOPEN_TEMPLATE must be a template's SID, which starts with HX")))
        if self._address == self.chat_of(SANDBOX) and self.limits.sends_per_second > 0.34:
            lines.append((False, Text("The sandbox takes one message every 3 s; set TWILIO_SEND_RATE=0.33")))
        return lines

    async def close(self) -> None:
        await self._twilio.close()

    async def _show_typing(self, message_id: str) -> None:
        await self._twilio.request("POST", _TYPING, data={"channel": "whatsapp", "messageId": message_id})

    async def _check_account(self) -> tuple[bool, str]:
        try:
            return True, Text("Twilio knows the credentials as {name}", name=await check_account(self._twilio))
        except SendError as error:
            advice = Text("{reason}; check the network and {setting}", reason=error, setting="TWILIO_ACCOUNT_SID")
            return False, str(error) if isinstance(error, BadSetting) or "TWILIO_" in str(error) else advice

    def _report(self, trouble: str | None) -> None:
        if trouble and trouble != self.trouble:
            log.warning("whatsapp may be missing messages", reason=trouble)
        self.trouble = trouble


def _check_public_url(url: str) -> tuple[bool, str]:
    parts = urlsplit(url)
    if "_" in (parts.hostname or ""):
        return False, Text("Twilio refuses a host name with an underscore; use another for PUBLIC_URL")
    if parts.scheme != "https":
        return False, Text("Messages would cross the internet unencrypted; set PUBLIC_URL to an https:// address")
    return True, Text(
        "In Twilio's console, the webhook for incoming messages must be POST {url}", url=url + MESSAGE_PATH
    )
