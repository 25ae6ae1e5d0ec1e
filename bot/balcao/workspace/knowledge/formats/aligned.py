"""Turns lines whose phrases stand in columns into the cells of a table."""

from collections.abc import Sequence
from itertools import pairwise

from balcao.workspace.knowledge.formats.cells import EMPTY, Cell
from balcao.workspace.knowledge.formats.placed import Phrase, PrintedLine, gap

Extent = tuple[float, float]


def cells_of(lines: Sequence[PrintedLine]) -> list[list[Cell]]:
    records = [line for line in lines if len(line) > 1]
    priced = [line for line in records if _has_amount(line)]
    spans = _spans(priced or records or lines)
    rows: list[list[Cell]] = []
    record: PrintedLine | None = None
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else None
        if (
            len(line) > 1
            and priced
            and not _has_amount(line)
            and (not record or not _continues(line, lines, at, record))
        ):
            over_header = following and len(following) >= len(line) and not _has_amount(following)
            rows.append(_groups(line, spans) if over_header and not record else _row(line, spans))
        elif record and _continues(line, lines, at, record):
            rows[-1] = [_joined(upper, lower) for upper, lower in zip(rows[-1], _row(line, spans), strict=True)]
        elif len(line) == 1 and line[0].is_value and rows and sum(map(bool, rows[-1])) == 1:
            # A price that is set between a name and its description.
            rows[-1], record = [_joined(*pair) for pair in zip(rows[-1], _row(line, spans), strict=True)], lines[at - 1]
        elif len(line) == 1 and not line[0].is_value:
            name = (following or line)[0]
            stands_out = line[0].bold or line[0].size > 1.1 * name.size
            if stands_out or (record and gap(lines[at - 1], line) > gap(line, following or line) + 0.4):
                rows.append([])
            rows.append([Cell(line[0].text, stands_out), *[EMPTY] * len(spans)])
            record = None
        else:
            rows.append(_row(line, spans))
            record = line
    return rows


def _has_amount(line: PrintedLine) -> bool:
    return any(phrase.is_amount for phrase in line)


def _spans(lines: Sequence[PrintedLine]) -> list[Extent]:
    """Where the columns are. The fullest lines say, and another adds only what stands clear of those."""
    spans: list[Extent] = []
    for line in sorted(lines, key=len, reverse=True):
        for phrase in line:
            met = [span for span in spans if _overlap(phrase, span) > 0]
            if len(met) == 1:
                spans[spans.index(met[0])] = min(phrase.left, met[0][0]), max(phrase.right, met[0][1])
            elif not met:
                spans.append((phrase.left, phrase.right))
    return sorted(spans)


def _overlap(phrase: Phrase, span: Extent) -> float:
    """Negative when they are apart."""
    return min(phrase.right, span[1]) - max(phrase.left, span[0])


def _row(line: PrintedLine, spans: Sequence[Extent]) -> list[Cell]:
    """The last cell takes the name of a column that has no values, which must not be given to its neighbour."""
    if len(line) == len(spans):
        return [*(Cell(phrase.text, phrase.bold) for phrase in line), EMPTY]
    row = [EMPTY] * (len(spans) + 1)
    for phrase in sorted(line, key=lambda phrase: max(_overlap(phrase, span) for span in spans) <= 0):
        met = [at for at, span in enumerate(spans) if _overlap(phrase, span) > 0]
        at = max(range(len(spans)), key=lambda at: _overlap(phrase, spans[at]))
        at = met[0] if met and not phrase.is_value else -1 if row[at] and not met else at
        row[at] = _joined(row[at], Cell(phrase.text, phrase.bold))
    return row


def _groups(line: PrintedLine, spans: Sequence[Extent]) -> list[Cell]:
    """The upper row of a header, whose names are at the left of their columns or centred over them."""
    if all(any(abs(phrase.left - left) < 2 for left, _ in spans) for phrase in line):
        return _row(line, spans)
    corner = [phrase for phrase in line[:1] if _overlap(phrase, spans[0]) > 0]
    cells = {phrase: Cell(phrase.text, phrase.bold) for phrase in line}
    groups = line[len(corner) :]
    nearest = [min(groups, key=lambda p: abs(p.left + p.right - left - right)) for left, right in spans[1:]]
    if set(nearest) != set(groups):
        return _row(line, spans)
    return [cells[corner[0]] if corner else EMPTY, *(cells[phrase] for phrase in nearest), EMPTY]


def _continues(line: PrintedLine, lines: Sequence[PrintedLine], at: int, record: PrintedLine) -> bool:
    """Whether the line is the rest of the record above: a cell that was wrapped, or a description below a name."""
    above = gap(lines[at - 1], line)
    if any(phrase.is_amount for phrase in line) or above > 1:
        return False
    first, name = line[0], record[0]
    if first.size > 1.05 * name.size or (first.bold and not name.bold) or first.text.isupper() > name.text.isupper():
        return False
    if first.text[0].islower() > name.text[0].islower() or first.text[0] == "(" or first.left > name.right:
        return True
    lesser = first.size < 0.95 * name.size or name.bold > first.bold or name.text.isupper() > first.text.isupper()
    nearer = any(gap(upper, lower) > above + 0.3 for upper, lower in pairwise(lines[at : at + 3]))
    return len(line) == 1 and (lesser or nearer or "," in first.text)


def _joined(upper: Cell, lower: Cell) -> Cell:
    if not (upper and lower):
        return upper or lower
    return Cell(upper.text + (" " if lower.text[0].islower() else "\n") + lower.text, upper.strong)
