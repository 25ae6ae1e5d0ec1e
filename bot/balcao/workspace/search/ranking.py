"""Scores texts from 0 to 1: the share of a question that each holds, with rare words counting for more."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path

from balcao.common.text import fold
from balcao.workspace.search import words
from balcao.workspace.search.language import LANGUAGES
from balcao.workspace.search.spelling import Speller
from balcao.workspace.search.words import Concept

QUESTION_CHARS = 1000
TITLE_WEIGHT = 2
BEGINNING = 5

_SATURATION = 0.5
_LENGTH_EFFECT = 0.75
_LIGHT_WEIGHT = 0.25
_BEGINNING_WEIGHT = 0.5
_GUESS_CREDIT = 0.8
_ENOUGH_TEXTS = 1000
_PLURAL = re.compile(r"(?<=\w{3})(oes|aes|ies|(?<=[rz])es|(?<!s)s)$")
_SINGULAR = {"oes": "ao", "aes": "ao", "ies": "y"}


@dataclass(frozen=True, slots=True)
class Sought:
    """How a concept counts in a question."""

    weight: float = 1
    credit: float = 1
    """The part of that weight which a text earns by holding it. A guess at a misspelt word earns less."""


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    """In plain words, with no greeting, and with misspelt words read as those of the texts."""
    sought: dict[Concept, Sought]


@dataclass(frozen=True, slots=True)
class Matches:
    scores: dict[int, float]
    """By the position of each text that holds some of the question."""
    counts: Mapping[Concept, Mapping[int, int]]

    def held(self, position: int) -> list[Concept]:
        return [concept for concept, counts in self.counts.items() if position in counts]


class Index:
    """Texts in memory, each as the terms of its title and of its body."""

    def __init__(self, texts: Iterable[tuple[Sequence[str], Sequence[str]]]) -> None:
        # A text's position stands once for each time that it has the term: four bytes, and quick to count.
        self._positions: dict[str, array[int]] = defaultdict(partial(array, "I"))
        lengths = []
        for position, (title, body) in enumerate(texts):
            lengths.append(len(body))
            for term in chain(*[title] * TITLE_WEIGHT, body):
                self._positions[term].append(position)
        usual = max(sum(lengths), 1) / max(len(lengths), 1)
        self._dampings = [_SATURATION * dilution(length, usual) for length in lengths]

    def holds(self, word: str) -> bool:
        return any(term in self._positions for term in words.concept(word))

    def match(self, sought: Mapping[Concept, Sought], within: Container[int] | None = None) -> Matches:
        """As in BM25, repeats help and length dilutes."""
        counts = {concept: self._counts(concept) for concept in sought}
        weights = {
            concept: how.weight * rarity(len(counts[concept]), len(self._dampings)) for concept, how in sought.items()
        }
        total, dampings = sum(weights.values()), self._dampings
        scores: dict[int, float] = defaultdict(float)
        for concept in sorted(weights, key=weights.__getitem__, reverse=True):
            share, found = sought[concept].credit * weights[concept] / total, counts[concept]
            # Once weightier words have found plenty of texts, a common word only reorders them.
            for position in found.keys() & scores.keys() if len(scores) >= _ENOUGH_TEXTS else found:
                if within is None or position in within:
                    scores[position] += share * found[position] / (found[position] + dampings[position])
        return Matches(dict(scores), counts)

    def _counts(self, concept: Concept) -> Counter[int]:
        return Counter(chain.from_iterable(self._positions.get(term, ()) for term in concept))


def rarity(count: int, total: int) -> float:
    """Of what `count` texts hold. What none holds weighs as the rarest: it is what they lack."""
    count = max(count, 1)
    return math.log(1 + (max(total, count) - count + 0.5) / (count + 0.5))


def dilution(length: int, usual: float) -> float:
    return 1 - _LENGTH_EFFECT + _LENGTH_EFFECT * length / usual


def read_question(question: str, index: Index, speller: Speller) -> Query:
    typed = words.without_pleasantries(question[:QUESTION_CHARS])
    sure = set(map(words.concept, words.of_question(typed)))
    meant = speller.corrected(typed, index.holds)
    subject = " ".join(word for word in meant.split() if not words.is_homograph(word) or index.holds(word))
    sought = {
        concept: Sought(_LIGHT_WEIGHT if words.is_light(concept) else 1, 1 if concept in sure else _GUESS_CREDIT)
        for concept in words.concepts(subject)
    }
    return Query(meant, sought)


class Shortlist:
    """Ranks names with descriptions for a reader who then chooses, so a loose match is better than none."""

    def __init__(self, described: Iterable[tuple[str, str]]) -> None:
        self._described = list(described)
        self._index = Index((_loose_terms(name), _loose_terms(text)) for name, text in self._described)

    def rank(self, question: str) -> list[int]:
        """The positions of those that share something with the question, the best first."""
        question = question[:QUESTION_CHARS]
        related = (pair for word in words.of_question(question) for pair in _related(word))
        sought = read_question(question, self._index, self._speller).sought
        scores = self._index.match(sought | {frozenset({term}): Sought(weight) for term, weight in related}).scores
        return sorted(scores, key=lambda position: (-scores[position], position))

    @cached_property
    def _speller(self) -> Speller:
        return Speller(chain.from_iterable(self._described))


@lru_cache(maxsize=10_000)  # the index is built again whenever one skill changes
def _loose_terms(text: str) -> list[str]:
    """A word has a term in each language, so what is related to it is repeated as often."""
    return words.terms(text) + [term for word in words.of_text(text) for term, _ in _related(word)] * len(LANGUAGES)


def _related(word: str) -> list[tuple[str, float]]:
    """Its meanings, and its beginning, which joins cognates such as transfer and transferir. Each has its weight."""
    beginning = [(f"{word[:BEGINNING]}-", _BEGINNING_WEIGHT)] if len(word) >= BEGINNING else []
    return [(meaning, 1.0) for meaning in _thesaurus().get(_singular(word), ())] + beginning


def _singular(word: str) -> str:
    """A stem is too coarse for a thesaurus of several languages: plane and plano have the same."""
    return _PLURAL.sub(lambda ending: _SINGULAR.get(ending[0], ""), word)


@cache
def _thesaurus() -> dict[str, list[str]]:
    """For each word in the thesaurus, a term for each line that it is on."""
    meanings = defaultdict(list)
    lines = Path(__file__).with_name("thesaurus.txt").read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines):
        for word in set(map(_singular, fold(line.partition("#")[0]).split())):
            meanings[word].append(f"={number}")
    return meanings
