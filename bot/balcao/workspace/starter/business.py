"""The persona, document and team that an owner's answers about her business become. Nothing in them is made up."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from babel.lists import format_list

from actions_sdk.core.hours_parsing import parse_week
from balcao.common.dates import spelled
from balcao.common.language import locale_of
from balcao.common.yamlfile import Value
from balcao_messages import InContext, Language, Text

_MONDAY = date(2024, 1, 1)
_ADDRESS, _HOURS, _CLOSED = Text("Our address"), Text("Opening hours"), InContext("a weekday", "closed")
_PERSONA = Text(
    "You are the virtual front desk of {name}, {what}. Be warm and brief, and answer in the customer's language. "
    "Never invent a price, a time or a rule."
)


@dataclass(frozen=True, slots=True)
class BusinessKind:
    label: Text
    what: Text
    rule: Text
    takes_bookings: bool = True


KINDS = {
    "salon": BusinessKind(
        Text("Salon or barber"),
        Text("a beauty salon or barber's"),
        Text("If someone has a reaction to a product, tell them to see a doctor, and call a person."),
    ),
    "clinic": BusinessKind(
        Text("Clinic or practice"),
        Text("a clinic"),
        Text("Never diagnose or prescribe. If a life may be at risk, first say to call the emergency services."),
    ),
    "shop": BusinessKind(
        Text("Shop"),
        Text("a shop"),
        Text("Never promise that something is in stock, or when it will arrive; call a person for that."),
        takes_bookings=False,
    ),
    "other": BusinessKind(
        Text("Something else"), Text("a small business"), Text("When you do not know, offer a person.")
    ),
}


@dataclass(frozen=True, slots=True)
class Business:
    kind: str
    name: str
    address: str = ""
    hours: dict[str, Any] = field(default_factory=dict)
    """As a team's are written. Empty if she gave none."""
    holidays: str = ""
    """The country on whose public holidays it closes."""

    def persona(self, language: Language) -> str:
        kind = KINDS[self.kind]
        return f"{_PERSONA(language, name=self.name, what=kind.what)}\n{kind.rule(language)}\n"

    def document(self, language: Language) -> str | None:
        """None if there is nothing to tell but the name."""
        parts = []
        if self.address:
            parts += [f"## {_ADDRESS(language)}", Text("We are at {address}")(language, address=self.address)]
        if self.hours:
            parts.append(self.hours_section(language))
        return "\n\n".join([f"# {self.name}", *parts]) + "\n" if parts else None

    def hours_section(self, language: Language) -> str:
        closed = [Text("We are closed on public holidays.")(language)] if self.holidays else []
        return "\n\n".join([f"## {_HOURS(language)}", self._week(language), *closed]) if self.hours else ""

    def team(self, language: Language) -> dict[str, Value]:
        about = Text("Anything that needs a person, such as advice, a complaint or a payment.")
        return {"name": Text("Front desk")(language), "description": about(language), **self.team_hours}

    @property
    def team_hours(self) -> dict[str, Value]:
        given: dict[str, Value] = {"opening_hours": {**self.hours}, "holidays": self.holidays}
        return {key: value for key, value in given.items() if value}

    def _week(self, language: Language) -> str:
        lines = []
        for spans, run in groupby(enumerate(parse_week(self.hours)), key=lambda day: day[1]):
            days = [spelled(_MONDAY + timedelta(days=number), "EEEE")(language) for number, _ in run]
            named = format_list(days, locale=locale_of(language))
            lines.append(f"- {named[0].upper()}{named[1:]}: {', '.join(map(str, spans)) or _CLOSED(language)}")
        return "\n".join(lines)
