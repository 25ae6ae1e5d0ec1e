import pytest

from tests.standins.office import FORMATS

TABLES = {
    "double header": (
        "Serviço;Particular;<;Convênio;<\n^;Adulto;Criança;Adulto;Criança\nConsulta;200;150;80;60\nRetorno;100;;40;30",
        "Serviço: Consulta; Particular Adulto: 200; Particular Criança: 150; Convênio Adulto: 80; Convênio Criança: 60",
        "Serviço: Retorno; Particular Adulto: 100; Convênio Adulto: 40; Convênio Criança: 30",
    ),
    "merged groups": (
        "Porte;Serviço;Preço\nPequeno;Banho;50,00\n^;Tosa;70,00\nGrande;Banho;90,00\n^;Tosa;130,00",
        "Porte: Pequeno; Serviço: Banho; Preço: 50,00",
        "Porte: Pequeno; Serviço: Tosa; Preço: 70,00",
        "Porte: Grande; Serviço: Banho; Preço: 90,00",
        "Porte: Grande; Serviço: Tosa; Preço: 130,00",
    ),
    "remarks in the first column": (
        "Observação;Serviço;Preço\nSó às terças;Escova;45,00\n;Corte;85,00",
        "Observação: Só às terças; Serviço: Escova; Preço: 45,00",
        "Serviço: Corte; Preço: 85,00",
    ),
    "sections": (
        "Serviço;Preço\nCÃES PEQUENOS;<\nBanho;50,00\nHidratação;\nTosa;70,00\nCÃES GRANDES;<\nBanho;90,00",
        "CÃES PEQUENOS › Serviço: Banho; Preço: 50,00",
        "CÃES PEQUENOS › Serviço: Hidratação",
        "CÃES PEQUENOS › Serviço: Tosa; Preço: 70,00",
        "CÃES GRANDES › Serviço: Banho; Preço: 90,00",
    ),
    "sections in sections": (
        "Serviço;Preço\nCÃES;\nPequenos;\nBanho;50\nGrandes;\nBanho;90\nGATOS;\nBanho;70",
        "CÃES › Pequenos › Serviço: Banho; Preço: 50",
        "CÃES › Grandes › Serviço: Banho; Preço: 90",
        "GATOS › Serviço: Banho; Preço: 70",
    ),
    "no header": (
        "Corte feminino;85,00\nBarba;sob consulta\nEscova;60,00",
        *("Corte feminino: 85,00", "Barba: sob consulta", "Escova: 60,00"),
    ),
    "no header and no first price": ("Barba;sob consulta\nEscova;60,00", "Barba: sob consulta", "Escova: 60,00"),
    "no header and whole prices": ("Corte;85\nEscova;60", "Corte: 85; Escova: 60"),
    "a title": (
        "Tabela de verão;<;<\n;;\nPizza;Média;Grande\nAtum;;58,50\nFrango;44,00;57,00",
        "Tabela de verão › Pizza: Atum; Grande: 58,50",
        "Tabela de verão › Pizza: Frango; Média: 44,00; Grande: 57,00",
    ),
    "side by side": (
        "Pizza;Preço;;Bebida;Preço\nAtum;52,90;;Suco;8,00\nFrango;57,00;;;",
        *("Pizza: Atum; Preço: 52,90", "Pizza: Frango; Preço: 57,00", "Bebida: Suco; Preço: 8,00"),
    ),
    "side by side with no header or gap": (
        "Atum;52,90;Suco;8,00\nFrango;57,00;Água;4,00",
        *("Atum: 52,90", "Frango: 57,00", "Suco: 8,00", "Água: 4,00"),
    ),
    "one below another": (
        "Pizza;Média;Grande\nAtum;40,00;52,90\n;;\nBebida;Lata;Garrafa\nSuco;6,00;12,00",
        *("Pizza: Atum; Média: 40,00; Grande: 52,90", "Bebida: Suco; Lata: 6,00; Garrafa: 12,00"),
    ),
    "a wider header right below": (
        "Serviço;Preço;\nCorte;85;\nEscova;60;\nDepilação;Cera;Laser\nAxila;25;80\nVirilha;50;120",
        *("Serviço: Corte; Preço: 85", "Serviço: Escova; Preço: 60"),
        *("Depilação: Axila; Cera: 25; Laser: 80", "Depilação: Virilha; Cera: 50; Laser: 120"),
    ),
    "a wider header below none": (
        "Corte;85,00;\nDepilação;Cera;Laser\nAxila;25,00;80,00",
        *("Corte: 85,00", "Depilação: Axila; Cera: 25,00; Laser: 80,00"),
    ),
    "sizes as names": (
        "Açaí;300 ml;500 ml\nPuro;12;18\nCom fruta;;22",
        *("Açaí: Puro; 300 ml: 12; 500 ml: 18", "Açaí: Com fruta; 500 ml: 22"),
    ),
    "years as names": ("Plano;2026;2027\nMensal;90,00;99,00", "Plano: Mensal; 2026: 90,00; 2027: 99,00"),
    "names across the top": (
        "Corte;Barba\nR$ 50;R$ 30\nEscova;Luzes\nR$ 60;R$ 200",
        *("Corte: R$ 50; Barba: R$ 30", "Escova: R$ 60; Luzes: R$ 200"),
    ),
    "a row of words is no header": (
        "Plano;Básico;Pro\nUsuários;1;5\nSuporte;Email;Telefone\nMensal;R$ 50;R$ 90",
        "Plano: Usuários; Básico: 1; Pro: 5",
        "Plano: Suporte; Básico: Email; Pro: Telefone",
        "Plano: Mensal; Básico: R$ 50; Pro: R$ 90",
    ),
    "a code is not repeated": (
        "Código;Produto;Preço\nA12;Pente;9,00\n;Escova;19,00",
        *("Código: A12; Produto: Pente; Preço: 9,00", "Produto: Escova; Preço: 19,00"),
    ),
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("table", TABLES)
def test_each_value_keeps_its_row_column_and_section_in_every_format(read, warnings, table, format):
    written, *passages = TABLES[table]
    assert read(format, FORMATS[format]([line.split(";") for line in written.split("\n")])) == passages
    assert not warnings


@pytest.mark.parametrize("format", ["html", "xlsx", "docx", "pptx", "ods", "odt", "ruled.pdf"])
def test_a_merged_price_holds_for_all_that_it_covers(read, format):
    rows = [["Pizza", "P", "G"], ["Atum", "30,00", "<"], ["Ovo", "20,00", "45,00"], ["Alho", "25,00", "^"]]
    assert read(format, FORMATS[format](rows)) == [
        "Pizza: Atum; P: 30,00; G: 30,00",
        "Pizza: Ovo; P: 20,00; G: 45,00",
        "Pizza: Alho; P: 25,00; G: 45,00",
    ]


@pytest.mark.parametrize(
    ("written", "passages"),
    [
        ("Pizza,M,G\nAtum,39,90,52,90\nOvo,30,40", ["Pizza: Atum; M: 39,90; G: 52,90", "Pizza: Ovo; M: 30; G: 40"]),
        ("Salão;Aurora\nServiço;Preço\nCorte;85", ["Salão: Aurora", "Serviço: Corte; Preço: 85"]),
        ("Atualizado;01/02/2026\n\nServiço;Preço\nCorte;85", ["Atualizado: 01/02/2026", "Serviço: Corte; Preço: 85"]),
        (
            "Item;Preço\nChá;2\nPreços com taxa.;\nPão;1",
            ["Item: Chá; Preço: 2", "Preços com taxa.", "Item: Pão; Preço: 1"],
        ),
        ("Item;Preço\nChá;2\n\nHORÁRIO\nSábado;9h às 14h", ["Item: Chá; Preço: 2", "HORÁRIO › Sábado: 9h às 14h"]),
        ("Item;Preço\nChá;2\n;3", ["Item: Chá; Preço: 2", "Preço: 3"]),
        ("Item;;Preço\nChá;;2", ["Item: Chá; Preço: 2"]),
        (
            "Item;Preço\nChá;2\nPão;só aos sábados\nMel;9",
            ["Item: Chá; Preço: 2", "Item: Pão; Preço: só aos sábados", "Item: Mel; Preço: 9"],
        ),
        ("Pergunta;Resposta\nTem Pix?;Sim.", ["Pergunta: Tem Pix?; Resposta: Sim."]),
        ("Segunda;9h às 18h\nDomingo;Fechado", ["Segunda: 9h às 18h; Domingo: Fechado"]),
        (
            "Serviço;Preço\nConsulta;200\nRetorno;grátis",
            ["Serviço: Consulta; Preço: 200", "Serviço: Retorno; Preço: grátis"],
        ),
        ("Corte;30 min;85,00\nBarba;20 min;40,00", ["Corte: 30 min | 85,00", "Barba: 20 min | 40,00"]),
        (
            "CÃES\nServiço;Preço\nBanho;50\nGATOS\nBanho;70",
            ["CÃES › Serviço: Banho; Preço: 50", "GATOS › Serviço: Banho; Preço: 70"],
        ),
        ("Corte,85,00\nBarba,42,90", ["Corte: 85,00", "Barba: 42,90"]),
        ("Corte,45,85\nBarba,20,40", ["Corte: 45 | 85; Barba: 20 | 40"]),
        ("Preço\n50,00\n72,90", ["Preço; 50,00; 72,90"]),
        ("```csv\nItem;Preço\nChá;2\n```", ["Item: Chá; Preço: 2"]),
        (
            "Item;Preço\nCães;\nBanho;50\nGATOS;\nTosa;70",
            ["Cães › Item: Banho; Preço: 50", "GATOS › Item: Tosa; Preço: 70"],
        ),
        ("Item;Preço;Obs\nCÃES;;até 9 kg\nBanho;50;", ["CÃES (até 9 kg) › Item: Banho; Preço: 50"]),
        (";Seg;Ter\n09:00;;Yoga", ["09:00; Ter: Yoga"]),
        ("Exame;Jejum?;Local\nTSH;Não;Centro", ["Exame: TSH; Jejum?: Não; Local: Centro"]),
        ("Item;Preço\nChá;2\nObs: sem fiado", ["Item: Chá; Preço: 2", "Obs: sem fiado"]),
        ("Centro\nSavassi", ["Centro; Savassi"]),
        ("Item;Preço", ["Item: Preço"]),
        (";;\n;;", []),
    ],
)
def test_sheets_as_people_type_them(read, written, passages):
    assert read("csv", written) == passages
