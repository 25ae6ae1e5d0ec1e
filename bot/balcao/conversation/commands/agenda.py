"""The diary, from a phone: for staff, and for each of its people in their own column."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial

from balcao.common.language import typed_words
from balcao.common.roles import Role
from balcao.conversation.commands.agenda_words import OrderParser
from balcao.conversation.commands.base import Call, Command, Misused
from balcao.conversation.commands.calendar import ALL
from balcao.conversation.picks import agenda as taps
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao.office import absences, agenda
from balcao.office.agenda import Column
from balcao.office.bookings import diary_of
from balcao.store.blocks import Block, Interval
from balcao.store.bookings import OPEN, Booking
from balcao.workspace.diary import free, wording
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text, join

# Translators: list every way that people type this, with | between. The number of words is free.
_WEEK = Text("week|this week")
_MOST_DAYS = 14
_MOST_BLOCKS = 31
_LAST_YEAR_RATHER = timedelta(days=300)
_HAS_YEAR = re.compile(r"\d{4}-|/\d+/\d")


async def show(call: Call) -> None:
    turn, diary, words = _read(call)
    person = words.name(one.name for one in diary.people)
    days = words.days()
    if words.name(typed_words(_WEEK, turn.language)):
        days = days or (words.today, words.today + timedelta(days=6))
    if words.rest() and not days:
        return await _search(call, diary)
    first, last = days or (words.today, words.today)
    if words.rest() or not 0 <= (last - first).days < _MOST_DAYS:
        raise Misused
    if first - words.today > _LAST_YEAR_RATHER and not _HAS_YEAR.search(call.rest):
        with suppress(ValueError):  # the year before has no 29 February
            first, last = (day.replace(year=day.year - 1) for day in (first, last))
    columns = await turn.read(agenda.columns, turn.office, call.actor, (first, last))
    columns = [one for one in columns if person in (None, one.name)]
    shown = [one for column in columns for one in column.bookings if one.state not in ("cancelled", "lapsed")]
    describe = partial(taps.line, diary, await turn.read(agenda.phones, shown))
    lines: list[str] = []
    for day in map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)):
        span = free.day_span(diary, day)
        entries = [line for column in columns for line in _entries(diary, column, span, shown, describe)]
        closed = [Text("Closed")] if free.closed_spans(diary, *span) else []
        lines += [join(" ", ("📅", wording.day_name(day, diary, turn.now()))), *closed]
        lines += [*(entries or [Text("Nothing is booked.")]), ""]
    return taps.say(turn, lines, taps.bookings_to_pick(diary, [one for one in shown if one.state in OPEN]))


async def _search(call: Call, diary: Diary) -> None:
    turn = call.turn
    found = await turn.read(agenda.search, turn.office, call.actor, call.rest)
    phones = await turn.read(agenda.phones, found)
    lines = [taps.line(diary, phones, one, dated=True) for one in found]
    taps.say(turn, lines or [agenda.NONE_FOUND], taps.bookings_to_pick(diary, found))


def _entries(
    diary: Diary, column: Column, span: Interval, shown: Sequence[Booking], describe: "partial[Text]"
) -> Iterator[str]:
    timed = [(one.starts_at, describe(one)) for one in column.bookings if one in shown and _starts_in(one, span)]
    timed += [(one.starts_at, _block(diary, one, span)) for one in column.blocks if _touches(one, span)]
    if timed:
        yield f"\n{column.name}"
        yield from (line for _, line in sorted(timed, key=lambda entry: entry[0]))


def _starts_in(booking: Booking, span: Interval) -> bool:
    return span[0] <= booking.starts_at < span[1]


def _touches(block: Block, span: Interval) -> bool:
    return block.starts_at < span[1] and span[0] < block.ends_at


def _block(diary: Diary, block: Block, span: Interval) -> Text:
    hours = wording.hours(max(block.starts_at, span[0]), min(block.ends_at, span[1]), diary)
    undo = "" if block.kind == "calendar" else f"/unblock {block.id}"
    return join(" · ", filter(None, (join(" ", (hours, wording.BLOCKS[block.kind])), block.note, undo)))


async def book(call: Call) -> None:
    turn, diary, words = _read(call)
    if not call.rest:
        raise Misused
    only = diary.services[0].name if len(diary.services) == 1 else ""
    service = diary.service_named(words.name(one.name for one in diary.services) or only)
    person = words.name((one.name for one in diary.people), beside_customer=True)
    days, contact, at = words.days(), words.contact(), words.start()
    order = taps.Order(service=service.name, person=person, name=words.rest(), contact=contact)
    if not order.name:
        raise OwnerError(Text("Say whom it is for, as in: /book {service} tomorrow 9:00 Maria", service=service.name))
    await taps.propose(turn, order, days[0] if days else words.today, at)


async def move(call: Call) -> None:
    turn, diary, words = _read(call)
    number, person = _number(words), words.name(one.name for one in diary.people)
    days, at = words.days(), words.start()
    if words.rest():
        raise Misused
    await taps.propose(turn, taps.Order(moving=number, person=person), days and days[0], at)


async def change(call: Call) -> None:
    """/cancel, /came and /noshow."""
    turn, _, words = _read(call)
    await taps.change(turn, _number(words), call.name, words.text)


async def block(call: Call) -> None:
    """/block and /away."""
    turn, diary, words = _read(call)
    person, days, hours = words.name(one.name for one in diary.people), words.days(), words.hours()
    everyone = None if person else words.name(typed_words(ALL, turn.language))
    if not (days or hours):
        raise Misused
    if not (person or everyone):
        own = diary.person_of(turn.contact) or (diary.people[0] if len(diary.people) == 1 else None)
        if not own:
            raise OwnerError(Text("Name one of these people, or all: {names}", names=_names(diary)))
        person = own.name
    (first, last), (opens, closes) = days or (words.today, words.today), hours or (time.min, time.min)
    kind: absences.TimeOffKind = "absence" if call.name == "away" else "block"
    spans = _spans(first, last, opens, closes, each_day=kind == "block" and bool(hours))
    now = diary.local(turn.now()).replace(tzinfo=None)
    spans, note = [span for span in spans if span[1] > now] or spans[-1:], words.note()
    made = [await absences.block(turn.office, call.actor, person, *span, kind, note) for span in spans]
    start, end = (one.replace(tzinfo=diary.zone).timestamp() for one in (spans[0][0], spans[-1][1]))
    if hours and len(spans) == 1:
        when = join(" – ", (wording.when(one, diary, turn.now()) for one in (start, end)))
    else:
        named = (wording.day_name(day, diary, turn.now()) for day in (spans[0][0].date(), last))
        when = join(" – ", dict.fromkeys(named))
        when = Text("{days}, {hours} each day", days=when, hours=wording.hours(start, end, diary)) if hours else when
    done = Text(
        "{who} cannot be booked: {when}. /unblock {number} undoes it.",
        who=person or Text("The diary"),
        when=when,
        number=" ".join(str(number) for number, _ in made),
    )
    await taps.report_hit(turn, done, list(dict.fromkeys(one for _, hit in made for one in hit)))


def _spans(first: date, last: date, opens: time, closes: time, *, each_day: bool) -> list[tuple[datetime, datetime]]:
    """One for each day, as for a lunch hour, or one from the first day to the last."""
    count, to_midnight = (last - first).days + 1, timedelta(days=closes == time.min)
    if not (each_day and count > 1 and (to_midnight or opens < closes)):
        return [(datetime.combine(first, opens), datetime.combine(last, closes) + to_midnight)]
    if count > _MOST_BLOCKS:
        raise OwnerError(Text("That is over {count} days. Change the person's hours instead.", count=_MOST_BLOCKS))
    days = (first + timedelta(days=n) for n in range(count))
    return [(datetime.combine(day, opens), datetime.combine(day, closes) + to_midnight) for day in days]


async def unblock(call: Call) -> str:
    words = _read(call)[2]
    for number in dict.fromkeys([_number(words), *iter(words.number, None)]):
        await absences.unblock(call.turn.office, call.actor, number)
    return Text("That time can be booked again.")


def _read(call: Call) -> tuple[Turn, Diary, OrderParser]:
    turn, diary = call.turn, diary_of(call.turn.office)
    return turn, diary, OrderParser(call.rest, diary.local(turn.now()).date(), turn.language)


def _number(words: OrderParser) -> int:
    if (number := words.number()) is None:
        raise Misused
    return number


def _names(diary: Diary) -> str:
    return ", ".join(one.name for one in diary.people)


def _is_in_diary(turn: Turn) -> bool:
    return bool(turn.plugins.diary and turn.plugins.diary.person_of(turn.contact))


_command = partial(
    Command, access=Role.STAFF, private=True, also=_is_in_diary, offered=lambda turn: bool(turn.plugins.diary)
)
COMMANDS = {
    "agenda": _command(show, help=Text("[DAY|week] [PERSON], or CUSTOMER — the bookings")),
    "book": _command(book, help=Text("SERVICE [PERSON] DAY [TIME] CUSTOMER [PHONE] — book for someone")),
    "move": _command(move, help=Text("N [DAY] [TIME] [PERSON] — move booking N")),
    "cancel": _command(change, help=Text("N [message] — cancel it, and tell the customer")),
    "came": _command(change, help=Text("N — the customer came")),
    "noshow": _command(change, help=Text("N — the customer did not come")),
    "block": _command(block, help=Text("PERSON|all DAY [14:00-15:00] [note] — take no bookings then")),
    "away": _command(block, help=Text("PERSON|all DAY[..DAY] [note] — an absence, which lists the bookings it hits")),
    "unblock": _command(unblock, help=Text("N — undo /block or /away")),
}
