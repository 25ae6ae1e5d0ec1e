import pytest


@pytest.mark.parametrize(
    "written",
    [
        "Corte R$ 85,00\nEscova R$ 59,90",
        "Preços\nCorte 85,50\nLuzes 1.280,90 à vista",
        "Corte R$ 85,00 ou R$ 79,90 no Pix\nCorte, escova e luzes R$ 359,90\nEscova R$ 59,90",
        "Sofa $1,200\nBed $2,450.50",
    ],
)
def test_a_list_in_one_column_keeps_its_lines_whole(read, written):
    assert read("csv", written) == [written.replace("\n", "; ")]


@pytest.mark.parametrize(
    ("written", "passages"),
    [
        ("Item,Preço\nCombo 1,50\nCombo 2,60", ["Item: Combo 1; Preço: 50", "Item: Combo 2; Preço: 60"]),
        ("Item,Preço\nLuzes,a partir de R$ 259,90", ["Item: Luzes; Preço: a partir de R$ 259,90"]),
        ("Item,Preço,Minutos\nLuzes,desde R$ 259,90", ["Item: Luzes; Preço: desde R$ 259; Minutos: 90"]),
        ('Tabela\nCorte,"R$ 85,00"', ["Tabela › Corte: R$ 85,00"]),
    ],
)
def test_a_comma_between_columns_still_parts_them(read, written, passages):
    assert read("csv", written) == passages
