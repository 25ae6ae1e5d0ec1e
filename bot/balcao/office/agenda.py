"""The diary as its staff read it. One of its people who is not staff reads only their own column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from balcao.common.dates import Days, check_year
from balcao.common.roles import Role
from balcao.common.text import fold
from balcao.office import absences
from balcao.office.actor import Actor
from balcao.office.bookings import diary_of, manages
from balcao.office.office import Office
from balcao.store import blocks, bookings, calendars, contacts, conversations
from balcao.store.blocks import Block
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.workspace.diary import free
from balcao.workspace.diary.diary import Person
from balcao_messages import Text

NONE_FOUND = Text("No coming booking has that name or number.")

_MOST_FOUND = 30
_DIGITS_COMPARED = 8
"""So that a number is found however its country, its area and Brazil's ninth digit were typed."""


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    name: str
    person: Person | None
    """None for someone who has left, and still has bookings on these days."""
    bookings: Sequence[Booking]
    blocks: Sequence[Block]


def people_of(tx: Tx, office: Office, actor: Actor) -> list[Person]:
    """Those whose time the actor may book."""
    diary = diary_of(office)
    return [person for person in diary.people if manages(tx, diary, actor, person.key)]


def columns(tx: Tx, office: Office, actor: Actor, days: Days) -> list[Column]:
    diary = diary_of(office)
    check_year(*days)
    start, end = free.day_span(diary, days[0])[0], free.day_span(diary, days[1])[1]
    booked, blocked = bookings.between(tx, start, end), blocks.between(tx, start, end)
    names = {one.key: one.name for one in diary.people}
    names |= {one.person_key: one.person for one in booked if one.state in bookings.TAKING}
    return [
        Column(
            key,
            name,
            diary.person_by_key(key),
            [one for one in booked if one.person_key == key],
            [one for one in blocked if one.person_key in (None, key)],
        )
        for key, name in names.items()
        if manages(tx, diary, actor, key)
    ]


def search(tx: Tx, office: Office, actor: Actor, typed: str) -> list[Booking]:
    """The bookings from today on whose customer has a name with these words, or a number that ends so."""
    diary = diary_of(office)
    coming = bookings.all_coming(tx, free.day_span(diary, diary.local(office.clock()).date())[0] - 1)
    if not any(map(str.isalpha, typed)):
        ending, numbers = re.sub(r"\D", "", typed)[-_DIGITS_COMPARED:], phones(tx, coming)
        found = [one for one in coming if ending and numbers.get(one.contact_id, "").endswith(ending)]
    else:
        words = fold(typed).split()
        found = [one for one in coming if all(f" {word}" in f" {fold(one.name)}" for word in words)]
    theirs = {key for key in {one.person_key for one in found} if manages(tx, diary, actor, key)}
    return [one for one in found if one.person_key in theirs][:_MOST_FOUND]


def stays_open(office: Office) -> str:
    """To be said after teams are closed, if no team's closures reach the diary."""
    diary = office.plugins.current.diary
    if not diary or diary.team:
        return ""
    return Text("The diary follows no team, so it is still open. Close it with /away all DAY, or in the Agenda.")


def stranded(tx: Tx, office: Office, actor: Actor, days: Days = (date.min, date.max)) -> list[Booking]:
    """The actor's part of the bookings that can no longer take place. Empty where there is no diary."""
    if not (diary := office.plugins.current.diary):
        return []
    return [
        one
        for one in absences.stranded(tx, diary, office.clock())
        if days[0] <= diary.local(one.starts_at).date() <= days[1] and manages(tx, diary, actor, one.person_key)
    ]


def clashing(tx: Tx, office: Office, actor: Actor) -> list[Booking]:
    theirs = {one.key for one in people_of(tx, office, actor) if one.calendar}
    return [one for one in absences.clashing(tx, office.clock()) if one.person_key in theirs] if theirs else []


def unread_calendars(tx: Tx, office: Office, actor: Actor) -> dict[str, float]:
    """Since when each of these people's calendars has failed, by their name."""
    failing = {key: one.failing_since for key, one in calendars.every(tx).items() if one.failing_since}
    people = people_of(tx, office, actor)
    return {one.name: failing[one.calendar.key] for one in people if one.calendar and one.calendar.key in failing}


def out_of_reach(tx: Tx, office: Office, listed: Sequence[Booking]) -> list[Booking]:
    """Those whose customers the bot does not write to: walk-ins, and whoever has sent STOP or was made a guest."""
    known = contacts.among(tx, list({one.contact_id for one in listed if one.contact_id}))
    reached = {
        one.id
        for one in known
        if not one.opted_out and (not one.demotions or office.trust.role_of(one).may(Role.TRUSTED))
    }
    return [one for one in listed if one.contact_id not in reached]


def phones(tx: Tx, listed: Sequence[Booking]) -> dict[int | None, str]:
    """Their customers' numbers by contact, so that staff can call."""
    known = contacts.among(tx, list({one.contact_id for one in listed if one.contact_id}))
    return {contact.id: phone for contact in known if (phone := contact.phone or _typed_number(tx, contact.id))}


def _typed_number(tx: Tx, contact_id: int) -> str | None:
    """Someone who has never written is known only by the number to which the bot writes."""
    chat = conversations.private(tx, contact_id)
    number = chat.address.chat.rpartition(":")[2] if chat else ""
    return number if number.startswith("+") else None
