"""How the bot is doing, for /status, /readyz and the dashboard."""

from collections.abc import Mapping
from dataclasses import dataclass

from balcao.errors import Problem
from balcao.store import handoffs, inbox, outbox
from balcao.store.database import Tx
from balcao.turn.parts import Parts


@dataclass(frozen=True, slots=True)
class Health:
    channels: Mapping[str, str | None]
    """Why each cannot receive, or None."""
    model_trouble: str | None
    problems: list[Problem]
    without_desk: list[str]
    waiting: int
    failed: int
    held: int
    set_aside: int


def health(tx: Tx, parts: Parts) -> Health:
    aside = outbox.count_aside(tx)
    return Health(
        channels={name: channel.trouble for name, channel in parts.channels.items()},
        model_trouble=parts.model.trouble,
        problems=parts.plugins.problems,
        without_desk=parts.desks.missing(tx, parts.plugins.current.teams),
        waiting=sum(handoff.state == "waiting" for handoff in handoffs.unfinished(tx)),
        failed=aside.get("failed", 0),
        held=aside.get("held", 0),
        set_aside=inbox.count_set_aside(tx),
    )
