"""A tap, a number and a label all come to the same pick. A tap that is stale or forged comes to nothing."""

from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from balcao.channels.base import Incoming
from balcao.common.answers import asks_to_stop
from balcao.common.choosing import which
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.store import conversations, offers, outbox, receipts
from balcao.store.database import Tx
from balcao.store.letters import Letter
from balcao.store.offers import OpenOffer
from balcao.store.transcript import Context
from balcao_messages import Text, translate

STALE = Text("That question is no longer open: it has been answered already, or has expired.")
_HANDLERS = "balcao.conversation.picks"


@dataclass(frozen=True, slots=True)
class Pick:
    label: str
    value: str
    data: dict[str, Any]
    handler: str = ""
    """Empty if the pick is to be answered as an ordinary message."""


class StaleTap(Exception):
    pass


async def take_pick(turn: Turn) -> Pick | None:
    """Spend the offer that the turn's message picks from, and put the label in that message's place."""
    last = turn.session.offer if turn.session.offer_is_last else None
    for index, message in enumerate(turn.incoming):
        if found := await (_tapped(turn, message.button) if message.button else _typed(turn, message, last)):
            return _spend(turn, index, *found, is_late=not last or last.token != found[0].token)
    turn.session.offer_is_last = False
    return None


async def run_handler(turn: Turn, pick: Pick) -> None:
    turn.trace.event("choice", label=pick.label, handler=pick.handler)
    try:
        await import_module(f"{_HANDLERS}.{pick.handler}").picked(turn, pick)
    except OwnerError as refusal:
        turn.queue_reply(translate(refusal, turn.language), kind="reply", in_history=True)


def say_stale(turn: Turn) -> None:
    turn.queue_notice(STALE)


def quoted_letter(tx: Tx, message: Incoming) -> Letter | None:
    """A quote of a letter's own template counts as one of that letter."""
    address, quote = message.address, message.quote
    letter_id = receipts.letter_in_chat(tx, address.channel, address.chat, quote.message_id) if quote else None
    letter = outbox.get(tx, letter_id) if letter_id else None
    return letter and outbox.stood_for(tx, letter)


def retire_answered(tx: Tx, message: Incoming, contact_id: int, now: float) -> None:
    """A held letter need not follow its own template once that is answered, since the handler says how things stand."""
    if not (last := outbox.last_held_for(tx, contact_id)) or message.media or not message.is_own_and_new:
        return
    letter = quoted_letter(tx, message) or last
    if letter.state != "held" or not (letter.body.template and letter.body.buttons):
        return
    reader = conversations.get(tx, letter.conversation_id or 0)
    opened = reader and offers.find(tx, offers.token_in(letter.body.buttons[0][1]), reader)
    if opened and opened.offer.handler and which(message.text, opened.labels) is not None:
        outbox.step_aside(tx, letter.id, "merged", None, now)


async def _tapped(turn: Turn, data: str) -> tuple[OpenOffer, int] | None:
    if (pending := turn.session.confirmation) and pending.answer_in(data) is not None:
        return None
    opened = await _open_offer(turn, offers.token_in(data))
    if not opened or (position := opened.position_of(data)) is None:
        raise StaleTap
    return opened, position


async def _typed(turn: Turn, message: Incoming, last: OpenOffer | None) -> tuple[OpenOffer, int] | None:
    """It answers the choices that it quotes, or else those that were the last thing said."""
    if message.media or not message.is_own_and_new:
        return None
    token = last.token if last else None
    if message.quote and (quoted := await turn.read(quoted_letter, message)):
        if quoted.body.buttons:
            token = offers.token_in(quoted.body.buttons[0][1])
        elif last and quoted.turn_id != last.turn_id:
            return None
    if not token or not (opened := await _open_offer(turn, token)):
        return None
    if (position := which(message.text, opened.labels, numbered=opened.offer.listed)) is None:
        return None
    if message.from_template and not opened.offer.lasts:  # no template goes with these, so it was an older one
        raise StaleTap
    return (opened, position) if await _was_seen(turn, opened) else None


async def _open_offer(turn: Turn, token: str) -> OpenOffer | None:
    opened = turn.session.offer
    if not opened or opened.token != token or opened.offer.lasts:
        opened = await turn.read(offers.find, token, turn.conversation)
    if not opened or turn.claim.events[-1].received_at > opened.expires_at:
        return None
    offer = opened.offer
    is_allowed = offer.access is None or turn.role.may(offer.access)
    # Another node may run a newer release, with more handlers.
    return opened if is_allowed and (not offer.handler or find_spec(f"{_HANDLERS}.{offer.handler}")) else None


async def _was_seen(turn: Turn, opened: OpenOffer) -> bool:
    """What was written before the choices left, while they were held for instance, is about something else."""
    if opened.turn_id is None:
        return True
    since = opened.made_at if opened.has_template else await turn.read(offers.sent_at, turn.conversation.id, opened)
    return since is not None and since <= turn.claim.events[-1].received_at


def _spend(turn: Turn, index: int, opened: OpenOffer, position: int, *, is_late: bool) -> Pick:
    offer, session = opened.offer, turn.session
    choice = offer.choices[position]
    session.drop_questions()
    session.offer_is_last = not (offer.once or is_late)
    if offer.once and session.offer and session.offer.token == opened.token:
        session.offer = None
    if offer.once and offer.lasts:
        turn.defer(offers.close, opened.token)
    lines = list(turn.lines)
    context = Context(quote=opened.text if is_late else "", choice=choice.value)
    lines[index] = replace(lines[index], text=choice.label, context=context)
    turn.amend_lines(lines)
    if offer.lasts and not offer.handler and asks_to_stop(choice.label):
        return Pick(choice.label, choice.value, offer.data, "stop")
    return Pick(choice.label, choice.value, offer.data, offer.handler if offer.in_handoff or not turn.handoff else "")
