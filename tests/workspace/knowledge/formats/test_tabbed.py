import docx
import pptx
import pytest

from tests.standins.office import opendocument, saved


def as_docx(written):
    document = docx.Document()
    for line in written.split("\n"):
        document.add_paragraph(line)
    return saved(document)


def as_pptx(written):
    show = pptx.Presentation()
    show.slides.add_slide(show.slide_layouts[6]).shapes.add_textbox(0, 0, 900_000, 900_000).text = written
    return saved(show)


def paragraphs(written):
    return "".join(f"<text:p>{line}</text:p>" for line in written.replace("\t", "<text:tab/>").split("\n"))


def as_odp(written):
    box = f'<draw:frame svg:x="1cm"><draw:text-box>{paragraphs(written)}</draw:text-box></draw:frame>'
    return opendocument("presentation", f"<draw:page>{box}</draw:page>")


FORMATS = {"docx": as_docx, "pptx": as_pptx, "odt": lambda text: opendocument("text", paragraphs(text)), "odp": as_odp}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("written", "passages"),
    [
        (
            "\tCurto\tMédio\tLongo\nEscova\t50\t60\t75\n\nProgressiva\t\t240\t320",
            ["Escova; Curto: 50; Médio: 60; Longo: 75", "Progressiva; Médio: 240; Longo: 320"],
        ),
        (
            "\t\tCurto\tLongo\nPé\t\t\t50\t\t75\nProgressiva\t240\t320",
            ["Pé; Curto: 50; Longo: 75", "Progressiva; Curto: 240; Longo: 320"],
        ),
        ("Corte\t\t\tR$ 85\nProgressiva\tR$ 240", ["Corte: R$ 85", "Progressiva: R$ 240"]),
    ],
)
def test_lines_aligned_with_tabs_keep_their_columns(read, format, written, passages):
    assert read(format, FORMATS[format](written)) == passages


@pytest.mark.parametrize(
    "written",
    [
        "1.\tChegue cedo.\n2.\tTraga o exame.",
        "\tCurto\tMédio\tLongo\nEscova\t50\t60\t75\nPé\t\t40",
        "\tCurto\tMédio\tLongo\nEscova\t50\t60\t75\nProgressiva sem formol\t240\t320",
    ],
)
def test_tabs_that_may_not_be_columns_stay_text(read, written):
    assert read("docx", as_docx(written)) == ["; ; ".join(" ".join(line.split()) for line in written.split("\n"))]


def test_a_line_that_is_struck_across_a_tab_keeps_its_price_struck(read):
    document = docx.Document()
    document.add_paragraph().add_run("Corte\tR$ 99").font.strike = True
    document.add_paragraph("Corte\tR$ 85")
    assert read("docx", saved(document)) == ["~~Corte~~: ~~R$ 99~~", "Corte: R$ 85"]


def test_the_tabs_in_a_web_pages_source_are_spaces(read):
    assert read("html", "<p>Corte\tR$ 85<p>Barba\tR$ 40") == ["Corte R$ 85; ; Barba R$ 40"]
