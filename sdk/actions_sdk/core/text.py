"""Bytes to text, for the bot and for an action that reads a file of the owner's."""

import json
import logging
import unicodedata
from statistics import mode
from typing import NamedTuple

# It warns of lost characters for an empty file, and with these encodings for no other.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and give composed accents and LF line ends."""
    from bs4 import UnicodeDammit

    # With no mark, UTF-16 shows only in its Latin letters, and a file may start with a curly quote or an emoji.
    unmarked = mode(json.detect_encoding(data[at : at + 4]) for at in range(0, min(len(data), 200) or 1, 2))
    # It takes the first encoding that fits. charset_normalizer misreads short texts, and chardet takes 25 MB.
    found = UnicodeDammit(data, user_encodings=[unmarked, "latin-1"]).original_encoding or "utf-8"
    encoding = found.replace("latin-1", "windows-1252")  # as browsers read it
    text = data.decode(encoding, errors="replace").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(unicodedata.normalize("NFC", text), encoding)
