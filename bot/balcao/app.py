"""Wires the parts together. Nothing else does."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from balcao.channels.base import Address, Channel
from balcao.common.clock import Clock
from balcao.common.loops import every
from balcao.common.redaction import Redactor
from balcao.common.shutdown import Restart, Shutdown
from balcao.conversation.engine import broadcasting, diary_timers, timers
from balcao.conversation.engine.advance import Engine
from balcao.conversation.engine.intake import Intake
from balcao.conversation.handoff import deadlines
from balcao.conversation.tasks.cron import Cron
from balcao.conversation.tasks.runner import Tasks
from balcao.conversation.turn.parts import Parts
from balcao.delivery.alerts import Alerts
from balcao.delivery.desks.directory import Desks
from balcao.delivery.desks.reach import Reach
from balcao.delivery.desks.webhook import WebhookChannel
from balcao.delivery.failures import DeliveryFailures
from balcao.delivery.links import FileLinks
from balcao.delivery.sender import OutboxSender
from balcao.model.client import ModelClient
from balcao.office import logins
from balcao.operations import otlp, retention
from balcao.operations.calendar_sync import CalendarSync
from balcao.operations.kept_backups import DailyBackup
from balcao.operations.shutdowns import ShutdownWatch
from balcao.operations.template_watch import TemplateWatch
from balcao.operations.weekly_note import WeeklyNote
from balcao.settings import Settings
from balcao.store import installation
from balcao.store.connect import using_database
from balcao.trust import Trust
from balcao.workspace.actions.pool import WorkerPool
from balcao.workspace.diary.calendars.clients import Calendars
from balcao.workspace.edits.editor import Editor
from balcao.workspace.knowledge.base import Knowledge
from balcao.workspace.marketplace.market import Marketplace
from balcao.workspace.mcp.servers import Servers
from balcao.workspace.plugins import Plugins
from balcao.workspace.skills.http import SkillHttp
from balcao.workspace.stubs import Stubs

_RELISTEN_SECONDS = 5
_LAST_SENDS_SECONDS = 5


@dataclass(frozen=True, slots=True)
class App:
    parts: Parts
    intake: Intake
    engine: Engine
    sender: OutboxSender
    tasks: Tasks
    links: FileLinks
    loaded: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once `balcao serve` has loaded the plugins."""
    takes_webhooks: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once the channels listen, here or on another node. Before that, a webhook would overtake missed messages."""

    @property
    def is_serving(self) -> bool:
        return self.loaded.is_set() and not self.parts.shutdown.begun

    async def listen(self) -> None:
        """Receive on every channel until cancelled. Of several nodes, one does this."""
        channels = self.parts.channels.values()
        listening = asyncio.gather(*(every(_RELISTEN_SECONDS, partial(one.listen, self.intake)) for one in channels))
        self.takes_webhooks.set()
        await listening

    async def keep_time(self) -> None:
        """Run reminders, cron, retention and the periodic checks until cancelled. Of several nodes, one does this."""
        await self.loaded.wait()
        parts = self.parts
        sweep = partial(retention.sweep_when_sure, parts.db, parts.clock, parts.settings.balcao_retention_days)
        await asyncio.gather(
            every(timers.TICK_SECONDS, partial(timers.fire_reminders, parts)),
            every(timers.TICK_SECONDS, partial(broadcasting.tick, parts)),
            every(timers.TICK_SECONDS, partial(deadlines.tick, parts)),
            diary_timers.watch(parts, timers.TICK_SECONDS),
            every(timers.TICK_SECONDS, Cron(parts).tick),
            every(timers.TICK_SECONDS, ShutdownWatch(parts).tick),
            every(timers.TICK_SECONDS, TemplateWatch(parts).tick),
            every(timers.TICK_SECONDS, WeeklyNote(parts).tick),
            every(logins.SWEEP_SECONDS, partial(logins.end_lapsed, parts)),
            CalendarSync(parts).run(),
            DailyBackup(parts).run(),
            every(retention.SWEEP_SECONDS, sweep),
        )

    async def finish_sending(self) -> None:
        """Begin no more sends, and give those under way a moment, since one that is cut off may arrive twice."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.sender.finish(), _LAST_SENDS_SECONDS)


@asynccontextmanager
async def open_app(
    settings: Settings,
    channels: Sequence[Channel] = (),
    *,
    clock: Clock | None = None,
    only_desk: Address | None = None,
    stubs: Stubs | None = None,
    model: ModelClient | None = None,
    restart: Restart | None = None,
) -> AsyncIterator[App]:
    """The bot with its teams loaded, and nothing running. `plugins.sync()` loads the rest."""
    async with AsyncExitStack() as stack:
        for channel in channels:
            stack.push_async_callback(channel.close)
        clock, redact = clock or Clock(settings.zone), Redactor(settings.credentials)
        by_name = {channel.name: channel for channel in channels}
        trust = Trust(settings, by_name)
        db = await stack.enter_async_context(using_database(settings))
        await db.write(installation.ensure_identity)

        model = model or ModelClient(settings)
        shutdown = Shutdown()
        pool, http = WorkerPool(settings, shutdown=shutdown), SkillHttp(settings, stubs=stubs)
        knowledge, servers = Knowledge(db, settings, model), Servers(settings, stubs)
        calendars = Calendars(settings)
        for part in (calendars, model, pool, http, knowledge, servers):
            stack.push_async_callback(part.close)
        editor = Editor(db, settings, rehearsing=only_desk is not None)
        plugins = Plugins(settings, db, clock, pool, knowledge, editor, servers)
        await plugins.sync_teams()

        links = await FileLinks.open(db, settings.public_url, clock)
        alerts = Alerts(trust, clock, redact, settings.balcao_language)
        market = Marketplace(settings, plugins.skills, db, rehearsing=only_desk is not None)
        reach = Reach(by_name, clock, settings)
        desks = Desks(by_name, trust, links, settings.balcao_language, reach, only_desk)
        parts = Parts(
            clock,
            db,
            trust,
            desks,
            plugins,
            settings,
            redact,
            by_name,
            alerts,
            model,
            pool,
            http,
            market,
            shutdown,
            stubs,
            restart=restart,
            calendars=None if only_desk else calendars,
        )
        failures = DeliveryFailures(
            settings, clock, alerts, redact, lambda tx, letter: desks.may_read(tx, letter, plugins.current.teams)
        )
        outlets = by_name | {WebhookChannel.name: WebhookChannel(lambda: plugins.current.teams)}
        sender = OutboxSender(db, clock, outlets, failures, links)
        engine, tasks = Engine(parts), Tasks(parts)
        # With `only_desk` this is a rehearsal, whose traces do not belong among the real ones.
        if not only_desk and (exporter := otlp.start_if_wanted(settings, clock, redact)):
            stack.push_async_callback(asyncio.to_thread, exporter.close)
            engine.observers.append(exporter.turn_ended)
            tasks.observers.append(exporter.task_ended)
        yield App(parts, Intake(parts, failures), engine, sender, tasks, links)
