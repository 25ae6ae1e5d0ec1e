"""The inbox: its lists, its search, and one conversation."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any, get_args

from aiohttp import web

from balcao.channels.base import File
from balcao.conversation.engine.intake import MAX_MESSAGE_CHARACTERS
from balcao.office.handoffs import may_retake
from balcao.office.viewers import Right
from balcao.store import contacts, conversations, handoffs, inbox
from balcao.store.conversations import Conversation
from balcao.store.dashboard import history, index, lists, worklist
from balcao.store.dashboard.history import PastTurn
from balcao.store.dashboard.worklist import InboxView, Reader
from balcao.store.database import StoreUnavailable, Tx
from balcao.store.handoffs import Handoff
from balcao.store.inbox import Event
from balcao.web.dashboard import bubbles
from balcao.web.dashboard.cautions import before_writing
from balcao.web.dashboard.indexer import search_words
from balcao.web.dashboard.pages.people import is_called
from balcao.web.dashboard.pages.replies import saved_or_mistake
from balcao.web.dashboard.recording import as_test_file
from balcao.web.dashboard.visit import NUMBER, Visit, download, found, get
from balcao.workspace.replies import MAX_NAME, addressed_to
from balcao_messages import Text

_TURNS = 25
_TURNS_BEFORE_A_HIT = 10
_WAITING_ORDERS = 50
_NAMESAKES = 10
_SAVED_TURNS = 500


async def listing(visit: Visit) -> web.Response:
    if words := search_words(visit.query("q")):
        return await _search(visit, words)
    return await visit.render("inbox.html", **await _list(visit))


async def _list(visit: Visit) -> dict[str, Any]:
    view: InboxView = next((one for one in get_args(InboxView) if one == visit.query("show")), "all")
    reader = visit.viewer.reader
    return {
        "view": view,
        "listed": await visit.page(partial(worklist.conversations, reader=reader, view=view)),
        "sizes": await visit.db.read(worklist.sizes, reader),
        "words": [],
    }


async def _search(visit: Visit, words: list[str]) -> web.Response:
    db, reader = visit.db, visit.viewer.reader
    complete = await visit.dashboard.indexer.index_batch()
    listed = await visit.page(partial(index.search, words=words, scope=reader.scope))
    called = is_called(visit.query("q"), visit.parts.settings.country)
    people = (
        [] if listed.earlier else await db.read(lists.people_in_conversations, _NAMESAKES + 1, called, reader.scope)
    )
    namesakes = await db.read(worklist.conversations, _NAMESAKES + 1, 0, reader, "all", people) if people else []
    return await visit.render(
        "inbox.html",
        listed=listed,
        words=words,
        namesakes=namesakes[:_NAMESAKES],
        more_namesakes=len(namesakes) > _NAMESAKES,
        complete=complete,
    )


async def unread(visit: Visit) -> web.Response:
    return web.json_response(asdict(await visit.db.read(worklist.unread, visit.viewer.reader)))


async def conversation_of(visit: Visit) -> Conversation:
    """One that the viewer may not see is not found."""
    if not await visit.db.read(visit.viewer.scope.sees_conversation, visit.number):
        raise web.HTTPNotFound
    return found(await visit.db.read(conversations.get, visit.number))


def last_handoff(tx: Tx, visit: Visit, conversation: Conversation) -> Handoff | None:
    """The one that held the conversation last, if the viewer may take it up again."""
    last = handoffs.get(tx, handoffs.latest(tx, conversation.id) or 0)
    return last if last and visit.viewer.scope.sees_team(last.team) and may_retake(tx, visit.parts, last) else None


async def one(visit: Visit) -> web.Response:
    db, parts, viewer = visit.db, visit.parts, visit.viewer
    conversation = await conversation_of(visit)
    contact = await db.read(contacts.get, conversation.contact_id)
    live = await db.read(handoffs.live, conversation.id)
    handoff = live if live and viewer.scope.sees_team(live.team) else None
    at, until = visit.query_number("at"), visit.query_number("until")

    def transcript(tx: Tx) -> tuple[list[Event], list[int], list[PastTurn]]:
        """At one moment, so that a reply whose turn ends meanwhile shows once."""
        waiting = inbox.waiting(tx, conversation.id, _WAITING_ORDERS) if handoff else []
        ids = history.turn_ids(tx, conversation.id, None, viewer.scope)
        return waiting, ids, history.turns(tx, conversation.id, ids[slice(*_window(ids, at, until))], viewer.scope)

    waiting, ids, turns = await db.read(transcript)
    start, end = _window(ids, at, until)
    if handoff and turns and end == len(ids):
        await _mark_read(visit, viewer.reader, handoff.id, turns[-1].id)
    is_free = not live and not conversation.address.is_group
    replies, mistake = await saved_or_mistake(visit)
    return await visit.render(
        "conversation.html",
        **await _list(visit),
        conversation=conversation,
        contact=contact,
        handoff=handoff,
        is_elsewhere=live is not handoff,
        may_take=is_free and (viewer.is_admin or await db.read(last_handoff, visit, conversation)),
        turns=[(turn, list(bubbles.of_turn(turn))) for turn in turns],
        on_their_way=bubbles.of_orders(waiting, handoff.id) if handoff and end == len(ids) else [],
        older=ids[start - 1] if start else None,
        newer=ids[min(end + _TURNS, len(ids)) - 1] if end < len(ids) else None,
        hit=at,
        cautions=await db.read(before_writing, parts, conversation, contact) if handoff else [],
        replies={name: addressed_to(text, contact.name) for name, text in replies.items()},
        replies_mistake=mistake,
        teams=parts.plugins.current.teams,
        reports_delivery=(channel := parts.channels.get(contact.channel)) and channel.limits.reports_delivery,
        has_model=parts.model.configured,
        limits={"text": MAX_MESSAGE_CHARACTERS, "name": MAX_NAME, "bytes": parts.settings.max_file_bytes},
        too_large=visit.file_too_large,
    )


def _window(ids: list[int], at: int | None, until: int | None) -> tuple[int, int]:
    """The turns round the one `at`, or up to the one `until`, or else the latest."""
    if at is not None:
        place = bisect_left(ids, at)
        return max(place - _TURNS_BEFORE_A_HIT, 0), min(place + _TURNS, len(ids))
    end = len(ids) if until is None else bisect_right(ids, until)
    return max(end - _TURNS, 0), end


async def _mark_read(visit: Visit, reader: Reader, handoff_id: int, turn_id: int) -> None:
    if (message_id := await visit.db.read(worklist.unmarked, reader, handoff_id, turn_id)) is not None:
        with suppress(StoreUnavailable):  # with a full disk, the conversation can still be read
            await visit.db.write(worklist.mark_read, reader, handoff_id, message_id)


async def save_as_test(visit: Visit) -> web.Response:
    db, parts = visit.db, visit.parts
    conversation = await conversation_of(visit)
    ids = await db.read(history.turn_ids, conversation.id, session := found(visit.query_number("session")))
    turns = await db.read(history.turns, conversation.id, ids[:_SAVED_TURNS])
    contact = await db.read(contacts.get, conversation.contact_id)
    role = parts.trust.role_of(contact, in_group=conversation.address.is_group)
    name = f"conversation-{conversation.id}-{session}"
    if not (text := as_test_file(name, role, turns, parts)):
        notice = Text("This session has no message that the bot answered.")
        return visit.go(visit.request.path.removesuffix("/test"), notice, refused=True)
    return download(File(f"{name}.yaml", "application/yaml", text.encode()))


ROUTES = [
    get("/conversations", listing, Right.DESK),
    get("/unread", unread, Right.DESK),
    get(f"/conversations/{NUMBER}", one, Right.DESK),
    get(f"/conversations/{NUMBER}/test", save_as_test),
]
