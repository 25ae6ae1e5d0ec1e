"""Runs of task agents, and their results."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from balcao.store.database import Row, Tx, dump, fill

RunState = Literal["queued", "running", "done", "failed", "interrupted"]


@dataclass(frozen=True, slots=True)
class Run:
    id: str
    name: str
    arguments: dict[str, Any]
    source: str
    state: RunState
    result: Any
    error: str | None
    trace: list[dict[str, Any]]
    created_at: float
    ended_at: float | None
    request: dict[str, Any] | None
    """The webhook that started it, until it is done."""


def _from_row(row: Row) -> Run:
    parsed = {column: json.loads(row[column] or "null") for column in ("arguments", "result", "trace", "request")}
    return fill(Run, row, **parsed | {"trace": parsed["trace"] or []})


def add(
    tx: Tx, run_id: str, name: str, arguments: dict[str, Any], source: str, now: float, request: object = None
) -> None:
    """Queue a run, unless one with this id exists."""
    if tx.run(
        "INSERT INTO task_runs (id, name, arguments, source, state, created_at, request)"
        " VALUES (?, ?, ?, ?, 'queued', ?, ?) ON CONFLICT DO NOTHING",
        run_id,
        name,
        dump(arguments),
        source,
        now,
        dump(request) if request else None,
    ):
        tx.signal("task", run_id)


def get(tx: Tx, run_id: str) -> Run | None:
    row = tx.one("SELECT * FROM task_runs WHERE id = ?", run_id)
    return row and _from_row(row)


def recent(tx: Tx, limit: int, offset: int = 0) -> list[Run]:
    rows = tx.all("SELECT * FROM task_runs ORDER BY created_at DESC LIMIT ? OFFSET ?", limit, offset)
    return [_from_row(row) for row in rows]


def start(tx: Tx, run_id: str, deadline: float) -> bool:
    """Take a queued run. Only one caller ever does."""
    return bool(
        tx.run(
            "UPDATE task_runs SET state = 'running', deadline = ? WHERE id = ? AND state = 'queued'", deadline, run_id
        )
    )


def put_back(tx: Tx, run_id: str) -> None:
    """Undo `start`, for a run that never reached a worker."""
    tx.run(
        "UPDATE task_runs SET state = 'queued', deadline = NULL, error = NULL, ended_at = NULL, needs_attention = 0"
        " WHERE id = ?",
        run_id,
    )


def end(tx: Tx, run_id: str, state: RunState, result: object, error: str | None, trace: object, now: float) -> None:
    tx.run(
        "UPDATE task_runs SET state = ?, result = ?, error = ?, trace = ?, ended_at = ?, needs_attention = ?,"
        " request = CASE WHEN ? = 1 THEN request END WHERE id = ?",
        state,
        dump(result),
        error,
        dump(trace),
        now,
        state != "done",
        state != "done",
        run_id,
    )


def abandon(tx: Tx, run_id: str, why: str, now: float) -> str | None:
    """Gives the task's name, unless the run had ended already."""
    name: str | None = tx.value(
        "UPDATE task_runs SET state = 'interrupted', error = ?, ended_at = ?, needs_attention = 1"
        " WHERE id = ? AND state = 'running' RETURNING name",
        why,
        now,
        run_id,
    )
    return name


def unfinished(tx: Tx) -> list[Row]:
    """The `id`, `state` and `deadline` of each run that is queued or running."""
    return tx.all("SELECT id, state, deadline FROM task_runs WHERE state IN ('queued', 'running') ORDER BY created_at")
