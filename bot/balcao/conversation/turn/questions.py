"""Puts a sender's question on the list of unanswered ones, with any that ask the same."""

from balcao.common.roles import Role
from balcao.common.text import parse_command, shorten
from balcao.conversation.turn.turn import Turn
from balcao.office.teaching import MAX_QUESTION
from balcao.store import questions
from balcao.store.database import Tx
from balcao.store.questions import AskingSource
from balcao.workspace.search.alike import are_alike, is_question

MAX_PER_WEEK = 10
"""For one contact, so that nobody can flood the list."""

_WEEK = 7 * 24 * 3600
_COMPARED = 1000
_JOINERS = "\u200c\u200d"


def wording(turn: Turn, said: str) -> str | None:
    """As the list would show it. None for a greeting, a command and whatever a guest says."""
    # An admin cannot approve invisible characters, which a model would still read.
    visible = "".join(letter for letter in " ".join(said.split()) if letter.isprintable() or letter in _JOINERS)
    text = shorten(turn.redact(visible), MAX_QUESTION)
    return text if turn.role is not Role.GUEST and is_question(text) and not parse_command(text) else None


def add(tx: Tx, turn: Turn, text: str, source: AskingSource, handoff_id: int | None = None) -> None:
    now = turn.now()
    if questions.count_asked_by(tx, turn.contact.id, now - _WEEK) >= MAX_PER_WEEK:
        return
    questions.lock(tx)
    alike = (number for number, other in questions.open_wordings(tx, _COMPARED) if are_alike(text, other))
    number = next(alike, None) or questions.create(tx, now)
    questions.add_asking(tx, number, turn.conversation.id, text, source, now, handoff_id)
