"""Search by meaning: embeds passages in the background, and compares questions with them."""

import asyncio
import importlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import structlog

from balcao.common.loops import cancel
from balcao.model.client import ModelClient
from balcao.model.errors import ContextTooLong, ModelUnavailable, RequestRejected
from balcao.store import knowledge as store
from balcao.store.database import Database, Row, StoreUnavailable
from balcao.workspace.knowledge.retrieval import Closeness
from balcao_messages import Text

if TYPE_CHECKING:
    from balcao.workspace.knowledge.vectors import Vectors

log = structlog.get_logger()

_BATCH = 32
_PAGE = 500
_QUESTION_SECONDS = 4
_HURRIED_SECONDS = 1
_REST_SECONDS = 30
_UNRELATED = (
    "Granite forms when magma cools slowly underground.",
    "The second movement of the symphony is in a minor key.",
    "As baleias migram para o norte durante o inverno.",
    "O império caiu depois de três séculos de guerras.",
)


class Meaning:
    def __init__(self, db: Database, model: ModelClient, name: str, clock: Callable[[], float]) -> None:
        self.trouble: str | None = None
        """Why some passages have no embedding yet."""
        self._db, self._model, self._name, self._clock = db, model, name, clock
        self._progress = (0, 0, 0)
        self._vectors: Vectors | None = None
        self._loading = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._comparisons: set[asyncio.Task[Closeness | None]] = set()
        self._embed_after = self._ask_after = self._hurry_after = 0.0

    async def refresh(self) -> None:
        progress = await self._db.read(store.embedding_progress, self._name)
        async with self._loading:
            if progress != self._progress:
                self._progress, self._vectors = progress, None

    def catch_up(self) -> None:
        """Start on the passages that lack an embedding, unless that is under way or has just failed."""
        total, done, _ = self._progress
        if done == total:
            self.trouble = None
        elif (self._task is None or self._task.done()) and self._clock() >= self._embed_after:
            self._task = asyncio.create_task(self._embed_missing())

    async def settle(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def close(self) -> None:
        await cancel(*self._comparisons, *filter(None, [self._task]))

    async def compare_or_skip(self, question: str, base: str | None) -> Closeness | None:
        """For a search that every turn makes. A late comparison runs on, since it may be loading the vectors."""
        if self._clock() < self._hurry_after:
            return None
        comparison = asyncio.create_task(self.compare(question, base))
        self._comparisons.add(comparison)
        comparison.add_done_callback(self._comparisons.discard)
        await asyncio.wait([comparison], timeout=_HURRIED_SECONDS)
        if comparison.done():
            return comparison.result()
        self._hurry_after = self._clock() + _REST_SECONDS
        return None

    async def compare(self, question: str, base: str | None) -> Closeness | None:
        """None when the search must go by words alone."""
        _, done, _ = self._progress
        if not done or self._clock() < self._ask_after:
            return None
        try:
            vectors = await self._loaded()
            (embedding,) = await self._promptly([question])
        except ModelUnavailable as failure:
            log.warning("searching by words alone", reason=failure.reason)
            self._ask_after = self._clock() + _REST_SECONDS
            return None
        from balcao.workspace.knowledge.vectors import unit

        (direction,) = unit([embedding])
        if direction.nbytes != vectors.size or not vectors.complete:  # another model behind the same name
            await self._db.write(store.drop_vectors_unlike, direction.nbytes)
            await self.refresh()
            return None
        return vectors.compare(direction, base)

    async def _promptly(self, texts: Sequence[str]) -> list[list[float]]:
        await self._model.warm_up()
        try:
            async with asyncio.timeout(_QUESTION_SECONDS):
                return await self._model.embed(texts)
        except TimeoutError:
            raise ModelUnavailable(Text("the embedding model took over {limit} s", limit=_QUESTION_SECONDS)) from None

    async def _loaded(self) -> "Vectors":
        async with self._loading:
            if self._clock() < self._ask_after:
                raise ModelUnavailable(Text("the embedding model has just failed"))
            if self._vectors is None:
                unrelated = await self._promptly(_UNRELATED)
                await _load_numpy()
                from balcao.workspace.knowledge.vectors import Vectors, unit

                rows: list[Row] = []
                while page := await self._db.read(store.vectors, self._name, _last_id(rows), _PAGE):
                    rows += page
                self._vectors = await asyncio.to_thread(Vectors, rows, unit(unrelated))
            return self._vectors

    async def _embed_missing(self) -> None:
        before = self._progress
        try:
            self.trouble = await self._embed_all()
            if await self._db.read(store.embedding_progress, self._name) != before:
                await self._db.write(store.publish)
                await self.refresh()
        except StoreUnavailable as failure:
            self.trouble = str(failure)
        if self.trouble:
            log.warning("some passages have no embedding yet", reason=self.trouble)
            self._embed_after = self._clock() + _REST_SECONDS

    async def _embed_all(self) -> str | None:
        """Gives the reason if any passage is left without an embedding."""
        await _load_numpy()
        rows: list[Row] = []
        refusal = None
        try:
            while rows := await self._db.read(store.unembedded, self._name, _last_id(rows), _BATCH):
                if await self._embed(rows):
                    # One passage that the server will not take must not hold back the rest.
                    await self._model.embed(_UNRELATED[:1])  # raises if it takes nothing at all
                    for row in rows:
                        refusal = await self._embed([row]) or refusal
        except ModelUnavailable as failure:
            return failure.reason
        return refusal

    async def _embed(self, rows: Sequence[Row]) -> str | None:
        """Gives the reason if the server refuses these texts."""
        from balcao.workspace.knowledge.vectors import unit

        try:
            embeddings = await self._model.embed([f"{row['title']}\n{row['text']}" for row in rows])
        except (ContextTooLong, RequestRejected) as refusal:
            if isinstance(refusal, RequestRejected) and refusal.status not in (400, 422):
                raise
            return refusal.reason
        pairs = [(row["digest"], v.tobytes()) for row, v in zip(rows, unit(embeddings), strict=True)]
        await self._db.write(store.save_vectors, self._name, pairs)
        return None


async def _load_numpy() -> None:
    await asyncio.to_thread(importlib.import_module, "balcao.workspace.knowledge.vectors")


def _last_id(rows: Sequence[Row]) -> int:
    return int(rows[-1]["id"]) if rows else 0
