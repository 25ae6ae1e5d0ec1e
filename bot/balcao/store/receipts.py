"""The provider's id for each message that was sent, and its later word on delivery."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from balcao.store.database import Tx, marks
from balcao.store.letters import Letter

ReportStatus = Literal["sent", "delivered", "read", "failed", "window_closed"]
_RANK: dict[str | None, int] = {None: 0, "sent": 1, "failed": 2, "window_closed": 2, "delivered": 2, "read": 3}


@dataclass(frozen=True, slots=True)
class Report:
    status: ReportStatus
    error: str | None


def add(tx: Tx, letter: Letter, message_id: str) -> None:
    tx.run(
        "INSERT INTO receipts (outbox_id, part, channel, chat, message_id)"
        " SELECT id, ?, channel, chat, ? FROM outbox WHERE id = ? ON CONFLICT DO NOTHING",
        letter.sent_parts,
        message_id,
        letter.id,
    )


def tag_of(letter: Letter) -> str:
    """Names the part that is being sent. Its time tells it from a letter of the same id before a restore."""
    return f"{letter.id} {letter.sent_parts} {letter.created_at:.3f}"


def add_by_tag(tx: Tx, tag: str, message_id: str) -> None:
    """The provider says that a part has arrived, whether or not its send was ever answered."""
    if named := re.fullmatch(r"([0-9]{1,15}) ([0-9]{1,9}) ([0-9]{1,12}\.[0-9]+)", tag):
        tx.run(
            "INSERT INTO receipts (outbox_id, part, channel, chat, message_id) SELECT id, ?, channel, chat, ?"
            " FROM outbox WHERE id = ? AND ABS(created_at - ?) < 0.001 ON CONFLICT DO NOTHING",
            int(named[2]),
            message_id,
            int(named[1]),
            float(named[3]),
        )


def arrived_as(tx: Tx, letter: Letter) -> str | None:
    """The provider's id for the part that is being sent, if that was reported as delivered."""
    message_id: str | None = tx.value(
        "SELECT message_id FROM receipts JOIN delivery_reports USING (channel, message_id)"
        " WHERE outbox_id = ? AND part = ? AND status IN ('delivered', 'read') LIMIT 1",
        letter.id,
        letter.sent_parts,
    )
    return message_id


def letter_in_chat(tx: Tx, channel: str, chat: str, message_id: str) -> int | None:
    """The letter that a quoted message came from."""
    letter_id: int | None = tx.value(
        "SELECT outbox_id FROM receipts WHERE channel = ? AND message_id = ? AND chat = ?", channel, message_id, chat
    )
    return letter_id


def letter_and_part(tx: Tx, channel: str, message_id: str) -> tuple[int, int] | None:
    """For providers that report delivery, whose ids are unique across chats."""
    row = tx.one("SELECT outbox_id, part FROM receipts WHERE channel = ? AND message_id = ?", channel, message_id)
    return row and (row["outbox_id"], row["part"])


def known_among(tx: Tx, channel: str, chat: str, message_ids: Sequence[str]) -> list[str]:
    query = f"SELECT message_id FROM receipts WHERE channel = ? AND chat = ? AND message_id IN ({marks(message_ids)})"
    return tx.column(query, channel, chat, *message_ids)


def any_stray(tx: Tx, channel: str, since: float) -> bool:
    """Whether the provider has reported, since then, the arrival of a message for which there is no receipt."""
    return bool(
        tx.one(
            "SELECT 1 FROM delivery_reports AS reports WHERE at >= ? AND channel = ?"
            " AND status IN ('delivered', 'read') AND NOT EXISTS (SELECT 1"
            " FROM receipts WHERE receipts.channel = reports.channel AND receipts.message_id = reports.message_id)"
            " LIMIT 1",
            since,
            channel,
        )
    )


def report_of(tx: Tx, channel: str, message_id: str) -> Report | None:
    """Locks the message, so that a report and the receipt that it overtakes cannot miss each other."""
    tx.lock(f"report {channel} {message_id}")
    row = tx.one("SELECT status, error FROM delivery_reports WHERE channel = ? AND message_id = ?", channel, message_id)
    return row and Report(**row)


def report(tx: Tx, channel: str, message_id: str, news: Report, now: float) -> bool:
    """Record a report, unless it repeats or precedes the one already known."""
    known = report_of(tx, channel, message_id)
    if _RANK[news.status] <= _RANK[known.status if known else None]:
        return False
    tx.run(
        "INSERT INTO delivery_reports (channel, message_id, status, error, at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (channel, message_id) DO UPDATE"
        " SET status = excluded.status, error = excluded.error, at = excluded.at",
        channel,
        message_id,
        news.status,
        news.error,
        now,
    )
    return True
