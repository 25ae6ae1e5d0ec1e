"""Text at places on a page, and the lines and columns that it forms. Lengths are in points, from the top left."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from balcao.workspace.knowledge.formats.cells import AMOUNTS, VALUES, Cell, CellKind, kind_of

_MOST_GUTTERS = 12
_PROSE_WORDS = 4
_USUAL_GAP = 0.4
_NAMED = re.compile(
    r"(- |\d{1,3}[.)]? (?:- )?)?+(?!a partir|desde|from|de |por |apenas|only|reais|euro|peso)[^\W\d]{2}(?!\$)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Box:
    """A text box, which does not say where each of its lines is."""

    left: float
    top: float
    width: float
    height: float
    lines: Sequence[str]


@dataclass(frozen=True)
class Phrase:
    """Words that follow one another on a line, or else a whole table that is drawn with rules."""

    left: float
    right: float
    top: float
    size: float
    text: str
    bold: bool = False
    table: Sequence[Sequence[Cell]] = ()

    @cached_property
    def kind(self) -> CellKind:
        return kind_of(self.text)

    @cached_property
    def is_value(self) -> bool:
        """Little but a value, with no name of its own."""
        if self.kind is CellKind.PRICE:
            return not _NAMED.match(self.text)
        return self.kind in VALUES or (self.kind is CellKind.NO_PRICE and len(self.text.split()) <= 2)

    @property
    def is_amount(self) -> bool:
        return self.is_value and self.kind in AMOUNTS


PrintedLine = list[Phrase]


def lines_of(phrases: Iterable[Phrase]) -> list[PrintedLine]:
    lines: list[PrintedLine] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.top + phrase.size / 2):
        first = lines[-1][0] if lines else None
        if first and not (first.table or phrase.table) and _level(first, phrase):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def _level(one: Phrase, other: Phrase) -> bool:
    shared = min(one.top + one.size, other.top + other.size) - max(one.top, other.top)
    return shared > min(one.size, other.size) / 2


def turns_page(upper: PrintedLine, lower: PrintedLine) -> bool:
    return lower[0].top + lower[0].size < upper[0].top


def gap(upper: PrintedLine, lower: PrintedLine) -> float:
    """The space between two lines, in heights of the smaller's letters."""
    if turns_page(upper, lower):
        return _USUAL_GAP
    bottom = max(phrase.top + phrase.size for phrase in upper)
    return (min(phrase.top for phrase in lower) - bottom) / max(min(upper[0].size, lower[0].size), 1)


def columns(lines: list[PrintedLine]) -> Iterator[list[PrintedLine]]:
    """The page in reading order: where it has columns, one after the other. The columns of a table stay together."""
    best: tuple[int, int, list[PrintedLine], list[PrintedLine]] | None = None
    edges = Counter(int(phrase.left) - 1 for line in lines for phrase in line)
    margin = min(edges, default=0)
    for x in [x for x, _ in edges.most_common(_MOST_GUTTERS) if x > margin]:
        for start, end in _beside(lines, x):
            phrases = [phrase for line in lines[start:end] for phrase in line]
            left, right = lines_of(p for p in phrases if p.left < x), lines_of(p for p in phrases if p.left >= x)
            if (not best or end - start > best[1] - best[0]) and _are_independent(left, right):
                best = start, end, left, right
    if best:
        start, end, left, right = best
        for part in (lines[:start], left, right, lines[end:]):
            yield from columns(part)
    elif lines:
        yield lines


def _beside(lines: list[PrintedLine], x: float) -> Iterator[tuple[int, int]]:
    """The stretches of lines in which nothing crosses `x`, ending also at a wide gap."""
    for crosses, run in groupby(range(len(lines)), lambda at: any(p.left < x < p.right for p in lines[at])):
        if not crosses:
            numbers = list(run)
            gaps = [at for at in numbers[1:] if gap(lines[at - 1], lines[at]) > 3 and not lines[at - 1][0].table]
            yield from pairwise([numbers[0], *gaps, numbers[-1] + 1])


def _are_independent(left: list[PrintedLine], right: list[PrintedLine]) -> bool:
    """Whether each side makes sense without the other. Names on one side and prices on the other do not."""
    if not left or not right:
        return False
    if any(line[0].table for line in (*left, *right)):
        return not any(line[0].is_value for line in right)
    lists, prose = (_is_price_list(left), _is_price_list(right)), (_is_prose(left), _is_prose(right))
    if not all(is_list or is_prose for is_list, is_prose in zip(lists, prose, strict=True)):
        return _are_cards(left) and _are_cards(right) and not _row_for_row(left, right)
    if any(prose) or not any(phrase.is_value for line in right for phrase in line):
        return True
    kinds = [{phrase.kind for line in side for phrase in line} for side in (left, right)]
    if (CellKind.PRICE in kinds[0]) != (CellKind.PRICE in kinds[1]):  # the plain numbers are minutes or quantities
        return False
    # Row for row, it may be one wide table. The table reader can tell by the header.
    has_titles = len(left[0]) == len(right[0]) == 1 and _level(left[0][0], right[0][0])
    return has_titles or not _row_for_row(left, right)


def _priced(lines: list[PrintedLine]) -> list[PrintedLine]:
    return [line for line in lines if any(phrase.kind is CellKind.PRICE or phrase.is_amount for phrase in line)]


def _row_for_row(left: list[PrintedLine], right: list[PrintedLine]) -> bool:
    names = [line[0] for line in _priced(left)]
    return all(any(_level(line[0], name) for name in names) for line in _priced(right))


def _is_price_list(lines: list[PrintedLine]) -> bool:
    priced = _priced(lines)
    return bool(priced) and 4 * len(priced) >= len(lines) and not any(line[0].is_value for line in priced)


def _are_cards(lines: list[PrintedLine]) -> bool:
    """Names, each with its price below it."""
    values = [line[0].is_amount for line in lines]
    alternate = not values[0] and any(values) and not any(map(all, pairwise(values)))
    return alternate and all(len(line) == 1 for line in lines)


def _is_prose(lines: list[PrintedLine]) -> bool:
    """Sentences that run on from one line to the next."""
    if len(lines) < 2 or 5 * sum(len(line) > 1 for line in lines) > len(lines) or any(map(_ends_in_value, lines)):
        return False
    texts = [line[0].text for line in lines]
    running = sum(len(a.split()) >= _PROSE_WORDS and (b[0].islower() or b[-1] == ".") for a, b in pairwise(texts))
    answered = sum(a[-1] == "?" and b[-1] != "?" for a, b in pairwise(texts))
    return 4 * (running + answered) >= len(lines)


def _ends_in_value(line: PrintedLine) -> bool:
    return line[-1].is_amount and line[-1].kind is CellKind.PRICE and not line[-1].text.endswith(".")
