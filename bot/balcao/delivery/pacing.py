"""Keeps sends within a provider's rate, and consecutive ones in their order."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

DELIVERY_WAIT_SECONDS = 3


class Pace:
    """Spaces the sends of one channel evenly."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / per_second if per_second else 0
        self._turn = asyncio.Lock()
        self._next_at = 0.0

    async def wait(self) -> None:
        if self._interval:
            loop = asyncio.get_running_loop()
            async with self._turn:
                await asyncio.sleep(max(0, self._next_at - loop.time()))
                self._next_at = loop.time() + self._interval


class Confirmations:
    """Lets a send wait until the one before it has arrived, or its reader has answered."""

    def __init__(self) -> None:
        self._expected: dict[str, asyncio.Event] = {}

    def confirm(self, key: str) -> None:
        if arrived := self._expected.get(key):
            arrived.set()

    @contextmanager
    def expecting(self, key: str, arrived: asyncio.Event) -> Iterator[None]:
        self._expected[key] = arrived
        try:
            yield
        finally:
            self._expected.pop(key, None)

    @staticmethod
    async def wait(arrived: asyncio.Event) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(arrived.wait(), DELIVERY_WAIT_SECONDS)
