"""The fields that teams and the diary have in common."""

import asyncio
from collections.abc import Sequence
from functools import partial

from actions_sdk.core.hours_parsing import DAY
from balcao.common.language import locale_of
from balcao.settings import Settings
from balcao.store import contacts
from balcao.store.contacts import Contact
from balcao.store.dashboard import lists
from balcao.store.database import Tx
from balcao.web.dashboard.forms.fields import Chats, SelectField, TextField, among
from balcao.web.dashboard.visit import Visit
from balcao.workspace.diary.values import length
from balcao.workspace.teams.members import Member, read_member
from balcao_messages import Plural, Text

NONE = Text("None")

_CONTACTS = 100


def length_value(typed: str, bare_unit: int = 1) -> str:
    """In the largest unit that it fills."""
    if not (minutes := length(typed, bare_unit)):
        return typed if minutes is None else "0"
    return next(f"{minutes // size}{unit}" for unit, size in (("d", DAY), ("h", 60), ("m", 1)) if not minutes % size)


def length_label(value: str, zero: str = NONE) -> str:
    if not (minutes := length(value)):
        return value if minutes is None else zero
    if not minutes % DAY:
        return Plural("{count} day", "{count} days", count=minutes // DAY)
    if not minutes % 60:
        return Plural("{count} hour", "{count} hours", count=minutes // 60)
    return Plural("{count} minute", "{count} minutes", count=minutes)


def lengths(key: str, label: str, values: str, default: str, zero: str = NONE, bare_unit: int = 1) -> SelectField:
    canonical, label_of = partial(length_value, bare_unit=bare_unit), partial(length_label, zero=zero)
    return SelectField(key, label, values=values.split(), default=default, canonical=canonical, label_of=label_of)


async def holidays(visit: Visit) -> SelectField | TextField:
    """The owner's country and its states. Where no setting says which that is, she types its code."""
    label, settings = Text("Closed on the public holidays of"), visit.parts.settings
    country = settings.country or locale_of(settings.balcao_language).territory
    if not country or (states := await asyncio.to_thread(_states, country)) is None:
        return TextField("holidays", label, Text("A country's code, such as BR, or a state's, such as BR-MG."))
    name = locale_of(visit.language).territories[country]
    names = {"": NONE, country: name} | {f"{country}-{code}": f"{name}: {state}" for code, state in states.items()}
    hint = Text("Optional days, such as Carnival, and most cities' holidays are not included.")
    return SelectField(
        "holidays", label, hint, values=[*names], canonical=among([*names]), label_of=lambda code: names.get(code, code)
    )


async def chats(visit: Visit, key: str, label: str, hint: str, listed: Sequence[str], *, many: bool) -> Chats:
    settings = visit.parts.settings

    def labels(tx: Tx) -> tuple[dict[str, str], list[Contact]]:
        members = {one: member for one in listed if (member := _readable(one, settings))}
        found = {
            one: contact.label
            for one, member in members.items()
            for contact in contacts.find(tx, member.channel, [member.id])
        }
        return found, lists.people(tx, _CONTACTS)

    def read(typed: str) -> str:
        member = _member(typed, settings)
        return f"{member.channel}:{member.typed}"

    names, latest = await visit.db.read(labels)
    options = [
        (chat, one.label)
        for one in latest
        if one.seen_at and _readable(chat := f"{one.channel}:{one.ids[0]}", settings)
    ]
    return Chats(key, label, hint, many=many, contacts=options, label_of=lambda one: names.get(one, one), read=read)


def _member(typed: str, settings: Settings) -> Member:
    return read_member(typed if ":" in typed else f"whatsapp:{typed}", settings)


def _readable(typed: str, settings: Settings) -> Member | None:
    try:
        return _member(typed, settings)
    except ValueError:
        return None


def _states(country: str) -> dict[str, str] | None:
    from holidays import country_holidays

    try:
        return {
            code: next(iter(names), code) for code, names in country_holidays(country).get_subdivision_aliases().items()
        }
    except NotImplementedError:
        return None
