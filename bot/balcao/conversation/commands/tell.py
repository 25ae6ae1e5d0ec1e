"""/tell."""

import re
from contextlib import suppress

from balcao.common import phones
from balcao.common.text import literal
from balcao.conversation.commands.base import Call, Misused
from balcao.conversation.handoff.routing import writer_of
from balcao.delivery import templates
from balcao.errors import OwnerError
from balcao.office import outreach, recipients
from balcao.office.handoffs import NO_SUCH_CONVERSATION
from balcao.office.recipients import Recipient
from balcao.store import contacts, conversations, handoffs
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao_messages import Text

_MOST_WORDS = 8
_WORD = re.compile(r"\S+")
_NUMBERED = re.compile(r"([#cC])([0-9]{1,15})")
_ON_ITS_WAY = Text("On its way to {who}. To answer them yourself from then on: /take c{number}")
_INVITED = Text(
    "{who} has not written in the last 24 hours. A template invites them to answer, and your message goes if they "
    "do within three days."
)
_HELD = Text(
    "{who} has not written in the last 24 hours, and no template can invite them to answer: see the dashboard's "
    "Channels page, or set {setting}. Your message goes only if they write within three days."
)


async def tell(call: Call) -> str:
    turn = call.turn
    to, text = await turn.read(_parse, call)
    by, key = writer_of(turn.incoming[0]), f"tell {turn.conversation.id} {turn.id}"
    contact = await turn.commit_now(outreach.tell, turn.office, call.actor, to, text, by, key)
    conversation = await turn.read(conversations.private, contact.id)
    window = turn.channels[contact.channel].limits.reply_window
    if window and turn.now() - contact.seen_at > window:
        outcome = _INVITED if await turn.read(templates.reopening, turn.settings) else _HELD
    else:
        outcome = _ON_ITS_WAY
    # The rest of a group may read this, and the writer knows the number.
    who = contact.name if turn.conversation.address.is_group and contact.name else contact.label
    setting = literal(turn.settings.reopen_template_setting)
    return Text(outcome, who=literal(who), number=conversation.id if conversation else "", setting=setting)


def _parse(tx: Tx, call: Call) -> tuple[Recipient, str]:
    """A phone number may hold spaces, and the message may start with a number."""
    ends = [word.end() for word, _ in zip(_WORD.finditer(call.rest), range(_MOST_WORDS), strict=False)]
    splits = [(call.rest[:end].rstrip(":,"), call.rest[end:].strip()) for end in ends]
    if len(splits) < 2:
        raise Misused
    if numbered := _NUMBERED.fullmatch(splits[0][0]):
        return _contact_in(tx, numbered[1], int(numbered[2])), splits[0][1]
    known = [(contact.id, text) for typed, text in splits if (contact := _contact(tx, call, typed))]
    whole = [(typed, text) for typed, text in splits if _is_whole_number(call, typed)]
    found: list[tuple[Recipient, str]] = [*known] or [*whole]
    if len(found) > 1:
        raise OwnerError(Text("I cannot tell where the number ends. Write it with no spaces."))
    to, text = found[0] if found else splits[0]
    if not found and not (isinstance(to, str) and (":" in to or to.startswith("+")) and _stands_alone(to, text)):
        raise OwnerError(
            Text("I know nobody by that id. Write a whole number, such as +5511987654321, or telegram:123456789.")
        )
    return to, text


def _stands_alone(typed: str, text: str) -> bool:
    """Whether an id that nobody has, and that no numbering plan knows, at least cannot run on into the text."""
    return "+" not in typed or not text[:1].isdigit()


def _contact_in(tx: Tx, mark: str, number: int) -> int:
    """Whose hand-off `#12` is, or whose conversation `c7`."""
    handoff = handoffs.get(tx, number) if mark == "#" else None
    conversation_id = number if mark != "#" else handoff.conversation_id if handoff else 0
    if not (conversation := conversations.get(tx, conversation_id)):
        raise OwnerError(NO_SUCH_CONVERSATION)
    return conversation.contact_id


def _contact(tx: Tx, call: Call, typed: str) -> Contact | None:
    for full in (f"{call.turn.contact.channel}:{typed}", typed):
        with suppress(OwnerError):
            channel, external_id, _ = recipients.identify(call.turn.office, full)
            if known := contacts.find(tx, channel, [external_id]):
                return known[0]
    return None


def _is_whole_number(call: Call, typed: str) -> bool:
    """On Telegram, bare digits could as well be a user's id."""
    if typed.isdigit() and call.turn.contact.channel != "whatsapp":
        return False
    return any(map(phones.exists, phones.readings(typed, call.turn.settings.country)))
