"""Text as the terms that an index holds, and a question as the concepts to look for.

A document is stemmed in its own language. A question or a description, too short to tell, is stemmed in all.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from balcao.common.text import fold
from balcao.workspace.search.language import LANGUAGES, SearchLanguage, term

Concept = frozenset[str]
"""Terms of which any will do."""

STOP_WORDS = frozenset().union(*(language.stop for language in LANGUAGES))
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]{1,40}")
_HYPHENATED = re.compile(r"\b([a-z]{1,20})-([a-z]{1,20})\b")
_IN_FULL = {short: full for one in LANGUAGES for full, shorts in one.abbreviations.items() for short in shorts.split()}
_PLEASANTRIES = re.compile(rf"(?<!\w)({'|'.join(one for language in LANGUAGES for one in language.pleasantries)})\b")
_IDIOMS = [(re.compile(rf"\b{idiom}\b"), name) for language in LANGUAGES for idiom, name in language.idioms.items()]


def languages(text: str) -> list[SearchLanguage]:
    """The languages that a document may be in: several when it is mixed or terse."""
    words = [word for word in _WORD.findall(fold(text[:20_000])) if word in STOP_WORDS]

    def evidence(language: SearchLanguage, against: SearchLanguage) -> int:
        return sum(word in language.stop and word not in against.stop for word in words)

    return [
        one for one in LANGUAGES if all(evidence(other, one) <= 5 * evidence(one, other) + 3 for other in LANGUAGES)
    ]


def plain(text: str) -> str:
    """Its words with one space between them: no case, accents, punctuation or chat abbreviations."""
    return " ".join([_IN_FULL.get(word, word) for word in _WORD.findall(fold(text))])


def unhyphenated(text: str) -> list[str]:
    """Wi-Fi is also typed wifi."""
    return [left + right for left, right in _HYPHENATED.findall(fold(text))]


def without_pleasantries(question: str) -> str:
    return " ".join(_PLEASANTRIES.sub(" ", plain(question)).split())


def is_small_talk(message: str) -> bool:
    """A greeting or thanks, with no question. "How so?" has no subject either, but it asks for more."""
    rest = without_pleasantries(message)
    return not rest or (rest != plain(message) and not _words(rest))


def of_text(text: str) -> list[str]:
    return _words(" ".join([plain(text), *unhyphenated(text)]))


def of_question(question: str) -> list[str]:
    return _words(without_pleasantries(question))


def terms(text: str, spoken: Sequence[SearchLanguage] = LANGUAGES) -> list[str]:
    return [term(word, language) for word in of_text(text) for language in spoken if word not in language.ambiguous]


def concepts(question: str) -> list[Concept]:
    """Each word of the question, with its synonyms, once."""
    found: list[Concept] = []
    for word in of_question(question):
        if all(map(concept(word).isdisjoint, found)):
            found.append(concept(word))
    return found


@lru_cache(maxsize=5000)
def concept(word: str) -> Concept:
    own = {term(word, language) for language in LANGUAGES if word not in language.ambiguous}
    return frozenset(own.union(*(_synonyms().get(one, ()) for one in own)))


def is_homograph(word: str) -> bool:
    return any(word in language.ambiguous for language in LANGUAGES)


def is_everyday(word: str) -> bool:
    return any(word in everyday(language) for language in LANGUAGES)


@cache
def everyday(language: SearchLanguage) -> frozenset[str]:
    """The words that the language's file names."""
    named = [language.light_words, *language.pleasantries, *language.synonyms, *language.idioms]
    return language.stop.union(_WORD.findall(" ".join(named)))


def is_light(concept: Concept) -> bool:
    return not concept.isdisjoint(_light())


def _words(text: str) -> list[str]:
    for idiom, name in _IDIOMS:
        text = idiom.sub(name, text)
    return [word for word in text.split() if word not in STOP_WORDS]


@cache
def _synonyms() -> dict[str, Concept]:
    groups = [frozenset(term(word, one) for word in line.split()) for one in LANGUAGES for line in one.synonyms]
    return {member: group for group in groups for member in group}


@cache
def _light() -> frozenset[str]:
    return frozenset(term(word, language) for language in LANGUAGES for word in language.light_words.split())
