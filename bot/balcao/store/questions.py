"""What the bot could not answer. A question groups its askings: one for each conversation in which it was asked."""

from dataclasses import dataclass, fields
from typing import Literal

from balcao.store.database import Tx

AskingSource = Literal["model", "menu", "price", "handoff"]
"""The model said that it could not answer, menu mode found nothing, a price was stopped, or a team answered."""
QuestionState = Literal["open", "answered", "dismissed"]


@dataclass(frozen=True, slots=True)
class Asking:
    id: int
    conversation_id: int
    handoff_id: int | None
    text: str
    source: AskingSource
    at: float
    told: bool
    """They have been sent the answer, or need not be."""


@dataclass(frozen=True, slots=True)
class Question:
    id: int
    state: QuestionState
    document: str | None
    """The path of its answer below plugins/, once it has had one."""
    askings: list[Asking]
    """Oldest first. There are none for a fact that nobody asked for."""

    @property
    def wording(self) -> str:
        return self.askings[0].text if self.askings else ""

    @property
    def untold(self) -> list[Asking]:
        return [asking for asking in self.askings if not asking.told]

    @property
    def handoffs(self) -> list[int]:
        return [asking.handoff_id for asking in self.askings if asking.handoff_id]


_ASKING = ", ".join(field.name for field in fields(Asking))
_OPEN_ASKINGS = "askings JOIN questions ON questions.id = question_id WHERE questions.state = 'open'"
_STILL_OPEN = "question_id IN (SELECT id FROM questions WHERE state = 'open')"


def lock(tx: Tx) -> None:
    tx.lock("questions")


def get(tx: Tx, number: int) -> Question | None:
    if not (row := tx.one("SELECT id, state, document FROM questions WHERE id = ?", number)):
        return None
    askings = tx.all(f"SELECT {_ASKING} FROM askings WHERE question_id = ? ORDER BY id", number)
    return Question(**row, askings=[Asking(**asking) for asking in askings])


def unanswered(tx: Tx, limit: int, offset: int = 0) -> list[Question]:
    """The most asked first. Those that only a team was asked come last, since nobody is waiting for them."""
    numbers = tx.column(
        f"SELECT question_id FROM {_OPEN_ASKINGS} GROUP BY question_id"
        " ORDER BY MAX(CASE source WHEN 'handoff' THEN 0 ELSE 1 END) DESC, COUNT(*) DESC, MAX(askings.id) DESC"
        " LIMIT ? OFFSET ?",
        limit,
        offset,
    )
    return _all(tx, numbers)


def count_unanswered(tx: Tx) -> int:
    return int(tx.value(f"SELECT COUNT(DISTINCT question_id) FROM {_OPEN_ASKINGS}"))


def answered(tx: Tx, limit: int, offset: int = 0) -> list[Question]:
    query = "SELECT id FROM questions WHERE state = 'answered' ORDER BY at DESC, id DESC LIMIT ? OFFSET ?"
    return _all(tx, tx.column(query, limit, offset))


def answered_with(tx: Tx, document: str) -> list[Question]:
    """Those whose file has had this very text."""
    query = "SELECT DISTINCT questions.id FROM questions JOIN revisions ON path = document WHERE new_text = ?"
    return _all(tx, tx.column(query, document))


def _all(tx: Tx, numbers: list[int]) -> list[Question]:
    return [question for number in numbers if (question := get(tx, number))]


def open_wordings(tx: Tx, limit: int) -> list[tuple[int, str]]:
    """The newest open questions, each as it was first asked."""
    rows = tx.all(
        "SELECT question_id, text FROM askings"
        f" WHERE id IN (SELECT MIN(askings.id) FROM {_OPEN_ASKINGS} GROUP BY question_id)"
        " ORDER BY question_id DESC LIMIT ?",
        limit,
    )
    return [(row["question_id"], row["text"]) for row in rows]


def count_asked_by(tx: Tx, contact_id: int, since: float) -> int:
    return int(
        tx.value(
            "SELECT COUNT(*) FROM askings WHERE at >= ?"
            " AND conversation_id IN (SELECT id FROM conversations WHERE contact_id = ?)",
            since,
            contact_id,
        )
    )


def create(tx: Tx, now: float) -> int:
    return int(tx.value("INSERT INTO questions (at) VALUES (?) RETURNING id", now))


def set_state(tx: Tx, number: int, state: QuestionState, document: str | None, now: float) -> None:
    tx.run("UPDATE questions SET state = ?, document = ?, at = ? WHERE id = ?", state, document, now, number)
    tx.signal("questions")


def follow_document(tx: Tx, path: str, exists: bool, now: float) -> None:
    """A question is answered for as long as its answer's file is there."""
    state = "answered" if exists else "open"
    if tx.run("UPDATE questions SET state = ?, at = ? WHERE document = ? AND state <> ?", state, now, path, state):
        tx.signal("questions")


def add_asking(
    tx: Tx,
    number: int,
    conversation_id: int,
    text: str,
    source: AskingSource,
    now: float,
    handoff_id: int | None = None,
) -> None:
    """To ask again counts once, and keeps the first wording. Whoever asked a team has had their answer."""
    tx.run(
        "INSERT INTO askings (question_id, conversation_id, text, source, at, handoff_id, told)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (question_id, conversation_id)"
        " DO UPDATE SET at = excluded.at, handoff_id = COALESCE(excluded.handoff_id, askings.handoff_id)",
        number,
        conversation_id,
        text,
        source,
        now,
        handoff_id,
        handoff_id is not None,
    )
    tx.signal("questions")


def mark_told(tx: Tx, number: int) -> None:
    tx.run("UPDATE askings SET told = 1 WHERE question_id = ?", number)
    tx.signal("questions")


def link_to_handoff(tx: Tx, conversation_id: int, handoff_id: int, since: float) -> None:
    """What the bot had lately left open in this conversation is what the team may now be answering."""
    tx.run(
        "UPDATE askings SET handoff_id = ? WHERE conversation_id = ? AND at >= ?"
        f" AND handoff_id IS NULL AND {_STILL_OPEN}",
        handoff_id,
        conversation_id,
        since,
    )
    tx.signal("questions")


def of_handoff(tx: Tx, handoff_id: int) -> list[Asking]:
    return [Asking(**row) for row in tx.all(f"SELECT {_ASKING} FROM askings WHERE handoff_id = ?", handoff_id)]


def withdraw(tx: Tx, asking_id: int) -> bool:
    """False if an admin has dealt with its question."""
    return bool(tx.run(f"DELETE FROM askings WHERE id = ? AND {_STILL_OPEN}", asking_id))


def wordings_of(tx: Tx, contact_id: int) -> list[str]:
    """Those that are this contact's alone."""
    whose = "SELECT text FROM askings JOIN conversations ON conversations.id = conversation_id WHERE contact_id"
    return tx.column(f"{whose} = ? EXCEPT {whose} <> ?", contact_id, contact_id)
