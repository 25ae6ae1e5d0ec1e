"""Gives a conversation to a team, or says why not. The engine checks the hours, whoever asked."""

from dataclasses import replace

from actions_sdk.core.hours import availability
from actions_sdk.core.types.external_skill import SkillAvailability
from balcao.common.dates import name_moment
from balcao.common.text import shorten
from balcao.conversation.handoff import texts
from balcao.conversation.handoff.opening import opening, readable_by
from balcao.conversation.turn.session import IDLE_SECONDS, Leaving
from balcao.conversation.turn.turn import Turn
from balcao.delivery.desks.members import MembersDesk
from balcao.delivery.events import DeskOrder
from balcao.office.handoffs import closed_sentence, why_not_transfer
from balcao.store import handoffs, transcript, week
from balcao.store.database import Tx
from balcao.store.letters import Body
from balcao.store.transcript import Line
from balcao.workspace.teams.team import Team
from balcao_messages import Text


def status_of(turn: Turn, team: Team) -> SkillAvailability:
    return availability(team.config, turn.clock.now(), language=turn.language)


async def can_transfer(turn: Turn, team: Team) -> bool:
    return turn.is_private and not await turn.read(why_not_transfer, turn.office, team, turn.contact.id)


async def transfer(turn: Turn, team: Team, reason: str, summary: str = "", notice: str | None = None) -> None:
    """Done or blocked, the customer gets one notice. `notice` replaces the one for a transfer that is done."""
    if not turn.is_private:
        return turn.queue_reply(texts.ONLY_IN_PRIVATE, in_history=True)
    reason = _one_line(turn, reason) or turn.text(texts.NO_REASON)
    summary = _one_line(turn, summary) or await turn.read(summarise, turn, team.name)
    if await can_transfer(turn, team):
        hand_over(turn, team.name, reason, summary)
        return _promise(turn, team, notice or turn.text(texts.TRANSFERRED, team=team.name))
    before = turn.session.leaving
    await _refuse(turn, team, reason, summary)
    if before and (leaving := turn.session.leaving) and leaving.team != before.team:
        _leave(turn, team, leaving)  # it has just been kept for the other team, which is not to read it
    return None


async def _refuse(turn: Turn, team: Team, reason: str, summary: str) -> None:
    status = status_of(turn, team)
    turn.trace.event("transfer blocked", team=team.name, reason=status.closed_reason or "no desk")
    turn.defer(week.mark_unsettled, turn.id, "blocked")
    if not status.available:
        return _say_closed(turn, status, reason, summary)
    away = await turn.read(why_away, turn, team)
    cause = away or turn.desks.why_none(team)
    turn.queue_alert(Text(texts.UNREACHABLE, team=team.name, who=turn.contact.label, cause=cause), "no desk")
    notice = invite_message(turn, team.name, reason, summary) if away else turn.text(texts.NO_DESK, team=team.name)
    return turn.queue_reply(notice, in_history=True)


def _promise(turn: Turn, team: Team, notice: str) -> None:
    """Members' chats often refuse the bot, and the customer is to get one answer, not a promise and then an apology."""
    line = Line("bot", notice, turn.now())

    def write(tx: Tx) -> None:
        awaits_desk = isinstance(turn.desks.of(tx, team), MembersDesk)
        turn.write_to_outbox(tx, "reply", Body(notice, awaits_desk=awaits_desk), line)

    turn.defer(write)
    turn.add_to_history({"role": "assistant", "content": notice})


def why_away(tx: Tx, turn: Turn, team: Team | None) -> Text | None:
    """Why none of the team's members can be reached, which lasts until one of them writes."""
    desk = turn.desks.of(tx, team)
    return desk.why_unreachable(tx, turn.contact.id) if desk else None


def invite_message(turn: Turn, team: str, reason: str, summary: str) -> str:
    """Gives the notice that says so."""
    notice = turn.text(texts.OUT_OF_REACH, team=team)
    turn.session.leaving = Leaving(team, reason, summary, notice, turn.now() + IDLE_SECONDS, out_of_reach=True)
    return notice


def hand_over(
    turn: Turn,
    team: str,
    reason: str,
    summary: str,
    state: handoffs.HandoffState = "waiting",
    follows: int | None = None,
    taker: DeskOrder | None = None,
) -> None:
    """Open the hand-off and show it to the desk, with the notes of the one that it `follows`."""
    team = turn.plugins.teams.present_name(team)
    turn.trace.event("handoff", team=team, reason=reason)
    turn.session.drop_questions()
    if turn.session.leaving and turn.session.leaving.team == team:
        turn.session.leaving = None
    now, session = turn.now(), turn.session.number
    # What asks for this team has just been kept for a closed one, which is not to read it.
    misdirected = [line for line in turn.lines if line.author == "customer"] if turn.session.leaving else []

    def begin(tx: Tx) -> None:
        handoff = handoffs.begin(tx, turn.conversation.id, team, state, reason, summary, now)
        if taker:
            handoffs.give(tx, handoff.id, taker.contact_id, taker.by, in_chat=taker.origin is not None)
        if misdirected:
            own = [replace(line, handoff_id=handoff.id) for line in misdirected]
            transcript.amend(tx, turn.conversation.id, turn.id, own)
        if follows:
            transcript.move_notes(tx, follows, handoff.id)
        if desk := turn.desks.of(tx, turn.plugins.teams.find(team)):
            desk.post(tx, opening(tx, turn, handoff, session))

    turn.defer(begin)


def keep_for_closed_team(turn: Turn) -> None:
    """After a blocked transfer, what the customer writes waits for the team to open, or to be reached."""
    leaving = turn.session.leaving
    team = turn.plugins.teams.find(leaving.team) if leaving else None
    if not leaving or not team:
        return
    status = status_of(turn, team)
    lapsed = (status.available and not leaving.out_of_reach) or (
        leaving.until is not None and turn.now() > leaving.until
    )
    if lapsed and not leaving.acknowledged:
        turn.session.leaving = None
        return
    if not leaving.acknowledged:
        when = texts.WHEN_REACHED if status.available else _when(turn, status)
        turn.queue_reply(turn.text(texts.MESSAGE_KEPT, team=team.name, when=when), author="status")
        leaving.acknowledged = True
    _leave(turn, team, leaving)


def _leave(turn: Turn, team: Team, leaving: Leaving) -> None:
    wording = texts.LEFT_WHILE_AWAY if leaving.out_of_reach else texts.LEFT_WHILE_CLOSED
    reason, lines = turn.text(wording, reason=leaving.reason), turn.lines

    def keep(tx: Tx) -> None:
        left = handoffs.begin(tx, turn.conversation.id, team.name, "left", reason, leaving.summary, lines[0].at)
        transcript.amend(tx, turn.conversation.id, turn.id, [replace(line, handoff_id=left.id) for line in lines])

    turn.defer(keep)


def summarise(tx: Tx, turn: Turn, team: str) -> str:
    """Drawn from the transcript, since a transfer ends its turn without another call to the model."""
    lines = readable_by(tx, turn, team, transcript.of_session(tx, turn.conversation.id, turn.session.number, 200))
    # A tap's label and a voice note's words are not stored until the turn commits.
    understood = {(line.message_id, line.at): line for line in turn.lines}
    lines = [understood.get((line.message_id, line.at), line) for line in lines]
    if not (written := [line for line in lines if line.author == "customer" and line.text]):
        return turn.text(texts.NOTHING_SAID)
    since = f"{turn.clock.local(written[0].at):%H:%M}"
    return turn.text(texts.SUMMARY, count=len(written), since=since, first=_one_line(turn, written[0].text, 160))


def _say_closed(turn: Turn, status: SkillAvailability, reason: str, summary: str) -> None:
    team, told = status.skill.name, turn.session.leaving
    notice = status.message or " ".join(
        map(turn.text, [closed_sentence(status, turn.clock.now()), texts.MAY_LEAVE_MESSAGE])
    )
    if told and (told.team, told.notice) == (team, notice):
        turn.queue_reply(turn.text(texts.STILL_CLOSED, team=team, when=_when(turn, status)), in_history=True)
    else:
        until = status.next_open.timestamp() if status.next_open else None
        turn.session.leaving = Leaving(team, reason, summary, notice, until)
        turn.queue_reply(notice, in_history=True)


def _when(turn: Turn, status: SkillAvailability) -> str:
    return name_moment(status.next_open, turn.clock.now()) if status.next_open else texts.WHEN_THEY_OPEN


def _one_line(turn: Turn, text: str, limit: int = 500) -> str:
    return shorten(turn.redact(" ".join(text.split())), limit)
