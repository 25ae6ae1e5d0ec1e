"""The one reader for the YAML that people write. `yamledit` writes it back.

Every value stays the text that was typed, where a YAML loader would turn 17:30 into 1050, `no` into
False and +5511… into a number. Only a blank, `~` or `null` becomes `None`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import yaml

from balcao.common.text import Warn, plain_spaces, read_text, shorten
from balcao.errors import OwnerError
from balcao_messages import Text

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"
Place = tuple[str | int, ...]

_MAX_REPAIRS = 200
_MAX_ALIASED = 1024 * 1024
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Stands in for a colon that is part of a value, while the parser reads it.
_COLON = "\U0010fffd"
_AFTER_KEY = re.compile(r"[ -]*[\w-]+:[ \t]+[^\s\"'\[{|>]")
_QUOTE_IT = Text("check the indentation, and put quotes round a value that holds signs such as : # @ * [")


class YamlError(OwnerError):
    """The message leaves naming the file and the line to the caller."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(slots=True)
class TextRange:
    """Where a value is written, as positions in the text. `line` and `start` are its key's, if it has one."""

    line: int
    start: int
    opening: yaml.NodeEvent
    end: int
    value: Value


@dataclass(frozen=True, slots=True)
class YamlDocument:
    data: Value
    spans: Mapping[Place, TextRange]
    """What an alias or a merge brings in has none."""

    def line(self, *place: str | int) -> int:
        """The line of `data[place[0]][place[1]]…`, or of the nearest thing round it that exists."""
        while place and place not in self.spans:
            place = place[:-1]
        return self.spans[place].line if place in self.spans else 1


def read_yaml(path: Path, warn: Warn | None = None) -> YamlDocument:
    """Raises `YamlError`, also when the file cannot be read."""
    try:
        text = read_text(path, warn)
    except OwnerError as error:
        raise YamlError(str(error)) from None
    return parse_yaml(text)


def parse_yaml(text: str) -> YamlDocument:
    text = tidy(text)
    for _ in range(_MAX_REPAIRS):
        try:
            return YamlReader(text).document()
        except YamlError as error:
            if not (repaired := _hide_colon(text, error.__cause__)):
                raise
            text = repaired
    raise YamlError(Text("has too many values with a colon; put quotes round them"))


def tidy(text: str) -> str:
    """Mend what pasting does to YAML. Each line stays on its number."""
    # Tabs and the no-break spaces of a web page look like indentation, but are not.
    text = re.sub(r"(?m)^[ \t\u00a0-]+|(?<=:)\u00a0", _as_spaces, text)
    # Text copied from a chat or a Markdown page may still have its fence.
    return re.sub(r"(?m)^```\w*$", "", text)


def _as_spaces(match: re.Match[str]) -> str:
    return plain_spaces(match[0]).replace("-\t", "- ").replace("\t", "  ")


def _hide_colon(text: str, error: BaseException | None) -> str | None:
    """The text without the second colon of `description: Use when: asked`, if the parser stopped at one."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark and "mapping values" in str(error.problem):
        before, after = text[: error.problem_mark.index], text[error.problem_mark.index :]
        if _AFTER_KEY.match(before.rpartition("\n")[2]) and after.startswith(":"):
            return before + _COLON + after[1:]
    return None


def line_of(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def start_of(event: yaml.Event) -> int:
    return event.start_mark.index if event.start_mark else 0


def _end_of(event: yaml.Event) -> int:
    return event.end_mark.index if event.end_mark else 0


class YamlReader:
    """Builds values from the parser's events, so that depth and aliases are bounded as they are met.

    A format with rules of its own overrides `check` and `key`.
    """

    max_depth = 30

    def __init__(self, text: str) -> None:
        # These are what is left of an emoji in a file that was read in the wrong encoding. The parser refuses them.
        self._text = re.sub("[\x80-\x9f]", "\ufffd", text)
        self._events = yaml.parse(self._text, _LOADER)
        self._spans: dict[Place, TextRange] = {}
        self._anchors: dict[str, tuple[Value, int]] = {}
        self._size = self._aliased = self._end = 0

    def document(self) -> YamlDocument:
        data: Value = None
        spans = self._spans
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self._spans = {}
                    if (value := self._value(event, (), event)) is None:
                        continue
                    if data is not None:
                        raise YamlError(
                            Text("starts a second document; remove the --- above this line"), line_of(event)
                        )
                    data, spans = value, self._spans
        except yaml.MarkedYAMLError as error:
            # A quote or a bracket left open is noticed far below the line on which it was opened.
            mark = error.context_mark if re.search("flow|scanning", error.context or "") else error.problem_mark
            message = Text("is not valid YAML ({problem}); {fix}", problem=error.problem, fix=_QUOTE_IT)
            raise YamlError(message, mark.line + 1 if mark else None) from error
        except (yaml.YAMLError, UnicodeError):
            found = re.search(r"[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]", self._text)
            line = self._text.count("\n", 0, found.start()) + 1 if found else None
            raise YamlError(Text("holds an invisible control character; type the line again"), line) from None
        return YamlDocument(data, spans)

    def check(self, event: yaml.NodeEvent) -> None:
        if getattr(event, "tag", None):
            raise YamlError(Text("has a value that starts with !; put quotes round it"), line_of(event))

    def key(self, typed: str, line: int, earlier: Mapping[str, int]) -> str:
        """The key to store a value under. `earlier` has the lines of the keys before it."""
        if typed in earlier:
            message = Text(
                'repeats "{key}" from line {line}; keep one, or start a new item with -',
                key=shorten(typed, 60),
                line=earlier[typed],
            )
            raise YamlError(message, line)
        return typed

    def _value(self, event: yaml.NodeEvent, place: Place, first: yaml.NodeEvent) -> Value:
        """`first` is the value's key, or else the value itself."""
        self.check(event)
        if len(place) > self.max_depth:
            message = Text("is nested more than {limit} levels deep; flatten it", limit=self.max_depth)
            raise YamlError(message, line_of(event))
        before = self._size
        self._size += 1
        self._end = _end_of(event)
        value: Value
        if isinstance(event, yaml.AliasEvent):
            value = self._alias(event)
        elif isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, index), item) for index, item in enumerate(self._children(event))]
        else:
            value = self._mapping(event, place)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._size - before
        self._spans[place] = TextRange(line_of(first), start_of(first), event, self._end, value)
        return value

    def _children(self, opening: yaml.NodeEvent) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event
        # Without a closing bracket it ends with its last value, before any comments that follow.
        if getattr(opening, "flow_style", False):
            self._end = _end_of(event)

    def _mapping(self, opening: yaml.NodeEvent, place: Place) -> dict[str, Value]:
        found: dict[str, Value] = {}
        lines: dict[str, int] = {}
        children = self._children(opening)
        for event in children:
            if not isinstance(event, yaml.ScalarEvent):
                raise YamlError(Text("has a key that is not plain text; {fix}", fix=_QUOTE_IT), line_of(event))
            key = self.key(_scalar(event) or event.value, line_of(event), lines)
            self._size += len(key)
            lines[key] = line_of(event)
            found[key] = self._value(next(children), (*place, key), event)
        merged = found.pop("<<", [])
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, dict):
                raise YamlError(Text("can only merge keys and values; write <<: *name"), lines["<<"])
            found = source | found
        return found

    def _alias(self, event: yaml.AliasEvent) -> Value:
        if event.anchor not in self._anchors:
            message = Text(
                "uses *{name} with no &{name} above it; if it is text, put quotes round it", name=event.anchor
            )
            raise YamlError(message, line_of(event))
        value, size = self._anchors[event.anchor]
        self._size += size
        self._aliased += size
        if self._aliased > _MAX_ALIASED:
            raise YamlError(Text("grows too large through its * aliases; use fewer"), line_of(event))
        return value


def _scalar(event: yaml.ScalarEvent) -> str | None:
    text: str = event.value.replace(_COLON, ":")
    if event.style:
        return text
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    # Word processors and phones curl the quotes, which YAML then takes for part of the value.
    curled = re.fullmatch("“([^“”]*)”|‘([^‘’]*)’", text)
    return text[1:-1] if curled else text
