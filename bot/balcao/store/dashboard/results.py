"""How the desk did in one week: who needed a person, and how long they waited for one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from balcao.store import week
from balcao.store.database import Row, Tx


@dataclass(frozen=True, slots=True)
class Answering:
    conversations: int
    waits: Sequence[float]
    """Seconds from each hand-off's start to a person's first reply."""
    unanswered: int

    @property
    def typical_wait(self) -> float | None:
        return median(self.waits) if self.waits else None


@dataclass(frozen=True, slots=True)
class WeekResults:
    conversations: int
    settled: int
    """By the bot alone, as the weekly note counts them."""
    desk: Answering
    teams: dict[str, Answering]


def of_week(tx: Tx, start: float, end: float, present_name: Callable[[str], str]) -> WeekResults:
    rows = tx.all(
        "SELECT conversation_id, team, state, ending, taken_over, answered_at - opened_at AS wait FROM handoffs"
        " WHERE opened_at >= ? AND opened_at < ?",
        start,
        end,
    )
    by_name: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_name[row["team"]].append(row)
    by_team: dict[str, list[Row]] = defaultdict(list)
    for name, of_name in by_name.items():
        by_team[present_name(name)] += of_name
    tally = week.tally(tx, start, end)
    teams = {team: _answering(of_team) for team, of_team in by_team.items()}
    return WeekResults(tally.conversations, tally.settled, _answering(rows), teams)


def _answering(rows: Sequence[Row]) -> Answering:
    """Nobody waits in a take-over, or for a team that is closed. One that is passed on is the next team's to answer."""
    asked = [row for row in rows if row["team"] and not row["taken_over"] and row["state"] != "left"]
    return Answering(
        len({row["conversation_id"] for row in rows}),
        [max(row["wait"], 0) for row in asked if row["wait"] is not None],
        sum(row["wait"] is None and row["ending"] != "transferred" for row in asked),
    )
