from datetime import date, time

import pytest

from balcao.conversation.commands.agenda_words import OrderParser
from balcao.errors import OwnerError

MONDAY = date(2027, 3, 1)
SERVICES, PEOPLE = ["Corte", "Corte infantil", "Consulta 30 min"], ["Bia", "Dr. João"]


def read_booking(typed, language="pt-BR"):
    words = OrderParser(typed, MONDAY, language)
    service, person, days = words.name(SERVICES), words.name(PEOPLE, beside_customer=True), words.days()
    return service, person, days and days[0].day, words.contact(), words.start(), words.rest()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Corte Bia amanhã 9h Maria", ("Corte", "Bia", 2, None, time(9), "Maria")),
        ("corte com a bia, terça 2/3 às 9:30, para Maria", ("Corte", "Bia", 2, None, time(9, 30), "Maria")),
        (
            "Maria da Silva (31) 98765-4321 corte sexta 14h30",
            ("Corte", None, 5, "(31) 98765-4321", time(14, 30), "Maria da Silva"),
        ),
        (
            "CORTE INFANTIL sábado 10:00 31 98765-4321 Léo",
            ("Corte infantil", None, 6, "31 98765-4321", time(10), "Léo"),
        ),
        ("Corte quarta-feira às 9 para Bia", ("Corte", None, 3, None, time(9), "Bia")),
        (
            "Consulta 30 min with dr joao on Friday at 2pm for Ann",
            ("Consulta 30 min", "Dr. João", 5, None, time(14), "Ann"),
        ),
        ("Corte 2027-03-04 9.15 Ana telegram:4242", ("Corte", None, 4, "telegram:4242", time(9, 15), "Ana")),
        ("Corte hoje Ana +55 31 98765 4321", ("Corte", None, 1, "+55 31 98765 4321", None, "Ana")),
        ("Corte 11.98765.4321 Ana 16h", ("Corte", None, None, "11.98765.4321", time(16), "Ana")),
    ],
)
def test_a_booking_is_read_in_any_order(typed, meant):
    assert read_booking(typed) == meant


def test_spanish_is_read_where_the_bot_speaks_it():
    assert read_booking("Corte con Bia el miércoles a las 9 para Inés", "es")[1:] == ("Bia", 3, None, time(9), "Inés")


@pytest.mark.parametrize(
    ("typed", "days", "hours", "note"),
    [
        ("amanhã 14:00-15:30 dentista", (2, 2), (time(14), time(15, 30)), "dentista"),
        ("sexta das 14 às 15h", (5, 5), (time(14), time(15)), ""),
        ("2-4pm tomorrow", (2, 2), (time(14), time(16)), ""),
        ("sex a seg curso de 3 dias", (5, 8), None, "curso de 3 dias"),
        ("2/3..5/3 férias", (2, 5), None, "férias"),
    ],
)
def test_a_stretch_of_time_is_read_with_its_note(typed, days, hours, note):
    words = OrderParser(typed, MONDAY, "pt-BR")
    assert (tuple(day.day for day in words.days()), words.hours(), words.note()) == (days, hours, note)


def test_a_time_that_is_none_or_lacks_its_end_is_refused():
    with pytest.raises(OwnerError, match="25h"):
        read_booking("Corte 25h Ana")
    with pytest.raises(OwnerError, match="both the start and the end"):
        OrderParser("14h", MONDAY, "en").hours()
