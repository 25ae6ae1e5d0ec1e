"""Canned answers that stand in for the network during a test."""

from collections.abc import Mapping, Sequence
from typing import Any

import httpx

from actions_sdk.core.errors import ActionsSDKError


class UnstubbedRequestError(ActionsSDKError):
    """A test's HTTP stubs have no answer for a request."""


class StubTransport(httpx.BaseTransport):
    """Answers with the first stub that matches. A stub has `url`, `method`, `status`, `headers`, `body`."""

    def __init__(self, stubs: Sequence[Mapping[str, Any]]) -> None:
        self._stubs = stubs

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        for stub in self._stubs:
            if _method(stub) in ("*", request.method) and _covers(stub["url"], request.url):
                body = stub.get("body")
                content: dict[str, Any] = {"content" if isinstance(body, str | bytes) else "json": body}
                headers = {name: str(value) for name, value in (stub.get("headers") or {}).items()}
                return httpx.Response(stub.get("status") or 200, headers=headers, **content)
        known = ", ".join(f"{_method(stub)} {stub['url']}" for stub in self._stubs) or "none"
        raise UnstubbedRequestError(
            f"no HTTP stub answers {request.method} {request.url}; add one to the test (it has: {known})"
        )


def _method(stub: Mapping[str, Any]) -> str:
    return str(stub.get("method") or "*").upper()


def _covers(pattern: str, url: httpx.URL) -> bool:
    """A pattern that ends in * is a prefix. Any other is an address, with any parameters to require."""
    if pattern.endswith("*"):
        return str(url).startswith(pattern[:-1])
    wanted = httpx.URL(pattern)
    same_place = (wanted.scheme, wanted.netloc, wanted.path) == (url.scheme, url.netloc, url.path)
    return same_place and set(wanted.params.multi_items()) <= set(url.params.multi_items())
