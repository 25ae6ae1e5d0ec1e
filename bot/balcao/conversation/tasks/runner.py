"""Queues and runs task agents. A run starts at most once; one that is cut off is not repeated."""

import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import structlog

from actions_sdk.core.types.webhook import WebhookRequest
from balcao.common.arguments import parse_arguments, show_call
from balcao.common.roles import Role
from balcao.common.shutdown import Stopping
from balcao.common.text import clean
from balcao.conversation.turn.host import Host
from balcao.conversation.turn.meter import Meter
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.trace import Trace
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.store import audit, task_runs, usage
from balcao.store.database import Tx
from balcao.workspace.actions.spec import ActionSpec, CallResult
from balcao_messages import Text, recognise

log = structlog.get_logger()

_GRACE_SECONDS = 30


class Tasks:
    def __init__(self, parts: Parts) -> None:
        self.observers: list[Callable[[str, Trace], None]] = []
        """Called with the name and the trace of each run once it is committed."""
        self._parts = parts
        self._running: set[str] = set()

    def require(self, name: str) -> ActionSpec:
        tasks = self._parts.plugins.current.tasks
        if name not in tasks:
            known = ", ".join(tasks) or Text("none")
            raise OwnerError(
                Text('There is no task "{name}" that loads. The tasks are: {known}.', name=name, known=known)
            )
        return tasks[name]

    async def order(self, actor: Actor, name: str, words: Iterable[str]) -> str:
        """Queue a run for a person, who types its arguments as key=value."""
        actor.require(Role.ADMIN)
        arguments = parse_arguments(words, self.require(name).parameters)
        run_id = await self.submit(name, arguments, actor.name)
        await self._parts.db.write(
            audit.record, actor.name, Text("run task"), self._parts.redact(show_call(name, arguments))
        )
        return run_id

    async def submit(
        self,
        name: str,
        arguments: dict[str, Any],
        source: str,
        *,
        key: str | None = None,
        request: WebhookRequest | None = None,
    ) -> str:
        """Check the arguments, queue a run and give its id. With a `key` that this task has had, gives that run's."""
        parts, spec = self._parts, self.require(name)
        run_id = str(uuid.uuid4() if key is None else uuid.uuid5(uuid.NAMESPACE_URL, ascii((name, key))))
        if key is not None and await parts.db.read(task_runs.get, run_id) is not None:
            return run_id
        checked = await parts.pool.check(spec, arguments)
        if checked.kind != "value":
            raise OwnerError(recognise(checked.instruction))
        kept = request.to_json() if request else None
        await parts.db.write(task_runs.add, run_id, name, arguments, source, parts.clock(), kept)
        return run_id

    async def run(self, run_id: str) -> None:
        """Does nothing unless the run is still queued. One that a stop keeps from beginning stays queued."""
        self._running.add(run_id)
        try:
            with suppress(Stopping):
                self._parts.shutdown.check()
                await self._run(run_id)
        finally:
            self._running.discard(run_id)

    async def _run(self, run_id: str) -> None:
        parts, plugins = self._parts, self._parts.plugins.current
        if not (run := await parts.db.read(task_runs.get, run_id)):
            return
        spec = plugins.tasks.get(run.name)
        limit = (spec and spec.timeout) or parts.settings.balcao_action_timeout
        if not await parts.db.write(task_runs.start, run_id, parts.clock() + limit + _GRACE_SECONDS):
            return
        trace = Trace(parts.clock)
        writes: list[Callable[[Tx], None]] = []
        host = Host(parts, plugins, Meter(parts, usage.TASKS, trace, writes.append), parts.db.write, None)
        with trace.span("task", task=run.name, arguments=run.arguments) as span:
            if spec:
                outcome = await self._call(spec, run, host)
            else:
                outcome = CallResult("error", "error", Text("The task no longer loads."))
            span.update(children=outcome.trace)
            span["data"].update(output=outcome.output)
        state, result, error = _ending(outcome)
        span["error"] = error
        if state != "done":
            log.error("a task failed", task=run.name, run=run_id, error=error)

        def end(tx: Tx) -> None:
            for write in writes:
                write(tx)
            shown = error and clean(parts.redact(error))
            task_runs.end(tx, run_id, state, result, shown, parts.redact.within(trace.entries), parts.clock())

        await parts.db.write_with_retry(end)
        for observe in self.observers:
            observe(run.name, trace)

    async def _call(self, spec: ActionSpec, run: task_runs.Run, host: Host) -> CallResult:
        try:
            with self._parts.shutdown.protecting():
                context = host.context("task", run.id) | {"request": run.request}
                return await self._parts.pool.call(spec, run.arguments, context, host)
        except Stopping:
            await self._parts.db.write_with_retry(task_runs.put_back, run.id)
            raise

    async def sweep(self) -> list[str]:
        """Close the runs whose process died, and give those that wait to start."""
        db, now = self._parts.db, self._parts.clock()
        rows = await db.read(task_runs.unfinished)
        for row in rows:
            if row["state"] == "running" and row["deadline"] < now and row["id"] not in self._running:
                why = Text("The bot stopped during this run, which may have had effects.")
                if name := await db.write(task_runs.abandon, row["id"], why, now):
                    log.error("a task failed", task=name, run=row["id"], error=why)
        return [row["id"] for row in rows if row["state"] == "queued"]


def _ending(outcome: CallResult) -> tuple[task_runs.RunState, object, str | None]:
    if outcome.kind == "unknown":
        return "interrupted", None, outcome.instruction
    if outcome.status == "error" or outcome.kind in ("error", "bad_arguments"):
        return "failed", None, outcome.traceback or outcome.instruction
    if outcome.kind == "value":
        return "done", outcome.value, None
    response = {"instruction": outcome.instruction, "message": outcome.message, "detail": outcome.detail}
    return "done", {key: value for key, value in (response | {"files": outcome.files}).items() if value}, None
