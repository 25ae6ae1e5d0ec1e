"""Members who work from their own chats: where their words go, and those that wait to be addressed."""

from dataclasses import dataclass

from balcao.channels.base import Incoming
from balcao.store.database import Row, Tx, dump, fill, load
from balcao.store.handoffs import Handoff

# SQLite uses a partial index only where the query repeats its condition.
_LIVE = "handoffs.state <> 'done' AND handoffs.state <> 'left'"
_OF_QUESTION = "contact_id = ? AND payload IS NOT NULL AND COALESCE(question, id) = ?"


@dataclass(frozen=True, slots=True)
class MemberLine:
    """Where a member's unquoted messages go. With neither a hand-off nor `to_bot`, they are asked."""

    since: float
    handoff_id: int | None = None
    to_bot: bool = False
    chosen: bool = True
    """Otherwise the bot moved it, and it counts only once they have been told."""


def line_of(tx: Tx, contact_id: int) -> MemberLine | None:
    row = tx.one("SELECT * FROM member_lines WHERE contact_id = ?", contact_id)
    return row and fill(MemberLine, row)


def set_line(tx: Tx, contact_id: int, line: MemberLine) -> None:
    tx.run(
        "INSERT INTO member_lines (contact_id, handoff_id, to_bot, chosen, since) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (contact_id) DO UPDATE SET handoff_id = excluded.handoff_id, to_bot = excluded.to_bot,"
        " chosen = excluded.chosen, since = excluded.since",
        contact_id,
        line.handoff_id,
        line.to_bot,
        line.chosen,
        line.since,
    )


def lock(tx: Tx, contact_id: int) -> None:
    """For whoever reads a member's line in order to move it."""
    tx.lock(f"member {contact_id}")


def within_reach(tx: Tx, contact_id: int) -> list[Handoff]:
    """The live hand-offs of any team that this contact has, or that nobody has, but not their own."""
    rows = tx.all(
        f"SELECT * FROM handoffs WHERE {_LIVE} AND (taken_by = ? OR taken_name = '')"
        " AND conversation_id NOT IN (SELECT id FROM conversations WHERE contact_id = ?) ORDER BY id",
        contact_id,
        contact_id,
    )
    return [fill(Handoff, row) for row in rows]


def holders(tx: Tx) -> list[tuple[str, int]]:
    """Each team, with each contact who has one of its live hand-offs."""
    rows = tx.all(f"SELECT DISTINCT team, taken_by FROM handoffs WHERE {_LIVE} AND taken_name <> ''")
    return [(row["team"], row["taken_by"]) for row in rows if row["taken_by"]]


def was_addressed(tx: Tx, conversation_id: int, since: float) -> bool:
    """Whether the bot, or a team, has said something in this conversation that may call for an answer."""
    return bool(
        tx.one(
            "SELECT 1 FROM outbox WHERE conversation_id = ? AND created_at > ?"
            " AND (kind IN ('bot', 'reminder', 'staff') OR (kind = 'reply' AND body LIKE ?)) LIMIT 1",
            conversation_id,
            since,
            '%"buttons":%',
        )
    )


@dataclass(frozen=True, slots=True)
class MemberMessage:
    id: int
    at: float
    handoff_id: int | None
    """The one that it went to."""
    question: int | None
    """While it waits: the id of the first of the messages that one question is about."""
    message: Incoming | None


def _written(row: Row) -> MemberMessage:
    message = load(Incoming, row["payload"]) if row["payload"] else None
    return fill(MemberMessage, row, message=message, question=(row["question"] or row["id"]) if message else None)


def _latest(tx: Tx, condition: str, *values: object) -> MemberMessage | None:
    row = tx.one(
        f"SELECT * FROM member_messages WHERE contact_id = ? AND {condition} ORDER BY id DESC LIMIT 1", *values
    )
    return row and _written(row)


def find(tx: Tx, contact_id: int, message_id: str) -> MemberMessage | None:
    return _latest(tx, "message_id = ?", contact_id, message_id)


def last(tx: Tx, contact_id: int) -> MemberMessage | None:
    return _latest(tx, "1 = 1", contact_id)


def last_waiting(tx: Tx, contact_id: int, since: float) -> MemberMessage | None:
    return _latest(tx, "payload IS NOT NULL AND at > ?", contact_id, since)


def note_sent(tx: Tx, contact_id: int, message_id: str, handoff_id: int, now: float) -> None:
    insert = "INSERT INTO member_messages (contact_id, message_id, handoff_id, at) VALUES (?, ?, ?, ?)"
    tx.run(insert, contact_id, message_id, handoff_id, now)


def keep(tx: Tx, contact_id: int, message: Incoming, question: int | None, now: float) -> int:
    """Gives its question, which is a new one unless it joins another."""
    insert = "INSERT INTO member_messages (contact_id, message_id, question, payload, at) VALUES (?, ?, ?, ?, ?)"
    kept: int = tx.value(f"{insert} RETURNING id", contact_id, message.message_id, question, dump(message), now)
    return question or kept


def rewrite(tx: Tx, written_id: int, message: Incoming) -> None:
    tx.run("UPDATE member_messages SET payload = ? WHERE id = ?", dump(message), written_id)


def waiting(tx: Tx, contact_id: int, question: int) -> list[Incoming]:
    rows = tx.all(f"SELECT * FROM member_messages WHERE {_OF_QUESTION} ORDER BY id", contact_id, question)
    return [load(Incoming, row["payload"]) for row in rows]


def drop(tx: Tx, contact_id: int, question: int) -> None:
    tx.run(f"DELETE FROM member_messages WHERE {_OF_QUESTION}", contact_id, question)
