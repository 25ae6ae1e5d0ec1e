"""Lays one day of the diary out as a table, with a row wherever something starts or ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby, pairwise
from typing import Literal

from actions_sdk.core.hours import open_spans
from balcao.office.agenda import Column
from balcao.store.blocks import Block, Interval
from balcao.store.bookings import TAKING, Booking
from balcao.workspace.diary import free
from balcao.workspace.diary.diary import Diary

_SHORTEST_STEP, _LONGEST_STEP = 15, 60

Occupant = Booking | Block | Literal["free", "off"]


@dataclass(frozen=True, slots=True)
class GridCell:
    column: Column
    content: Occupant
    height: int
    """In rows."""

    @property
    def kind(self) -> str:
        return self.content if isinstance(self.content, str) else type(self.content).__name__.lower()


@dataclass(frozen=True, slots=True)
class GridRow:
    start: int
    end: int
    cells: list[GridCell]
    """Those that start in this row."""


def rows_of(diary: Diary, columns: Sequence[Column], day: date) -> list[GridRow]:
    """From the first opening or booking to the last. Empty on a day with neither."""
    midnight, next_midnight = free.day_span(diary, day)
    closed = free.closed_spans(diary, midnight, next_midnight)
    hours = [open_spans(one.person.hours, day, day + timedelta(days=1)) if one.person else [] for one in columns]
    booked = [(one.starts_at, one.ends_at) for column in columns for one in _shown(column)]
    busy = [(a, b) for spans in (*hours, booked) for a, b in spans if a < next_midnight and b > midnight]
    if not busy:
        return []
    first, last = max(midnight, min(a for a, _ in busy)), min(next_midnight, max(b for _, b in busy))
    step = 60 * min(max(diary.step, _SHORTEST_STEP), _LONGEST_STEP)
    blocked = [(one.starts_at, one.ends_at) for column in columns for one in column.blocks]
    edges = {edge for span in (*busy, *blocked, *closed) for edge in span if first < edge < last}
    rows = [GridRow(a, b, []) for a, b in pairwise(sorted({*range(first, last, step), *edges, last}))]
    for column, spans in zip(columns, hours, strict=True):
        for content, run in groupby(rows, lambda row: _content(column, spans, closed, row.start)):  # noqa: B023
            covered = list(run)
            if content in ("free", "off"):
                for row in covered:
                    row.cells.append(GridCell(column, content, 1))
            else:
                covered[0].cells.append(GridCell(column, content, len(covered)))
    return rows


def _shown(column: Column) -> list[Booking]:
    return [one for one in column.bookings if one.state in TAKING]


def _content(column: Column, hours: Iterable[Interval], closed: Iterable[Interval], moment: int) -> Occupant:
    taken: list[Booking | Block] = [*_shown(column), *column.blocks]
    if found := next((one for one in taken if one.starts_at <= moment < one.ends_at), None):
        return found
    return "free" if _covers(hours, moment) and not _covers(closed, moment) else "off"


def _covers(spans: Iterable[Interval], moment: int) -> bool:
    return any(start <= moment < end for start, end in spans)
