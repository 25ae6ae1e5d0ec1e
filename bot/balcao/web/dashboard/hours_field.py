"""A week's opening hours in a form: rows of ticked days, each with its times and perhaps a break."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from datetime import time
from itertools import count, groupby, pairwise, takewhile

from actions_sdk.core.hours_parsing import DAY, Span, parse_week
from balcao.common.yamlfile import Value
from balcao.errors import FieldError, OwnerError
from balcao_messages import Text

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_TIMES = ("opens", "leaves", "returns", "closes")
_SPARE_ROWS = 3


@dataclass(frozen=True, slots=True)
class HoursRow:
    days: tuple[str, ...] = ()
    opens: str = ""
    leaves: str = ""
    returns: str = ""
    closes: str = ""

    def __bool__(self) -> bool:
        return any(astuple(self))


def rows(form: Mapping[str, str], name: str, hours: Mapping[str, object] | None) -> list[HoursRow]:
    """What the field shows: these hours, or what was typed if the form was refused."""
    filled = _typed(form, name) if f"{name}.0.opens" in form else _rows_of(hours)
    return [*filter(None, filled), *[HoursRow()] * _SPARE_ROWS]


def read(form: Mapping[str, str], name: str) -> dict[str, Value]:
    """The hours as a file has them. With no day ticked they are empty."""
    try:
        return hours_of(_typed(form, name))
    except OwnerError as error:
        raise FieldError(str(error), name) from None


def hours_of(typed: Sequence[HoursRow]) -> dict[str, Value]:
    week: list[list[Span]] = [[] for _ in DAYS]
    if any(typed) and not any(row.days for row in typed):
        raise OwnerError(Text("Tick the days that these hours are for."))
    for row in (one for one in typed if one.days):
        for start, end in _periods(row):
            later, start = divmod(start, DAY)
            for day in row.days:
                week[(DAYS.index(day) + later) % 7].append(Span(start, end - later * DAY))
    if any(first.end > second.start for spans in week for first, second in pairwise(sorted(spans))):
        raise OwnerError(Text("A day is ticked in two rows whose hours overlap. Untick it in one of them."))
    hours: dict[str, Value] = {}
    for spans, run in groupby(DAYS, key=lambda day: sorted(week[DAYS.index(day)])):
        first, *others = run
        if spans:
            hours["-".join([first, *others[-1:]])] = ", ".join(map(str, spans))
    return hours


def _typed(form: Mapping[str, str], name: str) -> list[HoursRow]:
    places = takewhile(lambda place: f"{place}.opens" in form, (f"{name}.{number}" for number in count()))
    return [
        HoursRow(
            tuple(day for day in DAYS if f"{place}.{day}" in form), *(form.get(f"{place}.{key}", "") for key in _TIMES)
        )
        for place in places
    ]


def _periods(row: HoursRow) -> Iterator[tuple[int, int]]:
    """In minutes from midnight. A time that is before the opening is in the next day."""
    try:
        typed = (
            (row.opens, row.leaves, row.returns, row.closes) if row.leaves or row.returns else (row.opens, row.closes)
        )
        opens, *rest = (one.hour * 60 + one.minute for one in map(time.fromisoformat, typed))
    except ValueError:
        raise OwnerError(Text("Give the ticked days a start and an end, and a break both of its times.")) from None
    minutes = [opens, *(one if one > opens else one + DAY for one in rest)]
    if minutes != sorted(set(minutes)):
        raise OwnerError(Text("A break must start and end within the day's hours."))
    if minutes == [opens, opens + DAY] and opens:
        raise OwnerError(Text("A day starts and ends at the same time. For a whole day, use 00:00 for both."))
    return zip(minutes[::2], minutes[1::2], strict=True)


def _rows_of(hours: Mapping[str, object] | None) -> Iterator[HoursRow]:
    week = [tuple(_joined(spans)) for spans in parse_week(hours)] if hours else []
    for spans in dict.fromkeys(week):
        days, left = tuple(day for day, own in zip(DAYS, week, strict=True) if own == spans), list(spans)
        while left:
            first = left.pop(0)
            if left and left[0].end - first.start <= DAY:
                yield HoursRow(days, *map(_clock, (*astuple(first), *astuple(left.pop(0)))))
            else:
                yield HoursRow(days, opens=_clock(first.start), closes=_clock(first.end))


def _joined(spans: Sequence[Span]) -> list[Span]:
    """A file's spans may touch or overlap, and rows may not."""
    joined: list[Span] = []
    for span in spans:
        if joined and span.start <= joined[-1].end and span.end - joined[-1].start < DAY:
            joined[-1] = Span(joined[-1].start, max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined


def _clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"
