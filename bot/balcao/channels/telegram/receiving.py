"""Takes updates by polling or by webhook. Either way, Telegram hears of one only after its commit."""

import asyncio
import hmac
import time
from collections.abc import Awaitable, Callable, Sequence

import structlog
from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import Conflict, TelegramError

from balcao.channels.base import Incoming, NotSent, Receiver
from balcao.channels.http import json_object, read_webhook
from balcao.channels.telegram.content import Json
from balcao.channels.telegram.transport import verdict
from balcao.channels.telegram.updates import NAME, WANTED, Moved, UpdateReader
from balcao.common.loops import cancel
from balcao.errors import StoreUnavailable
from balcao.settings import Settings
from balcao_messages import Text

log = structlog.get_logger()

WEBHOOK_PATH = "/webhooks/telegram"
WEBHOOK_IN_THE_WAY = Text(
    "This bot has a webhook, so it cannot poll. Use another bot's token here, or remove the webhook by "
    "opening https://api.telegram.org/bot<token>/deleteWebhook"
)
_OTHER_POLLER = Text("Another program is polling with this TELEGRAM_BOT_TOKEN; stop it, or use another bot's token")
_LONG_POLL = 25
_SHORTEST_IDLE_POLL = 0.05
_WEBHOOK_CHECK = 60
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 15


class TelegramReceiving:
    def __init__(self, bot: Bot, settings: Settings, report: Callable[[str | None], None]) -> None:
        self._bot = bot
        self._settings = settings
        self._report = report
        self._reader: UpdateReader | None = None
        self._offset: int | None = None
        self._healthy = False
        self._registered = False
        self._answers: set[asyncio.Task[None]] = set()

    async def listen(self, receiver: Receiver) -> None:
        if self._settings.telegram_webhook_secret:
            self._registered = False
            await self._repeat(self._keep_webhook)
        else:
            await self._repeat(lambda: self._poll(receiver))

    async def webhook(self, receiver: Receiver, request: web.Request) -> web.Response:
        secret = self._settings.telegram_webhook_secret
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (secret and given.isascii() and hmac.compare_digest(given, secret)):
            raise web.HTTPForbidden(text="The secret is not TELEGRAM_WEBHOOK_SECRET.")
        if not (update := json_object(await read_webhook(request))):
            raise web.HTTPBadRequest(text="The body must be one update, as a JSON object.")
        try:
            await self._store(receiver, [update])
        except (StoreUnavailable, TelegramError) as error:
            self._report(_explain(error))
            raise web.HTTPServiceUnavailable from None
        self._report(None)
        return web.Response()

    async def close(self) -> None:
        await cancel(*self._answers)

    async def _repeat(self, step: Callable[[], Awaitable[None]]) -> None:
        pause = _FIRST_PAUSE
        while True:
            try:
                await step()
                pause = _FIRST_PAUSE
            except Exception as error:
                if not isinstance(error, StoreUnavailable | TelegramError):
                    log.exception("telegram receiving failed")
                self._healthy = False
                self._report(_explain(error))
                await asyncio.sleep(_pause_asked(error) or pause)
                pause = min(pause * 2, _LONGEST_PAUSE)

    async def _poll(self, receiver: Receiver) -> None:
        await self._know_self()
        # A poll that does not wait shows at once that trouble is over.
        wait = _LONG_POLL if self._healthy else 0
        started = time.monotonic()
        query = {"offset": self._offset, "timeout": wait, "allowed_updates": WANTED}
        updates = await self._bot.do_api_request("getUpdates", query, read_timeout=wait + 10)
        await self._store(receiver, updates)
        # With nothing to confirm, send no offset: after a quiet week the ids may start again below it.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        self._healthy = True
        self._report(None)
        if wait and self._offset in (None, query["offset"]):
            # A server that answers at once with nothing new must not set this loop spinning.
            await asyncio.sleep(started + _SHORTEST_IDLE_POLL - time.monotonic())

    async def _keep_webhook(self) -> None:
        await self._know_self()
        url = f"{self._settings.public_url}{WEBHOOK_PATH}"
        if self._registered:
            self._report(webhook_trouble(await self._bot.get_webhook_info(), url))
        else:
            secret = self._settings.telegram_webhook_secret
            await self._bot.set_webhook(url, allowed_updates=WANTED, secret_token=secret)
            self._registered = True
            self._report(None)
        await asyncio.sleep(_WEBHOOK_CHECK)

    async def _know_self(self) -> UpdateReader:
        if not self._reader:
            self._reader = UpdateReader(await self._bot.get_me(), self._settings.balcao_language)
        return self._reader

    async def _store(self, receiver: Receiver, updates: Sequence[Json]) -> None:
        reader = await self._know_self()
        batch: list[Incoming] = []
        for event in map(reader.read, updates):
            if isinstance(event, Moved):
                if batch:
                    await receiver.receive(batch)
                    batch = []
                await receiver.chat_moved(NAME, event.old_chat, event.new_chat)
            elif event:
                batch.append(event)
        if batch:
            await receiver.receive(batch)
        for update in updates:
            if isinstance(query := update.get("callback_query"), dict) and "id" in query:
                task = asyncio.create_task(self._stop_spinner(query["id"]))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)

    async def _stop_spinner(self, query_id: str) -> None:
        try:
            await self._bot.answer_callback_query(query_id)
        except TelegramError as error:
            log.debug("telegram button press not answered", reason=str(verdict(error)))


def webhook_trouble(info: WebhookInfo, url: str) -> str | None:
    if info.url != url:
        return Text("Another program changed this bot's webhook; give it another bot's token, and restart Balcão")
    failed_lately = info.last_error_date and info.last_error_date.timestamp() > time.time() - 600
    if info.pending_update_count and failed_lately:
        return Text(
            "Telegram cannot deliver to {url} ({error}); check PUBLIC_URL and your proxy",
            url=url,
            error=info.last_error_message,
        )
    return None


def _explain(error: Exception) -> str:
    match error:
        case StoreUnavailable():
            return Text("Messages wait at Telegram because they cannot be stored: {reason}", reason=error)
        case Conflict():
            return WEBHOOK_IN_THE_WAY if "webhook" in error.message.lower() else _OTHER_POLLER
        case TelegramError():
            return str(verdict(error))
    return Text("Receiving failed with {error}; see the log", error=type(error).__name__)


def _pause_asked(error: Exception) -> float | None:
    failure = verdict(error) if isinstance(error, TelegramError) else None
    return failure.retry_after if isinstance(failure, NotSent) else None
