"""The form that starts the diary, or adds to it, with the services and people that the documents name."""

import asyncio
import re
from dataclasses import dataclass, replace
from itertools import count, takewhile

from actions_sdk.core.hours_parsing import fold_name
from balcao.common.yamlentry import text_of
from balcao.common.yamlfile import Value
from balcao.errors import FieldError, OwnerError
from balcao.office import diary
from balcao.office.entries import Changes, Entry, named
from balcao.store import knowledge
from balcao.web.dashboard.forms import shared
from balcao.web.dashboard.forms.fields import Hours, TextField, Typed
from balcao.web.dashboard.forms.form import Form
from balcao.web.dashboard.visit import Visit
from balcao.workspace.diary.file import MOST_ENTRIES
from balcao.workspace.diary.proposals import Proposal, propose
from balcao.workspace.diary.values import NAME_CHARACTERS, PRICE_CHARACTERS, amount_of
from balcao.workspace.edits.editor import version_of
from balcao_messages import Text

NAME = TextField("name", Text("Name"), required=True, limit=NAME_CHARACTERS)
MINUTES = TextField(
    "minutes", Text("Minutes"), required=True, advice=Text("Write its length, such as 45 or 1h30, up to a day.")
)
PRICE = TextField(
    "price",
    Text("Price"),
    Text('An amount, or words such as "from 150", which customers get just as you write them.'),
    limit=PRICE_CHARACTERS,
    advice=Text('Write an amount in the diary\'s currency, such as 85.50 or 1200, or words such as "from 150".'),
)

_PEOPLE = TextField("people", Text("Who takes bookings"), Text("Their names, with commas between them."), limit=2000)
_HOURS = Hours("hours", Text("Their hours"), Text("You can give each their own afterwards."))
_USUAL = shared.lengths("usual", Text("Length of the services that have none"), "15m 20m 30m 45m 1h 90m 2h", "1h")
_ADVICE = {
    "minutes": MINUTES.advice,
    "price": PRICE.advice,
    "people": Text("Use the names above, or leave it empty for everyone."),
}
_PARTS = ("name", "price", "minutes", "people", "description")
_SPARE_ROWS = 10


@dataclass(frozen=True, slots=True)
class ServiceRow:
    name: str = ""
    price: str = ""
    minutes: str = ""
    people: str = ""
    description: str = ""
    ticked: bool = True


async def values(visit: Visit) -> dict[str, object]:
    """For forms/services.html. The hours proposed are those of the first person, or else of the first team."""
    draft = await diary.DiaryDraft.read(visit.parts)
    lists = draft.lists
    passages = sorted(await visit.db.read(knowledge.passages), key=lambda passage: passage["id"])
    found = await asyncio.to_thread(propose, passages)
    rows = _proposed(found.services, lists["services"])
    sent = visit.form if "rows.0.name" in visit.form else {}
    teams = visit.parts.plugins.current.teams
    weeks = [*(one.get("hours") for one in lists["people"]), *(one.config.opening_hours for one in teams)]
    entry: Entry = {
        "people": ", ".join(name for name in found.people if not named(lists["people"], name)),
        "hours": next(filter(None, weeks), None),
    }
    shown = _typed(sent) if sent else [*rows[:MOST_ENTRIES], *[ServiceRow()] * _SPARE_ROWS]
    return {
        "fields": {field.key: field for field in (_PEOPLE, _HOURS, _USUAL)},
        "entry": entry,
        "sent": sent,
        "version": version_of(draft.file.text),
        "proposed": shown,
        "left_out": len(rows[MOST_ENTRIES:]),
        "remarks": found.remarks[:5],
        "present": {part: list(map(text_of, entries)) for part, entries in lists.items()},
        "listed_as": lambda name: named(lists["services"], name),
        "is_reading": visit.parts.plugins.knowledge.is_reading,
    }


async def save(visit: Visit) -> None:
    lists, typed = (await diary.DiaryDraft.read(visit.parts)).lists, visit.form
    people = _names(_PEOPLE.typed(typed))
    if not (people or lists["people"]):
        raise FieldError(Text("Name at least one person."), _PEOPLE.key)
    if any(len(name) > NAME_CHARACTERS for name in people):
        raise FieldError(Text("Keep each name to {limit} characters.", limit=NAME_CHARACTERS), _PEOPLE.key)
    hours = Form([replace(_HOURS, required=True)]).changes(typed, {})["hours"] if people else None
    services, usual = dict[str, Changes](), _USUAL.typed(typed)
    for number, row in enumerate(_typed(typed)):
        if row.ticked and (row.name or row.price):
            if not row.name:
                raise FieldError(Text("Fill this in."), f"rows.{number}.name")
            services[f"rows.{number}."] = _changes(row, named(lists["services"], row.name), usual)
    if not (services or lists["services"]):
        raise OwnerError(Text("Give at least one service."))
    try:
        await diary.add_many(visit.parts, visit.actor, visit.field("version"), people, hours, services)
    except FieldError as error:
        advised = {name: _ADVICE.get(name.rpartition(".")[2]) or message for name, message in error.fields.items()}
        raise FieldError.of(advised) from None


def _proposed(proposals: list[Proposal], present: list[Entry]) -> list[ServiceRow]:
    """Of those that the diary has, only the ones with another price. Nothing that it has is changed unasked."""
    has_table, rows = any(one.is_row for one in proposals), []
    listed = {fold_name(text_of(entry)): text_of(entry, "price") for entry in present}
    for one in sorted(proposals, key=lambda one: not one.is_row):
        price = listed.get(fold_name(one.name))
        if price is None or (one.price and (amount_of(one.price) or one.price) != (amount_of(price) or price)):
            is_ticked = not present and (one.is_row or not has_table)
            rows.append(ServiceRow(one.name, one.price, one.minutes, ", ".join(one.people), one.description, is_ticked))
    return rows


def _typed(form: Typed) -> list[ServiceRow]:
    places = takewhile(lambda place: f"{place}.name" in form, (f"rows.{number}" for number in count()))
    return [
        ServiceRow(
            **{part: " ".join(form.get(f"{place}.{part}", "").split()) for part in _PARTS},
            ticked=f"{place}.ticked" in form,
        )
        for place in places
    ]


def _changes(row: ServiceRow, present: Entry, usual: str) -> Changes:
    """An empty box takes nothing from a service that the diary has."""
    changes: dict[str, Value] = {
        "name": row.name,
        "minutes": row.minutes or (None if present else usual),
        "price": row.price,
        "people": [*_names(row.people)],
        "description": row.description,
    }
    return {key: value for key, value in changes.items() if value}


def _names(typed: str) -> list[str]:
    return [name for part in re.split(r"[,;]| (?:e|and|y) ", typed) if (name := part.strip())]
