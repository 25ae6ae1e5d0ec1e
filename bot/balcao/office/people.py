"""Gives a contact a role, or erases what the bot remembers of them."""

from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, contacts, logins, memory, outbox, request_parts
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao_messages import Text


def set_role(tx: Tx, office: Office, actor: Actor, channel: str, external_id: str, role: Role) -> Contact:
    """A granted role overrides the trusted list. A demotion ends the contact's sessions and logins."""
    actor.require(Role.ADMIN)
    contact, trust = contacts.ensure(tx, channel, [external_id]), office.trust
    if role is not Role.ADMIN and trust.is_listed_admin(contact):
        setting = f"{channel.upper()}_ADMINS"
        raise OwnerError(Text("That admin is listed in {setting}. Remove the id there and restart.", setting=setting))
    before = trust.role_of(contact)
    contacts.grant(tx, contact.id, role, demotion=not role.may(before))
    if not role.may(before):
        logins.end_all_of(tx, contact.id)
    if before is Role.ADMIN and role is not Role.ADMIN and (chat := trust.private_chat(tx, contact, external_id)):
        outbox.withhold_from(tx, contact.id, chat)
    audit.record(tx, actor.name, Text("set role"), Text("contact {id}: {role}", id=contact.id, role=role))
    return contacts.get(tx, contact.id)


def forget(tx: Tx, office: Office, actor: Actor, contact: Contact) -> None:
    """Their sessions end too, since a history may repeat what was remembered. A guest's holds none of it."""
    actor.require(Role.TRUSTED if actor.contact_id == contact.id else Role.ADMIN)
    memory.erase(tx, contact.id)
    request_parts.erase_about(tx, contact.id)  # the traces' copies of it
    if office.trust.role_of(contact) is not Role.GUEST:
        contacts.end_sessions(tx, contact.id)
    audit.record(tx, actor.name, Text("erase memory"), Text("contact {id}", id=contact.id))
