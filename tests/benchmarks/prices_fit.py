"""Fits the price check's costs to prices_fitted.yaml: python -m tests.benchmarks.prices_fit [ROUNDS]

Each float constant of the check is moved in turn, for as long as the loss falls. Copy what it prints into the code.
"""

import math
import sys
from functools import cache
from multiprocessing import get_context

from balcao.conversation.agent.prices import arithmetic, naming, numbers, steps
from tests.benchmarks.prices import FITTED, cases_in
from tests.conversation.agent.prices.test_arithmetic import SALON, SALON_CASES

FALSE_ALARM_WEIGHT, TEST_WEIGHT, CHANGE_WEIGHT = 2.5, 8, 0.15
LEAST_GAIN = 0.25
LOOK_BEYOND = 1.2
"""How far past the allowed cost a reckoning is still sought, so that a near miss counts for less than a far one."""
SHARES = {
    *("_CLOSE", "_FOR_A_SLIP", "_FOR_DIGITS", "_LEFT_OUT", "_IN_REPLY", "_SAID_EARLIER", "_IN_BUNDLE"),
    *("_VOTE", "_IN_SENTENCE", "_IN_HEADING", "_SUREST", "_WHOLE_NAME"),
}
"""These stay between 0 and 1, and move by smaller steps."""
HOMES = {
    name: module
    for module in (arithmetic, steps, naming)
    for name, value in vars(module).items()
    if type(value) is float and name != "_UNDER_A_CENT"
}
FIRST = {name: getattr(module, name) for name, module in HOMES.items()}

real_cost, margins, reckoned = arithmetic._cost, {}, []


def noting_cost(number, ways, allowed):
    cost = real_cost(number, ways, allowed + LOOK_BEYOND)
    margins[number.value] = min(cost - allowed, LOOK_BEYOND)
    return cost


def margin(reply, given):
    """By how much the reply's dearest amount passes what it is allowed. None if no amount needs reckoning."""
    margins.clear()
    arithmetic.unfounded(reply, given)
    return max(margins.values(), default=None)


def loss(constants):
    """The errors, counted smoothly, and a little for moving a constant."""
    for name, value in constants.items():
        setattr(HOMES[name], name, value)
    errors = sum(
        weight * (1 if invented else FALSE_ALARM_WEIGHT) / (1 + math.exp(3 * margin(*case) * (1 if invented else -1)))
        for case, invented, weight in reckoned
    )
    return errors + CHANGE_WEIGHT * sum((value - FIRST[name]) ** 2 for name, value in constants.items())


def neighbours(constants, name):
    step, value = (0.05 if name in SHARES else 0.5), constants[name]
    values = (round(value - step, 2), round(value + step, 2))
    fitting = (one for one in values if (0 < one < 1 if name in SHARES else one >= min(FIRST[name], 0)))
    return [constants | {name: one} for one in fitting]


def fit(rounds):
    arithmetic._cost = noting_cost
    arithmetic.numbers_in = steps.numbers_in = cache(numbers.numbers_in)
    naming.terms = steps.terms = cache(naming.terms)
    cases = [((case["reply"], given), case["invented"], 1) for _, case, given in cases_in(FITTED)]
    for question, reply, invented in SALON_CASES:
        cases.append(((reply, arithmetic.Given([SALON], [question], [question])), bool(invented), TEST_WEIGHT))
    reckoned.extend(one for one in cases if margin(*one[0]) is not None)
    constants, best = FIRST, loss(FIRST)
    print(f"loss {best:.1f}", flush=True)
    with get_context("fork").Pool(2) as pool:
        for _ in range(rounds):
            for name in constants:
                while min(losses := pool.map(loss, tried := neighbours(constants, name))) < best - LEAST_GAIN:
                    best = min(losses)
                    constants = tried[losses.index(best)]
            print(f"loss {best:.1f}:", {name: one for name, one in constants.items() if one != FIRST[name]}, flush=True)


if __name__ == "__main__":
    fit(int(sys.argv[1]) if sys.argv[1:] else 2)
