"""What keeps breaking its turn is set aside, so that its conversation can go on."""

from balcao.common.text import shorten
from balcao.conversation.engine import texts
from balcao.conversation.handoff.orders import answer_writer
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.session import Progress
from balcao.conversation.turn.turn import Turn
from balcao.delivery.events import DeskOrder
from balcao.store import contacts, conversations, inbox, outbox
from balcao.store.database import Tx
from balcao.store.letters import Body
from balcao_messages import Text

STRIKES = 3
_EXCERPT = 500


def set_aside(turn: Turn) -> None:
    turn.progress = Progress()
    error = turn.claim.attempt.error or turn.text(texts.STOPPED_THE_BOT)
    text = shorten("\n".join(payload.text for payload in turn.claim.payloads), _EXCERPT)
    turn.trace.warning(Text("set aside: {reason}", reason=error))
    turn.queue_alert(
        Text(texts.SET_ASIDE, who=turn.contact.label, error=error.splitlines()[-1], text=text), "set aside"
    )
    if turn.incoming:
        turn.queue_notice(texts.APOLOGY)
    elif isinstance(order := turn.claim.payloads[0], DeskOrder):
        answer_writer(turn, order, turn.text(texts.APOLOGY))
        if order.verb in ("take", "echo"):
            turn.defer(conversations.mute, turn.conversation.id, False)


def set_aside_unclaimed(tx: Tx, parts: Parts, conversation_id: int, error: str) -> None:
    """For an event whose turn cannot even begin, as when what is stored cannot be read."""
    conversation, head = conversations.take_epoch(tx, conversation_id), inbox.waiting(tx, conversation_id, 1)
    if not conversation or not head:
        return
    language, who = parts.settings.balcao_language, contacts.get(tx, conversation.contact_id).label
    inbox.settle(tx, head, "set_aside")
    text = shorten(head[0].payload, _EXCERPT)
    parts.alerts.send(tx, Text(texts.SET_ASIDE, who=who, error=error, text=text), conversation_id, kind="set aside")
    if head[0].kind in ("message", "command"):
        apology = Body(texts.APOLOGY(language))
        outbox.add(tx, conversation.address, "reply", apology, parts.clock(), conversation_id)
