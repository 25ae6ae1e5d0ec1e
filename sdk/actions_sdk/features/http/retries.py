"""When a request is worth sending again, and after how long."""

import random
import ssl
import time
from email.utils import mktime_tz, parsedate_tz

import httpx

MAX_WAIT = 10.0

_REPEATABLE = frozenset({"GET", "HEAD", "OPTIONS", "PUT", "DELETE"})
_PASSING = frozenset({408, 429, 500, 502, 503, 504})
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
_CUT_SHORT = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError)


def backoff(attempt: int, base: float) -> float:
    return min(base * 2.0**attempt, MAX_WAIT) * random.uniform(0.5, 1)


def may_repeat(request: httpx.Request, error: httpx.TransportError) -> bool:
    if _refused_certificate(error):
        return False
    if request.method in _REPEATABLE:
        return isinstance(error, _NEVER_SENT + _CUT_SHORT)
    # Failing to connect after a redirect means that the first request did arrive.
    return isinstance(error, _NEVER_SENT) and error.request is request


def wait_after(request: httpx.Request, response: httpx.Response, usual: float) -> float | None:
    """Seconds to wait before trying again, or None if this response is the answer."""
    if request.method not in _REPEATABLE or response.status_code not in _PASSING:
        return None
    asked, wait = response.headers.get("retry-after", "").strip(), usual
    if asked.isdecimal():
        wait = float(asked)
    elif date := parsedate_tz(asked):
        wait = max(mktime_tz(date) - time.time(), 0)
    return wait if wait <= MAX_WAIT else None


def _refused_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
