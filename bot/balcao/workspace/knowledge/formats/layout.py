"""Gives text that is placed on pages its headings, paragraphs and tables back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from balcao.workspace.knowledge.formats.aligned import cells_of
from balcao.workspace.knowledge.formats.cells import Cell, CellKind
from balcao.workspace.knowledge.formats.placed import Box, Phrase, PrintedLine, columns, gap, lines_of, turns_page
from balcao.workspace.knowledge.formats.prose import is_label, read_paragraphs, read_plain
from balcao.workspace.knowledge.formats.tabbed import read_tabbed
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.outline import Outline

_HEADING_CHARS = 150
_LINES_BETWEEN_RECORDS = 4
_WRAPPED_WORDS = 5
_BULLET = re.compile(r"[-–•*·▪●] |\d{1,2}[.)] ")


class Layout:
    def __init__(self, phrases: Sequence[Phrase], outline: Outline) -> None:
        """`phrases` are those of the whole document, which tell how ordinary text looks."""
        self._outline = outline
        looks: Counter[tuple[float, bool]] = Counter()
        for phrase in phrases:
            cells = (cell.text for row in phrase.table for cell in row)
            looks[round(phrase.size), phrase.bold] += len(phrase.text) + sum(map(len, cells))
        usual, self._bold = max(looks, key=lambda look: looks[look], default=(0, False))
        self._sizes = sorted({size for size, _ in looks if size > 1.1 * usual}, reverse=True)

    def read(self, lines: list[PrintedLine]) -> None:
        for kind, part in self._parts(lines):
            if kind == "ruled":
                for _, tables in groupby((line[0] for line in part), lambda table: len(table.table[0])):
                    read_table([row for table in tables for row in table.table], self._outline)
            elif kind == "aligned":
                read_table(cells_of(part), self._outline)
            else:
                self._read_text([line[0] for line in part])

    def _parts(self, lines: list[PrintedLine]) -> Iterator[tuple[str, list[PrintedLine]]]:
        at = 0
        while at < len(lines):
            end = at + 1
            if lines[at][0].table:
                kind = "ruled"
                while end < len(lines) and lines[end][0].table and _runs_on(lines[end - 1][0], lines[end][0]):
                    end += 1
            elif self._starts_table(lines, at):
                kind, end = "aligned", self._table_end(lines, at)
            else:
                kind = "text"
                while end < len(lines) and not lines[end][0].table and not self._starts_table(lines, end):
                    end += 1
            yield kind, lines[at:end]
            at = end

    def _starts_table(self, lines: list[PrintedLine], at: int) -> bool:
        """A table takes in the section over its first row, so that the next section can take that one's place."""
        if len(lines[at]) > 1:
            return True
        first, following = lines[at][0], lines[at + 1 : at + 2]
        if not following or following[0][0].table:
            return False
        if len(following[0]) > 1:
            return is_label(first.text) and not self._level(first)
        return following[0][0].is_amount and following[0][0].left > first.right

    def _table_end(self, lines: list[PrintedLine], start: int) -> int:
        last, has_values = start, False
        for at in range(start, len(lines)):
            line = lines[at]
            if line[0].table or at - last > _LINES_BETWEEN_RECORDS:
                break
            values = any(phrase.is_value for phrase in line)
            if len(line) == 1 and not line[0].is_amount:
                if at > start and (line[0].text.endswith("?") or self._heads_table(lines, at, start)):
                    break
                continue
            apart = gap(lines[at - 1], line) > 1.5 or turns_page(lines[at - 1], line) or at > last + 1
            if has_values and not values and (apart or all(p.bold for p in line)) and _is_new(line, lines[start:at]):
                break  # another header, whose columns may be elsewhere
            last, has_values = at, has_values or values
        end = last + 1
        while end < min(len(lines), last + _LINES_BETWEEN_RECORDS) and _is_description(
            lines[end - 1 : end + 1], lines[last]
        ):
            end += 1
        return end

    def _heads_table(self, lines: list[PrintedLine], at: int, start: int) -> bool:
        """A heading ends the table, unless the table has a header that holds for the rows below the heading too."""
        first = next((line for line in lines[start:at] if len(line) > 1), [])
        has_header = bool(first) and not any(phrase.is_amount for phrase in first)
        names = next((line[0] for line in lines[at : at + _LINES_BETWEEN_RECORDS] if len(line) > 1), lines[at][0])
        stands_out = lines[at][0].size > 1.05 * names.size or lines[at][0].bold > names.bold
        return bool(self._level(lines[at][0])) and stands_out and not has_header

    def _level(self, phrase: Phrase) -> int:
        """Of a heading, or else 0."""
        if (
            phrase.kind is CellKind.PRICE
            or phrase.is_amount
            or len(phrase.text) > _HEADING_CHARS
            or phrase.text[:2] == "- "
        ):
            return 0
        if round(phrase.size) in self._sizes and not phrase.text.endswith((".", ",")):
            return 2 + min(self._sizes.index(round(phrase.size)), 3)
        return 6 if phrase.bold and not self._bold and not phrase.text.endswith((".", ",")) else 0

    def _read_text(self, phrases: list[Phrase]) -> None:
        right = max(phrase.right for phrase in phrases)
        for level, run in groupby(phrases, self._level):
            text = _reflowed(list(run), right, is_heading=bool(level))
            if not level:
                read_plain(text, self._outline, level=7)
                continue
            for heading in text.split("\n"):
                self._outline.heading(level, heading)


def _is_new(line: PrintedLine, table: list[PrintedLine]) -> bool:
    """Neither the table's header again, nor the rest of a row whose cells were wrapped."""
    texts = [phrase.text for phrase in line]
    return not texts[0][0].islower() and all(texts != [phrase.text for phrase in other] for other in table[:4])


def _runs_on(table: Phrase, following: Phrase) -> bool:
    """Whether a table goes on at the top of the next page, where the lines are counted from the top again."""
    return following.top <= table.top and abs(following.left - table.left) + abs(following.right - table.right) < 4


def _is_description(pair: list[PrintedLine], record: PrintedLine) -> bool:
    line, name = pair[1][0], record[0]
    lesser = line.size < 0.95 * name.size or name.bold > line.bold or line.text[:1].islower() or line.left > name.right
    return len(pair[1]) == 1 and not line.table and not turns_page(*pair) and gap(*pair) < 0.8 and lesser


def _reflowed(phrases: list[Phrase], right: float, is_heading: bool) -> str:
    """Join the lines that the edge of the page broke."""
    spacing = min((gap([a], [b]) for a, b in pairwise(phrases) if b.top > a.top), default=0)
    parts = []
    for line, following in pairwise(phrases):
        next_word = (following.right - following.left) * (len(following.text.split()[0]) + 1) / len(following.text)
        full = line.right + next_word > right and len(line.text.split()) >= _WRAPPED_WORDS
        listed = _BULLET.match(following.text) or (
            line.kind is following.kind is CellKind.PRICE and line.text[-1].isdigit()
        )
        stop = line.text.endswith((".", "!", "?"))
        if gap([line], [following]) > min(spacing, 0.8) + 0.5:
            joint = "\n\n"
        elif not listed and (following.text[0].islower() or (full and not (stop and is_label(following.text)))):
            joint = "\n" if line.text.endswith("?") and not is_heading else " "
        else:
            joint = "\n\n" if stop or is_label(line.text) else "\n"
        parts.append(line.text + joint)
    return "".join(parts) + phrases[-1].text


def read_boxes(boxes: Sequence[Box], outline: Outline) -> None:
    """Text boxes side by side, with names in one and prices in the next, are a table."""
    placed = {
        Phrase(box.left, box.left + box.width, box.top, box.height or 1, "\n".join(box.lines).strip()): box
        for box in boxes
        if any(line.strip() for line in box.lines)
    }
    for is_table, run in groupby(lines_of(placed), lambda line: len(line) > 1 and any(map(_holds_values, line))):
        lines = list(run)
        if not is_table:
            for column in columns(lines):
                for phrase in (phrase for line in column for phrase in line):
                    if not read_tabbed([Cell(line) for line in placed[phrase].lines], outline):
                        read_paragraphs(phrase.text, outline)
            continue
        rows = [row for line in lines for row in _box_rows(line, [placed[phrase] for phrase in line])]
        read_table(cells_of(rows) if any(len(row) > 1 for row in rows) else [[Cell(r[0].text)] for r in rows], outline)


def _holds_values(box: Phrase) -> bool:
    lines = [Phrase(0, 0, 0, 0, line.strip()) for line in box.text.split("\n") if line.strip()]
    return 3 * sum(line.is_value for line in lines) > 1.5 * len(lines)


def _box_rows(line: PrintedLine, boxes: list[Box]) -> list[PrintedLine]:
    """Boxes with as many lines as each other are read across. Otherwise nothing says which line goes with which."""
    if len({len(box.lines) for box in boxes}) > 1:
        return [line]
    rows = [
        [Phrase(p.left, p.right, p.top + 30 * n, 10, b.lines[n].strip()) for p, b in zip(line, boxes, strict=True)]
        for n in range(len(boxes[0].lines))
    ]
    return [kept for row in rows if (kept := [phrase for phrase in row if phrase.text])]
