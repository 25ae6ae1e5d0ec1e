"""Reads the single values of plugins/diary.yaml as people type them."""

import re
from decimal import Decimal

from babel.numbers import get_currency_symbol, get_territory_currencies, list_currencies

from actions_sdk.core.hours_parsing import fold_name
from balcao.channels.whatsapp import ids
from balcao.common.language import locale_of
from balcao.common.text import shorten
from balcao.common.yamlentry import EntryReader, Mistake
from balcao.settings import Settings
from balcao_messages import Text

DAY = 24 * 60
NAME_CHARACTERS = 60
PRICE_CHARACTERS = 200

_LENGTH = re.compile(
    r"(?:(\d{1,4})(?:d|days?|dias?))?(?:(\d{1,4})(?:h|hs|hours?|horas?|:(?=\d\d$)))?"
    r"(?:(\d{1,5})(?:m|mins?|minutes?|minutos?)?)?"
)
_MONEY = re.compile(
    r"(?P<before>[^\d\s.,-]{1,3})?"
    r"(?P<whole>\d{1,9}|[1-9]\d{0,2}(?P<group>[.,])\d{3}(?:(?P=group)\d{3})?)"
    r"(?:(?!(?P=group))[.,](?P<cents>\d\d?))?(?P<after>[^\d\s.,-]{1,5})?"
)
_SIGNS = {"R$": "BRL", "REAIS": "BRL", "US$": "USD", "€": "EUR", "£": "GBP"}
_NOT_ONE_AMOUNT = re.compile(r"[^\W\d]{2}|\d ?(?:[-–—~] ?\D{0,4}\d|[+*/;|]|[aàe] \D{0,4}\d)|\d \D{0,2}\$ ?\d")


def name(entry: EntryReader) -> str:
    if len(name := entry.required("name")) > NAME_CHARACTERS:
        raise entry.mistake("name", Text("has a name of over {limit} characters; shorten it", limit=NAME_CHARACTERS))
    return name


def minutes(entry: EntryReader, key: str, default: int, least: int, most: int) -> int:
    """A number of minutes, or a length such as 1h30."""
    if not (typed := entry.text(key)):
        return default
    if (minutes := length(typed)) is None or not least <= minutes <= most:
        message = Text(
            'has {key} "{text}"; use {least} to {most} minutes, written like 45 or 1h30',
            key=key,
            text=shorten(typed, 60),
            least=least,
            most=most,
        )
        raise entry.mistake(key, message)
    return minutes


def length(typed: str, bare_unit: int = 1) -> int | None:
    """In minutes. A number by itself counts `bare_unit` of them."""
    if not (match := _LENGTH.fullmatch(joined := fold_name(typed).replace(" ", ""))) or re.search(r"\d \d", typed):
        return None
    days, hours, minutes = map(int, match.groups("0"))
    return days * DAY + hours * 60 + minutes * (bare_unit if joined.isdigit() else 1)


def is_in_words(price: str) -> bool:
    """Whether it says more than an amount and its currency, as `from 150`, `80-120` and `free` do."""
    signs = {*_SIGNS, *list_currencies()}
    bare = re.sub(r"[A-Za-z]{2,5}\$?", lambda word: "$" if word[0].upper() in signs else word[0], price)
    return len(price) <= PRICE_CHARACTERS and bool(_NOT_ONE_AMOUNT.search(bare))


def amount_of(price: str) -> Decimal | None:
    """Of a price that is plainly one amount, in whatever currency."""
    match = _MONEY.fullmatch(price.replace(" ", ""))
    # Without cents, 1.200 is twelve hundred to some and just over one to others.
    if not match or (match["group"] and not match["cents"]) or re.search(r"\d \d", price) or is_in_words(price):
        return None
    whole, cents = re.sub(r"\D", "", match["whole"]), (match["cents"] or "").ljust(2, "0")
    return Decimal(whole if cents == "00" else f"{whole}.{cents}")


class Prices:
    """Reads amounts, and sees to it that they are all in one currency."""

    def __init__(self, settings: Settings, code: str) -> None:
        self._locale = locale_of(settings.balcao_language)
        country = settings.country or self._locale.territory
        self._local = next(iter(get_territory_currencies(country)), "") if country else ""
        self._named = _SIGNS.get(code.upper(), code.upper())
        if code and self._named not in list_currencies():
            message = Text('has the currency "{text}"; use a code such as BRL or USD', text=shorten(code, 60))
            raise Mistake(message, "currency")

    @property
    def currency(self) -> str:
        return self._named or self._local

    def read(self, entry: EntryReader, key: str) -> Decimal | None:
        if not (typed := entry.text(key)):
            return None
        if (amount := amount_of(typed)) is None:
            message = Text(
                'has the {key} "{text}"; write one amount with no thousands separator, like 1200 or 85.50',
                key=key,
                text=shorten(typed, 60),
            )
            raise entry.mistake(key, message)
        if not all(self._accepts(sign.upper()) for sign in re.findall(r"[^\d\s.,]+", typed)):
            message = Text(
                'has the {key} "{text}", which is not in the diary\'s currency; write the number alone, '
                "and name the currency once, like currency: BRL",
                key=key,
                text=typed,
            )
            raise entry.mistake(key, message)
        return amount

    def _accepts(self, sign: str) -> bool:
        if code := _SIGNS.get(sign, sign if sign in list_currencies() else ""):
            self._named = self.currency or code
            return code == self._named
        if sign == "$" and not self.currency:
            self._named = "USD"
        return bool(self.currency) and sign in get_currency_symbol(self.currency, self._locale).upper()


def contact(entry: EntryReader, country: str | None) -> tuple[str, str] | None:
    if not (typed := entry.text("contact")):
        return None
    channel, _, external_id = (part.strip() for part in typed.rpartition(":"))
    channel = channel.lower() or "whatsapp"
    if external_id and channel != "whatsapp" and (channel != "telegram" or external_id.isdigit()):
        return channel, external_id
    fix: object = Text('write it like "whatsapp:+5531987650001" or "telegram:4242"')
    if channel == "whatsapp":
        try:
            return channel, ids.normalise(external_id, country)
        except ValueError as error:
            fix = str(error)
    raise entry.mistake("contact", Text('has the contact "{text}"; {reason}', text=shorten(typed, 60), reason=fix))
