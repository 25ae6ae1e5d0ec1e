"""Prometheus metrics. No label names a person, or takes a value that a sender or the model can invent."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily, Metric

from balcao.app import App
from balcao.conversation.agent.tools.builtin import BUILT_INS
from balcao.conversation.health import health
from balcao.conversation.turn.trace import Trace, TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.store import installation
from balcao.store.database import StoreUnavailable, Tx
from balcao.store.inbox import Outcome

_SECONDS = (0.01, 0.05, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120)


class Metrics:
    """Counts what this node does from the moment that it is made. The gauges are of the whole database."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._registry = CollectorRegistry()
        self._turns = self._histogram("turn", "From an event's arrival to its commit.", "channel", "kind", "outcome")
        self._model_calls = self._histogram("model_call", "Chat calls to the model.", "outcome")
        self._tool_calls = self._histogram("tool_call", "Calls of actions and built-in tools.", "tool", "outcome")
        self._task_runs = self._histogram("task_run", "Runs of task agents.", "task", "outcome")
        self._tokens = Counter("balcao_model_tokens", "Tokens of chat calls.", ["kind"], registry=self._registry)
        running = Gauge("balcao_turns_running", "Turns at work on this node.", registry=self._registry)
        running.set_function(lambda: len(app.engine.running))
        self._gauges: list[Metric] = []
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        app.engine.observers.append(self._turn_ended)
        app.tasks.observers.append(self._task_ended)

    async def render(self) -> bytes:
        db = self._app.parts.db
        try:
            gauges, works = await db.read(lambda tx: list(self._read_gauges(tx))), db.failure is None
        except StoreUnavailable:
            gauges, works = [], False
        self._gauges = [*gauges, _gauge("database_up", "0 while the database cannot be read or written.", works)]
        return generate_latest(self._registry)

    def collect(self) -> list[Metric]:
        return self._gauges

    def _histogram(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(f"balcao_{name}_seconds", meaning, labels, registry=self._registry, buckets=_SECONDS)

    def _turn_ended(self, turn: Turn, outcome: Outcome) -> None:
        first = turn.claim.events[0]
        waited = turn.now() - first.received_at
        self._turns.labels(turn.conversation.address.channel, first.kind, outcome).observe(waited)
        self._count_model_calls(turn.trace)
        for span in _spans(turn.trace, "tool"):
            tool = span["data"]["tool"]
            known = tool in turn.plugins.actions or tool in turn.plugins.mcp.specs or tool in BUILT_INS
            self._tool_calls.labels(tool if known else "unknown", _outcome(span)).observe(span["duration"])

    def _task_ended(self, name: str, trace: Trace) -> None:
        self._count_model_calls(trace)
        for span in _spans(trace, "task"):
            self._task_runs.labels(name, _outcome(span)).observe(span["duration"])

    def _count_model_calls(self, trace: Trace) -> None:
        for span in _spans(trace, "model"):
            self._model_calls.labels(_outcome(span)).observe(span["duration"])
            for kind in ("prompt", "completion"):
                self._tokens.labels(kind).inc(span["data"].get(f"{kind}_tokens", 0))

    def _read_gauges(self, tx: Tx) -> Iterator[Metric]:
        parts = self._app.parts
        state, backlog, now = health(tx, parts), installation.backlog(tx), parts.clock()
        yield _gauge("inbox_waiting", "Events without an outcome.", backlog.events)
        yield _gauge("inbox_oldest_seconds", "The age of the oldest of those.", now - (backlog.oldest_event_at or now))
        yield _gauge("inbox_set_aside", "Events that were set aside for an admin.", state.set_aside)
        yield _gauge("outbox_waiting", "Messages that are yet to be sent.", backlog.letters)
        yield _gauge("outbox_late", "Messages that keep failing though their provider works.", state.late)
        yield _gauge("outbox_held", "Messages held until their reader writes again.", state.held)
        yield _gauge("outbox_failed", "Messages that could not be delivered.", state.failed)
        yield _gauge("handoffs_waiting", "Hand-offs that nobody has answered.", state.waiting)
        yield _gauge("task_runs_unfinished", "Task runs that are queued or running.", backlog.task_runs)
        yield _gauge("plugin_errors", "Errors in plugin files.", sum(not one.warning for one in state.problems))
        if parts.model.configured:
            yield _gauge("model_up", "0 while the model is failing.", state.model_trouble is None)
        channels = GaugeMetricFamily(
            "balcao_channel_up", "0 while a channel cannot send or receive.", labels=["channel"]
        )
        for name, trouble in state.channels.items():
            channels.add_metric([name], trouble is None)
        yield channels
        age = GaugeMetricFamily("balcao_outage_seconds", "How long sends have been failing.", labels=["provider"])
        letters = GaugeMetricFamily("balcao_outage_waiting", "Messages that wait for a provider.", labels=["provider"])
        for outage in state.outages:
            age.add_metric([outage.name], now - outage.since)
            letters.add_metric([outage.name], outage.waiting)
        yield from (age, letters)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"balcao_{name}", meaning, value)


def _spans(trace: Trace, name: str) -> Iterator[TraceEntry]:
    """A span that a crash cut off has no duration."""
    return (entry for entry in trace.entries if "duration" in entry and entry["name"] == name)


def _outcome(span: TraceEntry) -> str:
    return "error" if span.get("error") or span.get("error_status") else "ok"
