"""Who changed what."""

import time

from balcao.store.database import Row, Tx


def record(tx: Tx, actor: str, action: str, detail: str = "") -> None:
    """An `action` that is a `Text` is shown translated. The time is the real one, whatever clock the bot runs on."""
    tx.run("INSERT INTO audit (at, actor, action, detail) VALUES (?, ?, ?, ?)", time.time(), actor, action, detail)


def page(tx: Tx, limit: int, offset: int = 0) -> list[Row]:
    return tx.all("SELECT * FROM audit ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)
