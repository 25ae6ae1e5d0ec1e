"""Hand-offs. A hand-off's id is the number that staff see."""

from dataclasses import dataclass
from typing import Literal

from balcao.channels.base import Address
from balcao.common.text import clean
from balcao.store.database import Tx, fill

HandoffState = Literal["left", "waiting", "active", "done"]
"""`left` is a message left for a closed team: the bot still has the conversation."""
Ending = Literal["done", "transferred", "idle", "unreachable"]

WAITING_SINCE = (
    "(CASE h.state WHEN 'waiting' THEN h.opened_at WHEN 'active' THEN (SELECT MIN(asked.at) FROM messages asked"
    " WHERE asked.handoff_id = h.id AND asked.author = 'customer' AND asked.id > COALESCE((SELECT answer.id"
    " FROM messages answer WHERE answer.handoff_id = h.id AND answer.author = 'staff' ORDER BY answer.id DESC LIMIT 1),"
    " 0)) END)"
)
"""Since when the customer of the hand-off `h` has been without an answer, or NULL."""


@dataclass(frozen=True, slots=True)
class Handoff:
    id: int
    conversation_id: int
    team: str
    state: HandoffState
    reason: str
    summary: str
    opened_at: float
    last_at: float
    overdue: bool
    ending: Ending | None
    paused_at: float | None
    """Its timers stop while its messages cannot pass."""
    idle_from: float
    waiting_from: float
    """After a pause, the timers count from these moments instead of `last_at` and `opened_at`."""
    taken_by: int | None
    """The contact who has it. The shared password, a group and a webhook are no contact."""
    taken_name: str
    """Empty while nobody has it."""
    taken_in_chat: bool
    """Otherwise it was taken in the dashboard."""

    @property
    def is_live(self) -> bool:
        return self.state in ("waiting", "active")


def _where(tx: Tx, condition: str, *values: object) -> Handoff | None:
    row = tx.one(f"SELECT * FROM handoffs WHERE {condition}", *values)
    return row and fill(Handoff, row)


def get(tx: Tx, handoff_id: int) -> Handoff | None:
    return _where(tx, "id = ?", handoff_id)


def live(tx: Tx, conversation_id: int) -> Handoff | None:
    """The hand-off that holds this conversation."""
    return _where(tx, "conversation_id = ? AND state IN ('waiting', 'active')", conversation_id)


def left_for(tx: Tx, conversation_id: int, team: str) -> Handoff | None:
    return _where(tx, "conversation_id = ? AND team = ? AND state = 'left'", conversation_id, team)


def latest(tx: Tx, conversation_id: int) -> int | None:
    """The number of the hand-off that held this conversation last."""
    number: int | None = tx.value(
        "SELECT id FROM handoffs WHERE conversation_id = ? AND state <> 'left' ORDER BY last_at DESC, id DESC LIMIT 1",
        conversation_id,
    )
    return number


def last_heard_by_team(tx: Tx, conversation_id: int) -> dict[str, float]:
    """When each team last had this conversation, or a message left in it, and did not pass it on."""
    rows = tx.all(
        "SELECT team, MAX(last_at) AS at FROM handoffs"
        " WHERE conversation_id = ? AND COALESCE(ending, '') <> 'transferred' GROUP BY team",
        conversation_id,
    )
    return {row["team"]: row["at"] for row in rows}


def unfinished(tx: Tx) -> list[Handoff]:
    return [fill(Handoff, row) for row in tx.all("SELECT * FROM handoffs WHERE state <> 'done' ORDER BY id")]


def count_waiting(tx: Tx) -> int:
    return int(tx.value(f"SELECT COUNT({WAITING_SINCE}) FROM handoffs h WHERE state <> 'done'"))


def desk_addresses(tx: Tx, handoff_id: int) -> list[Address]:
    """Where its desk was when it last got something."""
    rows = tx.all(
        "SELECT DISTINCT channel, chat, is_group FROM outbox WHERE handoff_id = ?"
        " AND turn_id = (SELECT MAX(turn_id) FROM outbox WHERE handoff_id = ?)",
        handoff_id,
        handoff_id,
    )
    return [Address(row["channel"], row["chat"], is_group=bool(row["is_group"])) for row in rows]


def begin(
    tx: Tx, conversation_id: int, team: str, state: HandoffState, reason: str, summary: str, now: float
) -> Handoff:
    """Open a hand-off. If a message was left for this team, that one goes on under its number."""
    tx.signal("handoffs")
    values = (state, clean(reason), clean(summary), now, now, state == "active")
    if left := left_for(tx, conversation_id, team):
        update = "UPDATE handoffs SET state = ?, reason = ?, summary = ?, opened_at = ?, last_at = ?, taken_over = ?"
        (row,) = tx.all(f"{update}, overdue = 0 WHERE id = ? RETURNING *", *values, left.id)
    else:
        (row,) = tx.all(
            "INSERT INTO handoffs (state, reason, summary, opened_at, last_at, taken_over, conversation_id, team)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            *values,
            conversation_id,
            team,
        )
    return fill(Handoff, row)


def lock(tx: Tx, handoff_id: int) -> Handoff | None:
    """For whoever decides who has it."""
    tx.lock(f"handoff {handoff_id}")
    return get(tx, handoff_id)


def give(tx: Tx, handoff_id: int, contact_id: int | None, name: str, *, in_chat: bool) -> None:
    update = "UPDATE handoffs SET taken_by = ?, taken_name = ?, taken_in_chat = ? WHERE id = ?"
    tx.run(update, contact_id, clean(name), in_chat, handoff_id)
    tx.signal("handoffs")


def release(tx: Tx, handoff_id: int, now: float) -> None:
    """It is the whole team's again, and waits for an answer anew."""
    tx.run(
        "UPDATE handoffs SET taken_by = NULL, taken_name = '', state = 'waiting', overdue = 0, waiting_from = ?,"
        " last_at = ? WHERE id = ? AND state IN ('waiting', 'active')",
        now,
        now,
        handoff_id,
    )
    tx.signal("handoffs")


def touch(tx: Tx, handoff_id: int, now: float) -> None:
    tx.run("UPDATE handoffs SET last_at = ? WHERE id = ?", now, handoff_id)
    tx.signal("handoffs")


def answer(tx: Tx, handoff_id: int, now: float) -> None:
    tx.run(
        "UPDATE handoffs SET state = 'active', last_at = ?, answered_at = COALESCE(answered_at, ?) WHERE id = ?",
        now,
        now,
        handoff_id,
    )
    tx.signal("handoffs")


def mark_overdue(tx: Tx, handoff_id: int) -> None:
    tx.run("UPDATE handoffs SET overdue = 1 WHERE id = ?", handoff_id)


def end(tx: Tx, handoff_id: int, ending: Ending, now: float) -> None:
    tx.run("UPDATE handoffs SET state = 'done', ending = ?, last_at = ? WHERE id = ?", ending, now, handoff_id)
    tx.signal("handoffs")


@dataclass(frozen=True, slots=True)
class DeskThread:
    """Where a hand-off lives in one desk chat: its topic, or else the message that the rest reply to."""

    thread: str
    first_message: str | None


def thread_of(tx: Tx, handoff_id: int, channel: str, chat: str) -> DeskThread | None:
    row = tx.one(
        "SELECT * FROM desk_threads WHERE handoff_id = ? AND channel = ? AND chat = ?", handoff_id, channel, chat
    )
    return row and fill(DeskThread, row)


def set_thread(tx: Tx, handoff_id: int, channel: str, chat: str, thread: DeskThread) -> None:
    tx.run(
        "INSERT INTO desk_threads (handoff_id, channel, chat, thread, first_message)"
        " SELECT id, ?, ?, ?, ? FROM handoffs WHERE id = ?"
        " ON CONFLICT (handoff_id, channel, chat) DO UPDATE"
        " SET thread = excluded.thread, first_message = excluded.first_message",
        channel,
        chat,
        thread.thread,
        thread.first_message,
        handoff_id,
    )


def in_topic(tx: Tx, channel: str, chat: str, thread: str) -> int | None:
    handoff_id: int | None = tx.value(
        "SELECT handoff_id FROM desk_threads WHERE channel = ? AND chat = ? AND thread = ?", channel, chat, thread
    )
    return handoff_id
