"""Keeps the search index and the daily counts up with the transcript, in writes too short to hold a turn up."""

import asyncio
import re
import unicodedata
from typing import NoReturn

from balcao.common.loops import every
from balcao.office.office import Office
from balcao.store.dashboard import index as store
from balcao.store.database import StoreUnavailable
from balcao.web.dashboard.hiding import hider

_BATCH = 250
_EVERY_SECONDS = 10
_BETWEEN_BATCHES_SECONDS = 0.02
_MOST_WORDS = 8
_ACCENTS = re.compile("[\u0300-\u036f]")


def searchable(text: str) -> str:
    """No case and no accents. Unlike `fold`, it makes no call for each letter, which would slow a long history."""
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def search_words(typed: str) -> list[str]:
    return searchable(typed).split()[:_MOST_WORDS]


class Indexer:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._hide = hider(office.settings, for_admins=False)  # since staff search it too

    async def run(self) -> NoReturn:
        await every(_EVERY_SECONDS, self.catch_up)

    async def catch_up(self) -> None:
        while not await self._step():
            await asyncio.sleep(_BETWEEN_BATCHES_SECONDS)

    async def index_batch(self) -> bool:
        """One batch, for a page that is about to be shown. Gives whether that was all."""
        try:
            return await self._step()
        except StoreUnavailable:  # a full disk is when the overview is needed most
            return False

    async def _step(self) -> bool:
        db = self._office.db
        if not await db.read(store.is_behind):
            return True
        await db.write(store.advance, _BATCH, lambda text: searchable(self._hide(text)), self._office.clock.zone)
        return not await db.read(store.is_behind)
