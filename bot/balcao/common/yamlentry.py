"""One entry of a YAML list, such as a team or a service, whose mistakes are told under its name."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches

from actions_sdk.core.hours_parsing import HoursError, fold_name
from balcao.common.text import shorten
from balcao.common.yamlfile import Value
from balcao_messages import Text


class Mistake(Exception):
    """What is wrong, worded to follow a name. `path` leads from what has that name to the value at fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Say where a mistake that is raised inside belongs."""
    try:
        yield
    except (Mistake, HoursError) as error:
        raise Mistake(str(error), *path, *error.path) from None


class EntryReader:
    """Its keys may be in any case, and a blank value counts as none."""

    def __init__(self, values: dict[str, Value], keys: Sequence[str]) -> None:
        self._values = values
        self._typed: dict[str, str] = {}
        for typed in values:
            if (key := fold_name(typed)) not in keys or typed != self._typed.setdefault(key, typed):
                fix = Text("check its indentation, or use {keys}", keys=", ".join(keys))
                if close := get_close_matches(key, keys, n=1):
                    fix = Text('did you mean "{key}"?', key=close[0])
                if key.isdigit() and "price" in keys:  # between braces, a comma ends the value
                    fix = Text('put quotes round an amount with a comma, like price: "85,50"')
                raise Mistake(Text('has the unknown key "{key}"; {reason}', key=shorten(typed, 60), reason=fix), typed)

    def place(self, key: str) -> str:
        return self._typed.get(key, key)

    def get(self, key: str) -> Value:
        return self._values.get(self.place(key))

    def mistake(self, key: str, message: str) -> Mistake:
        return Mistake(message, self.place(key))

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key) or "", str):
            raise self.mistake(key, Text("needs a single value for {key}; if it is text, put quotes round it", key=key))
        return " ".join(value.split())

    def texts(self, key: str) -> list[str]:
        """A list, or one line with commas."""
        value = self.get(key) or []
        if isinstance(value, dict) or not all(isinstance(item, str) for item in value):
            raise self.mistake(key, Text("needs a list for {key}; write it like [one, two]", key=key))
        return texts_of(self._values, key)

    def required(self, key: str) -> str:
        if text := self.text(key):
            return text
        raise self.mistake(key, Text('has no {key}; add a line with "{key}:" and its text', key=key))


def get(entry: Value, key: str) -> Value:
    for part in key.split("."):
        entry = entry.get(as_typed(entry, part)) if isinstance(entry, dict) else None
    return entry


def text_of(entry: Value, key: str = "name") -> str:
    return " ".join(value.split()) if isinstance(value := get(entry, key), str) else ""


def texts_of(entry: Value, key: str) -> list[str]:
    """A list, or one line with commas."""
    items = value.split(",") if isinstance(value := get(entry, key) or [], str) else value
    return [text for item in items if isinstance(item, str) and (text := " ".join(item.split()))]


def as_typed(entry: Mapping[str, Value], key: str) -> str:
    return next((typed for typed in entry if fold_name(typed) == key), key)
