"""The `http_request` tool: the web, as far as the active skills are allowed it."""

import asyncio
import base64
import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from email.message import Message
from urllib.parse import quote_plus, unquote, urlsplit

import webencodings

from actions_sdk.core.outgoing import SentRequest
from actions_sdk.core.text import decode
from actions_sdk.features.http.stubs import find_stub
from balcao.common.redaction import Redactor
from balcao.common.roles import Role
from balcao.common.text import clean
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.workspace.skills.network import (
    MAX_REDIRECTS,
    HttpRequest,
    HttpResponse,
    Network,
    NetworkError,
    PrivateAddress,
    Resolver,
    is_off_limits,
    is_openly_private,
)
from balcao.workspace.skills.options import HEADER_NAME, RESERVED_HEADER
from balcao.workspace.skills.skill import Skill
from balcao.workspace.skills.urls import Url, without_credentials
from balcao.workspace.stubs import Stubs

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
TIMEOUT = 20
MAX_BYTES = 2 * 1024 * 1024
MAX_CHARACTERS = 16_000

_HEADER_VALUE = re.compile(r"[\x20-\x7e]{0,4096}")


@dataclass(frozen=True, slots=True)
class HttpAnswer:
    text: str
    """What the model is told: the response, or why there is none."""
    status: int | None


class _Refused(Exception):
    def __init__(self, reason: str, fix: str = "") -> None:
        super().__init__(reason)
        self.fix = fix


class SkillHttp:
    def __init__(
        self,
        settings: Settings,
        *,
        resolver: Resolver | None = None,
        stubs: Stubs | None = None,
        timeout: float = TIMEOUT,
    ) -> None:
        self._secrets = settings.secrets
        self._stubs = stubs
        self._timeout = timeout
        self._network = Network(settings.balcao_egress_proxy, resolver)
        gateway = settings.gateway_host
        self._gateway = Url.parse(without_credentials(gateway)).origin if gateway else None
        self._login = _login(gateway or "")
        self._redact = Redactor(_echoes([*settings.credentials, self._login]))

    async def request(
        self,
        skills: Sequence[Skill],
        url: str,
        method: str = "GET",
        headers: Mapping[str, object] | None = None,
        body: object = None,
        *,
        role: Role,
    ) -> HttpAnswer:
        """`skills` are the active ones."""
        status = None
        allowed = [skill for skill in skills if role is not Role.GUEST and role.may(skill.access)]
        try:
            request = _request(url, method, headers, body)
            async with asyncio.timeout(self._timeout):
                response = await self._follow(allowed, request)
            text, status = _describe(response), response.status
        except _Refused as refusal:
            text = f"Refused: {refusal}. {refusal.fix if role is Role.ADMIN else ''}".strip()
        except OwnerError as error:
            text = f"Refused: {error}"
        except NetworkError as error:
            text = f"Failed: {error}."
        except TimeoutError:
            text = f"Failed: no full response in {self._timeout:g} seconds. The request may have taken effect."
        return HttpAnswer(self._for_model(text, skills), status)

    async def close(self) -> None:
        await self._network.close()

    async def _follow(self, skills: Sequence[Skill], request: HttpRequest) -> HttpResponse:
        owners = skills
        for _ in range(MAX_REDIRECTS + 1):
            url = request.url
            _check_grant(skills, url)
            # The list only shrinks, so no redirect can pick up the secret of the place that it leads to.
            owners = [skill for skill in owners if any(prefix.covers(url) for prefix in skill.own_urls)]
            response = await self._send(replace(request, headers=self._headers(request, owners)))
            if (target := response.redirect(url)) is None:
                return response
            if response.status == 303 or (response.status in (301, 302) and request.method == "POST"):
                request = replace(request, method="HEAD" if request.method == "HEAD" else "GET", body=None)
            if target.origin != url.origin:
                if (url.scheme, target.scheme) == ("https", "http"):
                    raise _Refused(f"{url.host} redirected from HTTPS to plain HTTP")
                if self._redact(str(target)) != str(target):
                    raise _Refused(f"{url.host} put a secret in a redirect to another site")
                kept = {name: value for name, value in request.headers.items() if name == "content-type"}
                owners, request = [], replace(request, headers=kept)
            request = replace(request, url=target)
        raise NetworkError(f"more than {MAX_REDIRECTS} redirects")

    def _headers(self, request: HttpRequest, owners: Sequence[Skill]) -> dict[str, str]:
        headers = dict(request.headers)
        if self._login and request.url.origin == self._gateway:
            headers["authorization"] = f"Basic {base64.b64encode(self._login.encode()).decode()}"
        for skill in owners:
            if missing := [name for name in skill.secrets if name.removeprefix("SECRET_") not in self._secrets]:
                raise _Refused(f"the skill {skill.name} is not set up", f"Set {', '.join(missing)} in .env.")
            headers |= {header.name.lower(): header.value(self._secrets) for header in skill.headers}
        return headers

    async def _send(self, request: HttpRequest) -> HttpResponse:
        url = request.url
        is_gateway = url.origin == self._gateway
        if url.ip and is_off_limits(url.ip) and not is_gateway:
            raise _Refused(f"no skill may reach {url.host}")
        if self._stubs is not None:
            return _stubbed(self._stubs, request)
        try:
            return await self._network.send(request, limit=MAX_BYTES, private=is_gateway or is_openly_private(url))
        except PrivateAddress as error:
            fix = f"If the server is yours, set GATEWAY_HOST={url.origin}, or allow its IP address instead."
            raise _Refused(str(error), fix) from None

    def _for_model(self, text: str, skills: Sequence[Skill]) -> str:
        text = self._redact(text)
        # The redactor leaves very short values alone, but those that these skills send must go too.
        for name in {name for skill in skills for header in skill.headers for name in header.secrets}:
            if secret := self._secrets.get(name):
                text = text.replace(secret, "[secret]")
        if len(text) > MAX_CHARACTERS:
            text = f"{text[:MAX_CHARACTERS]}\n[Cut: {len(text) - MAX_CHARACTERS} more characters.]"
        return clean(text)


def _check_grant(skills: Sequence[Skill], url: Url) -> None:
    if not any(prefix.covers(url) for skill in skills for prefix in skill.own_urls + skill.granted_urls):
        name = skills[0].name if len(skills) == 1 else "NAME"
        prefix = url.origin + url.path
        raise _Refused(f"no active skill may reach {prefix}", f"To allow it, send: /skills allow {name} {prefix}")


def _request(url: object, method: object, headers: object, body: object) -> HttpRequest:
    """The arguments come from the model, so they can be of any type."""
    verb = str(method or "GET").strip().upper()
    if verb not in METHODS:
        raise _Refused(f"the method must be one of {', '.join(METHODS)}")
    if not isinstance(headers := headers or {}, Mapping):
        raise _Refused("headers must be an object of names and values")
    given = {str(name).strip().lower(): str(value).strip() for name, value in headers.items()}
    for name, value in given.items():
        if not (HEADER_NAME.fullmatch(name) and _HEADER_VALUE.fullmatch(value)):
            raise _Refused("a header's name and value must be short, plain ASCII on one line")
        if RESERVED_HEADER.fullmatch(name.replace("_", "-")):
            raise _Refused(f"the header {name} cannot be set")
    if body is None or body == "":
        return HttpRequest(verb, Url.parse(str(url)), given)
    text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    if len(content := clean(text).encode()) > MAX_BYTES:
        raise _Refused(f"the body is larger than the limit of {MAX_BYTES // 1024} KB")
    is_json = text.lstrip().startswith(("{", "["))
    given.setdefault("content-type", "application/json" if is_json else "text/plain; charset=utf-8")
    return HttpRequest(verb, Url.parse(str(url)), given, content)


def _stubbed(stubs: Stubs, request: HttpRequest) -> HttpResponse:
    """The canned response that takes the network's place in a rehearsal."""
    stubs.sent.append(SentRequest(request.method, str(request.url), request.headers, request.body or b""))
    if not (stub := find_stub(stubs.http, request.method, str(request.url))):
        raise NetworkError(f"no stub answers {request.method} {request.url}")
    headers = {name.lower(): str(value) for name, value in (stub.get("headers") or {}).items()}
    body = "" if stub.get("body") is None else stub["body"]
    if not isinstance(body, str):
        headers.setdefault("content-type", "application/json")
        body = json.dumps(body, ensure_ascii=False, default=str)
    return HttpResponse(int(stub.get("status") or 200), headers, body.encode())


def _describe(response: HttpResponse) -> str:
    content_type = response.headers.get("content-type", "")
    header = Message()
    header["content-type"] = content_type
    # Only the web's own charsets count: Python also knows punycode, and needs minutes to decode a page in it.
    charset = webencodings.lookup(header.get_content_charset(""))
    text = webencodings.decode(response.body, charset)[0] if charset else decode(response.body).text
    if "\x00" in text:
        text = f"[{len(response.body)} bytes that are not text]"
    return f"HTTP {response.status} {content_type}".strip() + f"\n\n{text}"


def _login(url: str) -> str:
    parts = urlsplit(url)
    return f"{unquote(parts.username)}:{unquote(parts.password or '')}" if parts.username else ""


def _echoes(secrets: Iterable[str]) -> Iterator[str]:
    """The forms in which a server may send a value back, beyond those that the redactor knows."""
    for secret in secrets:
        yield from (
            secret,
            html.escape(secret),
            quote_plus(secret),
            json.dumps(secret)[1:-1].replace("/", r"\/"),
        )
        yield base64.b64encode(secret.encode(errors="replace")).decode().rstrip("=")
