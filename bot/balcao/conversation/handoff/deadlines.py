"""Finds what is due in hand-offs: a team opens, nobody answers, everyone falls silent, or a desk is out of reach.

It looks at the rows, so nothing is lost in a restart and a changed calendar counts at once. It only
posts a check; the conversation's own turn looks again and acts.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from actions_sdk.core.hours import availability
from balcao.common.roles import Role
from balcao.conversation.handoff import texts
from balcao.conversation.turn.parts import Parts
from balcao.delivery.desks.base import Desk
from balcao.delivery.events import Check, Matter, post
from balcao.office.handoffs import NO_TEAM
from balcao.office.office import Office
from balcao.store import contacts, handoff_timers, members, meta, outages, outbox
from balcao.store.database import Tx
from balcao.store.handoff_timers import Due
from balcao.workspace.teams.team import Team
from balcao_messages import Text

DELAY_SECONDS = 30
"""How long a customer's words may wait for the desk before the customer is told."""
_HELD_REPLY_SECONDS = 7 * 24 * 3600
_DASHBOARD_IDLE_SECONDS = 2 * 3600
_MISTAKE_TOLD = "teams mistake told"


@dataclass(frozen=True, slots=True)
class _Findings:
    to_pause: list[int]
    to_resume: list[int]
    paused_since: float
    checks: list[tuple[Due, Matter]]


def idle_after(team: Team | None) -> float:
    return team.idle_after if team else _DASHBOARD_IDLE_SECONDS


def has_left(tx: Tx, office: Office, team: Team | None, contact_id: int) -> bool:
    """Whether one who has a hand-off is no longer of its team."""
    contact = contacts.get(tx, contact_id)
    teams = office.plugins.current.teams.of_member(contact.channel, contact.ids)
    is_member = team is None or team.name in [one.name for one in teams]
    return not is_member and office.trust.role_of(contact) is not Role.ADMIN


async def tick(parts: Parts) -> None:
    """Only reads, unless something is due."""
    found, mistake_is_new = await parts.db.read(lambda tx: (_find(tx, parts), _is_mistake_new(tx, parts)))
    if found and (found.to_pause or found.to_resume or found.checks):
        await parts.db.write(_apply, found, parts.clock())
    if mistake_is_new and (found or not _mistake(parts)):
        await parts.db.write(_tell_of_mistake, parts)


def _find(tx: Tx, parts: Parts) -> _Findings | None:
    """None if no hand-off is unfinished."""
    if not (names := handoff_timers.teams(tx)):
        return None
    now, teams, failing = parts.clock(), parts.plugins.current.teams, outages.current(tx)
    cut_teams: list[str] = []
    timers: list[tuple[Due, Matter]] = []
    out_of_reach = handoff_timers.numbered(tx, list(outbox.refused_by_desks(tx))[: handoff_timers.AT_ONCE])
    for name, holder in members.holders(tx):
        if has_left(tx, parts, teams.find(name), holder):
            out_of_reach += handoff_timers.held_by(tx, name, holder)
    for name in names:
        team = teams.find(name)
        desk = parts.desks.of(tx, team)
        if desk and (providers := desk.providers(name)) and failing.keys() >= providers:
            cut_teams.append(name)
        elif desk or name == NO_TEAM:
            timers += _timers(tx, parts, name, team, desk)
        elif not team and now < parts.plugins.teams_in_doubt_until:
            cut_teams.append(name)
        else:
            out_of_reach += handoff_timers.of_team(tx, name)

    channels = [name for name in parts.channels if name in failing]
    to_pause, to_resume = handoff_timers.to_pause_and_resume(tx, cut_teams, channels)
    # On a channel that fails too, the notice would arrive only once it had stopped being true.
    mute = [name for name in channels if failing[name].sending]
    out_of_reach += handoff_timers.delayed(tx, now - DELAY_SECONDS, mute)
    passed_over = {*to_pause, *(due.handoff_id for due in out_of_reach)}
    checks = [(due, matter) for due, matter in timers if due.handoff_id not in passed_over]
    checks += [(due, "unreachable") for due in out_of_reach]
    return _Findings(to_pause, to_resume, min((outage.since for outage in failing.values()), default=now), checks)


def _timers(tx: Tx, parts: Parts, name: str, team: Team | None, desk: Desk | None) -> Iterator[tuple[Due, Matter]]:
    now, idle = parts.clock(), []
    if team and (left := handoff_timers.left(tx, name)) and availability(team.config, parts.clock.now()).available:
        if desk and desk.why_unreachable(tx, None):  # they wait on, and the admins hear of each once
            yield from ((due, "overdue") for due in handoff_timers.left(tx, name, unreported=True))
        else:
            yield from ((due, "opening") for due in left)
    if limit := idle_after(team):
        idle = handoff_timers.idle(tx, name, now - limit, now - _HELD_REPLY_SECONDS)
        yield from ((due, "idle") for due in idle)
    if team and team.answer_within:
        overdue = handoff_timers.overdue(tx, name, now - team.answer_within)
        yield from ((due, "overdue") for due in overdue if due not in idle)


def _apply(tx: Tx, found: _Findings, now: float) -> None:
    handoff_timers.pause(tx, found.to_pause, found.paused_since)
    handoff_timers.resume(tx, found.to_resume, now)
    for due, matter in found.checks:
        # A check that its turn found no longer true may be made again, but not at every tick.
        key = f"check {matter} {due.handoff_id} {now // 30:.0f}"
        post(tx, due.conversation_id, key, "check", Check(matter, due.handoff_id), now)


def _mistake(parts: Parts) -> str:
    return next((problem.message for problem in parts.plugins.team_mistakes), "")


def _is_mistake_new(tx: Tx, parts: Parts) -> bool:
    return _mistake(parts) != (meta.get(tx, _MISTAKE_TOLD) or "")


def _tell_of_mistake(tx: Tx, parts: Parts) -> None:
    """The admins hear once of a mistake in the teams file, when a customer depends on a team."""
    if _is_mistake_new(tx, parts):
        meta.put(tx, _MISTAKE_TOLD, _mistake(parts))
        for problem in parts.plugins.team_mistakes[:1]:
            parts.alerts.send(tx, Text(texts.TEAMS_MISTAKE, problem=problem), kind="teams file")
