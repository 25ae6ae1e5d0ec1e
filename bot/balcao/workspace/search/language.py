"""What the search knows of a language: one file in languages/, in lower case and without accents.

After adding or changing one, raise `_FORMAT` in knowledge/files.py, so that documents are indexed again.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from Stemmer import Stemmer  # type: ignore[import-not-found]

from balcao.common.text import fold


@dataclass(frozen=True, eq=False)
class SearchLanguage:
    letter: str
    """Starts each of its terms, and no other language's."""
    stemmer: str
    """Snowball's name for it."""
    stop_words: str
    homographs: str = ""
    """Stop words that mean something in another language: pelo is "by" in Portuguese, and "hair" in Spanish."""
    light_words: str = ""
    """Words that frame a question. To find one in a text says little about whether it holds the answer."""
    pleasantries: Sequence[str] = ()
    """Patterns to drop from a question."""
    synonyms: Sequence[str] = ()
    """The words of any front desk. A trade's own belong in its documents, or to an embedding model."""
    idioms: Mapping[str, str] = field(default_factory=dict)
    """Patterns that ask for a thing without naming it, and its name."""
    abbreviations: Mapping[str, str] = field(default_factory=dict)
    """A word, and the ways in which it is shortened in chat."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """Replaced before stemming: a stemmer knows endings by their accents, and misses irregular plurals."""

    @cached_property
    def stop(self) -> frozenset[str]:
        return frozenset(self.stop_words.split())

    @cached_property
    def ambiguous(self) -> frozenset[str]:
        return frozenset(self.homographs.split())


LANGUAGES = tuple(
    SearchLanguage(**tomllib.loads(file.read_text(encoding="utf-8")))
    for file in sorted(Path(__file__).with_name("languages").glob("*.toml"))
)


def term(word: str, language: SearchLanguage) -> str:
    """The form in which a folded word is indexed."""
    # A number has no stem, and customers' numbers seldom repeat, so they would only fill the cache.
    return language.letter + word if word.isdecimal() else _stemmed(word, language)


@lru_cache(maxsize=50_000)
def _stemmed(word: str, language: SearchLanguage) -> str:
    word = next((word.removesuffix(old) + new for old, new in language.endings.items() if word.endswith(old)), word)
    # A stemmer keeps state, and indexing runs in another thread than searching.
    return language.letter + fold(Stemmer(language.stemmer).stemWord(word))
