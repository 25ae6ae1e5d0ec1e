"""A tap on one of the diary's choices. Its value is a step, and after a space what that step needs."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from balcao.conversation.agent.confirmation import stage_call
from balcao.conversation.agent.diary import paying
from balcao.conversation.agent.diary.screens import Chosen, Screen, Screens, customer
from balcao.conversation.agent.tools.builtin import diary as tools
from balcao.conversation.choices.picking import Pick, say_stale
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.office import bookings as orders
from balcao.office import waiting_list
from balcao.store import deposits
from balcao.store import waiting_list as wishes
from balcao.store.database import dump, load
from balcao.store.waiting_list import Wish
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text

_ABOUT_A_BOOKING = ("confirm", "move", "cancel", "code")


async def picked(turn: Turn, pick: Pick) -> None:
    if not (diary := turn.plugins.diary) or not turn.is_private:
        return say_stale(turn)
    (step, _, argument), chosen = pick.value.partition(" "), load(Chosen, dump(pick.data))
    if step in _ABOUT_A_BOOKING:
        return await _about_a_booking(turn, diary, step, chosen)
    match step:
        case "time":
            _ask_about(turn, diary, chosen, int(argument))
        case "wait":
            await _wait(
                turn,
                diary,
                Wish(turn.contact.id, chosen.service, chosen.person, date.fromisoformat(argument), chosen.moving),
            )
        case "wish":
            _show(turn, Screen(Text("Stop waiting for that day?"), [waiting_list.LEAVE], Chosen(wish=int(argument))))
        case "leave":
            turn.defer(wishes.remove, turn.contact.id, chosen.wish or 0)
            _show(turn, Screen(Text("You are no longer on the waiting list for that day.")))
        case _:
            await show(turn, lambda screens: _screen(screens, diary, step, argument, chosen))
    return None


async def show(turn: Turn, make: Callable[[Screens], Screen]) -> None:
    _show(turn, await turn.read(lambda tx: make(Screens(tx, turn))))


def _screen(screens: Screens, diary: Diary, step: str, argument: str, chosen: Chosen) -> Screen:
    match step:
        case "service":
            return screens.people(Chosen(argument))
        case "people":
            return screens.people(chosen, int(argument or 0))
        case "person":
            return screens.days(replace(chosen, person=argument or None))
        case "days":
            return screens.days(chosen, date.fromisoformat(argument) if argument else None)
        case "day":
            return screens.times(chosen, date.fromisoformat(argument))
        case "times":
            first = diary.local(int(argument))
            return screens.times(chosen, first.date(), first.time())
        case "own":
            return screens.own(int(argument))
        case "booking":
            return screens.booking(int(argument))
    return screens.services(int(argument or 0))


def _ask_about(turn: Turn, diary: Diary, chosen: Chosen, start: int) -> None:
    """The tool checks the time and puts the question, as it does for the model."""
    service, person = diary.service_by_key(chosen.service), diary.person_by_key(chosen.person)
    arguments = {"start": diary.stamp(start), "person": person.name if person else None}
    if chosen.moving:
        stage_call(turn, tools.name_for_a_tap(turn, tools.move_appointment), {"id": chosen.moving, **arguments}, None)
    elif service:
        arguments |= {"service": service.name, "name": chosen.name}
        stage_call(turn, tools.name_for_a_tap(turn, tools.book_appointment), arguments, None)
    else:
        raise OwnerError(orders.NO_LONGER_OFFERED)


async def _about_a_booking(turn: Turn, diary: Diary, step: str, chosen: Chosen) -> None:
    booking = await turn.read(orders.changeable, turn.office, customer(turn), chosen.booking or 0)
    if step == "cancel":
        stage_call(turn, tools.name_for_a_tap(turn, tools.cancel_appointment), {"id": booking.id}, None)
    elif step == "move":
        await show(turn, lambda screens: screens.days(Chosen(booking.service_key, moving=booking.id)))
    elif await turn.read(free.called_off, diary, [booking]):
        await show(turn, lambda screens: screens.booking(booking.id))
    elif step == "code" or booking.state == "held":
        if diary.pix and (deposit := await turn.read(deposits.get, booking.id)) and deposit.state == "due":
            paying.send_code(turn, diary, booking, deposit)
        else:
            await show(turn, lambda screens: screens.booking(booking.id))
    elif booking.starts_at != chosen.starts_at:
        await show(turn, lambda screens: screens.booking(booking.id).after(Text("That booking has moved since:")))
    else:
        await orders.mark(turn.office, customer(turn), booking.id, "confirmed", write=turn.commit_now)
        _show(turn, Screen(Text("Confirmed: {booking}.", booking=wording.describe(booking, diary, turn.now()))))


async def _wait(turn: Turn, diary: Diary, wish: Wish) -> None:
    if turn.contact.opted_out:
        raise OwnerError(Text("You asked for no more messages, so I could not tell you. Send /start to undo that."))
    if wish.moving:
        await turn.read(orders.changeable, turn.office, customer(turn), wish.moving)
    await turn.commit_now(waiting_list.add, turn.office, diary, wish)
    described = waiting_list.describe(wish, diary, turn.now())
    _show(turn, Screen(Text("You are on the waiting list: {wish}. I will write if a time comes free.", wish=described)))


def _show(turn: Turn, screen: Screen) -> None:
    turn.session.drop_questions()
    turn.queue_reply(screen.text, offer=screen.offer(turn), in_history=True)
