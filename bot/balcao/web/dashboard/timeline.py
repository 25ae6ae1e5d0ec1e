"""Lays a trace and its deliveries out on one time axis."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from balcao.conversation.turn.trace import TraceEntry
from balcao.store.dashboard.history import Delivery


@dataclass(frozen=True, slots=True)
class TimelineStep:
    kind: str
    name: str
    start: float
    seconds: float | None = None
    depth: int = 0
    tokens: int = 0
    error: str | None = None
    data: dict[str, Any] = field(default_factory=dict)
    delivery: Delivery | None = None


class Timeline:
    def __init__(self, trace: Sequence[TraceEntry], deliveries: Sequence[Delivery] = ()) -> None:
        self.steps = steps = [*_steps(trace, 0), *map(_sent, deliveries)]
        self.start = min((step.start for step in steps), default=0)
        end = max((step.start + (step.seconds or 0) for step in steps), default=0)
        self.seconds = max(end - self.start, 0.001)
        self.tokens = sum(step.tokens for step in steps)
        self.used = list(dict.fromkeys(step.name for step in steps if step.kind in ("tool", "skill", "command")))
        """The tools, skills and commands, each once."""
        self.has_trouble = any(step.error or step.kind == "warning" for step in steps)

    def bar(self, step: TimelineStep) -> tuple[float, float]:
        """Its left edge and width, in percent. The shortest still shows."""
        width = min(max(100 * (step.seconds or 0) / self.seconds, 1.5), 100)
        return round(min(100 * (step.start - self.start) / self.seconds, 100 - width), 1), round(width, 1)


def _steps(entries: Sequence[TraceEntry], depth: int) -> Iterator[TimelineStep]:
    for entry in entries:
        given = entry.get("data") or {}
        data = dict(given) if isinstance(given, dict) else {"data": given}
        kind, name, tokens = entry["type"], entry.get("name") or entry.get("message", ""), 0
        # An action may call a span of its own "model" or "tool": only the engine's are at the top.
        if depth == 0 and kind != "warning" and name in ("model", "tool", "task", "skill", "command"):
            kind, name = name, data.pop(name, "")
            tokens = sum(data.get(key) or 0 for key in ("prompt_tokens", "completion_tokens"))
        error = entry.get("error")
        data = {key: value for key, value in data.items() if value not in (None, "", {}) and value != error}
        yield TimelineStep(kind, str(name), entry["start"], entry.get("duration"), depth, tokens, error, data)
        yield from _steps(entry.get("children") or (), depth + 1)


def _sent(delivery: Delivery) -> TimelineStep:
    seconds = max(delivery.settled_at - delivery.created_at, 0) if delivery.settled_at else None
    return TimelineStep(
        "delivery", delivery.channel, delivery.created_at, seconds, error=delivery.error, delivery=delivery
    )
