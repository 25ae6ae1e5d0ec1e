import pytest

from tests.standins.office import FORMATS


@pytest.mark.parametrize("format", ["csv", "xlsx", "docx", "pptx", "ods", "odt"])
def test_each_line_of_names_beside_prices_is_a_row(read, format):
    rows = [["Área", "Serviço", "Valor"], ["Cera", "Axila\nBuço\nVirilha", "R$ 25\nsob consulta\nR$ 50"]]
    assert read(format, FORMATS[format](rows)) == [
        "Área: Cera; Serviço: Axila; Valor: R$ 25",
        "Área: Cera; Serviço: Buço; Valor: sob consulta",
        "Área: Cera; Serviço: Virilha; Valor: R$ 50",
    ]


@pytest.mark.parametrize(
    ("names", "prices"),
    [
        ("Axila\nBuço\nVirilha", "R$ 25\nR$ 50"),
        ("Corte\nfeminino", "R$ 85\nR$ 70"),
        ("Corte\nCom lavagem", "~~R$ 99~~\nR$ 85"),
        ("Corte\nCom lavagem", "R$ 85\nR$ 80 no Pix"),
    ],
)
def test_lines_that_may_not_pair_stay_in_one_row(read, names, prices):
    data = FORMATS["xlsx"]([["Serviço", "Valor"], [names, prices]])
    assert read("xlsx", data) == [f"Serviço: {names}; Valor: {prices}".replace("\n", "; ")]
