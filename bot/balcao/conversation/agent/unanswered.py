"""Lists a question that the bot could not answer, for an admin to answer later."""

from itertools import chain

from balcao.common.language import typed_words
from balcao.common.text import shorten
from balcao.conversation.turn import questions
from balcao.conversation.turn.turn import Turn
from balcao.office.teaching import FOLLOWED_BY
from balcao.store.questions import AskingSource
from balcao_messages import Text

STILL_READING = Text("I am still reading our documents. Please ask me again in a few minutes.")
# Translators: list every way to start a follow-up such as "and for children?", with | between.
_FOLLOWS = Text("and|what about|how about")
_SUBJECT_CHARACTERS = 120


def record(turn: Turn, question: str, source: AskingSource) -> None:
    """Commits with the turn. A greeting, a command and whatever a guest says are left out."""
    if questions.wording(turn, question) and (text := questions.wording(turn, _with_its_subject(turn, question))):
        turn.defer(questions.add, turn, text, source)


def _with_its_subject(turn: Turn, question: str) -> str:
    """Two people's "and for long hair?" may be about different services, and must not get one answer."""
    starts = tuple(f"{words} " for words in typed_words(_FOLLOWS, turn.language))

    def follows(text: str) -> bool:
        return text.lstrip("¿ ").casefold().startswith(starts)  # with its accents, since "é" is not "e"

    if not follows(question):
        return question
    earlier = [one["content"] for one in chain.from_iterable(turn.claim.history) if one["role"] == "user"]
    subject = next((text for text in reversed(earlier) if not follows(text)), None)
    return f"{shorten(subject, _SUBJECT_CHARACTERS)}{FOLLOWED_BY}{question}" if subject else question
