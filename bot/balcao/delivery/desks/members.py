"""A desk in people's own chats: a team's members, or the admins. All are offered a hand-off, and one has it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from balcao.channels.base import Address
from balcao.delivery.desks.base import Desk, DeskEvent
from balcao.delivery.desks.chat import card, header_of, post_to
from balcao.delivery.desks.reach import Reach
from balcao.store import desk_letters, handoffs, members, outbox
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.letters import Body
from balcao.trust import ListedPerson
from balcao_messages import Language, Text

TAP = "desk"
"""The first word in the data of a desk's buttons."""

_TAKE = Text("Take it")
_HOW_TO_TAKE = Text(
    "The first to answer has it: tap, or reply to this message. From then on, what you write here goes to the customer."
)
_HOW_TO_ANSWER = Text("Reply to this message to answer. From then on, what you write here goes to the customer.")
_STILL_WITH = Text("Until you do, what you write without quoting still goes to #{number}.")
_STEPPED_OUT = Text("(You are talking to the bot. To answer the customer, reply to this message or send /back.)")
_NOBODY_ELSE = Text("its only member is the one who asks")


@dataclass(frozen=True, slots=True)
class MembersDesk(Desk):
    people: Sequence[ListedPerson]
    reach: Reach
    language: Language
    are_admins: bool = False

    def chats(self) -> list[Address]:
        return [person.chat for person in self.people]

    def why_unreachable(self, tx: Tx, customer_id: int | None) -> Text | None:
        why: Text | None = _NOBODY_ELSE
        for person in self._serving(customer_id):
            if not (why := self.reach.why_not(tx, person)):
                break
        return why

    def post(self, tx: Tx, event: DeskEvent) -> None:
        handoff = handoffs.get(tx, event.handoff.id) or event.handoff
        for person in self._readers(tx, handoff, event):
            if event.type == "opened":
                self._show_card(tx, person, handoff, event)
            elif event.type == "closed":
                self._tell_instead_of_held(tx, person, event)
            else:
                line = members.line_of(tx, person.contact_id) if person.contact_id and event.type == "message" else None
                is_out = line and line.to_bot and handoff.taken_by == person.contact_id
                text = f"{event.text}\n\n{_STEPPED_OUT(self.language)}".strip() if is_out else event.text
                post_to(tx, person.chat, event, text)

    def _show_card(self, tx: Tx, person: ListedPerson, handoff: Handoff, event: DeskEvent) -> None:
        text, buttons = card(event, self.language), []
        if not handoff.taken_name:
            line = members.line_of(tx, person.contact_id) if person.contact_id else None
            # On WhatsApp a button costs a second message, and an only admin has nobody to be quicker than.
            has_button = not (self.are_admins and len(self.people) == 1 and person.chat.channel == "whatsapp")
            text += f"\n\n{(_HOW_TO_TAKE if has_button else _HOW_TO_ANSWER)(self.language)}"
            text += f" {_STILL_WITH(self.language, number=line.handoff_id)}" if line and line.handoff_id else ""
            buttons = [(_TAKE(self.language), f"{TAP} take {handoff.id}")] if has_button else []
        post_to(tx, person.chat, event, text, buttons)

    def tell_others(self, tx: Tx, event: DeskEvent) -> None:
        """The last word to all but the event's writer, who has the hand-off now."""
        for person in self._serving(event.contact.id):
            if not person.is_contact(event.writer):
                self._tell_instead_of_held(tx, person, event)

    def _serving(self, customer_id: int | None) -> list[ListedPerson]:
        """Nobody works their own hand-off, but for an only admin, who may be trying the bot out."""
        others = [person for person in self.people if not person.is_contact(customer_id)]
        return others or (list(self.people) if self.are_admins else [])

    def _readers(self, tx: Tx, handoff: Handoff, event: DeskEvent) -> Iterator[ListedPerson]:
        for person in self._serving(event.contact.id):
            if person.is_contact(event.writer):
                continue
            if handoff.taken_by:
                # One who works in the dashboard loses nothing by a chat that is shut.
                is_reader = person.is_contact(handoff.taken_by) and (
                    handoff.taken_in_chat or self.reach.is_open(tx, person)
                )
            else:
                # A chat that refuses is tried once for each hand-off, since the admins hear of each refusal.
                is_reader = event.type == "opened" or not self.reach.refusal(tx, person)
            if is_reader:
                yield person

    def _tell_instead_of_held(self, tx: Tx, person: ListedPerson, event: DeskEvent) -> None:
        """One who never saw the hand-off is spared it. If a template called them, they learn only why it is over."""
        number, chat = event.handoff.id, person.chat
        if held := desk_letters.held(tx, number, chat):
            was_called = desk_letters.any_in(tx, number, chat, "template", "pending", "sending", "sent")
            if kept := held[0] if was_called else None:
                outbox.rewrite(tx, kept, Body(event.text, header=header_of(number, event.contact)))
            desk_letters.withdraw_stale(tx, chat, event.at, kept)
        elif self.reach.is_open(tx, person) or desk_letters.any_in(tx, number, chat, "desk", "pending"):
            post_to(tx, chat, event, event.text)
