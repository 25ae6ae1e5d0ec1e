"""Finds the numbers in a text, and tells from the words round each whether it is money.

Currency signs work in any language. The words are English, Portuguese and Spanish, in lower case and without accents.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from balcao.common.text import fold
from balcao.conversation.agent.prices.money import CENTS, NAME, PRICE_WORDS, SIGN, SYMBOLS, with_signs
from balcao.conversation.agent.prices.spelling import in_figures


class NumberKind(Enum):
    MONEY = auto()
    """It has a currency."""
    PRICE = auto()
    """It has none, and reads as a price: `costs 85`, `85,00`."""
    PERCENT = auto()
    MEASURE = auto()
    """So many nights, kilos or haircuts, by which a price may be multiplied."""
    SIZE = auto()
    """So many minutes or grams, which tell one thing from another and seldom multiply a price."""
    LABEL = auto()
    """A time, a date, a house number or a code."""
    ALONE = auto()
    """It stands as a value, with no noun after it: in a table, in JSON, or at the end of a clause."""
    BARE = auto()


COUNTS = (NumberKind.MEASURE, NumberKind.ALONE, NumberKind.BARE)


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal
    kind: NumberKind
    written: str
    sentence: str
    phrase: str
    """The words of its sentence that are nearer to it than to another amount."""
    heading: str
    """The start of its paragraph, if that has no price: a list's title, or a question."""

    @property
    def may_be_price(self) -> bool:
        return self.kind in (NumberKind.MONEY, NumberKind.PRICE, NumberKind.ALONE)

    @property
    def readings(self) -> set[Decimal]:
        """The space in a document's "45 120 €" may also stand between the minutes and the price."""
        parts = self.written.split() if re.fullmatch(r"\d+( \d{3})+", self.written) else []
        return {self.value, *map(Decimal, parts)}


_SIZE = r"min(?:utos?|utes?|s)?|anos|[cm]m|inch(?:es)?|m?g|ml|[gm]b|sq ft"
_UNIT = (
    r"h(?:rs?|s|oras?|ours?)?|d[ia][ay]s?|noites?|noches?|nights?|semanas?|weeks?|mes(?:es)?|months?"
    r"|ano|years?|k?m|m2|metros?|meters?|mi(?:le)?|kg|quilos?|kilos?|lbs?|l|litros?|x|vezes|veces|times"
    r"|pessoas?|personas?|people|cliente?s|customers|ite[mn]s|fatias|slices|porc(?:oes|iones)|pieces|pecas|piezas"
    r"|unid\w*|sess(?:ao|oes|ions?)|sesion(?:es)?|estrelas?|estrellas?|stars?"
)
_SCALES = {"k": 1000, "lucas": 1000, "lakh": 10**5, "mil": 1000, "1000": 1000, "million": 10**6, "1000000": 10**6}

# A space parts thousands only in what is plainly money. Elsewhere it parts two numbers.
_SPACED = (
    rf"(?:(?<=[{SYMBOLS}])|(?<=[{SYMBOLS}] ))\d{{1,3}}(?: \d{{3}})+"
    rf"|\d{{1,3}}(?: \d{{3}}){{1,3}}(?=,\d\d\b| ?[{SYMBOLS}](?! ?\d)| (?:{NAME})\b)"
)
_NUMBER = re.compile(
    rf"(?P<digits>(?:\d{{1,3}}(?:,\d\d)*(?:[.,']\d{{3}})+|{_SPACED})(?!\d)|\d+)(?:[.,](?P<fraction>\d+))?"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)?"
    rf"(?: (?P<name>{NAME}) (?:(?:e|and|con|y) )?(?P<cents>\d\d?)"
    rf"(?: (?:{CENTS})|(?<=con \d\d)\b|(?<=pounds \d\d)\b|(?=[.!]?$|, )))?"
    rf"(?P<in_cents>[pc]\b|¢| (?:{CENTS})\b)?"
)
_ADDRESSES = re.compile(r"(?<!\S)\S+(?:://|@)\S+")
_PHONES = re.compile(
    r"(?:\(\d{2,4}\)|\+\d|(?<![\d:.,] )(?<![\d:.,])0\d"
    r"|\b(?:tel|telefon[eo]|phone|fon[eo]|whatsapp|call|ligue)\b\W{1,3}\d|\b\d{3}(?= \d\d \d\d))"
    r"(?: ?[\d(][\d)-]*){1,6}(?<=[\d -]{6}\d)"
)
_IN_JSON = re.compile(r'(?<=:)\[[\d,.]+\]|\d,"')
"""Commas that part two numbers."""
_KEY_IN_CENTS = re.compile(rf"[a-z](?:{CENTS}): ?$")
_PARAGRAPH_END = re.compile(r"(?<![:?])\n\n")
_SENTENCE_END = re.compile(r"\n|(?<=\w{3}[.!?]) |(?<=\d[.!?]) (?=[a-z])")
# A price stays with what it is the price of: the heading above it, or the other cells of its row.
_LINE_WITHOUT_END = re.compile(r"(?m)^([^\d\n]*[^\d\n.!?])\n(?=[^\n-])")
_LINE_OF_A_ROW = re.compile(r"(?<=[^\n.])\n(?=\w[^:\n]{0,40}: )")
_LIST_NUMBER = re.compile(r"(?m)^ *\d\d?[.)] ")
_CLAUSE_END = re.compile(r"[,;|(]| (?:and|or|e|ou|y) |$")
_MARKUP = re.compile(r"[*_`\\\"]")

_SIGN_BEFORE = re.compile(rf"(?:{SIGN}) ?$")
_NAME_AFTER = re.compile(rf" ?(?:de )?(?:(?:{NAME})\b|(?:{SIGN})(?! ?\d))")
_RANGE = re.compile(r" ?(?:[-–—]|a|ate|to|e|and|y|ou|or|o|hasta) ?")
_PERCENT_AFTER = re.compile(r" ?(?:%|por ?cento|per ?cent|por ciento)")
_SIZE_AFTER = re.compile(rf"[ -]?(?:{_SIZE})\b| ?°")
_UNIT_AFTER = re.compile(rf"[ -]?(?:{_UNIT})\b|-[a-z]{{3}}")
_SIZE_BEFORE = re.compile(
    r"(?<!\d )\b(?:minut[oe]s|sq ft|duracao|duracion|duration|tempo|peso|weight|stock|estoque|idade|age)\W*$"
)
_JOINED_BEFORE = re.compile(r"(?:[a-z#]|\d[:/.]|[a-z\d]-(?=$)|\+)$")
_LONG_CODE = re.compile(r"\d{9,}")
_DIMENSION = re.compile(r"x\d")
_JOINED_AFTER = re.compile(r"[:/.-]\d|\+\)|h\d| ?[ap]m\b|[a-z]")
_PLACE_BEFORE = re.compile(
    r"\b(?:(?:rua|av|avenida|alameda|calle|praca)\b[^\d|]{0,35}|sala|room|suite|ramal|numero|no\.|order|pedido|call|ligue)\W*$"
)
_PLACE_AFTER = re.compile(r" (?:\w+ ){1,2}(?:street|st|road|rd|avenue|ave|lane)\b")
_OR = r"(?:,| ou?| or| [ey]| and)"
_DAY_OR_YEAR = re.compile(
    r"\b(?:january|february|march|april|june|july|august|september|october|november|december|\w+day"
    r"|(?<!\d )dias?(?: [a-z]+){0,2}|feira|sabado|domingo|lunes|martes|miercoles|jueves|viernes)[,:]? "
    rf"(?:\d\d?{_OR} )*(?:[12]\d|3[01])$"
    r"|\b(?:de|em|en|in|since|desde) (?:19[5-9]\d|20[0-4][1-9])$"
)
_MAY_BE_A_TIME = re.compile(r"(?:[01]?\d|2[0-4])\.(?:00|15|30|45)")
_TIME_BEFORE = re.compile(rf"\b(?:at|as|das|las|until|till) (?:\d\d?[.:]\d\d{_OR} )*$")
_PRICE_BEFORE = re.compile(
    rf"\b(?:{PRICE_WORDS})(?:\W+(?:is|are|of|e|es|de|just|only|about|around|apenas|so|solo|cerca|uns|aprox))*\W{{1,4}}$"
)
_PRICE_AFTER = re.compile(
    r"\s*(?:$|[^\w\s]|(?:per|por|each|cada|for|para|and|e|y|or|ou|with|com|con|no|in|en|an?|al|la|el|o"
    r"|c/u|plus|extra|adicional\w*|paid|fitted|installed|delivered|na|pr[ao]|sem|sin|without|mais|hoje|hoy|today"
    r"|conforme|segun|depend\w+|if|s[ei])\b)"
)
_END_OR_RATE = re.compile(r"$| (?:each|cada|c/u|(?:an?|per|por|al|la|el) (?:hour|hora|day|dia|night|noite|noche))\b")
_CONTEXT, _LONGEST_PHRASE = 60, 200
SMALL = 20
"""Below this, a number with no currency is more likely a count than a price."""


@lru_cache(maxsize=256)
def numbers_in(text: str) -> list[Number]:
    """Figures, and numbers that are spelled out."""
    text = _IN_JSON.sub(lambda found: found[0].replace(",", ", "), _ADDRESSES.sub(" ", text))
    plain = _MARKUP.sub("", fold(in_figures(with_signs(text)))).replace("×", "x")
    joined = _LINE_OF_A_ROW.sub(" | ", _LINE_WITHOUT_END.sub(r"\1 ", _LIST_NUMBER.sub("- ", plain)))
    return [number for paragraph in _PARAGRAPH_END.split(joined) for number in _in_paragraph(paragraph)]


def _in_paragraph(paragraph: str) -> Iterator[Number]:
    heading = ""
    for place, written in enumerate(_SENTENCE_END.split(paragraph)):
        numbers = list(_in_sentence(sentence := " ".join(written.split()), heading))
        if (not place or sentence.endswith((":", "?"))) and not any(one.may_be_price for one in numbers):
            heading = sentence[:_LONGEST_PHRASE]
        yield from numbers


def _in_sentence(sentence: str, heading: str) -> Iterator[Number]:
    found = [match for match in _NUMBER.finditer(sentence) if len(match[0]) < _CONTEXT]
    in_phones = {place for phone in _PHONES.finditer(sentence) for place in range(*phone.span())}
    kinds = [NumberKind.LABEL if match.start() in in_phones else _kind(match, sentence) for match in found]
    gaps = [sentence[before.end() : after.start()] for before, after in pairwise(found)]
    for index, gap in enumerate(gaps):
        first, last = found[index : index + 2]
        if _RANGE.fullmatch(gap) and _value(first) < _value(last):
            kinds[index : index + 2] = _range_kinds(first, last, *kinds[index : index + 2])
    since = 0
    for match, kind in zip(found, kinds, strict=True):
        clause_end = _CLAUSE_END.search(sentence, match.end(), match.end() + _CONTEXT)
        end = clause_end.start() if clause_end else match.end()
        yield Number(_value(match), kind, match[0], sentence, sentence[since:end][-_LONGEST_PHRASE:], heading)
        since = end if kind in (NumberKind.MONEY, NumberKind.PRICE) else since


def _range_kinds(
    first: re.Match[str], last: re.Match[str], of_first: NumberKind, of_last: NumberKind
) -> tuple[NumberKind, NumberKind]:
    """In `R$ 50 a 80`, `50-80 reais` and `4-5 hours`, one currency or unit serves both ends."""
    sentence = first.string
    if of_first is NumberKind.MONEY:
        return of_first, NumberKind.MONEY if _is_alone(last, sentence) else of_last
    if _NAME_AFTER.match(sentence, last.end()) and not _JOINED_BEFORE.search(_before(first, sentence)):
        return NumberKind.MONEY, of_last
    if _UNIT_AFTER.match(sentence, last.end()):
        return NumberKind.MEASURE, NumberKind.MEASURE
    return of_last if of_last in (NumberKind.BARE, NumberKind.SIZE) else of_first, of_last


def _kind(match: re.Match[str], sentence: str) -> NumberKind:
    before, end = _before(match, sentence), match.end()
    if (
        match["name"]
        or _is_in_cents(match)
        or match["scale"] == "lucas"
        or _SIGN_BEFORE.search(before)
        or _NAME_AFTER.match(sentence, end)
    ):
        return NumberKind.MONEY
    if _PERCENT_AFTER.match(sentence, end):
        return NumberKind.PERCENT
    if _DIMENSION.match(sentence, end) or (_JOINED_BEFORE.search(before) and not before.endswith(" x")):
        return NumberKind.LABEL
    if _TIME_BEFORE.search(before) and _value(match) <= 24:
        return NumberKind.MEASURE  # "as duas" is two o'clock, and also the two of them
    if _SIZE_AFTER.match(sentence, end) or _SIZE_BEFORE.search(before):
        return NumberKind.SIZE
    if _UNIT_AFTER.match(sentence, end):
        return NumberKind.MEASURE
    if (
        _JOINED_AFTER.match(sentence, end)
        or (len(match[0]) < 6 and _PLACE_BEFORE.search(before))
        or _PLACE_AFTER.match(sentence, end)
        or _LONG_CODE.fullmatch(match[0])
        or (before.endswith(" dia ") and _value(match) < SMALL)
    ):
        return NumberKind.LABEL
    if _DAY_OR_YEAR.search(before + match[0]):
        return NumberKind.BARE  # and no label, since "Saturday 25" may be a line of a price list
    has_cents = len(match["fraction"] or "") == 2 and not _MAY_BE_A_TIME.fullmatch(match[0])
    if has_cents or (_PRICE_BEFORE.search(before) and _PRICE_AFTER.match(sentence, end)):
        return NumberKind.PRICE
    is_small = _value(match) < SMALL
    # In a price list, a value follows its label, ends its line or has a rate after it.
    is_in_cell = before.rstrip().endswith((":", "|", "=", "..")) or (is_small and _END_OR_RATE.match(sentence, end))
    if _MAY_BE_A_TIME.fullmatch(match[0]) and not is_in_cell:
        return NumberKind.BARE
    if _is_alone(match, sentence):
        return NumberKind.BARE if is_small and not is_in_cell else NumberKind.ALONE
    return NumberKind.MEASURE if is_small else NumberKind.BARE  # before a noun, a small number counts it


def _is_alone(match: re.Match[str], sentence: str) -> bool:
    """No unit or noun follows that would make it something other than money."""
    return not _PERCENT_AFTER.match(sentence, match.end()) and bool(_PRICE_AFTER.match(sentence, match.end()))


def _is_in_cents(match: re.Match[str]) -> bool:
    """As 80p, or as the value of a key such as `total_cents`."""
    return bool(match["in_cents"] or _KEY_IN_CENTS.search(_before(match, match.string)))


def _before(match: re.Match[str], sentence: str) -> str:
    return sentence[max(match.start() - _CONTEXT, 0) : match.start()]


def _value(match: re.Match[str]) -> Decimal:
    """Three digits after a mark are thousands, and any other count of them a fraction: 1.200 and 1,200 are equal."""
    whole = re.sub(r"\D", "", match["digits"])
    value = Decimal(f"{whole}.{match['fraction'] or 0}") * _SCALES.get(match["scale"], 1)
    return value / 100 if _is_in_cents(match) else value + Decimal(match["cents"] or 0) / 100
