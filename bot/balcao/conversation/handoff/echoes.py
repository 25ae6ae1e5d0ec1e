"""What a person at the business sends a customer from the WhatsApp Business app, which Meta echoes to the bot.

It takes the conversation as /take does. But the bot announces neither the taking nor its return, since she writes
to friends and suppliers from that app too.
"""

from dataclasses import replace

from balcao.channels.base import Incoming
from balcao.conversation.handoff import drafts, relay, texts
from balcao.conversation.handoff.deadlines import idle_after
from balcao.conversation.handoff.members import holding
from balcao.conversation.handoff.transfer import hand_over, summarise
from balcao.conversation.turn.media import attachments, fetch
from balcao.conversation.turn.received import brief
from balcao.conversation.turn.turn import Turn
from balcao.delivery.events import DeskOrder, post
from balcao.delivery.failures import TAKEN_OVER
from balcao.office.handoffs import NO_TEAM, may_take
from balcao.office.office import Office
from balcao.store import audit, contacts, conversations, handoffs, outbox, receipts, transcript
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.store.transcript import Context, Line
from balcao_messages import Text

APP = "WhatsApp Business"
"""Stands for the writer, whom Meta does not name."""

_LOOK_AHEAD = 50


def accept(tx: Tx, office: Office, echo: Incoming, key: str) -> None:
    """From this commit on the bot is silent, unless the echo is an edit, is stale, or went to a colleague."""
    if _is_the_bots_own(tx, office, echo):
        return
    now, contact = office.clock(), contacts.ensure(tx, echo.address.channel, echo.sender.ids)
    keep_chat = bool(contact.phone and not echo.sender.phone)
    conversation_id = conversations.touch(tx, contact.id, echo.address, now, keep_chat=keep_chat)
    is_fresh = not echo.revision and now - (echo.sent_at or now) < idle_after(None)
    takes_it = is_fresh and may_take(tx, office, conversations.get(tx, conversation_id))
    order = DeskOrder(
        "echo",
        APP,
        text=echo.text,
        media=echo.media,
        message_id=echo.message_id,
        takes_it=takes_it,
        is_edit=bool(echo.revision),
    )
    if post(tx, conversation_id, key, "desk", order, now) and takes_it:
        conversations.mute(tx, conversation_id, True)


async def record(turn: Turn, order: DeskOrder) -> None:
    """The customer has it already, so nothing is sent to them."""
    line = await _line(turn, order)
    if order.takes_it:
        turn.defer(conversations.mute, turn.conversation.id, False)
        turn.defer(outbox.withhold_bot, turn.conversation, TAKEN_OVER, turn.now())
    if turn.handoff:
        shown = turn.text(texts.CORRECTION, text=line.text) if order.is_edit else line.text
        notice = turn.text(texts.WROTE_TO_CUSTOMER, name=APP, text=shown)
        relay.to_desk(turn, turn.handoff, "notice", notice, line.files)
    elif order.takes_it:
        summary = await turn.read(summarise, turn, NO_TEAM)
        hand_over(turn, NO_TEAM, turn.text(texts.TAKEN_BY, name=APP), summary, state="active", taker=order)
        turn.defer(audit.record, APP, Text("take over"), Text("conversation {id}", id=turn.conversation.id))
    else:  # the history gets what was said in a hand-off when that ends
        told = f"[A person at the business wrote to them: {line.text or '(a file)'}]"
        turn.add_to_history({"role": "user", "content": told})
    turn.defer(_write, turn, order, line)


def took(handoff: Handoff) -> bool:
    """Whether an echo opened it, so that the customer has heard of no hand-off."""
    return handoff.team == NO_TEAM and handoff.taken_name == APP


def _is_the_bots_own(tx: Tx, office: Office, echo: Incoming) -> bool:
    """A send has no receipt until its answer is stored, so one that is under way is known by its words."""
    channel = office.trust.channels[echo.address.channel]
    return bool(receipts.letter_and_part(tx, channel.name, echo.message_id)) or any(
        chunk.formatted == echo.text
        for letter in outbox.waiting(tx, channel.name, echo.address.chat, _LOOK_AHEAD)
        if letter.state == "sending" or letter.unconfirmed_sends
        for chunk in channel.split(letter.body.text, markdown=letter.body.markdown)
    )


async def _line(turn: Turn, order: DeskOrder) -> Line:
    fetched = [(one, await fetch(turn, turn.conversation.address.channel, one)) for one in order.media]
    missing = [
        turn.text(texts.UNREADABLE, kind=texts.MEDIA[one.kind]) for one, file in fetched if isinstance(file, str)
    ]
    text, files = "\n".join(filter(None, [order.text, *missing])), attachments([file for _, file in fetched])
    line = Line("staff", text, turn.now(), APP, files, message_id=order.message_id)
    if not order.is_edit:
        return line
    earlier = await turn.read(transcript.versions_of, turn.conversation.id, order.message_id, turn.id)
    return replace(line, context=Context(edited_from=brief(turn, earlier[-1].text if earlier else "")))


def _write(tx: Tx, turn: Turn, order: DeskOrder, line: Line) -> None:
    """As with any reply, a hand-off that nobody has goes to the first who answers."""
    live = handoffs.live(tx, turn.conversation.id)
    handoff = handoffs.lock(tx, live.id) if live else None
    turn.write_to_transcript(tx, replace(line, handoff_id=handoff.id if handoff else None))
    if not handoff or not order.takes_it:
        return
    if not handoff.taken_name:
        handoffs.give(tx, handoff.id, None, APP, in_chat=False)
        holding.taken(tx, turn, handoff, order)
    handoffs.answer(tx, handoff.id, line.at)
    if order.text:
        drafts.offer(tx, turn, handoff)
