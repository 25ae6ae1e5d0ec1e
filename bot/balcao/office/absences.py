"""Takes time out of the diary, and finds the bookings that this hits. A `person` of None is everyone."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from balcao.common.dates import check_year
from balcao.common.roles import Role
from balcao.common.text import clean
from balcao.errors import OwnerError
from balcao.office import bookings as orders
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, blocks, bookings
from balcao.store.bookings import OPEN, Booking
from balcao.store.database import Tx
from balcao.workspace.diary import free
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text

TimeOffKind = Literal["block", "absence"]


async def block(
    office: Office,
    actor: Actor,
    person: str | None,
    start: datetime,
    end: datetime,
    kind: TimeOffKind = "block",
    note: str = "",
) -> tuple[int, list[Booking]]:
    """Gives the block's id, and the bookings under it, which stay until someone moves or cancels them."""
    diary, now = orders.diary_of(office), office.clock()
    whose = diary.people_named(None, person)[0] if person else None
    key = whose.key if whose else None
    check_year(start, end)
    first, last = (int(moment.replace(tzinfo=moment.tzinfo or diary.zone).timestamp()) for moment in (start, end))
    if last <= max(first, now):
        raise OwnerError(Text("That time is past, or ends before it starts."))
    if len(note) > orders.NOTE_CHARACTERS:
        raise OwnerError(Text("Keep it to {limit} characters.", limit=orders.NOTE_CHARACTERS))

    def add(tx: Tx) -> tuple[int, list[Booking]]:
        _require_right(tx, diary, actor, key)
        bookings.lock(tx)
        wanted = (kind, key, first, last)
        same = [
            b.id for b in blocks.between(tx, first, last) if (b.kind, b.person_key, b.starts_at, b.ends_at) == wanted
        ]
        if not same:
            detail = f"{whose.name if whose else '*'}: {diary.stamp(first)}..{diary.stamp(last)}"
            audit.record(tx, actor.name, Text("block time"), detail)
        number = same[0] if same else blocks.add(tx, kind, key, first, last, clean(note))
        return number, hit(tx, max(first, now), last, key)

    return await office.db.write(add)


async def unblock(office: Office, actor: Actor, block_id: int) -> None:
    diary = orders.diary_of(office)

    def remove(tx: Tx) -> None:
        if not (found := blocks.get(tx, block_id)) or found.kind == "calendar":
            raise OwnerError(Text("I found no such blocked time."))
        _require_right(tx, diary, actor, found.person_key)
        blocks.remove(tx, block_id)
        detail = f"{found.person_key or '*'}: {diary.stamp(found.starts_at)}..{diary.stamp(found.ends_at)}"
        audit.record(tx, actor.name, Text("unblock time"), detail)

    await office.db.write(remove)


async def call_off(office: Office, actor: Actor, booking_ids: Sequence[int], message: str = "") -> list[Booking]:
    """Cancel those of these bookings that still stand. Their customers are invited to book again."""

    def cancel(tx: Tx) -> list[Booking]:
        bookings.lock(tx)
        standing = [one for one in dict.fromkeys(booking_ids) if orders.visible(tx, office, actor, one).state in OPEN]
        return [orders.cancel_in(tx, office, actor, one, message, tell=True, by_us=True) for one in standing]

    return await office.db.write(cancel)


def hit(tx: Tx, start: float, end: float, person_key: str | None = None) -> list[Booking]:
    """The bookings that still stand in this time."""
    return [one for one in bookings.between(tx, start, end, person_key) if one.state in OPEN]


def stranded(tx: Tx, diary: Diary, now: float) -> list[Booking]:
    """The coming bookings that are on a closed day, or with someone who is away or has left."""
    return free.called_off(tx, diary, bookings.all_coming(tx, now))


def in_the_way(tx: Tx, diary: Diary, now: float) -> list[Booking]:
    """Those that are stranded, and those that lie under blocked time."""
    coming = bookings.all_coming(tx, now)
    blocked = blocks.between(tx, now, coming[-1].starts_at + bookings.LONGEST_SECONDS) if coming else []
    off = {one.id for one in free.called_off(tx, diary, coming)}
    return [one for one in coming if one.id in off or any(_is_under(one, block) for block in blocked)]


def clashing(tx: Tx, now: float) -> list[Booking]:
    """The coming bookings at whose time their person's own calendar is busy."""
    coming, busy = bookings.all_coming(tx, now), defaultdict(list)
    for one in blocks.between(tx, now, coming[-1].starts_at + bookings.LONGEST_SECONDS) if coming else ():
        if one.kind == "calendar":
            busy[one.person_key].append(one)
    return [one for one in coming if any(_is_under(one, block) for block in busy[one.person_key])]


def _is_under(booking: Booking, block: blocks.Block) -> bool:
    overlaps = block.starts_at < booking.ends_at and booking.starts_at < block.ends_at
    return overlaps and block.person_key in (None, booking.person_key)


def _require_right(tx: Tx, diary: Diary, actor: Actor, person_key: str | None) -> None:
    if not orders.manages(tx, diary, actor, person_key):
        actor.require(Role.STAFF)
