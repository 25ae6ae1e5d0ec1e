"""Ranks the passages in memory, so that every database and every node gives the same result."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from sys import intern

from balcao.store.database import Row
from balcao.workspace.knowledge.breadth import widened
from balcao.workspace.knowledge.passage import Passage
from balcao.workspace.search.ranking import Index, Query, Sought, read_question
from balcao.workspace.search.spelling import Speller
from balcao.workspace.search.wording import PhraseScorer
from balcao.workspace.search.words import Concept

THRESHOLD = 0.4
NEAREST = 15

_CANDIDATES = 80
_READ_CLOSELY = 30
_MOST_CONCEPTS = 24
_WORDING_SHARE = 0.75
_MEANING_SHARE = 0.4
_HELD_WEIGHT = 0.6
_LEAD_WEIGHT = 2
_BROAD = 0.5
_EARLIER_CHARS = 200
_EARLIER_WEIGHT = 0.8
_EARLIER_CONCEPTS = 8


@dataclass(frozen=True, slots=True)
class Closeness:
    """How near in meaning each passage that has an embedding is to a question."""

    nearest: Sequence[int]
    of_id: Callable[[int], float | None]


class Corpus:
    """All the passages, in the order of their documents. It never changes, and is slow enough to build in a thread."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        rows = sorted(rows, key=lambda row: (row["document"], row["id"]))
        self.passages = [
            Passage(row["id"], intern(row["document"]), intern(row["base"]), intern(row["title"]), row["text"], 0)
            for row in rows
        ]
        self._positions = {passage.id: position for position, passage in enumerate(self.passages)}
        self._bases: dict[str, set[int]] = {}
        for position, passage in enumerate(self.passages):
            self._bases.setdefault(passage.base, set()).add(position)
        self._index = Index((row["title_terms"].split(), row["text_terms"].split()) for row in rows)
        self._speller = Speller(f"{passage.title} {passage.text}" for passage in self.passages)
        self._wording = PhraseScorer([(passage.title, passage.text) for passage in self.passages])

    def read(self, message: str) -> Query:
        question = read_question(message, self._index, self._speller)
        return replace(question, sought=dict(islice(question.sought.items(), _MOST_CONCEPTS)))

    def rank(self, question: Query, base: str | None, closeness: Closeness | None) -> list[Passage]:
        """The best first. Its score is how sure the search is of it, and the others' are in proportion."""
        matches = self._index.match(question.sought, None if base is None else self._bases.get(base, ()))
        candidates = _best(matches.scores, _CANDIDATES)
        near = [self._positions[one] for one in closeness.nearest if one in self._positions] if closeness else []
        wording = self._wording.scores(question.text, {*candidates[:_READ_CLOSELY], *near})
        fits, meanings = {}, {}
        for position in {*candidates, *near}:
            fit = _blend(matches.scores.get(position, 0), wording.get(position, 0), _WORDING_SHARE)
            meanings[position] = closeness.of_id(self.passages[position].id) if closeness else None
            if position in matches.scores or meanings[position]:
                fits[position] = _blend(fit, meanings[position], _MEANING_SHARE)
        if not (order := _best(fits, len(fits))):
            return []
        ranked = [replace(self.passages[position], score=fits[position]) for position in order]
        if matches.scores.get(order[0], 0) >= _BROAD:
            ranked = widened(ranked, lambda passage: matches.held(self._positions[passage.id]))
        best = ranked[0]
        rival = next((passage.score for passage in ranked if passage.text != best.text), 0)
        sure = _confidence(
            _blend(matches.scores.get(order[0], 0), meanings[order[0]], _MEANING_SHARE), best.score, rival
        )
        return [replace(passage, score=sure * (passage.score / best.score)) for passage in ranked]

    def rank_follow_up(self, question: Query, earlier: Sequence[str]) -> list[Passage]:
        """For a question that leans on earlier messages. Together they weigh less than it, and a later one more."""
        parts: dict[Concept, float] = defaultdict(float)
        for recency, message in enumerate(earlier, 1):
            subject = list(self.read(message[:_EARLIER_CHARS]).sought)[:_EARLIER_CONCEPTS]
            for concept in subject:
                parts[concept] += recency / len(subject)
        weight = _EARLIER_WEIGHT * max(len(question.sought), 1) / (sum(parts.values()) or 1)
        background = {concept: Sought(weight * part) for concept, part in parts.items()}
        scores = self._index.match(background | question.sought).scores
        return [replace(self.passages[position], score=scores[position]) for position in _best(scores, _CANDIDATES)]


def _best(scores: Mapping[int, float], count: int) -> list[int]:
    """Of two with the same score, the earlier."""
    return heapq.nlargest(count, sorted(scores), key=scores.__getitem__)


def _blend(one: float, other: float | None, share: float) -> float:
    return one if other is None else (1 - share) * one + share * other


def _confidence(held: float, fit: float, rival: float) -> float:
    """From how much of the question the best passage holds, and its lead over the next.

    The lead counts only up to half of its fit: to be the one passage with a word of the question proves little.
    """
    return min(_HELD_WEIGHT * held + _LEAD_WEIGHT * (fit - max(rival, fit / 2)), 1)
