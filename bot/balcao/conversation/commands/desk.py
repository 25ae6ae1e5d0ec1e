"""The desk commands, where they come neither as a reply to a hand-off nor in its topic."""

import re

from balcao.common import phones
from balcao.common.roles import Role
from balcao.conversation.commands.base import Call, Misused
from balcao.conversation.handoff.routing import numbered, order_in, writer_of
from balcao.conversation.turn.session import IDLE_SECONDS
from balcao.delivery.events import DeskOrder
from balcao.errors import OwnerError
from balcao.office.handoffs import NO_SUCH_CONVERSATION, NOT_THIS_DESK, may_retake, may_take, place
from balcao.store import contacts, conversations, handoffs
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao_messages import Text

_SHOWN = 40
_MOST_WORDS = 8
_NOT_A_DESK = Text("Send that in a team's desk.")
_WHICH_HANDOFF = Text("Send that as a reply to the hand-off's message, or give its number: /{name} #12")
_NOT_A_MEMBER = Text("That is for the members of a team, in their own chats.")
_TAKEN = Text("with {name}")
_STATES = {
    "waiting": Text("waiting for {minutes} min"),
    "active": Text("being answered"),
    "left": Text("left a message for opening time"),
}


async def queue(call: Call) -> str:
    return call.plain(*await call.turn.read(_queue, call))


def _queue(tx: Tx, call: Call) -> list[str]:
    turn, now = call.turn, call.turn.now()
    sees_all = turn.role.may(Role.STAFF)
    shown = [handoff for handoff in handoffs.unfinished(tx) if sees_all or _is_ours(call, handoff)]
    lines: list[str] = [Text("With the teams:") if shown else Text("Nobody is waiting.")]
    for handoff in sorted(shown, key=lambda handoff: handoff.state != "waiting")[:_SHOWN]:
        wording = _TAKEN if handoff.taken_by and handoff.is_live else _STATES[handoff.state]
        state = turn.text(wording, minutes=int((now - handoff.opened_at) // 60), name=handoff.taken_name)
        lines.append(f"#{handoff.id} {_who(tx, handoff.conversation_id)}, {handoff.team or '/admin'}: {state}")
    recent = conversations.recent_with_bot(tx, now - IDLE_SECONDS, _SHOWN) if call.desk_role.may(Role.STAFF) else []
    if takeable := [one for one in recent if may_take(tx, turn.office, one)][:10]:
        # A name alone, since the rest of the group may read this, and these people have asked for nobody.
        names = (f"c{one.id} {' '.join(contacts.get(tx, one.contact_id).name.split())}" for one in takeable)
        lines += ["", Text("With the bot in the last hours (/take c7 takes one):"), *names]
    return lines


async def order(call: Call) -> str | None:
    """/done, /note, /release and /transfer, for the hand-off whose number is given, or else for the only one."""
    turn = call.turn
    if not call.desk_of:
        return _NOT_A_DESK
    number, rest = numbered(call.name, call.rest) or (None, call.rest)
    if number is not None:
        handoff = await turn.read(handoffs.get, number)
        if not handoff:
            return Text(NOT_THIS_DESK, number=number)
    else:
        live = [one for one in await turn.read(handoffs.unfinished) if one.is_live and _is_ours(call, one)]
        if len(live) != 1:
            return Text(_WHICH_HANDOFF, name=call.name)
        handoff = live[0]
    await _place(call, handoff.conversation_id, order_in(turn.incoming[0], handoff, (call.name, rest)))
    return None


async def members_only(call: Call) -> str:
    """A member's /bot and /back take effect as they are stored, and never come here."""
    return _NOT_A_MEMBER


async def take(call: Call) -> str | None:
    turn, message = call.turn, call.turn.incoming[0]
    if not call.desk_of:
        return _NOT_A_DESK
    if not call.rest:
        raise Misused
    # Both a phone number and a team's name may hold spaces.
    words = call.rest.split(" ", _MOST_WORDS)
    splits = ((" ".join(words[:n]), turn.plugins.teams.find(" ".join(words[n:]))) for n in range(1, len(words)))
    target, team = next((split for split in splits if split[1] in call.desk_of), (call.rest, None))
    conversation_id, earlier = await turn.read(_conversation_for, call, target)
    name = team.name if team else earlier.team if earlier else call.desk_of[0].name
    number, origin = earlier.id if earlier else None, message.address
    taking = DeskOrder("take", writer_of(message), number, team=name, origin=origin, message_id=message.message_id)
    await _place(call, conversation_id, taking)
    return None


def _conversation_for(tx: Tx, call: Call, target: str) -> tuple[int, Handoff | None]:
    """What `#12`, `c7` or a contact's id names."""
    if match := re.fullmatch(r"#(\d{1,15})", target):
        handoff = handoffs.get(tx, int(match[1]))
        if handoff and _is_ours(call, handoff) and may_retake(tx, call.turn.office, handoff):
            return handoff.conversation_id, handoff
    elif match := re.fullmatch(r"[cC](\d{1,15})", target):
        return int(match[1]), None
    else:
        try:
            channel, external_id = call.turn.trust.identify(target, call.turn.contact.channel)
        except OwnerError as error:
            raise (error if isinstance(error.__cause__, phones.Ambiguous) else Misused) from None
        known = contacts.find(tx, channel, [external_id])
        if known and (conversation := conversations.private(tx, known[0].id)):
            return conversation.id, None
    raise OwnerError(NO_SUCH_CONVERSATION)


def _is_ours(call: Call, handoff: Handoff) -> bool:
    is_own = handoff.conversation_id == call.turn.conversation.id and call.desk_role is not Role.ADMIN
    return not is_own and call.turn.plugins.teams.find(handoff.team) in call.desk_of


async def _place(call: Call, conversation_id: int, order: DeskOrder) -> None:
    await call.turn.commit_now(place, call.turn.office, call.actor, conversation_id, f"order {call.turn.id}", order)


def _who(tx: Tx, conversation_id: int) -> str:
    conversation = conversations.get(tx, conversation_id)
    return " ".join(contacts.get(tx, conversation.contact_id).label.split()) if conversation else "?"
