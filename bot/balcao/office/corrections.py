"""An admin corrects an answer that was given: the bot is taught the right one, and the customer may be sent it."""

from balcao.common.roles import Role
from balcao.delivery.events import Reminder, post
from balcao.office import teaching
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit
from balcao.store.database import Tx
from balcao.workspace.edits.editor import version_of
from balcao.workspace.knowledge.passage import Passage
from balcao.workspace.knowledge.taught import Answer
from balcao_messages import Language, Text

_SOURCES = 2
_OPENING = Text("A correction to what we told you:")


async def likely_sources(office: Office, given: Answer) -> list[Passage]:
    """What the answer's own words find in the documents, and then what the question finds."""
    found: dict[int, Passage] = {}
    for text in (given.text, given.question):
        found |= {one.id: one for one in (await office.plugins.knowledge.search(text, top_k=_SOURCES)).passages}
    return list(found.values())


async def tell(office: Office, actor: Actor, conversation_id: int, right: Answer, language: Language) -> Text:
    """The same correction is sent once. Says how that went."""
    actor.require(Role.ADMIN)
    letter = Reminder(f"{_OPENING(language)}\n\n{right.for_customers}", markdown=True)

    def write(tx: Tx) -> bool:
        key = f"correction {conversation_id} {version_of(letter.text)}"
        if not teaching.may_write_to(tx, office, conversation_id):
            return False
        if sent := post(tx, conversation_id, key, "reminder", letter, office.clock()):
            audit.record(tx, actor.name, Text("send answer"), f"/conversations/{conversation_id}")
        return bool(sent)

    if await office.db.write(write):
        return Text("The correction is on its way to the customer.")
    return Text("There is nobody left to send it to: they have it already, or may not be written to.")
