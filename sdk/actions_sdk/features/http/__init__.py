"""HTTP, through the bot's outgoing proxy when it has one."""

from actions_sdk.features.http.client import FixedIPError, HttpClient
from actions_sdk.features.http.stubs import UnstubbedRequestError

__all__ = ["FixedIPError", "HttpClient", "UnstubbedRequestError"]
