import docx
import openpyxl
import pptx
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.standins.office import opendocument, saved
from tests.standins.pdf import pages, text

RAISED = '<style:style style:name="R"><style:text-properties style:text-position="super 58%"/></style:style>'


def as_docx(before, raised, after):
    document = docx.Document()
    paragraph = document.add_paragraph(before)
    paragraph.add_run(raised).font.superscript = True
    paragraph.add_run(after)
    return saved(document)


def as_pptx(*parts):
    show = pptx.Presentation()
    box = show.slides.add_slide(show.slide_layouts[6]).shapes.add_textbox(0, 0, 900_000, 900_000)
    for part in parts:
        box.text_frame.paragraphs[0].add_run().text = part
    box.element.xpath(".//a:r")[1].get_or_add_rPr().set("baseline", "30000")
    return saved(show)


def as_xlsx(before, raised, after):
    book = openpyxl.Workbook()
    book.active["A1"] = CellRichText(before, TextBlock(InlineFont(vertAlign="superscript"), raised), after or " ")
    return saved(book)


def paragraph(before, raised, after):
    return f'<text:p>{before}<text:span text:style-name="R">{raised}</text:span>{after}</text:p>'


def as_ods(*parts):
    row = f"<table:table-row><table:table-cell>{paragraph(*parts)}</table:table-cell></table:table-row>"
    return opendocument("spreadsheet", f"<table:table>{row}</table:table>", RAISED)


def as_pdf(before, raised, after):
    return pages(f"BT /F 12 Tf 50 600 Td ({before}) Tj /F 7 Tf 4 Ts ({raised}) Tj /F 12 Tf 0 Ts ({after}) Tj ET")


FORMATS = {
    "docx": as_docx,
    "pptx": as_pptx,
    "xlsx": as_xlsx,
    "odt": lambda *parts: opendocument("text", paragraph(*parts), RAISED),
    "ods": as_ods,
    "html": "<p>{}<sup>{}</sup>{}".format,
    "pdf": as_pdf,
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("written", "passage"),
    [
        ("Social R$ 149|90|", "Social R$ 149,90"),
        ("Social R$ 149|,90|", "Social R$ 149,90"),
        ("Social R$ 149,|90|", "Social R$ 149,90"),
        ("Sofa $1,299|90| each", "Sofa $1,299.90 each"),
        ("Tea $4|50|", "Tea $4.50"),
        ("Té 4|50| € o 5,20 €", "Té 4,50 € o 5,20 €"),
        ("Corte R$ 85|1|", "Corte R$ 85 ¹"),
        ("Corte R$ 85,00|12|", "Corte R$ 85,00 ¹²"),
        ("Corte R$ 85.|12|", "Corte R$ 85.¹²"),
        ("Desde 2010,|12| no Centro", "Desde 2010,¹² no Centro"),
        ("Desde 2010|12| no Centro", "Desde 2010 ¹² no Centro"),
        ("Sala de 20 m|2| por R$ 90", "Sala de 20 m² por R$ 90"),
    ],
)
def test_raised_digits_are_cents_or_stay_raised(read, format, written, passage):
    assert read(format, FORMATS[format](*written.split("|"))) == [passage]


@pytest.mark.parametrize(
    ("page", "passages"),
    [
        ('<p>R$ 85<sup><a href="#n">12</a></sup>', ["R$ 85[12]"]),
        ('<p>R$ 85<a href="#n"><sup>12</sup></a>', ["R$ 85[12]"]),
        ("<p><s>R$ 99<sup>90</sup></s> <sup>R$</sup>85<sup><b>50</b></sup>", ["~~R$ 99,90~~ R$85,50"]),
        ("<table><tr><td>Chá<td>4<sup>50</sup><tr><td>Pão<td>2,00</table>", ["Chá: 4,50", "Pão: 2,00"]),
    ],
)
def test_a_page_tells_cents_from_a_link_to_a_footnote(read, page, passages):
    assert read("html", page) == passages


def test_cents_in_a_box_of_their_own_join_a_large_price(read):
    page = [text(138, 189, "90", size=14), text(40, 200, "R$ 149", size=30)]
    assert read("pdf", pages(page)) == ["R$ 149,90"]
