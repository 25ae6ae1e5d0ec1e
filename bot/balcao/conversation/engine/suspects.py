"""Tells a message that kills the process from one that was only running when it died.

A turn that two deaths have cut off is a suspect. Suspects start one at a time, and each is watched for a moment: a
death then is a strike. After that moment the next one starts, so none waits while another waits on the model. Other
turns take no notice of any of this.

A suspect with a strike is first held back. If the process dies meanwhile, something else is killing it, and the
suspect's strikes are cleared. So the last strike needs a process that lives long without the turn and dies with it.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from balcao.common.shutdown import Shutdown
from balcao.conversation.engine.giving_up import STRIKES
from balcao.store import turns
from balcao.store.conversations import Superseded
from balcao.store.database import Tx

SUSPECT_AFTER = 2
WATCH_SECONDS = 0.5
"""Doubled by each death that was no strike, to catch a message that kills slowly."""
HOLD_WATCHES = (0, 4, 30)
"""By strikes, how many times as long as its watch a suspect is held back. Chance seldom fits both."""
_LONGEST_HOLD_SECONDS = 300
_MOST_DOUBLINGS = 9

MarkTurn = Callable[[Callable[[Tx, int], None]], Awaitable[None]]
"""Commits a change to the suspect's turn."""


def is_suspect(attempt: turns.Attempt) -> bool:
    return attempt.interruptions >= SUSPECT_AFTER and attempt.strikes < STRIKES


class Suspects:
    def __init__(self, shutdown: Shutdown) -> None:
        self._shutdown = shutdown
        self._watch = asyncio.Lock()
        self._in_line = self._longest_line = 0

    @asynccontextmanager
    async def watching(self, attempt: turns.Attempt, mark: MarkTurn) -> AsyncIterator[None]:
        """Wait until the suspect may start, and watch the beginning of the block."""
        doublings = min(max(attempt.interruptions - SUSPECT_AFTER - attempt.strikes, 0), _MOST_DOUBLINGS)
        seconds = WATCH_SECONDS * 2**doublings
        await mark(turns.hold_back if attempt.strikes else turns.stand_by)
        if attempt.strikes:
            await self._shutdown.sleep(min(seconds * HOLD_WATCHES[attempt.strikes], _LONGEST_HOLD_SECONDS))
        await self._take_watch()
        try:
            self._shutdown.check()
            await mark(turns.watch)
        except BaseException:
            self._watch.release()
            raise
        # Those with no strike share the time, so that a long line moves as fast as a short one.
        timer = asyncio.create_task(self._stop_watching(seconds / (1 if attempt.strikes else self._longest_line), mark))
        timer.add_done_callback(lambda _: self._watch.release())
        try:
            yield
        finally:
            timer.cancel()

    async def _take_watch(self) -> None:
        self._in_line += 1
        self._longest_line = max(self._longest_line, self._in_line) if self._in_line > 1 else 1
        try:
            await self._watch.acquire()
        finally:
            self._in_line -= 1

    async def _stop_watching(self, seconds: float, mark: MarkTurn) -> None:
        await asyncio.sleep(seconds)
        with suppress(Superseded):
            await mark(turns.stop_watching)
