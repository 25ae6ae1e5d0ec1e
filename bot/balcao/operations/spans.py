"""Sends finished traces to an OpenTelemetry collector. All of the work is done on threads of its own."""

import json
import os
import queue
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import structlog
from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult
from opentelemetry.trace import StatusCode, set_span_in_context

from balcao.common.clock import Clock
from balcao.common.redaction import Redactor
from balcao.common.text import clean, shorten
from balcao.conversation.turn.trace import Trace, TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.store.inbox import Outcome

log = structlog.get_logger()

_MOST_WAITING = 2000
_LONGEST_VALUE = 4000


class Exporter:
    def __init__(self, variables: Mapping[str, str], clock: Clock, redact: Redactor) -> None:
        self._clock, self._redact = clock, redact
        with _in_environment(variables):
            resource = Resource.create({"service.name": "balcao"}).merge(OTELResourceDetector().detect())
            self._collector = OTLPSpanExporter()
            self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
            self._provider.add_span_processor(BatchSpanProcessor(self._collector))
            self._tracer = self._provider.get_tracer("balcao")
        self._waiting: queue.Queue[TraceEntry | None] = queue.Queue(_MOST_WAITING)
        self._dropping = False
        self._thread = threading.Thread(target=self._work, name="otlp", daemon=True)
        self._thread.start()

    def turn_ended(self, turn: Turn, outcome: Outcome) -> None:
        first = turn.claim.events[0]
        data = {
            "turn": turn.id,
            "conversation": turn.conversation.id,
            "channel": turn.conversation.address.channel,
            "kind": first.kind,
            "role": turn.role.value,
            "outcome": outcome,
        }
        self._put(
            {
                "name": "turn",
                "start": first.received_at,
                "duration": self._clock() - first.received_at,
                "data": data,
                "children": turn.trace.entries,
                "error": "set aside" if outcome == "set_aside" else None,
            }
        )

    def task_ended(self, name: str, trace: Trace) -> None:
        """The run's own span comes first, and what the bot did for it, such as model calls, beside it."""
        run, *rest = trace.entries
        self._put(run | {"children": [*(run.get("children") or ()), *rest]})

    def is_accepted(self) -> bool:
        """Whether the collector takes a batch with nothing in it."""
        return self._collector.export([]) is SpanExportResult.SUCCESS

    def close(self) -> None:
        """Send what waits, and stop."""
        self._waiting.put(None)
        self._thread.join()
        self._provider.shutdown()

    def _put(self, root: TraceEntry) -> None:
        try:
            self._waiting.put_nowait(root)
            self._dropping = False
        except queue.Full:
            if not self._dropping:
                log.warning("traces come faster than they can be exported, so some are dropped")
            self._dropping = True

    def _work(self) -> None:
        while (root := self._waiting.get()) is not None:
            try:
                self._emit(root, Context(), time.time() - self._clock())
            except Exception:  # an action wrote part of this trace, and the next one may be sound
                log.exception("a trace could not be exported")

    def _emit(self, entry: TraceEntry, parent: Context, offset: float) -> None:
        """`offset` takes the bot's clock to the real one."""
        start, data = entry["start"] + offset, _named(entry.get("data"))
        subject = data.get(entry["name"]) if entry["name"] in ("tool", "task") else None
        name = self._text(f"{entry['name']} {subject}" if subject else entry["name"])
        span = self._tracer.start_span(name, parent, attributes=self._attributes(data), start_time=_nanoseconds(start))
        for child in entry.get("children") or ():
            at = _nanoseconds(child["start"] + offset)
            if child["type"] == "span":
                self._emit(child, set_span_in_context(span), offset)
            elif child["type"] == "warning":
                span.add_event("warning", self._attributes({"message": child["message"]}), at)
            else:
                span.add_event(self._text(child["name"]), self._attributes(_named(child.get("data"))), at)
        if entry.get("error"):
            span.set_status(StatusCode.ERROR, self._text(entry["error"]))
        span.end(_nanoseconds(start + (entry.get("duration") or 0)))

    def _attributes(self, data: Mapping[str, Any]) -> dict[str, str | float]:
        return {f"balcao.{self._text(key)}": self._value(value) for key, value in data.items() if value is not None}

    def _value(self, value: object) -> str | float:
        if isinstance(value, int | float) and abs(value) < 2**63:
            return value
        if not isinstance(value, str):
            value = json.dumps(self._redact.within(value), ensure_ascii=False, default=str)
        return self._text(value)

    def _text(self, value: object) -> str:
        return shorten(clean(self._redact(str(value))), _LONGEST_VALUE)


def _named(data: object) -> Mapping[str, Any]:
    """An action may give any value as its data."""
    return data if isinstance(data, dict) else {"data": data}


def _nanoseconds(seconds: float) -> int:
    return int(seconds * 1e9)


@contextmanager
def _in_environment(variables: Mapping[str, str]) -> Iterator[None]:
    """The SDK reads its many settings from the process's environment alone, where those of .env are not."""
    added = {name: value for name, value in variables.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
