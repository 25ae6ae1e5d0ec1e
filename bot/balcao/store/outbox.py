"""The outbox: what is to be sent, and how far each send has come."""

from collections.abc import Sequence

from balcao.channels.base import Address
from balcao.store.conversations import Conversation, address_in
from balcao.store.database import Row, Tx, dump, fill, load, marks
from balcao.store.letters import PRIORITIES, Body, Letter, LetterKind, LetterState, Priority, priority_of
from balcao_messages import Text

_WAITING = "state IN ('pending', 'sending')"
# SQLite uses a partial index only where the query repeats its condition.
_HELD = "state IN ('held', 'failed') AND state = 'held'"
_HELD_FOR = f"{_HELD} AND held_for = ?"
NEEDS_A_PERSON = (
    """NOT (t.body LIKE '%"in_broadcast":true%'"""
    """ OR (t.kind = 'reminder' AND t.state = 'held' AND t.body LIKE '%"template":%'))"""
)
"""Of the held or failed letters `t`: not a broadcast's, which has a report, nor one sent as its template."""
_SELECT = (
    "SELECT outbox.*, conversations.muted, contacts.opted_out FROM outbox"
    " LEFT JOIN conversations ON conversations.id = outbox.conversation_id"
    " LEFT JOIN contacts ON contacts.id = conversations.contact_id"
)
_WAITING_IN_CHAT = f"{_SELECT} WHERE outbox.channel = ? AND outbox.chat = ? AND outbox.{_WAITING}"
_AFRESH = "doubts = 0, strikes = 0, unconfirmed_at = NULL, failing_since = NULL"
_PRIORITY = f"CASE kind {' '.join(f'WHEN {kind!r} THEN {rank:d}' for kind, rank in PRIORITIES.items())} ELSE 0 END"


def _from_row(row: Row) -> Letter:
    flags = {name: bool(row[name]) for name in ("repeated", "muted", "opted_out")}
    return fill(Letter, row, to=address_in(row), body=load(Body, row["body"]), unconfirmed_sends=row["doubts"], **flags)


def _wake(tx: Tx, channel: str, chat: str, priority: Priority = Priority.LIVE) -> None:
    tx.signal(priority.topic, f"{channel} {chat}")


def add(
    tx: Tx,
    to: Address,
    kind: LetterKind,
    body: Body,
    now: float,
    conversation_id: int | None = None,
    turn_id: int | None = None,
    handoff_id: int | None = None,
) -> None:
    """Queue a message. `conversation_id` is whom it concerns, and `handoff_id` the desk thread that it joins."""
    tx.run(
        "INSERT INTO outbox (channel, chat, thread, is_group, conversation_id, turn_id, handoff_id, kind, body,"
        " created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        to.channel,
        to.chat,
        to.thread,
        to.is_group,
        conversation_id,
        turn_id,
        handoff_id,
        kind,
        dump(body),
        now,
    )
    _wake(tx, to.channel, to.chat, priority_of(kind, body))


def get(tx: Tx, letter_id: int) -> Letter | None:
    row = tx.one(f"{_SELECT} WHERE outbox.id = ?", letter_id)
    return row and _from_row(row)


def lock_chat(tx: Tx, channel: str, chat: str) -> None:
    """For whoever decides whether a chat's waiting letters go."""
    tx.lock(f"outbox {channel} {chat}")


def waiting(tx: Tx, channel: str, chat: str, limit: int) -> list[Letter]:
    """The first `limit` letters. Where there are more, that many alerts and that many others, so neither is hidden."""
    query = f"{_WAITING_IN_CHAT} {{}} ORDER BY outbox.id LIMIT ?"
    rows = tx.all(query.format(""), channel, chat, limit)
    if len(rows) == limit:
        if any(row["kind"] == "alert" for row in rows):
            rows = tx.all(query.format("AND outbox.kind <> 'alert'"), channel, chat, limit)
        rows += tx.all(query.format("AND outbox.kind = 'alert'"), channel, chat, limit)
    return [_from_row(row) for row in rows]


def waiting_alerts(tx: Tx, channel: str, chat: str) -> list[Letter]:
    rows = tx.all(f"{_WAITING_IN_CHAT} AND outbox.kind = 'alert' ORDER BY outbox.id", channel, chat)
    return [_from_row(row) for row in rows]


def waiting_chats(tx: Tx) -> list[tuple[str, str, Priority]]:
    """Each with the priority of its most urgent letter, the longest waiting first."""
    rows = tx.all(
        f"SELECT channel, chat, MIN({_PRIORITY}) AS priority FROM outbox WHERE {_WAITING}"
        " GROUP BY channel, chat ORDER BY MIN(id)"
    )
    return [(row["channel"], row["chat"], Priority(row["priority"])) for row in rows]


def count_by_chat(tx: Tx) -> list[tuple[str, str, int]]:
    rows = tx.all(f"SELECT channel, chat, COUNT(*) AS letters FROM outbox WHERE {_WAITING} GROUP BY channel, chat")
    return [(row["channel"], row["chat"], row["letters"]) for row in rows]


def moving_chats(tx: Tx, channels: Sequence[str]) -> list[tuple[str, str]]:
    """Those in which letters wait, and none has failed."""
    rows = tx.all(
        f"SELECT channel, chat FROM outbox WHERE {_WAITING} AND channel IN ({marks(channels)})"
        " GROUP BY channel, chat HAVING COUNT(failing_since) = 0",
        *channels,
    )
    return [(row["channel"], row["chat"]) for row in rows]


def rewrite(tx: Tx, letter_id: int, body: Body) -> None:
    tx.run("UPDATE outbox SET body = ? WHERE id = ?", dump(body), letter_id)


def send_again(tx: Tx, letter: Letter, body: Body, from_part: int) -> None:
    """The provider did not take that part as it was, and may take it as it is now."""
    tx.run(
        f"UPDATE outbox SET state = 'pending', body = ?, sent_parts = ?, {_AFRESH}, settled_at = NULL"
        " WHERE id = ? AND state IN ('pending', 'sending', 'sent')",
        dump(body),
        from_part,
        letter.id,
    )
    _wake(tx, letter.to.channel, letter.to.chat, letter.priority)


def begin_send(tx: Tx, letter_id: int, now: float) -> None:
    tx.run(
        "UPDATE outbox SET state = 'sending', tried_at = COALESCE(tried_at, ?),"
        " repeated = CASE WHEN doubts > 0 THEN 1 ELSE repeated END WHERE id = ?",
        now,
        letter_id,
    )


def part_sent(tx: Tx, letter: Letter, *, last: bool, now: float) -> None:
    """Count the part as sent, unless a delivery report has meanwhile held or failed the letter."""
    tx.run(
        f"UPDATE outbox SET state = ?, sent_parts = sent_parts + 1, {_AFRESH}, error = NULL,"
        f" settled_at = ? WHERE id = ? AND {_WAITING} AND sent_parts = ?",
        "sent" if last else "pending",
        now if last else None,
        letter.id,
        letter.sent_parts,
    )


def send_failed(tx: Tx, letter_id: int, error: str, now: float, *, unknown: bool = False, strike: bool = False) -> None:
    """Unless its outcome is `unknown`, the try does not count as the moment when the letter was sent."""
    tx.run(
        "UPDATE outbox SET state = 'pending', error = ?, failing_since = COALESCE(failing_since, ?),"
        " strikes = strikes + ?, doubts = doubts + ?, unconfirmed_at = COALESCE(?, unconfirmed_at),"
        " tried_at = CASE WHEN sent_parts + doubts + ? > 0 THEN tried_at END WHERE id = ? AND state = 'sending'",
        error,
        now,
        strike,
        unknown,
        now if unknown else None,
        unknown,
        letter_id,
    )


def mark_merged(tx: Tx, letter_ids: Sequence[int], now: float) -> None:
    tx.run_many("UPDATE outbox SET state = 'merged', settled_at = ? WHERE id = ?", [(now, one) for one in letter_ids])


def withdraw_alerts(tx: Tx, alert_kind: str, now: float) -> None:
    """What they say is no longer true, so those that have not left stay unsent."""
    unsent = f"({_WAITING} AND state = 'pending') OR ({_HELD})"
    for row in tx.all(f"SELECT id, body FROM outbox WHERE kind = 'alert' AND ({unsent})"):
        if load(Body, row["body"]).alert_kind == alert_kind:
            step_aside(tx, row["id"], "withheld", Text("it was no longer true"), now)


def step_aside(tx: Tx, letter_id: int, state: LetterState, why: str | None, now: float) -> None:
    tx.run("UPDATE outbox SET state = ?, error = ?, settled_at = ? WHERE id = ?", state, why, now, letter_id)


def hold(tx: Tx, letter_id: int, contact_id: int, from_part: int, why: str) -> None:
    tx.run(
        f"UPDATE outbox SET state = 'held', held_for = ?, sent_parts = ?, {_AFRESH}, tried_at = NULL, error = ?"
        " WHERE id = ?",
        contact_id,
        from_part,
        why,
        letter_id,
    )


def last_held_for(tx: Tx, contact_id: int) -> Letter | None:
    row = tx.one(f"{_SELECT} WHERE outbox.id = (SELECT MAX(id) FROM outbox WHERE {_HELD_FOR})", contact_id)
    return row and _from_row(row)


def stood_for(tx: Tx, letter: Letter) -> Letter:
    """The letter whose own template this one is, or else itself."""
    if letter.kind != "template":
        return letter
    query = f"{_SELECT} WHERE conversation_id = ? AND turn_id = ? AND kind <> 'template'"
    others = map(_from_row, tx.all(query, letter.conversation_id, letter.turn_id))
    return next((one for one in others if one.body.template == letter.body.template), letter)


def holds_any_for(tx: Tx, contact_id: int, since: float) -> bool:
    return bool(tx.all(f"SELECT 1 FROM outbox WHERE {_HELD_FOR} AND created_at > ? LIMIT 1", contact_id, since))


def withhold_from(tx: Tx, contact_id: int, admin_chat: Address) -> None:
    """Someone is no longer an admin, so what waited for them about other people stays unsent."""
    tx.run(
        "UPDATE outbox SET state = 'withheld', error = ? WHERE kind IN ('alert', 'desk')"
        f" AND (({_HELD_FOR}) OR ({_WAITING} AND state = 'pending' AND channel = ? AND chat = ?))",
        Text("no longer an admin"),
        contact_id,
        admin_chat.channel,
        admin_chat.chat,
    )


def release(tx: Tx, contact_id: int) -> None:
    """The contact has written, so what was held for them can go."""
    for row in tx.all(
        f"UPDATE outbox SET state = 'pending', error = NULL WHERE {_HELD_FOR} RETURNING channel, chat", contact_id
    ):
        _wake(tx, row["channel"], row["chat"])


def retry(tx: Tx, letter_id: int) -> bool:
    """Send again what failed for good, from the part at which it stopped."""
    row = tx.one(
        f"UPDATE outbox SET state = 'pending', {_AFRESH}, error = NULL, tried_at = NULL, settled_at = NULL"
        " WHERE id = ? AND state = 'failed' RETURNING channel, chat",
        letter_id,
    )
    if row:
        _wake(tx, row["channel"], row["chat"])
    return row is not None


def rewind(tx: Tx, letter_id: int, part: int) -> None:
    """The provider took this part and then failed to deliver it."""
    tx.run("UPDATE outbox SET sent_parts = ? WHERE id = ? AND sent_parts > ?", part, letter_id, part)


def withhold_bot(tx: Tx, conversation: Conversation, why: str, now: float) -> None:
    """Stop what the bot has written here and not yet sent, and mark it so in the transcript."""
    lock_chat(tx, conversation.address.channel, conversation.address.chat)
    conversation_id, of_bot = conversation.id, "conversation_id = ? AND kind = 'bot'"
    tx.run(
        "UPDATE outbox SET state = 'withheld', error = ?, settled_at = ?"
        f" WHERE {of_bot} AND state IN ('pending', 'held')",
        why,
        now,
        conversation_id,
    )
    tx.run(
        "UPDATE messages SET author = 'unsent' WHERE conversation_id = ? AND author = 'bot'"
        f" AND turn_id IN (SELECT turn_id FROM outbox WHERE {of_bot} AND state = 'withheld')",
        conversation_id,
        conversation_id,
    )


def withhold_reminder(tx: Tx, conversation: Conversation, turn_id: int, why: str, now: float) -> bool:
    """Stop what a turn wrote first, unless some of it, or the template that stands in for it, may have gone out."""
    lock_chat(tx, conversation.address.channel, conversation.address.chat)
    rows = tx.all(
        f"{_SELECT} WHERE conversation_id = ? AND turn_id = ? AND kind IN ('reminder', 'template')",
        conversation.id,
        turn_id,
    )
    letters = [_from_row(row) for row in rows]
    unsent = [one for one in letters if one.is_untouched or (one.state == "held" and not one.sent_parts)]
    if not any(one.kind == "reminder" for one in unsent):
        return False
    for letter in unsent:
        step_aside(tx, letter.id, "withheld", why, now)
    if len(unsent) < len(letters) and any(one.body.template for one in letters if one.kind == "reminder"):
        return False
    tx.run("UPDATE messages SET author = 'unsent' WHERE conversation_id = ? AND turn_id = ?", conversation.id, turn_id)
    tx.run("UPDATE turns SET history = NULL WHERE id = ?", turn_id)
    return True


def last_tried_at(tx: Tx, conversation_id: int, turn_id: int) -> float | None:
    """When the last message of a turn left for the customer, or None if it has not."""
    tried_at: float | None = tx.value(
        "SELECT CASE WHEN state IN ('pending', 'sending', 'sent') THEN tried_at END FROM outbox"
        " WHERE conversation_id = ? AND turn_id = ? AND kind = 'bot' ORDER BY id DESC LIMIT 1",
        conversation_id,
        turn_id,
    )
    return tried_at


def refused_by_desks(tx: Tx) -> dict[int, str]:
    """The open hand-offs in which what a turn sent will reach none of the desk's chats, each with the reason.

    A member whom a template has called may yet answer it.
    """
    rows = tx.all(
        "SELECT handoff_id, error FROM outbox AS refused WHERE state IN ('held', 'failed') AND turn_id IS NOT NULL"
        " AND EXISTS (SELECT 1 FROM handoffs WHERE id = refused.handoff_id AND handoffs.state <> 'done')"
        " AND NOT EXISTS (SELECT 1 FROM outbox WHERE handoff_id = refused.handoff_id AND turn_id = refused.turn_id"
        " AND state NOT IN ('held', 'failed') AND kind <> 'template')"
        " AND NOT EXISTS (SELECT 1 FROM outbox AS called JOIN outbox AS kept ON kept.handoff_id = called.handoff_id"
        " AND kept.chat = called.chat AND kept.state = 'held' WHERE called.handoff_id = refused.handoff_id"
        " AND called.kind = 'template' AND called.state <> 'failed') ORDER BY id"
    )
    return {row["handoff_id"]: row["error"] for row in rows}


def count_aside(tx: Tx) -> dict[str, int]:
    rows = tx.all(
        "SELECT state, COUNT(*) AS letters FROM outbox t WHERE state IN ('held', 'failed')"
        f" AND {NEEDS_A_PERSON} GROUP BY state"
    )
    return {row["state"]: row["letters"] for row in rows}
