"""Tells a desk of members that a hand-off has changed hands, in the customer's own turn."""

from dataclasses import replace

from balcao.conversation.handoff.members import texts
from balcao.conversation.handoff.members.seat import seat_of
from balcao.conversation.handoff.opening import opening
from balcao.conversation.turn.turn import Turn
from balcao.delivery.desks.base import DeskEvent
from balcao.delivery.desks.members import MembersDesk
from balcao.delivery.events import DeskOrder
from balcao.store import desk_letters, handoffs, outbox
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.letters import Body
from balcao_messages import Text


def taken(tx: Tx, turn: Turn, handoff: Handoff, order: DeskOrder) -> None:
    if not (desk := _members_desk(tx, turn, handoff)):
        return
    if order.taken_from:
        tell(tx, turn, order.taken_from, handoff, Text(texts.TAKEN, name=order.by))
        let_go(tx, turn, order.taken_from, handoff)
    else:
        text = turn.text(texts.TAKEN, name=order.by)
        desk.tell_others(
            tx, DeskEvent("notice", handoff, turn.contact, None, turn.now(), text, writer=order.contact_id)
        )
    has_seen_it = order.origin and desk_letters.any_in(tx, handoff.id, order.origin, "desk", "sent", "sending")
    if order.origin and (order.taken_from or not has_seen_it):
        desk.post(tx, opening(tx, turn, handoff, turn.session.number))


def taken_from_bot(tx: Tx, turn: Turn, order: DeskOrder) -> None:
    seat = seat_of(tx, turn.office, order.contact_id) if order.origin and order.contact_id else None
    if seat and (handoff := handoffs.live(tx, turn.conversation.id)):
        seat.settle_line(handoff, chosen=False, tell=True)


def released(tx: Tx, turn: Turn, handoff: Handoff, order: DeskOrder) -> None:
    if order.taken_from:
        tell(tx, turn, order.taken_from, handoff, texts.RELEASED)
        let_go(tx, turn, order.taken_from, handoff)
    elif order.origin:  # in a group
        answer = Body(turn.text(texts.RELEASED), reply_to=order.message_id)
        outbox.add(tx, order.origin, "reply", answer, turn.now())
    _offer_again(tx, turn, handoff, Text(texts.RELEASED_BY, name=order.by, reason=handoff.reason), order.taken_from)


def lose_holder(tx: Tx, turn: Turn, handoff: Handoff) -> None:
    """Its holder has left the team, or cannot be reached."""
    current = handoffs.lock(tx, handoff.id)
    if not current or not handoff.taken_by or current.taken_by != handoff.taken_by:
        return
    handoffs.release(tx, handoff.id, turn.now())
    let_go(tx, turn, handoff.taken_by, handoff)
    reason = Text(texts.HOLDER_GONE, name=handoff.taken_name, reason=handoff.reason)
    _offer_again(tx, turn, handoff, reason, handoff.taken_by)


def let_go(tx: Tx, turn: Turn, contact_id: int, handoff: Handoff) -> None:
    """They no longer have this hand-off, so their words may now have another customer, or none."""
    seat = seat_of(tx, turn.office, contact_id)
    if seat and handoff.taken_in_chat and not seat.works(handoff) and seat.is_open():
        seat.say(Text(texts.LOST, number=handoff.id))
    if not seat or not (line := seat.line) or line.to_bot or line.handoff_id not in (None, handoff.id):
        return
    if seat.is_open():
        seat.settle_line(handoff, chosen=False)
    else:
        seat.set_line()


def ended(tx: Tx, turn: Turn, handoff: Handoff) -> None:
    if (current := handoffs.get(tx, handoff.id)) and current.taken_by:
        let_go(tx, turn, current.taken_by, current)


def _offer_again(tx: Tx, turn: Turn, handoff: Handoff, reason: Text, but_not_to: int | None) -> None:
    desk_letters.start_afresh(tx, handoff.id)
    if desk := _members_desk(tx, turn, handoff):
        card = opening(tx, turn, replace(handoff, reason=turn.text(reason)), turn.session.number)
        desk.post(tx, replace(card, writer=but_not_to))


def tell(tx: Tx, turn: Turn, contact_id: int, handoff: Handoff, text: Text) -> None:
    if (seat := seat_of(tx, turn.office, contact_id)) and seat.works(handoff) and seat.is_open():
        seat.tell(handoff, text)


def _members_desk(tx: Tx, turn: Turn, handoff: Handoff) -> MembersDesk | None:
    desk = turn.desks.of_handoff(tx, handoff, turn.plugins.teams)
    return desk if isinstance(desk, MembersDesk) else None
