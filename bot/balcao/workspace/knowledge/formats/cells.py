"""A table's cells, and what kind of thing each holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from balcao.common.text import fold
from balcao.errors import OwnerError
from balcao_messages import Text

MAX_CELLS = 1_000_000

CURRENCY = r"(?:[a-z]{0,2}\$|[€£¥]|s/\.?|brl|usd|eur|mxn|ars)"
_MONEY = re.compile(
    rf"(?<![a-z]){CURRENCY} ?\d|\d ?(?:[€£$]|(?:reais|real|euros?|pesos?|dolares|dollars?)\b)"
    r"|(?<![\d.,:/])\d[\d.,]{0,15}[.,]\d\d(?![\d%]|[.,/]\d| ?(?:[mck]?[mgl]|h|m?s|min)\b)"
)
_NUMBER = re.compile(r"[-+(]?\d[\d., ]*\)?\*?")
_RANGE = re.compile(r"(ate|acima|abaixo|up to|over|under|above|hasta|mas de|mais de)\b")
_NO_PRICE = re.compile(
    r"[-–—x*?/ ]+$|n/?[ad]$|(sob |a )?(consult|combinar|orcamento|avaliacao|convenir)(a|ar|e)?\b(?<!^consulta)"
    r"|(gratis|gratuit[oa]|free|cortesia|inclu(so|sa|ido|ida|ded)|isento|esgotado|agotado|sold out|indisponivel"
    r"|em breve|em falta|on request|ask|call us|tb[acd]|varia|varies|fechado|cerrado|closed|nao|no|sim|si|yes)\b"
)
_COLUMN_NAME = re.compile(
    r"(preco|valor|price|precio|cost|costo|custo|fee|taxa|tarifa|rate|resposta|answer|respuesta|descricao|description"
    r"|descripcion|horario|hours|duracao|duration|duracion|observac(ao|oe)|obs|note|detalhe|detail|size|tamanho|tamano"
    r"|quantidade|qtd|quantity|cantidad|nome|name|nombre|item|iten|produto|product|producto|servico|service|servicio"
    r"|pergunta|question|pregunta)(e?s)?\b"
)
_VALUE_CHARS = 60


class CellKind(Enum):
    EMPTY = auto()
    PRICE = auto()
    """R$ 85, or 85,00."""
    NUMBER = auto()
    """85, which may be a price, a year or a quantity."""
    MEASURE = auto()
    """500 ml, 9h às 18h, up to 10 kg: a value, or the name of a column."""
    NO_PRICE = auto()
    """What stands in for a value: a dash, "free", "sob consulta"."""
    TEXT = auto()


AMOUNTS = (CellKind.PRICE, CellKind.NUMBER)
VALUES = (*AMOUNTS, CellKind.MEASURE)


@dataclass(frozen=True, eq=False)
class Cell:
    """A merged cell is one object, at each of the places that it covers."""

    text: str = ""
    strong: bool = False
    """In bold, or marked as a header."""

    def __bool__(self) -> bool:
        return bool(self.text)

    @cached_property
    def kind(self) -> CellKind:
        return kind_of(self.text)

    @property
    def is_column_name(self) -> bool:
        return len(self.text) <= _VALUE_CHARS and bool(_COLUMN_NAME.match(fold(self.text).strip("*_ ")))


EMPTY = Cell()
TableRow = Sequence[Cell]


def kind_of(text: str) -> CellKind:
    if not text or len(text) > _VALUE_CHARS:
        return CellKind.TEXT if text else CellKind.EMPTY
    text = fold(text).strip("*_~ ") or "-"
    if _RANGE.match(text) and re.search(r"\d", text):
        return CellKind.MEASURE
    if _MONEY.search(text):
        return CellKind.PRICE
    if _NUMBER.fullmatch(text):
        return CellKind.NUMBER
    if _NO_PRICE.match(text):
        return CellKind.NO_PRICE
    return CellKind.MEASURE if re.match(r"(\w{1,3} )?\(?\d", text) else CellKind.TEXT


def filled(row: TableRow) -> list[Cell]:
    """The cells that hold something, each merged one once."""
    return list(dict.fromkeys(filter(None, row)))


def spread(rows: Iterable[Iterable[tuple[Cell, int, int]]]) -> list[list[Cell]]:
    """The grid of cells that are listed as HTML lists them: each once, with the columns and rows that it covers."""
    grid: list[list[Cell]] = []
    hanging: dict[int, tuple[Cell, int]] = {}
    size = 0
    for number, row in enumerate(rows):
        hanging = {column: held for column, held in hanging.items() if held[1] > number}
        column = 0
        for cell, across, down in row:
            while column in hanging:
                column += 1
            hanging |= dict.fromkeys(range(column, column + across), (cell, number + down))
            check_size(size + len(hanging))
        grid.append([hanging.get(at, (EMPTY, 0))[0] for at in range(max(hanging, default=-1) + 1)])
        size += len(grid[-1])
    return grid


def check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise OwnerError(Text("has a table of more than {limit} cells; split it", limit=MAX_CELLS))
