"""Moments and days, as people write and read them."""

import re
from datetime import date, datetime, timedelta
from functools import cache

from babel.dates import format_date, get_day_names

from balcao.common.language import ALWAYS_UNDERSTOOD, locale_of, typed_words
from balcao.common.text import fold
from balcao.errors import OwnerError
from balcao_messages import Language, Localized, Text

Days = tuple[date, date]
"""The first and the last, both included."""
YEARS = range(1971, 2201)

# Translators: list every way that people type this, with | between. The number of words is free.
_TODAY = Text("today")
# Translators: list every way that people type this, with | between. The number of words is free.
_TOMORROW = Text("tomorrow")
# Translators: list every way that people type this, with | between. The number of words is free.
_UNTIL = Text("to|until|till|through")

_DAY = r"\d{4}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d{4}|/\d\d)?|[^\W\d]+(?:-feira)?"
_FIRST = re.compile(rf"(?<!\S)(?:{_DAY})")
_LASTS = [
    re.compile(rf"{joint}(?P<day>{_DAY})")
    for joint in (r"\s*(?:\.\.+|[…–—-])\s*(?P<words>)", *(rf"\s+(?P<words>(?:[^\W\d]+\s+){{{n}}})" for n in (1, 2, 3)))
]
_WORD_END = re.compile(r"[,:.!]?(?:\s+|$)")
_ANOTHER_DATE = re.compile(r"(?:[^\W\d]{1,3}\s+){0,3}(?:\d{4}-\d|\d\d?/\d)")
_NEEDS_ITS_YEAR = timedelta(days=300)
# Where the year is left to be guessed, a longer range is one that was typed backwards.
_LONGEST_GUESS = timedelta(days=320)


def check_year(*days: date) -> None:
    """A year that was mistyped would be stored, and then be beyond what a clock or a calendar can work with."""
    for day in days:
        if day.year not in YEARS:
            raise OwnerError(Text("Check the year of {day}.", day=day.isoformat()[:10]))


def name_day(day: date, today: date) -> Text:
    weekday, month = spelled(day, "EEEE"), spelled(day, "MMMM")
    named = Text("{weekday}, {number} {month}", weekday=weekday, number=day.day, month=month)
    return named if abs(day - today) < _NEEDS_ITS_YEAR else Text("{day} {year}", day=named, year=day.year)


def name_moment(moment: datetime, now: datetime) -> Text:
    """`tomorrow at 09:00`, on the clock of `moment`'s zone."""
    today, time = now.astimezone(moment.tzinfo).date(), f"{moment:%H:%M}"
    match (moment.date() - today).days:
        case 0:
            return Text("today at {time}", time=time)
        case 1:
            return Text("tomorrow at {time}", time=time)
    return Text("{day} at {time}", day=name_day(moment.date(), today), time=time)


def find_days(text: str, today: date, language: Language, *, weekdays: bool = False) -> tuple[str, Days, str] | None:
    """The first day or range of days in a text, with what stands before and after it.

    With `weekdays`, Friday is the coming one. That is for a text whose names have been taken out.
    """

    def meanings(word: str) -> list[date]:
        if weekdays and (weekday := _weekdays(language).get(fold(word))) is not None:
            return [today + timedelta(days=(weekday - today.weekday()) % 7 + later) for later in (0, 7)]
        years = (today.year, today.year + 1, today.year - 1)
        return [day for year in years if (day := _day(word, today, language, year))]

    for start in _FIRST.finditer(text):
        end, last = start.end(), start[0]
        for joined in filter(None, (pattern.match(text, start.end()) for pattern in _LASTS)):
            words = " ".join(fold(joined["words"]).split())
            is_range = not words or words in typed_words(_UNTIL, language)
            if is_range and (joined["day"][0].isdigit() or meanings(joined["day"])):
                end, last = joined.end(), joined["day"]
        if (after := _WORD_END.match(text, end)) and (days := _range(meanings(start[0]), meanings(last), today)):
            return text[: start.start()], days, text[after.end() :]
    return None


def goes_on_with_a_day(after: str, language: Language) -> bool:
    """Whether what follows the days that were found still speaks of them, as in `until Friday` and `and 26/12`."""
    text = fold(after)
    rests = (text.removeprefix(f"{until} ") for until in typed_words(_UNTIL, language) if text.startswith(f"{until} "))
    ends = (re.split(r"\W", rest)[0] for rest in rests)
    return bool(_ANOTHER_DATE.match(text)) or any(end.isdigit() or end in _weekdays(language) for end in ends)


def _range(firsts: list[date], lasts: list[date], today: date) -> Days | None:
    """Days with no year make the soonest range that is not over. Failing that, they are this year's."""
    ranges = [(first, last) for first in firsts for last in lasts]
    coming = [(first, last) for first, last in ranges if last >= max(first, today) and last - first <= _LONGEST_GUESS]
    return min(coming, key=lambda days: (days[1], -days[0].toordinal())) if coming else next(iter(ranges), None)


@cache
def _weekdays(language: Language) -> dict[str, int]:
    return {
        typed: number
        for spoken in (*ALWAYS_UNDERSTOOD, language)
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=locale_of(spoken)).items()
        for typed in (fold(name).rstrip("."), fold(name).removesuffix("-feira"))
    }


def _day(word: str, today: date, language: Language, year: int) -> date | None:
    """`today`, `tomorrow` or an ISO date; also day/month[/year], in a language that always puts the day first."""
    for ahead, words in enumerate((_TODAY, _TOMORROW)):
        if fold(word) in typed_words(words, language):
            return today + timedelta(days=ahead)
    try:
        if "/" in word and locale_of(language).date_formats["short"].pattern.startswith("d"):
            day, month, *typed = word.split("/")
            return date(int(f"20{typed[0]}"[-4:]) if typed else year, int(month), int(day))
        return date(*map(int, word.split("-")))
    except ValueError:
        return None


def spelled(day: date, pattern: str) -> Text:
    """A weekday's or a month's name."""
    return Localized(lambda language: format_date(day, pattern, locale_of(language)))
