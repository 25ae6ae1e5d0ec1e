"""The people and services that the diary has had, so that no booking is lost when one is renamed or removed."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Literal

from balcao.store.database import Tx, fill

NameKind = Literal["person", "service"]


@dataclass(frozen=True, slots=True)
class DiaryName:
    kind: NameKind
    key: str
    name: str
    contact: str
    traits: str
    """A person's hours, or a service's length and price."""
    gone_at: float | None = None
    plain_name: str = ""
    """The name under which it was last listed with no `id`, to which undoing a change may bring it back."""


def every(tx: Tx) -> list[DiaryName]:
    return [fill(DiaryName, row) for row in tx.all("SELECT * FROM diary_names ORDER BY kind, key")]


def save(tx: Tx, names: Iterable[DiaryName]) -> None:
    tx.run_many(
        "INSERT INTO diary_names (kind, key, name, contact, traits, gone_at, plain_name) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (kind, key) DO UPDATE SET name = excluded.name, contact = excluded.contact,"
        " traits = excluded.traits, gone_at = excluded.gone_at, plain_name = excluded.plain_name",
        map(astuple, names),
    )
