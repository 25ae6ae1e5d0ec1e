from datetime import date, datetime

import pytest

from balcao.common.dates import find_days, goes_on_with_a_day, name_day, name_moment

CHRISTMAS = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("typed", "today", "first", "last"),
    [
        ("24/12..26/12", CHRISTMAS, "2026-12-24", "2026-12-26"),
        ("24/12 a 26/12", CHRISTMAS, "2026-12-24", "2026-12-26"),
        ("24/12 até 26/12,", CHRISTMAS, "2026-12-24", "2026-12-26"),
        *((f"24/12 {words} 26/12.", CHRISTMAS, "2026-12-24", "2026-12-26") for words in ("ao", "até dia", "ate o dia")),
        ("24/12-26/12", CHRISTMAS, "2026-12-24", "2026-12-26"),
        ("24/12 … 26/12/26", CHRISTMAS, "2026-12-24", "2026-12-26"),
        ("24/12/2026..2/1", CHRISTMAS, "2026-12-24", "2027-01-02"),
        ("24/12..amanhã", CHRISTMAS, "2026-12-24", "2026-12-26"),
        ("Hoje..02/01", CHRISTMAS, "2026-12-25", "2027-01-02"),
        ("31/12..02/01", CHRISTMAS, "2026-12-31", "2027-01-02"),
        ("31/12..02/01", date(2027, 1, 1), "2026-12-31", "2027-01-02"),
        ("02/01", CHRISTMAS, "2027-01-02", "2027-01-02"),
        ("25/12", CHRISTMAS, "2026-12-25", "2026-12-25"),
        ("29/02", date(2027, 12, 25), "2028-02-29", "2028-02-29"),
        ("01/02..30/11", CHRISTMAS, "2027-02-01", "2027-11-30"),
        ("2026-12-24 - 2028-1-2", CHRISTMAS, "2026-12-24", "2028-01-02"),
    ],
)
def test_days_are_read_as_people_type_them(typed, today, first, last):
    days = date.fromisoformat(first), date.fromisoformat(last)
    assert find_days(f"Sala 2 {typed} a equipe viaja", today, "pt-BR") == ("Sala 2 ", days, "a equipe viaja")


@pytest.mark.parametrize("today", [date(2026, 12, 1), CHRISTMAS, date(2026, 12, 30)])
def test_a_range_typed_backwards_does_not_become_a_year(today):
    _, (first, last), _ = find_days("26/12..24/12", today, "pt-BR")
    assert last < first


@pytest.mark.parametrize(("typed", "language"), [("01/02", "en"), ("24/12..31/02", "pt-BR"), ("24/12/202", "pt-BR")])
def test_what_is_ambiguous_or_no_day_is_not_guessed(typed, language):
    assert find_days(f"all {typed}", CHRISTMAS, language) is None


def test_a_dash_before_the_message_starts_no_range():
    assert find_days("all today - we are away", CHRISTMAS, "en") == ("all ", (CHRISTMAS, CHRISTMAS), "- we are away")


@pytest.mark.parametrize(
    ("language", "days", "messages"),
    [
        (
            "pt-BR",
            ["e 25/12", "25/12", "a 26 Natal", "até sexta-feira", "até o dia 26"],
            ["a equipe viaja", "Volto 26/12"],
        ),
        ("es", ["y el 25/12", "hasta el viernes"], ["hasta pronto", "Abrimos el lunes"]),
        ("en", ["until Friday", "and 2026-12-26"], ["to count stock", "On Monday we are back", ""]),
    ],
)
def test_more_days_are_told_from_a_message(language, days, messages):
    assert [text for text in days + messages if goes_on_with_a_day(text, language)] == days


def test_a_distant_day_is_named_with_its_year():
    assert name_day(date(2027, 1, 2), CHRISTMAS) == "Saturday, 2 January"
    assert name_day(date(2062, 1, 2), CHRISTMAS) == "Monday, 2 January 2062"
    opening = name_moment(datetime.fromisoformat("2027-03-02T09:00Z"), datetime.fromisoformat("2026-12-25T10:00Z"))
    assert opening("pt-BR") == "terça-feira, 2 de março às 09:00"
