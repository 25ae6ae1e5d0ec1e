"""Tells the admins on Monday morning how the week before went."""

from datetime import date, datetime, time, timedelta

from balcao.common.dates import name_day
from balcao.conversation.turn.parts import Parts
from balcao.office.teaching import listed
from balcao.store import meta, questions, week
from balcao.store.database import Tx
from balcao_messages import Text, join

_AFTER_MIDNIGHT = timedelta(hours=9)
_WEEK = timedelta(days=7)
_SHOWN = 3


class WeeklyNote:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._done: date | None = None

    async def tick(self) -> None:
        today = (self._parts.clock.now() - _AFTER_MIDNIGHT).date()
        monday = today - timedelta(days=today.weekday())
        if monday != self._done:
            await self._parts.db.write(self._send, monday)
            self._done = monday

    def _send(self, tx: Tx, monday: date) -> None:
        parts = self._parts
        if meta.get_or_put(tx, meta.FIRST_WEEK, monday) >= monday.isoformat():
            return
        start, end = (datetime.combine(day, time.min, parts.clock.zone).timestamp() for day in (monday - _WEEK, monday))
        tally = week.tally(tx, start, end)
        is_empty = not (tally.settled or tally.handed_over or tally.unanswered)
        if not is_empty and meta.change(tx, f"{meta.WEEKLY_NOTE} {monday}", "sent"):
            parts.alerts.send(tx, join("\n", _lines(tx, tally, monday)))


def _lines(tx: Tx, tally: week.Tally, monday: date) -> list[Text]:
    figures = Text(
        "Your week, from {day}:\n"
        "Conversations that I settled alone: {settled}\n"
        "Conversations handed over to a team: {handed_over}\n"
        "Questions that I could not answer: {unanswered}",
        day=name_day(monday - _WEEK, monday),
        settled=tally.settled,
        handed_over=tally.handed_over,
        unanswered=len(tally.unanswered),
    )
    asked = (questions.get(tx, number) for number in tally.unanswered)
    if not (still_open := [question for question in asked if question and question.state == "open"]):
        return [figures]
    return [figures, *map(listed, still_open[:_SHOWN]), Text("Send /unanswered to see them all and teach me.")]
