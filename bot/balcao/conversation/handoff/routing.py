"""Decides whether a message in a desk's chat is meant for a customer, and whose."""

import re
from dataclasses import replace

from balcao.channels.base import Incoming
from balcao.common.roles import Role
from balcao.common.text import parse_command
from balcao.conversation.handoff import texts
from balcao.delivery.desks.chat import number_in
from balcao.delivery.events import DeskOrder
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.handoffs import place
from balcao.office.office import Office
from balcao.store import handoffs, outbox, receipts
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.letters import Body
from balcao_messages import translate

ORDER_COMMANDS = ("done", "note", "transfer", "take", "release")


def command_in(message: Incoming) -> tuple[str, str] | None:
    """A forwarded command is someone else's."""
    return None if message.forward else parse_command(message.text)


def handoff_for(tx: Tx, office: Office, message: Incoming) -> Handoff | None:
    """The hand-off whose message it replies to, or whose topic it is in. None for a command about something else."""
    command = command_in(message)
    if message.button or (command and not _is_about_this_handoff(*command)):
        return None
    number = _number_for(tx, office, message)
    return handoffs.get(tx, number) if number else None


def route(
    tx: Tx,
    office: Office,
    message: Incoming,
    handoff: Handoff,
    key: str,
    order: DeskOrder | None = None,
    contact: Contact | None = None,
) -> bool:
    """Queue the message as an order in the customer's inbox, or tell its writer why not. A group gives no `contact`."""
    teams = office.plugins.current.teams
    desk_of = [team.name for team in office.desks.teams_at(tx, message.address, teams)]
    if teams.has_mistakes and (desk := office.desks.of_handoff(tx, handoff, teams)) and desk.is_at(message.address):
        desk_of.append(handoff.team)  # which the mistake may hide
    actor = Actor(writer_of(message), Role.GUEST, desk_of=desk_of)  # the chat gives the right, whatever their role
    if contact:
        own = [team.name for team in office.desks.teams_in_own_chat(tx, contact, teams)]
        actor = Actor(actor.name, office.trust.role_of(contact), contact.id, desk_of + own)
    order = order or order_in(message, handoff, command_in(message))
    try:
        if message.forward and (parse_command(message.text) or number_in(message.text)):
            raise OwnerError(texts.FORWARD_NOT_SENT)  # it may be a note, or name another customer
        place(tx, office, actor, handoff.conversation_id, key, order)
    except OwnerError as refusal:
        body = Body(translate(refusal, office.settings.balcao_language), reply_to=message.message_id)
        outbox.add(tx, message.address, "reply", body, office.clock())
        return False
    return True


def numbered(name: str, rest: str) -> tuple[int, str] | None:
    """The hand-off that a command names, and the rest of it. A note may start with a bare number of its own."""
    match = re.match(r"#?(\d{1,15})(?:\s+|$)" if name != "note" else r"#(\d{1,15})(?:\s+|$)", rest)
    return (int(match[1]), rest[match.end() :]) if match else None


def _is_about_this_handoff(name: str, rest: str) -> bool:
    return name in ORDER_COMMANDS and not numbered(name, rest) and not (name == "take" and rest)


def writer_of(message: Incoming) -> str:
    return " ".join(message.sender.name.split()) or message.sender.ids[0]


def order_in(message: Incoming, handoff: Handoff, command: tuple[str, str] | None) -> DeskOrder:
    order = DeskOrder("reply", writer_of(message), handoff.id, origin=message.address, message_id=message.message_id)
    if message.revision:
        return replace(order, verb="edit", text=message.text, media=message.media)
    match command:
        case ("done", _):
            return replace(order, verb="done")
        case ("release", _):
            return replace(order, verb="release")
        case ("note", text):
            return replace(order, verb="note", text=text)
        case ("transfer", team):
            return replace(order, verb="transfer", team=team)
        case ("take", _):
            return replace(order, verb="take", team=handoff.team)
    return replace(order, text=message.text, media=message.media)


def _number_for(tx: Tx, office: Office, message: Incoming) -> int | None:
    address, quote = message.address, message.quote
    if address.thread and (number := handoffs.in_topic(tx, address.channel, address.chat, address.thread)):
        return number
    if quote is None:
        return None
    if letter_id := receipts.letter_in_chat(tx, address.channel, address.chat, quote.message_id):
        letter = outbox.get(tx, letter_id)
        return letter.handoff_id if letter and letter.kind != "template" else None
    # A send whose answer was lost, or has not been stored yet, has no receipt. It still has its header.
    number = number_in(quote.text) if quote.from_bot else None
    handoff = handoffs.get(tx, number) if number else None
    desk = office.desks.of_handoff(tx, handoff, office.plugins.current.teams) if handoff else None
    return number if desk and desk.is_at(address) else None
