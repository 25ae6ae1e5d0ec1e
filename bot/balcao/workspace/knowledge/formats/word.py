"""Reads Word documents, by way of HTML."""

import io
import re
import zipfile
from typing import Any

import mammoth
from lxml import etree

from balcao.workspace.knowledge.formats import pictures, texts
from balcao.workspace.knowledge.formats.archive import Element, open_archive, parse
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raised, with_cents
from balcao.workspace.knowledge.formats.webpage import read_html
from balcao.workspace.knowledge.outline import Outline

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BODY = re.compile(r"word/document\d*\.xml")
_MARGIN = re.compile(r"word/(header|footer)\d*\.xml")
_PAGE_NUMBER = re.compile(r"(p[aá]g\w*\.?)?[\s\d/-]*((of|de)[\s\d]*)?", re.IGNORECASE)
_STYLES = "\n".join(
    ["p[style-name='Title'] => h1:fresh", *(f"p[style-name='Heading {n}'] => h{n + 1}:fresh" for n in range(1, 6))]
)


def read(data: bytes, job: Job, outline: Outline) -> None:
    archive = open_archive(data, outline)
    margins = [parse(archive, name) for name in archive.namelist() if _MARGIN.fullmatch(name)]
    lines = ("".join(map(_run_text, p.iter(f"{_W}r"))) for margin in margins for p in margin.iter(f"{_W}p"))
    text = "\n".join(dict.fromkeys(line for line in lines if not _PAGE_NUMBER.fullmatch(line)))
    outline.passage(with_cents(text, decimal_mark(text, job.locale)))

    images: list[bytes] = []

    def keep(image: Any) -> list[Any]:
        try:
            with image.open() as file:
                images.append(file.read())
        except Exception:  # it is a link to a file on the author's computer, which mammoth refuses to open
            outline.warn(texts.LINKED_PICTURES)
            return []
        return [mammoth.html.element("embed", {"src": str(len(images) - 1)}, [mammoth.html.force_write])]

    tidied = _tidied(archive, outline)
    page = mammoth.convert_to_html(tidied, style_map=_STYLES, convert_image=keep, include_embedded_style_map=False)

    def embed(source: str) -> None:
        pictures.add_embedded(images[int(source)], job, outline)

    read_html(page.value, outline, embed, job.locale, keep_tabs=True)
    for name in archive.namelist():
        if re.fullmatch(r"word/_rels/(header|footer)\d*\.xml\.rels", name):
            for link in parse(archive, name):
                if (path := f"word/{link.get('Target')}").startswith("word/media/"):
                    pictures.add_embedded(archive.read(path), job, outline)


def _run_text(run: Element) -> str:
    text = "".join(part.text or "" for part in run.findall(f"{_W}t"))
    return text if run.find(f"{_W}rPr/{_W}vertAlign[@{_W}val='superscript']") is None else raised(text)


def _tidied(archive: zipfile.ZipFile, outline: Outline) -> io.BytesIO:
    """A copy, without what mammoth would show though Word does not, or would pass over though Word shows it."""
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as tidied:
        for name in archive.namelist():
            is_body = _BODY.fullmatch(name)
            tidied.writestr(name, _tidy(parse(archive, name), outline) if is_body else archive.read(name))
    return copy


def _tidy(body: Element, outline: Outline) -> bytes:
    if body.find(f".//{_W}commentReference") is not None:
        outline.warn(texts.COMMENTS)
    for run in list(body.iter(f"{_W}r")):
        vanish = run.find(f"{_W}rPr/{_W}vanish")
        if vanish is not None and vanish.get(f"{_W}val") not in ("0", "false"):
            run.clear()
            outline.warn(texts.HIDDEN_TEXT)
    for row in body.iter(f"{_W}tr"):
        # A row that starts further in would have its values under the wrong names.
        if (before := row.find(f"{_W}trPr/{_W}gridBefore")) is not None and (cell := row.find(f"{_W}tc")) is not None:
            for _ in range(min(int(before.get(f"{_W}val", 0)), 63)):
                cell.addprevious(etree.Element(f"{_W}tc"))
    etree.strip_tags(body, f"{_W}fldSimple", f"{_W}moveTo", f"{_W}customXml")
    return etree.tostring(body)
