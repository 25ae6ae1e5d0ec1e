"""The part of a message in which a search found its words."""

import re
from collections.abc import Sequence
from itertools import groupby

from balcao.dashboard.digest import searchable

_BEFORE = 40
_LENGTH = 180


def excerpt(text: str, words: Sequence[str]) -> list[tuple[str, bool]]:
    """Pieces of the text, each with whether it matched. The words are folded, and the pieces are as written."""
    text = " ".join(text.split())
    # Folding changes lengths (ß is ss), so each folded letter remembers where it came from.
    letters = [(place, folded) for place, letter in enumerate(text) for folded in searchable(letter)]
    haystack = "".join(folded for _, folded in letters)
    matched = {
        place
        for word in words
        for match in re.finditer(re.escape(word), haystack)
        for place, _ in letters[match.start() : match.end()]
    }
    start = max(min(matched, default=0) - _BEFORE, 0)
    end = min(start + _LENGTH, len(text))
    pieces = [
        ("".join(text[place] for place in places), hit)
        for hit, places in groupby(range(start, end), matched.__contains__)
    ]
    return [("…" if start else "", False), *pieces, ("…" if end < len(text) else "", False)]
