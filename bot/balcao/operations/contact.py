"""Finds a contact by an id as people type it, and exports or erases what is stored about them."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from balcao.channels.whatsapp import ids
from balcao.common import phones
from balcao.common.clock import Clock
from balcao.common.text import clean
from balcao.errors import OwnerError
from balcao.operations.mentions import Mentions
from balcao.store import audit, contacts, personal, questions
from balcao.store.contacts import Contact
from balcao.store.database import Database, Tx
from balcao_messages import Text

Normalise = Callable[[str], str]


def find(tx: Tx, typed: str, normalisers: Mapping[str, Normalise], country: str | None) -> Contact:
    """The channel need not be on. An id without one is looked for on them all."""
    normalisers, names = {"whatsapp": partial(ids.normalise, country=country), **normalisers}, personal.channels(tx)
    typed = clean(typed).strip()
    prefix, _, rest = typed.partition(":")
    names, external_id = ([prefix.lower()], rest.strip()) if prefix.lower() in names and rest else (names, typed)
    found, failure = [], f'Nothing is stored under "{typed}". Write telegram:123456789 or +5511987654321.'
    for name in names:
        try:
            found += contacts.find(tx, name, [normalisers.get(name, str)(external_id)])
        except ValueError as error:  # it is no id of this channel's
            failure = str(error) if isinstance(error, phones.Ambiguous) else failure
    if not found:
        raise OwnerError(failure)
    if len(found) > 1:
        raise OwnerError(f"Say which you mean: {' or '.join(f'{one.channel}:{external_id}' for one in found)}")
    return found[0]


async def export(db: Database, contact: Contact, clock: Clock, actor: str) -> dict[str, Any]:
    """JSON, with times in ISO 8601 and each file's `data` in Base64."""

    def readable(column: str, value: Any) -> Any:
        if isinstance(value, bytes):
            return base64.b64encode(value).decode()
        if isinstance(value, str):
            return personal.parsed(column, value)
        return clock.local(value).isoformat() if value and (column == "at" or column.endswith("_at")) else value

    def shown(row: Mapping[str, Any]) -> dict[str, Any]:
        return {column: readable(column, value) for column, value in row.items()}

    tables = await db.read(personal.rows_of, contact)
    await db.write(audit.record, actor, Text("export contact"), f"contact {contact.id}")
    return {"contact": shown(asdict(contact)), **{table: list(map(shown, rows)) for table, rows in tables.items()}}


async def erase(db: Database, contact: Contact, country: str | None, actor: str) -> list[str]:
    """Gives the collections in which a record that is not theirs still holds one of their ids.

    Such a record is the business's own data, whose shape only its action knows, so it is left.
    """
    asked, numbers = await db.read(questions.wordings_of, contact.id), await db.read(personal.desk_numbers, contact)
    mentions = Mentions(contact, country, asked, numbers)
    elsewhere = await db.read(personal.possible_mentions, mentions.fragments)

    def change(tx: Tx) -> None:
        personal.erase(tx, contact)
        for table, row_id in elsewhere:
            personal.rewrite(tx, table, row_id, mentions.blank)
        audit.record(tx, actor, Text("erase contact"), f"contact {contact.id}")

    await db.write(change)
    records = await db.read(personal.records_holding, mentions.fragments)
    return sorted({collection for collection, text in records if mentions.are_in(text)})
