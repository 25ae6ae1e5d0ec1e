"""The front matter of a SKILL.md, read as its author meant it.

Descriptions are prose, so a value that YAML would refuse or cut short is put in quotes before it is read.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import yaml

from balcao.common import yamlfile
from balcao.common.text import fold, plain_spaces
from balcao.common.yamlfile import YamlError
from balcao_messages import Text

HeaderValue: TypeAlias = "str | list[HeaderValue] | Fields"
Fields: TypeAlias = "dict[str, HeaderField]"

MAX_HEADER = 32 * 1024
_MAX_REPAIRS = 10

_FENCE = re.compile(r"^-{3,}[ \t\u00a0]*$", re.MULTILINE)
_ENTRY = re.compile(r"( *)([\w-]+) *: +(\S.*)")
_TIGHT = re.compile(r"^(name|description| *balcao-[a-z]+):(?=\S)", re.IGNORECASE)
_SETTING = re.compile(r" *balc[aã]o[-_]\w+ *:", re.IGNORECASE)
_WELL_FORMED = re.compile(r"""("([^"\\]|\\.)*"|'([^']|'')*')( +#.*)?""")
_BLOCK = re.compile(r"[|>][-+\d]*( +#.*)?|#( .*)?")
_COMMENT = re.compile(r"(^| )#( .*)?$")
_ITEM = re.compile(r"( *- +)(\S.*)")
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


@dataclass(frozen=True, slots=True)
class HeaderField:
    value: HeaderValue
    line: int


@dataclass(frozen=True, slots=True)
class SkillFile:
    header: str
    fields: Fields
    body: str


class _Reader(yamlfile.YamlReader):
    """Skills come from strangers, so they get no aliases. Keys count whatever their case and accents."""

    max_depth = 13

    def check(self, event: yaml.NodeEvent) -> None:
        if isinstance(event, yaml.AliasEvent):
            message = Text("a value starts with *; put it in quotes, or write the alias out")
            raise YamlError(message, yamlfile.line_of(event))

    def key(self, typed: str, line: int, earlier: Mapping[str, int]) -> str:
        if (key := fold(typed).strip().replace("_", "-")) in earlier:
            raise YamlError(Text("{key} is also on line {line}; keep one of them", key=key, line=earlier[key]), line)
        return key


def read_document(text: str) -> SkillFile:
    """Raises `YamlError`."""
    above, *parts = _FENCE.split(start := text.lstrip(), maxsplit=2)
    blank_lines = text[: len(text) - len(start)].count("\n")
    if above or not parts:
        raise YamlError(Text("has no front matter; start with a --- line, then name: and description:, then ---"), 1)
    if len(parts) < 2:
        raise YamlError(Text("the front matter is never closed; end it with a --- line"), blank_lines + 1)
    header, body = parts
    if len(header) > MAX_HEADER:
        raise YamlError(
            Text("the front matter is over {limit} KB; move the text below it", limit=MAX_HEADER // 1024), 1
        )
    fields = _parse([""] * blank_lines + [_tidy(line) for line in header.split("\n")])
    if not isinstance(fields, dict):
        raise YamlError(Text("the front matter must be lines of key: value, such as description: What it does"), 2)
    return SkillFile(header, fields, body.strip())


def _tidy(line: str) -> str:
    line = plain_spaces(line).replace("\t", "  ").rstrip()
    # JSON writes an emoji as two escapes, which YAML refuses.
    line = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), line)
    return _TIGHT.sub(r"\1: ", line)


def _parse(lines: list[str]) -> HeaderValue:
    for index, line in enumerate(lines):
        # Prose may hold anything, and YAML would cut "order #123" short without a word.
        if line[:11].lower() == "description":
            _pull_up(lines, index)
            _quote(lines, index)
        elif line.lower() in ("read_when:", "read-when:"):
            _quote_items(lines, index + 1)
    for _ in range(_MAX_REPAIRS):
        try:
            return load("\n".join(lines))
        except YamlError as error:
            if not (isinstance(error.__cause__, yaml.YAMLError) and _quote(lines, (error.line or 1) - 1)):
                raise
    return load("\n".join(lines))


def _pull_up(lines: list[str], index: int) -> None:
    """Move a value that starts below its key up beside it."""
    below = "".join(lines[index + 1 : index + 2])
    if lines[index].lower() == "description:" and below.startswith(" ") and not _SETTING.match(below):
        lines[index : index + 2] = [f"{lines[index]} {below.strip()}", ""]


def _quote_items(lines: list[str], start: int) -> None:
    """Put the one-line items of a list of prose in quotes."""
    for index in range(start, len(lines)):
        item, below = _ITEM.fullmatch(lines[index]), "".join(lines[index + 1 : index + 2])
        if not item or below.startswith(" " * len(item[1])):
            return
        if not _WELL_FORMED.fullmatch(item[2]):
            lines[index] = item[1] + json.dumps(_COMMENT.sub("", item[2]), ensure_ascii=False)


def _quote(lines: list[str], index: int) -> bool:
    """Put the value that starts on this line in quotes, unless it has them. The line count stays."""
    entry = _ENTRY.fullmatch(lines[index]) if index < len(lines) else None
    if not entry or _BLOCK.fullmatch(entry[3]):
        return False
    indent, key, first = entry.groups()
    end = index + 1
    while end < len(lines) and (
        not lines[end] or (lines[end].startswith(indent + " ") and not _SETTING.match(lines[end]))
    ):
        end += 1
    parts = [part for part in (first, *map(str.strip, lines[index + 1 : end])) if part]
    if _WELL_FORMED.fullmatch(" ".join(parts)):
        return False
    value = " ".join(_COMMENT.sub("", part) for part in parts).strip()
    lines[index:end] = [f"{indent}{key}: {json.dumps(value, ensure_ascii=False)}", *[""] * (end - index - 1)]
    return True


def load(source: str) -> HeaderValue:
    """Read YAML, or JSON, into text, lists and fields."""
    document = _Reader(source).document()

    def with_lines(value: yamlfile.Value, *place: str | int) -> HeaderValue:
        if isinstance(value, dict):
            return {
                key: HeaderField(with_lines(one, *place, key), document.line(*place, key)) for key, one in value.items()
            }
        if isinstance(value, list):
            return [with_lines(one, *place, index) for index, one in enumerate(value)]
        return value or ""

    return with_lines(document.data or {})


def walk(value: HeaderValue) -> Iterator[tuple[str, HeaderField]]:
    """Every key, however deep."""
    if isinstance(value, list):
        for item in value:
            yield from walk(item)
    elif isinstance(value, dict):
        for key, field in value.items():
            yield key, field
            yield from walk(field.value)


def strings(field: HeaderField | None, separator: str = r"[\s,]+") -> list[str]:
    """The items of a list, or of a string that holds several."""
    value = field.value if field else []
    items = re.split(separator, value) if isinstance(value, str) else value
    return [item.strip() for item in items if isinstance(item, str) and item.strip()]
