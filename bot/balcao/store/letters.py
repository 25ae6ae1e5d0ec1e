"""A letter: one message of the outbox, what it carries, and how urgent it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

from balcao.channels.base import Address

LetterKind = Literal["bot", "reply", "notice", "staff", "reminder", "template", "desk", "alert", "event"]
"""
bot: the bot's own words, withheld if a person takes the conversation first.
reply: an answer that goes out whoever holds the conversation.
notice: news that is worthless late, so it is dropped outside the reply window.
staff: a person's words. reminder, template: proactive, so STOP ends them.
desk, alert: to a team and to the admins; waiting texts merge. event: JSON for a webhook desk.
"""
LetterState = Literal["pending", "sending", "sent", "merged", "held", "failed", "withheld"]
"""merged: another letter carries its words."""

_STALE_REMINDER_SECONDS = 3 * 24 * 3600


class Priority(IntEnum):
    """Which chats are served first. It changes no order within a chat."""

    LIVE = 0
    ALERT = 1
    BULK = 2

    @property
    def topic(self) -> str:
        """The signal that such a letter waits."""
        return ("outbox", "outbox-alert", "outbox-bulk")[self]


PRIORITIES: dict[LetterKind, Priority] = {"alert": Priority.ALERT, "reminder": Priority.BULK, "template": Priority.BULK}


@dataclass(frozen=True, slots=True)
class Body:
    text: str = ""
    markdown: bool = False
    header: str = ""
    """Starts every piece of the text."""
    file_id: str | None = None
    buttons: Sequence[Sequence[str]] = ()
    """Pairs of label and data."""
    listed: bool = False
    """The text says how to answer, so it needs no numbered list where there are no buttons."""
    buttons_refused: bool = False
    template: dict[str, Any] | None = None
    reply_to: str | None = None
    from_handoff: int | None = None
    """The hand-off whose desk wrote this, and is told if it cannot be delivered."""
    as_link: bool = False
    """The provider does not take the file, so its address goes instead."""
    alert_kind: str = ""
    """Waiting alerts that share this leave as one."""
    merged_count: int = 0
    """How many other alerts this one stands for."""
    merged_ids: Sequence[int] = ()
    """The first few of those."""
    expires_at: float | None = None
    in_broadcast: bool = False
    """The broadcast's report says what became of it, so no alert does."""
    awaits_desk: bool = False
    """It promises a person, so it waits a moment for its turn's letters to reach the desk."""


@dataclass(frozen=True, slots=True)
class Letter:
    id: int
    to: Address
    kind: LetterKind
    body: Body
    state: LetterState
    conversation_id: int | None
    turn_id: int | None
    handoff_id: int | None
    sent_parts: int
    unconfirmed_sends: int
    """How often the part now being sent has left with no answer."""
    unconfirmed_at: float | None
    """When that last happened."""
    strikes: int
    """How often that part has failed while the provider took other messages."""
    repeated: bool
    error: str | None
    created_at: float
    tried_at: float | None
    muted: bool
    opted_out: bool
    failing_since: float | None

    @property
    def priority(self) -> Priority:
        return priority_of(self.kind, self.body)

    @property
    def progress(self) -> tuple[int, int, int]:
        """Changes whenever something of the letter may have gone out."""
        return self.id, self.sent_parts, self.unconfirmed_sends

    @property
    def is_untouched(self) -> bool:
        """Nothing of it can have gone out, so its text may still change."""
        return self.state == "pending" and not self.sent_parts and not self.unconfirmed_sends


def has_expired(body: Body, created_at: float, now: float) -> bool:
    """Whether it is too late for a letter that nobody asked for."""
    return now - created_at > _STALE_REMINDER_SECONDS or (body.expires_at is not None and now > body.expires_at)


def priority_of(kind: LetterKind, body: Body) -> Priority:
    """A template that stands in for a person's reply is as urgent as the reply."""
    return Priority.LIVE if body.from_handoff else PRIORITIES.get(kind, Priority.LIVE)
