"""What the model is given of the documents before it is asked: the small ones whole, and passages of the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from balcao.workspace.knowledge.outline import JOINT
from balcao.workspace.knowledge.passage import Passage

_MOST_BYTES = 16_000
_SMALL_BYTES = 1200
_GAP = "\n\n"


@dataclass(frozen=True, slots=True)
class Grounding:
    whole: str = ""
    """Entire documents. It is the same from turn to turn, so it can stand in the cached start of a prompt."""
    passages: tuple[Passage, ...] = ()
    """From the other documents, the best first. Each takes the room of its `cited` and a blank line."""
    confident: bool = False
    """The search found an answer, here or in `whole`. Also true when `whole` is all that there is to read."""


@dataclass(frozen=True, slots=True)
class Whole:
    documents: frozenset[str] = frozenset()
    text: str = ""
    size: int = 0


class SmallDocuments:
    """All the documents if they fit, or else the smallest few. Few choices keep the prompt's start stable."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        grouped = [(path, list(own)) for path, own in groupby(passages, key=lambda passage: passage.document)]
        texts = {path: _entire(path, own) for path, own in grouped if sum(len(p.text) for p in own) <= _MOST_BYTES}
        fits = len(texts) == len(grouped) and sum(map(len, texts.values())) <= _MOST_BYTES
        self.all = _whole(texts) if fits else None
        smallest, room = {}, _SMALL_BYTES
        for path in sorted(texts, key=lambda path: len(texts[path])):
            if (room := room - _size(texts[path])) < 0:
                break
            smallest[path] = texts[path]
        self._smallest = _whole(smallest)

    def within(self, room: int) -> Whole:
        if self.all and self.all.size <= room:
            return self.all
        return self._smallest if self._smallest.size <= room // 3 else Whole()


def alternating(first: Sequence[Passage], second: Sequence[Passage]) -> list[Passage]:
    return [passage for pair in zip_longest(first, second) for passage in pair if passage]


def fitting(passages: Iterable[Passage], room: int) -> tuple[Passage, ...]:
    """The first passages that fit, each once. One that is too long leaves its room to those after it."""
    kept: list[Passage] = []
    for passage in passages:
        size = _size(passage.cited)
        if size <= room and not any(_includes(one, passage) for one in kept):
            kept.append(passage)
            room -= size
    return tuple(kept)


def _includes(one: Passage, other: Passage) -> bool:
    """A broad answer includes the passages that it joins. The same words under another heading are another fact."""
    if other.text not in one.text or other.document != one.document:
        return False
    lines = one.cited.replace(JOINT, "\n") + "\n"
    return all(f"\n{part}\n" in lines for part in [*other.title.split(JOINT), other.text.replace(JOINT, "\n")])


def _whole(texts: Mapping[str, str]) -> Whole:
    text = _GAP.join(texts[path] for path in sorted(texts))
    return Whole(frozenset(texts), text, len(text.encode()))


def _entire(path: str, passages: Sequence[Passage]) -> str:
    """As Markdown, in which a heading stands once however many sections it has."""
    lines = [f"Source: {path}"]
    above: list[str] = []
    for passage in passages:
        headings = passage.title.split(" › ") if passage.title else []
        new = (
            level
            for level in range(1, len(headings) + 1)
            if headings[:level] != above[:level] or level == len(headings) < len(above)
        )
        opening = [f"{'#' * level} {headings[level - 1]}" for level in new]
        lines += [*(opening or [""]), passage.text]
        above = headings
    return "\n".join(lines)


def _size(text: str) -> int:
    return len(text.encode()) + len(_GAP)
