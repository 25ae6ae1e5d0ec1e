"""Finds the rows of a table that name its columns."""

from collections.abc import Sequence
from itertools import pairwise

from balcao.workspace.knowledge.formats.cells import AMOUNTS, VALUES, CellKind, TableRow, filled

LOOK_AHEAD = 12
_NAME_CHARS = 60
_MOST_ROWS = 3


def header_rows(rows: Sequence[TableRow], current: Sequence[str], apart: bool = True) -> int:
    """How many of these rows, from the first on, are a header.

    `current` has the names in force above them. They are `apart` if no record stands right above.
    """
    if not rows or any(cell.kind is CellKind.PRICE for cell in rows[0]) or filled(rows[0]) in ([], [rows[0][0]]):
        return 0
    for count in range(min(_MOST_ROWS, len(rows) - 1), 0, -1):
        last, below = rows[count - 1], _records(rows[count:])
        stacked = all(_groups(upper, lower, below) for upper, lower in pairwise(rows[:count]))
        if (
            stacked
            and (count == 1 or apart or not current or holds(AMOUNTS, below, 0))
            and _names_columns(last, below, current if count == 1 else (), apart)
        ):
            return count
    return 0


def column_names(header: Sequence[TableRow]) -> list[str]:
    """Each column's names from the top down. In a CSV, a merged name is followed by empty cells."""
    names: list[list[str]] = [[] for _ in header[0]]
    for depth, row in enumerate(header):
        group = ""
        for column, cell in enumerate(row):
            named_below = any(lower[column] and lower[column] is not cell for lower in header[depth + 1 :])
            name = cell.text or (group if named_below else "")
            group = name if named_below else ""
            names[column].append(" ".join(name.split()).rstrip(": "))
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in names]


def holds(kinds: Sequence[CellKind], rows: Sequence[TableRow], column: int) -> bool:
    """Whether at least half of what the column holds is of these kinds."""
    found = [row[column].kind for row in rows if row[column].kind not in (CellKind.EMPTY, CellKind.NO_PRICE)]
    return bool(found) and 2 * sum(kind in kinds for kind in found) >= len(found)


def _records(rows: Sequence[TableRow]) -> list[TableRow]:
    """The rows of several cells, as far as the next gap."""
    found: list[TableRow] = []
    for row in rows:
        if len(filled(row)) > 1:
            found.append(row)
        elif len(found) > 1 and not any(row):
            break
    return found or [row for row in rows if any(cell.kind in AMOUNTS for cell in row)]


def _groups(upper: TableRow, lower: TableRow, below: Sequence[TableRow]) -> bool:
    """Whether `upper` gathers the columns of `lower` in groups, and is no title or record."""
    if (len(filled(upper)) < 2 and upper[0]) or not any(upper) or any(cell.kind is CellKind.PRICE for cell in upper):
        return False
    names = [cell.text for cell in filled(lower)]
    spans = any(left and left is right for left, right in pairwise(upper))
    over_values = any(
        cell.kind in (CellKind.TEXT, CellKind.MEASURE) and cell is not upper[at] and holds(AMOUNTS, below[:1], at)
        for at, cell in enumerate(lower)
    )
    if not over_values and not (spans and all(cell.strong for cell in filled(lower))):
        return False
    cards = holds(AMOUNTS, below[:1], 0) and holds(AMOUNTS, below[:1], len(lower) - 1)
    corner = not upper[0] or not lower[0] or upper[0] is lower[0]
    return spans or corner or cards or len(set(names)) < len(names)


def _names_columns(row: TableRow, below: Sequence[TableRow], current: Sequence[str], apart: bool) -> bool:
    cells = filled(row)
    if not below or not cells or (len(cells) < 2 and (row[0] or len(row) > 2 or current)):
        return False
    rest = [cell for cell in cells if cell is not row[0]]
    if any(cell.kind is CellKind.PRICE for cell in cells) or all(cell.kind is CellKind.NO_PRICE for cell in rest):
        return False
    marked = all(cell.strong for cell in rest) and not all(cell.strong for cell in filled(below[0][1:]))
    amounts = [at for at in range(len(row)) if holds(AMOUNTS, below, at)]
    if any(cell.kind is CellKind.NUMBER for cell in rest):
        return _numbers_name_columns(row, below, marked and not current)
    known = any(cell.is_column_name for cell in rest)
    over_amounts = [row[at] for at in amounts if row[at].kind in (CellKind.TEXT, CellKind.MEASURE)]
    if current:
        return _starts_another_table(row, below[0], current, amounts, marked, apart)
    if marked:
        return True
    if len(filled(below[0])) >= len(cells) and _is_plainly_header(below[0]) and not _is_plainly_header(row):
        return False  # a line about the table, such as "Updated;March"
    if over_amounts and (len(over_amounts) > 1 or over_amounts[0] is not row[0] or known):
        return 2 * len(cells) >= len(filled(below[0]))
    if not row[0] and below[0][0] and len(cells) > 1:
        return True
    if any(cell.kind is not CellKind.TEXT or len(cell.text) > _NAME_CHARS or _is_sentence(cell.text) for cell in cells):
        return known and row[0].is_column_name
    return known or len(cells) > 2 or any(row[at] and holds(VALUES, below, at) for at in range(1, len(row)))


def _is_sentence(text: str) -> bool:
    return text[-1] in ".?!" and len(text.split()) > 2


def _is_plainly_header(row: TableRow) -> bool:
    return all(cell.kind not in AMOUNTS for cell in row) and any(cell.is_column_name for cell in row[1:])


def _numbers_name_columns(row: TableRow, below: Sequence[TableRow], marked: bool) -> bool:
    """Years, sizes and quantities can head columns of prices."""
    numbered = [at for at, cell in enumerate(row) if at and cell.kind is CellKind.NUMBER]
    if not all(row[at].text.strip("*").isdigit() for at in numbered):
        return False
    years = len(numbered) > 1 and all(row[at].text[:2] == "20" and len(row[at].text) == 4 for at in numbered)
    over_prices = all(holds([CellKind.PRICE], below, at) for at in numbered)
    corner = row[0].is_column_name and not any(other[0].is_column_name for other in below)
    if len(numbered) == 1:
        return corner and over_prices
    return corner or (marked and (years or not row[0])) or (over_prices and (years or marked or not row[0]))


def _starts_another_table(
    row: TableRow, following: TableRow, current: Sequence[str], amounts: Sequence[int], marked: bool, apart: bool
) -> bool:
    """Further down it takes more to be a header, since a record may have words in place of its price."""
    if [cell.text for cell in row[1:]] == list(current[1:]):
        return True
    known = any(cell.is_column_name for cell in row[1:])
    over = [row[at] for at in amounts if following[at].kind in AMOUNTS]
    if not over or any(cell.kind not in (CellKind.TEXT, CellKind.MEASURE) for cell in over):
        return marked or (known and (row[0].is_column_name or all(cell.is_column_name for cell in filled(row[1:]))))
    capitals = row[0].text.isupper() and not following[0].text.isupper()
    wider = len(current) == len(row) and any(row[at] and not current[at] for at in amounts if at)
    # In a table that compares plans, a row of words between two rows of numbers is only another row.
    distinct = len({cell.text for cell in over}) == len(over) > 1 and (apart or wider or 0 in amounts)
    return marked or capitals or distinct or (known and (apart or row[0].is_column_name))
