"""The knowledge bases of a workspace: kept in step with plugins/knowledge/, and searched."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import structlog

from balcao.common.text import clean, fold, shorten
from balcao.errors import OwnerError, Problem
from balcao.model.client import ModelClient
from balcao.settings import Settings
from balcao.store import knowledge as store
from balcao.store.database import Database, Row
from balcao.workspace.knowledge import files
from balcao.workspace.knowledge.context import Grounding, SmallDocuments, alternating, fitting
from balcao.workspace.knowledge.extract import is_text
from balcao.workspace.knowledge.headings import Headings
from balcao.workspace.knowledge.meaning import Meaning
from balcao.workspace.knowledge.passage import Passage
from balcao.workspace.knowledge.rerank import Ask, reranked
from balcao.workspace.knowledge.retrieval import THRESHOLD, Corpus
from balcao.workspace.search import words
from balcao.workspace.search.ranking import QUESTION_CHARS, Query
from balcao_messages import Text

__all__ = ["Ask", "Found", "Grounding", "Knowledge", "Passage"]

log = structlog.get_logger()

_RERANKED = 10
_EARLIER_MESSAGES = 4
_FOLLOW_UP_CONCEPTS = 2
_FEW_DOCUMENTS, _LITTLE_TEXT_BYTES = 50, 200_000
_PROGRESS_SECONDS = 5
"""How often a long reading makes what it has so far searchable."""
_AGAIN = " again"
"""After the stamp of a file that is to be read again at the next start."""


@dataclass(frozen=True, slots=True)
class Found:
    """The best passages first. They are there even when none reaches the threshold."""

    passages: tuple[Passage, ...]
    confident: bool
    threshold: float = THRESHOLD


class Knowledge:
    def __init__(
        self,
        db: Database,
        settings: Settings,
        model: ModelClient,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.headings = Headings(())
        self._db = db
        self._folder = settings.plugins / "knowledge"
        self._reader = files.DocumentReader(db, settings, model)
        name = settings.openai_embedding_model
        self._meaning = Meaning(db, model, name, clock) if name and model.configured else None
        self._documents: dict[str, Row] = {}
        self._corpus = Corpus()
        self._small = SmallDocuments(())
        self._loaded: list[tuple[str, str, int]] = []
        self._loading = asyncio.Lock()
        self._passed_over: list[Problem] = []
        self._syncing = asyncio.Lock()
        self._in_step = False
        self._indexed_bases: set[str] = set()
        self._unread: set[str] = set()
        """The bases in which some document cannot be searched yet."""
        self._unread_in_store: set[str] = set()
        self._surveyed = asyncio.Event()
        self._seconds_at_start = 0.0

    @property
    def bases(self) -> tuple[str, ...]:
        return tuple(sorted(self._indexed_bases | self._unread))

    @property
    def has_documents(self) -> bool:
        return bool(self._indexed_bases or self._unread)

    @property
    def is_reading(self) -> bool:
        """While it is, a search that finds nothing does not show that the documents have no answer."""
        return bool(self._unread)

    @property
    def problems(self) -> tuple[Problem, ...]:
        found = [
            problem
            for path, row in self._documents.items()
            for problem in files.problems_of(path, row["digest"], row["problem"])
        ]
        if self._meaning and (reason := self._meaning.trouble):
            message = Text(
                "some passages are searched by words alone until they can be embedded: {reason}", reason=reason
            )
            found.append(files.problem("", message, warning=True))
        return (*found, *self._passed_over)

    @property
    def passages(self) -> Sequence[Passage]:
        return self._corpus.passages

    def has_read(self, name: str) -> bool:
        return name in self._documents

    async def names(self) -> list[str]:
        """The documents in the folder now, read or not."""
        return list((await asyncio.to_thread(files.scan, self._folder))[0])

    async def sync(self) -> tuple[Problem, ...]:
        """Index the files that changed. Their embeddings follow in the background."""
        async with self._syncing:
            afresh, self._in_step = not self._in_step, False
            try:
                sources, self._passed_over = await asyncio.to_thread(files.scan, self._folder, self._reader.manner)
                if not self._surveyed.is_set():  # even what was read before is not in memory yet
                    self._unread = set(map(files.base_of, sources))
                    self._seconds_at_start = _worth_waiting_for(sources)
            finally:
                self._surveyed.set()
            # Before the index is loaded, so that no answer comes from a file that was deleted while the bot was off.
            known = await self._db.read(store.paths) if afresh else self._documents.keys()
            if gone := known - sources.keys():
                await self._db.write(store.remove_documents, gone)
            if afresh:
                await self.refresh()
            stale = {path: source for path, source in sources.items() if self._is_stale(path, source, afresh)}
            await self._mark_unread(set(map(files.base_of, stale)))
            if await self._index_all(stale) or gone:
                await self._db.write(store.publish)
            if gone or stale:
                await self.refresh()
            await self._mark_unread(set())
            self._in_step = True
            if self._meaning:
                self._meaning.catch_up()
        return self.problems

    async def wait_at_start(self) -> None:
        """For a few documents, which are read in a moment, and not for many."""
        await self._surveyed.wait()
        await self.wait_until_read(self._seconds_at_start)

    async def wait_until_read(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.is_reading:
                    await asyncio.sleep(0.01)

    async def refresh(self) -> None:
        """Learn what is indexed, which another node may have changed."""
        try:
            await self._load()
        finally:
            self._surveyed.set()
        if self._meaning:
            await self._meaning.refresh()

    async def _load(self) -> None:
        async with self._loading:
            rows, unread = await self._db.read(lambda tx: (store.documents(tx), store.unread_bases(tx)))
            indexed = [(row["path"], row["digest"], row["last_id"]) for row in rows if row["passages"]]
            if indexed != self._loaded:
                corpus = await asyncio.to_thread(Corpus, await self._db.read(store.passages))
                self._corpus, self._loaded = corpus, indexed
                self._small, self.headings = SmallDocuments(corpus.passages), Headings(corpus.passages)
            self._documents = {row["path"]: row for row in rows}
            self._indexed_bases = {row["base"] for row in rows if row["passages"]}
            self._unread_in_store = unread
            if not self._syncing.locked():
                self._unread = unread

    async def settle(self) -> None:
        """Wait until the embedding that is under way has finished or failed."""
        if self._meaning:
            await self._meaning.settle()

    async def close(self) -> None:
        if self._meaning:
            await self._meaning.close()

    async def search(
        self,
        query: str,
        base: str | None = None,
        top_k: int = 3,
        rerank: bool = False,
        ask: Ask | None = None,
    ) -> Found:
        base = None if base is None else self._known(base)
        query = clean(query[:QUESTION_CHARS])
        passages: Sequence[Passage] = await self._ranked(query, self._corpus.read(query), base) if top_k > 0 else ()
        if rerank and ask and passages:
            passages = await reranked(query, passages[: max(top_k, _RERANKED)], ask)
        return Found(tuple(passages[:top_k]), _is_confident(passages))

    async def context(self, question: str, earlier: Sequence[str], room: int) -> Grounding:
        """What to give the model with `question`, in `room` bytes. `earlier` is the session so far, oldest first."""
        whole = self._small.within(room)
        if whole is self._small.all:
            return Grounding(whole.text, confident=bool(whole.text))
        if words.is_small_talk(question := clean(question[:QUESTION_CHARS])):
            return Grounding(whole.text)
        asked = self._corpus.read(question)
        passages = await self._ranked(question, asked, None, in_a_hurry=True)
        confident = _is_confident(passages)
        is_brief = len(asked.sought) <= _FOLLOW_UP_CONCEPTS
        if earlier and (is_brief or not confident):
            followed = self._corpus.rank_follow_up(asked, earlier[-_EARLIER_MESSAGES:])
            passages = alternating(followed, passages) if is_brief else alternating(passages, followed)
        rest = (passage for passage in passages if passage.document not in whole.documents)
        return Grounding(whole.text, fitting(rest, room - whole.size), confident)

    async def _ranked(self, text: str, asked: Query, base: str | None, *, in_a_hurry: bool = False) -> list[Passage]:
        if not self.has_documents or not asked.sought:
            return []
        closeness = None
        if self._meaning:
            closeness = await (self._meaning.compare_or_skip if in_a_hurry else self._meaning.compare)(text, base)
        return self._corpus.rank(asked, base, closeness)

    def _known(self, base: str) -> str:
        for known in sorted(self.bases, key=lambda name: name != base):
            if fold(known) == fold(base):
                return known
        known = f"use one of: {', '.join(self.bases)}" if self.bases else "plugins/knowledge/ has no documents"
        raise OwnerError(f'There is no knowledge base "{shorten(clean(base), 80)}"; {known}')

    def _is_stale(self, path: str, source: files.SourceFile, afresh: bool) -> bool:
        row = self._documents.get(path)
        if row and row["stamp"] == source.stamp + _AGAIN:
            return afresh
        return row is None or row["stamp"] != source.stamp

    async def _mark_unread(self, bases: set[str]) -> None:
        """In the store too, for the other nodes."""
        self._unread = bases
        if bases != self._unread_in_store:
            await self._db.write(store.mark_unread, bases)
            self._unread_in_store = bases

    async def _index_all(self, stale: dict[str, files.SourceFile]) -> bool:
        """Whether any had changed. What is out of date goes first, and then what is quick to read."""
        changed, shown_at, last_was_quick = 0, time.monotonic(), False
        for path in sorted(stale, key=lambda path: (path not in self._documents, not is_text(path))):
            if time.monotonic() - shown_at > _PROGRESS_SECONDS or (last_was_quick and not is_text(path)):
                await self.refresh()
                shown_at = time.monotonic()
            changed += await self._index(path, stale[path])
            last_was_quick = is_text(path)
        if changed:
            log.info("the documents are read", changed=changed)
        return bool(changed)

    async def _index(self, path: str, source: files.SourceFile) -> bool:
        """Whether the file's content had changed."""
        row = self._documents.get(path)
        reading = await self._reader.read(path, source, row["digest"] if row else None)
        if reading is None:
            await self._db.write(store.restamp, path, source.stamp)
            return False
        await self._db.write(
            store.save_document,
            path,
            files.base_of(path),
            source.stamp + _AGAIN if reading.again else source.stamp,
            reading.digest,
            reading.problem,
            reading.passages,
        )
        return True


def _worth_waiting_for(sources: dict[str, files.SourceFile]) -> float:
    """Seconds. A little text never takes this long, and anything else may take minutes."""
    if len(sources) > _FEW_DOCUMENTS:
        return 0
    is_little = sum(source.size for source in sources.values()) < _LITTLE_TEXT_BYTES and all(map(is_text, sources))
    return 10 if is_little else 0.5


def _is_confident(passages: Sequence[Passage]) -> bool:
    return bool(passages) and passages[0].score >= THRESHOLD
