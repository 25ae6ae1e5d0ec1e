"""A desk's orders about a conversation. Once accepted here, they are carried out in the customer's own turn."""

from dataclasses import replace
from datetime import datetime

from actions_sdk.core.hours import availability
from actions_sdk.core.types.external_skill import SkillAvailability
from balcao.common.dates import name_moment
from balcao.common.roles import Role
from balcao.delivery.events import DeskOrder, post
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, contacts, conversations, handoffs, inbox
from balcao.store.conversations import Conversation
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.workspace.teams.team import Team
from balcao_messages import Text, join

NO_TEAM = ""
"""The team of a conversation that was taken in the dashboard, which is its only desk."""

NO_SUCH_CONVERSATION = Text("I found no such conversation that you may take. /queue lists them.")
NOT_THIS_DESK = Text("Not sent: this chat is not the desk of #{number}.")
_ALREADY_TAKEN = Text("{name} has #{number}, so nothing was changed.")
_NOT_SENT = Text("Not sent: {name} has #{number}.")
_HOW_TO_TAKE_OVER = Text("To take it over, send /take #{number}")

_RETAKE_SECONDS = 24 * 3600
_AUDITED = {
    "take": Text("take over"),
    "reply": Text("reply"),
    "note": "note",
    "transfer": Text("transfer"),
    "done": Text("hand back"),
    "claim": Text("take over"),
    "release": Text("release"),
}


def place(tx: Tx, office: Office, actor: Actor, conversation_id: int, key: str, order: DeskOrder) -> None:
    """An order whose `key` was seen before counts once.

    From this commit on, a conversation that is taken has a silent bot, and a hand-off that is answered has its holder.
    """
    handoff = handoffs.lock(tx, order.handoff) if order.handoff else None
    if not _is_from_shared_desk(tx, office, order, handoff):
        is_claim = handoff and handoff.is_live and order.verb == "take"
        order = replace(order, verb="claim" if is_claim else order.verb, contact_id=actor.contact_id)
    _check_right(tx, office, actor, conversation_id, order, handoff)
    if inbox.seen(tx, key):
        return
    if handoff and handoff.is_live:
        order = _settle_holder(tx, actor, order, handoff, office.clock())
    # What a team's desk writes is in the transcript, under its writer's name.
    audited = actor.desk_of is None or order.verb not in ("reply", "note", "edit")
    if handoff and order.verb == "transfer":
        try:
            next_team(tx, office, handoff, order.team)
        except OwnerError:
            if actor.desk_of is None:
                raise
            audited = False  # the customer's turn checks again, and answers at the team's desk
    if post(tx, conversation_id, key, "desk", order, office.clock()):
        if order.verb == "take":
            conversations.mute(tx, conversation_id, True)
        if audited:
            audit.record(tx, actor.name, _AUDITED[order.verb], Text("conversation {id}", id=conversation_id))


def why_not_transfer(tx: Tx, office: Office, team: Team, customer_id: int | None = None) -> Text | None:
    """The one check of whether a team can be given a conversation now, whoever asks."""
    status = availability(team.config, now := office.clock.now())
    if not status.available:
        return closed_sentence(status, now)
    if not (desk := office.desks.of(tx, team)):
        return Text("{team} has no desk.", team=team.name)
    why = desk.why_unreachable(tx, customer_id)
    return why and Text("{team} cannot be reached: {reason}.", team=team.name, reason=why)


def next_team(tx: Tx, office: Office, handoff: Handoff, name: str) -> Team:
    """The team to which a desk wants to pass its conversation, if that can be done now."""
    teams = office.plugins.current.teams
    conversation = conversations.get(tx, handoff.conversation_id)
    why: Text | None
    if not (team := teams.find(name)) or team.name == handoff.team:
        others = ", ".join(other.name for other in teams if other.name != handoff.team)
        why = Text("Name one of these teams: {teams}", teams=others)
    elif handoff.team == NO_TEAM and not may_take(tx, office, conversation):
        why = Text("The team would read the last messages, and what staff say to the bot is private.")
    elif not (why := why_not_transfer(tx, office, team, conversation.contact_id if conversation else None)):
        return team
    raise OwnerError(Text("Not transferred. {why}", why=why))


def closed_sentence(status: SkillAvailability, now: datetime) -> Text:
    team = status.skill.name
    if status.next_open:
        return Text("{team} is closed now, and opens {when}.", team=team, when=name_moment(status.next_open, now))
    return Text("{team} is closed now.", team=team)


def may_take(tx: Tx, office: Office, conversation: Conversation | None) -> bool:
    """A desk that takes a conversation reads its last messages, and what staff say to the bot is not for a desk."""
    if conversation is None or conversation.address.is_group:
        return False
    contact = contacts.get(tx, conversation.contact_id)
    is_member = office.plugins.current.teams.of_member(contact.channel, contact.ids)
    return not (is_member or office.trust.role_of(contact).may(Role.STAFF))


def may_retake(tx: Tx, office: Office, handoff: Handoff) -> bool:
    """A desk may take back its own hand-off, but an old one is no lasting key to its customer."""
    is_latest = handoffs.latest(tx, handoff.conversation_id) == handoff.id
    is_recent = office.clock() - handoff.last_at < _RETAKE_SECONDS
    return is_latest and is_recent and may_take(tx, office, conversations.get(tx, handoff.conversation_id))


def _is_customer(tx: Tx, contact_id: int | None, conversation_id: int) -> bool:
    conversation = conversations.get(tx, conversation_id) if contact_id else None
    return conversation is not None and conversation.contact_id == contact_id


def _is_from_shared_desk(tx: Tx, office: Office, order: DeskOrder, handoff: Handoff | None) -> bool:
    team = office.plugins.current.teams.find(handoff.team if handoff else order.team)
    return bool(order.origin and (desk := office.desks.of(tx, team)) and desk.is_shared)


def _settle_holder(tx: Tx, actor: Actor, order: DeskOrder, handoff: Handoff, now: float) -> DeskOrder:
    """The first to answer has it. An order that comes from no one known person may be the holder's, so it passes."""
    is_anothers = bool(handoff.taken_name) and handoff.taken_by != order.contact_id
    takes_over = is_anothers and _takes_over(actor, order, handoff)
    if is_anothers and order.contact_id and order.verb not in ("note", "edit") and not takes_over:
        refusal = _NOT_SENT if order.verb == "reply" else _ALREADY_TAKEN
        hint = [_HOW_TO_TAKE_OVER] if order.origin and _takes_over(actor, replace(order, verb="claim"), handoff) else []
        raise OwnerError(join(" ", (Text(one, name=handoff.taken_name, number=handoff.id) for one in (refusal, *hint))))
    if order.verb == "release":
        if not handoff.taken_name:
            raise OwnerError(Text("Nobody has #{number} yet.", number=handoff.id))
        handoffs.release(tx, handoff.id, now)
        return replace(order, taken_from=handoff.taken_by)
    if takes_over or (order.verb in ("reply", "claim") and not handoff.taken_name):
        handoffs.give(tx, handoff.id, order.contact_id, order.by, in_chat=order.origin is not None)
        return replace(order, takes_it=True, taken_from=handoff.taken_by)
    return order


def _takes_over(actor: Actor, order: DeskOrder, handoff: Handoff) -> bool:
    """Only an admin takes a hand-off from a colleague. With the shared password, an admin may be its holder already."""
    is_admin, is_nobodys = actor.role is Role.ADMIN, handoff.taken_by is None
    return (is_admin or is_nobodys) if order.verb == "claim" else (order.verb == "reply" and is_admin and is_nobodys)


def _check_right(
    tx: Tx, office: Office, actor: Actor, conversation_id: int, order: DeskOrder, handoff: Handoff | None
) -> None:
    if actor.desk_of is None:
        actor.require(Role.ADMIN)
        if not (conversation := conversations.get(tx, conversation_id)) or conversation.address.is_group:
            raise OwnerError(Text("A group's conversation cannot be taken over."))
    elif handoff is None:
        if not (actor.role.may(Role.STAFF) and may_take(tx, office, conversations.get(tx, conversation_id))):
            raise OwnerError(NO_SUCH_CONVERSATION)
    elif office.plugins.current.teams.present_name(handoff.team) not in actor.desk_of:
        raise OwnerError(Text(NOT_THIS_DESK, number=handoff.id))
    elif actor.role is not Role.ADMIN and _is_customer(tx, order.contact_id, conversation_id):
        raise OwnerError(Text("Not sent: #{number} is your own conversation.", number=handoff.id))
    elif order.verb == "take" and not may_retake(tx, office, handoff):
        raise OwnerError(
            Text(
                "#{number} cannot be taken again: it is over a day old, the conversation has moved on, "
                "or it is a colleague's.",
                number=handoff.id,
            )
        )
