"""The signs and words that show money. The words are English, Portuguese and Spanish, as `fold` writes them."""

import re
from functools import lru_cache

from babel.numbers import list_currencies

from balcao.common.text import fold

SYMBOLS = "$£¤¥฿\u20a0-\u20c0"
_CODE = r"\b(?:(?:s/|rs|bs|gs)\.?|brl|usd|eur|gbp|mxn|ars|cop|clp|pen|uyu|cad|aud|chf)(?![a-z])"
SIGN = rf"(?:r|us|u|mx|ar|col|au|ca|nz)\$|[{SYMBOLS}]|{_CODE}"
NAME = (
    r"reais|real|contos?|dollars?|bucks|dolar(?:es)?|euros?|pounds?|quid|libras?|pesos?|soles"
    r"|rupees?|bolivianos?|colones|quetzales|guaranies|lempiras|cordobas|balboas|bolivares|pilas?|kwanzas|meticais"
    r"|rands?|ringgit|naira|cedis|shillings|dirhams|francs|kron[eo]r|yen|yuan|baht|rupiah|dong|taka|riyals?"
    r"|dinars?|shekels?|liras?|zlotys?|forints?|ro?ubles?|kwacha|escudos|brl|usd|eur|gbp|mxn|ars|cop|clp"
)
CENTS = r"centavos?|cents?|centimos?|pence"
PRICE_WORDS = (
    r"costs?|custa[mr]?|custo|cuestan?|costo|prices?|precos?|precios?|valor(?:es)?|fee|taxa|tarifa|total|charges?|cobramos"
    r"|comes to|sa[ie]m? (?:por|a)|ficam?(?: em| por)?|salen? (?:en|a|por)|valen?"
    r"|estan? (?:a|en)|queda(?:ria)?n? en|serian?|recargo"
)
_TALK_OF_MONEY = (
    r"(?:how much|[qc]uanto)(?! (?:time|tempo|tiempo))|q[nt]t?o?|per|deposit|discount|desconto|descuento|cobr[aeo]\w*"
    r"|start(?:s|ing)? from|(?:fa[cz]\w+|saindo) por|dej\w+ en|lucas|fiver|tenner|rates?|quote|adicional\w*"
    r"|(?:is|are|be|esta|ta|por|suma|son|sao|es|(?<!\d )e) (?:about )?(?:\d\d?[.,])?\d{3,6}|\d+ mil|\d+x de \d+"
    r"|sell|alug\w+|rebaj\w+"
)
_ANY_MONEY = re.compile(
    rf"[¢{SYMBOLS}]|\d(?:[.,]\d[059](?!\d)|[pc]\b)"
    rf"|(?<![a-z])(?:{_CODE}|(?:{NAME}|{CENTS})\b|\b(?:{PRICE_WORDS}|{_TALK_OF_MONEY})\b)"
)

_LETTERS_AT_A_NUMBER = re.compile(
    r"\b[^\W\d]{2,3}(?=\.? ?\d)|(?<=\d )[^\W\d]{2,3}\b|\$U\b|\bQ(?=\d[.,]?\d|[5-9])"
    r"|\bR(?=\d| \d\d)(?!1[2-9](?![.,]?\d))"  # the rand, but R15 is a tyre's rim
)
_LOCAL_SIGNS = {"R", "Q", "RM", "Rp", "Dhs", "KSh", "Ksh", "kr", "zł", "Kč", "Ft", "$U"}
_MORE_OFTEN_WORDS = {"ALL", "CUP", "GEL", "SOS", "TOP", "TRY"}
_CURRENCIES = _LOCAL_SIGNS | list_currencies() - _MORE_OFTEN_WORDS


@lru_cache(maxsize=256)
def may_name_money(text: str) -> bool:
    return bool(_ANY_MONEY.search(fold(with_signs(text))))


def with_signs(text: str) -> str:
    """A currency's code or letters become ¤, while their case still tells them from words."""
    return _LETTERS_AT_A_NUMBER.sub(lambda found: "¤" if found[0] in _CURRENCIES else found[0], text)
