"""/paid and /unpaid."""

import re
from functools import partial

from balcao.common.roles import Role
from balcao.conversation.commands.base import Call, Command, Misused
from balcao.office import deposit_news, deposits
from balcao.office.bookings import diary_of
from balcao.store.database import Tx
from balcao_messages import Text, join

_SHOWN = 40


async def settle(call: Call) -> str:
    turn = call.turn
    if not call.rest:
        if not (lines := await turn.read(_waiting, call)):
            return Text("No deposit is waiting.")
        return call.plain(Text("Deposits that wait. Send /paid or /unpaid with the number:"), *lines)
    if not (match := re.fullmatch(r"(?:#|agenda)? ?(\d{1,15})", call.rest.lower())):
        raise Misused
    number, paid, chat = int(match[1]), call.name == "paid", turn.conversation.address
    return call.plain(await turn.commit_now(deposits.settle, turn.office, call.actor, number, paid, origin=chat))


def _waiting(tx: Tx, call: Call) -> list[Text]:
    office = call.turn.office
    diary, now = diary_of(office), office.clock()
    waiting = sorted(deposits.unsettled(tx, office, call.actor), key=lambda one: one[1].state)
    return [
        join(" · ", (deposit_news.summary(tx, diary, booking, one, now), deposit_news.state_of(diary, one, now)))
        for booking, one in waiting[:_SHOWN]
    ]


_command = partial(Command, settle, Role.STAFF, at_desk=Role.GUEST, offered=lambda turn: bool(turn.plugins.diary))
COMMANDS = {
    "paid": _command(Text("[NUMBER] — list the deposits, or mark one as paid")),
    "unpaid": _command(Text("NUMBER — its deposit has not come")),
}
