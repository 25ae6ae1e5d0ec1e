"""Finds the services in the owner's documents, as they were read, for her to correct. It needs no model.

A price is copied, never worked out. Whatever qualifies it, in its column's name or beside it, is copied with it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from balcao.common.text import fold, shorten
from balcao.store.database import Row
from balcao.workspace.diary import values
from balcao.workspace.knowledge.formats.cells import CURRENCY, CellKind, kind_of
from balcao.workspace.knowledge.outline import JOINT

ColumnRole = Literal["name", "price", "minutes", "people", "note", "cost", "personal", "unused", "other"]
Cells = list[tuple[str, str]]
"""Each value of a row, after the name of its column."""

_PRICE = r"(?:precos?|valor(?:es)?|prices?|precios?|investimento|fees?|tarifas?)"
_COLUMNS: dict[ColumnRole, str] = {
    "personal": r"(tel|telefon[eo]|phone|cel(ular)?|whatsapp|e-?mail|cpf|client?e?|customer|paciente|patient)\.?$",
    "unused": r"(cod\w*|id|ref\w*|sku|n[o°.]*|#|qtd\w*|quant\w*|estoque|stock|data|date|fecha)\.?$"
    r"|.*\b(comiss?\w+|commission|marge[mn]|margin|lucro|profit|repasse|salario|sinal|deposit)",
    "cost": r".*\b(custos?|costos?|costs?)\b",
    "price": rf"(.*\W)?{_PRICE}\b|{CURRENCY}$",
    "minutes": r"(duracao|duration|duracion|tempo|tiempo|time|length|minut[oe]s|min)\b",
    "people": r"(profi?e?ss?ion(al|ais|als|ales)|quem|quien|who|staff|stylist|responsavel|atendente|medic[oa]s?)\b",
    "name": r"(servi[cç]os?|services?|servicios?|procedim\w+|tra?e?at\w*ment\w*|tratam\w+|nome|name|nombre|ite[mn]s?"
    r"|produ[ct]+o?s?|exames?|aulas?)\b",
    "note": r"(obs\w*|not[ae]s?|descri\w+|detal[hl]es?|details?)\b",
}
_PLAIN_PRICE = re.compile(rf"(?:{_PRICE}|custo|costo?)?(?: (?:em|in|en|do servico))?[ (]*(?P<sign>{CURRENCY})?[ ).*]*")
_FROM = re.compile(r"\ba partir\b|\bdesde\b|\bstart(?:s|ing) (?:at|from)\b|\bprices? from\b|\(from\)|^from\b")
_QUALIFIES = re.compile(
    r"\b(?:por|per|cada|each|varia\w*|varies|depend\w+|conforme|minim\w+|acresc\w+|adicion\w+|extra|ate|up to)\b|\+"
)
_AMOUNT = rf"(?:{CURRENCY} ?\d[\d.,]*|\d[\d.]*[.,]\d\d\b|\d+ ?(?:reais|euros|€))"
_LEADS = r"(?:(?:a partir de|acima de|desde|from|de|até|entre|\d+ ?x(?: de)?|\d+ ?(?:-|–|a|e|to)) ?)*"
_LINES = (
    re.compile(
        rf"(?P<name>[^\W\d][^$]{{0,79}}?)\s*(?:[:=|\t]|\.\.+|…+|\s[-–—])\s*(?P<price>.{{0,30}}?{_AMOUNT}.{{0,80}})",
        re.I,
    ),
    re.compile(rf"(?P<name>[^\W\d].{{0,79}}?)\s(?P<price>{_LEADS}{_AMOUNT}.{{0,80}})", re.I),
)
_LENGTH_AFTER = re.compile(r"[ (,|–—-]+(\d+ ?(?:min\w*|h(?:oras?|ours?)? ?\d*))\)?\.?$", re.IGNORECASE)
_SENTENCE = re.compile(r"[.!?] |\b(?:é|são|is|are|es|custa|costs?)\b")
_NO_SERVICE = re.compile(r"^((sub)?total|soma)( geral)?$| \| ")
"""A sum, or a header with nothing under it."""
_EVERYONE = frozenset(["todos", "todas", "qualquer", "all", "any", "anyone", "everyone", "cualquiera", "-"])
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
_NAME_WORDS = 8


@dataclass(frozen=True, slots=True)
class Proposal:
    name: str
    price: str = ""
    minutes: str = ""
    people: tuple[str, ...] = ()
    description: str = ""
    groups: tuple[str, ...] = ("", "", "")
    """What may tell it from another of its name: the cells before that, its section, and a note."""
    is_row: bool = True
    """False for a line of running text, which is less sure to be a service."""


@dataclass(frozen=True, slots=True)
class Proposals:
    services: list[Proposal]
    people: list[str]
    remarks: list[str]
    """What the documents say of their prices in general, such as that all are starting prices."""


def propose(passages: Iterable[Row]) -> Proposals:
    """Each passage has its `document`, `title` and `text`, and they come in order."""
    services, people, remarks = list[Proposal](), list[str](), list[str]()
    for document, run in groupby(passages, key=lambda passage: passage["document"]):
        read = [(one["title"], one["text"], _cells(one["text"])) for one in run]
        openings = Counter(cells[0][0] for _, _, cells in read if len(cells) > 1 and any(dict(cells)))
        is_sheet = document.lower().endswith(_SHEETS)
        for title, text, cells in read:
            columns = {_column(label) for label, _ in cells}
            is_row = bool(columns & {"name", "people"}) or (len(cells) > 1 and openings[cells[0][0]] > 1)
            found = _of_row(cells) if is_row else []
            if not found and not (is_row and columns & {"price", "personal"}):
                found = list(_of_lines(text, is_sheet))
            people += _people(cells)
            services += (_under(title, one) for one in found)
            if not found and len(text) < 300 and _FROM.search(fold(text)):
                remarks += [text] if re.search(_PRICE, fold(text)) or text.startswith("*") else []
    distinct = {fold(name): name for name in reversed(people)}
    return Proposals(_told_apart(services), list(dict.fromkeys(distinct[fold(name)] for name in people)), remarks)


def _cells(text: str) -> Cells:
    parts = (line.partition(": ") for line in text.split("\n") if line)
    return [(label, value) if colon else ("", label) for label, colon, value in parts]


def _column(label: str) -> ColumnRole:
    return next((column for column, pattern in _COLUMNS.items() if re.match(pattern, fold(label))), "other")


def _of_row(cells: Cells) -> list[Proposal]:
    """One, or none if the row is no service."""
    under = {column: [cell for cell in cells if _column(cell[0]) == column] for column in (*_COLUMNS, "other")}
    has_price = bool(under["price"])
    words = [cell for cell in cells[:3] if cell in under["other"] + under["note"] and kind_of(cell[1]) is CellKind.TEXT]
    name = next((cell for cell in under["name"] or words if not _may_be_price(cell[1], sure=has_price)), None)
    if under["personal"] or not name or _NO_SERVICE.search(fold(name[1])):
        return []
    before = [cell for cell in cells[: cells.index(name)] if cell in under["other"]]
    others = [
        cell
        for cell in under["other"]
        if cell != name
        and (
            cell not in before
            or kind_of(cell[1]) is CellKind.PRICE
            or (cell[0] and kind_of(cell[1]) is CellKind.NUMBER)
        )
    ]
    lengths = under["minutes"] + [cell for cell in others if _LENGTH_AFTER.fullmatch(f" {cell[1]}")]
    amounts = [cell for cell in others if cell not in lengths and _may_be_price(cell[1], sure=has_price)]
    prices = [cell for cell in cells if cell in under["price"] + amounts]
    prices = prices or [cell for cell in under["cost"] if _PLAIN_PRICE.fullmatch(fold(cell[0]))]
    if not (prices or lengths or fold(name[0]).startswith(("servi", "procedim", "trat"))):
        return []
    rest = [cell for cell in others + under["note"] if cell not in (name, *lengths, *prices)]
    notes = [f"{label}: {value}" if value[:1].isdigit() and label else value for label, value in rest]
    price, conditions = _price(prices), "; ".join(filter(_is_condition, notes))
    return [
        Proposal(
            name[1],
            f"{price} ({conditions})" if price and conditions else price,
            _minutes(*lengths[0]) if lengths else "",
            tuple(_people(cells)),
            "; ".join(notes),
            (" ".join(cell[1] for cell in before if cell not in others), "", "".join(notes[:1])),
        )
    ]


def _may_be_price(value: str, *, sure: bool) -> bool:
    """Beside a column that is named as the price, it has to be `sure`: a bare number there counts something else."""
    if (kind := kind_of(value)) is CellKind.PRICE or sure:
        return kind is CellKind.PRICE
    return kind is not CellKind.TEXT or bool(re.search(r"\d", value) and _is_condition(value))


def _price(cells: Cells) -> str:
    """Several are given as one text, each with its column's name. So is one whose column says more than `price`."""
    stated = [(label, value) for label, value in cells if any(map(str.isalnum, value)) and not value.startswith("#")]
    if len(stated) == 1 and (plain := _PLAIN_PRICE.fullmatch(fold(stated[0][0]))):
        sign, value = (plain["sign"] or "").upper(), stated[0][1]
        if sign in value.upper() or not re.search(r"\d", value):
            return value
        if re.fullmatch(r"[\d.,]+", value):
            return f"{sign} {value}"
    return "; ".join(f"{label}: {value}" if label else value for label, value in stated)


def _is_condition(note: str) -> bool:
    return bool(_FROM.search(fold(note)) or _QUALIFIES.search(fold(note)) or re.search(_AMOUNT, fold(note)))


def _minutes(label: str, value: str) -> str:
    """In minutes, or as it was written if that cannot be read."""
    typed = re.sub(r"(?<=:\d\d):00$|[.,]00?$", "", value)
    if hours := re.fullmatch(r"(\d\d?(?:[.,]\d+)?) ?(h|hs|horas?|hours?)?", fold(typed)):
        number = float(hours[1].replace(",", "."))
        if hours[2] or number < 5 or re.search(r"\b(h|horas?|hours?)\b", fold(label)):
            return str(round(number * 60))
    return str(values.length(typed) or value) if any(map(str.isalnum, value)) else ""


def _people(cells: Cells) -> list[str]:
    listed = ",".join(value for label, value in cells if _column(label) == "people")
    names = (name.strip() for name in re.split(r"[,;/&+]| (?:e|and|y|ou|or) ", listed))
    return [name for name in names if name and fold(name).split()[0] not in _EVERYONE]


def _of_lines(text: str, is_sheet: bool) -> Iterator[Proposal]:
    """A table with no header has a row on each line, as `Cut: 85 | 45 min`. So has many a list in running text."""
    for line in (re.sub(r"^(?:[-*•+]|\d+[.)]) +|\*\*|__", "", line.strip()) for line in text.split("\n")):
        name, _, rest = line.rpartition(": ")
        if (is_sheet or " | " in rest) and name:
            yield from _of_row([("", value) for value in (name, *rest.split(" | "))])
        elif found := _LINES[0].fullmatch(line) or _LINES[1].fullmatch(line):
            length = _LENGTH_AFTER.search(price := found["price"].rstrip(". "))
            price, minutes = (price[: length.start()], _minutes("", length[1])) if length else (price, "")
            if len(found["name"].split()) <= _NAME_WORDS and not _SENTENCE.search(found["name"]):
                yield Proposal(found["name"], price, minutes, is_row=False)


def _under(title: str, proposal: Proposal) -> Proposal:
    """A heading or a name that says `from` says it of the price."""
    headings, price = title.split(JOINT), proposal.price
    said = next((text for text in (proposal.name, *reversed(headings)) if _FROM.search(fold(text))), None)
    if price and said and not _FROM.search(fold(price)):
        price = f"{price} ({said})"
    return replace(proposal, price=price, groups=(proposal.groups[0], headings[-1], proposal.groups[2]))


def _told_apart(proposals: Sequence[Proposal]) -> list[Proposal]:
    """Two of one name and one price are one. With different prices, each is named with what sets it apart."""
    by_name: dict[str, dict[str, Proposal]] = {}
    for one in proposals:
        by_price = by_name.setdefault(fold(one.name), {})
        first = by_price.get(one.price, one)
        by_price[one.price] = replace(first, people=tuple(dict.fromkeys([*first.people, *one.people])))
    named = []
    for namesakes in ([*by_price.values()] for by_price in by_name.values()):
        kinds = zip(*((*one.groups, ", ".join(one.people)) for one in namesakes), strict=True)
        marks = max(kinds, key=lambda kind: len(set(kind)))
        for one, mark in zip(namesakes, marks, strict=True):
            name = f"{one.name} ({mark})" if mark and len(namesakes) > 1 else one.name
            named.append(replace(one, name=shorten(name, values.NAME_CHARACTERS)))
    return named
