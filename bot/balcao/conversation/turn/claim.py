"""Begins a conversation's next turn, or resumes its unfinished one, in a single transaction."""

import json
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from balcao.channels.base import Incoming
from balcao.common.choosing import which
from balcao.common.roles import Role
from balcao.common.text import shorten
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.session import IDLE_SECONDS, LastSent, ModelMessage, Session
from balcao.delivery.events import Payload, decode
from balcao.store import bookings, contacts, conversations, handoffs, inbox, memory, transcript, turns
from balcao.store.contacts import Contact
from balcao.store.conversations import Conversation
from balcao.store.database import Tx, dump, load
from balcao.store.handoffs import Handoff
from balcao.store.transcript import Line

MESSAGES_A_TURN = 10
HISTORY_TURNS = 40
HISTORY_CHARACTERS = 32_000
ALBUM_WAIT_SECONDS = 1.5
_SHORT_MESSAGE = 200
_BEFORE_CHARACTERS = 600


@dataclass(frozen=True, slots=True)
class Claim:
    conversation: Conversation
    contact: Contact
    role: Role
    session: Session
    handoff: Handoff | None
    attempt: turns.Attempt
    events: list[inbox.Event]
    payloads: list[Payload]
    history: list[list[ModelMessage]]
    """Whole turns, oldest first, so that no tool call is parted from its result."""
    memory: dict[Role, dict[str, Any]]
    is_booked: bool
    """Whether they have a coming booking. Most have none, and knowing so spares their turn a read."""
    demoted: bool
    more: bool
    """Whether other events already wait behind these."""


@dataclass(frozen=True, slots=True)
class Wait:
    """The rest of an album or a burst may be on its way."""

    seconds: float


def claim(tx: Tx, parts: Parts, conversation_id: int) -> Claim | Wait | None:
    conversation = conversations.take_epoch(tx, conversation_id)
    waiting = inbox.waiting(tx, conversation_id, MESSAGES_A_TURN + 1)
    if not conversation or not waiting:
        return None
    now, resumed = parts.clock(), waiting[0].turn_id
    contact = contacts.get(tx, conversation.contact_id)
    role = parts.trust.role_of(contact, in_group=conversation.address.is_group)
    handoff = handoffs.live(tx, conversation_id)

    session = load(Session, conversation.session)
    demoted = session.outranks(contact, role)
    ended = conversation.session and (demoted or (not resumed and now - session.last_at > IDLE_SECONDS))
    if ended and (demoted or not session.follows_on):  # one that follows on has had no turn yet
        session = session.next(afresh=demoted)
    if session.follows_on:
        _look_back(tx, conversation_id, session)
    session.role, session.demotions, session.last_at = role, contact.demotions, now
    if session.leaving:
        session.leaving.team = parts.plugins.current.teams.present_name(session.leaving.team)

    events = [event for event in waiting if event.turn_id == resumed] if resumed else _next_run(waiting, session)
    payloads = [decode(event) for event in events]
    if not resumed and (pressed := [n for n, one in enumerate(payloads) if isinstance(one, Incoming) and one.button]):
        # A button answers a question of the engine's, so it is a turn by itself.
        events, payloads = events[: pressed[0] or 1], payloads[: pressed[0] or 1]
    if is_pick := not resumed and _picks(payloads[0], session):
        events, payloads = events[:1], payloads[:1]
    if resumed:
        attempt = turns.resume(tx, resumed)
    else:
        gathering = len(events) == len(waiting) < MESSAGES_A_TURN and not (handoff or session.confirmation or is_pick)
        if gathering and 0 < (left := events[-1].received_at + _pause(parts, events[-1], payloads[-1]) - now) <= 60:
            return Wait(left)
        attempt = turns.begin(tx, conversation_id, session.number, events[0].kind, events[0].received_at)
        inbox.assign(tx, events, attempt.id)
        for line in opening_lines(events, payloads, handoff):
            transcript.add(tx, conversation_id, session.number, attempt.id, line)
        if ended:  # a resumed turn does not look at the idle time, so it must find the new session stored
            conversations.fence(tx, conversation, dump(session))

    history = _history(tx, conversation_id, session.number)
    private = role is not Role.GUEST and not conversation.address.is_group
    remembered = memory.layers(tx, contact.id, role) if private else {}
    is_booked = bool(parts.plugins.current.diary and bookings.coming(tx, contact.id, now))
    more = len(waiting) > len(events)
    return Claim(
        conversation,
        contact,
        role,
        session,
        handoff,
        attempt,
        events,
        payloads,
        history,
        remembered,
        is_booked,
        demoted,
        more,
    )


def opening_lines(events: list[inbox.Event], payloads: list[Payload], handoff: Handoff | None) -> list[Line]:
    """What the sender wrote, for the transcript."""
    held_by = handoff.id if handoff else None
    return [
        Line("command", payload.text, event.received_at)
        if event.kind == "command"
        else Line("customer", payload.text, event.received_at, handoff_id=held_by, message_id=payload.message_id)
        for event, payload in zip(events, payloads, strict=True)
        if isinstance(payload, Incoming)
    ]


def _look_back(tx: Tx, conversation_id: int, session: Session) -> None:
    line = transcript.last_sent(tx, conversation_id, session.number - 1)
    session.before = LastSent(shorten(line.text, _BEFORE_CHARACTERS), line.at) if line else None
    session.follows_on = False


def _next_run(waiting: list[inbox.Event], session: Session) -> list[inbox.Event]:
    """Ordinary messages merge, unless the first may be the answer to a question of the engine's."""
    if waiting[0].kind != "message" or session.confirmation:
        return waiting[:1]
    return list(takewhile(lambda event: event.kind == "message", waiting[:MESSAGES_A_TURN]))


def _picks(payload: Payload, session: Session) -> bool:
    """A typed number or label is a turn by itself too, so that what follows it gets its own answer."""
    if not (isinstance(payload, Incoming) and session.offer and session.offer_is_last):
        return False
    return which(payload.text, session.offer.labels, numbered=session.offer.offer.listed) is not None


def _pause(parts: Parts, event: inbox.Event, last: Payload) -> float:
    if event.kind != "message" or not isinstance(last, Incoming) or last.button:
        return 0
    burst = parts.settings.balcao_burst_wait if len(last.text) < _SHORT_MESSAGE else 0
    return max(burst, ALBUM_WAIT_SECONDS if last.album else 0)


def _history(tx: Tx, conversation_id: int, session: int) -> list[list[ModelMessage]]:
    kept: list[list[ModelMessage]] = []
    room = HISTORY_CHARACTERS
    for stored in turns.history(tx, conversation_id, session, HISTORY_TURNS):
        room -= len(stored)
        if room < 0 and kept:
            break
        kept.append(json.loads(stored))
    return kept[::-1]
