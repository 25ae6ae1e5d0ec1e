"""Acts on a check about a hand-off, in the customer's own turn, if what brought it up is still true."""

from balcao.channels.base import Address
from balcao.common.roles import Role
from balcao.conversation.handoff import echoes, relay, texts
from balcao.conversation.handoff.deadlines import DELAY_SECONDS, has_left, idle_after
from balcao.conversation.handoff.members import holding
from balcao.conversation.handoff.transfer import hand_over, invite_message, why_away
from balcao.conversation.turn.turn import Turn
from balcao.delivery.context import with_context
from balcao.delivery.events import Check
from balcao.office.handoffs import NO_TEAM
from balcao.store import conversations, desk_letters, handoff_timers, handoffs, outbox, transcript
from balcao.store.database import Tx
from balcao.store.handoffs import Handoff
from balcao.workspace.teams.team import Team
from balcao_messages import recognise


async def run_check(turn: Turn, check: Check) -> None:
    if not (handoff := await turn.read(handoffs.get, check.handoff)):
        return
    team, now = turn.plugins.teams.find(handoff.team), turn.now()
    if check.matter == "undelivered":
        relay.to_desk(turn, handoff, "notice", check.text)
    elif handoff.state == "left" and turn.role is Role.GUEST:
        turn.defer(handoffs.end, handoff.id, "done", now)
    elif check.matter in ("opening", "overdue") and handoff.state == "left" and not turn.handoff:
        await _pass_on_message(turn, handoff, team)
    elif check.matter == "unreachable" and handoff.state != "done":
        await _out_of_reach(turn, handoff, check)
    elif check.matter == "idle" and _is_idle(handoff, team, now):
        farewell = texts.BACK_WITH_BOT if handoff.state == "active" else texts.NOBODY_ANSWERED
        await relay.end(turn, handoff, "idle", "" if echoes.took(handoff) else turn.text(farewell, team=handoff.team))
        relay.to_desk(turn, handoff, "closed", turn.text(texts.IDLE))
    elif check.matter == "overdue" and _is_overdue(handoff, team, now):
        minutes = round((now - handoff.opened_at) / 60)
        alert = turn.text(texts.OVERDUE, team=handoff.team, number=handoff.id, who=turn.contact.label, minutes=minutes)
        turn.defer(handoffs.mark_overdue, handoff.id)
        turn.defer(_alert_beyond_desk, turn, team, handoff, alert)
        relay.to_desk(turn, handoff, "notice", turn.text(texts.NUDGE, minutes=minutes))
        turn.queue_reply(turn.text(texts.STILL_WAITING, team=handoff.team), kind="notice", author="system")


async def _pass_on_message(turn: Turn, handoff: Handoff, team: Team | None) -> None:
    if not (cause := await turn.read(why_away, turn, team)):
        was_away = turn.session.leaving and turn.session.leaving.out_of_reach
        hand_over(turn, handoff.team, handoff.reason, handoff.summary)
        notice = turn.text(texts.NOW_REACHED if was_away else texts.NOW_OPEN, team=handoff.team)
        turn.queue_reply(notice, kind="notice", author="system")
    elif not handoff.overdue:
        alert = turn.text(texts.MESSAGE_WAITS, team=handoff.team, who=turn.contact.label, cause=cause)
        turn.defer(handoffs.mark_overdue, handoff.id)
        await _alert_with_words(turn, handoff, alert)


def _alert_beyond_desk(tx: Tx, turn: Turn, team: Team | None, handoff: Handoff, alert: str) -> None:
    """An admin who is the desk gets its reminder instead, to which a reply does reach the customer."""
    desk, holder = turn.desks.of(tx, team), handoff.taken_by

    def is_reminded(chat: Address) -> bool:
        is_reader = not holder or conversations.contact_in(tx, chat.channel, chat.chat) == holder
        return bool(desk and desk.is_at(chat)) and is_reader

    turn.parts.alerts.send(tx, alert, turn.conversation.id, except_at=is_reminded, kind="overdue")


async def _out_of_reach(turn: Turn, handoff: Handoff, check: Check) -> None:
    """A desk that is gone, or refuses for good, ends the hand-off. One that fails for now only delays it."""
    cause, team = check.text or await turn.read(_why_lost, turn, handoff), turn.plugins.teams.find(handoff.team)
    if handoff.taken_by and (cause or await turn.read(has_left, turn.office, team, handoff.taken_by)):
        if cause := await turn.read(_why_no_colleague, turn, team):
            await _give_up(turn, handoff, cause)
        else:
            turn.defer(holding.lose_holder, turn, handoff)
    elif cause:
        await _give_up(turn, handoff, cause)
    elif await turn.read(handoff_timers.is_delayed, handoff.id, turn.now() - DELAY_SECONDS):
        turn.defer(handoff_timers.mark_told_of_delay, handoff.id)
        turn.queue_reply(turn.text(texts.DELAYED, team=handoff.team), kind="notice", author="system")


def _why_no_colleague(tx: Tx, turn: Turn, team: Team | None) -> str:
    return (why_away(tx, turn, team) or "") if turn.desks.of(tx, team) else turn.desks.why_none(team)


def _why_lost(tx: Tx, turn: Turn, handoff: Handoff) -> str:
    """Empty if the desk may yet be reached."""
    if refusal := outbox.refused_by_desks(tx).get(handoff.id):
        return recognise(refusal)
    desks, team = turn.desks, turn.plugins.teams.find(handoff.team)
    in_doubt = not team and turn.now() < turn.office.plugins.teams_in_doubt_until
    if handoff.team == NO_TEAM or in_doubt or desks.of_handoff(tx, handoff, turn.plugins.teams):
        return ""
    return desks.why_none(team)


async def _give_up(turn: Turn, handoff: Handoff, cause: str) -> None:
    alert = turn.text(texts.UNREACHABLE, team=handoff.team, who=turn.contact.label, cause=cause)
    await _alert_with_words(turn, handoff, alert)
    if turn.session.leaving and turn.session.leaving.team == handoff.team:
        turn.session.leaving = None
    notice = turn.text(texts.NO_DESK, team=handoff.team)
    if await turn.read(why_away, turn, turn.plugins.teams.find(handoff.team)):
        notice = invite_message(turn, handoff.team, handoff.reason, handoff.summary)
    turn.defer(desk_letters.withdraw_promise, turn.conversation, turn.now())
    await relay.end(turn, handoff, "unreachable", notice)
    relay.to_desk(turn, handoff, "closed", turn.text(texts.GIVEN_UP))


async def _alert_with_words(turn: Turn, handoff: Handoff, alert: str) -> None:
    """The admins get what the customer wrote to the team, since the team may never."""
    lines = await turn.read(transcript.of_handoff, handoff.id)
    written = [f"“{with_context(line, turn.language)}”" for line in lines if line.author == "customer" and line.text]
    alert = "\n".join([alert, handoff.summary, *written[-5:]])
    turn.queue_alert(alert, "desk out of reach")


def _is_idle(handoff: Handoff, team: Team | None, now: float) -> bool:
    is_running = handoff.is_live and handoff.paused_at is None
    return is_running and 0 < idle_after(team) <= now - max(handoff.last_at, handoff.idle_from)


def _is_overdue(handoff: Handoff, team: Team | None, now: float) -> bool:
    limit = team.answer_within if team else 0
    is_running = handoff.state == "waiting" and not handoff.overdue and handoff.paused_at is None
    return is_running and 0 < limit <= now - max(handoff.opened_at, handoff.waiting_from)
