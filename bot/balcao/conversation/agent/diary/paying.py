"""The customer's side of a deposit: the code goes to them, and their receipt goes to a person. No model sees either."""

from collections.abc import Sequence

from balcao.channels.base import Incoming
from balcao.common.text import shorten
from balcao.conversation.agent.tools.base import Result
from balcao.conversation.turn.media import apologies
from balcao.conversation.turn.received import receive
from balcao.conversation.turn.turn import Turn
from balcao.office import deposit_news, deposits
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.deposits import Deposit, Receipt
from balcao.store.letters import Body
from balcao.store.transcript import Line
from balcao.workspace.diary import pix, wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text, join

_SAID_CHARACTERS = 1500


def ask_for_deposit(turn: Turn, diary: Diary, booking: Booking, deposit: Deposit) -> Result:
    async def tell() -> None:
        send_code(turn, diary, booking, deposit)

    return Result(f"Held, with the id {booking.id}, until a person confirms its deposit.", tell, is_answer=True)


def send_code(turn: Turn, diary: Diary, booking: Booking, deposit: Deposit) -> None:
    held = Text("Held for you: {booking}.", booking=wording.with_price(booking, diary, turn.now()))
    message = join("\n", (held, deposit_news.how_to_pay(diary, deposit, turn.now())))
    turn.queue_reply(message, kind="reply", in_history=True)
    # Alone, so that it can be copied; and not in the history, since a model might repeat it with a slip.
    turn.queue_reply(deposit_news.code(diary, deposit), kind="reply")


async def bookings_paid_for(turn: Turn) -> list[int]:
    """Those whose receipt this turn's messages may be."""
    diary = turn.plugins.diary
    if not (diary and diary.pix and turn.is_private and any(map(_may_be_receipt, turn.incoming))):
        return []
    return await turn.read(deposits.awaiting_receipt, turn.contact.id, turn.now())


async def take_receipt(turn: Turn, booking_ids: Sequence[int]) -> None:
    for apology in apologies([file for one in await receive(turn) for _, file in one.media]):
        turn.queue_notice(apology)
    if pass_receipt_on(turn, booking_ids):
        turn.session.drop_questions()
        turn.add_to_history({"role": "user", "content": "[sent a receipt for their deposit]"})
        turn.add_to_history({"role": "assistant", "content": "A person will check the payment."})


def pass_receipt_on(turn: Turn, booking_ids: Sequence[int]) -> bool:
    """Once the turn's files have been received. False if none could be."""
    diary, files = turn.plugins.diary, [file for line in turn.lines for file in line.files]
    said = "\n".join(line.text for line in turn.lines if line.text)
    if not (diary and booking_ids and (files or pix.names_transfer(said))):
        return False
    receipt = Receipt(turn.now(), shorten(turn.redact(said), _SAID_CHARACTERS), tuple(files))

    def hand_in(tx: Tx, booking_id: int) -> None:
        answer = turn.text(deposits.take_receipt(tx, turn.office, diary, booking_id, receipt))
        turn.write_to_outbox(tx, "reply", Body(answer), Line("system", answer, turn.now()))

    for booking_id in booking_ids:
        turn.defer(hand_in, booking_id)
    turn.trace.event("deposit receipt", bookings=list(booking_ids))
    return True


def _may_be_receipt(message: Incoming) -> bool:
    has_file = any(one.kind in ("photo", "document") for one in message.media)
    return not message.revision and (has_file or pix.names_transfer(message.text))
