"""The whole pipeline on a database of its own, with the terminal as the only channel and every desk."""

import asyncio
import re
import tempfile
import uuid
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from datetime import datetime
from pathlib import Path

from balcao.app import App, open_app
from balcao.channels.base import Address, Button, Incoming, Quote, Sender
from balcao.channels.terminal import Shown, TerminalChannel
from balcao.common.choosing import which
from balcao.common.clock import Clock
from balcao.common.locking import exclusive
from balcao.common.loops import cancel, every
from balcao.common.roles import Role
from balcao.common.text import fold
from balcao.conversation.engine import timers
from balcao.delivery.desks.chat import number_in
from balcao.model.client import ModelClient
from balcao.schedulers.standalone import Standalone
from balcao.settings import Settings
from balcao.store import contacts, conversations, handoffs, rehearsal, sqlite_file
from balcao.store.connect import open_existing
from balcao.store.database import Database, Tx
from balcao.workspace.stubs import Stubs
from balcao_messages import Text

DESK = Address(TerminalChannel.name, "desk")
_KEPT_WITH_BUTTONS = 100

_NUMBERED = re.compile(r"#(\d{1,15})\s+(.+)", re.DOTALL)
_ONLY_HERE = Text("That holds only in this rehearsal. The real bot is unchanged.")


class Rehearsal:
    def __init__(self, app: App, scheduler: Standalone, remark: Callable[[Shown], None] | None = None) -> None:
        """`remark` shows a person what the rehearsal itself has to say. A scripted test has none."""
        self.app = app
        self.last_handoff: int | None = None
        """The hand-off that the desk heard of last, and that it answers."""
        self.with_buttons: deque[Shown] = deque(maxlen=_KEPT_WITH_BUTTONS)
        """The latest messages that have any, oldest first."""
        self._scheduler, self._remark = scheduler, remark

    async def write(self, text: str, role: Role, who: str | None = None) -> None:
        """Write as the contact `who`, by default the one named after the role, and wait for all that follows."""
        who = who or role.value
        parts = self.app.parts
        before = await parts.db.read(rehearsal.last_change)
        await self._send(text, who, role)
        if self._remark and await parts.db.read(rehearsal.last_change) != before:
            self._remark(Shown(who, _ONLY_HERE(parts.settings.balcao_language), None))

    def button(self, chat: str, label: str) -> Button | None:
        """The newest with that label, even if it is stale by now, or else with that number in the newest message."""
        rows = [shown.buttons for shown in reversed(self.with_buttons) if shown.chat == chat]
        if same := next((one for row in rows for one in row if fold(one.label) == fold(label)), None):
            return same
        index = which(label, [one.label for one in rows[0]]) if rows else None
        return None if index is None else rows[0][index]

    async def tap(self, button: Button, role: Role, who: str | None = None) -> None:
        await self._send("", who or role.value, role, button=button.data)

    async def write_at_desk(self, text: str, handoff: int | None = None) -> None:
        """A text that starts with the number of an open hand-off, as `#2 Hello`, is for that one."""
        named = _NUMBERED.fullmatch(text)
        if named and (found := await self.app.parts.db.read(handoffs.get, int(named[1]))) and found.is_live:
            handoff, text = found.id, named[2]
        number = handoff or self.last_handoff
        quote = Quote("", f"#{number} · ", from_bot=True) if number else None
        await self._send(text, DESK.chat, Role.STAFF, quote)

    async def move_to(self, moment: datetime) -> None:
        """Set the clock, and wait for the reminders and checks that this makes due."""
        self.app.parts.clock.set(moment)
        await self.app.parts.plugins.sync_teams()
        await timers.tick(self.app.parts)
        await self.settle()

    async def settle(self) -> None:
        """Wait until all is answered and sent, including what has been written first to others."""
        await self._scheduler.settle()
        while await timers.write_first(self.app.parts):
            await self._scheduler.settle()
        await self._scheduler.settle()  # the ticking clock may have moved the last of them first

    async def introduce(self, who: str, role: Role, real_id: str) -> None:
        """Give someone an id on a real channel, by which actions know them and can write to them."""

        def cast(tx: Tx) -> None:
            contact = contacts.ensure(tx, TerminalChannel.name, [who, real_id])
            contacts.grant(tx, contact.id, role, demotion=False)
            phone = real_id.removeprefix("whatsapp:") if real_id.startswith("whatsapp:") else None
            contacts.heard_from(tx, contact, who, phone, at=0)
            conversations.touch(tx, contact.id, Address(TerminalChannel.name, who), self.app.parts.clock())

        await self.app.parts.db.write(cast)

    async def adopt_choices(self, real: Database) -> None:
        """Follow the real database's skill switches, URL grants and closures."""
        await self.app.parts.db.write(rehearsal.adopt, await real.read(rehearsal.choices))
        await self.app.parts.plugins.sync()

    async def _send(
        self, text: str, who: str, role: Role, quote: Quote | None = None, button: str | None = None
    ) -> None:
        def cast(tx: Tx) -> None:
            contact = contacts.ensure(tx, TerminalChannel.name, [who])
            contacts.grant(tx, contact.id, role, demotion=False)

        await self.app.parts.db.write(cast)
        key, sender = uuid.uuid4().hex, Sender((who,), who[:1].upper() + who[1:])
        address = Address(TerminalChannel.name, who)
        await self.app.intake.receive(
            [Incoming(key, address, sender, text, message_id=key, quote=quote, button=button)]
        )
        await self.settle()


@asynccontextmanager
async def rehearse(
    settings: Settings,
    show: Callable[[Shown], None],
    *,
    at: datetime | None = None,
    scratch: bool = False,
    stubs: Stubs | None = None,
    model: ModelClient | None = None,
    real: Database | None = None,
) -> AsyncIterator[Rehearsal]:
    """Conversations start afresh, and no cron line fires.

    Memory and records last from one rehearsal to the next, and the real database's choices are followed.
    A running bot passes that database as `real`, since it could not open it again after a newer node's migration.
    With `scratch`, the database is empty and is thrown away. A `model` takes the place of the configured one.
    """

    def heard(shown: Shown) -> None:
        if shown.chat == DESK.chat:
            running.last_handoff = number_in(shown.text) or running.last_handoff
        if shown.buttons:
            running.with_buttons.append(shown)
        show(shown)

    async with AsyncExitStack() as stack:
        url = stack.enter_context(database_apart(settings, scratch=scratch))
        apart = {"database_url": url, "balcao_sender_rate": 0, "balcao_burst_wait": 0}
        opening = open_app(
            settings.model_copy(update=apart),
            [TerminalChannel(heard)],
            clock=Clock(settings.zone, at),
            only_desk=DESK,
            stubs=stubs,
            model=model,
        )
        app = await stack.enter_async_context(opening)
        await app.parts.db.write(rehearsal.clear_conversations)
        scheduler = Standalone(app)
        running = Rehearsal(app, scheduler, None if scratch else show)
        async with AsyncExitStack() as briefly:
            real = None if scratch else real or await briefly.enter_async_context(open_existing(settings))
            await (running.adopt_choices(real) if real else app.parts.plugins.sync())

        background = [
            asyncio.create_task(work)
            for work in (
                scheduler.work(),
                app.parts.plugins.watch(),
                every(timers.TICK_SECONDS, lambda: timers.tick(app.parts)),
            )
        ]
        try:
            yield running
        finally:
            await cancel(*background)


@contextmanager
def database_apart(settings: Settings, *, scratch: bool = False) -> Iterator[str]:
    """The URL of a database that no bot runs on. Unless that is in use, it is the last one, with its documents read."""
    with ExitStack() as stack:
        path = settings.data / "rehearsal.db"
        if scratch or not stack.enter_context(exclusive(path)) or (path.exists() and sqlite_file.flaw_in(path)):
            path = Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name
        yield f"sqlite:///{path}"
