"""/teach, /unteach and /unanswered."""

import re

from balcao.common.language import typed_words
from balcao.common.text import fold, shorten
from balcao.conversation.commands.base import Call, Misused
from balcao.office import teaching
from balcao.store import questions
from balcao.store.database import Tx
from balcao.store.questions import Question
from balcao.workspace.edits.editor import version_of
from balcao.workspace.knowledge.taught import Answer
from balcao.workspace.search.words import is_small_talk
from balcao_messages import InContext, Plural, Text

_LISTED = 15
_WORDINGS = 5
_DRAFT_CHARACTERS = 200
_NUMBER = re.compile(r"#?\s*([0-9]{1,15})")
_NUMBERED = re.compile(r"#\s?([0-9]{1,15})(?:[:.,]?\s|[:.,]?\Z)(.*)", re.DOTALL)
_BARE_NUMBER = re.compile(r"([0-9]{1,15})[:.,]?(?:\s|\Z)")
_WITHOUT_ITS_SIGN = Text(
    "Nothing was saved. To answer question {number}: /teach #{number} THE ANSWER\nTo add a fact, start it with a word."
)
# A first line or a first sentence that asks, and has more after it.
_ASKS = re.compile(r"([^\n]*\?(?=[ \t]*\n)|[^\n.!?]*\?(?=\s))\s*(\S.*)", re.DOTALL)
# Translators: list every way that people type this, with | between. Each is one word.
_SEND, _DISMISS = InContext("typed", "send"), InContext("typed", "dismiss|ignore")


async def teach(call: Call) -> str:
    turn = call.turn
    if not call.rest:
        raise Misused
    if not (numbered := _NUMBERED.fullmatch(call.rest)):
        if call.rest.startswith("#") and call.rest[1:2].isdigit():
            raise Misused
        if bare := _BARE_NUMBER.match(call.rest):
            meant = await turn.read(questions.get, int(bare[1]))
            if meant and meant.state == "open" and meant.askings:
                return call.plain(Text(_WITHOUT_ITS_SIGN, number=meant.id))
        return await _saved(call, await teaching.add_fact(turn.office, call.actor, _parse(call.rest), turn.language))
    question = await turn.read(teaching.find, int(numbered[1]))
    document = await teaching.document_of(turn.office, question)
    if not (text := numbered[2].strip()):
        return await _describe(call, question, document)
    given = _parse(text, question.wording if document is None else Answer.parse(document).question)
    await teaching.answer(turn.office, call.actor, question.id, given, version_of(document), turn.language)
    return await _saved(call, question.id)


async def unteach(call: Call) -> str:
    turn, number = call.turn, _number(call.rest)
    document = await teaching.document_of(turn.office, await turn.read(teaching.find, number))
    await teaching.remove(turn.office, call.actor, number, version_of(document))
    return call.plain(Text("I have forgotten the answer to #{number}.", number=number))


async def unanswered(call: Call) -> str:
    turn = call.turn
    if not call.rest:
        return call.plain(*await turn.read(_list))
    verb, _, rest = fold(call.rest).partition(" ")
    if verb in typed_words(_SEND, turn.language):
        return call.plain(await teaching.send(turn.office, call.actor, _number(rest), turn.language))
    if verb in typed_words(_DISMISS, turn.language):
        await turn.commit_now(teaching.dismiss, turn.office, call.actor, number := _number(rest))
        return call.plain(Text("#{number} is off the list.", number=number))
    raise Misused


def _number(typed: str) -> int:
    if not (found := _NUMBER.fullmatch(typed.strip())):
        raise Misused
    return int(found[1])


def _parse(text: str, question: str = "") -> Answer:
    asks = _ASKS.fullmatch(text)
    return Answer(asks[1], asks[2]) if asks and not is_small_talk(asks[1]) else Answer(question, text)


def _list(tx: Tx) -> list[str]:
    if not (shown := questions.unanswered(tx, _LISTED)):
        return [Text("No question is waiting for an answer.")]
    lines: list[str] = [Text("What I could not answer:")]
    for question in shown:
        lines.append(teaching.listed(question))
        if draft := teaching.draft(tx, question):
            lines.append(Text("Staff answered: {draft}", draft=shorten(" ".join(draft.split()), _DRAFT_CHARACTERS)))
    if more := questions.count_unanswered(tx) - len(shown):
        lines.append(Plural("{count} more is waiting.", "{count} more are waiting.", count=more))
    how = Text(
        "To answer: /teach #{number} THE ANSWER\n"
        "The question is saved with it. To reword it: /teach #{number} THE QUESTION? THE ANSWER\n"
        "To see more: /teach #{number}\n"
        "To drop it: /unanswered dismiss #{number}",
        number=shown[0].id,
    )
    return [*lines, "", how]


async def _describe(call: Call, question: Question, document: str | None) -> str:
    lines: list[str] = [teaching.listed(question)] if question.askings else []
    others = dict.fromkeys(asking.text for asking in question.askings if asking.text != question.wording)
    lines += [teaching.quoted(text) for text in others][:_WORDINGS]
    if document is not None:
        lines += ["", _as_saved(question, document)]
    elif draft := await call.turn.read(teaching.draft, question):
        lines += ["", Text("Staff answered. To teach me that, copy this, and take out anything personal:")]
        lines.append(f"/teach #{question.id} {draft}")
    else:
        lines += ["", Text("#{number} has no answer yet.", number=question.id)]
    return call.plain(*lines)


async def _saved(call: Call, number: int) -> str:
    question = await call.turn.read(teaching.find, number)
    lines = [
        _as_saved(question, await teaching.document_of(call.turn.office, question) or ""),
        "",
        Text("To correct it: /teach #{number} THE ANSWER\nTo remove it: /unteach #{number}", number=number),
    ]
    if question.untold:
        offer = Plural(
            "To send it to the person who asked: /unanswered send #{number}",
            "To send it to the {count} people who asked: /unanswered send #{number}",
            count=len(question.untold),
            number=number,
        )
        lines.append(offer)
    return call.plain(*lines)


def _as_saved(question: Question, document: str) -> Text:
    answer = Answer.parse(document)
    return Text(
        "Saved as #{number}:\n{question}\n{answer}",
        number=question.id,
        question=teaching.quoted(answer.question),
        answer=answer.text,
    )
