"""Changes files under plugins/, or undoes a change. A version is that of the content which the admin was looking at."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from balcao.common.roles import Role
from balcao.errors import FieldError, OwnerError, Problem
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, questions, revisions
from balcao.store.database import Tx
from balcao.store.revisions import Content
from balcao.workspace.edits.checks import DOCUMENTS, Rejected
from balcao.workspace.edits.editor import Edit
from balcao_messages import Text

Also = Callable[[Tx], object]
"""What commits with a change."""

_FORGOTTEN = Text("That change is no longer in the history.")


async def save(
    office: Office, actor: Actor, path: str, content: Content, version: str, also: Also | None = None
) -> None:
    await change(office, actor, [Edit(path, content, version)], also)


async def change(office: Office, actor: Actor, edits: Sequence[Edit], also: Also | None = None) -> None:
    """All the edits or none, to be undone as one. Returns once the bot is using them."""
    actor.require(Role.ADMIN)

    def record(tx: Tx) -> None:
        for edit in edits:
            audit.record(tx, actor.name, Text("remove file") if edit.content is None else Text("edit file"), edit.path)
            questions.follow_document(tx, edit.path, edit.content is not None, office.clock())
        if also:
            also(tx)

    await office.plugins.edit(edits, actor.name, record)


@contextmanager
def refusing_at(field: str) -> Iterator[None]:
    """Have a loader's refusal shown beside this field of the form."""
    try:
        yield
    except Rejected as error:
        problem = Problem(error.problems[0].file.rpartition("/")[2], error.problems[0].message)
        raise FieldError(Text("Nothing was saved. {problem}", problem=str(problem)), field) from error


async def undo(office: Office, actor: Actor, change_id: int, versions: Mapping[str, str] | None = None) -> None:
    """Put each file back as it was before the change. That is itself a change, which can be undone.

    A file that has been changed again is put back only if `versions` has its present version, under its path.
    """
    actor.require(Role.ADMIN)
    undone, edits = await office.db.read(revisions.change, change_id), []
    if not undone or len(undone) < undone[0].change_size:
        raise OwnerError(_FORGOTTEN)
    for one in undone:
        if (content := await office.db.read(revisions.old_content, one)) is None and one.old_version:
            raise OwnerError(Text("Only the last {count} copies of such a file are kept.", count=revisions.KEPT_COPIES))
        version = (versions or {}).get(one.path, one.new_version)
        # A document that cannot be read harms nothing else, so even that comes back.
        edits.append(Edit(one.path, content, version, checked=not one.path.startswith(DOCUMENTS)))
    await change(office, actor, edits, lambda tx: audit.record(tx, actor.name, Text("undo change"), f"#{change_id}"))


async def text_before(office: Office, path: str, revision_id: int) -> str | None:
    """To save this undoes the revision, and is itself a revision that can be undone."""
    revision = await office.db.read(revisions.get, revision_id)
    if revision is None or revision.path != path:
        raise OwnerError(_FORGOTTEN)
    return revision.old_text
