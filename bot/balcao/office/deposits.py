"""A deposit's way: due, then checking once a receipt has come, then paid; or else lapsed. Only a person says paid."""

from dataclasses import replace

from actions_sdk.core.hours import availability
from balcao.channels.base import Address
from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.office import deposit_news, diary_staff
from balcao.office.actor import Actor
from balcao.office.booking_news import BOOK_AGAIN, CANCEL, MOVE
from balcao.office.bookings import diary_of, hold_until, set_state
from balcao.office.office import Office
from balcao.store import audit, bookings, deposits
from balcao.store.bookings import Booking
from balcao.store.database import Tx
from balcao.store.deposits import Deposit, Receipt
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text, join

LATE_SECONDS = 48 * 3600
"""For how long after a hold has ended a picture is still taken for its receipt."""
NUDGE_SECONDS = 2 * 3600
_NUDGE_AGAIN_SECONDS = 24 * 3600
_CLOSED_SECONDS = 15 * 60
_RECEIPTS_KEPT = 10
_NO_SUCH_DEPOSIT = Text("I found no such deposit. /paid lists those that wait.")


def awaiting_receipt(tx: Tx, contact_id: int, now: float) -> list[int]:
    """The bookings that a receipt from this customer may be for. One payment may cover several."""
    theirs = deposits.of_contact(tx, contact_id)
    late = [one for one in theirs[-1:] if one.state == "lapsed" and now < one.due_at + LATE_SECONDS]
    return [one.booking_id for one in [one for one in theirs if one.state in ("due", "checking")] or late]


def take_receipt(tx: Tx, office: Office, diary: Diary, booking_id: int, receipt: Receipt) -> Text:
    """Stop the hold's clock, and ask staff. Gives what the customer is to be told."""
    bookings.lock(tx)
    now, booking, deposit = office.clock(), bookings.get(tx, booking_id), deposits.get(tx, booking_id)
    if not booking or not deposit or deposit.is_paid:
        return Text("Thank you. That deposit has already been confirmed.")
    booking = _take_time_back(tx, office, diary, booking)
    receipts = (*deposit.receipts, receipt)[-_RECEIPTS_KEPT:]
    deposits.save(tx, replace(deposit, state="checking", due_at=now + NUDGE_SECONDS, receipts=receipts))
    # Indented, so that a customer's line cannot pass for the card's own.
    lead = join("\n    ", [Text("💸 A receipt for deposit {number}", number=booking.id), *receipt.text.splitlines()])
    chats = diary_staff.chats(tx, office, diary)
    deposit_news.show_card(tx, office, diary, booking, deposit, chats, lead, receipt.files)
    described = wording.describe(booking, diary, now)
    if booking.state == "lapsed":
        return Text(
            "Thank you. The hold had ended, and this time is no longer free: {booking}. "
            "A person will check the payment, and you will hear from us.",
            booking=described,
        )
    return Text(
        "Thank you. A person will check the payment, and your time is held until they have: {booking}.",
        booking=described,
    )


def unsettled(tx: Tx, office: Office, actor: Actor) -> list[tuple[Booking, Deposit]]:
    _require_checker(office, actor)
    found = ((bookings.get(tx, one.booking_id), one) for one in deposits.unsettled(tx))
    return [(booking, one) for booking, one in found if booking and (one.state, booking.state) != ("due", "cancelled")]


def settle(tx: Tx, office: Office, actor: Actor, booking_id: int, paid: bool, *, origin: Address | None = None) -> Text:
    """Say whether the money has come, with a receipt or without. Not paid also undoes a mark, or notes a refund.

    Gives the outcome in words, which every chat of the desk but the `origin` is told too.
    """
    diary, (booking, deposit) = diary_of(office), _to_settle(tx, office, actor, booking_id)
    if paid and deposit.is_paid:
        raise OwnerError(Text("Deposit {number} is already marked as paid.", number=booking.id))
    if not paid and not deposit.is_paid and deposit.state != "checking":
        raise OwnerError(Text("Deposit {number} is already marked as not paid.", number=booking.id))
    outcome = (_mark_paid if paid else _mark_unpaid)(tx, office, diary, booking, deposit)
    audit.record(
        tx, actor.name, Text("deposit paid") if paid else Text("deposit not paid"), f"#{booking.id}: {deposit.amount}"
    )
    told = join("\n", (outcome, deposit_news.summary(tx, diary, booking, deposit, office.clock())))
    diary_staff.tell(tx, office, diary, Text("{news}\nMarked by {name}.", news=told, name=actor.name), booking, origin)
    return told


def keep_as_credit(tx: Tx, office: Office, actor: Actor, booking_id: int) -> None:
    """Let what was paid for a booking that did not take place count for the customer's next one."""
    booking, deposit = _to_settle(tx, office, actor, booking_id)
    if not is_spare(booking, deposit):
        raise OwnerError(Text("That has already been dealt with."))
    deposits.save(tx, replace(deposit, state="credit"))
    audit.record(tx, actor.name, "deposit kept", f"#{booking.id}: {deposit.amount}")
    deposit_news.tell_customer(tx, office, diary_of(office), booking, deposit_news.counts(deposit), (BOOK_AGAIN,))


def is_spare(booking: Booking, deposit: Deposit) -> bool:
    return deposit.state == "paid" and booking.state not in bookings.TAKING


def may_check(diary: Diary, actor: Actor) -> bool:
    return diary.team in (actor.desk_of or ()) or actor.role.may(Role.STAFF)


def end_overdue(tx: Tx, office: Office, diary: Diary) -> None:
    """Free the times that were not paid for, and remind staff of the receipts that wait."""
    bookings.lock(tx)
    now = office.clock()
    for deposit in deposits.overdue(tx, now):
        if not (booking := bookings.get(tx, deposit.booking_id)):
            continue
        if deposit.state == "checking":
            _nudge(tx, office, diary, booking, deposit)
            continue
        deposits.save(tx, replace(deposit, state="lapsed", due_at=now))
        if booking.state == "held":
            set_state(tx, office, booking, "lapsed")
            audit.record(tx, "diary", Text("deposit lapsed"), f"#{booking.id}")
            text = Text(
                "No receipt came in time, so this is no longer held for you: {booking}. "
                "If you have paid, send the receipt now.",
                booking=wording.describe(booking, diary, now),
            )
            deposit_news.tell_customer(tx, office, diary, booking, text, (BOOK_AGAIN,))


def _require_checker(office: Office, actor: Actor) -> None:
    if not may_check(diary_of(office), actor):
        actor.require(Role.STAFF)


def _to_settle(tx: Tx, office: Office, actor: Actor, booking_id: int) -> tuple[Booking, Deposit]:
    _require_checker(office, actor)
    bookings.lock(tx)
    if not (booking := bookings.get(tx, booking_id)) or not (deposit := deposits.get(tx, booking_id)):
        raise OwnerError(_NO_SUCH_DEPOSIT)
    if booking.contact_id == actor.contact_id and not actor.role.may(Role.STAFF):
        raise OwnerError(Text("A colleague has to check your own deposit."))
    return booking, deposit


def _mark_paid(tx: Tx, office: Office, diary: Diary, booking: Booking, deposit: Deposit) -> Text:
    booking, amount = _take_time_back(tx, office, diary, booking), deposit_news.amount_of(deposit)
    is_off = booking.state == "cancelled" and free.called_off(tx, diary, [booking])
    if booking.state == "lapsed" or is_off:
        deposits.save(tx, replace(deposit, state="credit"))
        text = Text(
            "We have your deposit of {amount}, but that time is no longer free. "
            "Book another, and it will count for that one; or ask us to return it.",
            amount=amount,
        )
        deposit_news.tell_customer(tx, office, diary, booking, text, (BOOK_AGAIN,))
        return Text(
            "✅ Paid, but the time has gone. It counts for their next booking; "
            "if you return it, send /unpaid {number}.",
            number=booking.id,
        )
    deposits.save(tx, replace(deposit, state="paid"))
    if booking.state == "cancelled":
        return Text("✅ Paid, but the booking has been cancelled. Whether to return the deposit is up to you.")
    if booking.state == "held":
        set_state(tx, office, booking, "booked")
        described = wording.describe(booking, diary, office.clock())
        text = Text("We have your deposit of {amount}. Booked: {booking}.", amount=amount, booking=described)
        deposit_news.tell_customer(tx, office, diary, booking, text, (MOVE, CANCEL))
    return Text("✅ Paid.")


def _mark_unpaid(tx: Tx, office: Office, diary: Diary, booking: Booking, deposit: Deposit) -> Text:
    if deposit.state == "credit" or is_spare(booking, deposit):
        deposits.save(tx, replace(deposit, state="returned"))
        return Text("↩️ Marked as returned.")
    now = office.clock()
    not_found = Text("We could not find your payment for {booking}.", booking=wording.describe(booking, diary, now))
    if booking.state not in bookings.OPEN or booking.starts_at <= now or not diary.pix:
        # With no `due_at`, their next picture is not taken for another receipt.
        deposits.save(tx, replace(deposit, state="lapsed", due_at=0))
        if booking.state == "held":
            set_state(tx, office, booking, "lapsed")
        if deposit.state == "checking":
            deposit_news.tell_customer(tx, office, diary, booking, not_found)
        return Text("❌ Not paid.")
    deposits.save(tx, deposit := replace(deposit, state="due", due_at=hold_until(diary, booking, now)))
    set_state(tx, office, booking, "held")
    for text in (
        join("\n", (not_found, deposit_news.how_to_pay(diary, deposit, now))),
        deposit_news.code(diary, deposit),
    ):
        deposit_news.tell_customer(tx, office, diary, booking, join("", [text]))
    return Text("❌ Not paid. They have until {when}.", when=wording.when(deposit.due_at, diary, now))


def _take_time_back(tx: Tx, office: Office, diary: Diary, booking: Booking) -> Booking:
    """One that has lapsed is held again, if its time is still to come and still free."""
    person = diary.person_by_key(booking.person_key)
    if booking.state != "lapsed" or not person or booking.starts_at <= office.clock():
        return booking
    if free.why_not(tx, diary, free.Wanted([person], booking.minutes), person, booking.starts_at):
        return booking
    return set_state(tx, office, booking, "held")


def _nudge(tx: Tx, office: Office, diary: Diary, booking: Booking, deposit: Deposit) -> None:
    """While the team is open. The admins are asked too, in case its desk is out of reach."""
    team = office.plugins.current.teams.find(diary.team) if diary.team else None
    is_open = not team or availability(team.config, office.clock.now()).available
    deposits.save(tx, replace(deposit, due_at=office.clock() + (_NUDGE_AGAIN_SECONDS if is_open else _CLOSED_SECONDS)))
    if is_open:
        chats = list(dict.fromkeys([*diary_staff.chats(tx, office, diary), *office.trust.admin_chats(tx)]))
        lead = Text("⏳ The receipt for deposit {number} still waits to be checked.", number=booking.id)
        deposit_news.show_card(tx, office, diary, booking, deposit, chats, lead)
