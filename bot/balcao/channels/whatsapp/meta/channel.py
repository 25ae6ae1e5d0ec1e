"""The channel, which joins this package's parts behind the common interface."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from aiohttp import web

from balcao.channels.base import Address, Chunk, File, MaybeSent, Media, Outgoing, Receiver
from balcao.channels.http import after_first_part
from balcao.channels.whatsapp import ids, rules
from balcao.channels.whatsapp.base import WhatsAppChannel
from balcao.channels.whatsapp.meta import cards, sending
from balcao.channels.whatsapp.meta.api import UNREADABLE, Meta
from balcao.channels.whatsapp.meta.diagnosis import diagnose
from balcao.channels.whatsapp.meta.errors import NotOnTestList
from balcao.channels.whatsapp.meta.payloads import Sent
from balcao.channels.whatsapp.meta.webhooks import MetaWebhooks
from balcao.common import phones
from balcao.settings import Settings


class MetaChannel(WhatsAppChannel):
    reports_edits = True

    def __init__(self, settings: Settings, *, timeout: float = 30) -> None:
        super().__init__(settings, settings.meta_send_rate)
        self.limits = replace(self.limits, returns_tags=True)
        self._meta = Meta(settings, timeout)

    async def listen(self, receiver: Receiver) -> None:
        """There is nothing to fetch: Meta brings a missed webhook again, for up to a week."""
        await asyncio.Event().wait()

    def routes(self, receiver: Receiver) -> Sequence[web.RouteDef]:
        return MetaWebhooks(self._settings, self._meta, receiver).routes()

    def takes_file(self, file: File) -> bool:
        return rules.takes_file(file) or bool(cards.read(file))

    def takes_caption(self, file: File, caption: Chunk) -> bool:
        return file.content_type not in rules.CONTACT_CARDS and rules.takes_caption(file, caption)

    def takes_buttons_on(self, message: Outgoing) -> bool:
        return sending.fits_buttons(message)

    async def send(self, to: Address, message: Outgoing) -> str:
        if message.chunk and message.file and not self.takes_caption(message.file, message.chunk):
            await self.send(to, replace(message, chunk=None, tag=""))
            return await after_first_part(self.send(to, replace(message, file=None)))
        body = await sending.body_of(self._meta, message, self._settings.balcao_language)
        id_ = to.chat.removeprefix(ids.PREFIX)
        try:
            return await self._post(body, id_)
        except NotOnTestList:
            # In Brazil, Mexico and Argentina a number may write in one form, and be on that list in the other.
            if phones.canonical(id_) == id_:
                raise
            return await self._post(body, phones.canonical(id_))

    async def download(self, media: Media, max_bytes: int) -> bytes:
        return await self._meta.download(media.ref, max_bytes)

    async def diagnose(self) -> list[tuple[bool, str]]:
        return await diagnose(self._settings)

    async def close(self) -> None:
        await self._meta.close()

    async def _post(self, body: sending.Json, id_: str) -> str:
        recipient = {"to" if id_.startswith("+") else "recipient": id_}
        answer = await self._meta.request("POST", f"{self._meta.number}/messages", json=body | recipient)
        if not (message_id := next((one.id for one in Sent.model_validate(answer).messages), "")):
            raise MaybeSent(UNREADABLE)
        return message_id

    async def _show_typing(self, message_id: str) -> None:
        body = {"messaging_product": "whatsapp", "status": "read", "message_id": message_id}
        await self._meta.request(
            "POST", f"{self._meta.number}/messages", json=body | {"typing_indicator": {"type": "text"}}
        )
