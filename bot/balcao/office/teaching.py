"""An admin answers a question, corrects or removes the answer, sends it to those who asked, or dismisses it."""

import re
from dataclasses import replace
from itertools import count

from balcao.common.language import format_number
from balcao.common.roles import Role
from balcao.common.text import fold, literal
from balcao.delivery.events import Reminder, post
from balcao.errors import FieldError, OwnerError
from balcao.office import edits
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, contacts, conversations, questions, revisions, transcript
from balcao.store.database import Tx
from balcao.store.questions import Question
from balcao.workspace.edits.checks import DOCUMENTS
from balcao.workspace.edits.editor import version_of
from balcao.workspace.knowledge.taught import FOLDER, Answer
from balcao_messages import Language, Plural, Text

MAX_QUESTION = 300
MAX_ANSWER = 4000
FOLLOWED_BY = " … "
"""Stands between a listed follow-up and the question that it follows."""

_NO_QUESTION = Text("Good to know")
_PHONE_OR_EMAIL = re.compile(r"(?:\d[ ().-]{0,2}){8}|\w@\w")


def find(tx: Tx, number: int) -> Question:
    question = questions.get(tx, number)
    if question is None or not (question.askings or question.document):
        raise OwnerError(Text("There is no question #{number}. /unanswered lists them.", number=number))
    return question


def quoted(wording: str) -> str:
    """The same in every language, since erasing a contact finds their words in an admin's chat by these marks."""
    return f"“{wording}”"


def listed(question: Question) -> Text:
    people = Plural("{count} person", "{count} people", count=len(question.askings))
    return Text("#{number} {question} ({people})", number=question.id, question=quoted(question.wording), people=people)


def draft(tx: Tx, question: Question) -> str:
    """What staff last wrote to someone who asked. Their private notes are no part of it."""
    for handoff in sorted(question.handoffs, reverse=True):
        replies: dict[object, str] = {}
        for position, line in enumerate(transcript.of_handoff(tx, handoff)):
            if line.author == "staff" and line.text:
                replies[line.message_id or position] = line.text  # an edit takes its original's place
        if replies:
            return "\n".join(replies.values())[:MAX_ANSWER]
    return ""


async def document_of(office: Office, question: Question) -> str | None:
    """The answer's file as it is now, since the owner may have changed or deleted it by hand."""
    return await office.plugins.editor.read(question.document) if question.document else None


async def add_fact(office: Office, actor: Actor, answer: Answer, language: Language) -> int:
    """Gives the number by which it can be corrected. The same fact twice is saved once."""
    actor.require(Role.ADMIN)
    document = _checked(answer, language).document
    for known in await office.db.read(questions.answered_with, document):
        if await document_of(office, known) == document:
            return known.id
    number = await office.db.write(questions.create, office.clock())
    await _save(office, actor, Question(number, "open", None, []), document, version_of(None))
    return number


async def correct(office: Office, actor: Actor, right: Answer, language: Language) -> None:
    """As `add_fact`, but in place of what was taught for the same question before."""
    actor.require(Role.ADMIN)
    asked = _plain(right.question)
    for passage in office.plugins.knowledge.passages if asked else ():
        if _plain(passage.title).endswith(asked) and (path := DOCUMENTS + passage.document).startswith(f"{FOLDER}/"):
            document = await office.plugins.editor.read(path)
            if _plain(Answer.parse(document or "").question) == asked:
                await edits.save(office, actor, path, _checked(right, language).document, version_of(document))
                return
    await add_fact(office, actor, right, language)


def _plain(wording: str) -> str:
    return "".join(filter(str.isalnum, fold(wording)))


async def answer(office: Office, actor: Actor, number: int, given: Answer, version: str, language: Language) -> None:
    """The admin gives the question's wording too, so a customer's words are saved only as the admin passes them."""
    actor.require(Role.ADMIN)
    question = await office.db.read(find, number)
    if question.askings and given.question == question.wording and await office.db.read(_needs_rewording, question):
        advice = Text(
            "Nothing was saved. Any customer may see the question, so reword it to make sense alone, with no name or "
            "number of anyone's. In chat: /teach #{number} THE QUESTION? THE ANSWER",
            number=number,
        )
        raise FieldError(advice, "question")
    await _save(office, actor, question, _checked(given, language).document, version)


def _needs_rewording(tx: Tx, question: Question) -> bool:
    """Whether it is a follow-up, or has a phone number, an email address or the name of the one who asked."""
    conversation = conversations.get(tx, question.askings[0].conversation_id)
    name = contacts.get(tx, conversation.contact_id).name if conversation else ""
    names, said = (set(re.findall(r"\w{3,}", fold(text))) for text in (name, question.wording))
    return bool(FOLLOWED_BY in question.wording or _PHONE_OR_EMAIL.search(question.wording) or names & said)


async def remove(office: Office, actor: Actor, number: int, version: str) -> None:
    """The question is unanswered again."""
    actor.require(Role.ADMIN)
    question = await office.db.read(find, number)
    if question.state != "answered":
        raise _not_answered(number)
    await _save(office, actor, question, None, version)


async def undo(office: Office, actor: Actor, number: int, revision_id: int, version: str) -> None:
    actor.require(Role.ADMIN)
    question = await office.db.read(find, number)
    await _save(office, actor, question, await edits.text_before(office, question.document or "", revision_id), version)


def dismiss(tx: Tx, office: Office, actor: Actor, number: int) -> None:
    actor.require(Role.ADMIN)
    questions.lock(tx)
    question = find(tx, number)
    if question.state == "answered":
        raise OwnerError(Text("#{number} has an answer. Remove that first.", number=number))
    questions.set_state(tx, number, "dismissed", question.document, office.clock())
    audit.record(tx, actor.name, Text("dismiss question"), f"#{number}")


async def send(office: Office, actor: Actor, number: int, language: Language) -> Text:
    """Write once to each who asked, unless they have said STOP or are a guest by now. Says how that went."""
    actor.require(Role.ADMIN)
    document = await document_of(office, await office.db.read(find, number))
    if document is None or not (text := Answer.parse(document).for_customers):
        raise _not_answered(number)

    def write(tx: Tx) -> int:
        questions.lock(tx)
        sent = 0
        for asking in find(tx, number).untold:
            if may_write_to(tx, office, asking.conversation_id):
                opening = Text("You asked: {question}\nI have the answer now.", question=literal(quoted(asking.text)))
                letter = Reminder(f"{opening(language)}\n\n{text}", markdown=True)
                sent += post(tx, asking.conversation_id, f"answer {asking.id}", "reminder", letter, office.clock())
        questions.mark_told(tx, number)
        audit.record(tx, actor.name, Text("send answer"), f"#{number}")
        return sent

    if sent := await office.db.write(write):
        return Plural(
            "The answer is on its way to {count} person.", "The answer is on its way to {count} people.", count=sent
        )
    return Text("There is nobody left to send it to: they have it already, or may not be written to.")


def may_write_to(tx: Tx, office: Office, conversation_id: int) -> bool:
    conversation = conversations.get(tx, conversation_id)
    contact = contacts.get(tx, conversation.contact_id) if conversation else None
    return contact is not None and not contact.opted_out and office.trust.role_of(contact).may(Role.TRUSTED)


def _not_answered(number: int) -> OwnerError:
    return OwnerError(Text("#{number} has no answer yet.", number=number))


def _checked(given: Answer, language: Language) -> Answer:
    if not any(map(str.isalnum, given.text)):
        raise FieldError(Text("Write the answer in words."), "answer")
    if len(given.question) > MAX_QUESTION or len(given.text) > MAX_ANSWER:
        limits = {"question": format_number(MAX_QUESTION, language), "answer": format_number(MAX_ANSWER, language)}
        too_long = Text("Keep the question to {question} characters, and the answer to {answer}.", **limits)
        raise FieldError(too_long, "question" if len(given.question) > MAX_QUESTION else "answer")
    return replace(given, question=given.question.strip() or _NO_QUESTION(language))


async def _save(office: Office, actor: Actor, question: Question, document: str | None, version: str) -> None:
    path = question.document or await _free_path(office, question.id)

    def note(tx: Tx) -> None:
        questions.lock(tx)
        questions.set_state(tx, question.id, "open" if document is None else "answered", path, office.clock())

    await edits.save(office, actor, path, document, version, note)


async def _free_path(office: Office, number: int) -> str:
    """The name holds none of the answer's words, which a correction would leave behind.

    A folder may have outlived its database, so the number may be taken.
    """
    paths = (f"{FOLDER}/answer-{number}{f'-{copy}' * (copy > 1)}.md" for copy in count(1))
    while await office.plugins.editor.read(path := next(paths)) is not None:
        if await office.db.read(revisions.history, path, 1):  # another admin has just answered this very question
            break
    return path
