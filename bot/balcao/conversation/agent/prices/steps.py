"""The steps by which one amount of a reply may have been worked out, and how far-fetched each is.

A step's cost is about minus the logarithm of its chance: nothing for a price that the reply shows or a quantity that
the customer names, and much for what nobody spoke of. tests/benchmarks/prices_fit.py fits the figures.
"""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from heapq import nsmallest
from itertools import combinations

from balcao.common.text import fold
from balcao.conversation.agent.prices.naming import named, terms, weighted
from balcao.conversation.agent.prices.numbers import COUNTS, SMALL, Number, NumberKind, numbers_in

Costs = dict[float, float]
"""Numbers, each with the cost of using it."""

_MOST_LISTED, _MOST_PRICES, _MOST_GUESSES, _MOST_QUANTITIES = 500, 10, 100, 5

# What a word counts for in naming a price, if it is not in the question or in the amount's own sentence.
_IN_REPLY, _SAID_EARLIER, _IN_BUNDLE = 0.5, 0.05, 0.75
# The costs of a price.
_MENTIONED, _LEFT_OUT, _UNCOMPARED = 2.0, 0.4, 3.0
_GUESSED, _GUESSED_IN_SUM, _NEEDED_GUESS, _COMPARED_GUESS = 2.5, 2.0, 0.0, 0.0
# Of a quantity.
_EARLIER_COUNT, _DOCUMENTS_COUNT, _COMPARED_COUNT = 2.5, 3.5, 0.0
_SIZE, _UNSAID_TWO, _AMONG_COUNTS, _LOTS = 2.5, 1.5, 0.5, 0.5
# Of a percentage that the business states, and the reply does not.
_DISCOUNT_ASKED, _DISCOUNT_NAMED, _DISCOUNT_UNSAID = 0.5, 2.5, 6.0
# Of an operation: with a word that calls for it, and with none.
_ADD, _ADD_UNSAID = 0.5, 2.5
_SUBTRACT, _SUBTRACT_UNSAID = 1.5, 3.5
_DIVIDE, _DIVIDE_UNSAID = 2.5, 3.5
_PER_ITEM, _DISCOUNT_OF_PART, _TIMES_TOTAL, _SHARE_ALONE, _SURCHARGE = 1.0, 2.0, 3.0, 2.0, 1.0


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_ADDS = _words(
    r"total\w*|together|altogether|both|all|comes? to|combined|sum|with|plus|inclu\w+|separ\w+"
    r"|junt[oa]s|amb[oa]s|[oa]s (?:dois|duas)|tudo|soma\w*|com|mais|avuls\w+|l[oa]s dos|todo|suma\w*|con|mas|suelt\w+"
)
_LISTS = re.compile(r"[,+]|\b(?:and|add|also|too|(?<!to )e|tamb[eé]m|y|tambi[eé]n)\b", re.IGNORECASE)
"""With its accents, since "quanto é" has no "and" in it."""
_SUBTRACTS = _words(
    r"change|back|leav\w+|sav\w+|differ\w+|remain\w*|left|spare|over|balance|less|more|cheaper|extra|minus|off|rest\w*"
    r"|below|above|short|credit\w*|troco|econom\w+|diferen\w+|falta\w*|sobra\w*|saldo|tir[ae]\w*|menos|mais|mas|barat\w+"
    r"|aument\w+|dev[ou]e?l\w+|reembols\w+|cambio|vuelto|ahorr\w+|dej\w+"
)
_DIVIDES = _words(r"\d+x|per|each|split|insta+l+ments?|cada|por|parcel\w+|vezes|cuotas?|divid\w+")
_PER = _words(r"per|each|works out|cada|(?:por|\d+ (?:an?|la|el|o)) [a-z]{2,}")
_COMPARES = _words(
    r"separ\w+|individual\w*|sav(?:e|es|ing)|worth|instead|differ\w+|than|cheaper|usual"
    r"|avuls\w+|econom\w+|compensa\w*|e[mn] vez|diferen\w+|suelt\w+|ahorr\w+|conviene"
    r"|(?:menos|mais|mas) (?:do )?que|barat\w+"
)
_DISCOUNTS = _words(r"discount\w*|off|descont\w+|descuent\w+|promo\w*|deposit\w*|sinal|sena|anticipo")
_LOT = _words(r"(?:per|every|cada|o|el|por(?= \d+ ?[a-z])) ([1-9]\d{1,3})(?![.,]\d)")
_PAYS_WITH = _words(r"pag\w+ con|billete")
_CHANGE = _words(r"change|troco|vuelto|cambio")
_AND_A_HALF = _words(r"and a half|e mei[oa]|y medi[oa]")
_QUANTITY_WORDS = {
    0.5: _words(r"half|metade|mei[oa]|mitad|medi[oa]"),
    2: _words(r"both|couple|pair|twice|double|twins|amb[oa]s|casal|dobro|dupla|gemel?[oa]s|pareja|doble|ida e volta"),
    3: _words(r"quarterly|trimestr\w+"),
    6: _words(r"semestr\w+"),
    7: _words(r"week|semana"),
    12: _words(r"year\w*|annual\w*|dozen|ano|anual\w*|duzia|docena"),
}


class Steps:
    def __init__(
        self, amount: Number, reply: str, recent: Sequence[str], business: Sequence[Number], sound: Collection[Decimal]
    ) -> None:
        """`sound` holds the reply's amounts that have been accounted for."""
        self._amount, self._business, self._sound = amount, business, sound
        self._question, self._earlier = next(iter(recent), ""), recent[1:]
        self._in_reply, self._now = numbers_in(reply), fold(f"{reply} {self._question}")
        self._listed = [one for one in business if one.may_be_price and one.value][:_MOST_LISTED]
        self._talk = [(amount.sentence, 1), (self._question, 1), (reply, _IN_REPLY)]
        self._talk += [(text, _SAID_EARLIER) for text in self._earlier]
        self._about = weighted(self._talk)
        self._named = named(self._listed, self._about)
        self._compares = bool(_COMPARES.search(self._now))
        self._adds = bool("+" in reply or _ADDS.search(self._now) or _LISTS.search(self._question))
        place = self._in_reply.index(amount)
        shown = (one for n, one in enumerate(self._in_reply) if n < place or one.sentence == amount.sentence)
        self._parts = {one.value for one in shown if one.may_be_price and one.value in sound}
        # A reply that shows the parts of its total seldom leaves one out.
        self._unshown = _LEFT_OUT * min(len(self._parts), 3) ** 2

    @property
    def prices(self) -> Costs:
        """Those that the conversation is about."""
        return _cheapest(self._prices.items(), _MOST_PRICES)

    @property
    def guesses(self) -> Costs:
        """Any listed price, since the words may name too little, as in "both?", or be in another language."""
        values = list(dict.fromkeys(float(one.value) for one in self._listed))[:_MOST_GUESSES]
        if self._compares:
            cost = _COMPARED_GUESS
        elif self._adds and not self._parts:
            cost = _GUESSED_IN_SUM if self._named else _NEEDED_GUESS
        else:
            cost = _GUESSED
        return dict.fromkeys(values, math.log(len(values) + 1) + self._unshown + cost)

    @property
    def adding(self) -> float:
        return _ADD if self._adds else _ADD_UNSAID

    @property
    def factors(self) -> Costs:
        """What one price of a sum may be multiplied by."""
        counts = self._quantities.items()
        both = [(one * other, cost + more) for (one, cost), (other, more) in combinations(counts, 2)]
        discounts = [(1 - share, cost + _DISCOUNT_OF_PART) for share, cost in self._shares.items()]
        minus = _SUBTRACT if _SUBTRACTS.search(self._now) or _DISCOUNTS.search(self._now) else _SUBTRACT_UNSAID
        return _cheapest([(1, 0), (-1, minus), *counts, *both, *discounts])

    @property
    def last_factors(self) -> Costs:
        """What the whole sum may be multiplied by."""
        found: list[tuple[float, float]] = [(1, 0)]
        for share, cost in self._shares.items():
            found += [(1 - share, cost), (share, cost + _SHARE_ALONE), (1 + share, cost + _SURCHARGE)]
        dividing = _DIVIDE if _DIVIDES.search(self._now) else _DIVIDE_UNSAID
        for count, cost in self._quantities.items():
            found += [(1 / count, cost + dividing), (count, cost + _TIMES_TOTAL)]
        if _PER.search(fold(f"{self._amount.sentence} {self._question}")):
            found += [(1 / size, cost + _PER_ITEM) for size, cost in self._beside_prices.items()]
        return _cheapest(found)

    @cached_property
    def _prices(self) -> Costs:
        found = [(one.value, self._unshown - math.log(chance)) for one, chance in self._named.items()]
        # What a bundle is made of is named by the bundle's own words, and not by the customer's.
        bundles = {one for one in self._named if one.value in self._sound}
        bundles.update(nsmallest(1, self._named, key=lambda one: (-self._named[one], one.value)))
        wider = weighted([*self._talk, *((one.sentence, _IN_BUNDLE) for one in bundles)])
        inside = named([one for one in self._listed if one not in bundles], wider)
        extra = 0 if self._compares else self._unshown + _UNCOMPARED
        found += [(one.value, extra - math.log(chance)) for one, chance in inside.items()]
        # Where prices run to thousands, "pago con 50" means fifty of them.
        scales = (1, 1000) if self._amount.value >= 1000 and _PAYS_WITH.search(self._now) else (1,)
        for age, text in enumerate([self._question, *self._earlier]):
            said = (one for one in numbers_in(text) if one.may_be_price or one.kind is NumberKind.BARE)
            least = 0 if _CHANGE.search(fold(text)) else SMALL
            likely = (one for one in said if one.kind not in COUNTS or one.value >= least or one in self._listed)
            found += [(one.value * scale, 0 if age < 2 else _MENTIONED) for one in likely for scale in scales]
        found += [(value, 0 if value in self._parts else _MENTIONED) for value in self._sound]
        return _cheapest(found)

    @cached_property
    def _quantities(self) -> Costs:
        found: list[tuple[Decimal | float, float]] = [
            (count, 0) for count, words in _QUANTITY_WORDS.items() if words.search(self._now)
        ]
        found += [(2, _UNSAID_TWO)] if _PER.search(self._now) and self._parts else []
        said = [*self._in_reply, *numbers_in(self._question)]
        found += self._counts(said, 0)
        found += self._counts([one for text in self._earlier for one in numbers_in(text)], _EARLIER_COUNT)
        unsaid = _COMPARED_COUNT if self._compares else _DOCUMENTS_COUNT
        found += [(count, cost + unsaid) for count, cost in self._beside_prices.items()]
        found += self._lots(said)
        counts = _cheapest((one for one in found if one[0] != 1), _MOST_QUANTITIES)
        # The more are named, the less likely it is that any one belongs to a given price.
        choosing = _AMONG_COUNTS * math.log(max(sum(not cost for cost in counts.values()), 1))
        return {count: cost + choosing for count, cost in counts.items()}

    def _lots(self, said: Sequence[Number]) -> Iterator[tuple[float, float]]:
        """At $18 per 15 minutes, 45 minutes are three lots."""
        asked = sorted({float(one.value) for one in said if one.kind in (*COUNTS, NumberKind.SIZE)})
        for value, beside in sorted({(float(one.value), f"{one.heading} {one.sentence}") for one in self._listed}):
            cost = self._prices.get(value, math.inf) + _LOTS
            for lot in map(int, dict.fromkeys(_LOT.findall(beside))):
                yield from ((count / lot, cost) for count in asked if not 2 * count % lot)

    def _counts(self, numbers: Sequence[Number], cost: float) -> Iterator[tuple[Decimal, float]]:
        with_a_half = set(filter(_AND_A_HALF.search, {one.sentence for one in numbers}))
        for one in numbers:
            if one.kind is NumberKind.SIZE:
                yield one.value, _SIZE
            elif one.kind in COUNTS and one.value not in self._sound and one != self._amount:
                yield one.value + Decimal("0.5") * (one.sentence in with_a_half), cost

    @cached_property
    def _beside_prices(self) -> Costs:
        """The counts in the documents, as in a pack of ten, each at the cost of the price that it stands beside."""
        costs = sorted((self._prices.get(float(one.value), math.inf), one.sentence) for one in self._listed)
        by_sentence = {sentence: cost for cost, sentence in reversed(costs)}
        counts = (one for one in self._business if one.kind in (NumberKind.MEASURE, NumberKind.BARE) and one.value != 1)
        return _cheapest(((one.value, by_sentence.get(one.sentence, math.inf)) for one in counts), _MOST_QUANTITIES)

    @cached_property
    def _shares(self) -> Costs:
        """The business's percentages. If the reply names any, no other counts."""
        stated = [one for one in self._business if one.kind is NumberKind.PERCENT]
        if said := {one.value for one in self._in_reply if one.kind is NumberKind.PERCENT}:
            return _cheapest((one.value / 100, 0) for one in stated if one.value in said)
        if "%" in self._now or _DISCOUNTS.search(self._now):
            return _cheapest((one.value / 100, _DISCOUNT_ASKED) for one in stated)
        about = self._about.keys()
        return _cheapest(
            (one.value / 100, _DISCOUNT_NAMED if about & terms(one.sentence) else _DISCOUNT_UNSAID) for one in stated
        )


def _cheapest(found: Iterable[tuple[Decimal | float, float]], most: int | None = None) -> Costs:
    """Each number but zero at its least cost, the cheapest first."""
    costs: Costs = {}
    for value, cost in sorted(found, key=lambda one: one[1]):
        if value and len(costs) != most:
            costs.setdefault(float(value), cost)
    return costs
