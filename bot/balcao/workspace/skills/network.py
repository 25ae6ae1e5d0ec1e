"""One HTTP exchange, with the address that was checked and within a size."""

import asyncio
import socket
import ssl
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urljoin

import httpx

from balcao.workspace.skills.urls import Url
from balcao_messages import Text

Resolver = Callable[[str], Awaitable[Sequence[str]]]
"""Gives the addresses of a host name, or raises OSError."""

_UNVERIFIED = Text("{host} has a TLS certificate that cannot be verified")
MAX_REDIRECTS = 5

_CONNECT_SECONDS = 5
_NAT64 = ip_network("64:ff9b::/96")
# Where cloud providers hand out a machine's credentials, besides the link-local range.
_METADATA = {ip_address("100.100.100.200"), ip_address("168.63.129.16"), ip_address("fd00:ec2::254")}


class NetworkError(Exception):
    """The exchange failed, and the message says why."""


class PrivateAddress(NetworkError):
    """Nothing was sent, because of where the name leads."""


@dataclass(frozen=True, slots=True)
class HttpRequest:
    method: str
    url: Url
    headers: Mapping[str, str] = field(default_factory=dict)
    """By lower-case name, as are a response's."""
    body: bytes | None = None


@dataclass(frozen=True, slots=True)
class HttpResponse:
    status: int
    headers: Mapping[str, str]
    body: bytes

    def redirect(self, source: Url) -> Url | None:
        if self.status not in (301, 302, 303, 307, 308) or "location" not in self.headers:
            return None
        try:
            return Url.parse(urljoin(str(source), self.headers["location"]))
        except ValueError:
            raise NetworkError(Text("the server redirected to something that is not an address")) from None


async def system_resolver(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address.ipv4_mapped or address.sixtofour or address


def is_off_limits(address: IPv4Address | IPv6Address) -> bool:
    """No service that a skill is meant for lives here, even if the skill spells the address out."""
    plain = _unwrapped(address)
    return plain.is_link_local or plain.is_multicast or plain.is_unspecified or plain in _METADATA


def is_public(address: IPv4Address | IPv6Address) -> bool:
    plain = _unwrapped(address)
    site_local = isinstance(plain, IPv6Address) and plain.is_site_local
    return plain.is_global and not (plain.is_reserved or site_local or is_off_limits(plain))


def is_openly_private(url: Url) -> bool:
    """Whether whoever reads the URL can see that it leads inside."""
    return url.host == "localhost" or (url.ip is not None and not is_public(url.ip))


class Network:
    """Uses httpx's transports without its client: no cookie passes between senders, and no URL is logged."""

    def __init__(self, proxy: str | None, resolver: Resolver | None = None) -> None:
        self._proxy = proxy
        self._resolver = resolver or system_resolver
        self._tls: ssl.SSLContext | None = None
        self._pools: dict[tuple[str, bool], httpx.AsyncHTTPTransport] = {}

    async def send(self, request: HttpRequest, *, limit: int, private: bool) -> HttpResponse:
        """`private` says that the owner chose this origin, so that it may lead inside their network."""
        if self._tls is None:
            self._tls = await asyncio.to_thread(httpx.create_ssl_context)
        addresses = await self._addresses(request.url, private)
        failure: Exception | None = None
        for address in addresses or [None]:
            try:
                return await self._exchange(request, address, limit)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                failure = error
            except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
                # The library's own words can quote a header, and with it a secret.
                raise NetworkError(Text("the exchange broke off ({error})", error=type(error).__name__)) from error
        unverified = "CERTIFICATE_VERIFY_FAILED" in str(failure)
        reason = _UNVERIFIED if unverified else Text("{host} cannot be reached")
        raise NetworkError(Text(reason, host=request.url.authority)) from failure

    async def _addresses(self, url: Url, private: bool) -> Sequence[str | None]:
        """Where to connect. Empty leaves the connection to the proxy."""
        try:
            found = [url.ip] if url.ip else [ip_address(text) for text in await self._resolver(url.host)]
        except OSError:
            found = []
        if all(map(is_public, found)):
            if self._proxy:
                return []
            if not found:
                raise NetworkError(Text("the name {host} was not found", host=url.host))
        elif not private:
            raise PrivateAddress(Text("{host} leads to a private address", host=url.host))
        return [str(address) for address in found]

    async def _exchange(self, request: HttpRequest, address: str | None, limit: int) -> HttpResponse:
        url = request.url
        # A pool for each origin: a connection verified for one name must not serve another at its address.
        if (key := (url.origin, address is None)) not in self._pools:
            proxy = None if address else self._proxy
            self._pools[key] = httpx.AsyncHTTPTransport(verify=self._tls or True, proxy=proxy)
        headers = {"user-agent": "balcao", "accept": "*/*", **request.headers}
        outgoing = httpx.Request(
            request.method,
            httpx.URL(scheme=url.scheme, host=address or url.host, port=url.port, raw_path=url.target.encode()),
            headers={**headers, "host": url.authority, "accept-encoding": "identity"},
            content=request.body,
            extensions={
                "timeout": {"connect": _CONNECT_SECONDS},
                **({"sni_hostname": url.host} if address else {}),
            },
        )
        incoming = await self._pools[key].handle_async_request(outgoing)
        body = bytearray()
        try:
            async for chunk in incoming.aiter_raw():
                body += chunk
                _within(body, limit)
        finally:
            await incoming.aclose()
        encoding = incoming.headers.get("content-encoding", "").lower()
        return HttpResponse(incoming.status_code, dict(incoming.headers), _inflate(bytes(body), encoding, limit))

    async def close(self) -> None:
        while self._pools:
            await self._pools.popitem()[1].aclose()


def _within(body: bytes | bytearray, limit: int) -> None:
    if len(body) > limit:
        raise NetworkError(Text("the response is larger than the limit of {limit} KB", limit=limit // 1024))


def _inflate(body: bytes, encoding: str, limit: int) -> bytes:
    """Some servers compress whatever they are asked."""
    if encoding not in ("gzip", "deflate"):
        return body
    try:
        plain = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, limit + 1)
    except zlib.error:
        raise NetworkError(Text("the response is compressed and damaged")) from None
    _within(plain, limit)
    return plain
