"""The inbox's lists of conversations, and what each reader has yet to read in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from balcao.store import contacts
from balcao.store.database import Row, Tx, marks
from balcao.store.handoffs import WAITING_SINCE, Handoff
from balcao.store.scope import Scope

InboxView = Literal["waiting", "mine", "all"]

# SQLite uses a partial index only where the query repeats its condition.
_LIVE = "h.state <> 'done' AND h.state <> 'left'"
_IS_MINE = "(h.taken_by = ? OR (? = 0 AND h.taken_by IS NULL AND h.taken_name = ?))"
_READ_MARK = "LEFT JOIN read_marks r ON r.handoff_id = h.id AND COALESCE(r.contact_id, 0) = ?"
_UNREAD = "FROM messages WHERE handoff_id = h.id AND id > COALESCE(r.message_id, 0) AND author = 'customer'"
_NEVER_OPENED = "(r.handoff_id IS NULL AND h.state = 'waiting')"


@dataclass(frozen=True, slots=True)
class Reader:
    scope: Scope
    contact_id: int | None
    """None for the shared password, whose users count as one reader."""
    name: str

    @property
    def key(self) -> int:
        return self.contact_id or 0

    def has(self, handoff: Handoff) -> bool:
        return handoff.taken_by == self.contact_id and (bool(self.contact_id) or handoff.taken_name == self.name)


@dataclass(frozen=True, slots=True)
class Unread:
    count: int
    """Of conversations that are the reader's, or nobody's yet."""
    newest: float
    """When the latest message or hand-off came. It may count as read, in a page that nobody is looking at."""


def conversations(
    tx: Tx, limit: int, offset: int, reader: Reader, view: InboxView = "all", contact_ids: Sequence[int] = ()
) -> list[Row]:
    """Each with its contact's columns, its last message, any hand-off, and how many messages are unread."""
    ids = _latest(tx, limit, offset, reader, contact_ids) if view == "all" else _held(tx, reader, view)[offset:][:limit]
    if not ids:
        return []
    (said, said_values), (theirs, their_values) = reader.scope.messages("said"), reader.scope.handoffs("own")
    # Unless the page is made first, PostgreSQL reads every message to join it to these few.
    rows = tx.all(
        "WITH page AS MATERIALIZED (SELECT c.id, c.contact_id, c.is_group, c.last_at,"
        " (SELECT said.id FROM messages said WHERE said.conversation_id = c.id"
        f" AND said.author NOT IN ('system', 'status') AND {said}"
        " ORDER BY said.conversation_id DESC, said.id DESC LIMIT 1) AS last_id,"
        f" (SELECT own.id FROM handoffs own WHERE own.conversation_id = c.id AND own.state <> 'done' AND {theirs}"
        f" ORDER BY own.state = 'left' LIMIT 1) AS live_id FROM conversations c WHERE c.id IN ({marks(ids)}))"
        f" SELECT {contacts.COLUMNS}, c.id AS conversation_id, c.is_group, m.author, m.name AS writer, m.text, m.files,"
        f" COALESCE(m.at, c.last_at) AS at, h.state, h.team, h.reason, h.taken_name,"
        f" {WAITING_SINCE} AS waiting_since, (SELECT COUNT(*) {_UNREAD}) AS unread, {_NEVER_OPENED} AS is_new"
        " FROM page c JOIN contacts ON contacts.id = c.contact_id LEFT JOIN messages m ON m.id = c.last_id"
        f" LEFT JOIN handoffs h ON h.id = c.live_id {_READ_MARK}",
        *said_values,
        *their_values,
        *ids,
        reader.key,
    )
    return sorted(rows, key=lambda row: ids.index(row["conversation_id"]))


def sizes(tx: Tx, reader: Reader) -> dict[InboxView, int]:
    return {"waiting": len(_held(tx, reader, "waiting")), "mine": len(_held(tx, reader, "mine"))}


def _latest(tx: Tx, limit: int, offset: int, reader: Reader, contact_ids: Sequence[int]) -> list[int]:
    seen, values = reader.scope.conversations("c.id")
    whose = f"AND c.contact_id IN ({marks(contact_ids)})" if contact_ids else ""
    query = f"SELECT c.id FROM conversations c WHERE {seen} {whose} ORDER BY c.last_at DESC, c.id DESC LIMIT ? OFFSET ?"
    return tx.column(query, *values, *contact_ids, limit, offset)


def _held(tx: Tx, reader: Reader, view: InboxView) -> list[int]:
    """Those who wait, the longest first; or the reader's own, the latest first."""
    theirs, values = reader.scope.handoffs("h")
    query = f"SELECT h.conversation_id FROM handoffs h WHERE {_LIVE} AND {theirs}"
    if view == "waiting":
        return tx.column(f"{query} AND {WAITING_SINCE} IS NOT NULL ORDER BY {WAITING_SINCE}, h.id", *values)
    return tx.column(f"{query} AND {_IS_MINE} ORDER BY h.last_at DESC", *values, reader.key, reader.key, reader.name)


def unread(tx: Tx, reader: Reader) -> Unread:
    theirs, values = reader.scope.handoffs("h")
    rows = tx.all(
        f"SELECT ({_NEVER_OPENED} OR EXISTS (SELECT 1 {_UNREAD})) AS is_unread, {WAITING_SINCE} AS waiting_since,"
        " (SELECT MAX(at) FROM messages WHERE handoff_id = h.id AND author = 'customer') AS wrote_at"
        f" FROM handoffs h {_READ_MARK} WHERE {_LIVE} AND {theirs} AND (h.taken_name = '' OR {_IS_MINE})",
        reader.key,
        *values,
        reader.key,
        reader.key,
        reader.name,
    )
    times = [max(row["wrote_at"] or 0, row["waiting_since"] or 0) for row in rows]
    return Unread(sum(row["is_unread"] for row in rows), max(times, default=0))


def unmarked(tx: Tx, reader: Reader, handoff_id: int, until_turn: int) -> int | None:
    """Where the reader's mark belongs once they have seen this turn. None if it is there already."""
    query = "SELECT MAX(id) FROM messages WHERE handoff_id = ? AND author = 'customer' AND turn_id <= ?"
    last = tx.value(query, handoff_id, until_turn) or 0
    query = "SELECT message_id FROM read_marks WHERE handoff_id = ? AND COALESCE(contact_id, 0) = ?"
    mark = tx.value(query, handoff_id, reader.key)
    return last if mark is None or mark < last else None


def mark_read(tx: Tx, reader: Reader, handoff_id: int, message_id: int) -> None:
    tx.run(
        "INSERT INTO read_marks (handoff_id, contact_id, message_id) SELECT id, ?, ? FROM handoffs WHERE id = ?"
        " ON CONFLICT (handoff_id, COALESCE(contact_id, 0)) DO UPDATE SET message_id = excluded.message_id"
        " WHERE read_marks.message_id < excluded.message_id",
        reader.contact_id,
        message_id,
        handoff_id,
    )
