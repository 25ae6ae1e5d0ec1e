"""How the desk is doing, by team and week."""

from datetime import date, datetime, time, timedelta

from aiohttp import web

from balcao.office.office import Office
from balcao.office.viewers import Right
from balcao.store.dashboard import results
from balcao.store.database import Tx
from balcao.web.dashboard.visit import Visit, get

_WEEKS = 8
_WEEK = timedelta(weeks=1)


async def weeks(visit: Visit) -> web.Response:
    today = visit.parts.clock.now().date()
    mondays = [today - timedelta(days=today.weekday(), weeks=ago) for ago in range(_WEEKS)]
    figures = await visit.db.read(lambda tx: {monday: _week(tx, visit.parts, monday) for monday in mondays})
    # The weeks before the bot began are left out.
    while len(figures) > 1 and not figures[min(figures)].conversations:
        del figures[min(figures)]
    teams = [team.name for team in visit.parts.plugins.current.teams]
    teams += sorted({name for week in figures.values() for name in week.teams} - set(teams), reverse=True)
    return await visit.render("results.html", weeks=figures, teams=list(filter(visit.viewer.scope.sees_team, teams)))


def _week(tx: Tx, office: Office, monday: date) -> results.WeekResults:
    start, end = (datetime.combine(day, time.min, office.clock.zone).timestamp() for day in (monday, monday + _WEEK))
    return results.of_week(tx, start, end, office.plugins.current.teams.present_name)


ROUTES = [get("/results", weeks, Right.DESK)]
