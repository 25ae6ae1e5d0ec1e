"""Reads opening hours, exceptions and time zones as people write them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from balcao_messages import Text, join

DAY = 24 * 60

_WEEKDAYS = (
    "mon monday seg segunda",
    "tue tues tuesday ter terca",
    "wed wednesday qua quarta",
    "thu thur thurs thursday qui quinta",
    "fri friday sex sexta",
    "sat saturday sab sabado",
    "sun sunday dom domingo",
)
_WEEKDAY = {name: number for number, names in enumerate(_WEEKDAYS) for name in names.split()}
_EARLIEST, _LATEST = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
_THROUGH = re.compile(r"[-–—]| (?:to|a|as|ate) ")
_AND = re.compile(r"[,;/]| (?:and|e) ")
_TIME = re.compile(r"(\d{1,2})(?:[:h.](\d\d)(?::00|h)?|h|(?= ?[ap]m)) ?([ap]m)?")

_LOOSE_TIME = re.compile(r"(?<!\d)(\d\d?)(?:(?:[:h.]|,(?=00|30|45))?(\d\d))?(?::00)?(?!\d)(?: ?([ap])\.?m|([ap])\b)?")
_NOON = DAY // 2
_NO_TIME = Text("no time")


class HoursError(ValueError):
    """What is wrong, worded to follow the team's name. `path` leads to the value at fault."""

    def __init__(self, message: str, path: tuple[str | int, ...] = (), *, fix: str = "") -> None:
        super().__init__(join("; ", (message, fix)) if fix else message)
        self.fault, self.path = message, path


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """Minutes from the day's midnight. An `end` above 1440 is in the next day."""

    start: int
    end: int

    def __str__(self) -> str:
        end = self.end - DAY if self.end > DAY else self.end
        return f"{self.start // 60:02}:{self.start % 60:02}-{end // 60:02}:{end % 60:02}"


@dataclass(frozen=True, slots=True)
class Period:
    """An exception as written: a moment without an offset still has to be placed in a zone."""

    start: datetime
    end: datetime
    message: str | None


Week = tuple[tuple[Span, ...], ...]
"""The spans of each weekday, Monday first."""


def fold_name(text: str) -> str:
    """The form in which names are compared: no case, no accents and single spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Say where any `HoursError` raised inside belongs."""
    try:
        yield
    except HoursError as error:
        error.path = (*path, *error.path)
        raise


def parse_week(hours: Mapping[str, object] | None) -> Week:
    """Where two keys cover a day, the one with fewer days wins: `fri` over `mon-fri`."""
    if not hours:
        return ((Span(0, DAY),),) * 7
    week: list[tuple[Span, ...]] = [()] * 7
    claims: dict[tuple[int, int], str] = {}
    entries = []
    for key, value in hours.items():
        with within(key):
            entries.append((_weekdays(key), key, _day(value)))
    for days, key, spans in sorted(entries, key=lambda entry: -len(entry[0])):
        for day in days:
            if (other := claims.setdefault((day, len(days)), key)) != key:
                raise HoursError(
                    Text('has the same day in "{other}" and "{key}"; give each day once', other=other, key=key), (key,)
                )
            week[day] = spans
    return tuple(week)


@lru_cache(maxsize=256)
def _weekdays(key: str) -> frozenset[int]:
    days: set[int] = set()
    for part in _AND.split(re.sub(r"[- ]feira|\.", "", fold_name(key))):
        names = [name.strip() for name in _THROUGH.split(part)]
        if len(names) > 2 or not all(name in _WEEKDAY for name in names):
            raise HoursError(Text('has hours for "{key}", which is not a weekday; use mon, seg or mon-fri', key=key))
        first, last = _WEEKDAY[names[0]], _WEEKDAY[names[-1]]
        days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
    return frozenset(days)


def _day(value: object) -> tuple[Span, ...]:
    try:
        return tuple(sorted(set(_spans(value))))
    except HoursError as error:
        if meant := _likely_spans(value):
            hours = ", ".join(map(str, meant))
            raise HoursError(error.fault, fix=Text('if you mean "{hours}", write that', hours=hours)) from None
        raise


def doubt_about(value: object) -> str | None:
    """For a day's hours that can be read, but seem to be on the 12-hour clock, as `9:00-5:00` does."""
    read, meant = (", ".join(map(str, spans)) for spans in (_day(value), _likely_spans(value)))
    doubt = Text('is open {read}; write that, or "{meant}" if you mean the afternoon', read=read, meant=meant)
    return doubt if meant and meant != read else None


def _likely_spans(value: object) -> list[Span]:
    """What hours such as `9-5`, `das 8 às 18hs` or `900-1700` probably mean. It is only ever suggested."""
    times = [
        (hour, minute, spaced or joined) for hour, minute, spaced, joined in _LOOSE_TIME.findall(fold_name(str(value)))
    ]
    try:
        return sorted({_likely_span(*pair) for pair in zip(times[::2], times[1::2], strict=True)})
    except ValueError:
        return []


def _likely_span(*times: tuple[str, str, str]) -> Span:
    """Each time is its hour, its minutes, and the a or p of am or pm. With that letter, or as 05:00, it is certain."""
    start, end = (_minutes(f"{hour}:{minute or '00'}{half and half + 'm'}") for hour, minute, half in times)
    vague_start, vague_end = (not half and not (hour[0] == "0" and minute) for hour, minute, half in times)
    if start is None or end is None or start == DAY:
        raise ValueError
    if vague_end and 0 < end <= _NOON and (end <= start < end + _NOON or (vague_start and 60 <= start < 300)):
        end += _NOON  # 9-5, 2-6
    if vague_start and start + _NOON < end and int(times[1][0]) <= 12:
        start += _NOON  # 2-6, 7-11pm
    return Span(start, end if end > start else end + DAY)


def _spans(value: object) -> Sequence[Span]:
    match value:
        case None:
            return ()
        case str():
            return _written_spans(value)
        case {"start": start, "end": end, **rest} if not rest:
            return [_span(str(start), str(end))]
        case [start, end] if _is_time(start) and _is_time(end):
            return [_span(str(start), str(end))]
        case [*items]:
            return [span for item in items for span in _spans(item)]
    raise HoursError(Text("has the hours {value}", value=value), fix=Text('write them like "09:00-18:00"'))


def _is_time(value: object) -> bool:
    return isinstance(value, str | time) and bool(_TIME.fullmatch(fold_name(str(value))))


@lru_cache(maxsize=1024)
def _written_spans(text: str) -> tuple[Span, ...]:
    folded = fold_name(text)
    if folded in ("", "closed", "fechado", "fechada"):
        return ()
    if folded == "24h":
        return (Span(0, DAY),)
    pairs = [_THROUGH.split(part) for part in _AND.split(folded)]
    if any(len(pair) != 2 for pair in pairs):
        raise HoursError(
            Text('has the hours "{text}"', text=text), fix=Text('write them like "09:00-18:00", or "closed"')
        )
    return tuple(_span(*pair) for pair in pairs)


def _span(opens: str, closes: str) -> Span:
    start, end = _minutes(opens), _minutes(closes)
    if start is None or start == DAY:
        raise HoursError(Text("opens at {time}", time=opens.strip() or _NO_TIME), fix=Text("use 00:00 to 23:59"))
    if end is None:
        raise HoursError(Text("closes at {time}", time=closes.strip() or _NO_TIME), fix=Text("use 00:00 to 24:00"))
    if start == end != 0:
        raise HoursError(
            Text("opens and closes at {time}", time=opens.strip()), fix=Text("for a whole day, use 00:00-24:00")
        )
    return Span(start, end if end > start else end + DAY)


def _minutes(text: str) -> int | None:
    if not (match := _TIME.fullmatch(fold_name(text))):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if match[3] == "pm" else 0)
    return hour * 60 + minute if minute < 60 and hour * 60 + minute <= DAY else None


def parse_exceptions(exceptions: Sequence[Sequence[str]] | None) -> list[Period]:
    periods = []
    for index, exception in enumerate(exceptions or ()):
        with within(index):
            if len(exception) not in (2, 3):
                raise HoursError(
                    Text(
                        "has the exception {exception}; write [start, end] or [start, end, message], "
                        "with the message in quotes",
                        exception=list(exception),
                    )
                )
            periods.append(_period(*exception))
    return periods


@lru_cache(maxsize=1024)
def _period(starts: str, ends: str, message: str = "") -> Period:
    start, end = _moment(starts, is_end=False), _moment(ends, is_end=True)
    first, last = start, end
    if (start.tzinfo is None) != (end.tzinfo is None):
        # The zone is not known yet, so refuse only what is backwards in every zone.
        first, last = start.replace(tzinfo=start.tzinfo or _EARLIEST), end.replace(tzinfo=end.tzinfo or _LATEST)
    if last <= first:
        raise HoursError(
            Text(
                "has an exception from {starts} to {ends}; its end must come after its start", starts=starts, ends=ends
            )
        )
    return Period(start, end, message if message.strip() else None)


def _moment(text: str, *, is_end: bool) -> datetime:
    """A date alone as an end includes that whole day."""
    written, midnights = re.subn(r"(?<=[T ])24:00(:00)?(?![:\d])", "00:00", text.strip().upper())
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        moment = None
    if moment is None or moment.year < 1900:
        raise HoursError(
            Text('has "{text}" in an exception; use a date like 2026-12-25 or 2026-12-24T12:00', text=text)
        )
    # People write 9999-12-31 for "until further notice", and the day after it does not exist.
    if moment.year == date.max.year:
        moment = moment.replace(year=moment.year - 1)
    date_alone = len(written) <= len("2026-12-25")
    return moment + timedelta(days=bool(midnights or (date_alone and is_end)))


@lru_cache(maxsize=64)
def parse_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = {fold_name(zone): zone for zone in available_timezones()}
    if zone := zones.get(fold_name(name).replace(" ", "_")):
        return ZoneInfo(zone)
    raise HoursError(Text('has the unknown time zone "{name}"; use a name such as America/Sao_Paulo', name=name))
