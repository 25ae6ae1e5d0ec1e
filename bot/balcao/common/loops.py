"""Two ways of running in the background that outlast any one failure."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, NoReturn, TypeVar

import structlog

K = TypeVar("K", bound=Hashable)
log = structlog.get_logger()


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> NoReturn:
    """Do `work` now, and again after each pause. A failure is logged once, until it changes."""
    last_failure = None
    while True:
        try:
            await work()
            last_failure = None
        except Exception as error:
            if repr(error) != last_failure:
                log.exception("a periodic job failed", job=getattr(work, "__qualname__", "?"))
            last_failure = repr(error)
        await asyncio.sleep(seconds)


async def cancel(*tasks: asyncio.Task[object]) -> None:
    """And wait until they have ended."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


class OnePerKey(Generic[K]):
    """Runs `work(key)` when woken: one at a time for a key, any number of keys at once."""

    def __init__(self, work: Callable[[K], Awaitable[None]]) -> None:
        self._work = work
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._again: set[K] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def wake(self, key: K) -> None:
        """There is new work. If the key is being worked on, it is done again afterwards."""
        self._again.add(key)
        self.ensure(key)

    def ensure(self, key: K) -> None:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def cancel(self) -> None:
        await cancel(*self._tasks.values())
        self._tasks.clear()

    async def _run(self, key: K) -> None:
        try:
            while True:
                self._again.discard(key)
                await self._work(key)
                if key not in self._again:
                    return
        except Exception:  # the rows still wait, and the next sweep comes back to them
            log.exception("background work failed", key=key)
        finally:
            del self._tasks[key]
