"""The teams' calendar, from a phone."""

from actions_sdk.core.hours import availability, open_until
from balcao.common.dates import Days, find_days, goes_on_with_a_day, name_day, name_moment
from balcao.common.language import typed_words
from balcao.common.text import fold
from balcao.conversation.commands.base import Call, Misused
from balcao.conversation.picks.agenda import report_hit
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.office import agenda, closures
from balcao.workspace.teams.team import Team
from balcao_messages import Text, join

# Translators: list every way that people type this, with | between. The number of words is free.
ALL = Text("all")
_NOTHING_TO_LIFT = Text(
    "There is no such closure made with /close. Hours, holidays and other exceptions are in external_skills.yaml."
)


async def teams(call: Call) -> str:
    turn = call.turn
    # Not the turn's snapshot: /close and /open show this list after their change.
    lines = [_state(turn, team) for team in turn.office.plugins.current.teams]
    return call.plain(*lines or [Text("There are no teams in plugins/external_skills.yaml.")])


async def close(call: Call) -> None:
    turn = call.turn
    team, days, message = _parse(call)
    if days is None:
        raise Misused
    closed = await closures.close(turn.office, call.actor, team, days, message)
    named = " – ".join(turn.text(name_day(day, turn.clock.now().date())) for day in dict.fromkeys(days))
    names = ", ".join(one.name for one in closed)
    done = Text("Closed {teams}: {days}. /open undoes it.", teams=names, days=named)
    done = join("\n", filter(None, (done, agenda.stays_open(turn.office))))
    await report_hit(turn, done, await turn.read(agenda.stranded, turn.office, call.actor, days))


async def reopen(call: Call) -> str:
    team, days, _ = _parse(call)
    lifted = await closures.reopen(call.turn.office, call.actor, team, days)
    outcome = Text("Closures lifted: {count}.", count=lifted) if lifted else _NOTHING_TO_LIFT
    return f"{call.plain(outcome)}\n\n{await teams(call)}"


def _parse(call: Call) -> tuple[str | None, Days | None, str]:
    """A team's name may have spaces, so it runs up to the first day. None stands for all teams."""
    turn = call.turn
    name, days, message = find_days(call.rest, turn.clock.now().date(), turn.language) or (call.rest, None, "")
    if not (name := name.strip(' "“”')):
        raise Misused
    if goes_on_with_a_day(message, turn.language):
        raise OwnerError(
            Text(
                "I could not tell which days you mean, and changed nothing. Give one day, or the first and the "
                "last with .. between them."
            )
        )
    return None if fold(name) in typed_words(ALL, turn.language) else name, days, message.strip()


def _state(turn: Turn, team: Team) -> str:
    now = turn.clock.now()
    status = availability(team.config, now, language=turn.language)
    moment = open_until(team.config, now) if status.available else status.next_open
    if status.available:
        wording = Text("🟢 {team}: open until {when}") if moment else Text("🟢 {team}: open")
    else:
        wording = Text("🔴 {team}: closed, opens {when}") if moment else Text("🔴 {team}: closed")
    line = turn.text(wording, team=team.name, when=moment and name_moment(moment, now))
    return f"{line} ({status.message})" if status.message else line
