"""One turn, from its event to its outcome."""

from balcao.common.roles import Role
from balcao.conversation.agent.diary import paying
from balcao.conversation.agent.loop import act_on, answer, converse, stop_for_demotion
from balcao.conversation.agent.menu import pick_without_list
from balcao.conversation.choices.picking import StaleTap, say_stale, take_pick
from balcao.conversation.commands.login import works_here
from balcao.conversation.commands.registry import run_command
from balcao.conversation.engine import texts
from balcao.conversation.engine.auto_replies import break_loop
from balcao.conversation.engine.giving_up import STRIKES, set_aside
from balcao.conversation.engine.typing import typing
from balcao.conversation.engine.writing_first import write_first
from balcao.conversation.handoff.orders import run_order
from balcao.conversation.handoff.relay import dismiss, relay
from balcao.conversation.handoff.watch import run_check
from balcao.conversation.turn.turn import Turn
from balcao.delivery.events import Check, DeskOrder, Reminder
from balcao.store import week
from balcao.store.inbox import Outcome


async def dispatch(turn: Turn) -> Outcome:
    if turn.claim.attempt.strikes >= STRIKES:
        set_aside(turn)
        return "set_aside"
    if turn.handoff and turn.claim.demoted and turn.role is Role.GUEST:
        dismiss(turn, turn.handoff)
    match turn.claim.payloads[0]:
        case DeskOrder() as order:
            turn.session.drop_questions()
            await run_order(turn, order)
            return "relayed"
        case Check() as check:
            await run_check(turn, check)
            return "handled"
        case Reminder() as reminder:
            await write_first(turn, reminder)
            return "handled"
    is_command = turn.claim.events[0].kind == "command"
    if is_command and turn.incoming[0].revision:
        turn.queue_notice(texts.EDIT_RUNS_NOTHING)
        return "handled"
    if not is_command and works_here(turn):
        turn.defer(week.mark_unsettled, turn.id, "colleague")
    if not is_command and not turn.progress.messages and (outcome := await _without_the_model(turn)):
        return outcome
    paid_for = [] if is_command or turn.progress.messages else await paying.bookings_paid_for(turn)
    if turn.handoff and not is_command and not turn.progress.direct:
        await relay(turn, turn.handoff)
        paying.pass_receipt_on(turn, paid_for)
        return "relayed"
    if paid_for:
        await paying.take_receipt(turn, paid_for)
        return "answered"
    with typing(turn):
        if turn.progress.messages and turn.claim.demoted:
            stop_for_demotion(turn)
        elif turn.progress.messages:
            await converse(turn)
        else:
            await (run_command(turn) if is_command else answer(turn))
    return "answered"


async def _without_the_model(turn: Turn) -> Outcome | None:
    """Deal with a machine's reply, a stale tap, or a pick that has a handler."""
    if not turn.incoming[0].button and await break_loop(turn):
        return "handled"
    last = turn.session.offer if turn.session.offer_is_last else None
    is_asked = last is not None and last.offer.handler != "menu"
    try:
        pick = await take_pick(turn) or pick_without_list(turn, after_choices=is_asked)
    except StaleTap:
        say_stale(turn)
        return "handled"
    if not pick or not pick.handler:
        return None
    await act_on(turn, pick)
    return "answered"
