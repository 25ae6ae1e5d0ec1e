"""Reads PowerPoint presentations. A slide is laid out as a PDF's page is, in boxes at any place."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

import pptx
from pptx.shapes.group import GroupShape
from pptx.shapes.picture import Picture

from balcao.workspace.knowledge.formats import pictures, texts
from balcao.workspace.knowledge.formats.archive import open_archive
from balcao.workspace.knowledge.formats.cells import Cell, spread
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.layout import read_boxes
from balcao.workspace.knowledge.formats.placed import Box
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raise_drawn_runs, with_cents
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.outline import Outline

_EMU_PER_POINT = 12700


def read(data: bytes, job: Job, outline: Outline) -> None:
    open_archive(data, outline)
    slides = pptx.Presentation(io.BytesIO(data)).slides
    mark = decimal_mark(" ".join(text for slide in slides for text in slide.element.xpath(".//a:t/text()")), job.locale)
    for number, slide in enumerate(slides, 1):
        if slide.element.get("show") in ("0", "false"):
            outline.warn(texts.hidden_slide(number))
            continue
        raise_drawn_runs(slide.element)
        title = slide.shapes.title
        outline.end_section(2)
        if title is not None:
            outline.heading(2, with_cents(title.text, mark))
        shapes = [(shape, place) for shape, place in _flattened(slide.shapes, (0, 0, 1, 1)) if shape != title]
        read_boxes([Box(*place, lines) for shape, place in shapes if (lines := _lines(shape, mark))], outline)
        for shape, _ in shapes:
            if getattr(shape, "has_table", False):
                read_table(spread(_cells(shape.table, mark)), outline)
            elif isinstance(shape, Picture):
                _read_picture(shape, job, outline, number)
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        if notes is not None and notes.text.strip():
            outline.warn(texts.COMMENTS)


def _flattened(
    shapes: Iterable[Any], frame: tuple[float, float, float, float]
) -> Iterator[tuple[Any, tuple[float, float, float, float]]]:
    """Each shape with its left, top, width and height on the slide. A group has an origin and a scale of its own."""
    x, y, across, down = frame
    for shape in shapes:
        left, top = x + (shape.left or 0) * across, y + (shape.top or 0) * down
        width, height = (shape.width or 0) * across, (shape.height or 0) * down
        if not isinstance(shape, GroupShape):
            yield shape, (left / _EMU_PER_POINT, top / _EMU_PER_POINT, width / _EMU_PER_POINT, height / _EMU_PER_POINT)
            continue
        group: Any = shape.element
        origin, size = group.chOff, group.chExt
        wide, tall = width / (size.cx or 1), height / (size.cy or 1)
        yield from _flattened(shape.shapes, (left - origin.x * wide, top - origin.y * tall, wide, tall))


def _lines(shape: Any, mark: str) -> list[str]:
    if not shape.has_text_frame or (shape.is_placeholder and shape.placeholder_format.type.name == "SLIDE_NUMBER"):
        return []
    return text.split("\n") if (text := _text(shape.text_frame, mark)).strip() else []


def _text(frame: Any, mark: str) -> str:
    for paragraph in frame.paragraphs:
        for run in paragraph.runs:
            if run.font._element.get("strike", "noStrike") != "noStrike":
                run.text = f"~~{run.text}~~"
    return with_cents(str(frame.text).replace("\v", "\n").rstrip(), mark)


def _cells(table: Any, mark: str) -> Iterator[list[tuple[Cell, int, int]]]:
    for row in table.rows:
        yield [
            (Cell(_text(cell.text_frame, mark).strip(), _is_bold(cell.text_frame)), cell.span_width, cell.span_height)
            for cell in row.cells
            if not cell.is_spanned
        ]


def _is_bold(frame: Any) -> bool:
    return all(run.font.bold for paragraph in frame.paragraphs for run in paragraph.runs)


def _read_picture(shape: Any, job: Job, outline: Outline, page: int) -> None:
    try:
        data = shape.image.blob
    except ValueError:  # a link to a file on the author's computer
        outline.warn(texts.LINKED_PICTURES)
    else:
        pictures.add_embedded(data, job, outline, page)
