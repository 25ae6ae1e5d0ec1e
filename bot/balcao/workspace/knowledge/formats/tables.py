"""Reads a table of any format, and keeps each value with its row, its column and its section.

Each row becomes a passage that repeats the names of the columns, since a question is about one row.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from balcao.workspace.knowledge.formats.cells import (
    AMOUNTS,
    EMPTY,
    VALUES,
    Cell,
    CellKind,
    TableRow,
    check_size,
    filled,
)
from balcao.workspace.knowledge.formats.headers import LOOK_AHEAD, column_names, header_rows, holds
from balcao.workspace.knowledge.formats.stacked import unstacked
from balcao.workspace.knowledge.outline import Outline

_SECTION_CHARS = 80
_SAMPLE_ROWS = 200
_NOTE = re.compile(r"\* |\(|(obs\w*\.?|not[ae]s?): ", re.IGNORECASE)
_REMARKS = re.compile(r"obs(\b|erva)|not[ae]s?\b|comm?ent|remark|deta(il|lh|ll)", re.IGNORECASE)
_UNNAMED_SHEET = re.compile(r"(sheet|plan|planilha|folha|hoja|página) ?\d*", re.IGNORECASE)


def read_table(rows: Sequence[TableRow], outline: Outline, title: str = "") -> None:
    for table in _tables(_trimmed([line for row in rows for line in unstacked(row)])):
        if len(table[0]) > 1:
            _Reader(table, outline, title).read()
        else:
            outline.passage("\n".join(cell.text for cell in filled([row[0] for row in table])), [title])


def sheet_title(name: str) -> str:
    """Nothing, for a name that the program gave."""
    return "" if _UNNAMED_SHEET.fullmatch(name) else name


def _trimmed(rows: Sequence[TableRow]) -> list[TableRow]:
    """A rectangle, in which one empty row or column stands for several, and none is at an edge."""
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    columns = used[:1] + [
        at for before, column in pairwise(used) for at in range(max(before + 1, column - 1), column + 1)
    ]
    kept = [row for has_text, run in groupby(rows, any) for row in (run if has_text else [()])]
    kept = kept[1:] if kept and not kept[0] else kept
    check_size(len(kept) * len(columns))
    return [[row[at] if at < len(row) else EMPTY for at in columns] for row in kept] if columns else []


def _tables(rows: list[TableRow]) -> Iterator[list[TableRow]]:
    """Part the tables that stand side by side. Each stretch between two headers may be laid out in its own way."""
    for stretch in _stretches(rows):
        edges = [0, *_left_edges(stretch), len(stretch[0])]
        if len(edges) == 2:
            yield _without_gaps(stretch)
            continue
        for left, right in pairwise(edges):
            if part := _trimmed([row[left:right] for row in stretch]):
                yield _without_gaps(part)


def _stretches(rows: list[TableRow]) -> Iterator[list[TableRow]]:
    """Cut at an empty row, where a header follows that uses other columns than the table above."""
    start, columns = 0, set[int]()
    for at, row in enumerate(rows):
        if len(filled(row)) > 1:
            columns |= _used(row)
        elif columns and not any(row):
            ahead = rows[at + 1 : at + LOOK_AHEAD]
            first = next((n for n, later in enumerate(ahead) if len(filled(later)) > 1), None)
            if first is not None and _used(ahead[first]) != columns and header_rows(ahead[first:], ["?"]):
                yield _trimmed(rows[start:at])
                start, columns = at + 1, set()
    if rest := _trimmed(rows[start:]):
        yield rest


def _used(row: TableRow) -> set[int]:
    return {column for column, cell in enumerate(row) if cell}


def _without_gaps(rows: list[TableRow]) -> list[TableRow]:
    used = sorted(set().union(*map(_used, rows)))
    return [[row[at] for at in used] for row in rows]


def _left_edges(rows: list[TableRow]) -> Iterator[int]:
    """The columns where names start again after values, and lead to values of their own."""
    records = [row for row in rows[:_SAMPLE_ROWS] if len(filled(row)) > 1]
    body = [row for row in records if any(cell.kind in VALUES for cell in row)]
    if not body:
        return
    width = len(rows[0])
    empty = [not any(row[at] for row in records) for at in range(width)]
    values = [holds(VALUES, body, at) for at in range(width)]
    amounts = [holds(AMOUNTS, body, at) for at in range(width)]
    prices = [holds([CellKind.PRICE], body, at) for at in range(width)]
    header = next((row for row in records[: records.index(body[0])] if len(filled(row)) > 2), None)
    start = 0
    for at in range(2, width - 1):
        if empty[at] or not any(values[start + 1 : at]):
            continue
        if header:
            before = {cell.text for cell in filled(header[start:at])}
            again = header[at].text == header[start].text != "" or (
                amounts[at - 1] and not values[at] and any(cell.text in before for cell in header[at + 1 :])
            )
            again = again and header[at] is not header[at - 1]
        else:
            same_shape = values[start:at] == values[at : 2 * at - start]
            again = not values[at] and ((prices[at - 1] and any(prices[at:])) or (amounts[at - 1] and same_shape))
        if again or (empty[at - 1] and not values[at] and any(values[at:])):
            yield (start := at)


class _Reader:
    """Walks down one table, remembering the header and the sections above each row."""

    def __init__(self, rows: list[TableRow], outline: Outline, title: str) -> None:
        self._rows, self._outline, self._title = rows, outline, title
        self._names: list[str] = []
        self._unused: dict[str, None] = {}
        """The names under which nothing has stood yet."""
        self._is_sure = True
        self._sections: list[Cell] = []
        self._labels: list[Cell] = []
        """Rows of one cell, which become sections if a record or a header follows."""
        self._above: TableRow = ()
        """The last record of this section."""
        self._before_gap: TableRow = ()
        """The record above an empty row, until the next record or header."""
        self._first_under_header = False
        self._lines: list[str] = []
        self._plain_sections = _has_plain_sections(rows)

    def read(self) -> None:
        at = 0
        while at < len(self._rows):
            row, ahead = self._rows[at], self._rows[at : at + LOOK_AHEAD]
            apart = at == 0 or len(filled(self._rows[at - 1])) < 2
            # Below the first record of a table with no header, a header has to be as plain as a second one.
            count = header_rows(ahead, self._names or ["?" if cell else "" for cell in self._above], apart)
            if count:
                self._close_header()
                self._open_sections()
                self._open_header(ahead[:count])
            elif not any(row):
                self._before_gap = self._above
            elif self._is_label(at):
                self._labels += filled(row)
            elif self._names and len(ahead) > 1 and len(filled(row)) > 1 and _is_section_with_remark(row, ahead[1]):
                name, *remarks = (cell.text for cell in filled(row))
                self._labels.append(Cell(f"{name} ({', '.join(remarks)})", row[0].strong))
            elif len(cells := filled(row)) == 1 and _is_note(cells[0]):
                self._lines.append(cells[0].text)
            else:
                self._open_sections()
                self._record(row)
            at += count or 1
        self._close_header()
        self._lines += (label.text for label in self._labels)
        self._flush()

    def _is_label(self, at: int) -> bool:
        """A row of one cell is a title or a section, unless it looks like any other row that lacks its price."""
        row = self._rows[at]
        if len(cells := filled(row)) != 1 or cells[0].kind in AMOUNTS or _is_note(cells[0]):
            return False
        if at and cells[0] in self._rows[at - 1]:
            return False
        ahead = self._rows[at + 1 : at + LOOK_AHEAD]
        first = next((n for n, later in enumerate(ahead) if len(filled(later)) > 1), None)
        if first is None:
            return False
        label, peer = cells[0], ahead[first][row.index(cells[0])]
        return (
            not (self._names or self._above)
            or row.count(label) > 1
            or label.text.endswith(":")
            or (label.strong and not peer.strong)
            or _in_capitals(label) > _in_capitals(peer)
            or (bool(row[0]) and (self._plain_sections or (not any(self._rows[at - 1]) and any(ahead[0]))))
            or (self._first_under_header and not self._labels and bool(row[0]) and self._has_sections_below(at))
            or header_rows(ahead[first:], self._names or ["?"]) > 0
        )

    def _has_sections_below(self, start: int) -> bool:
        below = self._rows[start + 1 : start + _SAMPLE_ROWS]
        return any(
            filled(row) == [row[0]] and any(_style(row[0])) and len(filled(then)) > 1 for row, then in pairwise(below)
        )

    def _open_header(self, header: Sequence[TableRow]) -> None:
        names = column_names(header)
        # Repeated or not, a table's own header may name a column that is empty.
        self._is_sure = not (self._names or self._above) or names[1:] == self._names[1:]
        self._names, self._unused = names, dict.fromkeys(filter(None, names))
        self._above, self._before_gap, self._first_under_header = (), (), True

    def _close_header(self) -> None:
        """A row that was taken for a header, and named nothing, may have been a record."""
        if self._unused:
            self._lines.append(" | ".join(self._unused))
        self._flush()

    def _open_sections(self) -> None:
        """A section takes the place of the last one that was written in the same style."""
        if not self._labels:
            return
        self._flush()
        deepest = len(self._sections) - len(self._labels)
        styles = [_style(section) for section in self._sections]
        alike = [depth for depth, style in enumerate(styles) if style == _style(self._labels[0]) and depth <= deepest]
        kept = len(self._sections) if self._first_under_header else max(alike, default=max(deepest, 0))
        self._sections[kept:], self._labels, self._above = self._labels, [], ()

    def _record(self, row: TableRow) -> None:
        if self._before_gap and _is_another_list(self._before_gap, row):
            self._names = []
        self._before_gap = ()
        self._above = row = self._with_groups(row)
        self._first_under_header = False
        if self._names:
            named = dict.fromkeys((name, cell) for name, cell in zip(self._names, row, strict=True) if cell)
            used = {name for name, _ in named}
            self._unused = {} if self._is_sure else {name: None for name in self._unused if name not in used}
            text = "\n".join(f"{name}: {cell.text}" if name else cell.text for name, cell in named)
        else:
            first, *rest = (cell.text for cell in filled(row))
            text = f"{first.rstrip(': ')}: {' | '.join(rest)}" if rest else first
        # With no header and no price it is a list, such as opening hours, that is best read whole.
        alone = bool(self._names) or any(cell.kind is CellKind.PRICE for cell in row)
        if alone:
            self._flush()
        self._lines.append(text)
        if alone:
            self._flush()

    def _with_groups(self, row: TableRow) -> TableRow:
        """Empty cells before a row's name repeat the group above them, but never a number, a code or a remark."""
        start = min(_used(row))
        groups = self._above[:start]
        if row[start].kind in AMOUNTS or not groups or not all(map(_is_group, groups)):
            return row
        remarks = {at for at, name in enumerate(self._names) if _REMARKS.match(name)}
        return [*(EMPTY if at in remarks else cell for at, cell in enumerate(groups)), *row[start:]]

    def _flush(self) -> None:
        if self._lines:
            self._outline.passage("\n".join(self._lines), [self._title, *(cell.text for cell in self._sections)])
            self._lines = []


def _has_plain_sections(rows: Sequence[TableRow]) -> bool:
    """Whether rows of one cell divide the table although nothing in their look says so."""
    rows = [row for row in rows if any(row)]
    first_value = next((at for at, row in enumerate(rows) if any(cell.kind in VALUES for cell in row[1:])), 0)
    lone = {at: row[0] for at, row in enumerate(rows[:-1]) if row[0] and len(filled(row)) == 1}
    plain = [at for at, cell in lone.items() if _style(cell) == _style(rows[first_value][0]) and not _is_note(cell)]
    if len(plain) > 1 and first_value - 1 in plain:
        return True
    # Or the same names come again below one.
    names = [row[0].text for row in rows]
    return any(names[at + 1] and names[at + 1] in names[first_value:at] for at in plain[:_SAMPLE_ROWS])


def _style(cell: Cell) -> tuple[bool, bool]:
    return cell.strong, _in_capitals(cell)


def _in_capitals(cell: Cell) -> bool:
    return cell.text.partition("(")[0].isupper()


def _is_section_with_remark(row: TableRow, following: TableRow) -> bool:
    """A name that stands out, with nothing in the columns of the amounts and some words elsewhere."""
    amounts = [at for at, cell in enumerate(following) if cell.kind in AMOUNTS]
    stands_out = row[0].strong > following[0].strong or _in_capitals(row[0]) > _in_capitals(following[0])
    return (
        bool(amounts) and stands_out and not any(row[at] for at in amounts) and all(c.kind not in AMOUNTS for c in row)
    )


def _is_note(cell: Cell) -> bool:
    return len(cell.text) > _SECTION_CHARS or cell.text.endswith((".", "!")) or bool(_NOTE.match(cell.text))


def _is_group(cell: Cell) -> bool:
    is_code = " " not in cell.text and any(map(str.isdigit, cell.text)) and cell.kind is CellKind.TEXT
    return cell.kind in (CellKind.TEXT, CellKind.MEASURE) and not is_code


def _is_another_list(above: TableRow, row: TableRow) -> bool:
    """Opening hours under a price list are not prices."""
    kinds = [(upper.kind, lower.kind) for upper, lower in zip(above, row, strict=True)]
    return any(upper in AMOUNTS and lower is CellKind.MEASURE for upper, lower in kinds) and not any(
        cell.kind in AMOUNTS for cell in row
    )
