"""While a team holds a conversation: messages pass to its desk, and in the end it returns to the bot."""

from collections.abc import Sequence
from typing import Literal

from balcao.conversation.handoff import texts
from balcao.conversation.handoff.members import holding
from balcao.conversation.turn.media import apologies
from balcao.conversation.turn.received import receive
from balcao.conversation.turn.turn import Turn
from balcao.delivery import events
from balcao.delivery.context import with_context
from balcao.delivery.desks.base import DeskEvent
from balcao.delivery.events import Check
from balcao.store import handoffs, transcript
from balcao.store.database import Tx
from balcao.store.files import Attachment
from balcao.store.handoffs import Handoff
from balcao.store.transcript import Context

_RECAP_CHARACTERS = 6000


async def relay(turn: Turn, handoff: Handoff) -> None:
    """Pass the customer's messages on. The bot speaks only to say that a file did not get through."""
    for received in await receive(turn):
        line = received.line
        kinds = [texts.MEDIA.get(one.kind, one.kind) for one, file in received.media if isinstance(file, str)]
        missing = [turn.text(texts.UNREADABLE, kind=kind) for kind in kinds]
        text = "\n".join(filter(None, [with_context(line, turn.language), *missing]))
        if text or line.files:
            to_desk(turn, handoff, "message", text, line.files, line.context)
        for apology in apologies([file for _, file in received.media]):
            turn.queue_notice(apology)
    turn.defer(handoffs.touch, handoff.id, turn.now())


def to_desk(
    turn: Turn,
    handoff: Handoff,
    what: Literal["message", "notice", "closed"],
    text: str,
    files: Sequence[Attachment] = (),
    context: Context | None = None,
    writer: int | None = None,
) -> None:
    event = DeskEvent(what, handoff, turn.contact, turn.id, turn.now(), text, files, context=context, writer=writer)

    def post(tx: Tx) -> None:
        if desk := turn.desks.of_handoff(tx, handoff, turn.plugins.teams):
            desk.post(tx, event)
        elif what == "message" and handoff.team:  # there is nobody to read it, and the customer must not wait
            cause = turn.desks.why_none(turn.plugins.teams.find(handoff.team))
            check = Check("unreachable", handoff.id, turn.text(cause))
            events.post(tx, turn.conversation.id, f"no desk {turn.id}", "check", check, event.at)

    turn.defer(post)
    if what == "closed":
        turn.defer(holding.ended, turn, handoff)


async def end(turn: Turn, handoff: Handoff, ending: handoffs.Ending, to_customer: str) -> None:
    """Close the hand-off and put what was said in it into the bot's history."""
    lines = await turn.read(transcript.of_handoff, handoff.id)
    said = "\n".join(
        f"{'Customer' if line.author == 'customer' else 'Staff'}: {with_context(line, turn.language) or '(a file)'}"
        for line in lines
        if line.author in ("customer", "staff")
    )
    recap = f"[People at {handoff.team or 'the business'} held this conversation. They no longer do ({ending})."
    turn.add_to_history(
        {"role": "user", "content": f"{recap} What was said:\n{said[-_RECAP_CHARACTERS:] or 'nothing'}]"}
    )
    if to_customer:
        turn.queue_reply(to_customer, kind="notice", in_history=True)
    turn.trace.event("handoff ended", team=handoff.team, ending=ending)
    turn.defer(handoffs.end, handoff.id, ending, turn.now())


def acknowledge_opt_out(turn: Turn) -> None:
    """To the sender, and to the team if one has them."""
    turn.session.drop_questions()
    turn.queue_notice(texts.OPTED_OUT)
    if turn.handoff:
        to_desk(turn, turn.handoff, "notice", turn.text(texts.CUSTOMER_OPTED_OUT))


def dismiss(turn: Turn, handoff: Handoff) -> None:
    """The customer has been made a guest, who has no hand-off."""
    turn.defer(handoffs.end, handoff.id, "done", turn.now())
    to_desk(turn, handoff, "closed", turn.text(texts.UNTRUSTED))
    turn.handoff = None
