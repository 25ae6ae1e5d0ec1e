"""What depends on a language besides its messages: numbers, money, and the words that people answer with."""

from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale, numbers

from balcao.common.text import fold, plain_spaces
from balcao_messages import Language, Text

# Understood whatever the bot itself speaks.
ALWAYS_UNDERSTOOD = ("en", "pt-BR")


@cache
def locale_of(language: Language) -> Locale:
    return Locale.parse(language, sep="-")


def format_number(number: float, language: Language, decimals: int = 0) -> str:
    return numbers.format_decimal(number, "#,##0" + ("." + "0" * decimals if decimals else ""), locale_of(language))


def format_money(amount: Decimal | int, currency: str, language: Language) -> str:
    """Never rounded: a price with three decimals keeps them."""
    return numbers.format_currency(amount, currency, locale=locale_of(language), decimal_quantization=False)


@lru_cache(maxsize=1024)  # every request to the model lists the diary's prices
def format_price(amount: Decimal, currency: str, language: Language) -> str:
    """As on a price list: cents only where there are some, and a plain number if the currency is not known."""
    if not currency:
        return format_number(float(amount), language, 2 if amount % 1 else 0)
    zero_cents = f"{numbers.get_decimal_symbol(locale_of(language))}00"
    return plain_spaces(format_money(amount, currency, language).replace(zero_cents, ""))


@cache
def typed_words(words: Text, language: Language) -> frozenset[str]:
    """The folded forms of a message that lists, with `|` between them, the ways to type one thing."""
    return frozenset(fold(word) for spoken in (*ALWAYS_UNDERSTOOD, language) for word in words(spoken).split("|"))
