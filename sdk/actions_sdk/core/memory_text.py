"""A contact's memory as the model reads it. The cap on memory counts this text."""

import json
from collections.abc import Iterator, Mapping
from typing import Any


def render_memory(memory: Mapping[str, Any]) -> str:
    """Markdown: plain entries first, then a section for each category. Empty when there is nothing."""
    plain = {key: value for key, value in memory.items() if not isinstance(value, Mapping)}
    sections = ["\n".join(_bullets(plain))]
    for key, value in memory.items():
        if isinstance(value, Mapping) and (lines := list(_bullets(value))):
            sections.append("\n".join([f"## {_line(key)}", *lines]))
    return "\n\n".join(filter(None, sections))


def _bullets(entries: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in entries.items():
        if not isinstance(value, Mapping):
            yield f"{indent}- {_line(key)}: {_line(value)}"
        elif inner := list(_bullets(value, indent + "  ")):
            yield f"{indent}- {_line(key)}:"
            yield from inner


def _line(value: Any) -> str:
    # On one line, so that what a customer typed cannot open a section of the prompt.
    return " ".join((value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).split())
