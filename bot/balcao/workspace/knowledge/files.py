"""The files under plugins/knowledge/, and each one made ready for the index."""

import asyncio
import hashlib
import os
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import structlog

from balcao.common.text import clean
from balcao.errors import OwnerError, Problem
from balcao.model.client import ModelClient
from balcao.settings import Settings
from balcao.store.database import Database, StoreUnavailable
from balcao.workspace.knowledge.extract import SUFFIXES, extract_parts, is_text, no_text, number_locale
from balcao.workspace.knowledge.outline import Excerpt, Picture
from balcao.workspace.knowledge.scans import Scans
from balcao.workspace.search import words
from balcao_messages import Text

log = structlog.get_logger()
T = TypeVar("T")

LOOSE_BASE = "general"
MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_MAX_FILES = 5000
_LITTER = ("thumbs.db", "desktop.ini", "~", ".tmp", ".bak")
# Raise this when extraction or stemming changes, and every workspace indexes its files again.
_FORMAT = 6
_UNFINISHED = "unfinished"
"""In place of the digest of a file whose pictures the model failed to read, so that it is read again."""
_MOST_WARNINGS = 10
_SAVE_AS = {
    **dict.fromkeys((".doc", ".rtf", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".xlsb", ".numbers"), ".xlsx"),
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".key"), ".pptx"),
    **dict.fromkeys((".heic", ".heif", ".avif", ".svg"), ".jpg"),
    ".gdoc": ".docx",
    ".gsheet": ".xlsx",
    ".gslides": ".pptx",
}


@dataclass(frozen=True, slots=True)
class SourceFile:
    location: str
    stamp: str
    """Changes whenever the file does, and costs no reading."""
    size: int = 0


@dataclass(frozen=True, slots=True)
class Reading:
    digest: str = ""
    problem: str | None = None
    """If there is a digest, the file was read, and these are warnings, one on each line."""
    passages: tuple[tuple[str, str, str, str, str], ...] = ()
    again: bool = False
    """The fault was the system's or the model's, and not the file's, so another try may do better."""


def base_of(path: str) -> str:
    return path.partition("/")[0] if "/" in path else LOOSE_BASE


def problem(path: str, message: str, *, warning: bool = False) -> Problem:
    return Problem(f"knowledge/{path}", message, warning=warning)


def scan(folder: Path, manner: str = "") -> tuple[dict[str, SourceFile], list[Problem]]:
    """The documents by their path below `folder`, and what was passed over. `manner` is a `DocumentReader`'s."""
    sources: dict[str, SourceFile] = {}
    problems: list[Problem] = []
    for count, (path, entry) in enumerate(_walk(str(folder), "", set(), problems)):
        if count == _MAX_FILES:
            problems.append(
                problem(path, Text("and later files pass the limit of {limit}; merge some", limit=_MAX_FILES))
            )
            break
        if advice := unreadable(path):
            problems.append(problem(path, advice, warning=True))
            continue
        try:
            status = entry.stat()
        except OSError:  # removed since it was listed
            continue
        stamp = (
            f"{_FORMAT} {'' if is_text(path) else manner} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        )
        sources[path] = SourceFile(entry.path, stamp, status.st_size)
    return sources, problems


def unreadable(path: str) -> Text | None:
    """What to do about a file of a kind that is not read."""
    if (suffix := path[path.rfind(".") :].lower()) in SUFFIXES:
        return None
    if suffix in _SAVE_AS:
        return Text("is not searched; save it as {ending}", ending=_SAVE_AS[suffix])
    return Text("is not searched; save it as Word, Excel, PDF, CSV or text")


def _walk(folder: str, prefix: str, above: set[str], problems: list[Problem]) -> Iterator[tuple[str, os.DirEntry[str]]]:
    if (real := os.path.realpath(folder)) in above:  # a link back to a parent
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
        for entry in entries:
            if entry.name.startswith((".", "~$")) or entry.name.lower().endswith(_LITTER):
                continue
            path = prefix + unicodedata.normalize("NFC", clean(entry.name))
            if entry.is_dir():
                yield from _walk(entry.path, path + "/", above | {real}, problems)
            elif entry.is_file():
                yield path, entry
    except FileNotFoundError:
        return
    except OSError as error:
        problems.append(problem(prefix, Text("cannot be read: {reason}", reason=error.strerror)))


class DocumentReader:
    def __init__(self, db: Database | None, settings: Settings, model: ModelClient) -> None:
        self._scans = Scans(db, settings, model)
        self._locale = number_locale(settings)
        self.manner = f"{self._locale}+vision" if self._scans.enabled else self._locale
        """The settings that change how a file is read, unless it is text."""

    async def read(self, path: str, source: SourceFile, known_digest: str | None) -> Reading | None:
        """The file's passages or its problem, or None if its content is still the known one."""
        warnings: list[str] = []
        try:
            digest, parts = await _in_own_thread(lambda: self._extract(path, source, known_digest, warnings))
            if digest == known_digest:
                return None
            excerpts, unfinished = await self._scans.read(parts, warnings.append)
        except OwnerError as error:
            return Reading(problem=str(error), again=isinstance(error.__cause__, OSError))
        except StoreUnavailable:
            raise
        except Exception as error:  # one odd file must not keep the others out of the index
            log.exception("a document could not be read", document=path)
            return Reading(
                problem=Text("cannot be read ({error}); save it again in another format", error=type(error).__name__)
            )
        if not excerpts and not warnings and not is_text(path):
            warnings.append(Text("holds no text; type out what customers should know"))
        lines = [" ".join(clean(warning).split()) for warning in dict.fromkeys(warnings)][:_MOST_WARNINGS]
        if not excerpts and path.lower().endswith(".pdf"):
            return Reading(problem="\n".join(lines) if parts else str(no_text()), again=unfinished)
        passages = await asyncio.to_thread(_passages, excerpts)
        return Reading(_UNFINISHED if unfinished else digest, "\n".join(lines) or None, passages, again=unfinished)

    def _extract(
        self, path: str, source: SourceFile, known_digest: str | None, warnings: list[str]
    ) -> tuple[str, list[Excerpt | Picture]]:
        data = read_bytes(Path(source.location))
        digest = _digest(f"{_FORMAT} {'' if is_text(path) else self.manner} ".encode() + data)
        if digest == known_digest:
            return digest, []
        return digest, extract_parts(path, data, warnings.append, self._locale, self._scans.enabled)


async def _in_own_thread(work: Callable[[], T]) -> T:
    """A pool's thread would keep a stopped bot alive for as long as a slow document takes."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except BaseException as error:
                result.set_exception(error)

    threading.Thread(target=run, name="document", daemon=True).start()
    return await asyncio.wrap_future(result)


def problems_of(path: str, digest: str, text: str | None) -> list[Problem]:
    """Those of a `Reading`."""
    return [problem(path, line, warning=bool(digest)) for line in (text or "").splitlines()]


def _passages(chunks: Sequence[Excerpt]) -> tuple[tuple[str, str, str, str, str], ...]:
    spoken = words.languages(" ".join(chunk.text for chunk in chunks[:200]))
    return tuple(
        (
            chunk.title,
            chunk.text,
            " ".join(words.terms(chunk.title, spoken)),
            " ".join(words.terms(chunk.text, spoken)),
            _digest(f"{chunk.title}\n{chunk.text}".encode()),
        )
        for chunk in chunks
    )


def too_large() -> OwnerError:
    return OwnerError(Text("is larger than the limit of {limit} MB; split it", limit=MAX_MEGABYTES))


def read_bytes(location: Path) -> bytes:
    try:
        if location.stat().st_size > MAX_BYTES:
            raise too_large()
        return location.read_bytes()
    except OSError as error:
        raise OwnerError(Text("cannot be read: {reason}", reason=error.strerror)) from error


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
