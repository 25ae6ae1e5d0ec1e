"""The record of each message that the bot writes first: its key, and what became of it."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from typing import Literal

from balcao.store.database import Row, Tx, fill, load
from balcao.store.letters import Body, has_expired
from balcao_messages import Text

Stage = Literal["listed", "queued", "written", "opted_out", "dropped", "withdrawn"]
"""
listed: its broadcast has not come to it. queued: among the reminders, or in the inbox.
written: its turn has made a letter of it, which knows the rest. The others end it with no letter.
"""
OutreachState = Literal["queued", "sent", "delivered", "held", "opted_out", "failed"]

OPTED_OUT = Text("they asked for no more of these")
TOO_LATE = Text("it was too late for a reminder")
WITHDRAWN = Text("it was withdrawn before it left")
_SET_ASIDE = Text("it was set aside before it was sent")

_LETTERS = "FROM outbox WHERE outbox.conversation_id = outreach.conversation_id AND outbox.turn_id = outreach.turn_id"
_ARRIVED = (
    "(SELECT COUNT(DISTINCT part) FROM receipts JOIN delivery_reports USING (channel, message_id)"
    " WHERE outbox_id = {0}.id AND status IN ('delivered', 'read'))"
)
_WITH_LETTERS = (
    "SELECT outreach.id, outreach.conversation_id, outreach.stage, outreach.reason,"
    " CASE WHEN outreach.stage = 'queued' AND NOT EXISTS (SELECT 1 FROM reminders WHERE id = outreach.id)"
    " AND NOT EXISTS (SELECT 1 FROM inbox WHERE conversation_id = outreach.conversation_id AND outcome IS NULL)"
    " THEN 1 ELSE 0 END AS is_stranded, letter.state, letter.error, letter.body, letter.created_at,"
    f" letter.sent_parts - {_ARRIVED.format('letter')} AS unreported,"
    " template.state AS template_state, template.error AS template_error,"
    f" 1 - {_ARRIVED.format('template')} AS template_unreported FROM outreach"
    f" LEFT JOIN outbox AS letter ON letter.id = (SELECT MAX(id) {_LETTERS} AND kind = 'reminder')"
    f" LEFT JOIN outbox AS template ON template.id = (SELECT MAX(id) {_LETTERS} AND kind = 'template')"
)


@dataclass(frozen=True, slots=True)
class Outreach:
    id: str
    fingerprint: str | None
    """A digest of the request, by which a repeat is told from another request with the same key."""
    conversation_id: int | None
    stage: Stage
    turn_id: int | None


@dataclass(frozen=True, slots=True)
class Status:
    state: OutreachState
    reason: str | None = None


def new_id() -> str:
    """Later ones sort higher, so that messages for one moment keep their order."""
    return f"{time.time_ns():016x}{secrets.token_hex(8)}"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def add(tx: Tx, conversation_id: int, due_at: float, key: str | None, fingerprint: str | None) -> str:
    tx.run(
        "INSERT INTO outreach (id, key, fingerprint, conversation_id, stage, due_at) VALUES (?, ?, ?, ?, 'queued', ?)",
        message_id := new_id(),
        None if key is None else digest(key),
        fingerprint,
        conversation_id,
        due_at,
    )
    return message_id


def get(tx: Tx, message_id: str) -> Outreach | None:
    row = tx.one("SELECT * FROM outreach WHERE id = ?", message_id)
    return row and fill(Outreach, row)


def with_key(tx: Tx, key: str) -> Outreach | None:
    """Locks the key, so that of two who find it free, one waits for the other."""
    tx.lock(f"outreach {digest(key)}")
    row = tx.one("SELECT * FROM outreach WHERE key = ?", digest(key))
    return row and fill(Outreach, row)


def mark_written(tx: Tx, message_id: str, turn_id: int) -> bool:
    """False if it has been withdrawn meanwhile."""
    query = "UPDATE outreach SET stage = 'written', turn_id = ? WHERE id = ? AND stage = 'queued'"
    return bool(tx.run(query, turn_id, message_id))


def end(tx: Tx, message_id: str, stage: Stage, reason: str) -> bool:
    """For a message that has no letter. False if it has one by now, or has ended."""
    query = "UPDATE outreach SET stage = ?, reason = ? WHERE id = ? AND stage IN ('listed', 'queued')"
    return bool(tx.run(query, stage, reason, message_id))


def free_key(tx: Tx, message_id: str) -> None:
    tx.run("UPDATE outreach SET key = NULL WHERE id = ?", message_id)


def status(tx: Tx, message_id: str, now: float) -> Status | None:
    """None for an unknown id, and once retention or an erasure has removed the letter."""
    row = tx.one(f"{_WITH_LETTERS} WHERE outreach.id = ? AND outreach.conversation_id IS NOT NULL", message_id)
    return row and _status(row, now)


def statuses(tx: Tx, broadcast_id: int, now: float) -> dict[int, Status]:
    """By conversation, in the order of sending."""
    rows = tx.all(
        f"{_WITH_LETTERS} WHERE broadcast_id = ? AND outreach.conversation_id IS NOT NULL ORDER BY number", broadcast_id
    )
    return {row["conversation_id"]: found for row in rows if (found := _status(row, now))}


def _status(row: Row, now: float) -> Status | None:
    match row["stage"]:
        case "listed" | "queued":
            return Status("failed", _SET_ASIDE) if row["is_stranded"] else Status("queued")
        case "written":
            return _of_letters(row, now) if row["state"] else None
    return Status("opted_out" if row["stage"] == "opted_out" else "failed", row["reason"])


def _of_letters(row: Row, now: float) -> Status:
    """A message's own template stands in for it. The one that only invites an answer does not."""
    body = load(Body, row["body"])
    if row["state"] != "sent" and body.template and row["template_state"]:
        return _of_letter(row["template_state"], row["template_error"], row["template_unreported"])
    if row["state"] == "held" and has_expired(body, row["created_at"], now):
        return Status("failed", TOO_LATE)
    return _of_letter(row["state"], row["error"], row["unreported"])


def _of_letter(state: str, error: str | None, unreported: int) -> Status:
    match state:
        case "pending" | "sending":
            return Status("queued")
        case "sent":
            return Status("sent" if unreported > 0 else "delivered")
        case "held":
            return Status("held", error)
    return Status("opted_out" if error == OPTED_OUT else "failed", error)
