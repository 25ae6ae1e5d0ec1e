"""Messages to many. Each recipient has a record in `outreach`, which is `listed` until their turn comes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from balcao.store import contacts, outreach
from balcao.store.contacts import Contact
from balcao.store.database import Row, Tx, dump, fill, load, marks

BroadcastState = Literal["draft", "sending", "done", "stopped"]

_OF_LETTER = "outreach.conversation_id = outbox.conversation_id AND outreach.turn_id = outbox.turn_id"
_WAITING = "outbox.state IN ('pending', 'sending')"


@dataclass(frozen=True, slots=True)
class Audience:
    """Whom a draft is for. It is fixed when it is counted, so that the count is what goes."""

    conversations: Sequence[int] = ()
    strangers: Sequence[str] = ()
    """The ids of those who have no conversation yet, and get none unless it is sent."""
    opted_out: Sequence[int] = ()
    """The conversations that are left out."""
    outside_window: int = 0

    @property
    def size(self) -> int:
        return len(self.conversations) + len(self.strangers)


@dataclass(frozen=True, slots=True)
class Broadcast:
    id: int
    state: BroadcastState
    author: str
    payload: str
    """The event that each recipient's inbox gets."""
    audience: Audience
    """Empty once it is no draft."""
    created_at: float
    started_at: float | None


def _from_row(row: Row) -> Broadcast:
    return fill(Broadcast, row, audience=load(Audience, row["audience"]))


def add(tx: Tx, author: str, payload: str, audience: Audience, now: float) -> int:
    query = "INSERT INTO broadcasts (state, author, payload, audience, created_at) VALUES ('draft', ?, ?, ?, ?)"
    return int(tx.value(f"{query} RETURNING id", author, payload, dump(audience), now))


def get(tx: Tx, broadcast_id: int) -> Broadcast | None:
    row = tx.one("SELECT * FROM broadcasts WHERE id = ?", broadcast_id)
    return row and _from_row(row)


def lock(tx: Tx) -> None:
    """For whoever starts, feeds or stops one."""
    tx.lock("broadcasts")


def recent(tx: Tx, limit: int, offset: int = 0) -> list[Broadcast]:
    """Those that were sent, the latest first."""
    query = "SELECT * FROM broadcasts WHERE started_at IS NOT NULL ORDER BY id DESC LIMIT ? OFFSET ?"
    return [_from_row(row) for row in tx.all(query, limit, offset)]


def sending(tx: Tx) -> list[Broadcast]:
    return [_from_row(row) for row in tx.all("SELECT * FROM broadcasts WHERE state = 'sending' ORDER BY id")]


def discard(tx: Tx, broadcast_id: int) -> None:
    tx.run("DELETE FROM broadcasts WHERE id = ? AND started_at IS NULL", broadcast_id)


def start(tx: Tx, broadcast_id: int, conversation_ids: Sequence[int], opted_out: Sequence[int], now: float) -> None:
    tx.run("UPDATE broadcasts SET state = 'sending', audience = '{}', started_at = ? WHERE id = ?", now, broadcast_id)
    for ids, stage, reason in ((conversation_ids, "listed", None), (opted_out, "opted_out", outreach.OPTED_OUT)):
        tx.run_many(
            "INSERT INTO outreach (id, broadcast_id, stage, reason, due_at, conversation_id)"
            " SELECT ?, ?, ?, ?, ?, id FROM conversations WHERE id = ?",
            [(outreach.new_id(), broadcast_id, stage, reason, now, one) for one in ids],
        )


def end(tx: Tx, broadcast_id: int, state: BroadcastState, now: float) -> None:
    tx.run("UPDATE broadcasts SET state = ?, ended_at = ? WHERE id = ?", state, now, broadcast_id)
    tx.signal("broadcasts")


def take_next(tx: Tx, broadcast_id: int, channel: str, limit: int) -> list[tuple[str, int]]:
    """The id and the conversation of each of the next messages on a channel, which are `queued` from now on."""
    rows = tx.all(
        "SELECT outreach.id, conversation_id FROM outreach JOIN conversations ON conversations.id = conversation_id"
        " WHERE broadcast_id = ? AND stage = 'listed' AND channel = ? ORDER BY number LIMIT ?",
        broadcast_id,
        channel,
        limit,
    )
    tx.run_many("UPDATE outreach SET stage = 'queued' WHERE id = ?", [(row["id"],) for row in rows])
    tx.signal("broadcasts")
    return [(row["id"], row["conversation_id"]) for row in rows]


def backlog(tx: Tx, channel: str) -> int:
    """How many letters that nobody asked for wait on a channel, less those that fail by their own fault."""
    query = f"SELECT COUNT(*) FROM outbox WHERE {_WAITING} AND channel = ? AND kind IN ('reminder', 'template')"
    return int(tx.value(f"{query} AND strikes = 0", channel))


def is_under_way(tx: Tx, broadcast_id: int) -> bool:
    ours = "outreach.broadcast_id = ?"
    queries = (
        f"FROM outreach WHERE {ours} AND stage = 'listed' AND conversation_id IS NOT NULL",
        f"FROM outreach JOIN inbox USING (conversation_id) WHERE {ours} AND stage = 'queued' AND outcome IS NULL",
        f"FROM outbox JOIN outreach ON {_OF_LETTER} WHERE {ours} AND {_WAITING}",
    )
    return any(tx.one(f"SELECT 1 {query} LIMIT 1", broadcast_id) for query in queries)


def withdraw_unwritten(tx: Tx, broadcast_id: int) -> int:
    query = "UPDATE outreach SET stage = 'withdrawn', reason = ? WHERE broadcast_id = ?"
    return tx.run(f"{query} AND stage IN ('listed', 'queued')", outreach.WITHDRAWN, broadcast_id)


def with_unsent_letters(tx: Tx, broadcast_id: int) -> list[str]:
    return tx.column(
        f"SELECT outreach.id FROM outreach JOIN outbox ON {_OF_LETTER}"
        " WHERE broadcast_id = ? AND kind = 'reminder' AND outbox.state IN ('pending', 'held')",
        broadcast_id,
    )


def written_since(tx: Tx, since: float) -> list[tuple[int, Contact]]:
    """Those who have written since then, the latest first, each with their private conversation."""
    rows = tx.all(
        f"SELECT {contacts.COLUMNS}, (SELECT id FROM conversations WHERE contact_id = contacts.id AND is_group = 0"
        " ORDER BY last_at DESC LIMIT 1) AS conversation_id FROM contacts WHERE seen_at > ? ORDER BY seen_at DESC",
        since,
    )
    return [(row["conversation_id"], contacts.from_row(row)) for row in rows if row["conversation_id"]]


def contacts_in(tx: Tx, conversation_ids: Sequence[int]) -> dict[int, Contact]:
    query = (
        f"SELECT {contacts.COLUMNS}, conversations.id AS conversation_id FROM conversations"
        f" JOIN contacts ON contacts.id = contact_id WHERE conversations.id IN ({marks(conversation_ids)})"
    )
    rows = tx.all(query, *conversation_ids) if conversation_ids else []
    return {row["conversation_id"]: contacts.from_row(row) for row in rows}
