import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.channels.whatsapp.ids import canonical

seeded = settings(derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("typed", "id_"),
    [
        ("whatsapp:+551187654321", "+5511987654321"),
        ("55 (11) 98765-4321", "+5511987654321"),
        ("\u202a+55\u00a011\u00a098765\u20114321\u202c", "+5511987654321"),
        ("+55 11 3333-4444", "+551133334444"),
        ("+52 1 55 1234 5678", "+525512345678"),
        ("0054 9 11 2345 6789", "+541123456789"),
        ("+44 (0)20 7946 0000", "+442079460000"),
        ("WhatsApp: 1.415.555.0100", "+14155550100"),
        ("whatsapp:br.1502576394655843", "BR.1502576394655843"),
        ("US.ENT.11aB", "US.ENT.11aB"),
    ],
)
def test_each_spelling_has_one_form(typed, id_):
    assert canonical(typed) == id_


@pytest.mark.parametrize("typed", ["", "ana", "12345", "(11) 98765-4321", "011 98765 4321", "+55119876543210000", "*"])
def test_what_is_no_id_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match="country code"):
        canonical(typed)


@seeded
@given(
    st.integers(10**6, 10**15 - 1).map(str),
    st.sampled_from(["+", "00", "whatsapp:+", " whatsapp: +"]),
    st.lists(st.sampled_from(["", " ", "-", ".", "\u00a0"]), min_size=15, max_size=15),
)
def test_punctuation_never_changes_who_a_number_is(digits, prefix, gaps):
    typed = prefix + "".join(map("".join, zip(digits, gaps, strict=False)))
    assert canonical(typed) == canonical(f"+{digits}") == canonical(canonical(typed))


@seeded
@given(st.sampled_from([11, 21, 55, 99]), st.integers(20_000_000, 99_999_999).map(str))
def test_the_ninth_digit_joins_mobiles_and_never_a_landline(area, number):
    same = canonical(f"+55{area}{number}") == canonical(f"+55{area}9{number}")
    assert same == (number[0] in "6789")
