"""One OpenAI-compatible server: the SDK's connection to it, the retries, and what its failures mean."""

import asyncio
import base64
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from ssl import SSLContext
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

from balcao.common.redaction import Redactor
from balcao.common.text import shorten
from balcao.model import wire
from balcao.model.errors import ContextTooLong, ModelUnavailable, RequestRejected, Transient, complaint
from balcao.model.wire import Json
from balcao.settings import Settings
from balcao_messages import Text

if TYPE_CHECKING:
    from openai import AsyncOpenAI, RequestOptions

T = TypeVar("T")

_PAUSES = (0.2, 0.6)
_PAUSES_WHILE_DOWN = (0.0,)
_LONGEST_WAIT = 10
_PROBE_SECONDS = 2
_LOOK_UP_SECONDS = 10
_CONNECT_SECONDS = 5
# The SDK describes this machine in every request, which no server needs and each call pays for.
_TELEMETRY = ("Lang", "Package-Version", "OS", "Arch", "Runtime", "Runtime-Version", "Async")
_KEEP_ALIVE_SECONDS = 30
_TOO_LONG = re.compile(
    r"context.(length|size|window)|maximum context|(prompt|input) is too long|too many tokens"
    r"|input token count|reduce the length",
    re.IGNORECASE,
)
# Groq answers 400 when it is the model's reply that was malformed.
_BAD_GENERATION = re.compile("tool_use_failed|output_parse_failed|json_validate_failed")
_ECHOED_KEY = re.compile(r"\S*\*{4,}\S*")


class Server:
    """`prefix` starts the names of the settings that describe it, for the messages that name a fix."""

    def __init__(self, settings: Settings, url: str, key: str | None, prefix: str) -> None:
        parts = urlsplit(url)
        self.host = parts.netloc.rpartition("@")[2]
        self._url = parts._replace(netloc=self.host, query="").geturl()
        self._query = dict(parse_qsl(parts.query))
        self._login = unquote(parts.netloc.rpartition("@")[0])
        self._key = key
        self._prefix = prefix
        self._settings = settings
        self._redact = Redactor({*settings.credentials, self._login.partition(":")[2]})
        self._sdk: AsyncOpenAI | None = None
        self._opening = asyncio.Lock()
        self._down = False
        self._silent = False

    async def open(self) -> "AsyncOpenAI":
        if self._sdk is None:
            async with self._opening:
                self._sdk = self._sdk or await asyncio.to_thread(self._build)
        return self._sdk

    async def close(self) -> None:
        if self._sdk:
            sdk, self._sdk = self._sdk, None
            await sdk.close()

    async def post(self, path: str, read: Callable[[Json], T], **request: Any) -> T:
        """Send until `read` accepts a reply. The SDK's retries are off: it cannot see a malformed one."""
        sdk = await self.open()
        seconds = self._settings.openai_timeout
        try:
            if self._silent:
                await self._probe(sdk)
            async with asyncio.timeout(seconds):
                result = await self._persist(sdk, path, read, request)
        except TimeoutError:
            self._silent = True
            raise ModelUnavailable(
                Text(
                    "{host} did not answer in time; check it, or raise OPENAI_TIMEOUT ({seconds:g} s)",
                    host=self.host,
                    seconds=seconds,
                )
            ) from None
        self._down = self._silent = False
        return result

    async def look_up(self, path: str) -> Json:
        """What the server says of itself at a relative address. Not every server does, so a failure gives nothing."""
        sdk = await self.open()
        with suppress(Exception):  # as in `_send`
            async with asyncio.timeout(min(_LOOK_UP_SECONDS, self._settings.openai_timeout)):
                return wire.as_object(_parsed(await sdk.get(urljoin(f"{self._url}/", path), cast_to=bytes)))
        return {}

    async def _persist(self, sdk: "AsyncOpenAI", path: str, read: Callable[[Json], T], request: dict[str, Any]) -> T:
        pauses = iter(_PAUSES_WHILE_DOWN if self._down else _PAUSES)
        while True:
            try:
                return read(await self._send(sdk, path, request))
            except Transient as failure:
                if (pause := next(pauses, None)) is None or (failure.wait or 0) > _LONGEST_WAIT:
                    self._down = True
                    raise
                await asyncio.sleep(failure.wait or pause)

    async def _probe(self, sdk: "AsyncOpenAI") -> None:
        """After a time-out, any sign of life must come before a customer waits that long again."""
        from openai import OpenAIError

        async with asyncio.timeout(min(_PROBE_SECONDS, self._settings.openai_timeout)):
            try:
                await sdk.get("/models", cast_to=bytes)
            except OpenAIError:
                return

    async def _send(self, sdk: "AsyncOpenAI", path: str, request: dict[str, Any]) -> Json:
        from openai import APIStatusError

        # Turns that arrived together build their requests first, and then go through the SDK one after another.
        # Each body of code so stays in the processor's cache, which saves about 8% of a busy bot's CPU.
        await asyncio.sleep(0)
        try:
            data = await sdk.post(self._url + path, cast_to=bytes, **{"options": _spelled_out(sdk), **request})
        except APIStatusError as error:
            response = error.response
            wait = response.headers.get("retry-after", "")
            detail = complaint(_parsed(response.content)) or response.reason_phrase
            raise self._failure(response.status_code, detail, float(wait) if _is_seconds(wait) else None) from None
        except Exception as error:  # the SDK lets some of aiohttp's own errors through
            cause = error.__cause__ or error
            self._silent = "Timeout" in type(cause).__name__
            detail = self._safe(str(cause) or type(cause).__name__)
            raise Transient(
                self._check("BASE_URL", Text("{host} cannot be reached ({detail})", host=self.host, detail=detail))
            ) from None
        reply = _parsed(data)
        if not isinstance(reply, dict):
            raise Transient(self._check("BASE_URL", Text("{host} did not answer with JSON", host=self.host)))
        # OpenRouter reports these with a 200, and inside the choice if the reply had begun.
        for part in (reply, *wire.as_objects(reply.get("choices"))):
            if fault := part.get("error"):
                code = wire.as_object(fault).get("code")
                raise self._failure(code if isinstance(code, int) else 502, complaint(fault))
        return reply

    def _failure(self, status: int, detail: str, wait: float | None = None) -> ModelUnavailable:
        shown = self._safe(detail).rstrip(".")
        reason = Text("{host} answered {status}: {detail}", host=self.host, status=status, detail=shown)
        if _BAD_GENERATION.search(detail):
            return Transient(reason)
        if status == 413 or (status != 429 and _TOO_LONG.search(detail)):
            return ContextTooLong(reason)
        if "insufficient_quota" in detail or status == 402:
            return RequestRejected(Text("{reason}; add credit to the account", reason=reason), status, detail)
        if status in (408, 409, 429) or status >= 500:
            return Transient(reason, wait)
        if status in (401, 403):
            reason = self._check("API_KEY", reason)
        elif status == 404 or status < 400:
            reason = Text(
                "{reason}; check the model's name and {setting}, which usually ends in /v1",
                reason=reason,
                setting=self._prefix + "BASE_URL",
            )
        return RequestRejected(reason, status, detail)

    def _check(self, setting: str, reason: Text) -> Text:
        return Text("{reason}; check {setting}", reason=reason, setting=self._prefix + setting)

    def _safe(self, detail: str) -> str:
        return shorten(_ECHOED_KEY.sub("[secret]", " ".join(self._redact(detail).split()))[:1000], 300)

    def _build(self) -> "AsyncOpenAI":
        """Importing the SDK takes most of a second, so this runs in a thread, and only if there is a model."""
        import openai
        from httpx2 import Limits

        key = self._key or "none"  # the SDK insists on one, and a local server ignores it
        headers: dict[str, Any] = {f"X-Stainless-{name}": openai.omit for name in _TELEMETRY}
        if self._prefix != "OPENAI_":
            # The SDK reads these from the environment, where they describe the first server.
            custom = self._settings.environment.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
            names = ["OpenAI-Organization", "OpenAI-Project", *(line.partition(":")[0] for line in custom)]
            headers |= dict.fromkeys(map(str.strip, names), openai.omit)
            headers["Authorization"] = f"Bearer {key}"
        if self._query:
            headers["api-key"] = key  # where Azure's versioned endpoints look for it
        if self._login:
            headers["Authorization"] = "Basic " + base64.b64encode(self._login.encode()).decode()
        limits = Limits(max_connections=self._settings.balcao_model_concurrency, keepalive_expiry=_KEEP_ALIVE_SECONDS)
        return openai.AsyncOpenAI(
            api_key=key,
            base_url=self._url,
            default_headers=headers,
            default_query=self._query,
            max_retries=0,
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultAioHttpClient(verify=_tls(), limits=limits, follow_redirects=False),
        )


def _spelled_out(sdk: "AsyncOpenAI") -> "RequestOptions":
    """The options that a request would get anyway. The SDK makes each one that is left out anew, and slowly."""
    from openai import omit

    return {
        "headers": {"x-stainless-retry-count": omit},  # always 0, since the retries are ours
        "params": {},
        "max_retries": 0,
        "timeout": sdk.timeout,
        "idempotency_key": "",
        "security": {"bearer_auth": True},
    }


@cache
def _tls() -> SSLContext:
    """Reading the system's certificates is slow, so every server shares them."""
    from httpx2 import create_ssl_context

    return create_ssl_context()


def _parsed(data: bytes) -> Any:
    return wire.parse(data.decode("utf-8-sig", errors="replace"))


def _is_seconds(header: str) -> bool:
    return re.fullmatch(r"[0-9]+(\.[0-9]+)?", header) is not None
