"""A member in their own chat: the hand-offs that they have, and where their unquoted messages go."""

from dataclasses import dataclass

from balcao.channels.base import Address
from balcao.conversation.handoff.members import texts
from balcao.delivery.desks.chat import header_of, name_of
from balcao.office.office import Office
from balcao.store import contacts, conversations, desk_letters, handoffs, inbox, members, outbox
from balcao.store.contacts import Contact
from balcao.store.conversations import Conversation
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.letters import Body
from balcao.store.members import MemberLine
from balcao.trust import ListedPerson
from balcao_messages import Text, translate


@dataclass(frozen=True, slots=True)
class Seat:
    """Lasts for one transaction."""

    tx: Tx
    office: Office
    contact: Contact
    own: Conversation
    """Their conversation with the bot."""
    teams: list[str]
    """Those whose hand-offs come to this chat."""

    @property
    def chat(self) -> Address:
        return self.own.address

    @property
    def line(self) -> MemberLine | None:
        return members.line_of(self.tx, self.contact.id)

    def is_open(self) -> bool:
        return self.office.desks.reach.is_open(self.tx, ListedPerson(self.chat, self.contact))

    def works(self, handoff: Handoff) -> bool:
        return self.office.plugins.current.teams.present_name(handoff.team) in self.teams

    def within_reach(self) -> list[Handoff]:
        """Those that they have, and then those that wait for anyone."""
        found = filter(self.works, members.within_reach(self.tx, self.contact.id))
        return sorted(found, key=lambda handoff: handoff.taken_by is None)

    def held(self) -> list[Handoff]:
        return [handoff for handoff in self.within_reach() if handoff.taken_by]

    def as_customer(self) -> Handoff | None:
        return handoffs.live(self.tx, self.own.id)

    def sure_customer(self) -> Handoff | None:
        """The one hand-off that they have, if they know that their words go there, and nothing else awaits them."""
        line, held = self.line, self.held()
        if not line or [line.handoff_id] != [handoff.id for handoff in held]:
            return None
        in_doubt = (
            self.as_customer()
            or inbox.waiting(self.tx, self.own.id, 1)
            or members.was_addressed(self.tx, self.own.id, line.since)
            or (not line.chosen and desk_letters.is_unsent(self.tx, held[0].id, self.chat, line.since))
        )
        return None if in_doubt else held[0]

    def settle_line(self, about: Handoff, *, chosen: bool, tell: bool = False) -> None:
        """Point their line at the one hand-off that they have, or at none. `tell` says so even if it is no news."""
        before, held = self.line, self.held()
        only = held[0] if len(held) == 1 else None
        had = before.handoff_id if before else None
        self.set_line(handoff_id=only.id if only else None, chosen=chosen)
        if only and (tell or only.id != had):
            wording = texts.YOURS_WHILE_CUSTOMER if self.as_customer() else texts.GOES_TO_CUSTOMER
            self.tell(only, Text(wording, name=name_of(self.customer_of(only))))
        elif len(held) > 1 and (tell or had or not before or before.to_bot):
            self.tell(about, Text(texts.SEVERAL, handoffs=", ".join(map(self.label, held))))
        elif had and not held and self.works(about):
            self.tell(about, texts.NO_CUSTOMER)

    def set_line(self, handoff_id: int | None = None, *, to_bot: bool = False, chosen: bool = True) -> None:
        members.set_line(self.tx, self.contact.id, MemberLine(self.office.clock(), handoff_id, to_bot, chosen))

    def customer_of(self, handoff: Handoff) -> Contact:
        conversation = conversations.get(self.tx, handoff.conversation_id)
        assert conversation
        return contacts.get(self.tx, conversation.contact_id)

    def label(self, handoff: Handoff) -> str:
        return f"#{handoff.id} {name_of(self.customer_of(handoff))}"

    def tell(self, handoff: Handoff, text: Text) -> None:
        """Under the hand-off's number, so that a reply to it reaches its customer."""
        body = Body(self.worded(text), header=header_of(handoff.id, self.customer_of(handoff)))
        outbox.add(self.tx, self.chat, "desk", body, self.office.clock(), handoff.conversation_id, None, handoff.id)

    def say(self, text: object, reply_to: str | None = None, buttons: list[tuple[str, str]] | None = None) -> None:
        body = Body(self.worded(text), reply_to=reply_to, buttons=buttons or (), listed=bool(buttons))
        outbox.add(self.tx, self.chat, "reply", body, self.office.clock())

    def worded(self, text: object) -> str:
        return translate(text, self.office.settings.balcao_language)


def seat_of(tx: Tx, office: Office, contact_id: int) -> Seat | None:
    """None for someone who has never written. Anyone else has one, if only with no team."""
    if not (own := conversations.private(tx, contact_id)):
        return None
    members.lock(tx, contact_id)
    contact = contacts.get(tx, contact_id)
    teams = office.desks.teams_in_own_chat(tx, contact, office.plugins.current.teams)
    return Seat(tx, office, contact, own, [team.name for team in teams])
