"""Closes teams for some days, and opens them again, without the teams file. A `team` of None is all of them."""

from balcao.common.dates import Days, check_year
from balcao.common.roles import Role
from balcao.common.text import clean, fold
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, closures
from balcao.store.database import Tx
from balcao.workspace.teams.team import Team
from balcao_messages import Text

MESSAGE_CHARACTERS = 1000


async def close(office: Office, actor: Actor, team: str | None, days: Days, message: str) -> list[Team]:
    """Both days are included, and are days on each team's own clock. Gives the teams that were closed."""
    actor.require(Role.STAFF)
    teams, (first, last) = _teams(office, team), days
    check_year(*days)
    if last < max(first, office.clock.now().date()):
        raise OwnerError(
            Text("Those days are past, or end before they start. Choose a first day, and a last day still to come.")
        )
    if len(message) > MESSAGE_CHARACTERS:
        raise OwnerError(Text("Keep it to {limit} characters.", limit=MESSAGE_CHARACTERS))

    def add(tx: Tx) -> None:
        for one in teams:
            closures.add(tx, one.name, first.isoformat(), last.isoformat(), clean(message))
            audit.record(tx, actor.name, Text("close team"), f"{one.name}: {first}..{last}")

    await office.db.write(add)
    await office.plugins.sync_teams()
    return teams


async def reopen(office: Office, actor: Actor, team: str | None, days: Days | None, *, exactly: bool = False) -> int:
    """Lift the added closures that touch these days, or are `exactly` them, or with None all. Gives how many."""
    actor.require(Role.STAFF)
    names, first = {fold(one.name) for one in _teams(office, team)}, days[0] if days else office.clock.now().date()

    def lift(tx: Tx) -> int:
        rows = [
            row
            for row in closures.ending_from(tx, first.isoformat())
            if fold(row["team"]) in names and (days is None or row["starts"] <= days[1].isoformat())
            if not exactly or (row["starts"], row["ends"]) == tuple(day.isoformat() for day in days or ())
        ]
        for row in rows:
            closures.remove(tx, row["id"])
            audit.record(tx, actor.name, Text("open team"), f"{row['team']}: {row['starts']}..{row['ends']}")
        return len(rows)

    lifted = await office.db.write(lift)
    await office.plugins.sync_teams()
    return lifted


def _teams(office: Office, name: str | None) -> list[Team]:
    known = office.plugins.current.teams
    if chosen := [team for team in known if name is None or team is known.find(name)]:
        return chosen
    raise OwnerError(Text("Name one of these teams, or all: {teams}", teams=", ".join(team.name for team in known)))
