"""Reads what staff type after a diary command. The parts may come in any order, as in `Corte Bia amanhã 9h Maria`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, time
from itertools import dropwhile

from balcao.common.dates import Days, find_days
from balcao.common.language import typed_words
from balcao.common.text import fold
from balcao.errors import OwnerError
from balcao_messages import Language, Text

# Translators: list every way that people type this, with | between. What follows it is the customer's name.
_FOR = Text("for")
# Translators: the small words between the parts of an order, with | between. The number of words is free.
_LINKS = Text("for|with|at|on|from|to|until|till|and|next")

_PUNCTUATION = ',;:.–—-"“”'
_NUMBER = re.compile(r"#?([0-9]{1,15})[,:]?(?:\s+|$)")
_PHONE = r"\+?\(?\d(?:[ ().\-\u2011\u2013]{0,2}\d){7,14}"
_CONTACT = re.compile(rf"(?i)(?<!\S)(?:[a-z]+:[+\w.]*\d{{4}}\w*|{_PHONE})(?![\w:])")
_HOURS = r"\s?h(?:oras?|rs?|s)?"
_CLOCK = rf"(?<![\w:+/.])(\d\d?)(?:[:h.](\d\d)(?:min|hs?)?|{_HOURS})?(?:\s?([ap])\.?m\.?)?(?!\w)"
_ANY_TIME = re.compile(rf"(?i){_CLOCK}")
_EXACT_TIME = re.compile(rf"(?i)(?=\d\d?(?:[:h]\d|\.\d\d(?![\d.])|\s?[ap]\.?m\b|{_HOURS}\b)){_CLOCK}")
"""One that is more than a bare number."""
_TAKEN = "\ue000"
"""Stands where a part has been taken out, so that the words on its two sides are not read as one."""


@dataclass(slots=True)
class OrderParser:
    """Each method takes its part out. Names go first, since one may hold a weekday or a number."""

    text: str
    today: date
    language: Language

    def number(self) -> int | None:
        """A booking's, at the very start."""
        if not (found := _NUMBER.match(self.text)):
            return None
        self.text = self.text[found.end() :]
        return int(found[1])

    def name(self, names: Iterable[str], *, beside_customer: bool = False) -> str | None:
        """The first of these to be typed, and the longest. Beside a customer's, one that follows "for" is theirs."""
        typed = self.text.split()
        bare = [fold(word).strip(_PUNCTUATION) for word in typed]
        spelled = sorted((([w.strip(_PUNCTUATION) for w in fold(one).split()], one) for one in names), key=_longest)
        for start in range(len(bare)):
            if beside_customer and start and bare[start - 1] in typed_words(_FOR, self.language):
                continue
            for wanted, name in spelled:
                if bare[start : start + len(wanted)] == wanted:
                    self.text = " ".join([*typed[:start], _TAKEN, *typed[start + len(wanted) :]])
                    return name
        return None

    def days(self) -> Days | None:
        """A date wins over a weekday, so `terça 2/3` is the second of March."""
        if found := find_days(self.text, self.today, self.language):
            before, days, after = found
            *earlier, last = ["", *before.split()]
            if find_days(last, self.today, self.language, weekdays=True):
                before = " ".join(earlier)
        elif found := find_days(self.text, self.today, self.language, weekdays=True):
            before, days, after = found
        else:
            return None
        self.text = f"{before} {_TAKEN} {after}"
        return days

    def contact(self) -> str | None:
        """A phone number, or an id such as `telegram:4242`."""
        hidden = _EXACT_TIME.sub(lambda found: _TAKEN * len(found[0]), self.text)
        return self._take(found)[0] if (found := _CONTACT.search(hidden)) else None

    def start(self) -> time | None:
        """`9h30`, `09:30`, `2pm`, or failing those a bare hour."""
        found = _EXACT_TIME.search(self.text) or _ANY_TIME.search(self.text)
        return _clock(self._take(found)) if found else None

    def hours(self) -> tuple[time, time] | None:
        """Two times with a dash or a small word between them. Other numbers are left for the note."""
        for first in _ANY_TIME.finditer(self.text):
            second = _ANY_TIME.search(self.text, first.end())
            if second and self._is_link(self.text[first.end() : second.start()].strip()):
                self.text = f"{self.text[: first.start()]} {_TAKEN} {self.text[second.end() :]}"
                start, end = _clock(first), _clock(second)
                if second[3] and not first[3] and start.hour + 12 <= end.hour:  # 2-4pm
                    start = start.replace(hour=start.hour + 12)
                return start, end
        if _EXACT_TIME.search(self.text):
            raise OwnerError(Text("Give both the start and the end, as in 14:00-15:30."))
        return None

    def rest(self) -> str:
        """What is left, without the small words that led to each part."""
        return " ".join(word for run in self._runs() for word in dropwhile(self._is_link, run)).strip(",; ")

    def note(self) -> str:
        """As `rest`, but it may start with a small word of its own."""
        return " ".join(word for run in self._runs() for word in run).strip(",; ")

    def _runs(self) -> list[list[str]]:
        return [list(dropwhile(self._is_link, reversed(run.split())))[::-1] for run in self.text.split(_TAKEN)]

    def _is_link(self, word: str) -> bool:
        return fold(word).strip(_PUNCTUATION) in ("", *typed_words(_LINKS, self.language))

    def _take(self, found: re.Match[str]) -> re.Match[str]:
        self.text = f"{self.text[: found.start()]} {_TAKEN} {self.text[found.end() :]}"
        return found


def _longest(entry: tuple[list[str], str]) -> int:
    return -len(entry[0])


def _clock(found: re.Match[str]) -> time:
    hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
    if hour > (12 if half else 24) or minute > 59:
        raise OwnerError(Text('"{typed}" is not a time; write it as 09:30.', typed=found[0]))
    return time(hour % 12 + 12 * (half == "p") if half else hour % 24, minute)
