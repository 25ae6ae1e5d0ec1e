"""What the routes for other programs share: a bearer token in, JSON out."""

import hmac
import json
from typing import Any

from aiohttp import web


def refusal(kind: type[web.HTTPError], message: str) -> web.HTTPError:
    return kind(text=json.dumps({"error": message}), content_type="application/json")


def require_token(request: web.Request, expected: str | None) -> None:
    """With no token configured, nobody is let in."""
    given = request.headers.get("Authorization", "").encode(errors="replace")
    if not expected or not hmac.compare_digest(given, f"Bearer {expected}".encode()):
        raise refusal(web.HTTPUnauthorized, "send the right token as Authorization: Bearer TOKEN")


async def json_object(request: web.Request) -> dict[str, Any]:
    try:
        value = json.loads(await request.read() or "{}")
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise refusal(web.HTTPBadRequest, "the body must be one JSON object")
    return value
