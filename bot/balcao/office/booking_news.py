"""Writes to customers about their bookings. Their taps come back to `conversation/picks/diary.py`."""

from collections.abc import Sequence
from typing import Any

from actions_sdk.core.types.choices import Choice
from balcao.common.roles import Role
from balcao.delivery import templates
from balcao.delivery.events import Reminder
from balcao.errors import OwnerError
from balcao.office import outreach
from balcao.office.office import Office
from balcao.store import bookings, contacts
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.offers import WEEK, Offer
from balcao.workspace.diary import wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import InContext, Text, join

NextSteps = Sequence[tuple[Text, str]]
"""Each choice's label, and the step that it leads to."""

HANDLER = "diary"
CONFIRM = InContext("booking", "Confirm"), "confirm"
MOVE = InContext("booking", "Move"), "move"
CANCEL = InContext("booking", "Cancel booking"), "cancel"
BOOK_AGAIN = Text("Book another time"), "people"


def tell_customer(tx: Tx, office: Office, diary: Diary, booking: Booking, text: Text, options: NextSteps = ()) -> None:
    """Nothing is said of a walk-in's booking, nor of one that has begun."""
    if booking.contact_id and booking.starts_at > office.clock():
        write_to(tx, office, diary, booking.contact_id, text, options, about(booking), until=booking.ends_at)


def tell_booked(tx: Tx, office: Office, diary: Diary, booking: Booking) -> None:
    text = Text("We have booked you in: {booking}.", booking=wording.with_price(booking, diary, office.clock()))
    tell_customer(tx, office, diary, booking, text, (MOVE, CANCEL))


def tell_moved(tx: Tx, office: Office, diary: Diary, old: Booking, new: Booking) -> None:
    was, now_is = (wording.describe(one, diary, office.clock()) for one in (old, new))
    text = Text("We have moved your booking.\nIt was: {old}.\nIt is now: {new}.", old=was, new=now_is)
    tell_customer(tx, office, diary, new, text, (CONFIRM, MOVE, CANCEL))


def tell_cancelled(tx: Tx, office: Office, diary: Diary, booking: Booking, more: Sequence[str]) -> None:
    text = Text("Your booking has been cancelled: {booking}.", booking=wording.describe(booking, diary, office.clock()))
    tell_customer(tx, office, diary, booking, join("\n", filter(None, (text, *more))), (BOOK_AGAIN,))


def remind(tx: Tx, office: Office, diary: Diary, booking: Booking, contact_id: int) -> None:
    """It takes the place of an earlier reminder that has not left."""
    now = office.clock()
    withdraw_reminder(tx, office, booking)
    text = Text("A reminder of your booking: {booking}.", booking=wording.describe(booking, diary, now))
    # The template has all three buttons, whatever the booking's state.
    options, unshown = ((MOVE, CANCEL), (CONFIRM,)) if booking.state == "confirmed" else ((CONFIRM, MOVE, CANCEL), ())
    when = wording.when(booking.starts_at, diary, now)(diary.language)
    variables = {"1": booking.service, "2": booking.person, "3": when}
    sid = diary.template or templates.approved(tx, office.settings, "reminder")
    template = {"sid": sid, "variables": variables} if sid else None
    sent = write_to(tx, office, diary, contact_id, text, options, about(booking), booking.starts_at, template, unshown)
    bookings.set_reminder(tx, booking.id, sent, now)


def withdraw_reminder(tx: Tx, office: Office, booking: Booking) -> bool:
    """True if one was waiting to leave, as it does for a WhatsApp customer who has been silent for a day."""
    return bool(booking.reminder_id and outreach.withdraw(tx, office, booking.reminder_id))


def about(booking: Booking) -> dict[str, Any]:
    """What a tap needs to know of the booking that it was offered for."""
    return {"booking": booking.id, "service": booking.service_key, "starts_at": booking.starts_at}


def write_to(
    tx: Tx,
    office: Office,
    diary: Diary,
    contact_id: int,
    text: Text,
    options: NextSteps,
    data: dict[str, Any],
    until: float,
    template: dict[str, Any] | None = None,
    unshown: NextSteps = (),
) -> str | None:
    """Gives the message's id, or None if their channel is off.

    A guest whom staff have booked gets the words and no choices. Someone who was made a guest gets nothing.
    """
    contact = contacts.get(tx, contact_id)
    choices = [Choice(label(diary.language), step) for label, step in (*options, *unshown)]
    offer = None
    if choices and office.trust.role_of(contact).may(Role.TRUSTED):
        lasts = until - office.clock() + WEEK
        offer = Offer(choices, HANDLER, data, lasts, once=False, access=Role.TRUSTED, unshown=len(unshown))
    access = Role.TRUSTED if contact.demotions else Role.GUEST
    message = Reminder(text(diary.language), template, access, offer=offer, expires_at=until)
    try:
        return outreach.send(tx, office, contact_id, message)
    except OwnerError:
        return None
