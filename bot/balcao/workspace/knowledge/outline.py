"""Gathers a document's headings and blocks into passages that can be read alone."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from balcao.common.text import Warn, clean, plain_spaces, shorten
from balcao.errors import OwnerError
from balcao_messages import Text

MAX_CHARS = 2_000_000
MAX_PASSAGES = 10_000
PASSAGE_CHARS = 900
JOINT = " › "
_TITLE_CHARS = 200
_SHORTENED_CHARS = 20
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True, slots=True)
class Excerpt:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Picture:
    """Something that only a vision model can read."""

    title: str
    page: int | None
    jpeg: str
    """In base64. Empty if nobody is going to look at it."""


class TooLong(OwnerError):
    @classmethod
    def characters(cls) -> "TooLong":
        return cls(Text("holds more than the limit of {limit} characters; split it", limit=MAX_CHARS))

    @classmethod
    def passages(cls) -> "TooLong":
        return cls(Text("holds more than the limit of {limit} rows or passages; split it", limit=MAX_PASSAGES))


class Outline:
    """A reader reports what it meets, in order. `name` is the title until a first-level heading."""

    def __init__(self, name: str, warn: Warn) -> None:
        self.warn = warn
        """Takes what the reader has to leave out."""
        self.parts: list[Excerpt | Picture] = []
        """Complete after `close`."""
        self._headings = {1: name}
        self._blocks: list[str] = []
        self._bare: int | None = None

    def heading(self, level: int, text: str) -> None:
        if not (text := " ".join(text.split())):
            return
        self.end_section(level)
        self._headings[level] = text
        self._bare = level

    def end_section(self, level: int) -> None:
        self._close_section(level)
        self._headings = {above: kept for above, kept in self._headings.items() if above < level}
        self._bare = None

    def block(self, text: str) -> None:
        if any(map(str.isalnum, text)):
            self._blocks.append(text.strip())
            self._bare = None

    def passage(self, text: str, sections: Sequence[str] = ()) -> None:
        """Text that shares its passage with no other, under headings of its own below those of the document."""
        if text.strip():
            self._flush()
            self.block(text)
            self._flush(sections)

    def picture(self, page: int | None, jpeg: str) -> None:
        self._flush()
        self._bare = None
        self.parts.append(Picture(self._title(), page, jpeg))

    def close(self) -> None:
        self._close_section(0)

    def _close_section(self, next_level: int) -> None:
        if self._bare is not None and self._bare >= max(next_level, 2):
            self.block(self._headings.pop(self._bare))  # a heading over nothing is a statement
        self._flush()

    def _flush(self, sections: Sequence[str] = ()) -> None:
        if self._blocks:
            title = self._title(sections)
            self.parts += (Excerpt(title, _ordinary(text)) for text in _packed(self._blocks, "\n\n"))
            self._blocks = []
        if len(self.parts) > MAX_PASSAGES:
            raise TooLong.passages()

    def _title(self, sections: Sequence[str] = ()) -> str:
        """Where it is too long the outer headings give way, since the innermost tells one price from another."""
        headings = [*self._headings.values()]
        for section in filter(None, (" ".join(section.split()).rstrip(":") for section in sections)):
            if not headings or section.casefold() != headings[-1].casefold():
                headings.append(section)
        for depth, heading in enumerate(headings[:-1]):
            if (excess := len(JOINT.join(headings)) - _TITLE_CHARS) > 0:
                headings[depth] = shorten(heading, max(len(heading) - excess, _SHORTENED_CHARS))
        return _ordinary(shorten(JOINT.join(headings), _TITLE_CHARS))


def _ordinary(text: str) -> str:
    """The same letters and spaces, whichever program saved them."""
    return plain_spaces(unicodedata.normalize("NFC", clean(text)))


def _packed(parts: Sequence[str], joint: str) -> Iterator[str]:
    current = ""
    for part in parts:
        for piece in _pieces(part):
            if current and len(current) + len(joint) + len(piece) > PASSAGE_CHARS:
                yield current
                current = ""
            current = current + joint + piece if current else piece
    if current.strip():
        yield current


def _pieces(text: str) -> Iterator[str]:
    """Cut what is too long between lines, failing that between sentences, failing that anywhere."""
    if len(text) <= PASSAGE_CHARS:
        yield text
    elif len(lines := text.split("\n")) > 1:
        yield from _packed(lines, "\n")
    elif len(sentences := _SENTENCE_END.split(text)) > 1:
        yield from _packed(sentences, " ")
    else:
        yield from textwrap.wrap(text, PASSAGE_CHARS, break_on_hyphens=False)
