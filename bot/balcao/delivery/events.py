"""What can wait in a conversation's inbox, and its stored form."""

from dataclasses import dataclass
from typing import Any, Literal

from balcao.channels.base import Address, Incoming, Media
from balcao.common.roles import Role
from balcao.store import inbox
from balcao.store.database import Tx, dump, load
from balcao.store.files import Attachment
from balcao.store.offers import Offer

Matter = Literal["opening", "overdue", "idle", "unreachable", "undelivered"]
Verb = Literal["reply", "note", "edit", "done", "transfer", "take", "claim", "release", "echo"]
"""take: from the bot. claim: a hand-off that is under way. release: back to the whole team.
echo: a reply that has already reached the customer, from the provider's own app."""


@dataclass(frozen=True, slots=True)
class DeskOrder:
    """What a person at a desk wants done in a customer's conversation."""

    verb: Verb
    by: str
    handoff: int | None = None
    text: str = ""
    team: str = ""
    """The team to transfer to, or that takes the conversation."""
    media: tuple[Media, ...] = ()
    origin: Address | None = None
    """Where it was written, and where a refusal goes. None for the dashboard and webhook desks."""
    message_id: str = ""
    unseen_by_desk: bool = False
    """It was written in the dashboard, so the team that holds the conversation must be shown it."""
    files: tuple[Attachment, ...] = ()
    """Those that were uploaded with it, and are stored already."""
    contact_id: int | None = None
    """Who wrote it, where that is one known person. `place` fills in this and the next two."""
    takes_it: bool = False
    """With this order, the hand-off became its writer's."""
    taken_from: int | None = None
    """The contact who had it until this order."""
    is_edit: bool = False
    """This echo corrects the earlier one with its `message_id`."""


@dataclass(frozen=True, slots=True)
class Check:
    """Something about a hand-off that time or a failed send has brought up."""

    matter: Matter
    handoff: int
    text: str = ""


@dataclass(frozen=True, slots=True)
class Reminder:
    """A message that the bot writes first, now or later."""

    text: str
    template: dict[str, Any] | None = None
    access: Role = Role.TRUSTED
    """That of the action which scheduled it. It is not sent to someone who has since lost that role."""
    markdown: bool = False
    offer: Offer | None = None
    id: str = ""
    """Of its record in `outreach`, if it has one."""
    by: str = ""
    """The person whose own words these are."""
    expires_at: float | None = None
    """It is worthless after this."""
    in_broadcast: bool = False


Payload = Incoming | DeskOrder | Check | Reminder

_TYPES: dict[inbox.EventKind, type[Payload]] = {
    "message": Incoming,
    "command": Incoming,
    "desk": DeskOrder,
    "check": Check,
    "reminder": Reminder,
}


def decode(event: inbox.Event) -> Payload:
    return load(_TYPES[event.kind], event.payload)


def post(tx: Tx, conversation_id: int, key: str, kind: inbox.EventKind, payload: Payload, now: float) -> bool:
    """Put an event in a conversation's inbox. False if one with this key was posted before."""
    return inbox.add(tx, conversation_id, key, kind, dump(payload), now)
