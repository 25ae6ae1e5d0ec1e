"""A channel to a chat system of your own: JSON over HTTP both ways, under one shared token.

In:  POST /webhooks/postbox  {"id": "m1", "user": "ana", "name": "Ana", "text": "Hello"}
Out: POST to POSTBOX_URL     {"user": "ana", "text": "Hello, Ana!"}, answered with {"id": "m2"}
"""

import hmac
from collections.abc import Sequence

import aiohttp
from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from balcao.channels.base import (
    Address,
    Channel,
    Chunk,
    Incoming,
    Limits,
    MaybeSent,
    NotSent,
    Outgoing,
    Receiver,
    Refused,
    Sender,
)
from balcao.channels.markdown import split
from balcao.channels.markdown.formats import Format, plain
from balcao.errors import OwnerError
from balcao.settings import Settings

PLAIN = Format(limit=1000, write=plain, accepts=lambda _: True)


class Letter(BaseModel):
    id: str = Field(min_length=1)
    user: str = Field(pattern=r"^\S{1,64}$")
    name: str = ""
    text: str


class Receipt(BaseModel):
    id: str


class Postbox(Channel):
    name = "postbox"
    limits = Limits(sends_per_second=20)

    def __init__(self, settings: Settings) -> None:
        url, token = settings.environment.get("POSTBOX_URL"), settings.environment.get("POSTBOX_TOKEN")
        if not url or not token:
            raise OwnerError("The postbox channel needs POSTBOX_URL and POSTBOX_TOKEN; set them in .env.")
        self._url, self._authorization = url, f"Bearer {token}"
        self._http: aiohttp.ClientSession | None = None

    def normalise_id(self, typed: str) -> str:
        return typed.strip().lower()

    async def listen(self, receiver: Receiver) -> None:
        """There is nothing to poll: messages come by the webhook."""

    def routes(self, receiver: Receiver) -> Sequence[web.RouteDef]:
        async def deliver(request: web.Request) -> web.Response:
            given = request.headers.get("Authorization", "").encode(errors="replace")
            if not hmac.compare_digest(given, self._authorization.encode()):
                raise web.HTTPForbidden
            try:
                letter = Letter.model_validate_json(await request.read())
            except ValidationError as error:
                raise web.HTTPBadRequest(text=str(error)) from None
            user = self.normalise_id(letter.user)
            address, sender = Address(self.name, user), Sender((user,), letter.name)
            # Acknowledged only once it is stored, so that the other side repeats what would be lost.
            await receiver.receive([Incoming(letter.id, address, sender, letter.text, message_id=letter.id)])
            return web.Response(status=204)

        return [web.post("/webhooks/postbox", deliver)]

    def split(self, text: str, *, markdown: bool) -> list[Chunk]:
        return split(text, PLAIN, markdown=markdown)

    async def send(self, to: Address, message: Outgoing) -> str:
        if message.file or not message.chunk:
            raise Refused("the postbox carries only text")
        self._http = self._http or aiohttp.ClientSession(
            headers={"Authorization": self._authorization}, timeout=aiohttp.ClientTimeout(total=10)
        )
        try:
            async with self._http.post(self._url, json={"user": to.chat, "text": message.chunk.formatted}) as response:
                if response.status in (429, 503):
                    raise NotSent(f"the postbox answered {response.status}")
                if not response.ok:
                    raise (MaybeSent if response.status >= 500 else Refused)(f"the postbox answered {response.status}")
                return Receipt.model_validate_json(await response.read()).id
        except aiohttp.ClientConnectorError as error:
            raise NotSent(str(error)) from error
        except (aiohttp.ClientError, TimeoutError, ValidationError) as error:
            raise MaybeSent(f"the postbox gave no receipt: {error!r}") from error

    async def close(self) -> None:
        if self._http:
            await self._http.close()
