"""Reads PDF: the text by where it stands, and the pages and parts that are only pictures."""

import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile, zip_longest
from typing import Any

import pdfplumber
import pypdfium2
from pdfplumber.utils.text import extract_words
from PIL import Image

from balcao.common.text import plain_spaces
from balcao.errors import OwnerError
from balcao.workspace.knowledge.formats import pictures, texts
from balcao.workspace.knowledge.formats.cells import CURRENCY, EMPTY, Cell, CellKind, kind_of
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.layout import Layout
from balcao.workspace.knowledge.formats.placed import Phrase, PrintedLine, columns, lines_of
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raised, with_cents
from balcao.workspace.knowledge.outline import MAX_CHARS, Outline, TooLong
from balcao_messages import Text

Area = tuple[float, float, float, float]
PdfObject = dict[str, Any]
"""A letter, a word or an image, as pdfplumber describes it."""

_SCAN_CHARS = 100
_OVERLAID_CHARS = 40
_ICON_POINTS = 50
_OUTLINED_LETTERS = 40
_MARGIN = 0.08
_BOLD = re.compile("bold|black|heavy|demi", re.IGNORECASE)
_LEADER = re.compile(r"[._…·-]{4,}|…{2,}")
_BULLET = re.compile(r"^[•·▪●\uf000-\uf8ff] ?")
_MARKER = re.compile(rf"{_BULLET.pattern}|[-–*]|\d{{1,2}}[.)]")
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(p[aá]g\w*\.? ?|- )?\d{1,4}( ?(/|of|de) ?\d{1,4}| -)?", re.IGNORECASE)


def read(data: bytes, job: Job, outline: Outline) -> None:
    document = _open(data, job)
    document.save(mended := io.BytesIO())  # PDFium reads damaged files that pdfplumber cannot
    pages: list[tuple[list[PrintedLine], list[Area]]] = []
    margins: dict[str, None] = {}
    last_top: list[str] = []
    characters = 0
    for page in pdfplumber.open(mended, unicode_norm="NFC").pages:
        phrases = _phrases(page, job.locale)
        lines = lines_of(phrases)
        top = [line[0].text for line in takewhile(partial(_is_at_top, page.height), lines[:3])]
        # What the page before had at its top too is a running header.
        lines = [line for at, line in enumerate(lines) if at >= len(top) or top[at] not in last_top]
        last_top = top
        pages.append((_without_margins(lines, page.height, margins), _picture_areas(page)))
        if any(note.get("contents") or note["data"].get("V") for note in page.annots if not note.get("uri")):
            outline.warn(texts.COMMENTS)
        characters += len(page.chars)
        page.close()
        if job.enough and characters > job.enough:
            break

    layout = Layout([phrase for lines, _ in pages for line in lines for phrase in line], outline)
    pending: list[PrintedLine] = []
    for number, (lines, areas) in enumerate(pages, 1):
        for at, column in enumerate(columns(lines)):
            if at:  # but a table or a paragraph may run on from the page before
                layout.read(pending)
                pending = []
            pending += column
        if areas:
            layout.read(pending)
            pending = []
        for area in areas:
            pictures.add(partial(_draw, document[number - 1], area), job, outline, number)
    layout.read(pending)
    outline.end_section(2)
    outline.passage("\n".join(margins))


def _open(data: bytes, job: Job) -> Any:
    if b"%PDF" not in data[:1024]:
        raise OwnerError(Text("is not a PDF; export it again"))
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise OwnerError(Text("is protected by a password; save a copy without one")) from None
        raise
    characters = 0
    for page in () if job.enough else document:
        text = page.get_textpage().get_text_range()
        if (characters := characters + len(text) - text.count("\r")) > MAX_CHARS:
            raise TooLong.characters()
    return document


def _phrases(page: Any, locale: str) -> list[Phrase]:
    # Bold is sometimes faked by printing each letter twice.
    letters = {(c["text"], round(c["x0"] / 1.2), round(c["top"])): c for c in page.chars if "(cid:" not in c["text"]}
    words = extract_words(_with_superscripts(list(letters.values())), x_tolerance_ratio=0.15, return_chars=True)
    mark = decimal_mark(" ".join(word["text"] for word in words), locale)
    rules = [edge for edge in page.horizontal_edges if edge["width"] < page.width / 3]
    for word in words:
        quarter = word["height"] / 4
        if any(
            word["top"] + quarter < rule["top"] < word["bottom"] - quarter
            and rule["x0"] - 2 < word["x0"]
            and word["x1"] < rule["x1"] + 2
            for rule in rules
        ):
            word["text"] = f"~~{word['text']}~~"
    found = page.find_tables() if page.edges else []
    beside = [word for word in words if not any(_inside(word, table.bbox) for table in found)]
    tables = {table.bbox: phrase for table in found if (phrase := _ruled(table, words, beside, mark))}
    return [
        *tables.values(),
        *_joined([word for word in words if not any(_inside(word, area) for area in tables)], mark),
    ]


def _with_superscripts(letters: list[PdfObject]) -> list[PdfObject]:
    """A small digit that is raised beside a letter becomes a superscript in that letter's word."""
    ending_at: defaultdict[int, list[PdfObject]] = defaultdict(list)
    copies = [dict(letter) for letter in letters]
    for letter in sorted((letter for letter in copies if letter["upright"]), key=lambda letter: letter["x0"]):
        if letter["text"].isdecimal() or letter["text"] in (",", "."):
            near = range(int(letter["x0"] - min(letter["size"], 100) / 2), int(letter["x0"]) + 2)
            if base := next((other for x in near for other in ending_at[x] if _is_raised(letter, other)), None):
                letter |= {side: base[side] for side in ("top", "doctop", "bottom", "size")}
                letter |= {"text": raised(letter["text"]), "x0": base["x1"]}
        ending_at[int(letter["x1"])].append(letter)
    return copies


def _is_raised(letter: PdfObject, base: PdfObject) -> bool:
    return bool(letter["size"] < 0.85 * base["size"] and 0.2 < (base["bottom"] - letter["bottom"]) / base["size"] < 0.8)


def _inside(found: PdfObject, area: Area) -> bool:
    x, y = (found["x0"] + found["x1"]) / 2, (found["top"] + found["bottom"]) / 2
    return bool(area[0] <= x < area[2] and area[1] <= y < area[3])


def _joined(words: list[PdfObject], mark: str) -> Iterator[Phrase]:
    for line in lines_of(phrase for word in words for phrase in _pieces(word)):
        phrases = [line[0]]
        for word, following in zip_longest(line[1:], line[2:]):
            if _belongs(phrase := phrases[-1], word, following):
                text = f"{phrase.text} {word.text}".replace("~~ ~~", " ")
                phrases[-1] = replace(phrase, right=word.right, text=text, bold=phrase.bold and word.bold)
            else:
                phrases.append(word)
        for phrase in phrases:
            if text := with_cents(phrase.text.strip(), mark):
                item = replace(phrase, text=_BULLET.sub("", text) or "-")
                yield item if item.text == text or item.is_amount else replace(item, text=f"- {item.text}")


def _belongs(phrase: Phrase, word: Phrase, following: Phrase | None) -> bool:
    """A space wider than a letter, or a row of dots, parts one phrase from the next."""
    if "\t" in (phrase.text, word.text):
        return False
    # Spreadsheets print the currency at the far left of the cell, nearer to the cell before than to its own number.
    if _CURRENCY.fullmatch(phrase.text) and word.is_value:
        return True
    if word.text.endswith("$") and following and following.is_value and following.left - word.right > word.size:
        return False
    if _MARKER.fullmatch(phrase.text) and not word.is_value:  # a dash before a price is an empty cell
        return True
    return word.left - phrase.right < 0.8 * min(word.size, phrase.size)


def _pieces(word: PdfObject) -> Iterator[Phrase]:
    """The word, cut at any row of dots in it, for which a tab stands."""
    first = word["chars"][0]
    text, start = unicodedata.normalize("NFC", plain_spaces(word["text"])), 0
    step = (word["x1"] - word["x0"]) / max(len(text), 1)
    size, bold = first["size"] if first["upright"] else first["width"], bool(_BOLD.search(first["fontname"]))
    for end in [*(edge for leader in _LEADER.finditer(text) for edge in leader.span()), len(text)]:
        if piece := "\t" if _LEADER.fullmatch(text[start:end]) else text[start:end].strip():
            yield Phrase(word["x0"] + start * step, word["x0"] + end * step, word["top"], size, piece, bold)
        start = end


def _ruled(table: Any, words: list[PdfObject], beside: list[PdfObject], mark: str) -> Phrase | None:
    """The table, unless its rules are a frame, or leave out some of its rows or columns."""
    left, top, right, bottom = table.bbox
    lefts, tops = (sorted({area[side] for area in table.cells}) for side in (0, 1))
    if len(lefts) < 2 or any(top < word["top"] < bottom and re.search(r"\d", word["text"]) for word in beside):
        return None
    own = [word for word in words if _inside(word, table.bbox)]
    level = {round(word["top"]) for word in own}
    if not own or sum(round(word["top"]) in level for word in beside) >= len(tops):
        return None
    grid = [[EMPTY] * len(lefts) for _ in tops]
    for area in table.cells:
        lines = lines_of(_joined([word for word in own if _inside(word, area)], mark))
        values = [line for line in lines if line[-1].is_amount and not line[-1].text.startswith("~~")]
        if len(values) > 1 or any(len(line) > 1 for line in values):
            return None
        text = ""
        for line in lines:
            more = " ".join(phrase.text for phrase in line)
            text += ("\n" if text and kind_of(more) is CellKind.PRICE else " ") + more
        cell = Cell(text.strip(), bool(lines) and all(phrase.bold for line in lines for phrase in line))
        across = [at for at, x in enumerate(lefts) if area[0] <= x < area[2] - 1]
        for row in (row for row, y in zip(grid, tops, strict=True) if area[1] <= y < area[3] - 1):
            for column in across:
                row[column] = cell
    return Phrase(left, right, top, own[0]["chars"][0]["size"], "", table=grid)


def _is_at_top(height: float, line: PrintedLine) -> bool:
    return len(line) == 1 and not line[0].table and line[0].top < _MARGIN * height


def _without_margins(lines: list[PrintedLine], height: float, margins: dict[str, None]) -> list[PrintedLine]:
    """Page numbers go, and footers move to `margins`, so that neither interrupts what runs on to the next page."""
    kept = []
    for at, line in enumerate(lines):
        text = " ".join(phrase.text for phrase in line if not _PAGE_NUMBER.fullmatch(phrase.text))
        apart = at > 0 and line[0].top - lines[at - 1][0].top > 3 * line[0].size
        is_footer = line[0].top > (1 - _MARGIN) * height and apart and at >= len(lines) - 2
        if is_footer and not line[0].table and not (len(line) > 1 and line[-1].is_amount):
            margins |= dict.fromkeys(filter(None, [text]))
        elif len(line) > 1 or line[0].table or text or line[0].top > _MARGIN * height:
            kept.append(line)
    return kept


def _picture_areas(page: Any) -> list[Area]:
    """What may hold words that are not text. A picture with text over it is a background, or has been through OCR."""
    whole = (0, 0, page.width, page.height)
    unknown = sum("(cid:" in letter["text"] for letter in page.chars)
    if unknown > len(page.chars) / 5:
        return [whole]
    areas = []
    for image in page.images:
        x, y = image["width"] / 10, image["height"] / 10
        middle = (image["x0"] + x, image["top"] + y, image["x1"] - x, image["bottom"] - y)
        is_icon = max(image["width"], image["height"]) < _ICON_POINTS
        if not is_icon and sum(_inside(letter, middle) for letter in page.chars) < _OVERLAID_CHARS:
            left, top = image["x0"] - page.bbox[0], image["top"] - page.bbox[1]
            areas.append((max(left, 0), max(top, 0), left + image["width"], top + image["height"]))
    if len(page.chars) < _SCAN_CHARS and (len(areas) > 1 or len(page.curves) > _OUTLINED_LETTERS):
        return [whole]
    return [
        area for area in areas if min(area[2], page.width) - area[0] > 2 and min(area[3], page.height) - area[1] > 2
    ]


def _draw(page: Any, area: Area) -> Image.Image:
    page.set_cropbox(*page.get_mediabox())  # which is what the area is measured from
    width, height = page.get_size()
    crop = (area[0], max(height - area[3], 0), max(width - area[2], 0), area[1])
    scale = min(pictures.LONG_SIDE / max(area[2] - area[0], area[3] - area[1]), 4)
    image: Image.Image = page.render(scale=scale, crop=crop).to_pil()
    return image
