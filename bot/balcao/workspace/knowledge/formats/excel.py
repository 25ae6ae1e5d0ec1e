"""Reads Excel workbooks: each visible sheet, with the values as it shows them."""

import io
import re
import zipfile
from typing import Any

import openpyxl
from babel import Locale

from balcao.workspace.knowledge.formats import pictures, texts
from balcao.workspace.knowledge.formats.archive import open_archive, parse
from balcao.workspace.knowledge.formats.cells import EMPTY, Cell, check_size
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.number_formats import shown
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raise_drawn_runs, raised, with_cents
from balcao.workspace.knowledge.formats.tables import read_table, sheet_title
from balcao.workspace.knowledge.outline import Outline

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_NO_RESULT = re.compile(rb"(</f>|<f [^<>]*/>)(<v ?/>|<v></v>)?</c>")


def read(data: bytes, job: Job, outline: Outline) -> None:
    archive = open_archive(data, outline)
    names = archive.namelist()
    # The file has no separators of its own: Excel takes them from the computer, of which the currency is a sign.
    in_reais = "xl/styles.xml" in names and re.search(rb"R\\?\$", archive.read("xl/styles.xml"))
    locale = Locale.parse("pt_BR" if in_reais else job.locale)
    book = openpyxl.load_workbook(io.BytesIO(data), data_only=True, keep_links=False, rich_text=True)
    unsolved = any(_NO_RESULT.search(archive.read(name)) for name in names if name.startswith("xl/worksheets/"))
    formulas = openpyxl.load_workbook(io.BytesIO(data), keep_links=False) if unsolved else None
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            outline.warn(texts.hidden_sheet(sheet.title))
            continue
        read_table(_grid(sheet, formulas and formulas[sheet.title], locale, outline), outline, sheet_title(sheet.title))
        margins = (
            part.text for edge in (sheet.oddHeader, sheet.oddFooter) for part in (edge.left, edge.center, edge.right)
        )
        outline.passage("\n".join(text for text in margins if text and not re.search("&[PNAFDT]", text)))
    if all(sheet.sheet_state == "visible" for sheet in book.worksheets):
        _read_drawings(archive, job, outline)
    elif any(name.startswith("xl/drawings/drawing") for name in names):  # they may be a hidden sheet's
        outline.warn(texts.DRAWINGS)


def _grid(sheet: Any, formulas: Any, locale: Locale, outline: Outline) -> list[list[Cell]]:
    hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden}
    hidden_columns = {
        number for run in sheet.column_dimensions.values() if run.hidden for number in range(run.min, run.max + 1)
    }
    cells: dict[tuple[int, int], Cell] = {}
    failed = []
    # Walking the rows would make a cell for each place up to the last one that was ever formatted.
    for place, cell in sheet._cells.items():
        if cell.data_type == "e" or (cell.value is None and _lacks_result(cell, formulas)):
            failed.append(cell.coordinate)
        elif cell.value is not None and (text := _text(cell, locale)):
            cells[place] = Cell(text, strong=bool(cell.font.b))
    if failed:
        outline.warn(texts.no_result(sheet.title, failed[0]))
    height, width = (max((place[axis] for place in cells), default=0) for axis in (0, 1))
    for merged in sheet.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            cells |= {(row, column): first for row, column in merged.cells if row <= height and column <= width}
    visible = {at: cell for at, cell in cells.items() if at[0] not in hidden_rows and at[1] not in hidden_columns}
    if set(visible.values()) != set(cells.values()):
        outline.warn(texts.hidden_cells(sheet.title))
    rows = sorted({number for row, _ in visible for number in (row, row + 1)} - hidden_rows)
    columns = sorted({number for _, column in visible for number in (column, column + 1)} - hidden_columns)
    check_size(len(rows) * len(columns))
    return [[visible.get((row, column), EMPTY) for column in columns] for row in rows]


def _lacks_result(cell: Any, formulas: Any) -> bool:
    """A program that writes formulas does not work them out. An empty text is a result."""
    return bool(formulas) and cell.data_type == "n" and formulas[cell.coordinate].data_type == "f"


def _text(cell: Any, locale: Locale) -> str:
    if isinstance(cell.value, list):  # runs of text, each in its own font
        runs = ((str(run), getattr(run, "font", cell.font)) for run in cell.value)
        parts = ((raised(text) if font.vertAlign == "superscript" else text, font.strike) for text, font in runs)
        text = "".join(f"~~{text}~~" if struck else text for text, struck in parts).strip()
        return with_cents(text, decimal_mark(text, str(locale)))
    text = shown(cell.value, cell.number_format, locale)
    return f"~~{text}~~" if text and cell.font.strike else text


def _read_drawings(archive: zipfile.ZipFile, job: Job, outline: Outline) -> None:
    for name in archive.namelist():
        if re.fullmatch(r"xl/drawings/drawing\d*\.xml", name):  # text boxes
            raise_drawn_runs(drawing := parse(archive, name))
            paragraphs = drawing.iter(f"{_DRAWING}p")
            text = "\n".join("".join(t.text or "" for t in p.iter(f"{_DRAWING}t")) for p in paragraphs)
            outline.passage(with_cents(text, decimal_mark(text, job.locale)))
        elif name.startswith("xl/media/") and not name.endswith("/"):
            pictures.add_embedded(archive.read(name), job, outline)
