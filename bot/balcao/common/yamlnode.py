"""A YAML value that knows its line, so that each mistake in a file can name it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from balcao.common.text import fold, plain_spaces, shorten
from balcao.common.yamlfile import Place, Value, YamlDocument, YamlError
from balcao_messages import Text, join


@dataclass(frozen=True, slots=True)
class Node:
    document: YamlDocument
    value: Value
    place: Place = ()

    @property
    def line(self) -> int:
        return self.document.line(*self.place)

    def mistake(self, message: str) -> YamlError:
        """`message` is worded to follow the value's key."""
        keys = [shorten(key, 40) for key in self.place if isinstance(key, str)]
        subject = keys[-1] if keys else Text("the file")
        if self.place and isinstance(self.place[-1], int):
            subject = Text("this item of {key}", key=subject)
        return YamlError(join(" ", (subject, message)), self.line)

    def text(self) -> str:
        if isinstance(self.value, list | dict):
            raise self.mistake(Text("must be text; put quotes round it if it has a colon or starts with a bracket"))
        if not (text := plain_spaces(self.value or "").strip()):
            raise self.mistake(Text("is empty; fill it in, with quotes round a text that starts with #"))
        return text

    def choice(self, *options: str) -> str:
        if (chosen := fold(typed := self.text())) not in options:
            fix = _nearest(typed, options) or Text("use one of {keys}", keys=", ".join(options))
            raise self.mistake(Text('cannot be "{text}"; {reason}', text=shorten(typed, 40), reason=fix))
        return chosen

    def items(self) -> list["Node"]:
        """A value by itself counts as a list of one."""
        if not isinstance(self.value, list):
            return [self]
        return [Node(self.document, item, (*self.place, index)) for index, item in enumerate(self.value)]

    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict) or not self.value:
            raise self.mistake(Text("must have keys and values, written key: value"))
        return {key: Node(self.document, value, (*self.place, key)) for key, value in self.value.items()}

    def values(self) -> dict[str, Value]:
        return {key: node.value for key, node in self.entries().items()}

    def fields(self, *known: str, required: Sequence[str] = ()) -> dict[str, "Node"]:
        entries = self.entries()
        for key, node in entries.items():
            if key not in known:
                # Between braces, a comma ends the value, and what follows it is read as a key.
                comma = Text(", and put quotes round a text that has a comma") if node.value is None else ""
                otherwise = Text("use {keys}{more}", keys=", ".join(known), more=comma)
                raise node.mistake(Text("is not a key here; {reason}", reason=_nearest(key, known) or otherwise))
        if missing := [key for key in required if key not in entries]:
            raise self.mistake(Text("needs {key}", key=missing[0]))
        return entries


def _nearest(typed: str, known: Sequence[str]) -> Text | None:
    close = get_close_matches(fold(typed[:60]), known, n=1)
    return Text("did you mean {key}?", key=str(close[0])) if close else None
