"""Queues task agents by their cron lines, on the workspace's clock."""

import uuid
from datetime import datetime, timedelta
from itertools import takewhile

from cronsim import CronSim

from balcao.office.office import Office
from balcao.store import meta, task_runs
from balcao.store.database import Tx

CATCH_UP = timedelta(hours=1)
_LOOKED_UNTIL = "cron looked until"
_LAST_MOMENT = "last scheduled moment of"


class Cron:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._minute: datetime | None = None

    async def tick(self) -> None:
        now = self._office.clock.now()
        minute = now.replace(second=0, microsecond=0)
        schedules = {name: spec.schedule for name, spec in self._office.plugins.current.tasks.items() if spec.schedule}
        if minute != self._minute:
            await self._office.db.write(self._queue_due, schedules, now)
            self._minute = minute

    def _queue_due(self, tx: Tx, schedules: dict[str, str], now: datetime) -> None:
        """Of the moments missed while the bot was down, only the last is made up for, and only if it is recent."""
        tx.lock("cron")
        looked_until = float(meta.get(tx, _LOOKED_UNTIL) or now.timestamp())
        if looked_until > now.timestamp():  # the clock has been set back
            looked_until = now.timestamp() - 60
        since = self._office.clock.local(max(looked_until, now.timestamp() - CATCH_UP.total_seconds()))
        for name, schedule in schedules.items():
            due = list(takewhile(lambda at: at.timestamp() <= now.timestamp(), CronSim(schedule, since)))
            # A clock that is set back comes to the same moment twice.
            if due and meta.change(tx, f"{_LAST_MOMENT} {name}", due[-1].timestamp()):
                task_runs.add(tx, str(uuid.uuid4()), name, {}, "cron", now.timestamp())
        meta.put(tx, _LOOKED_UNTIL, now.timestamp())
