"""Builds the openai SDK's client at the least cost in time and memory. It blocks: call it in a thread."""

import importlib.util
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_CONNECT_SECONDS = 5
_KEEP_ALIVE_SECONDS = 30
_importing = threading.Lock()


def build(url: str, key: str, headers: Mapping[str, str | None], connections: int) -> "AsyncOpenAI":
    """A header of None is one that the SDK must not send."""
    with _importing:
        _defer_types()
        import httpx2
        import openai

    class Client(openai.AsyncOpenAI):
        def platform_headers(self) -> dict[str, str]:
            """None: they describe this machine to the provider, and are merged anew for every call."""
            return {}

    given: dict[str, Any] = {name: value or openai.omit for name, value in headers.items()}
    limits = httpx2.Limits(max_connections=connections, keepalive_expiry=_KEEP_ALIVE_SECONDS)
    return Client(
        api_key=key,
        base_url=url,
        default_headers=given,
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
        http_client=openai.DefaultAioHttpClient(limits=limits, follow_redirects=False),
    )


def _defer_types() -> None:
    """Two `__init__` files import some 500 modules of types that `client.post` never uses.

    They are most of the cost of importing the SDK, so each runs only when one of its names is asked for.
    """
    if "openai" in sys.modules or not (spec := importlib.util.find_spec("openai")) or not spec.origin:
        return
    folder = Path(spec.origin).with_name("types")
    types = _deferred("openai.types", folder)
    if types and (responses := _deferred("openai.types.responses", folder / "responses")):
        vars(types)["responses"] = responses


def _deferred(name: str, folder: Path) -> ModuleType | None:
    """A package whose submodules can be imported without running it, which `LazyLoader` does not allow."""
    file = folder / "__init__.py"
    spec = importlib.util.spec_from_file_location(name, file)
    if not file.is_file() or not spec or not (loader := spec.loader):
        return None
    package = sys.modules[name] = importlib.util.module_from_spec(spec)

    def load(attribute: str) -> object:
        if attribute.startswith("_") and attribute != "__all__":  # a tool that inspects every module
            raise AttributeError(attribute)
        if vars(package).pop("__getattr__", None):
            loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = load
    return package
