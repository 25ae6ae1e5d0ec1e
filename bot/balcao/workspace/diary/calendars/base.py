"""What every kind of calendar does."""

from dataclasses import dataclass
from datetime import date, datetime, time, tzinfo
from typing import Literal, Protocol

from balcao_messages import Text

TIMEOUT_SECONDS = 20
NOT_UNDERSTOOD = Text("its server's answer cannot be understood")


class CalendarError(Exception):
    """The calendar cannot be used just now. The message is a `Text` that names the cause, and the fix if any."""


@dataclass(frozen=True, slots=True)
class CalendarSource:
    """A calendar, as diary.yaml names it."""

    kind: Literal["google", "caldav"]
    address: str
    """Google's id for it, or its URL."""
    user: str = ""
    password: str = ""
    """The name of the setting that holds it."""

    @property
    def key(self) -> str:
        """What its busy times and its events are stored under. A new password leaves it the same calendar."""
        return f"{self.kind} {self.address} {self.user}".rstrip()


@dataclass(frozen=True, slots=True)
class CalendarEvent:
    """One occurrence in a calendar. What it is about is never read."""

    id: str
    starts_at: float
    ends_at: float
    busy: bool = True


@dataclass(frozen=True, slots=True)
class BookingEvent:
    """A booking, as it is written to a calendar."""

    id: str
    """Of digits and the letters a to v, which is all that Google takes."""
    starts_at: float
    ends_at: float
    title: str
    notes: str


class Calendar(Protocol):
    """Each method but `close` raises `CalendarError`, and may be repeated with no harm."""

    async def read(self, start: float, end: float) -> list[CalendarEvent]:
        """What touches that stretch, with each repeat as an event of its own."""

    async def check_writable(self) -> None:
        """Changes nothing."""

    async def put(self, entry: BookingEvent) -> None:
        """Add the event, or replace the one with its id."""

    async def remove(self, event_id: str) -> None: ...

    async def close(self) -> None: ...


def timestamp(moment: date, zone: tzinfo) -> float:
    """A whole day, or a time that names no zone, is in the business's."""
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp()
