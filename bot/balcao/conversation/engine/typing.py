"""Shows that the bot is writing, when a turn is slow enough to be noticed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from balcao.conversation.turn.turn import Turn

AFTER_SECONDS = 0.3


@contextmanager
def typing(turn: Turn) -> Iterator[None]:
    showing: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        AFTER_SECONDS, lambda: showing.append(asyncio.create_task(_show(turn)))
    )
    try:
        yield
    finally:
        timer.cancel()
        for task in showing:
            task.cancel()


async def _show(turn: Turn) -> None:
    address = turn.conversation.address
    channel = turn.channels.get(address.channel)
    while channel and not turn.handoff and (again := await channel.typing(address, turn.incoming[-1].message_id)):
        await asyncio.sleep(again)
