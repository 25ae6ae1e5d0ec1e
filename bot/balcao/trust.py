"""Who a sender is to the bot. `Role.may` says what that lets them do."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from balcao.channels.base import Address, Channel, Sender
from balcao.common import phones
from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.store import contacts, conversations
from balcao.store.contacts import Contact
from balcao.store.database import Tx

_ANONYMOUS = "anonymous:"
_EVERYONE = "*"
_PHONE = re.compile(r"\(|0\d{7}|\d+\D.{5}")
"""What no Telegram id starts with: a bracket, a trunk prefix, or a gap among its digits."""


def ids_of(sender: Sender) -> tuple[str, ...]:
    """The ids under which a sender is stored. A shared id is marked, so that no list or grant matches it."""
    return (_ANONYMOUS + sender.ids[0],) if sender.anonymous else sender.ids


def is_shared(contact: Contact) -> bool:
    return contact.ids[0].startswith(_ANONYMOUS)


@dataclass(frozen=True, slots=True)
class ListedPerson:
    """Someone whom the owner has listed, and who may not have written yet."""

    chat: Address
    contact: Contact | None

    @property
    def contact_id(self) -> int | None:
        return self.contact.id if self.contact else None

    def is_contact(self, contact_id: int | None) -> bool:
        return contact_id is not None and contact_id == self.contact_id


class Trust:
    def __init__(self, settings: Settings, channels: Mapping[str, Channel]) -> None:
        self._channels = channels
        self.country = settings.country
        self._trusted = {name: _listed(settings, channel, "trusted") for name, channel in channels.items()}
        self._admins = {name: _listed(settings, channel, "admins") for name, channel in channels.items()}

    @property
    def channels(self) -> Mapping[str, Channel]:
        """Those that are on."""
        return self._channels

    def role_of(self, contact: Contact, *, in_group: bool = False) -> Role:
        trusted = self._trusted.get(contact.channel, {})
        if is_shared(contact):
            return Role.GUEST
        if self.is_listed_admin(contact):
            role = Role.ADMIN
        elif contact.granted:
            role = contact.granted
        else:
            role = Role.TRUSTED if any(one in trusted for one in (_EVERYONE, *contact.ids)) else Role.GUEST
        return Role.TRUSTED if in_group and role.may(Role.TRUSTED) else role

    def identify(self, typed: str, usual_channel: str) -> tuple[str, str]:
        """The channel and the id that someone means by `telegram:123`, `(11) 98765-4321` or a bare id."""
        prefix, _, rest = typed.strip().partition(":")
        name, plain = usual_channel, phones.bare(typed)
        if prefix.lower() in self._channels:
            name, typed = prefix.lower(), rest
        # Another package's channel may have numbers for ids, so there only a + means WhatsApp.
        elif "whatsapp" in self._channels and (plain[:1] == "+" or (name == "telegram" and _PHONE.match(plain))):
            name = "whatsapp"
        try:
            return name, self._channels[name].normalise_id(typed.strip())
        except ValueError as error:
            raise OwnerError(str(error)) from error

    def is_listed_admin(self, contact: Contact) -> bool:
        """The settings make this contact an admin, and only the settings can undo that."""
        return any(one in self._admins.get(contact.channel, {}) for one in contact.ids)

    def private_chat(self, tx: Tx, contact: Contact, typed: str) -> Address | None:
        """None if their channel is off."""
        return self._private_chat(tx, contact.channel, contact, typed) if contact.channel in self._channels else None

    def admin_chats(self, tx: Tx) -> list[Address]:
        return [admin.chat for admin in self.admins(tx)]

    def admins(self, tx: Tx) -> list[ListedPerson]:
        listed = [(name, *admin) for name, admins in self._admins.items() for admin in admins.items()]
        granted = [(one.channel, one.ids[0], one.ids[0]) for one in contacts.granted(tx, Role.ADMIN)]
        return self.people(tx, [*listed, *granted])

    def people(self, tx: Tx, listed: Iterable[tuple[str, str, str]]) -> list[ListedPerson]:
        """From each one's channel, stored id and typed id. Those on a channel that is off are left out."""
        found: dict[Address, ListedPerson] = {}
        for channel, external_id, typed in listed:
            if channel in self._channels:
                contact = next(iter(contacts.find(tx, channel, [external_id])), None)
                chat = self._private_chat(tx, channel, contact, typed)
                found.setdefault(chat, ListedPerson(chat, contact))
        return list(found.values())

    def _private_chat(self, tx: Tx, channel: str, contact: Contact | None, typed: str) -> Address:
        conversation = conversations.private(tx, contact.id) if contact else None
        return Address(channel, conversation.address.chat if conversation else self._channels[channel].chat_of(typed))


def _listed(settings: Settings, channel: Channel, kind: Literal["trusted", "admins"]) -> dict[str, str]:
    """One channel's ids from the settings: the normal form, and the form that was typed."""
    listed = settings.listed(channel.name, kind)
    if channel.name == "whatsapp":
        listed = [phones.in_setting(typed, settings.country) for typed in listed]
    try:
        return {typed if typed == _EVERYONE else channel.normalise_id(typed): typed for typed in listed}
    except ValueError as error:
        raise OwnerError(f"{channel.name}_{kind}".upper() + f": {error}") from None
