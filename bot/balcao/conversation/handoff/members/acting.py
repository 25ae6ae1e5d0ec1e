"""What a member's message does, once it is known whom it is for."""

from dataclasses import replace

from balcao.channels.base import Incoming
from balcao.conversation.handoff.members import texts
from balcao.conversation.handoff.members.seat import Seat
from balcao.conversation.handoff.routing import route
from balcao.delivery.events import DeskOrder, post
from balcao.store import members
from balcao.store.handoffs import Handoff


def to_customer(seat: Seat, message: Incoming, handoff: Handoff, key: str, order: DeskOrder) -> bool:
    """False if it was refused, which its writer has then been told."""
    tx, contact = seat.tx, seat.contact
    placed = route(tx, seat.office, message, handoff, key, order, contact)
    if placed and not message.revision and not message.button:
        members.note_sent(tx, contact.id, message.message_id, handoff.id, seat.office.clock())
    if order.verb in ("reply", "claim", "take"):
        if handoff.id in [one.id for one in seat.held()]:
            seat.settle_line(handoff, chosen=True, tell=order.verb != "reply" or handoff.taken_by != contact.id)
        elif (line := seat.line) and line.handoff_id:
            seat.set_line()  # their next words may be for this customer too, and must not go to the other
    return placed and handoff.is_live


def to_bot(seat: Seat, message: Incoming, key: str) -> None:
    post(seat.tx, seat.own.id, key, "message", replace(message, sent_at=None), seat.office.clock())


def step_out(seat: Seat) -> None:
    seat.set_line(to_bot=True)
    seat.say(texts.STEPPED_OUT_TO_TEAM if seat.as_customer() else texts.STEPPED_OUT)


def step_in(seat: Seat) -> None:
    if held := seat.held():
        seat.settle_line(held[0], chosen=True, tell=True)
    else:
        seat.set_line()
        seat.say(texts.NONE_HELD)
