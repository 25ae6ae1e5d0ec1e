"""Reads plugins/diary.yaml, and says on which lines it is wrong."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import TypeVar

from actions_sdk.core.hours_holidays import public_holidays
from actions_sdk.core.hours_parsing import doubt_about, fold_name, parse_week
from actions_sdk.core.types.external_skill import ExternalSkillConfig
from balcao.common.text import shorten
from balcao.common.yamlentry import EntryReader, Mistake, at, text_of
from balcao.common.yamlfile import YamlDocument, YamlError, parse_yaml
from balcao.errors import Problem
from balcao.settings import Settings
from balcao.workspace.diary import connections, values
from balcao.workspace.diary.diary import Diary, Person, Service
from balcao.workspace.diary.pix import Pix
from balcao.workspace.diary.values import DAY, Prices
from balcao_messages import Text, join

FILE = "diary.yaml"
MOST_ENTRIES = 200

Named = TypeVar("Named", Person, Service)

_RULES = ("holidays", "team", "step", "break", "notice", "horizon", "remind", "template", "currency", "pix", "hold")
_SERVICE_KEYS = ("name", "minutes", "price", "deposit", "people", "description", "id")
_PERSON_KEYS = ("name", "hours", "contact", "calendar", "id")
_LONGEST_HORIZON = 730
_THE_DIARY = Text("the diary")


def read_diary(text: str, settings: Settings) -> tuple[Diary | None, list[Problem]]:
    """A file with any mistake gives no diary, since half of one would offer wrong times. A blank one gives none."""
    try:
        document = parse_yaml(text)
    except YamlError as error:
        return None, [Problem(FILE, str(error), error.line)]
    if document.data is None:
        return None, []
    reader = _Reader(document, settings)
    diary = reader.diary()
    problems = sorted(reader.problems, key=lambda problem: problem.line or 0)
    return (diary if all(problem.warning for problem in problems) else None), problems


class _Reader:
    def __init__(self, document: YamlDocument, settings: Settings) -> None:
        self._document, self._settings = document, settings
        self._names: dict[str, list[str]] = {}
        """Of the entries in each list, those with a mistake too."""
        self.problems: list[Problem] = []

    def diary(self) -> Diary | None:
        with self._reporting(_THE_DIARY):
            if not isinstance(self._document.data, dict):
                raise Mistake(Text('needs the lines "services:" and "people:", each with its list below it'))
            top = EntryReader(self._document.data, ("services", "people", *_RULES))
            prices = Prices(self._settings, top.text("currency"))
            people = self._list(top, "people", _PERSON_KEYS, self._person)
            services = self._list(top, "services", _SERVICE_KEYS, lambda entry, _: self._service(entry, prices))
            if "balcao_timezone" not in self._settings.model_fields_set:
                self._report(_THE_DIARY, Text("has its hours in UTC; set BALCAO_TIMEZONE"), warning=True)
            zone, language = self._settings.zone, self._settings.balcao_language
            return self._with_rules(Diary(services, people, zone, language, prices.currency), top)
        return None

    def _list(
        self, top: EntryReader, key: str, keys: tuple[str, ...], read: Callable[[EntryReader, tuple[str, int]], Named]
    ) -> tuple[Named, ...]:
        items, place, found = top.get(key), top.place(key), list[Named]()
        names = self._names[key] = []
        if not isinstance(items, list) or not 0 < len(items) <= MOST_ENTRIES:
            message = Text('needs a list of 1 to {most} {key}; start each with "- name:"', most=MOST_ENTRIES, key=key)
            raise Mistake(message, place)
        for index, item in enumerate(items):
            name = text_of(item)
            with self._reporting(f'"{shorten(name, 60)}"' if name else Text("this entry"), place, index):
                if not isinstance(item, dict):
                    raise Mistake(Text('must start with "- name:"'))
                names.append(name)
                entry = EntryReader(item, keys)
                names[-1] = values.name(entry)
                if fold_name(names[-1]) in map(fold_name, names[:-1]):
                    raise entry.mistake("name", Text("is listed twice; rename one"))
                one = read(entry, (place, index))
                if own_key := entry.text("id"):
                    if any(other.has_id and other.key == own_key for other in found):
                        raise entry.mistake("id", Text("has the id of another entry; remove it from the newer one"))
                    one = replace(one, key=own_key, has_id=True)
                found.append(one)
        return tuple(found)

    def _person(self, entry: EntryReader, place: tuple[str, int]) -> Person:
        name, hours = values.name(entry), entry.get("hours")
        if not hours or not isinstance(hours, dict):
            raise entry.mistake(
                "hours",
                Text("needs hours by weekday; write them like hours: {example}", example='{mon-fri: "09:00-18:00"}'),
            )
        with at(entry.place("hours")):
            parse_week(hours)
        for day, spans in hours.items():
            if doubt := doubt_about(spans):
                self._report(f'"{name}"', doubt, *place, entry.place("hours"), day, warning=True)
        config = ExternalSkillConfig(name=name, opening_hours=hours, timezone=self._settings.balcao_timezone)
        return Person(name, name, config, values.contact(entry, self._settings.country), connections.calendar(entry))

    def _service(self, entry: EntryReader, prices: Prices) -> Service:
        name, known = values.name(entry), {fold_name(one): one for one in self._names["people"] if one}
        if not entry.text("minutes"):
            raise Mistake(Text("has no length; add a line like minutes: 45"))
        words = entry.text("price") if values.is_in_words(entry.text("price")) else ""
        price, deposit = None if words else prices.read(entry, "price"), prices.read(entry, "deposit")
        if deposit and price is not None and deposit > price:
            raise entry.mistake("deposit", Text("has a deposit that is more than its price"))
        for typed in (people := entry.texts("people")):
            if fold_name(typed) not in known:
                message = Text(
                    'is done by "{name}", who is not under people; use {names}',
                    name=shorten(typed, 60),
                    names=", ".join(known.values()),
                )
                raise entry.mistake("people", message)
        return Service(
            name,
            name,
            values.minutes(entry, "minutes", 0, 1, DAY),
            price,
            deposit or None,
            tuple(known[fold_name(typed)] for typed in people),
            entry.text("description"),
            words,
        )

    def _with_rules(self, diary: Diary, top: EntryReader) -> Diary:
        return replace(
            diary,
            team=top.text("team") or None,
            closers=self._holidays(top),
            step=values.minutes(top, "step", diary.step, 5, DAY),
            pause=values.minutes(top, "break", diary.pause, 0, DAY),
            notice=values.minutes(top, "notice", diary.notice, 0, 90 * DAY),
            horizon=_horizon(top) or diary.horizon,
            remind=_reminders(top) if top.get("remind") else diary.remind,
            template=top.text("template") or None,
            pix=self._pix(diary, top),
            hold=values.minutes(top, "hold", diary.hold, 5, 7 * DAY),
        )

    def _pix(self, diary: Diary, top: EntryReader) -> Pix | None:
        pix, in_reais = connections.pix(top), diary.currency in ("BRL", "")
        if any(service.deposit for service in diary.services) and not (pix and in_reais):
            message = Text("asks for no deposits, since they need a Pix key, and prices in reais")
            self._report(_THE_DIARY, message, top.place("pix" if pix else "services"), warning=True)
        return pix if in_reais else None

    def _holidays(self, top: EntryReader) -> tuple[ExternalSkillConfig, ...]:
        if not (region := top.text("holidays")):
            return ()
        with at(top.place("holidays")):
            public_holidays(region, date.min.year, "en")  # any year shows whether the region exists
        return (ExternalSkillConfig(name=FILE, holidays=region, timezone=self._settings.balcao_timezone),)

    @contextmanager
    def _reporting(self, who: str, *place: str | int) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self._report(who, str(mistake), *place, *mistake.path)

    def _report(self, who: str, message: str, *place: str | int, warning: bool = False) -> None:
        self.problems.append(Problem(FILE, join(" ", (who, message)), self._document.line(*place), warning, place))


def _horizon(top: EntryReader) -> int | None:
    if not (typed := top.text("horizon")):
        return None
    if not 1 <= (days := (values.length(typed, DAY) or 0) // DAY) <= _LONGEST_HORIZON:
        message = Text('has horizon "{text}"; use 1 to {most} days', text=shorten(typed, 60), most=_LONGEST_HORIZON)
        raise top.mistake("horizon", message)
    return days


def _reminders(top: EntryReader) -> tuple[int, ...]:
    """A number needs its unit, since 24 would mean hours here and minutes everywhere else."""
    typed, leads = top.texts("remind"), set()
    for text in typed if typed != ["0"] else ():
        minutes = None if re.fullmatch(r"\d+", text) else values.length(text)
        if not minutes or minutes > 30 * DAY or len(typed) > 3:
            message = Text(
                'has remind "{text}"; use up to three times within 30 days, like [24h, 2h], or 0 for never',
                text=shorten(", ".join(typed), 60),
            )
            raise top.mistake("remind", message)
        leads.add(minutes)
    return tuple(sorted(leads, reverse=True))
