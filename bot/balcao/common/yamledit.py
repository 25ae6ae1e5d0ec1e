"""Writes changed data back into the YAML that it was read from, and leaves the rest of the text as it was.

A library that writes the whole document again would change its layout, and refuse what `yamlfile` forgives.
"""

import math
import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from textwrap import indent

import yaml

from balcao.common.yamlfile import Place, TextRange, Value, YamlError, parse_yaml, start_of, tidy
from balcao_messages import Text

_MAX_EDITS = 1000


def rewrite_yaml(text: str, data: Value) -> str:
    """The text, changed as little as it takes to read as `data`. Raises `YamlError`.

    A comment goes only with a line that is removed. Items that change places leave theirs behind.
    """
    document, edited = parse_yaml(text), tidy(text)
    for _ in range(_MAX_EDITS):
        if document.data == data:
            return _with_untouched_lines(edited, text)
        edited = _Editor(edited, document.spans).edit(document.data, data)
        document = parse_yaml(edited)
    raise YamlError(Text("cannot take this many changes at once; edit the file itself"))


def rewrite_file(text: str | None, data: Value) -> str | None:
    """As `rewrite_yaml`, where None is no file. One that is emptied goes, unless it has comments to keep."""
    # After an empty {} or [], every later entry would be added on that same line.
    written = rewrite_yaml(text or "", data or None)
    return written if written.strip() else None


def _with_untouched_lines(edited: str, original: str) -> str:
    """Undo `tidy` on the lines that no edit has touched."""
    lines, typed = edited.split("\n"), original.split("\n")
    for old, new, size in SequenceMatcher(None, tidy(original).split("\n"), lines, False).get_matching_blocks():
        lines[new : new + size] = typed[old : old + size]
    return "\n".join(lines)


class _Editor:
    """Makes one edit. Reading the text again after each shows what it did to aliases."""

    def __init__(self, text: str, spans: Mapping[Place, TextRange]) -> None:
        self._text, self._spans = text, spans

    def edit(self, old: Value, new: Value) -> str:
        edited = self._step((), old, new)
        for place, span in self._spans.items():
            # An alias is written out before its anchor goes.
            if isinstance(span.opening, yaml.AliasEvent) and not re.search(rf"&{span.opening.anchor}(?![\w-])", edited):
                return self._replace(place, span.value)
        return edited

    def _step(self, place: Place, old: Value, new: Value) -> str:
        if not old or not new or not isinstance(self._spans[place].opening, yaml.CollectionStartEvent):
            return self._replace(place, new)
        if isinstance(old, dict) and isinstance(new, dict):
            key = next(key for key in (*new, *old) if old.get(key, ...) != new.get(key, ...))
            if (*place, key) in self._spans:
                return self._step((*place, key), old[key], new[key]) if key in new else self._remove((*place, key))
            if key in new:
                return self._insert(place, len(self._children(place)), {key: new[key]})
        if isinstance(old, list) and isinstance(new, list):
            # One item that goes and another that comes would otherwise pass each comment on to a neighbour.
            has_shifted = any(item != now and item in new for item, now in zip(old, new, strict=False))
            if len(old) > len(new) or (len(old) == len(new) and has_shifted and any(item not in new for item in old)):
                return self._remove((*place, _odd_one(old, new)))
            if len(old) < len(new):
                index = min(_odd_one(new, old), len(old))
                return self._insert(place, index, [new[_odd_one(new, old)]])
            index = next(index for index in range(len(old)) if old[index] != new[index])
            return self._step((*place, index), old[index], new[index])
        return self._replace(place, new)

    def _replace(self, place: Place, value: Value) -> str:
        text, span = self._text, self._spans.get(place)
        if span is None:
            return re.sub(r"(?<=[^\n])\Z", "\n", text) + _dump(value)
        start, end = start_of(span.opening), self._end(place)
        if not place and value is None:
            return text[:start] + text[self._line_end(end) + 1 :]
        if not place:
            return text[:start] + _dump(value).rstrip() + text[end:]
        written = _dump([value], flow=True)[1:-2]
        if isinstance(place[-1], str) and self._is_block(place) and not span.opening.anchor:
            colon = text.index(":", span.start) + 1
            return f"{text[:colon]} {written}{text[colon:start].rstrip()}{text[self._line_end(end) :]}"
        return text[:start] + (" " if start == end else "") + written + text[end:]

    def _insert(self, place: Place, index: int, entry: Value) -> str:
        """`entry` is a list or a mapping of one."""
        text, children = self._text, self._children(place)
        first = self._start(children[0])
        if self._is_block(place):
            margin = " " * (first - text.rfind("\n", 0, first) - 1)
            written, joint = indent(_dump(entry), margin).strip(), "\n" + margin
            after = self._line_end(self._end(children[index - 1]))
        else:
            written, joint, after = _dump(entry, flow=True)[1:-2], ", ", self._end(children[index - 1])
        return text[:after] + joint + written + text[after:] if index else text[:first] + written + joint + text[first:]

    def _remove(self, place: Place) -> str:
        before, end = self._text[: self._start(place)], self._end(place)
        if self._is_block(place[:-1]):
            after = self._text[self._line_end(end) + 1 :]
            # The first key of an item shares its line with the dash, which stays.
            shares_line = before.rpartition("\n")[2].strip()
            return before + after.lstrip(" ") if shares_line else before.rstrip(" ") + after
        if comma := re.match(r"\s*, *", self._text[end:]):
            return before + self._text[end + comma.end() :]
        return re.sub(r", *\Z", "", before) + self._text[end:]

    def _children(self, place: Place) -> list[Place]:
        return [child for child in self._spans if child and child[:-1] == place]

    def _is_block(self, place: Place) -> bool:
        opening = self._spans[place].opening
        return isinstance(opening, yaml.CollectionStartEvent) and not opening.flow_style

    def _start(self, place: Place) -> int:
        start = self._spans[place].start
        has_dash = isinstance(place[-1], int) and self._is_block(place[:-1])
        dashes = re.finditer(r"(?m)^[ -]*-(?!\S)", self._text[:start]) if has_dash else ()
        return max((dash.end() - 1 for dash in dashes), default=start)

    def _end(self, place: Place) -> int:
        """The parser counts the blank lines below a | or > text as part of it."""
        return len(self._text[: self._spans[place].end].rstrip())

    def _line_end(self, position: int) -> int:
        return (self._text + "\n").index("\n", position)


def _odd_one(longer: list[Value], shorter: list[Value]) -> int:
    """The position of the item that is least like any in the other list."""
    changed = [str(item) for item in shorter if item not in longer]

    def likeness(index: int) -> float:
        item = longer[index]
        if longer[: index + 1].count(item) <= shorter.count(item):
            return 1
        return max((SequenceMatcher(None, str(item), other).ratio() for other in changed), default=0)

    return min(range(len(longer)), key=likeness)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Double quotes keep a value on one line, and keep `yamlfile` from tidying it."""
        if re.fullmatch(r"[1-9][0-9]{0,8}", value):
            tag = "tag:yaml.org,2002:int"  # or it would get quotes
        return super().represent_scalar(tag, value, '"' if re.search(r"^[“‘]|[^\S ]", value) else style)


def _dump(value: Value, *, flow: bool = False) -> str:
    text = yaml.dump(
        value, Dumper=_Dumper, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=math.inf
    )
    return text.replace("\u00a0", "\\_")
