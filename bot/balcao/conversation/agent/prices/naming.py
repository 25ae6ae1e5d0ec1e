"""Which of the listed prices a conversation is about, judged by the words that stand beside each."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from balcao.common.text import fold
from balcao.conversation.agent.prices.money import SYMBOLS
from balcao.conversation.agent.prices.numbers import Number
from balcao.workspace.search.words import of_text

_NAMES_NOTHING = re.compile(
    r"r?\$|\d|\b(?:preci?os?|prices?|c[ou]e?st\w{0,2}|valor|quanto|cuanto|much|reais|servic\w+)\b"
)
_SIZE_OR_MODEL = re.compile(rf"(?<![\w{SYMBOLS}.,])(?<![{SYMBOLS}] )[a-z]{{0,2}}\d+(?![.,]?\d)")
_VOTE = 0.75
"""How sure one word makes it, if it stands beside one price only."""
_IN_SENTENCE, _IN_HEADING = 0.7, 0.65
_SHARPNESS = 3.0
_SUREST = 0.8
_WHOLE_NAME, _PART_NAME = 0.5, 2.5
"""How sure it is that a price is meant if all of its name is said, and the power by which that falls with less."""


def weighted(texts: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Each term with the weight of the weightiest text that has it."""
    return {term: weight for text, weight in sorted(texts, key=lambda one: one[1]) for term in terms(text)}


def named(listed: Sequence[Number], about: Mapping[str, float]) -> dict[Number, float]:
    """How likely each price is to be meant, from 0 to 1.

    Each term shares its vote among the prices that it stands beside, and favours those with most of the other terms.
    A bundle would so outvote its parts, so a price also gains by how much of its own name is said.
    """
    pulls: dict[str, dict[Number, float]] = defaultdict(dict)
    for price in listed:
        nearness = weighted([(price.phrase, 1), (price.sentence, _IN_SENTENCE), (price.heading, _IN_HEADING)])
        fits = {term: about[term] * near for term, near in nearness.items() if term in about}
        favour = math.exp(_SHARPNESS * min(sum(fits.values()), 10))
        for term, fit in fits.items():
            pulls[term][price] = fit * favour
    doubts: dict[Number, float] = defaultdict(lambda: 1)
    for term, prices in sorted(pulls.items()):
        vote = _VOTE * about[term] / sum(prices.values())
        for price, pull in prices.items():
            doubts[price] *= 1 - vote * pull
    for price, share in _shares_of_name(listed, about).items():
        doubts[price] *= 1 - _WHOLE_NAME * share**_PART_NAME
    return {price: min(1 - doubt, _SUREST) for price, doubt in doubts.items() if doubt < 1}


def _shares_of_name(listed: Sequence[Number], about: Mapping[str, float]) -> dict[Number, float]:
    """How much of each price's name has been said. A term that many prices have, such as a column's, hardly counts."""
    spread = Counter(term for price in listed for term in terms(price.phrase))
    shares = {}
    for price in listed:
        name = sorted(terms(price.phrase))
        if said := sum(about.get(term, 0) / spread[term] for term in name):
            shares[price] = said / sum(1 / spread[term] for term in name)
    return shares


@lru_cache(maxsize=2048)
def terms(text: str) -> frozenset[str]:
    """The starts of its words, which join month and monthly, and its numbers, which tell 300 ml from 500 ml."""
    starts = {re.sub("(?<!s)s$", "", word)[:4] for word in of_text(_NAMES_NOTHING.sub(" ", fold(text)))}
    return frozenset({*starts, *_SIZE_OR_MODEL.findall(fold(text))}) - {"1"}
