"""Works out whom a message to many is for: those who have written, or a list of numbers."""

import re
from collections.abc import Iterable

from balcao.common.roles import Role
from balcao.common.text import shorten
from balcao.errors import OwnerError
from balcao.office import recipients
from balcao.office.office import Office
from balcao.store import broadcasts, contacts, conversations
from balcao.store.broadcasts import Audience
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao.trust import is_shared
from balcao_messages import Text

MAX_LISTED = 1000
_DAY = 24 * 3600
_SEPARATOR = re.compile(r"[,;\t]")

ListedIds = dict[tuple[str, str], str]
"""Each person's id as it was typed, by their channel and its stored form."""


def customers(tx: Tx, office: Office, days: int | None) -> Audience:
    """All who have written, or those of the last `days`. Not staff, nor anyone whom an admin has made a guest."""
    found = broadcasts.written_since(tx, max(office.clock() - days * _DAY, 0) if days else 0)
    return _audience(office, [(number, contact) for number, contact in found if _is_customer(office, contact)], {})


def read_list(office: Office, text: str) -> ListedIds:
    """One to a line, or with commas. A cell with no digit, such as a name or a heading, is passed over."""
    cells = [
        (number, cell.strip(" \"'"))
        for number, line in enumerate(text.splitlines(), 1)
        for cell in _SEPARATOR.split(line)
        if any(map(str.isdigit, cell)) or ":" in cell
    ]
    if len(cells) > MAX_LISTED:
        raise OwnerError(Text("A list may have up to {limit} numbers. Send it in parts.", limit=MAX_LISTED))
    listed: ListedIds = {}
    for number, cell in cells:
        try:
            channel, external_id, typed = recipients.identify(office, shorten(cell, 200))
        except OwnerError as error:
            raise OwnerError(Text("Line {number} of the list: {reason}", number=number, reason=error)) from None
        listed.setdefault((channel, external_id), typed)
    return listed


def of_list(tx: Tx, office: Office, listed: ListedIds) -> Audience:
    known, strangers = {}, {}
    for (channel, external_id), typed in listed.items():
        contact = next(iter(contacts.find(tx, channel, [external_id])), None)
        if contact and (conversation := conversations.private(tx, contact.id)):
            known[conversation.id] = contact
        elif not (contact and contact.opted_out):
            strangers[f"{channel}:{typed}"] = channel
    return _audience(office, known.items(), strangers)


def _is_customer(office: Office, contact: Contact) -> bool:
    is_ours = office.trust.role_of(contact).may(Role.STAFF)
    is_barred = contact.granted is Role.GUEST or is_shared(contact)
    return contact.channel in office.trust.channels and not is_ours and not is_barred


def _audience(office: Office, known: Iterable[tuple[int, Contact]], strangers: dict[str, str]) -> Audience:
    """`strangers` has the channel of each."""

    def is_outside(channel: str, seen_at: float) -> bool:
        return 0 < office.trust.channels[channel].limits.reply_window < office.clock() - seen_at

    everyone = dict(known)
    willing = {number: contact for number, contact in everyone.items() if not contact.opted_out}
    last_heard = [*((one.channel, one.seen_at) for one in willing.values()), *((one, 0) for one in strangers.values())]
    opted_out = [number for number in everyone if number not in willing]
    return Audience(list(willing), list(strangers), opted_out, sum(is_outside(*one) for one in last_heard))
