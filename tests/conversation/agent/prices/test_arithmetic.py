from decimal import Decimal

import pytest

from balcao.conversation.agent.prices.arithmetic import Given, unfounded
from balcao.conversation.agent.prices.numbers import NumberKind, numbers_in

SALON = """Rua das Flores, 120. Telefone (31) 3222-1040. Terça a sábado, das 9h às 19h.

Serviço: Corte feminino
Minutos: 45
Preço: 85,00

Serviço: Corte masculino
Minutos: 30
Preço: 55,00

Serviço: Escova
Minutos: 40
Preço: 62,00

Serviço: Progressiva
Minutos: 180
Preço: 1.320,00

A manicure custa R$ 38 e a pedicure R$ 42. No Pix há 10% de desconto. O sinal da progressiva é de R$ 50.
"""


def amounts(text):
    return [number.value for number in numbers_in(text) if number.kind in (NumberKind.MONEY, NumberKind.PRICE)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("R$1.234,50, US$ 1,234.50 or **€ 1 234,50**", ["1234.5"] * 3),
        ("It is 85 dollars, 85€, BRL 85 or R\\$\xa085.", ["85"] * 4),
        ("de R$ 50 a 80, ou 90-120 reais", ["50", "80", "90", "120"]),
        ("Fica cento e oitenta reais e cinquenta centavos", ["180.5"]),
        ("It is two hundred and fifty dollars, or $2k, or R$ 1,5 mil", ["250", "2000", "1500"]),
        ("Son diez pesos con cincuenta centavos, o 7 lucas", ["10.5", "7000"]),
        ("Tiramisu is four pounds twenty-five. A bag is 80c, and wings are a fiver.", ["4.25", "0.8", "5"]),
        (
            "AED 120, 45 NZD, RM60, R1 100, Q75, 350 kr, ₱80, ₦900 or $U 1.170",
            ["120", "45", "60", "1100", "75", "350", "80", "900", "1170"],
        ),
        ("TOP 3 cortes, folha A4, vitamina B12, pneu R15, Q1 de 2027", []),
        ("Son ₡45 000 o 12 500 pesos, por 2 100 ml", ["45000", "12500"]),
        ("Está nove e cinquenta, com um 10% a mais entre dez e vinte dias", ["9.5"]),
        ("It is twelve ninety-nine, and we open at two thirty.", ["12.99"]),
        ("Son cuatro euros con cincuenta al día", ["4.5"]),
        ("4 cadeiras, 2 copos e 3 pentes, R$ 5 cada", ["5"]),
        ("Serían 2 × 27,50 €", ["27.5"]),
        ("At 9 miles, it is £11.", ["11"]),
        ("Son mil quinientos pesos por las dos", ["1500"]),
        ("O corte custa 85 e a escova sai por 62,00.", ["85", "62"]),
        ("3x de R$ 60 e 10% de desconto; R$ 85 e 45 minutos", ["60", "85"]),
        ("Abrimos às 9:30 de 25/12, Rua A, 120, (31) 3222-1040, CEP 30140-071; fica 2 quadras daqui", []),
        ("We open at 9.30. It takes 1,50 h, a total of 3 sessions. https://a.example/?price=$12", []),
    ],
)
def test_amounts_are_found_however_they_are_written(text, values):
    assert amounts(text) == list(map(Decimal, values))


SALON_CASES = [
    ("Quanto é o corte feminino?", "Custa R$ 85.", []),
    ("Quanto é a progressiva?", "R$ 1320", []),
    ("Preços?", "1. Escova: R$ 62\n2. Manicure: R$ 38\n3. Pedicure: R$ 42\nVagas: 7", []),
    ("Corte feminino e escova?", "Fica R$ 147.", []),
    ("Três escovas e uma manicure?", "Dá R$ 224,00.", []),
    ("Corte feminino no Pix?", "R$ 76,50: você economiza R$ 8,50.", []),
    ("Mão e pé no pix?", "O total é R$ 72: manicure R$ 38 + pedicure R$ 42 = R$ 80, menos 10%.", []),
    ("Parcela a progressiva?", "Sim, em 3x de R$ 440.", []),
    ("Paguei o sinal da progressiva, quanto falta?", "Faltam R$ 1.270.", []),
    ("Tenho R$ 100, tem troco para a escova?", "Seu troco de R$ 100 será R$ 38.", []),
    ("How much for a man's haircut and a blow-dry?", "Together they are R$ 117.", []),
    ("A progressiva em 7 vezes?", "Dá uns R$ 189 por mês.", []),
    ("A progressiva em 7 vezes?", "Dá R$ 189 por mês.", ["189"]),
    ("Quanto é o corte feminino?", "Custa R$ 95.", ["95"]),
    ("Quanto é a hidratação?", "R$ 31", ["31"]),
    ("Quanto custa luzes?", "Luzes custa 250 na promoção.", ["250"]),
    ("Quanto custa luzes?", "Varia de 200 a 300 conforme o cabelo.", ["200", "300"]),
    ("valores das luzes?", "Curto 190, longo 250.", ["190", "250"]),
    ("e as luzes?", "Tá 250.", ["250"]),
    ("Quanto é unha de gel? Tem dia 2?", "Custa R$ 76.", ["76"]),
    ("Corte, escova e manicure?", "Corte R$ 85, escova R$ 62 e manicure R$ 38: o total é R$ 195.", ["195"]),
    ("Quanto é o corte feminino?", "Custa 45 reais.", ["45"]),
    ("Quanto é a hidratação?", "R$ 120", ["120"]),
    ("Quanto é a hidratação?", "R$ 147", ["147"]),
    ("Quanto é a escova?", "R$ 124", ["124"]),
    ("Quanto é a escova?", "De R$ 62 a 90.", ["90"]),
    ("Corte feminino e escova?", "O total é R$ 140.", ["140"]),
    ("Faz 20% no corte feminino?", "Com 20% de desconto fica R$ 68.", ["68"]),
    ("Quanto é a progressiva?", "R$ 132,00", ["132,00"]),
]


@pytest.mark.parametrize(("question", "reply", "invented"), SALON_CASES)
def test_an_amount_is_given_or_is_arithmetic_on_what_the_conversation_is_about(question, reply, invented):
    assert unfounded(reply, Given([SALON], [question], [question])) == invented


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Quanto é a escova amanhã?", "Amanhã, dia 23, a escova custa R$ 62."),
        ("Since when is it that price?", "It has been R$ 62 since 2023, and is the same on March 26."),
        ("Quantos minutos levam a escova e a progressiva?", "São 220. A escova custa R$ 62."),
        ("Quanto é a escova, e quanto dura?", "Custa R$ 62, e dura de 24 a 48 horas."),
        ("Quanto é a escova? Tem vaga?", "Custa R$ 62. Tenho nos dias 22, 23 e 26, às 14.20 ou 16.40."),
        ("Que dias tem vaga?", "Os dias livres são 21, 22 e 28, aqui em São Paulo."),
        ("Qual o Pix e o valor da escova?", "R$ 62,00. Chave: 12345678000190."),
        ("Quanto tempo leva?", "Uns 40, 50 minutos, com a chapinha a 230 °C."),
        ("Qual o tamanho da maca?", "Tem 1,88 por 0,72."),
    ],
)
def test_a_date_a_count_or_a_measure_is_no_price(question, reply):
    assert unfounded(reply, Given([SALON], [question], [question])) == []


def test_a_tools_json_counts_in_cents_too():
    order = '{"items": [{"name": "shirt", "price": 80}, {"name": "cap", "price": 35.5}], "shipping_cents": 1290}'
    given = Given([order], ["What do I owe?"], [order, "What do I owe?"])
    assert unfounded("The goods are $115.50, and shipping is $12.90.", given) == []
    assert unfounded("The goods are $125.50.", given) == ["125.50"]


def test_a_key_in_cents_gives_no_price_a_hundred_times_as_high():
    given = Given(['{"credito_centavos": 4275}'], ["Tenho crédito?"], ["Tenho crédito?"])
    assert [unfounded(f"Tem R$ {amount}.", given) for amount in ("42,75", "4.275,00")] == [[], ["4.275,00"]]


@pytest.mark.parametrize(
    ("documents", "question", "right", "wrong"),
    [
        (
            "Exterior:\n\n- Auto: $90\n- Moto: $70\n\nCompleto:\n\n- Auto: $160\n- Moto: $110\n\nEncerado: $280",
            "Completo y encerado para mi auto",
            "En total son $440.",
            "En total son $450.",
        ),
        (
            "Corte: R$ 48\nBarba: R$ 32\nSobrancelha: R$ 14\nCombo de corte e barba: R$ 72",
            "O combo compensa?",
            "Separados dão R$ 80. No combo são R$ 72, e você economiza R$ 8.",
            "Separados dão R$ 85. No combo são R$ 72, e você economiza R$ 13.",
        ),
        (
            "Drop-in: $25\nThe pack of 8 classes is $168.",
            "What does a class come to with the pack?",
            "It is $21 a class.",
            "It is $19 a class.",
        ),
        ("Labour is $90 an hour.", "And for two and a half hours?", "That is $225.", "That is $235."),
        ("Dematting is $18 per 15 minutes.", "Say 45 minutes?", "That would be $54.", "That would be $64."),
        ("PREÇO DO CENTO\nFritos ..... R$ 78\nAssados ..... R$ 94", "300 fritos", "Dá R$ 234.", "Dá R$ 244."),
        ("Corte 45 120 €", "¿El corte?", "Son 120 €.", "Son 130 €."),
        ('{"sizes":["S","M"],"prices":[60,180]}', "And the M?", "It is $180.", "It is $160."),
        ("Labour is $135 an hour.", "Say 4-5 hours?", "From $540 to $675.", "From $540 to $695."),
        ("La arepa vale $14.000.", "Una arepa, pago con 50", "Le devolvemos $36.000.", "Le devolvemos $38.000."),
        ("Day pass: Friday 22, Saturday 25", "And on Saturday?", "It is $25.", "It is $27."),
        ("It is $48 an hour.", "The least I can book?", "A two-hour job, at $96.", "A two-hour job, at $86."),
        ("MENU\nChicken burger 16\nFries 6\nShake 8.5", "Four shakes?", "They come to $34.", "They come to $36."),
        ("Copies are 12c each.", "And in colour?", "Black is 12c.", "Those are 80c."),
        ("A água de coco é R$ 8,50.", "Quanto é a água?", "Oito e cinquenta!", "Sete e cinquenta!"),
    ],
)
def test_the_right_amount_passes_and_one_near_it_is_stopped(documents, question, right, wrong):
    given = Given([documents], [question], [question])
    assert unfounded(right, given) == []
    assert unfounded(wrong, given)


def test_a_huge_reply_is_judged_too():
    reply = "".join(f"R$ {n}, " for n in range(100_001, 105_000)) + "9" * 5000 + " a" * 5000
    assert (
        len(unfounded(reply, Given([SALON], ["2 escovas e 3 cortes no pix"], ["2 escovas e 3 cortes no pix"]))) > 4900
    )


def test_a_number_of_any_length_beside_a_rate_is_judged():
    question = f"And for {'9' * 50} minutes?"
    assert unfounded("That is $70.", Given(["It is $18 per 15 minutes."], [question], [question])) == ["70"]
