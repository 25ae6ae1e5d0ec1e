"""Puts a call's trace together from entries that arrive one by one, so that a crash loses none.

Every entry has `type` and `start`, in seconds since the epoch. An `event` adds `name` and `data`; a
`warning`, `message`; a `span`, `name`, `data`, `duration` in seconds, `error` and `children`.
"""

from typing import Any

MAX_ENTRIES = 500


class Trace:
    def __init__(self) -> None:
        self.entries: list[dict[str, Any]] = []
        self._open: dict[int, dict[str, Any]] = {}
        self._count = 0

    def add(self, received: dict[str, Any]) -> None:
        entry = dict(received)
        if entry["type"] == "end":
            if span := self._open.pop(entry["id"], None):
                span.update(duration=entry["duration"], error=entry["error"])
            return
        self._count += 1
        if self._count <= MAX_ENTRIES:
            parent = self._open.get(entry.pop("parent"))
            (parent["children"] if parent else self.entries).append(entry)
            if entry["type"] == "span":
                entry["children"] = []
                self._open[entry.pop("id")] = entry
        elif self._count == MAX_ENTRIES + 1:
            message = f"the trace keeps only the first {MAX_ENTRIES} entries of a call"
            self.entries.append({"type": "warning", "message": message, "start": entry["start"]})

    def close(self, now: float) -> list[dict[str, Any]]:
        """The entries, with any span that is still open ended at `now`."""
        for span in self._open.values():
            span.update(duration=max(now - span["start"], 0.0), error="did not finish")
        self._open.clear()
        return self.entries
