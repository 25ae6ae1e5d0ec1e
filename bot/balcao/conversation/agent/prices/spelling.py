"""Puts into figures the numbers that a text spells out."""

import re

from balcao.workspace.search.words import languages

_MAY_BE_SPELLED = {"english": "en", "portuguese": "pt", "spanish": "es"}
_REWORDED = {
    # Read as Spanish, miles would be thousands, centavos hundredths, and the "unos" that means "about" a one.
    r"\bmiles": "mi",
    r"centavos?": "cents",
    r"\bunos": "aprox",
    r"\ba fiver": "£5",
    r"\ba tenner": "£10",
    r"\b(?:an hour and a half|(?:uma |una )?hora (?:e meia|y media))": "1.5 h",
    r"\b(?:[dn]?o|el) ci?ento(?! e\b)": "cada 100 unid",
    r"(?<=[a-z])-(?=(?:minute|hour|day|night|week|month|year|class|session|person|dollar|pound|euro)\b)": " ",
}
_UNITS_AND_CENTS = re.compile(
    r"(?<!entre )(?<!\d )(?<![.,])\b(\d\d?) (?:e |con )?([1-9][059])\b(?![.,:]?\d| ?%| p[eo]r ?ci?ent| min| dollar)"
)


def in_figures(text: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    codes = [code for language in languages(text) if (code := _MAY_BE_SPELLED.get(language.stemmer))]
    for words, plain in _REWORDED.items():
        text = re.sub(rf"(?i){words}\b", plain, text)
    read = min((alpha2digit(text, code, threshold=0) for code in codes), key=_letters, default=text)
    # In words, "nine fifty" is one amount. In figures, "9 e 50" is two.
    return _UNITS_AND_CENTS.sub(lambda found: found[0] if found[2] in text else f"{found[1]}.{found[2]}", read)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
