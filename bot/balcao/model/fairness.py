"""A cap on concurrent calls that one busy sender cannot take from the rest."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairCap:
    """A semaphore whose freed slots go to the waiting senders in rotation."""

    def __init__(self, slots: int) -> None:
        self._free = slots
        self._waiting: OrderedDict[str, deque[asyncio.Future[None]]] = OrderedDict()

    @asynccontextmanager
    async def slot(self, sender: str) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            await self._wait(sender)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, sender: str) -> None:
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(sender, deque()).append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # the slot arrived together with the cancellation
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._waiting:
            sender, queue = self._waiting.popitem(last=False)
            granted = queue.popleft()
            if queue:
                self._waiting[sender] = queue
            if not granted.cancelled():
                granted.set_result(None)
                return
        self._free += 1
