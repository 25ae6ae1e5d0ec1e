"""Keeps a message that could be for more than one reader, and asks its writer whom it is for."""

import re
from collections.abc import Sequence

from balcao.channels.base import Incoming
from balcao.common.text import fold, shorten
from balcao.conversation.handoff.members import acting, texts
from balcao.conversation.handoff.members.seat import Seat
from balcao.conversation.handoff.routing import order_in
from balcao.delivery.desks.chat import name_of
from balcao.delivery.desks.members import TAP
from balcao.store import handoffs, members
from balcao.store.letters import Letter
from balcao_messages import Text

_BOT, _NOBODY = "bot", "nobody"
_MOST_CUSTOMERS = 8
_LABEL_CHARACTERS = 20
_TYPED_SECONDS = 15 * 60
"""After this, only a tap or a quote answers a question."""
_ALBUM_SECONDS = 5
_NUMBER = re.compile(r"#? ?(\d{1,15})")


def keep_and_ask(seat: Seat, message: Incoming) -> None:
    """Each message has its own question, so that an answer never sends words that were meant for someone else."""
    now, last = seat.office.clock(), members.last(seat.tx, seat.contact.id)
    goes_with_last = last and last.message and now - last.at < _ALBUM_SECONDS and _is_album(last.message, message)
    question = members.keep(seat.tx, seat.contact.id, message, last.question if last and goes_with_last else None, now)
    if not goes_with_last:
        _ask(seat, question)


def take_typed_answer(seat: Seat, message: Incoming, quoted: Letter | None) -> bool:
    """False if the message is no answer to a question."""
    question = _question_in(quoted) if message.quote else _open_question(seat)
    if not question or message.media or not message.is_own_and_new:
        return False
    typed = fold(message.text).strip(" \n.!")
    number = _NUMBER.fullmatch(typed)
    meant = {
        value
        for label, value in _options(seat)
        if (number[1] == value if number else typed in (fold(label), _name_in(label), _name_in(label).split(" ")[0]))
    }
    if len(meant) == 1:
        answer(seat, question, meant.pop())
        if earlier := members.last_waiting(seat.tx, seat.contact.id, seat.office.clock() - _TYPED_SECONDS):
            _ask_again(seat, earlier.question)
    elif meant or number:
        _ask(seat, question)
    return bool(meant or number)


def answer(seat: Seat, question: int, value: str) -> None:
    messages = members.waiting(seat.tx, seat.contact.id, question)
    members.drop(seat.tx, seat.contact.id, question)
    if not messages:
        seat.say(texts.ALREADY_ANSWERED)
    elif value == _BOT:
        acting.step_out(seat)
        for message in messages:
            acting.to_bot(seat, message, _key(message))
    elif value.isdecimal() and (handoff := handoffs.get(seat.tx, int(value))):
        if all(acting.to_customer(seat, one, handoff, _key(one), order_in(one, handoff, None)) for one in messages):
            seat.tell(handoff, Text(texts.SENT, name=name_of(seat.customer_of(handoff)), text=_excerpt(messages)))
    else:
        seat.say(texts.DROPPED)


def _ask(seat: Seat, question: int) -> None:
    if not (messages := members.waiting(seat.tx, seat.contact.id, question)):
        return seat.say(texts.ALREADY_ANSWERED)
    options, own = _options(seat), seat.as_customer()
    listed = [
        seat.worded(Text(texts.OWN_EXPLAINED, word=label, team=own.team))
        if own and own.team and value == _BOT
        else label
        for label, value in options
    ]
    buttons = [(shorten(label, _LABEL_CHARACTERS), f"{TAP} for {question} {value}") for label, value in options]
    text = Text(texts.WHICH, text=_excerpt(messages), options=" · ".join(listed))
    return seat.say(text, messages[0].message_id, buttons)


def _ask_again(seat: Seat, question: int | None) -> None:
    """It becomes their last message, which is the one that a typed answer is about."""
    if question:
        messages, renewed = members.waiting(seat.tx, seat.contact.id, question), None
        members.drop(seat.tx, seat.contact.id, question)
        for message in messages:
            renewed = members.keep(seat.tx, seat.contact.id, message, renewed, seat.office.clock())
        _ask(seat, renewed or question)


def _options(seat: Seat) -> list[tuple[str, str]]:
    """Each with its label and its value. A customer's value is the hand-off's number, never a place in the list."""
    customers = [(seat.label(handoff), str(handoff.id)) for handoff in seat.within_reach()[:_MOST_CUSTOMERS]]
    bot = texts.OWN if seat.as_customer() else texts.BOT
    return [*customers, (seat.worded(bot), _BOT), (seat.worded(texts.NOBODY), _NOBODY)]


def _open_question(seat: Seat) -> int | None:
    last = members.last(seat.tx, seat.contact.id)
    line = seat.line
    is_open = (
        last and seat.office.clock() - last.at < _TYPED_SECONDS and not (line and line.to_bot and line.since > last.at)
    )
    return last.question if last and is_open else None


def _question_in(letter: Letter | None) -> int | None:
    match letter.body.buttons[0][1].split() if letter and letter.body.buttons else None:
        case [first, "for", question, _] if first == TAP:
            return int(question)
    return None


def _is_album(first: Incoming, second: Incoming) -> bool:
    """WhatsApp does not mark an album, whose later files come with no caption."""
    return bool(first.media and second.media) and first.album == second.album and bool(first.album or not second.text)


def _name_in(label: str) -> str:
    return fold(label.partition(" ")[2] or label)


def _excerpt(messages: Sequence[Incoming]) -> str:
    words = (word for one in messages for word in (*("📎" for _ in one.media), *one.text.split()))
    return shorten(" ".join(words), 200)


def _key(message: Incoming) -> str:
    return f"{message.address.channel} {message.key} addressed"
