"""Days on which a team is closed, added from a phone or the dashboard rather than in the teams file."""

from balcao.store.database import Row, Tx


def add(tx: Tx, team: str, starts: str, ends: str, message: str) -> None:
    tx.run(
        "INSERT INTO closures (team, starts, ends, message) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (team, starts, ends) DO UPDATE SET message = excluded.message",
        team,
        starts,
        ends,
        message,
    )
    tx.signal("plugins")


def remove(tx: Tx, closure_id: int) -> None:
    tx.run("DELETE FROM closures WHERE id = ?", closure_id)
    tx.signal("plugins")


def ending_from(tx: Tx, day: str) -> list[Row]:
    """The closures that last until this ISO date or later, newest first."""
    return tx.all("SELECT * FROM closures WHERE ends >= ? ORDER BY id DESC", day)
