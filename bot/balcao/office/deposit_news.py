"""What customers and staff are told of a deposit. Taps on a card come back to `conversation/picks/deposit.py`."""

from collections.abc import Sequence

from actions_sdk.core.types.choices import Choice
from balcao.channels.base import Address
from balcao.common.roles import Role
from balcao.office import booking_news, diary_staff
from balcao.office.office import Office
from balcao.store import contacts, conversations, offers, outbox
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.deposits import Deposit
from balcao.store.files import Attachment
from balcao.store.letters import Body
from balcao.store.offers import WEEK, Offer
from balcao.workspace.diary import wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import InContext, Text, join

_ANSWERS = {"paid": InContext("deposit", "Paid"), "unpaid": InContext("deposit", "Not paid")}
_STATES = {
    "checking": Text("a receipt waits to be checked"),
    "paid": InContext("deposit", "paid"),
    "lapsed": InContext("deposit", "not paid"),
    "credit": Text("paid; it counts for their next booking"),
    "returned": InContext("deposit", "returned"),
}


def amount_of(deposit: Deposit) -> Text:
    return wording.money(deposit.amount, "BRL")


def reference(deposit: Deposit) -> str:
    return f"AGENDA{deposit.booking_id}"


def how_to_pay(diary: Diary, deposit: Deposit, now: float) -> Text:
    return Text(
        "To keep it, pay the deposit of {amount} by Pix and send the receipt here, by {when}. "
        "The next message is the code: copy it into your bank's app, under Pix Copia e Cola.",
        amount=amount_of(deposit),
        when=wording.when(deposit.due_at, diary, now),
    )


def counts(deposit: Deposit) -> Text:
    return Text(
        "Your deposit of {amount} counts for your next booking; or ask us to return it.", amount=amount_of(deposit)
    )


def state_of(diary: Diary, deposit: Deposit, now: float) -> Text:
    if deposit.state == "due":
        return Text("no receipt yet; held until {when}", when=wording.when(deposit.due_at, diary, now))
    return _STATES[deposit.state]


def code(diary: Diary, deposit: Deposit) -> str:
    return diary.pix.code(deposit.amount, reference(deposit)) if diary.pix else ""


def summary(tx: Tx, diary: Diary, booking: Booking, deposit: Deposit, now: float) -> Text:
    return join(" · ", (booking.id, amount_of(deposit), _payer(tx, booking), wording.describe(booking, diary, now)))


def _payer(tx: Tx, booking: Booking) -> str:
    """With their id, by which erasing them finds their name in other people's chats."""
    return " ".join(contacts.get(tx, booking.contact_id).label.split()) if booking.contact_id else booking.name


def tell_customer(
    tx: Tx, office: Office, diary: Diary, booking: Booking, text: Text, options: booking_news.NextSteps = ()
) -> None:
    """News of money is worth having even after the booking's time."""
    if booking.contact_id:
        about, until = booking_news.about(booking), office.clock() + WEEK
        booking_news.write_to(tx, office, diary, booking.contact_id, text, options, about, until)


def tell_staff_of_cancelling(tx: Tx, office: Office, diary: Diary, booking: Booking, deposit: Deposit) -> None:
    """Of a booking whose deposit was paid."""
    if deposit.state == "credit":
        fate = Text("It counts for their next booking; if you return it, send /unpaid {number}.", number=booking.id)
    else:
        fate = Text("It is up to you to keep it, return it, or let it count for their next booking, in the Agenda.")
    lead = Text("💸 This was cancelled after its deposit of {amount} was paid.", amount=amount_of(deposit))
    news = join("\n", (lead, diary_staff.label(booking, diary, office.clock()), fate))
    diary_staff.tell(tx, office, diary, news, booking)


def show_card(
    tx: Tx,
    office: Office,
    diary: Diary,
    booking: Booking,
    deposit: Deposit,
    chats: Sequence[Address],
    lead: Text,
    files: Sequence[Attachment] = (),
) -> None:
    """Ask staff whether the money has come."""
    if not booking.contact_id or not (conversation := conversations.private(tx, booking.contact_id)):
        return
    now, language = office.clock(), diary.language
    lines = [
        lead,
        Text("From: {who}", who=_payer(tx, booking)),
        Text("For: {booking}", booking=wording.describe(booking, diary, now)),
        Text("Its hold had ended, and that time is no longer free.") if booking.state == "lapsed" else "",
        Text(
            "A picture proves nothing: look in the bank's app for a Pix of {amount}, marked {reference}. "
            "Then tap, or send /paid {number} or /unpaid {number}.",
            amount=amount_of(deposit),
            reference=reference(deposit),
            number=booking.id,
        ),
    ]
    card = Body(join("\n", filter(None, lines))(language))
    choices = [Choice(label(language), value) for value, label in _ANSWERS.items()]
    # Who may answer is decided at the tap, by where they work then.
    offer = Offer(
        choices,
        "deposit",
        {"booking": booking.id},
        8 * WEEK,
        once=False,
        listed=True,
        access=Role.GUEST,
        in_handoff=True,
    )
    for chat in chats:
        shown = [Body(file_id=file.file_id) for file in files]
        for body in (*shown, offers.attach(tx, card, offer, chat, now, conversation_id=conversation.id)):
            outbox.add(tx, chat, "desk", body, now, conversation.id)
