"""Keeps raised digits apart from the number before them: they are its cents, a footnote's mark or a power.

A reader writes them as Unicode superscripts with `raised`, and then gives the whole line or cell to `with_cents`.
"""

import re
from collections import Counter

from babel.numbers import get_decimal_symbol
from lxml import etree

from balcao.workspace.knowledge.formats.cells import CURRENCY

_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_UP, _DOWN = str.maketrans("0123456789", _DIGITS), str.maketrans(_DIGITS, "0123456789")
_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_DECIMAL_MARK = re.compile(r"\d([.,])\d\d(?![.,/]?\d)")
_CENTS = re.compile(
    rf"""(?P<before> (?<![^\W\d]){CURRENCY}\s? | (?<![^\n\t]) )?
    (?<![\d.,]) (?P<whole> \d{{1,3}}(?P<group>[.,])\d{{3}}(?:[.,]\d{{3}})* | \d+ )
    (?:~~~~)? (?P<joint> [., ]? ) (?P<cents> [{_DIGITS}]{{2}} ) (?!,?[{_DIGITS}])
    (?= (?P<after> \s?(?:{CURRENCY}|reais)(?!\w) )? ) (?= (?P<end> [*\ ]*(?![^\n\t]) )? )""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER_DIGIT = re.compile(rf"(?<=\d)(?=[{_DIGITS}])")


def raised(text: str) -> str:
    """Anything that starts otherwise, such as ",90" or "R$", reads rightly on the line."""
    return text.translate(_UP) if text.lstrip()[:1].isdigit() else text


def raise_drawn_runs(root: etree._Element) -> None:
    """Rewrite the raised text of a slide, or of a sheet's text boxes."""
    for run in root.iter(f"{_DRAWING}r"):
        style, text = run.find(f"{_DRAWING}rPr"), run.find(f"{_DRAWING}t")
        if style is not None and text is not None and float(style.get("baseline", "0").rstrip("%")) > 0:
            text.text = raised(text.text or "")


def decimal_mark(document: str, locale: str) -> str:
    """The one that most of the document's numbers have. With none, its currency says, or else the locale."""
    marks = Counter[str](_DECIMAL_MARK.findall(document))
    return max(marks, key=lambda mark: marks[mark], default="," if "R$" in document else get_decimal_symbol(locale))


def with_cents(text: str, mark: str) -> str:
    """Two raised digits are cents after a price, or after a number that stands alone. Others stay raised."""

    def lowered(found: re.Match[str]) -> str:
        alone = found["before"] == "" and found["end"] is not None
        point = {".": ",", ",": "."}.get(found["group"], mark)
        ends_sentence = found["joint"] == "." != point
        if ends_sentence or not (found["before"] or found["after"] or alone):
            return found[0]
        point = found["joint"].strip() or point
        return f"{found['before'] or ''}{found['whole']}{point}{found['cents'].translate(_DOWN)}"

    # The search reads a raised digit as a plain one, so it would still join the number.
    return _AFTER_DIGIT.sub(" ", _CENTS.sub(lowered, text))
