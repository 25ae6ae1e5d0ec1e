"""Notes for the owner, kept with the turn. Neither the model nor the user sees them."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from typing import Any

from pydantic_core import to_jsonable_python

from actions_sdk.core.types.context import Context

MAX_DATA_CHARS = 8000

_ids = count(1)
_innermost: ContextVar[int | None] = ContextVar("span", default=None)


class ActionSpan:
    """Writes to the call's trace, and never raises. What is written inside `child` nests under it."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._id: int | None = None

    def event(self, name: str, data: Any = None) -> None:
        self._open({"type": "event", "name": _text(name), "data": _plain(data)})

    def warning(self, message: str) -> None:
        self._open({"type": "warning", "message": _text(message)})

    @contextmanager
    def child(self, name: str, data: Any = None) -> Iterator["ActionSpan"]:
        """Time a block. An exception that leaves it is noted, and goes on its way."""
        span = ActionSpan(self._ctx)
        span._id = next(_ids)
        self._open({"type": "span", "id": span._id, "name": _text(name), "data": _plain(data)})
        token, started, failure = _innermost.set(span._id), time.perf_counter(), None
        try:
            yield span
        except BaseException as error:
            failure = f"{type(error).__name__}: {_text(error)}"
            raise
        finally:
            _innermost.reset(token)
            duration = time.perf_counter() - started
            self._ctx.engine.record({"type": "end", "id": span._id, "duration": duration, "error": failure})

    def _open(self, entry: dict[str, Any]) -> None:
        # A new thread starts outside every block, so there the span's own place is used.
        parent = _innermost.get() or self._id
        self._ctx.engine.record({**entry, "parent": parent, "start": self._ctx.now().timestamp()})


def _text(value: object) -> str:
    try:
        return str(value)[:MAX_DATA_CHARS]
    except Exception as error:
        return f"<{type(value).__name__} that cannot be shown: {type(error).__name__}>"


def _plain(data: Any) -> Any:
    try:
        plain = to_jsonable_python(data, fallback=repr, inf_nan_mode="strings")
        text = json.dumps(plain, ensure_ascii=False, allow_nan=False)
    except Exception:
        return _text(data)
    return plain if len(text) <= MAX_DATA_CHARS else text[:MAX_DATA_CHARS] + "…"
