"""Parts a row in which several records were typed, one on each line of its cells."""

import re

from balcao.workspace.knowledge.formats.cells import (
    CURRENCY,
    VALUES,
    Cell,
    CellKind,
    TableRow,
    check_size,
    filled,
    kind_of,
)

_AMOUNT = re.compile(rf"(a partir de |desde |from )?({CURRENCY} ?)?\d[\d.,]*( ?({CURRENCY}|reais))?\*?", re.IGNORECASE)


def unstacked(row: TableRow) -> list[TableRow]:
    """A row for each line, if a list of names stands beside as many prices. Otherwise the row as it is."""
    lines = {cell: [line.strip() for line in cell.text.split("\n")] for cell in filled(row) if "\n" in cell.text}
    heights = {len(texts) for texts in lines.values()}
    if len(heights) != 1 or not any(map(_are_names, lines.values())) or not any(map(_are_prices, lines.values())):
        return [row]
    if any(cell.kind in VALUES for cell in row if cell not in lines):  # it may be for one line, or for all together
        return [row]
    check_size((height := heights.pop()) * len(row))
    parts = {cell: [Cell(text, cell.strong) for text in texts] for cell, texts in lines.items()}
    return [[parts[cell][at] if cell in parts else cell for cell in row] for at in range(height)]


def _are_names(lines: list[str]) -> bool:
    """Not one name that runs on, or has its description below it."""
    runs_on = any(line[:1] in ("", "(") or line[0].islower() > lines[0][:1].islower() for line in lines)
    return not runs_on and all(kind_of(line) in (CellKind.TEXT, CellKind.MEASURE) for line in lines)


def _are_prices(lines: list[str]) -> bool:
    """With any other words, or struck through, they may be two prices of one thing."""
    worded = [line for line in lines if not _AMOUNT.fullmatch(line)]
    return len(worded) < len(lines) and all(kind_of(line) in (CellKind.NO_PRICE, CellKind.EMPTY) for line in worded)
