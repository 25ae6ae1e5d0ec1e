"""Carries out what a person at a desk has asked, in the customer's own turn."""

from balcao.conversation.handoff import echoes, relay, texts, writing
from balcao.conversation.handoff.members import holding
from balcao.conversation.handoff.transfer import hand_over, summarise
from balcao.conversation.turn.turn import Turn
from balcao.delivery.events import DeskOrder
from balcao.delivery.failures import TAKEN_OVER
from balcao.errors import OwnerError
from balcao.office.handoffs import next_team
from balcao.store import conversations, handoffs, outbox
from balcao.store.handoffs import Handoff
from balcao.store.letters import Body
from balcao_messages import translate


async def run_order(turn: Turn, order: DeskOrder) -> None:
    handoff = turn.handoff
    if handoff and handoff.id == order.handoff and order.takes_it:
        turn.defer(holding.taken, turn, handoff, order)
    if order.verb == "take":
        await _take(turn, order)
    elif order.verb == "echo":
        await echoes.record(turn, order)
    elif handoff is None or handoff.id != order.handoff:
        await _refuse_finished(turn, order)
    elif order.verb == "reply":
        await writing.reply(turn, order, handoff)
    elif order.verb == "note":
        writing.note(turn, order, handoff)
    elif order.verb == "edit":
        if not await writing.correct(turn, order, handoff):
            answer_writer(turn, order, turn.text(texts.EDIT_NOT_SENT))
    elif order.verb == "transfer":
        await _transfer(turn, order, handoff)
    elif order.verb == "claim":
        turn.defer(handoffs.touch, handoff.id, turn.now())
    elif order.verb == "release":
        turn.defer(holding.released, turn, handoff, order)
    else:
        await relay.end(turn, handoff, "done", "" if echoes.took(handoff) else turn.text(texts.BACK_WITH_BOT))
        relay.to_desk(turn, handoff, "closed", turn.text(texts.DONE, name=order.by))


async def _transfer(turn: Turn, order: DeskOrder, handoff: Handoff) -> None:
    try:
        team = await turn.read(next_team, turn.office, handoff, order.team)
    except OwnerError as refusal:
        if order.origin and order.contact_id:
            return answer_writer(turn, order, translate(refusal, turn.language))
        return relay.to_desk(turn, handoff, "notice", translate(refusal, turn.language))
    await relay.end(turn, handoff, "transferred", turn.text(texts.TRANSFERRED, team=team.name))
    relay.to_desk(turn, handoff, "closed", turn.text(texts.MOVED, team=team.name, name=order.by))
    sent_on = texts.SENT_ON_BY if handoff.team else texts.SENT_ON_AFTER_TAKE_OVER
    reason = turn.text(sent_on, team=handoff.team, name=order.by, reason=handoff.reason)
    return hand_over(turn, team.name, reason, handoff.summary, follows=handoff.id)


async def _take(turn: Turn, order: DeskOrder) -> None:
    turn.defer(conversations.mute, turn.conversation.id, False)
    if held := turn.handoff:
        return answer_writer(turn, order, turn.text(texts.ALREADY_HELD, team=held.team or "/admin", number=held.id))
    turn.defer(outbox.withhold_bot, turn.conversation, TAKEN_OVER, turn.now())
    summary = await turn.read(summarise, turn, order.team)
    hand_over(turn, order.team, turn.text(texts.TAKEN_BY, name=order.by), summary, state="active", taker=order)
    turn.defer(holding.taken_from_bot, turn, order)
    return turn.queue_reply(texts.JOINED, kind="notice", author="system")


async def _refuse_finished(turn: Turn, order: DeskOrder) -> None:
    if order.unseen_by_desk and order.verb in ("reply", "note"):
        writing.keep_too_late(turn, order)
        return
    refusal = turn.text(texts.FINISHED, number=order.handoff)
    answer_writer(turn, order, refusal)
    by_webhook = not order.origin and not order.unseen_by_desk
    if by_webhook and order.handoff and (finished := await turn.read(handoffs.get, order.handoff)):
        relay.to_desk(turn, finished, "notice", refusal)


def answer_writer(turn: Turn, order: DeskOrder, text: str) -> None:
    turn.trace.warning(text)
    if order.origin:
        body = Body(text, reply_to=order.message_id or None)
        turn.defer(outbox.add, order.origin, "reply", body, turn.now(), turn.conversation.id, turn.id)
