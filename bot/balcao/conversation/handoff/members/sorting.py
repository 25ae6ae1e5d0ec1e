"""Decides whom a member's message is for. It runs as the message is stored, so that the next one finds its effect."""

import re
from dataclasses import replace

from balcao.channels.base import Incoming
from balcao.conversation.handoff.members import acting, asking
from balcao.conversation.handoff.members.seat import Seat, seat_of
from balcao.conversation.handoff.routing import ORDER_COMMANDS, command_in, numbered, order_in, route
from balcao.delivery.desks.members import TAP
from balcao.office.office import Office
from balcao.store import conversations, desk_letters, handoffs, inbox, members, outbox, receipts
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.letters import Letter

_TAKE = re.compile(rf"{TAP} take (\d{{1,15}})")
_ANSWER = re.compile(rf"{TAP} for (\d{{1,15}}) (\w{{1,15}})")
_AWAIT_AN_ANSWER = ("skill", "start")
"""The commands after which the bot asks what is wanted."""


def sort(tx: Tx, office: Office, contact: Contact, message: Incoming, quoted: Handoff | None, key: str) -> bool:
    """False if the message is for the bot, and is still to be stored. For anyone but a member, it costs no query."""
    is_tap = (message.button or "").startswith(f"{TAP} ")
    if not (is_tap or office.desks.teams_in_own_chat(tx, contact, office.plugins.current.teams)):
        if quoted:
            route(tx, office, message, quoted, key, contact=contact)
        return quoted is not None
    own = conversations.private(tx, contact.id)
    if not own or own.address != message.address:
        keep_chat = bool(contact.phone and not message.sender.phone)
        conversations.touch(tx, contact.id, message.address, office.clock(), keep_chat=keep_chat)
    seat = seat_of(tx, office, contact.id)
    assert seat
    was_away = desk_letters.readdress_held(tx, contact.id, seat.chat) > 0
    if not _sort(seat, message, quoted, key, was_away):
        return False
    # A provider may bring it again, when it would mean something else.
    inbox.add(tx, seat.own.id, key, "message", None, office.clock(), "handled")
    return True


def _sort(seat: Seat, message: Incoming, quoted: Handoff | None, key: str, was_away: bool) -> bool:
    command = command_in(message)
    if message.button:
        return _tap(seat, message, message.button, key)
    if quoted:
        acting.to_customer(seat, message, quoted, key, order_in(message, quoted, command))
        return True
    if message.revision:
        return _edit(seat, message, key)
    if command:
        return _command(seat, message, *command, key)
    return _words(seat, message, key, was_away)


def _tap(seat: Seat, message: Incoming, data: str, key: str) -> bool:
    if (taking := _TAKE.fullmatch(data)) and (handoff := handoffs.get(seat.tx, int(taking[1]))):
        order = replace(order_in(message, handoff, None), verb="claim", text="", media=())
        acting.to_customer(seat, message, handoff, key, order)
        return True
    if answer := _ANSWER.fullmatch(data):
        asking.answer(seat, int(answer[1]), answer[2])
    return answer is not None


def _edit(seat: Seat, message: Incoming, key: str) -> bool:
    """An edit goes where its original went, wherever their line points by now."""
    if not (original := members.find(seat.tx, seat.contact.id, message.message_id)):
        return False
    if waiting := original.message:
        members.rewrite(seat.tx, original.id, replace(waiting, text=message.text, media=message.media or waiting.media))
    elif original.handoff_id and (handoff := handoffs.get(seat.tx, original.handoff_id)):
        acting.to_customer(seat, message, handoff, key, order_in(message, handoff, None))
    return True


def _command(seat: Seat, message: Incoming, name: str, rest: str, key: str) -> bool:
    if name == "bot":
        acting.step_out(seat)
        if rest or message.media:
            acting.to_bot(seat, replace(message, text=rest), key)
    elif name == "back":
        acting.step_in(seat)
    elif name in ORDER_COMMANDS and (named := _named_by(seat, message, name, rest)):
        acting.to_customer(seat, message, named[0], key, order_in(message, named[0], (name, named[1])))
    else:
        if name in _AWAIT_AN_ANSWER and seat.held():
            acting.step_out(seat)
        elif name == "take" and (line := seat.line) and line.handoff_id:
            seat.set_line()  # their next words are for the conversation that they are taking
        return False
    return True


def _named_by(seat: Seat, message: Incoming, name: str, rest: str) -> tuple[Handoff, str] | None:
    """The live hand-off that a command is about, and the rest of it. The command's own turn deals with any other."""
    if (given := numbered(name, rest)) and (name != "take" or rest.startswith("#")):
        handoff = handoffs.get(seat.tx, given[0])
        return (handoff, given[1]) if handoff and handoff.is_live and seat.works(handoff) else None
    if name == "take":
        return None
    if handoff := _of_own_message(seat, message):
        return handoff, rest
    return (held[0], rest) if len(held := seat.held()) == 1 else None


def _words(seat: Seat, message: Incoming, key: str, was_away: bool) -> bool:
    letter = _quoted_letter(seat, message)
    if asking.take_typed_answer(seat, message, letter):
        return True
    if letter and (letter.kind in ("alert", "template") or letter.conversation_id == seat.own.id):
        return False
    # A mistyped command, a quote of something else, and words written before they have read the news are in doubt.
    is_plain = not (message.text.lstrip().startswith(("/", "\\")) or message.quote or was_away)
    if handoff := _of_own_message(seat, message) or (seat.sure_customer() if is_plain else None):
        acting.to_customer(seat, message, handoff, key, order_in(message, handoff, None))
    elif _may_be_for_a_customer(seat, was_away):
        asking.keep_and_ask(seat, message)
    else:
        return False
    return True


def _may_be_for_a_customer(seat: Seat, was_away: bool) -> bool:
    """Stepping out holds until another customer asks. One who was away has yet to see who is waiting."""
    line, found = seat.line, seat.within_reach()
    if line and line.to_bot:
        found = [one for one in found if not one.taken_by and max(one.opened_at, one.waiting_from) > line.since]
    return any(one.taken_by or not was_away for one in found)


def _quoted_letter(seat: Seat, message: Incoming) -> Letter | None:
    address, quote = message.address, message.quote
    letter_id = quote and receipts.letter_in_chat(seat.tx, address.channel, address.chat, quote.message_id)
    return outbox.get(seat.tx, letter_id) if letter_id else None


def _of_own_message(seat: Seat, message: Incoming) -> Handoff | None:
    """The hand-off to which they sent the message that this one quotes."""
    written = message.quote and members.find(seat.tx, seat.contact.id, message.quote.message_id)
    return handoffs.get(seat.tx, written.handoff_id) if written and written.handoff_id else None
