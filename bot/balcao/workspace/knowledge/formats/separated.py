"""Reads CSV as spreadsheets save it: with any separator."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from balcao.errors import OwnerError
from balcao.workspace.knowledge.formats.cells import Cell
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.outline import MAX_PASSAGES, Outline, TooLong
from balcao_messages import Text

# On a tie the earlier wins: a comma is the likeliest to stand inside a value.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'\A"?sep=(.)"?.*\n', re.IGNORECASE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_SAMPLE_ROWS = 50
_WHOLE = re.compile(r"(\w{0,2}[$€£] ?)?\d[\d.]*")
_BEFORE_CENTS = re.compile(r"(.*[$€£] ?)?\d[\d.]*")
_CENTS = re.compile(r"\d\d")
_PRICE_WITH_COMMA = re.compile(r"[$€£] ?\d[\d.]*(,\d{3})*,\d{2,3}(?!,?\d)")
_DECIMAL = re.compile(r"(?<![\d,.])\d[\d.]*,\d\d(?!,?\d)")


def read_csv(text: str, outline: Outline) -> None:
    try:
        rows = _rows(_FENCE.sub("", text))
    except csv.Error as error:
        raise OwnerError(Text("is not valid CSV ({error}); look for a quote that is not closed", error=error)) from None
    if sum(sum(map(bool, row)) > 1 for row in rows) > 2 * MAX_PASSAGES:
        raise TooLong.passages()
    read_table([[Cell(text) for text in row] for row in rows], outline)


def _rows(text: str) -> list[list[str]]:
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        candidates = _SEPARATORS if _has_separating_commas(text) else _SEPARATORS.replace(",", "")
        separator = max(candidates, key=lambda candidate: _regularity(text, candidate))
    # An unclosed quote takes in every later line, and would take this empty last one too.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    numbered = [(reader.line_num, row) for row in reader]
    if numbered[-1][1]:
        line = (numbered[-2][0] if len(numbered) > 1 else 0) + 1 + bool(declared)
        raise OwnerError(Text("has a quote on line {line} that is never closed; close or remove it", line=line))
    rows = [[_tidied(cell) for cell in row] for _, row in numbered]
    return _with_cents(rows) if separator == "," else rows


def _tidied(cell: str) -> str:
    return "\n".join(" ".join(line.split()) for line in cell.strip().splitlines())


def _has_separating_commas(text: str) -> bool:
    """A list in one column has its commas inside numbers, and perhaps in a few of its names."""
    lines = [line for line in text.split("\n") if line.strip()]
    separated = ["," in _DECIMAL.sub("", _PRICE_WITH_COMMA.sub("", line)) for line in lines]
    if _PRICE_WITH_COMMA.search(text):
        return separated[0] or 2 * sum(separated) >= sum("," in line for line in lines)
    return any(separated)


def _with_cents(rows: list[list[str]]) -> list[list[str]]:
    """Typed without quotes, 52,90 is two cells. That shows in a row longer than the header, or in cents such as 00."""
    numbered = [row for row in rows if _has_number(row)]
    ends_in_cents = all(_cents(row)[:1] == [len(row) - 1] for row in numbered) and any(
        row[-1][0] == "0" for row in numbered
    )
    width = 0
    for row in rows:
        if not _has_number(row):
            width = max(width, len(row))
        elif len(row) - len(cents := _cents(row)) == width or (width < 2 and ends_in_cents):
            for at in cents:
                row[at - 1 : at + 1] = [f"{row[at - 1]},{row[at]}"]
    return rows


def _has_number(row: list[str]) -> bool:
    return any(map(_WHOLE.fullmatch, row)) or bool(_cents(row))


def _cents(row: list[str]) -> list[int]:
    """From the right, since in 52,90,45,00 the 45 could be cents too."""
    found: list[int] = []
    for at in range(len(row) - 1, 0, -1):
        if _CENTS.fullmatch(row[at]) and _BEFORE_CENTS.fullmatch(row[at - 1]) and found[-1:] != [at + 1]:
            found.append(at)
    return found


def _regularity(text: str, separator: str) -> int:
    """How many of the first rows agree on a number of columns above one."""
    rows = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1)
    return max(widths.values(), default=0)
