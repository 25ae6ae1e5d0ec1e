"""What plugins/diary.yaml says."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from actions_sdk.core.hours_parsing import fold_name
from actions_sdk.core.types.external_skill import ExternalSkillConfig
from balcao.errors import OwnerError
from balcao.store.contacts import Contact
from balcao.workspace.diary.calendars.base import CalendarSource
from balcao.workspace.diary.pix import Pix
from balcao_messages import Language, Text


@dataclass(frozen=True, slots=True)
class Service:
    key: str
    """What bookings are stored under. It stays the same when the name changes."""
    name: str
    minutes: int
    price: Decimal | None = None
    deposit: Decimal | None = None
    people: tuple[str, ...] = ()
    """The names of those who do it. With none, everyone does."""
    description: str = ""
    price_words: str = ""
    """A price that is not one amount, such as `from 150`. It is only ever repeated."""
    has_id: bool = False
    """The file gives its key, so nothing is guessed from its name."""


@dataclass(frozen=True, slots=True)
class Person:
    key: str
    """As a service's."""
    name: str
    hours: ExternalSkillConfig = field(hash=False)
    contact: tuple[str, str] | None = None
    """Their channel, and their id there in its stored form."""
    calendar: CalendarSource | None = None
    has_id: bool = False


@dataclass(frozen=True, slots=True)
class Diary:
    services: tuple[Service, ...]
    people: tuple[Person, ...]
    zone: ZoneInfo
    language: Language
    currency: str = ""
    """An ISO code, or empty where nothing says which."""
    team: str | None = None
    closers: tuple[ExternalSkillConfig, ...] = ()
    """Their exceptions and holidays close the diary: its own holidays, and its team."""
    step: int = 30
    """Minutes between start times."""
    pause: int = 0
    """Minutes kept free between one person's bookings."""
    notice: int = 0
    """Minutes from now to the first time that a customer may take."""
    horizon: int = 365
    """Days from today to the last day on which they may."""
    remind: tuple[int, ...] = (24 * 60,)
    """Minutes before a booking at which its customer is reminded."""
    template: str | None = None
    """The WhatsApp template of a reminder outside the reply window."""
    pix: Pix | None = None
    """Without it, no deposit is asked for."""
    hold: int = 60
    """Minutes for which a time is held until its deposit is paid."""

    def service(self, name: str) -> Service | None:
        return next((one for one in self.services if fold_name(one.name) == fold_name(name)), None)

    def person(self, name: str) -> Person | None:
        return next((one for one in self.people if fold_name(one.name) == fold_name(name)), None)

    def service_by_key(self, key: str) -> Service | None:
        return next((one for one in self.services if one.key == key), None)

    def person_by_key(self, key: str | None) -> Person | None:
        return next((one for one in self.people if one.key == key), None)

    def people_for(self, service: Service) -> list[Person]:
        return [one for one in self.people if not service.people or one.name in service.people]

    def service_named(self, name: str) -> Service:
        if service := self.service(name):
            return service
        raise OwnerError(Text("Name one of these services: {names}", names=", ".join(s.name for s in self.services)))

    def people_named(self, service: Service | None, name: str | None) -> list[Person]:
        """Those who do the service, or the one of them who is named."""
        able = self.people_for(service) if service else list(self.people)
        if chosen := [one for one in able if not name or one is self.person(name)]:
            return chosen
        raise OwnerError(Text("Name one of these people: {names}", names=", ".join(one.name for one in able)))

    def people_of(self, calendar: CalendarSource) -> list[Person]:
        return [one for one in self.people if one.calendar and one.calendar.key == calendar.key]

    def person_of(self, contact: Contact) -> Person | None:
        ids = [(contact.channel, one) for one in contact.ids]
        return next((one for one in self.people if one.contact in ids), None)

    def local(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, self.zone)

    def stamp(self, instant: float) -> str:
        """As the tools and `balcao diary free` write a start: 2027-03-02T09:00."""
        return f"{self.local(instant):%Y-%m-%dT%H:%M}"

    def open_days(self, now: float) -> tuple[date, date]:
        """The first and the last day on which a customer may book."""
        today = self.local(now).date()
        return today, today + timedelta(days=self.horizon)
