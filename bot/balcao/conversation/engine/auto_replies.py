"""Notices that the other side is a machine which answers each of the bot's messages, and stops answering it.

A round is a message that follows one of ours. Rounds that look mechanical add to a score, and any other clears it.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from balcao.common.text import fold, shorten
from balcao.conversation.turn.session import IDLE_SECONDS, Rounds
from balcao.conversation.turn.turn import Turn
from balcao.store import transcript
from balcao.store.transcript import Line
from balcao_messages import Text

QUICK_SECONDS = 10
SLOW_SECONDS = 300
MOST_REPEATS = 18
"""A sentence that comes back quickly counts three times."""
MOST_QUICK = 40
"""Rounds in a row, whatever they say: two assistants never repeat themselves."""
_LINES = 8
_SENTENCE_WORDS = 4
_COMPARED_CHARACTERS = 1500
_QUOTE_WORDS = 3
_ALIKE = 0.85
_WORD = re.compile(r"\w+")

_NOTICE = Text(
    "These look like automatic replies, so I will stop answering them. "
    "If you are a person, wait a moment and write again."
)
_ALERT = Text(
    "⚠️ {who} seems to be a machine that answers every message, so I stopped answering it. "
    "A new message from them is answered as usual.\n“{text}”"
)

WordList = list[str]


async def break_loop(turn: Turn) -> bool:
    """True if the turn's messages get no answer. They stay in the transcript."""
    if not turn.settings.balcao_sender_rate:
        return False
    earlier = await turn.read(transcript.before_turn, turn.conversation.id, turn.id, _LINES)
    before, line = turn.session.rounds, turn.lines[-1]
    message = turn.incoming[-1]
    typed = not message.media and not message.button
    rounds = turn.session.rounds = count(before, earlier, line.text if typed else "", line.at)
    if not is_loop(rounds):
        return False
    turn.trace.warning(Text("not answered, because it looks like an automatic reply"))
    if not is_loop(before):
        turn.queue_notice(_NOTICE)
        turn.queue_alert(Text(_ALERT, who=turn.contact.label, text=shorten(line.text, 200)), "loop")
    return True


def is_loop(rounds: Rounds) -> bool:
    return rounds.repeats >= MOST_REPEATS or rounds.quick >= MOST_QUICK


def count(rounds: Rounds, earlier: Sequence[Line], text: str, at: float) -> Rounds:
    """The score after one more message. `earlier` is what came before it, oldest first."""
    theirs = [line for line in earlier if line.author in ("customer", "command")]
    ours = [line for line in earlier if line.author not in ("customer", "command")]
    if not ours or not theirs or theirs[-1].author == "command" or at - theirs[-1].at > IDLE_SECONDS:
        return Rounds()
    delay = at - ours[-1].at
    if delay > (SLOW_SECONDS if earlier[-1] is ours[-1] else QUICK_SECONDS):
        return Rounds()
    if is_loop(rounds) and delay > max(QUICK_SECONDS, 2 * rounds.delay):  # they have waited, as the notice asks
        return Rounds()
    weight = _repeat_weight(text, theirs, ours, delay, steady=abs(delay - rounds.delay) < 0.1 * delay)
    if earlier[-1] is not ours[-1]:  # a second answer to one message of ours is no new round
        return Rounds(rounds.repeats if weight else 0, rounds.quick, rounds.delay)
    quick = rounds.quick + 1 if delay <= QUICK_SECONDS else 0
    return Rounds(rounds.repeats + weight if weight else 0, quick, round(delay, 1))


def _repeat_weight(text: str, theirs: Sequence[Line], ours: Sequence[Line], delay: float, *, steady: bool) -> int:
    """People repeat a word, and fill in one sentence many times, but not in seconds or by the stopwatch."""
    if not text.strip():
        return 0
    words, quotable = _words(text), [_words(line.text) for line in ours]
    same = any(line.text == text for line in theirs)
    if len(words) < _SENTENCE_WORDS:
        return int(same)
    own = _without_quotes(words, quotable)
    alike = same or any(_is_alike(own, _without_quotes(_words(line.text), quotable)) for line in theirs)
    if alike and delay <= QUICK_SECONDS:
        return 3
    return int(same or (alike and steady))


def _words(text: str) -> WordList:
    """Without times, ticket numbers and codes. Of a long text, the two ends, where a responder's own words are."""
    half = _COMPARED_CHARACTERS // 2
    ends = text if len(text) <= _COMPARED_CHARACTERS else f"{text[:half]} {text[-half:]}"
    return [word for word in _WORD.findall(fold(ends)) if word.isalpha()]


def _without_quotes(words: WordList, ours: Sequence[WordList]) -> WordList:
    phrases = {tuple(one[n : n + _QUOTE_WORDS]) for one in ours for n in range(len(one) - _QUOTE_WORDS + 1)}
    starts = (n for n in range(len(words)) if tuple(words[n : n + _QUOTE_WORDS]) in phrases)
    quoted = {start + n for start in starts for n in range(_QUOTE_WORDS)}
    return [word for n, word in enumerate(words) if n not in quoted]


def _is_alike(one: WordList, other: WordList) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _ALIKE
