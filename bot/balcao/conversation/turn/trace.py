"""What happened in a turn or a task run, in the same form as the entries that `ActionSpan` makes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from balcao.common.clock import Clock

TraceEntry = dict[str, Any]


class Trace:
    def __init__(self, clock: Clock, entries: list[TraceEntry] | None = None) -> None:
        self.entries = entries or []
        self._clock = clock

    def event(self, name: str, **data: object) -> None:
        self.entries.append({"type": "event", "name": name, "start": self._clock(), "data": data})

    def warning(self, message: str) -> None:
        self.entries.append({"type": "warning", "message": message, "start": self._clock()})

    @contextmanager
    def span(self, name: str, **data: object) -> Iterator[TraceEntry]:
        """Times a block, which may add to the entry's `data` and set its `children` and `error`."""
        entry: TraceEntry = {"type": "span", "name": name, "start": self._clock(), "data": data}
        self.entries.append(entry)
        began = time.perf_counter()
        try:
            yield entry
        except BaseException as error:
            entry["error"] = str(error) or type(error).__name__
            raise
        finally:
            entry["duration"] = round(time.perf_counter() - began, 4)
