from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from balcao.settings import load_settings
from balcao.workspace.diary.calendars.base import BookingEvent, CalendarError, CalendarSource
from balcao.workspace.diary.calendars.clients import Calendars
from tests.standins.google_calendar import ACCOUNT, GoogleCalendarStandIn
from tests.standins.radicale import PASSWORD, USER, Radicale

ZONE = ZoneInfo("America/Sao_Paulo")
GOOGLE = CalendarSource("google", "bia#work@example.com")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZONE).timestamp()


ENTRY = BookingEvent(
    "abc012", at("2027-03-02T09:00"), at("2027-03-02T09:45"), "Corte: Zé; Ana, \\n\nEND:VEVENT", "<b>Oi</b>"
)


async def busy(calendar):
    def written(moment):
        return f"{datetime.fromtimestamp(moment, ZONE):%d %H:%M}"

    events = await calendar.read(at("2027-03-01"), at("2027-03-20"))
    return sorted(f"{written(one.starts_at)} to {written(one.ends_at)}" for one in events if one.busy)


@pytest.fixture
async def connect(tmp_path):
    opened = []

    def connect(source, env):
        opened.append(Calendars(load_settings(tmp_path, {"BALCAO_TIMEZONE": ZONE.key, **env})))
        return opened[-1].of(source)

    yield connect
    for calendars in opened:
        await calendars.close()


@pytest.fixture
async def google():
    async with GoogleCalendarStandIn() as standin:
        yield standin


@pytest.fixture
def radicale(tmp_path):
    server = Radicale(tmp_path)
    yield server
    server.stop()


def on_radicale(connect, address, password=PASSWORD):
    return connect(CalendarSource("caldav", address, USER, "SECRET_BIA"), {"SECRET_BIA": password})


async def test_what_is_busy_in_a_google_calendar(google, connect, tmp_path):
    hers, google.page_size = google.share(GOOGLE.address), 1
    hers.add("2027-03-02T08:00", "2027-03-02T09:00", status="cancelled")
    hers.add("2027-02-24T10:00", "2027-02-24T11:00", recurrence=["RRULE:FREQ=WEEKLY;COUNT=3"])
    hers.add("2027-03-04", "2027-03-06")
    hers.add("2027-03-08", "2027-03-09", transparency="transparent")
    hers.add("2027-03-11T09:00", "2027-03-11T10:00", attendees=[{"self": True, "responseStatus": "declined"}])
    hers.add("2027-03-12T09:00", "2027-03-12T10:00", status="tentative", attendees=[{"responseStatus": "declined"}])
    assert await busy(connect(GOOGLE, google.env(tmp_path))) == [
        "03 10:00 to 03 11:00",
        "04 00:00 to 06 00:00",
        "10 10:00 to 10 11:00",
        "12 09:00 to 12 10:00",
    ]
    assert google.calls["token"] == 1


async def test_a_google_event_is_there_once_whatever_is_repeated(google, connect, tmp_path):
    hers, calendar = google.share(GOOGLE.address), connect(GOOGLE, google.env(tmp_path))
    google.fail("insert", "cut_after")
    with pytest.raises(CalendarError, match="Google cannot be reached"):
        await calendar.put(ENTRY)
    google.tokens.clear()
    await calendar.put(replace(ENTRY, starts_at=at("2027-03-02T08:00")))
    assert hers.shown() == [("2027-03-02T08:00", ENTRY.title)]
    assert hers.events[ENTRY.id]["description"] == "&lt;b&gt;Oi&lt;/b&gt;"
    for event_id in (ENTRY.id, ENTRY.id, "unknown"):
        await calendar.remove(event_id)
    assert hers.shown() == []
    await calendar.put(ENTRY)
    assert hers.shown() == [("2027-03-02T09:00", ENTRY.title)]


async def test_each_trouble_with_google_names_its_cause(google, connect, tmp_path):
    env = google.env(tmp_path)
    calendar = connect(GOOGLE, env)
    for attempt in (busy(calendar), calendar.remove(ENTRY.id)):
        with pytest.raises(CalendarError, match=f"does not show it.*share it with {ACCOUNT}"):
            await attempt
    google.share(GOOGLE.address, "reader")
    for attempt in (calendar.put(ENTRY), calendar.check_writable()):
        with pytest.raises(CalendarError, match=r"does not let the bot write.*Make changes"):
            await attempt
    for fault, reason in (("429", "Rate Limit Exceeded"), ("503", "HTTP 503")):
        google.fail("list", fault)
        with pytest.raises(CalendarError, match=reason):
            await busy(calendar)

    google.key_is_revoked = True
    (tmp_path / "oauth.json").write_text('{"installed": {}}')
    key = (tmp_path / "google-key.json").rename(tmp_path / "revoked.json")
    (tmp_path / "cut.json").write_text(key.read_text().replace("MII", "", 1))
    for file, reason in {
        "revoked.json": "refused the service account's key: Invalid JWT",
        "": "set GOOGLE_APPLICATION_CREDENTIALS",
        "missing.json": "cannot be read",
        "oauth.json": "is not a service account's key",
        "cut.json": "is not a service account's key",
    }.items():
        with pytest.raises(CalendarError, match=reason):
            await busy(connect(GOOGLE, env | {"GOOGLE_APPLICATION_CREDENTIALS": file}))


async def test_what_is_busy_in_a_caldav_calendar(radicale, connect):
    # New York's clocks change on 14 March. Of this repeat one week is dropped, and one is moved.
    zone = "TZID=America/New_York"
    radicale.add(
        f"DTSTART;{zone}:20270222T090000 DURATION:PT1H RRULE:FREQ=WEEKLY EXDATE;{zone}:20270301T090000",
    )
    radicale.add(
        "DTSTART:20270302T120000Z DTEND:20270302T130000Z RRULE:FREQ=DAILY;COUNT=2",
        "RECURRENCE-ID:20270303T120000Z DTSTART:20270303T180000Z DTEND:20270303T190000Z",
    )
    radicale.add("DTSTART;VALUE=DATE:20270304 DTEND;VALUE=DATE:20270306")
    radicale.add("DTSTART;VALUE=DATE:20200310 RRULE:FREQ=YEARLY")
    radicale.add("DTSTART:20270312T090000 DTEND:20270312T100000")
    radicale.add("DTSTART:20270316T120000Z DTEND:20270316T130000Z TRANSP:TRANSPARENT")
    radicale.add("DTSTART:20270317T120000Z DTEND:20270317T130000Z STATUS:CANCELLED")
    assert await busy(on_radicale(connect, radicale.calendar)) == [
        "02 09:00 to 02 10:00",
        "03 15:00 to 03 16:00",
        "04 00:00 to 06 00:00",
        "08 11:00 to 08 12:00",
        "10 00:00 to 11 00:00",
        "12 09:00 to 12 10:00",
        "15 10:00 to 15 11:00",
    ]


async def test_a_caldav_event_is_there_once_whatever_is_repeated(radicale, connect):
    calendar, entry = on_radicale(connect, radicale.calendar), replace(ENTRY, title="Corte: Zé; Ana,\nEND:VEVENT")
    await calendar.check_writable()
    await calendar.put(entry)
    await calendar.put(replace(entry, starts_at=at("2027-03-02T08:00")))
    assert radicale.shown() == [("2027-03-02T08:00", entry.title)]
    assert [one.id for one in await calendar.read(at("2027-03-02"), at("2027-03-03"))] == [entry.id]
    await calendar.remove(entry.id)
    await calendar.remove(entry.id)
    assert radicale.shown() == []


async def test_each_trouble_with_caldav_names_its_cause(radicale, connect):
    for address, password, reason in [
        (radicale.calendar, "wrong", "refused the user or the password"),
        (radicale.calendar, "", "set SECRET_BIA"),
        (f"{radicale.url}/{USER}/other", PASSWORD, "has no calendar at that address"),
        (f"{radicale.url}/carla/work", PASSWORD, "does not let this user"),
        (radicale.url, PASSWORD, f"not that of one calendar; the account has: .*{radicale.calendar}"),
    ]:
        with pytest.raises(CalendarError, match=reason):
            await busy(on_radicale(connect, address, password))
