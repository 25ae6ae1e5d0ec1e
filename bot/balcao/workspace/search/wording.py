"""How much of a question's wording a text repeats, from 0 to 1: its runs of four characters, and its pairs of words.

The runs cross spaces and keep the common words, so they see what terms miss: a "not", or size M.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from balcao.workspace.search import words
from balcao.workspace.search.ranking import BEGINNING, TITLE_WEIGHT, dilution, rarity

_RUN = 4
_SATURATION = 2
_PAIRS_SHARE = 0.1
_QUESTION_CHARS = 200
_SAMPLE = 400


class PhraseScorer:
    """An index of every run would be many times the texts' size, so it counts them only in the texts asked about."""

    def __init__(self, texts: Sequence[tuple[str, str]]) -> None:
        """Each text is a title and a body. How rare a run is comes from a sample of them."""
        self._forms = lru_cache(maxsize=_SAMPLE)(lambda position: _forms(*texts[position]))
        sample = [self._forms(position)[0] for position in range(0, len(texts), len(texts) // _SAMPLE + 1)]
        self._frequencies = Counter(chain.from_iterable(map(_runs, sample)))
        self._sampled = len(sample)
        self._usual_length = sum(map(len, sample)) / max(len(sample), 1)

    def scores(self, plain_question: str, positions: Iterable[int]) -> dict[int, float]:
        question = plain_question[:_QUESTION_CHARS]
        runs = sorted(_runs(f" {question} "))
        weights = [rarity(self._frequencies[run], self._sampled) for run in runs]
        total = sum(weights) or 1
        pairs = [(f" {one} {other} ", f" {other} {one} ") for one, other in pairwise(_beginnings(question).split())]
        scores = {}
        for position in positions:
            text, beginnings = self._forms(position)
            damping = _SATURATION * dilution(len(text), self._usual_length)
            counts = zip(weights, map(text.count, runs), strict=True)
            repeated = sum([weight * count / (count + damping) for weight, count in counts if count]) / total
            paired = sum([pair in beginnings or turned in beginnings for pair, turned in pairs]) / max(len(pairs), 1)
            scores[position] = (1 - _PAIRS_SHARE) * repeated + _PAIRS_SHARE * paired
        return scores


def _forms(title: str, body: str) -> tuple[str, str]:
    text = f" {words.plain(title)} " * TITLE_WEIGHT + f" {words.plain(body)} "
    return text, _beginnings(text)


def _beginnings(plain: str) -> str:
    return f" {' '.join([word[:BEGINNING] for word in plain.split() if word not in words.STOP_WORDS])} "


def _runs(text: str) -> set[str]:
    return {text[start : start + _RUN] for start in range(len(text) - _RUN + 1)}
