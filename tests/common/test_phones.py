import phonenumbers
import pytest
import structlog

from balcao.common import phones

BELO_HORIZONTE = "+5531987654321"
TYPED = {
    ("BR", BELO_HORIZONTE): [
        *("(31) 98765-4321", "31987654321", "31.98765.4321", "31 9 8765 4321", "tel:(31)98765–4321"),
        *("031 98765-4321", "(031) 98765-4321", "0 15 31 98765-4321", "(0xx31) 98765-4321"),
        *("(31) 8765-4321", "3187654321", "55 31 8765-4321", "5531987654321", "0055 31 98765-4321"),
        *("(+55) 31 98765-4321", "+55 031 98765-4321", "\u202a(31)\u00a098765\u20114321\u202c", "３１987654321"),
    ],
    ("BR", "+5555987654321"): ["55 98765-4321", "(55) 8765-4321"],
    ("BR", "+5551987654321"): ["(51) 98765-4321", "51 9 8765-4321", "051987654321"],
    ("BR", "+554733334444"): ["(47) 3333-4444"],
    ("BR", "+51987654321"): ["51 987 654 321", "+51 98765-4321", "0051987654321"],
    ("BR", "+14155550123"): ["14155550123", "1 415 555 0123", "0021 1 415 555 0123"],
    ("BR", "+31612345678"): ["31612345678", "31 6 12345678"],
    ("BR", "+22507123456"): ["22507123456", "+225 07 12 34 56"],  # dropped from the plan, and alive on WhatsApp
    ("AR", "+541123456789"): ["11 2345-6789", "011 15 2345-6789", "9 11 2345 6789", "+54 11 15 2345 6789"],
    ("MX", "+525512345678"): ["55 1234 5678", "044 55 1234 5678", "01 55 1234 5678", "5215512345678"],
    ("US", "+16462345678"): ["(646) 234-5678", "1 646 234 5678"],
    ("US", BELO_HORIZONTE): ["011 55 31 98765 4321", "5531987654321"],
    ("GB", "+447911123456"): ["07911 123456", "+44 (0)7911 123456", "+44 07911 123456"],
    ("DE", "+491711234567"): ["0171/1234567", "491711234567", "+49 0171 1234567"],
    ("IT", "+390612345678"): ["06 1234 5678"],
    ("PT", "+351912345678"): ["912 345 678"],
    (None, BELO_HORIZONTE): ["55 31 98765-4321", "+55 31 8765-4321"],
}


@pytest.mark.parametrize(("country", "number"), TYPED)
def test_every_way_of_typing_a_number_gives_its_stored_form(country, number):
    read = {typed: phones.canonical(phones.read(typed, country)) for typed in TYPED[country, number]}

    assert read == dict.fromkeys(TYPED[country, number], number)


def test_a_stored_form_is_never_read_as_another():
    assert phones.read("+4407911123456", "GB") == "+4407911123456"


def test_no_countrys_mobile_is_taken_for_somebody_elses():
    for country in phonenumbers.SUPPORTED_REGIONS:
        example = phonenumbers.example_number_for_type(country, phonenumbers.PhoneNumberType.MOBILE)
        if example and example.national_number >= 10**6:
            number, _, national = (phonenumbers.format_number(example, style) for style in range(3))
            for typed, home in ((national, country), (number[1:], country), (number[1:], "BR"), (number, "US")):
                assert phones.canonical(number) in map(phones.canonical, phones.readings(typed, home)), (typed, home)


@pytest.mark.parametrize("typed", ["51987654321", "(51) 987654321"])
def test_a_number_that_could_be_two_people_is_not_guessed(typed):
    with pytest.raises(phones.Ambiguous, match=r"could be \+5551987654321 or \+51987654321"):
        phones.read(typed, "BR")


@pytest.mark.parametrize(
    ("typed", "country"),
    [
        *((typed, "BR") for typed in ("98765-4321", "(31) 3333-444", "(31) 88765-4321", "Ana 31 98765-4321", "")),
        *((typed, "BR") for typed in ("319876543210", "319987654321", "+55 31 98765-43210", "+55 98765-4321")),
        ("(31) 98765-4321", None),
        ("9" * 64_000, "BR"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_whole_number_is_refused_with_an_example(typed, country):
    with pytest.raises(ValueError, match=r"country code and area code, such as \+55"):
        phones.read(typed, country)


@pytest.mark.parametrize(
    ("typed", "number", "warnings"),
    [
        ("14155550123", "+14155550123", 0),
        ("(31) 98765-4321", BELO_HORIZONTE, 0),
        ("51987654321", "+51987654321", 1),
        ("31 98765 4321", BELO_HORIZONTE, 0),
        ("51 98765 4321", "+51987654321", 1),
        ("(51) 98765-4321", "+5551987654321", 0),
        ("55 31 8765 4321", "+553187654321", 0),
    ],
)
def test_a_doubtful_setting_starts_with_its_country_code_and_is_reported(typed, number, warnings, monkeypatch):
    monkeypatch.setattr(phones, "log", log := structlog.testing.CapturingLogger())

    assert (phones.in_setting(typed, "BR"), len(log.calls)) == (number, warnings)
