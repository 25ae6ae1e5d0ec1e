"""The Agenda page."""

import re

import aiohttp
import pytest

from balcao.office import absences
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE
from tests.conversation.diary.test_deposits import DIARY, PHOTO, book
from tests.harness import ask
from tests.standins.google_calendar import ACCOUNT, GoogleCalendarStandIn
from tests.web.dashboard.support import CHROMIUM, chromium, dashboard, log_in, logged_in
from tests.workspace.diary.support import SALON, at

NINE = {"service": "Corte", "person": "Bia", "day": "2025-03-04", "time": "09:00"}


async def submit(browser, page, action, **fields):
    return await browser.post(action, **(await browser.get(page)).form(action) | fields)


async def test_staff_book_move_mark_and_cancel_and_one_of_its_people_sees_only_her_own(world):
    bia, ana, zoe = world.person(role="guest", name="Bia"), world.person(name="Ana"), world.person("whatsapp")
    world.plugin("diary.yaml", SALON.replace("4242", str(bia.id)))
    async with dashboard(world, at="2025-03-04T08:00") as admin:
        await ask(ana, "/start")
        (known,) = await world.sql("SELECT id FROM contacts")
        form = (await admin.get("/agenda/new")).form("/agenda/new") | NINE | {"known": known["id"]}
        for _ in range(2):
            assert (await admin.post("/agenda/new", **form)).notice.startswith("Booked: Ana, Corte with Bia")
        await ana.message_with("Tuesday 4 March at 9:00")
        refused = await submit(admin, "/agenda/new", "/agenda/new", **NINE, name="<b>Zoe</b>", anyway="on")
        assert (refused.notice, 'value="&lt;b&gt;Zoe' in refused.html) == ("Bia is not free then.", True)
        with_caio = NINE | {"person": "Caio", "time": "14:00", "name": "<b>Zoe</b>", "phone": zoe.phone}
        day = await submit(admin, "/agenda/new", "/agenda/new", **with_caio)
        assert "<b>Zoe</b> Corte 14:00–14:45" in day.text
        assert "Zoe</b> Corte with Caio" in (await admin.get("/agenda", q=zoe.phone, day="2025-03-10")).text
        assert zoe.phone in (await admin.get("/agenda/2")).text

        async with logged_in(world, bia) as hers:
            pages = [await hers.get(path, view="week") for path in ("/agenda", "/agenda/new", "/agenda/2")]
            assert [("Ana" in page.text, "Zoe" in page.text, page.status) for page in pages] == [
                (True, False, 200),
                (True, False, 200),
                (False, False, 404),
            ]
            assert (await hers.post("/agenda/2/cancel")).status == 404
            (other,) = await world.sql("SELECT contact_id FROM bookings WHERE id = 2")
            stranger = NINE | {"time": "11:00", "known": other["contact_id"]}
            assert "no such customer" in (await hers.post("/agenda/new", **stranger)).notice
            assert "right" in (await hers.post("/agenda/block", first="2025-03-05")).notice

            stale = (await admin.get("/agenda/1")).form("/agenda/1/cancel")
            moved = await submit(hers, "/agenda/1", "/agenda/1/move", slot="2025-03-05T10:00 Bia")
            assert moved.notice == "Moved: Ana, Corte with Bia, Wednesday 5 March at 10:00"
            assert "has changed" in (await admin.post("/agenda/1/cancel", **stale)).notice

        assert "not started" in (await submit(admin, "/agenda/2", "/agenda/2/mark", state="no_show")).notice
        await submit(admin, "/agenda/2", "/agenda/2/mark", state="came")
        page = await admin.post("/agenda/block", person="Bia", kind="absence", first="2025-03-05")
        assert "1 booking is on a closed day" in page.text
        (starts,) = await world.sql("SELECT starts_at FROM bookings WHERE id = 1")
        await submit(admin, "/agenda", "/agenda/call-off", booking1=starts["starts_at"], message="Bia is ill.")
        await ana.message_with("Bia is ill.")
        assert [row["state"] for row in await world.sql("SELECT state FROM bookings ORDER BY id")] == [
            "cancelled",
            "came",
        ]


async def test_closing_the_diarys_team_leads_to_the_bookings_that_it_hits(sqlite_world):
    world = sqlite_world
    world.teams({"name": "Salon"})
    world.plugin("diary.yaml", SALON + "team: Salon")
    async with dashboard(world, at="2025-03-03T08:00") as admin:
        await admin.post("/agenda/new", **NINE, name="Dora")
        page = await admin.post("/teams/close", team="Salon", first="2025-03-04")
        assert (page.path, "Dora No number" in page.text) == ("/admin/agenda", True)
        assert (await admin.get("/agenda", day="0001-01-01")).status == 200
        assert "year" in (await admin.post("/agenda/block", first="9999-12-31")).notice


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_on_a_phone_a_free_time_is_tapped_and_booked(sqlite_world):
    world = sqlite_world
    world.plugin("diary.yaml", SALON + '  - {name: Duda, hours: {ter-sab: "10:00-17:00"}}')
    async with dashboard(world, at="2025-03-04T10:10"), chromium() as browser:
        office = world.app.parts
        await orders.book(
            office, COMMAND_LINE, orders.BookingRequest("Progressiva", at("2025-03-04T13:00"), name="Luísa")
        )
        await absences.block(office, COMMAND_LINE, "Duda", at("2025-03-04T11:00"), at("2025-03-04T12:30"), note="Bank")
        page = await browser.new_page(viewport={"width": 390, "height": 800})
        await log_in(page, world.url)
        await page.get_by_role("link", name="Agenda").click()
        await page.get_by_role("link", name="Book Caio at 14:30").click()
        await page.get_by_label("Customer's name").fill("Joana")
        await page.get_by_role("button", name="Book", exact=True).click()
        await page.get_by_role("cell", name="Joana Corte 14:30–15:15").wait_for()
        for name in ("agenda", "agenda?view=week", "agenda/new", "agenda/block", "agenda/2"):
            await page.goto(f"{world.url}/admin/{name}")
            assert await page.evaluate("document.documentElement.scrollWidth") <= 390, name


async def test_a_receipt_is_checked_in_the_dashboard_where_no_chat_is_a_desk(world):
    ana, bia = world.person(name="Ana"), world.person(role="guest", name="Bia")
    world.teams({"name": "Salão"})
    world.plugin("diary.yaml", DIARY.replace("4242", str(bia.id)))
    async with dashboard(world, at="2027-03-01T09:00") as admin:

        async def answer(number, value):
            return await submit(admin, f"/agenda/{number}", f"/agenda/{number}/deposit", answer=value)

        await book(world, ana, "2027-03-03T09:00")
        before = await admin.get("/agenda/1")
        assert "Deposit of R$50 no receipt yet; held until Monday 1 March at 9:30" in before.text
        await ana.send_media("photo", PHOTO, caption="<b>paid</b>")
        await ana.message_with("A person will check")
        for path in ("", "/agenda"):
            assert "1 receipt waits to be checked" in (await admin.get(path)).text
        page = await admin.get("/agenda/1")
        picture = re.search(r'<img [^>]*src="/admin(/agenda.*?)"', page.html)[1]
        assert ("<b>paid</b>" in page.text, "marked AGENDA1" in page.text) == (True, True)
        async with admin.session.get(f"{world.url}/admin{picture}") as sent:
            assert (await sent.read(), sent.content_type) == (PHOTO, "image/jpeg")

        # Bia sees that her booking waits, and neither the receipt nor a way to settle it.
        async with logged_in(world, bia) as hers:
            own = await hers.get("/agenda/1")
            assert ("a receipt waits" in own.text, "<b>paid" in own.text, "/deposit" in own.html) == (
                True,
                False,
                False,
            )
            assert (await hers.get(picture)).status == 404
            assert "right" in (await hers.post("/agenda/1/deposit", answer="paid")).notice

        stale = await admin.post("/agenda/1/deposit", **before.form("/agenda/1/deposit"), answer="paid")
        assert "has changed" in stale.notice
        assert (await answer(1, "paid")).notice.startswith("✅ Paid")
        await ana.message_with("We have your deposit of R$50. Booked")

        # The salon cannot see her after all, so she does not pay a second time.
        await admin.post("/agenda/block", person="Bia", kind="absence", first="2027-03-03")
        await absences.call_off(world.app.parts, COMMAND_LINE, [1])
        await ana.message_with("Your deposit of R$50 counts for your next booking")
        assert (await book(world, ana, "2027-03-04T09:00"))[1].startswith("Booked")
        assert "Deposit of R$50 paid" in (await admin.get("/agenda/2")).text
        assert (await admin.get(picture)).status == 404

        await submit(admin, "/agenda/2", "/agenda/2/cancel")
        await answer(2, "credit")
        await ana.message_with("counts for your next booking")
        assert "Deposit of R$50 returned" in (await answer(2, "unpaid")).text
        assert (await book(world, ana, "2027-03-05T09:00"))[1].startswith("Held")


async def test_an_owner_connects_a_google_calendar_from_the_browser(sqlite_world, tmp_path_factory):
    world, downloads = sqlite_world, tmp_path_factory.mktemp("downloads")
    world.plugin("diary.yaml", SALON.replace('contact: "telegram:4242"', "calendar: {google: bia@example.com}"))
    async with GoogleCalendarStandIn() as google:
        world.env["GOOGLE_CALENDAR_API_URL"] = google.env(downloads)["GOOGLE_CALENDAR_API_URL"]
        key, saved = (downloads / "google-key.json").read_text(), world.folder / "google-key.json"
        async with dashboard(world, at="2027-03-01T09:00") as admin:

            async def upload(data):
                form = aiohttp.FormData((await admin.get("/diary/calendars")).form("/diary/calendars/key"))
                form.add_field("key", data, filename="key.json")
                return await admin.request("POST", "/diary/calendars/key", data=form)

            assert "Bia upload a Google key" in (await admin.get("/diary/calendars")).text
            for wrong in ('{"installed": {}}', key.replace("PRIVATE", "PUBLIC"), key.replace("/token", "/other")):
                assert "is not a service account's key" in (await upload(wrong.encode())).text
            assert not saved.exists()
            page = await upload(key.encode("utf-8-sig"))
            assert f"share it with {ACCOUNT}" in page.text and "PRIVATE KEY" not in page.html
            assert saved.stat().st_mode & 0o077 == 0
            google.share("bia@example.com").add("2027-03-02T09:00", "2027-03-02T10:00")
            page = await admin.get("/diary/calendars")
            assert "Bia it works; busy times in the next 30 days: 1 Caio no calendar yet" in page.text
