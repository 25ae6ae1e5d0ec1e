"""A rich message (Bot API 10.1) as plain text.

Blocks are read by the fields that they have, not by their type, so a newer kind keeps its words too.
"""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import Any

from balcao.channels import texts
from balcao_messages import Language

RichBlock = dict[str, Any]

_MOST_COLUMNS = 20


def blocks_text(blocks: Iterable[RichBlock], language: Language) -> str:
    return "\n".join(filter(None, (line for block in blocks for line in _lines(block, language))))


def every_block(holder: RichBlock) -> Iterator[RichBlock]:
    """At any depth, in reading order."""
    for block in (*holder.get("blocks", ()), *holder.get("items", ())):
        yield block
        yield from every_block(block)


def _lines(block: RichBlock, language: Language) -> Iterator[str]:
    yield _inline(block.get("summary"))
    body = "\n".join(filter(None, [_inline(block), blocks_text(block.get("blocks", ()), language)]))
    yield textwrap.indent(body, "> ") if block.get("type", "").endswith("quote") else body
    for item in block.get("items", ()):
        box = texts.checkbox(bool(item.get("is_checked"))) if item.get("has_checkbox") else ""
        inner = blocks_text(item.get("blocks", ()), language).replace("\n", "\n  ")
        yield " ".join(filter(None, [item.get("label") or "-", box, inner]))
    yield from _rows(block.get("cells", ()))
    yield from map(_inline, block.get("buttons", ()))
    if place := block.get("location"):
        yield texts.location(language, place["latitude"], place["longitude"])
    if block.get("type") == "divider":
        yield "---"
    caption = block.get("caption")
    yield _inline(caption)
    if credit := _inline(block.get("credit") or (caption.get("credit") if isinstance(caption, dict) else None)):
        yield f"— {credit}"


def _rows(table: Sequence[Iterable[RichBlock]]) -> Iterator[str]:
    """Each value stays in its column, and a cell that spans rows is repeated in them, so no price changes its name."""
    grid: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for number, cells in enumerate(table):
        row = grid[number]
        for cell in cells:
            first = next(column for column in count() if column not in row)
            height, width = min(cell.get("rowspan", 1), len(table) - number), min(cell.get("colspan", 1), _MOST_COLUMNS)
            for down, across in product(range(height), range(width)):
                grid[number + down][first + across] = "" if across else _inline(cell)
        yield " | ".join(row.get(column, "") for column in range(max(row, default=-1) + 1))


def _inline(node: object) -> str:
    """A `RichText`: a string, a list, or a style round more of the same."""
    match node:
        case str():
            return node
        case list():
            return "".join(map(_inline, node))
        case {"expression": str(text)} | {"alternative_text": str(text)}:
            return text
        case {"button": button}:
            return _inline(button)
        case {"type": "strikethrough", "text": text}:
            return f"~{_inline(text)}~"
        case {"type": "superscript" | "subscript" as place, "text": text}:  # or 10² would read as 102
            return f"{'^' if place == 'superscript' else '_'}{_inline(text)}"
        case (
            {"text": text, "url": str(address)}
            | {"text": text, "email_address": str(address)}
            | {"text": text, "phone_number": str(address)}
            | {"text": text, "copy_text": {"text": str(address)}}
        ):
            return texts.link(_inline(text), address)
        case {"text": text}:
            return _inline(text)
    return ""
