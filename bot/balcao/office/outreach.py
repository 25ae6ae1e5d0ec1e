"""Writes first to a contact. The message is an event in their inbox, and their own turn sends it."""

from dataclasses import replace

from balcao.common.roles import Role
from balcao.delivery.events import Reminder
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.office.recipients import Recipient, private_conversation
from balcao.store import audit, contacts, conversations, outbox, outreach, reminders
from balcao.store.contacts import Contact
from balcao.store.database import Tx, dump
from balcao.store.outreach import Status
from balcao_messages import Text

MAX_CHARACTERS = 8000


def send(
    tx: Tx,
    office: Office,
    to: Recipient,
    message: Reminder,
    at: float | None = None,
    key: str | None = None,
    fingerprint: str | None = None,
) -> str:
    """Gives the message's id. With a `key` that has been used, nothing is sent, and the id is the first one's."""
    if key is not None and (earlier := outreach.with_key(tx, key)):
        return earlier.id
    now, conversation = office.clock(), private_conversation(tx, office, to)
    due_at = now if at is None else max(at, now)
    message_id = outreach.add(tx, conversation.id, due_at, key, fingerprint)
    reminders.queue(tx, message_id, conversation.id, due_at, dump(replace(message, id=message_id)), now)
    return message_id


def withdraw(tx: Tx, office: Office, message_id: str) -> bool:
    """Stop whatever of it has not left. True if that was all of it, and its key may then be used again."""
    record = outreach.get(tx, message_id)
    if not record or not record.conversation_id or not (conversation := conversations.get(tx, record.conversation_id)):
        return False
    reminders.cancel(tx, conversation.id, message_id)
    withdrawn = outreach.end(tx, message_id, "withdrawn", outreach.WITHDRAWN)
    # Read again, since its turn may have ended meanwhile.
    if not withdrawn and (record := outreach.get(tx, message_id)) and record.turn_id:
        withdrawn = outbox.withhold_reminder(tx, conversation, record.turn_id, outreach.WITHDRAWN, office.clock())
    if withdrawn:
        outreach.free_key(tx, message_id)
    return withdrawn


def status(tx: Tx, office: Office, message_id: str) -> Status | None:
    return outreach.status(tx, message_id, office.clock())


def tell(tx: Tx, office: Office, actor: Actor, to: Recipient, text: str, by: str, key: str) -> Contact:
    """A person's own message to one contact, signed `by` in the transcript."""
    actor.require(Role.STAFF)
    check_text(text)
    conversation = private_conversation(tx, office, to)
    contact = contacts.get(tx, conversation.contact_id)
    if contact.opted_out:
        raise OwnerError(Text("Not sent: they have asked for no messages that they did not ask for."))
    if not outreach.with_key(tx, key):
        send(tx, office, contact.id, Reminder(text, access=Role.GUEST, by=by), key=key)
        audit.record(tx, actor.name, Text("write first"), Text("conversation {id}", id=conversation.id))
    return contact


def check_text(text: str) -> None:
    if not text.strip():
        raise OwnerError(Text("Write the message first."))
    if len(text) > MAX_CHARACTERS:
        raise OwnerError(Text("Keep it to {limit} characters.", limit=MAX_CHARACTERS))
