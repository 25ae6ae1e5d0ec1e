"""Reads the lines that a document or a slide sets in columns with the Tab key."""

from collections.abc import Sequence

from balcao.workspace.knowledge.formats.cells import VALUES, Cell, TableRow, filled
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.outline import Outline


def has_columns(text: str) -> bool:
    return "\t" in text.strip()


def read_tabbed(paragraphs: Sequence[Cell], outline: Outline) -> bool:
    """Read them as a table if their columns are certain, and say whether they were."""
    rows = [_cells(line, paragraph.strong) for paragraph in paragraphs for line in paragraph.text.split("\n")]
    records = [row for row in rows if any(row[1:])]
    if len(records) < 2 or not any(cell.kind in VALUES for row in records for cell in filled(row)[1:]):
        return False
    if len({len(filled(row[1:])) for row in records}) == 1:  # nothing is missing, so further tabs only fill space
        rows = [[row[0], *filled(row[1:])] for row in rows]
    elif not all(records[0][1:]) or any(len(row) != len(records[0]) for row in records):
        return False  # a long name runs past a tab stop, and a short one takes two tabs to reach it
    read_table(rows, outline)
    return True


def _cells(line: str, strong: bool) -> TableRow:
    """Text that is struck through across a tab is marked in each cell."""
    cells, struck = [], False
    for part in line.rstrip().split("\t"):
        text = "~~" * struck + " ".join(part.split())
        struck = text.count("~~") % 2 == 1
        cells.append(Cell((text + "~~" * struck).replace("~~~~", ""), strong))
    return cells
