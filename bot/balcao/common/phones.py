"""Phone numbers as people type them. phonenumbers is imported late, since most commands never need it."""

import re
import unicodedata
from itertools import accumulate
from typing import TYPE_CHECKING

import structlog

from balcao.common.text import shorten
from balcao_messages import Text

if TYPE_CHECKING:
    from phonenumbers import PhoneNumber

log = structlog.get_logger()

_SCHEME = re.compile(r"(?i)^\s*(?:whatsapp|tel):")
_TYPED = re.compile(r"(?:[0-9\s+()./\-‐-―−]|(?<=0)(?i:xx)){7,40}")
_USER_ID = re.compile(r"([A-Za-z]{2})(\.(?:ENT\.)?[A-Za-z0-9]{1,128})")
_PUNCTUATION = re.compile(r"\(0\)|[\s().\-‐-―−]")
# With neither sign of a country code, 11 98765-4321 is a local number: no American one starts with 11.
_INTERNATIONAL = re.compile(r"(?:\+|00|(?!1[01]))([1-9][0-9]{6,14})")
_PLAINLY_INTERNATIONAL = re.compile(r"\(?\+|00|\d{11,}$")
_ONLY_GAPS = re.compile(r"[1-9][0-9 ]+")
# WhatsApp still uses forms that the numbering plans, and so phonenumbers, have dropped.
_VARIANTS = [
    # Brazil's mobiles start with 6 to 9 and gained a ninth digit; its landlines start with 2 to 5.
    (re.compile(r"\+55([1-9]{2})([6-9]\d{7})"), r"+55\g<1>9\2"),
    (re.compile(r"\+52(?:1|01|04[45])(\d{10})"), r"+52\1"),
    (re.compile(r"\+549(\d{10})"), r"+54\1"),
]


class Ambiguous(ValueError):
    """What was typed is one person's number at home, and another's abroad."""


def visible(typed: str) -> str:
    """Without the invisible direction marks that wrap a number copied from WhatsApp."""
    if typed.isascii():
        return typed
    return "".join(c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")


def bare(typed: str) -> str:
    """Without those marks, or its scheme."""
    return _SCHEME.sub("", visible(typed)).strip()


def user_id(typed: str) -> str | None:
    """The business-scoped id that WhatsApp may give in place of a number, if this is one."""
    user = _USER_ID.fullmatch(bare(typed))
    return user[1].upper() + user[2] if user else None


def international(typed: str) -> str:
    """The digits as they stand, taken to start with a country code, as a provider's do. Blank if they cannot."""
    found = _INTERNATIONAL.fullmatch(_PUNCTUATION.sub("", bare(typed)))
    return f"+{found[1]}" if found else ""


def canonical(number: str) -> str:
    """The stored form, which all of a number's variants share."""
    for pattern, form in _VARIANTS:
        if variant := pattern.fullmatch(number):
            return variant.expand(form)
    return number


def diallable(number: str) -> str:
    """Argentina's extra 9 is no part of the stored form, but a call from abroad needs it."""
    return number if number.startswith("+549") else canonical(number)


def read(typed: str, country: str | None) -> str:
    """The number that someone in `country` means, with its + and country code. Raises ValueError."""
    match readings(typed, country):
        case [number]:
            return number
        case [abroad, local]:
            raise _ambiguous(typed, local, abroad)
    raise ValueError(
        Text(
            '"{typed}" is not a whole phone number. Write it with its country code and area code, such as '
            "+55 11 98765-4321, or use the id that /whoami shows.",
            typed=shorten(bare(typed), 40),
        )
    )


def in_setting(typed: str, country: str | None) -> str:
    """Nobody is there to ask, so a doubtful number is taken to start with its country code, with a warning."""
    abroad = international(typed)
    try:
        number = read(typed, country)
        # The first release read every setting so, and gaps alone are too little to give a role to someone else.
        if _ONLY_GAPS.fullmatch(bare(typed)) and exists(abroad) and canonical(abroad) != canonical(number):
            raise _ambiguous(typed, number, abroad)
    except ValueError as doubt:
        if abroad:
            log.warning("a number in the settings is doubtful", taken_as=abroad, reason=str(doubt))
        return abroad or typed
    return number


def _ambiguous(typed: str, local: str, abroad: str) -> Ambiguous:
    wording = Text('"{typed}" could be {local} or {abroad}. Write the one that you mean, with its +.')
    return Ambiguous(Text(wording, typed=bare(typed), local=local, abroad=abroad))


def readings(typed: str, country: str | None) -> list[str]:
    """Each number that it could be: if it starts with a country code, and if it is dialled in `country`."""
    text = bare(typed)
    if not _TYPED.fullmatch(text):  # phonenumbers would also pick a number out of a sentence
        return []
    if (abroad := international(text)) == text:  # as /whoami shows it, whatever the numbering plan says
        return [abroad]
    local = _dialled(text, country)
    # The gaps tell Brazil's (51) 98765-4321 from Peru's 51 987 654 321.
    looks_local = _has_gaps(text, _groups(local, "INTERNATIONAL")[1:])
    looks_foreign = text.startswith(("+", "(+", "00")) or _has_gaps(text, _groups(abroad, "INTERNATIONAL"))
    if looks_local and not looks_foreign:
        abroad = ""
    if not exists(abroad):
        if exists(local):
            return [local]
        # A numbering plan may be out of date, so a number that is plainly international need not be in it.
        is_plain = abroad and _PLAINLY_INTERNATIONAL.match(text) and not _is_mistyped(text, abroad, country)
        return [abroad] if is_plain else []
    is_settled = (looks_foreign and not looks_local) or _parse(abroad).country_code == _parse(local).country_code
    return [abroad, local] if exists(local) and not is_settled else [abroad]


def _is_mistyped(text: str, abroad: str, country: str | None) -> bool:
    """Whether a number that no plan has is one of `country`'s own, or one of its mobiles with a digit too many."""
    import phonenumbers

    if country and _parse(abroad).country_code == phonenumbers.country_code_for_region(country):
        return True
    return (
        text.isdigit() and phonenumbers.number_type(_parse(text[:-1], country)) == phonenumbers.PhoneNumberType.MOBILE
    )


def spellings(number: str, country: str | None) -> set[str]:
    """The digits with which a stored number is written: those with a + anywhere, and the others in `country`."""
    older = (number[:5] + number[6:], f"+521{number[3:]}", f"+549{number[3:]}")
    forms = {number, *(form for form in older if canonical(form) == number)}
    local = {digits for form in forms for digits in (form[2:], form[3:], form[4:], "".join(_groups(form, "NATIONAL")))}
    return forms | {digits.lstrip("0") for digits in local if canonical(_dialled(digits, country)) == number}


def _parse(text: str, country: str | None = None) -> "PhoneNumber":
    import phonenumbers

    try:
        return phonenumbers.parse(text, country)
    except phonenumbers.NumberParseException:
        return phonenumbers.PhoneNumber(0, 0)


def _groups(number: str, style: str, country: str | None = None) -> list[str]:
    """The runs of digits in which phonenumbers writes a number."""
    from phonenumbers import PhoneNumberFormat, format_number

    return re.findall(r"\d+", format_number(_parse(number, country), getattr(PhoneNumberFormat, style)))


def _dialled(text: str, country: str | None) -> str:
    digits = "".join(_groups(text, "E164", country))
    return diallable(f"+{digits}") if digits.strip("0") else ""


def exists(number: str) -> bool:
    """With these very digits: phonenumbers would also pass one that still has its trunk prefix."""
    from phonenumbers import is_valid_number

    number = canonical(number)
    return is_valid_number(_parse(number)) and _dialled(number, None) == number


def _has_gaps(text: str, groups: list[str]) -> bool:
    """Whether `text` has a gap wherever these groups of digits do, counting from the end."""
    typed, usual = (set(accumulate(map(len, runs[:0:-1]))) for runs in (re.findall(r"\d+", text), groups))
    return bool(usual) and usual <= typed
