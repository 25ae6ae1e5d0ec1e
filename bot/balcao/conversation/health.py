"""How the bot is doing, for /status, /readyz and the dashboard."""

from collections.abc import Mapping
from dataclasses import dataclass

from balcao.conversation.turn.parts import Parts
from balcao.delivery.outages import ANNOUNCE_SECONDS, count_waiting, describe
from balcao.errors import Problem
from balcao.store import calendars, handoffs, inbox, nodes, outages, outbox
from balcao.store.database import Tx, load
from balcao.workspace.diary.calendars.base import CalendarSource
from balcao.workspace.diary.file import FILE
from balcao_messages import Plural, Text, recognise

_FILES_NAMED = 5


@dataclass(frozen=True, slots=True)
class FailingProvider:
    name: str
    since: float
    waiting: int
    sentence: Text


@dataclass(frozen=True, slots=True)
class Health:
    channels: Mapping[str, str | None]
    """Why each cannot send or receive, or None."""
    outages: list[FailingProvider]
    """The channels and webhook desks to which nothing can be sent."""
    late: int
    """Letters that keep failing though their providers work."""
    model_trouble: str | None
    problems: list[Problem]
    without_desk: list[str]
    waiting: int
    failed: int
    held: int
    set_aside: int

    @property
    def delays(self) -> list[Text]:
        """A sentence for each thing that keeps letters waiting."""
        late = Plural(
            "{count} message keeps failing while others go through, and is still being tried.",
            "{count} messages keep failing while others go through, and are still being tried.",
            count=self.late,
        )
        return [*(one.sentence for one in self.outages), *([late] if self.late else [])]


def health(tx: Tx, parts: Parts) -> Health:
    aside = outbox.count_aside(tx)
    node = parts.settings.node if tx.dialect == "postgres" else None
    troubles = {name: channel.trouble for name, channel in parts.channels.items()}
    if node and not parts.plugins.indexes:  # only the node that indexes also listens, so only it knows
        troubles = dict.fromkeys(troubles) | nodes.channel_troubles(tx)
    failing, late = _failing(tx, parts)
    return Health(
        channels=troubles | {one.name: one.sentence for one in failing if one.name in troubles},
        outages=failing,
        late=late,
        model_trouble=parts.model.trouble,
        problems=[*parts.plugins.problems, *_calendar_problems(tx, parts), *(unlike_nodes(tx, node) if node else ())],
        without_desk=parts.desks.missing(tx, parts.plugins.current.teams),
        waiting=handoffs.count_waiting(tx),
        failed=aside.get("failed", 0),
        held=aside.get("held", 0),
        set_aside=inbox.count_set_aside(tx),
    )


def _failing(tx: Tx, parts: Parts) -> tuple[list[FailingProvider], int]:
    found = {name: outage for name, outage in outages.current(tx).items() if outage.sending}
    waiting = count_waiting(tx) if found else {}
    failing = [
        FailingProvider(name, outage.since, waiting[name], describe(name, outage, waiting[name], parts.clock))
        for name, outage in sorted(found.items())
    ]
    late = outages.count_late(tx, parts.clock() - ANNOUNCE_SECONDS)
    return failing, sum(count for provider, count in late.items() if provider not in found)


def _calendar_problems(tx: Tx, parts: Parts) -> list[Problem]:
    diary, problems = parts.plugins.current.diary, []
    for record in calendars.every(tx).values():
        if record.failing_since:
            source = load(CalendarSource, record.source)
            names = ", ".join(one.name for one in diary.people_of(source)) if diary else ""
            message = Text(
                "the calendar of {name} has failed since {when}: {reason}",
                name=names or source.address,
                when=parts.clock.local(record.failing_since).strftime("%Y-%m-%d %H:%M"),
                reason=recognise(record.trouble),
            )
            problems.append(Problem(FILE, message, warning=True))
    return problems


def unlike_nodes(tx: Tx, node: str) -> list[Problem]:
    """A warning for each other node whose plugins/ is not the same as this one's."""
    problems = []
    for other, paths in nodes.plugin_differences(tx, node).items():
        named = ", ".join(paths[:_FILES_NAMED])
        if len(paths) > _FILES_NAMED:
            named = Text("{files} and {count} more", files=named, count=len(paths) - _FILES_NAMED)
        message = Text(
            "nodes {node} and {other} differ in {files}; give every node the same folder",
            node=node,
            other=other,
            files=named,
        )
        problems.append(Problem("plugins/", message, warning=True))
    return problems
