"""Whether the amounts in a reply were given, or are plain arithmetic on what was.

Almost any round amount is some sum of lines in a long price list. So each step of a reckoning has a cost, by how little
the conversation calls for it, and an amount stands only if a cheap enough reckoning gives it.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from heapq import nsmallest
from operator import itemgetter

from balcao.conversation.agent.prices.money import may_name_money
from balcao.conversation.agent.prices.numbers import SMALL, Number, NumberKind, numbers_in
from balcao.conversation.agent.prices.steps import Costs, Steps

_MOST_RECKONED, _MOST_PARTS, _MOST_SUMS, _MOST_TOTALS = 30, 100, 150, 1500
_LEAST_ALLOWED, _MOST_ALLOWED, _FOR_DIGITS, _WITHOUT_CURRENCY = 4.0, 6.5, 0.5, 1.0
_CLOSE, _CHEAP, _FOR_A_SLIP = 0.1, 3.5, 0.7
_ROUGHLY = re.compile(r"\b(?:about|around|roughly|approx\w*|aprox\w*|cerca de|uns)\b\D{1,5}\d")
_HOW_MANY = re.compile(r"\b(?:how many|[qc]u[aá]nt[oa]s)\b", re.IGNORECASE)
_UNDER_A_CENT = 0.00999
_LARGEST_PRODUCT = 20
"""Times the amount. A larger part would only crowd out the likelier sums."""


@dataclass(frozen=True, slots=True)
class Given:
    """What the model had when it wrote."""

    business: Sequence[str] = ()
    """Instructions, documents, and what tools and the bot itself have said."""
    customer: Sequence[str] = ()
    """An amount here may be repeated, but a discount that a customer names is no discount."""
    recent: Sequence[str] = ()
    """The question, and then the last few other messages, the newest first: what the conversation is about."""


def is_worth_checking(reply: str, recent: Sequence[str]) -> bool:
    """A quick look, which most replies do not pass."""
    return any(map(may_name_money, [reply, *recent[:2]]))


def unfounded(reply: str, given: Given) -> list[str]:
    """The amounts in `reply` that nothing accounts for, as it writes them."""
    if not is_worth_checking(reply, given.recent):
        return []
    if not (amounts := _amounts_in(reply, next(iter(given.recent), ""))):
        return []
    business = [number for text in given.business for number in numbers_in(text)]
    known = [*business, *(number for text in given.customer for number in numbers_in(text))]
    prices = {Decimal(0)}.union(*(one.readings for one in known if one.may_be_price or one.kind is NumberKind.BARE))
    # What only reads as a price may be a rating or a time, so any number that was given accounts for it.
    anything = prices | {number.value for number in known}
    sound = {one.value for one in amounts if one.value in (prices if one.kind is NumberKind.MONEY else anything)}
    left = [one for one in amounts if one.value not in sound]
    if len(left) <= _MOST_RECKONED:
        # In their order, since a subtotal accounts for the total after it. Again, since the total may come first.
        tried_with: dict[Number, int] = {}
        for amount in left + left[:-1]:
            if amount.value in sound or tried_with.get(amount) == len(sound):  # nothing new to build on
                continue
            tried_with[amount] = len(sound)
            allowed = _allowance(amount)
            if _cost(amount, Steps(amount, reply, given.recent, business, sound), allowed) <= allowed:
                sound.add(amount.value)
    return list(dict.fromkeys(one.written for one in left if one.value not in sound))


def _amounts_in(reply: str, question: str) -> list[Number]:
    """In talk about prices, the number in "it is 249 a month" is one too, unless the customer asked how many."""
    numbers = numbers_in(reply)
    if _HOW_MANY.search(question) and not may_name_money(question):
        return [one for one in numbers if one.kind is NumberKind.MONEY]
    return [one for one in numbers if one.may_be_price and (one.kind is not NumberKind.ALONE or one.value >= SMALL)]


def _cost(number: Number, steps: Steps, allowed: float) -> float:
    """Of the cheapest reckoning that gives it, rounded either way to the cent, or after "about" to the unit.

    It costs more if a cheaper one comes close, since the amount is then likely to be a slip for that one's result.
    """
    amount = float(number.value)
    is_rough = not number.value % 1 and _ROUGHLY.search(number.phrase)
    rounding = (100 if is_rough else 1) * _UNDER_A_CENT
    sums = _sums(steps, allowed, largest=_LARGEST_PRODUCT * amount)
    exact = close = math.inf
    for factor, more in steps.last_factors.items():
        for total, cost in sums.items() if more <= allowed else ():
            gap = abs(abs(total) * factor - amount)
            if gap < rounding:
                exact = min(exact, cost + more)
            elif gap < _CLOSE * amount:
                close = min(close, cost + more)
    return exact + _FOR_A_SLIP * max(min(exact, _CHEAP) - close, 0)


def _allowance(amount: Number) -> float:
    """A reckoning seldom gives 140.25 by chance, and often 50, so the rounder amount is allowed less."""
    digits = int(str(int(amount.value * 100)).rstrip("0") or 1)
    rarity = math.log(digits if digits % 5 else digits // 5)
    allowed = min(_LEAST_ALLOWED + _FOR_DIGITS * rarity, _MOST_ALLOWED)
    return allowed if amount.kind is NumberKind.MONEY else allowed - _WITHOUT_CURRENCY


def _sums(steps: Steps, allowed: float, largest: float) -> Costs:
    """The cheapest totals of the conversation's prices, each used once, and of up to two others."""
    factors, adding, guesses = steps.factors, steps.adding, steps.guesses
    sums: Costs = {0: 0}
    for choice in [*({price: cost} for price, cost in steps.prices.items()), guesses, guesses]:
        products = (
            (cost + more, price * factor)
            for price, cost in choice.items()
            for factor, more in factors.items()
            if factor <= 1 or price * factor <= largest
        )
        parts = nsmallest(_MOST_PARTS, products)
        for total, spent in nsmallest(_MOST_SUMS, sums.items(), key=itemgetter(1)):
            for cost, part in parts:
                if spent + cost > allowed:
                    break
                new, in_all = round(total + part, 4), spent + cost + (adding if total > 0 and part > 0 else 0)
                if in_all <= sums.get(new, allowed):
                    sums[new] = in_all
    return dict(nsmallest(_MOST_TOTALS, sums.items(), key=itemgetter(1)))
