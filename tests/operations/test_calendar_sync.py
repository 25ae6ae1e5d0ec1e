"""People's calendars and the diary, kept in step by a running bot."""

import pytest

from balcao.common.roles import Role
from balcao.office import bookings as orders
from balcao.office import busy_times
from balcao.office.actor import COMMAND_LINE as STAFF
from balcao.office.bookings import BookingRequest, Unavailable
from balcao.operations import contact as personal
from balcao.operations import doctor
from balcao.rehearsal.rehearsal import rehearse
from balcao.store import contacts
from tests.harness import ask, eventually
from tests.standins.google_calendar import ACCOUNT, GoogleCalendarStandIn
from tests.standins.radicale import PASSWORD, Radicale
from tests.web.dashboard import support
from tests.workspace.diary.support import SALON, at, read

WITH_GOOGLE = SALON.replace('contact: "telegram:4242"', "calendar: {google: bia@example.com}") + "remind: 0\n"


@pytest.fixture
async def google():
    async with GoogleCalendarStandIn() as standin:
        yield standin


async def book(office, start, name="Ana", person="Bia", **more):
    return await orders.book(office, STAFF, BookingRequest("Corte", at(start), person, name=name, **more), tell=False)


async def agenda_page(world):
    async with support.Admin(world.url) as browser:
        await browser.log_in()
        return (await browser.get("/agenda")).text


async def shows(calendar, *events):
    await eventually(lambda: calendar.shown() == list(events))


async def test_a_calendar_both_ways_and_through_an_outage(world, google, monkeypatch):
    admin, hers = world.person(role="admin"), google.share("bia@example.com")
    world.env |= google.env(world.folder) | {"BALCAO_ADMIN_PASSWORD": support.PASSWORD}
    world.plugin("diary.yaml", WITH_GOOGLE)
    await world.start(at="2027-03-01T09:00")
    office = world.app.parts
    await eventually(lambda: google.calls["list"])

    dentist = hers.add("2027-03-02T09:00", "2027-03-02T10:00")
    with pytest.raises(Unavailable):
        await book(office, "2027-03-02T09:30")
    dentist["status"] = "cancelled"
    google.fail("insert", "cut_after")
    ana = await office.db.write(contacts.ensure, "telegram", ["77"])
    first = await book(office, "2027-03-02T09:30", contact_id=ana.id)
    await eventually(lambda: world.sql("SELECT 1 FROM calendars WHERE trouble IS NOT NULL"))
    await orders.move(office, STAFF, first.id, at("2027-03-02T09:00"), tell=False)  # over its own event
    world.skip(61)
    await shows(hers, ("2027-03-02T09:00", "Corte: Ana"))

    await eventually(lambda: world.sql("SELECT 1 FROM calendars WHERE trouble IS NULL"))
    for event in hers.events.values():
        event["status"] = "cancelled"
    clash = hers.add("2027-03-02T09:30", "2027-03-02T10:30")
    world.skip(61)
    assert "Tuesday 2 March at 9:00" in (await admin.message_with("is now busy at a time that is booked")).text
    assert "1 booking clashes with its person's own calendar Ana" in await agenda_page(world)
    clash["status"] = "cancelled"
    await shows(hers, ("2027-03-02T09:00", "Corte: Ana"))

    with monkeypatch.context() as patched:
        patched.setattr(busy_times, "WAIT_SECONDS", 0.05)
        google.chaos = lambda _: "stall"
        google.stall_seconds = 1
        second = await book(office, "2027-03-03T09:00", "Eva")
    google.chaos = lambda _: "503"
    assert "Eva: Corte with Bia" in (await admin.message_with("could not be read, so check")).text
    assert "the calendar of Bia has failed since 2027-03-01" in await ask(admin, "/status")
    assert "The calendar of Bia has been out of reach since Monday 1 March" in await agenda_page(world)
    await personal.erase(office.db, ana, "BR", "test")
    world.skip(301)
    await admin.message_with("The calendar of Bia cannot be used")
    await world.stop()
    google.chaos = None
    await world.start()
    office = world.app.parts
    await admin.message_with("works again")
    assert hers.shown() == [("2027-03-03T09:00", "Corte: Eva")]
    assert "calendar" not in await ask(admin, "/status")

    await orders.move(office, STAFF, second.id, at("2027-03-03T14:00"), "Caio")
    await shows(hers)
    await orders.move(office, STAFF, second.id, at("2027-03-03T15:00"), "Bia")
    await shows(hers, ("2027-03-03T15:00", "Corte: Eva"))
    hers.add("2027-03-05", "2027-03-06")
    world.skip(61)
    await eventually(lambda: world.sql("SELECT 1 FROM blocks"))
    world.plugin("diary.yaml", SALON)
    await office.plugins.sync()
    await shows(hers, ("2027-03-05T00:00", "Private"))
    assert not await world.sql("SELECT 1 FROM blocks")
    assert sum("is now busy" in one.text for one in admin.messages) == 1


async def test_caldav_doctor_and_a_rehearsal(sqlite_world, google, tmp_path_factory, request):
    world, radicale = sqlite_world, Radicale(tmp_path_factory.mktemp("radicale"))
    request.addfinalizer(radicale.stop)
    world.env |= google.env(world.folder) | {"SECRET_CAIO": PASSWORD}
    calendar = f"    calendar: {{caldav: {radicale.calendar}, user: bia, password: SECRET_CAIO}}\n"
    world.plugin("diary.yaml", WITH_GOOGLE.replace("remind: 0\n", calendar))

    async with rehearse(world.settings, lambda _: None, at=at("2027-03-01T09:00"), scratch=True) as rehearsal:
        await book(rehearsal.app.parts, "2027-03-02T09:00")
        await rehearsal.write("/status", Role.ADMIN)
    assert not google.calls

    await world.start(at="2027-03-01T09:00")
    office = world.app.parts
    radicale.add("DTSTART:20270223T170000Z DURATION:PT1H RRULE:FREQ=WEEKLY")
    with pytest.raises(Unavailable):
        await book(office, "2027-03-02T14:00", person="Caio")
    booking = await book(office, "2027-03-02T15:00", person="Caio")
    await shows(radicale, ("2027-02-23T14:00", "Private"), ("2027-03-02T15:00", "Corte: Ana"))
    await orders.cancel(office, STAFF, booking.id)
    await shows(radicale, ("2027-02-23T14:00", "Private"))

    bia, caio = [one for one in await doctor.examine(world.settings, office) if one.subject == "calendars"]
    assert (bia.verdict, caio.verdict) == ("failed", "ok")
    assert f"share it with {ACCOUNT}" in bia.text


@pytest.mark.parametrize(
    ("calendar", "more", "words"),
    [
        ("bia@example.com", "", "like one of these"),
        ("{google: Bia}", "", "needs the id of its Google calendar"),
        ("{gogle: bia@example.com}", "", 'did you mean "google"'),
        ("{caldav: cloud.example.com}", "", "starts with https://"),
        ("{caldav: 'https://bia:hunter2@cloud.example.com/'}", "", "has no user, password"),
        ("{caldav: 'https://cloud.example.com/', user: bia, password: hunter2}", "", "goes in .env"),
        ("", "pix: a@example.com", "needs pix written like"),
        ("", "pix: {key: a@example.com, name: Aurora}", "has no city"),
        ("", "pix: {key: 31987654321, name: Aurora, city: Rio}", "a phone or a CPF"),
        ("", "hold: 1", "use 5 to"),
    ],
)
def test_a_mistake_has_its_line_and_no_password(tmp_path, calendar, more, words):
    diary, (problem,) = read(tmp_path, SALON.replace('contact: "telegram:4242"', f"calendar: {calendar}") + more)
    assert diary is None and problem.line == (10 if more else 7)
    assert words in problem.message and "hunter2" not in problem.message


def test_a_copied_link_gives_the_id_and_a_deposit_needs_pix(tmp_path):
    link = "'https://calendar.google.com/calendar/embed?src=Bia%40example.com&ctz=UTC'"
    text = WITH_GOOGLE.replace("bia@example.com", link).replace("price: 85", "price: 85, deposit: 20")
    diary, (warning,) = read(tmp_path, text)
    assert diary.people[0].calendar.address == "bia@example.com"
    assert warning.warning and "asks for no deposits" in warning.message
