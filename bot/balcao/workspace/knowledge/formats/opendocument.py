"""Reads LibreOffice's documents, spreadsheets and presentations, which store each value as it is shown."""

import re
from collections.abc import Iterator
from itertools import count, groupby

from balcao.workspace.knowledge.formats import pictures, texts
from balcao.workspace.knowledge.formats.archive import Element, open_archive, parse
from balcao.workspace.knowledge.formats.cells import EMPTY, Cell, check_size
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.layout import read_boxes
from balcao.workspace.knowledge.formats.placed import Box
from balcao.workspace.knowledge.formats.prose import read_paragraphs
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raised, with_cents
from balcao.workspace.knowledge.formats.tabbed import has_columns, read_tabbed
from balcao.workspace.knowledge.formats.tables import read_table, sheet_title
from balcao.workspace.knowledge.outline import MAX_PASSAGES, Outline, TooLong

_OFFICE, _TEXT, _TABLE, _DRAW, _STYLE, _SHOW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "text", "table", "drawing", "style", "presentation")
)
_FO, _SVG = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}-compatible:1.0}}" for name in ("xsl-fo", "svg"))
_LINK = "{http://www.w3.org/1999/xlink}href"
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_PRIVATE = (f"{_OFFICE}annotation", f"{_SHOW}notes")
_UNSEEN = (*_PRIVATE, f"{_TEXT}tracked-changes", f"{_TEXT}table-of-content", f"{_SVG}title", f"{_SVG}desc")
_VALUES = ("value", "date-value", "time-value", "string-value")
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/[AD]|Erro?:\d+")
_RAISED = re.compile(r"super|\+?[1-9]")
_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72.0, "pt": 1.0}


def read(data: bytes, job: Job, outline: Outline) -> None:
    _Document(data, job, outline).read()


class _Document:
    def __init__(self, data: bytes, job: Job, outline: Outline) -> None:
        self._archive, self._job, self._outline = open_archive(data, outline), job, outline
        self._parts = [parse(self._archive, n) for n in ("styles.xml", "content.xml") if n in self._archive.namelist()]
        self._styles = {
            style.get(f"{_STYLE}name"): {name: value for part in (style, *style) for name, value in part.items()}
            for part in self._parts
            for style in part.iter(f"{_STYLE}style")
        }
        self._page: int | None = None
        self._mark = decimal_mark(" ".join(map(str, self._parts[-1].itertext())), job.locale)

    def read(self) -> None:
        content = self._parts[-1]
        if any(str(note.xpath("string()")).strip() for note in content.iter(*_PRIVATE)):
            self._outline.warn(texts.COMMENTS)
        margins = (edge for part in self._parts for edge in part.iter(f"{_STYLE}header", f"{_STYLE}footer"))
        lines = (
            line for edge in margins if edge.get(f"{_STYLE}display") != "false" for line in edge.iter(*_PARAGRAPHS)
        )
        fields = (f"{_TEXT}page-number", f"{_TEXT}sheet-name")
        self._outline.passage("\n".join(dict.fromkeys(self._text(p) for p in lines if not list(p.iter(*fields)))))
        for body in content.iter(f"{_OFFICE}body"):
            self._read_children(body)

    def _style(self, element: Element, name: str) -> str | None:
        """A property of the element's style, or of the style that it is based on."""
        own = self._styles.get(next((str(v) for key, v in element.items() if str(key).endswith("}style-name")), ""), {})
        value = own.get(name) or self._styles.get(str(own.get(f"{_STYLE}parent-style-name")), {}).get(name)
        return None if value is None else str(value)

    def _read_children(self, parent: Element) -> None:
        written = (element for element in parent if element.tag != f"{_TEXT}p" or len(element) or element.text)
        for tabbed, run in groupby(written, self._is_tabbed):
            elements = list(run)
            if tabbed and read_tabbed([Cell(self._text(p), self._is_bold(p)) for p in elements], self._outline):
                for element in elements:
                    self._read_floating(element)
            else:
                self._read_elements(elements, parent)

    def _is_tabbed(self, element: Element) -> bool:
        return element.tag == f"{_TEXT}p" and has_columns(self._text(element))

    def _read_elements(self, elements: list[Element], parent: Element) -> None:
        for element in elements:
            if element.tag in _UNSEEN:
                continue
            if element.tag in _PARAGRAPHS:
                self._read_paragraph(element)
            elif element.tag == f"{_TEXT}list":
                self._outline.block("\n".join(f"- {line}" for line in self._lines(element) if line))
                self._read_floating(element)
            elif element.tag == f"{_TABLE}table":
                self._read_table(element, is_sheet=parent.tag == f"{_OFFICE}spreadsheet")
            elif element.tag == f"{_DRAW}page":
                self._read_slide(element)
            elif element.tag == f"{_DRAW}image":
                self._read_image(element)
            elif element.get(f"{_TEXT}display") == "none":
                self._outline.warn(texts.HIDDEN_TEXT)
            else:
                self._read_children(element)

    def _read_paragraph(self, element: Element) -> None:
        text = self._text(element)
        if "Title" in (element.get(f"{_TEXT}style-name"), self._style(element, f"{_STYLE}parent-style-name")):
            self._outline.heading(1, text)
        elif element.tag == f"{_TEXT}h":
            self._outline.heading(int(element.get(f"{_TEXT}outline-level", 1)) + 1, text)
        else:
            read_paragraphs(text, self._outline, bold=self._is_bold(element))
        self._read_floating(element)

    def _read_floating(self, parent: Element) -> None:
        """Text boxes and pictures, which are anchored in a paragraph or a cell."""
        for element in parent:
            if str(element.tag).startswith(_DRAW):
                self._read_children(element)
            elif element.tag not in _UNSEEN:
                self._read_floating(element)

    def _read_image(self, image: Element) -> None:
        if (name := image.get(_LINK, "")) in self._archive.namelist():
            if not name.endswith(".svm"):  # a preview of the table beside it
                pictures.add_embedded(self._archive.read(name), self._job, self._outline, self._page)
        else:
            self._outline.warn(texts.LINKED_PICTURES)

    def _read_slide(self, slide: Element) -> None:
        self._page = (self._page or 0) + 1
        if self._style(slide, f"{_SHOW}visibility") == "hidden":
            self._outline.warn(texts.hidden_slide(self._page))
            return
        self._outline.end_section(2)
        boxes, others = [], []
        for shape in (shape for shape in slide if shape.tag not in _UNSEEN):
            if shape.get(f"{_SHOW}class") == "title":
                self._outline.heading(2, " ".join(self._lines(shape)))
            elif shape.get(f"{_SVG}x") and not list(shape.iter(f"{_TABLE}table", f"{_DRAW}image")):
                left, top, width, height = (
                    _points(shape.get(_SVG + side, "")) for side in ("x", "y", "width", "height")
                )
                boxes.append(Box(left, top, width, height, list(self._lines(shape, keep_indent=True))))
            else:
                others.append(shape)
        read_boxes(boxes, self._outline)
        for shape in others:
            self._read_children(shape)

    def _read_table(self, table: Element, is_sheet: bool) -> None:
        name = table.get(f"{_TABLE}name", "")
        if self._style(table, f"{_TABLE}display") == "false":
            self._outline.warn(texts.hidden_sheet(name))
            return
        numbers = count()
        hidden = {
            number
            for column in _own(table, "table-column")
            for _, number in zip(range(min(_times(column, "columns-repeated"), 2**14)), numbers, strict=False)
            if _is_hidden(column)
        }
        cells: dict[tuple[int, int], Cell] = {}
        shown_rows: list[int] = []
        top = 0
        for row in _own(table, "table-row"):
            found = list(self._cells(row, name, top))
            repeats = _times(row, "rows-repeated")
            if found and repeats > MAX_PASSAGES:
                raise TooLong.passages()
            for number in range(top, top + min(repeats, MAX_PASSAGES if found or (top, 0) in cells else 1)):
                for left, cell, across, down in found:
                    check_size(len(cells) + across * down)
                    cells |= {(number + y, left + x): cell for y in range(down) for x in range(across)}
                shown_rows += [] if _is_hidden(row) else [number]
            top += repeats
        columns = sorted({number for _, column in cells for number in (column, column + 1)} - hidden)
        check_size(len(shown_rows) * len(columns))
        grid = [[cells.get((row, column), EMPTY) for column in columns] for row in shown_rows]
        if set(cells.values()) - {cell for row in grid for cell in row}:
            self._outline.warn(texts.hidden_cells(name))
        read_table(grid, self._outline, sheet_title(name) if is_sheet else "")
        self._read_floating(table)

    def _cells(self, row: Element, sheet: str, top: int) -> Iterator[tuple[int, Cell, int, int]]:
        """Those that hold something, each with its column and the columns and rows that it covers."""
        left = 0
        for element in row:
            repeats = _times(element, "columns-repeated")
            stored = next(filter(None, (element.get(_OFFICE + name) for name in _VALUES)), "")
            has_text = element.find(f".//{_TEXT}p") is not None or element.find(f"{_TEXT}h") is not None
            text = "\n".join(filter(None, self._lines(element))) if has_text else stored
            if element.get(f"{_TABLE}formula") and (_ERROR.fullmatch(text) or not (has_text or stored)):
                column = (chr(64 + left // 26) if left >= 26 else "") + chr(65 + left % 26)
                self._outline.warn(texts.no_result(sheet, f"{column}{top + 1}"))
            elif text and element.tag == f"{_TABLE}table-cell":
                check_size(repeats)
                text = f"~~{text}~~" if self._is_struck(element) else text
                bold = self._is_bold(element) or any(map(self._is_bold, list(element)[:1]))
                across, down = _times(element, "columns-spanned"), _times(element, "rows-spanned")
                yield from ((left + n, Cell(text, bold), across, down) for n in range(repeats))
            left += repeats

    def _lines(self, parent: Element, keep_indent: bool = False) -> Iterator[str]:
        for element in parent:
            if element.tag in _PARAGRAPHS:
                yield self._text(element).rstrip() if keep_indent else self._text(element).strip()
            elif element.tag not in _UNSEEN and element.tag != f"{_DRAW}frame":
                yield from self._lines(element, keep_indent)

    def _text(self, element: Element) -> str:
        if element.tag in _UNSEEN or str(element.tag).startswith(_DRAW):
            return ""
        if element.tag == f"{_TEXT}note":
            return f" ({' '.join(self._lines(element))})"
        if self._style(element, f"{_TEXT}display") == "none":
            self._outline.warn(texts.HIDDEN_TEXT)
            return ""
        text = _SPACES.get(str(element.tag)) or (element.text or "")
        text += "".join(self._text(child) + (child.tail or "") for child in element)
        if element.tag in _PARAGRAPHS:
            text = with_cents(text, self._mark)
        elif _RAISED.match(self._style(element, f"{_STYLE}text-position") or ""):
            text = raised(text)
        return f"~~{text}~~" if text and self._is_struck(element) else text

    def _is_struck(self, element: Element) -> bool:
        return self._style(element, f"{_STYLE}text-line-through-style") not in (None, "none")

    def _is_bold(self, element: Element) -> bool:
        if self._style(element, f"{_FO}font-weight") == "bold":
            return True
        spans = element.findall(f"{_TEXT}span")
        return bool(spans) and not element.text and all(self._is_bold(span) and not span.tail for span in spans)


def _own(table: Element, kind: str) -> Iterator[Element]:
    """The table's rows or columns, in whatever groups, but not those of a table inside it."""
    for element in table:
        if element.tag == _TABLE + kind:
            yield element
        elif str(element.tag).endswith(("-group", "-rows", "-columns")):
            yield from _own(element, kind)


def _times(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _points(length: str) -> float:
    return float(length[:-2]) * _POINTS[length[-2:]] if length[-2:] in _POINTS else 0
