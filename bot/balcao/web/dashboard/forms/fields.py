"""The kinds of field. Each has a state, which comes from the file or from what was typed, and a macro that draws it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, astuple, dataclass
from itertools import count, takewhile
from typing import ClassVar, Generic, TypeVar

from actions_sdk.core.hours_parsing import HoursError, fold_name, parse_exceptions
from balcao.common.yamlentry import get, text_of, texts_of
from balcao.common.yamlfile import Value
from balcao.errors import OwnerError
from balcao.office.entries import Entry
from balcao.web.dashboard import hours_field
from balcao_messages import Text

FieldState = TypeVar("FieldState")
Typed = Mapping[str, str]
Options = Sequence[tuple[str, str]]
"""Each value, with its label."""

_REQUIRED = Text("Fill this in.")
_SPARE_ROWS = 3


@dataclass(frozen=True)
class Field(ABC, Generic[FieldState]):
    macro: ClassVar[str]
    key: str
    label: str
    hint: str = ""
    _: KW_ONLY
    required: bool = False
    advice: str = ""
    """Said in place of the loader's refusal, where that is worded for someone who edits the file."""

    @abstractmethod
    def filed(self, entry: Entry) -> FieldState: ...

    @abstractmethod
    def typed(self, form: Typed) -> FieldState: ...

    @abstractmethod
    def value(self, state: FieldState, entry: Entry) -> Value:
        """For the file. Raises `OwnerError`."""

    def check(self, state: FieldState) -> None:
        if self.required and not state:
            raise OwnerError(_REQUIRED)


@dataclass(frozen=True, kw_only=True)
class TextField(Field[str]):
    macro = "line"
    limit: int = 200
    rows: int = 1

    def filed(self, entry: Entry) -> str:
        return text_of(entry, self.key)

    def typed(self, form: Typed) -> str:
        return " ".join(form.get(self.key, "").split())

    def value(self, state: str, entry: Entry) -> Value:
        if len(state) > self.limit:
            raise OwnerError(Text("Keep this to {limit} characters.", limit=self.limit))
        return state


@dataclass(frozen=True, kw_only=True)
class _Listed(Field[FieldState]):
    """A value that the file has is always among its options."""

    values: Sequence[str]
    label_of: Callable[[str], str] = str
    canonical: Callable[[str], str] = str
    """The one way to write what the file may write in several."""

    def options(self, *present: str) -> Options:
        return [(value, self.label_of(value)) for value in dict.fromkeys([*self.values, *present])]


@dataclass(frozen=True, kw_only=True)
class SelectField(_Listed[str]):
    macro = "choice"
    default: str = ""

    def filed(self, entry: Entry) -> str:
        return self.canonical(text) if (text := text_of(entry, self.key)) else self.default

    def typed(self, form: Typed) -> str:
        return form.get(self.key, self.default)

    def value(self, state: str, entry: Entry) -> Value:
        return state


@dataclass(frozen=True, kw_only=True)
class Ticks(_Listed[frozenset[str]]):
    macro = "ticks"
    default: Sequence[str] = ()
    none: str = ""
    """What the file says for no tick at all."""

    def filed(self, entry: Entry) -> frozenset[str]:
        return frozenset(map(self.canonical, texts_of(entry, self.key) or self.default)) - {self.none}

    def typed(self, form: Typed) -> frozenset[str]:
        return frozenset(ticked(form, self.key))

    def value(self, state: frozenset[str], entry: Entry) -> Value:
        return [value for value, _ in self.options(*sorted(state)) if value in state] or self.none


@dataclass(frozen=True, slots=True)
class ChosenChats:
    ids: tuple[str, ...]
    picked: str = ""
    numbers: str = ""


@dataclass(frozen=True, kw_only=True)
class Chats(Field[ChosenChats]):
    """People's own chats: those listed, one picked from among the contacts, and numbers that are typed."""

    macro = "chats"
    many: bool
    contacts: Options
    label_of: Callable[[str], str]
    read: Callable[[str], str]
    """Gives the id as the file has it, or raises ValueError."""

    def filed(self, entry: Entry) -> ChosenChats:
        listed = get(entry, self.key)
        # With a space after its colon, YAML reads an id as a key.
        ids = (
            [f"{key}:{value}" for one in listed if isinstance(one, dict) for key, value in one.items()]
            if isinstance(listed, list)
            else []
        )
        return ChosenChats((*texts_of(entry, self.key), *ids))

    def typed(self, form: Typed) -> ChosenChats:
        picked, numbers = (form.get(f"{self.key}.{part}", "").strip() for part in ("picked", "numbers"))
        return ChosenChats(tuple(ticked(form, self.key)), picked, numbers)

    def value(self, state: ChosenChats, entry: Entry) -> Value:
        try:
            added = [
                self.read(one) for one in (state.picked, *state.numbers.replace(";", ",").split(",")) if one.strip()
            ]
        except ValueError as error:
            raise OwnerError(str(error)) from None
        if self.many:
            return [*dict.fromkeys([*state.ids, *added])]
        if len(set(added)) > 1:
            raise OwnerError(Text("Give only one chat."))
        return next(iter([*added, *state.ids]), None)


@dataclass(frozen=True)
class Hours(Field[list[hours_field.HoursRow]]):
    macro = "hours"

    def filed(self, entry: Entry) -> list[hours_field.HoursRow]:
        try:
            return hours_field.rows({}, self.key, hours if isinstance(hours := get(entry, self.key), dict) else None)
        except HoursError:
            return hours_field.rows({}, self.key, None)

    def typed(self, form: Typed) -> list[hours_field.HoursRow]:
        return hours_field.rows(form, self.key, None)

    def value(self, state: list[hours_field.HoursRow], entry: Entry) -> Value:
        return hours_field.hours_of(state)

    def check(self, state: list[hours_field.HoursRow]) -> None:
        if self.required and not any(row.days for row in state):
            raise OwnerError(Text("Tick the days that these hours are for."))


@dataclass(frozen=True, slots=True)
class ClosureRow:
    first: str = ""
    since: str = ""
    last: str = ""
    until: str = ""
    message: str = ""
    remove: str = ""

    def __bool__(self) -> bool:
        return any(astuple(self))


@dataclass(frozen=True)
class Closures(Field[list[ClosureRow]]):
    """A team's exceptions."""

    macro = "closures"

    def filed(self, entry: Entry) -> list[ClosureRow]:
        return [*self._as_written(entry), *[ClosureRow()] * _SPARE_ROWS]

    def typed(self, form: Typed) -> list[ClosureRow]:
        places = takewhile(lambda place: f"{place}.first" in form, (f"{self.key}.{number}" for number in count()))
        rows = (
            ClosureRow(*(" ".join(form.get(f"{place}.{part}", "").split()) for part in ClosureRow.__slots__))
            for place in places
        )
        return [*filter(None, rows), *[ClosureRow()] * _SPARE_ROWS]

    def value(self, state: list[ClosureRow], entry: Entry) -> Value:
        written = self._as_written(entry)
        return [written.get(row) or _exception(row) for row in state if row and not row.remove]

    def _as_written(self, entry: Entry) -> dict[ClosureRow, Value]:
        """A row that is left alone keeps what the form cannot show, such as an offset."""
        rows: dict[ClosureRow, Value] = {}
        for one in listed if isinstance(listed := get(entry, self.key), list) else ():
            start, end, message, *_ = (" ".join(str(part or "").split()) for part in (*(one or ()), "", "", ""))
            until = "" if end[11:16] == "24:00" else end[11:16]
            rows[ClosureRow(start[:10], start[11:16], end[:10], until, message)] = one
        return rows


def ticked(form: Typed, key: str) -> list[str]:
    return [value for name, value in form.items() if name.startswith(f"{key}.tick")]


def among(names: Sequence[str]) -> Callable[[str], str]:
    """For `canonical`, where case and accents do not count."""
    return lambda typed: next((name for name in names if fold_name(name) == fold_name(typed)), typed)


def _exception(row: ClosureRow) -> Value:
    start, end = (
        f"{day}T{time}" if time else day for day, time in ((row.first, row.since), (row.last or row.first, row.until))
    )
    try:
        parse_exceptions([[start, end]])
    except HoursError:
        raise OwnerError(Text("Each closure needs a first day, and must end after it starts.")) from None
    return [start, end, row.message] if row.message else [start, end]
