import pytest

from balcao.common.text import decode
from balcao.errors import OwnerError

# Short texts, and texts full of signs, are the ones that a statistical guess takes for another encoding.
TEXTS = [
    "Olá\n",
    "?\n",
    "a…\n",
    "Açaí,£14,00\nAçaí,£35,00\n",
    "BMW;Preço\n",
    "| `a` | … |\n" * 500,
    "<meta charset=koi8-r>é",
]


def read(data):
    warnings = []
    return decode(data, warnings.append), warnings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_without_a_word(encoding, caplog):
    for text in ["", "oi 👍 你好", *TEXTS]:
        assert read(text.encode(encoding)) == (text, [])
    assert caplog.records == []


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be"])
def test_a_big_endian_mark_is_followed(encoding):
    assert read("\ufeffPreço".encode(encoding)) == ("Preço", [])


def test_windows_1252_is_read_with_a_warning():
    for text in filter(lambda text: not text.isascii(), TEXTS):
        found, (warning,) = read(text.encode("cp1252"))
        assert (found, "read as windows-1252" in warning) == (text, True)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("start", ["“", "👍", "😀", "•", "€"])
def test_utf_16_with_no_mark_may_start_with_any_character(start, encoding):
    assert read(f"{start} Corte, 85 reais\n".encode(encoding)) == (f"{start} Corte, 85 reais\n", [])


def test_a_byte_that_windows_1252_lacks_costs_no_other_character():
    found, (warning,) = read("“Corte”: € 85 ".encode("cp1252") + b"\x81\n")
    assert (found, "read as windows-1252" in warning) == ("“Corte”: € 85 \ufffd\n", True)


def test_the_only_accent_may_be_far_down_a_long_file():
    text = "Corte;85\n" * 50_000 + "Pé;40\n"
    assert [decode(text.encode(encoding)) for encoding in ("utf-8", "cp1252")] == [text, text]


@pytest.mark.parametrize("text", ["Preço", "Água 👍"])
def test_a_stray_byte_is_reported_with_its_line(text):
    found, (warning,) = read(f"{text}\r\nok\r\n".encode() + b"caf\xe9\r\n")
    assert found.endswith("\nok\ncafé\n")
    assert "read as windows-1252, since line 3 is not UTF-8" in warning


def test_line_ends_and_accents_take_one_form():
    assert decode("a\r\nc\u0327\rb".encode()) == "a\nç\nb"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", b"PK\x03\x04\x14\x00\x00\x00", b"\x89PNG\x00\x01" + b"x" * 50]
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(OwnerError, match="not a text file"):
        decode(data)
