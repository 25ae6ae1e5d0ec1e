"""The geometry of the charts, in percentages, so that one drawing fits any width and its text keeps its size."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from actions_sdk.core.hours import Span, Week

_DAY_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class ChartColumn:
    day: date
    x: float
    width: float
    bars: list[tuple[int, float, float]]
    """Each bar's series, distance from the top and height."""
    values: list[str]


@dataclass(frozen=True, slots=True)
class Chart:
    headline: str
    series: list[str]
    columns: list[ChartColumn]
    scale: list[tuple[int, str]]
    """Each grid line's distance from the top, and its label."""


def stacked(
    headline: str,
    days: Sequence[date],
    series: Mapping[str, Sequence[float]],
    written: Callable[[float], str],
    on_axis: Callable[[float], str],
    least_step: float = 1,
) -> Chart:
    by_day = list(zip(*series.values(), strict=True))
    top, room = 2 * _round_up(max(max(map(sum, by_day)) / 2, least_step)), 100 / len(days)
    columns = []
    for place, (day, values) in enumerate(zip(days, by_day, strict=True)):
        bars = [
            (number, round(100 - 100 * sum(values[: number + 1]) / top, 2), round(100 * value / top, 2))
            for number, value in enumerate(values)
            if value
        ]
        x, width = round(room * (place + 0.15), 2), round(room * 0.7, 2)
        columns.append(ChartColumn(day, x, width, bars, [written(value) for value in values]))
    return Chart(headline, list(series), columns, [(0, on_axis(top)), (50, on_axis(top / 2)), (100, "0")])


def _round_up(value: float) -> float:
    unit: float = 10 ** math.floor(math.log10(value))
    return next(step * unit for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * unit >= value)


def across_day(minute: int) -> float:
    return round(100 * minute / _DAY_MINUTES, 2)


def week_bars(week: Week) -> list[list[tuple[float, float]]]:
    """For each weekday, where each open stretch starts and how wide it is. A night shift runs on into the next."""

    def stretches(weekday: int) -> list[Span]:
        overnight = [Span(0, span.end - _DAY_MINUTES) for span in week[weekday - 1] if span.end > _DAY_MINUTES]
        return [*overnight, *(Span(span.start, min(span.end, _DAY_MINUTES)) for span in week[weekday])]

    return [[(across_day(one.start), across_day(one.end - one.start)) for one in stretches(day)] for day in range(7)]
