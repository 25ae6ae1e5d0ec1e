"""What a person should know before they write to a customer, because the reply may not arrive."""

from balcao.common.dates import name_moment
from balcao.common.roles import Role
from balcao.conversation.turn.session import Session
from balcao.delivery import templates
from balcao.delivery.failures import WINDOW_MARGIN
from balcao.office.office import Office
from balcao.store import outages
from balcao.store.contacts import Contact
from balcao.store.conversations import Conversation
from balcao.store.database import Tx, load
from balcao_messages import Text

_CLOSING_SECONDS = 3 * 3600
_CLOSING = Text("The reply window closes {when}. After that, a reply waits until they write again.")
_CLOSED = Text("They have not written for over {hours} hours, so your reply will be held until they do.")
_INVITED = Text("They get a short message that asks them to.")
_NOT_INVITED = Text("Nothing tells them that it is waiting.")
_FAILING = Text("Messages cannot be sent just now. Your reply will wait, and go as soon as they can.")
_OFF = Text("This channel is switched off, so a reply cannot be sent.")
_DEMOTED = Text("This person is no longer trusted, so the hand-off is over. To write, hand back and take over again.")


def before_writing(tx: Tx, office: Office, conversation: Conversation, contact: Contact) -> list[Text]:
    """The sentences of one warning; none if all is well."""
    role, channel = office.trust.role_of(contact), office.trust.channels.get(contact.channel)
    if role is Role.GUEST and load(Session, conversation.session).outranks(contact, role):
        return [_DEMOTED]
    if channel is None:
        return [_OFF]
    outage = outages.current(tx).get(channel.name)
    return [
        *([_FAILING] if outage and outage.sending else []),
        *_of_window(tx, office, contact, channel.limits.reply_window),
    ]


def _of_window(tx: Tx, office: Office, contact: Contact, window: float) -> list[Text]:
    clock, closes_at = office.clock, contact.seen_at + window - WINDOW_MARGIN
    if not window or closes_at - clock() > _CLOSING_SECONDS:
        return []
    if closes_at > clock():
        return [Text(_CLOSING, when=name_moment(clock.local(closes_at), clock.now()))]
    invites = templates.reopening(tx, office.settings) and not contact.opted_out
    return [Text(_CLOSED, hours=round(window / 3600)), _INVITED if invites else _NOT_INVITED]
