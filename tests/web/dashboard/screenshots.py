"""Every page of a fictional clinic's dashboard, to be looked at.

    python -m tests.web.dashboard.screenshots FOLDER [PAGE…]
    python -m tests.web.dashboard.screenshots --docs       # writes docs/images again

The light ones are in English and the dark ones in Portuguese. The charts' earlier weeks are made up.
"""

import asyncio
import io
import itertools
import random
import sys
import tempfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw

from balcao.common.roles import Role
from balcao.office import absences
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE
from balcao.store import handoffs, memory, usage
from tests.harness import eventually, open_world
from tests.standins.model import call
from tests.web.dashboard.support import chromium, dashboard, exchange, log_in, logged_in

PAGES = (
    "",
    "conversations",
    "conversations?q=sao",
    "conversations/1",
    "conversations/{waiting}",
    "conversations/{answered}",
    "agenda",
    "agenda?view=week",
    "agenda/new",
    "agenda/block",
    "agenda/{held}",
    "diary/calendars",
    "results",
    "replies",
    "questions",
    "questions/1",
    "questions/2",
    "teams",
    "people",
    "people/1",
    "skills",
    "skills/weather",
    "marketplace",
    "actions",
    "tasks",
    "runs/{run}",
    "playground",
    "attention",
    "audit",
    "login",
)
SCREENS = {"desktop": (1280, 950), "phone": (390, 780)}
DOCS = Path(__file__).parents[3] / "docs" / "images"
IN_DOCS = {
    "dashboard-overview": ("", "desktop", "en"),
    "dashboard-conversation": ("conversations/{answered}", "desktop", "en"),
    "agenda": ("agenda", "desktop", "en"),
    "inbox-phone": ("conversations/{answered}", "phone", "pt-BR"),
    "agenda-phone": ("agenda", "phone", "pt-BR"),
}
DIARY = """
    services:
      - {name: Consultation, minutes: 30, price: 220, people: [Dr Helena, Dr Paulo]}
      - {name: Check-up, minutes: 90, price: 480, deposit: 100, people: [Dr Helena, Dr Paulo]}
      - {name: Flu vaccine, minutes: 15, price: 110, people: [Nurse Rui]}
    people:
      - {name: Dr Helena, hours: {mon-fri: ["09:00-12:00", "14:00-17:00"]}}
      - {name: Dr Paulo, hours: {tue-sat: "10:00-16:00"}}
      - {name: Nurse Rui, hours: {mon-fri: "09:00-12:00"}}
    team: Reception
    currency: BRL
    pix: {key: clinic@example.com, name: Clinica Aurora, city: Sao Paulo}
"""
BOOKED = (
    ("Consultation", "17T09:00", "Dr Helena", "Paula Reis"),
    ("Check-up", "17T10:00", "Dr Helena", "João Prado"),
    ("Consultation", "17T14:30", "Dr Helena", "Irene Matos"),
    ("Consultation", "17T10:30", "Dr Paulo", "Vera Lins"),
    ("Check-up", "17T14:00", "Dr Paulo", "Tiago Melo"),
    ("Flu vaccine", "17T11:00", "Nurse Rui", "Nina Costa"),
    ("Consultation", "18T11:00", "Dr Paulo", "Davi Rocha"),
)
REPORT = '''
    from actions_sdk import task


    @task(schedule="0 7 * * 1")
    def weekly_report():
        """Send the week's figures to the accountant."""
        return {"visits": 84, "no_shows": 3}
'''
INSURANCE = '''
    def check_insurance(plan: str):
        """Ask the health plan whether it covers a visit."""
        with ActionSpan(ctx).child("ask the insurer", {"plan": plan}):
            raise TimeoutError("the insurer did not answer")
'''


REPLIES = """
    Hello: Hello {name}, how can I help?
    Address: We are at 12 River Street, with parking at the back.
    Documents: Please bring an ID and your health plan's card.
"""


def earlier_weeks(tx, now):
    dice = random.Random(7)
    for ago in range(1, 30):
        day = now - timedelta(days=ago)
        received = int((150 - 2 * ago) * (1, 0.95, 0.9, 0.9, 0.8, 0.4, 0.15)[day.weekday()] * dice.uniform(0.85, 1.15))
        figures = (received, int(received * 1.1), received, received * dice.uniform(1.4, 2.3))
        tx.run("INSERT INTO activity VALUES (?, ?, ?, ?, ?)", f"{day:%Y-%m-%d}", *figures)
        usage.add(tx, f"{day:%Y-%m-%d}", 1, received * dice.randint(900, 1200), received * 60)
        for _ in range(received // dice.randint(12, 20)):
            past = handoffs.begin(tx, 1, "Reception", "waiting", "", "", day.timestamp())
            handoffs.answer(tx, past.id, day.timestamp() + dice.uniform(30, 600))
            handoffs.end(tx, past.id, "done", 0)
    memory.put(tx, 1, Role.TRUSTED, {"prefers": "mornings", "health_plan": "Vida Plena"})


async def at_the_desk(world, dora, marta):
    asks = call("transfer_to_team", team="Reception", reason="Wants to know if her referral is still valid")
    await exchange(world, dora, "Can someone check my referral?", asks)
    (held,) = await world.sql("SELECT id, conversation_id FROM handoffs ORDER BY id DESC LIMIT 1")
    async with logged_in(world, marta) as browser:

        async def write(verb, text):
            world.skip(60)
            await browser.post(f"/conversations/{held['conversation_id']}/{verb}", handoff=held["id"], text=text)
            await world.settled()

        await write("reply", "Of course, Dora. Could you send a photo of it?")
        await dora.send_media("image/png", a_letter())
        await write("note", "Dr. Paulo accepts these for 90 days.")
        await write("reply", "It is valid until January. Shall I book you in?")
        await exchange(world, dora, "Yes please, on Friday")


def a_letter():
    picture, data = Image.new("RGB", (220, 130), "#f4efe2"), io.BytesIO()
    for number, length in enumerate((90, 180, 170, 180, 120)):
        ImageDraw.Draw(picture).rectangle((20, 22 + 20 * number, 20 + length, 27 + 20 * number), "#a9a391")
    picture.save(data, "PNG")
    return data.getvalue()


async def in_the_diary(world, lia):
    office = world.app.parts
    for service, start, person, name in BOOKED:
        request = orders.BookingRequest(service, datetime.fromisoformat(f"2026-11-{start}"), person, name=name)
        await orders.book(office, COMMAND_LINE, request)
    await orders.mark(office, COMMAND_LINE, 2, "came")
    round_hours = map(datetime.fromisoformat, ("2026-11-17T12:00", "2026-11-17T13:00"))
    await absences.block(office, COMMAND_LINE, "Dr Paulo", *round_hours, note="Hospital round")
    asks = call("book_appointment", service="Check-up", start="2026-11-19T14:00")
    await exchange(world, lia, "Um check-up na quinta às 14h", asks)
    await exchange(world, lia, "yes")
    await lia.send_media("photo", a_letter(), caption="Segue o comprovante")
    await world.settled()


async def a_morning(world, admin, people):
    ana, caio, lia, rui, guest, dora, marta = people
    finds = call("find_times", service="Consultation", day="2026-11-19")
    await exchange(world, ana, "Hi! Is there anything free on Thursday morning?", finds)
    await exchange(world, ana, "10:00")
    await exchange(world, ana, "yes")
    asks_for_a_person = call("transfer_to_team", team="Billing", reason="Charged twice for one visit")
    await exchange(world, caio, "I was charged twice for my last visit", asks_for_a_person)
    await exchange(world, caio, "It was on 3 November, R$ 220 each time")
    insurer = call("check_insurance", plan="Vida Plena")
    await exchange(world, lia, "Vocês atendem o plano Vida Plena em São Paulo?", insurer, "Não consegui confirmar.")
    await exchange(world, guest, "What are your opening hours?", "Please call the clinic, and they will help you.")
    for person, asked in (
        (ana, "Do you have a charger for electric cars?"),
        (lia, "Is there a charger for electric cars?"),
        (lia, "Do you give yellow fever vaccines?"),
        (rui, "Can I bring my dog?"),
    ):
        await exchange(world, person, asked, call("cannot_answer", question=asked, message="I will find out."))
    await admin.post("/questions/2", question="Do you give yellow fever vaccines?", answer="Yes, on Tuesdays.")
    rui.blocked = True
    await exchange(world, rui, "How much is a blood test?", "A full blood count costs R$ 45. No fasting is needed.")
    await in_the_diary(world, lia)
    await at_the_desk(world, dora, marta)
    await world.app.parts.db.write(earlier_weeks, world.clock.now())
    await admin.post("/skills/cat-fact/switch", enabled="0")
    await admin.post("/tasks/weekly_report/run")
    await admin.post("/teams/close", team="Billing", first="2026-11-27", message="We are at a training day.")
    world.model.script(call("transfer_to_team", team="On-call", reason="High fever"))
    await admin.post("/playground/say", text="My son has a high fever", at="2026-12-25T22:00", **{"as": "trusted"})
    await eventually(lambda: admin.sees("/playground", "Answered"))


async def open_page(browser, world, screen, language, scheme="light"):
    width, height = SCREENS[screen]
    page = await browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
    await log_in(page, world.url)
    await page.context.add_cookies([{"name": "balcao_language", "value": language, "url": f"{world.url}/admin/"}])
    return page


async def every_page(out, only, browser, world, numbers):
    out.mkdir(parents=True, exist_ok=True)
    for screen, (language, scheme) in itertools.product(SCREENS, (("en", "light"), ("pt-BR", "dark"))):
        page = await open_page(browser, world, screen, language, scheme)
        for path in only or PAGES:
            await page.goto(f"{world.url}/admin/{path.format(**numbers)}")
            if path in ("conversations/1", "actions"):
                await page.locator("summary").first.click()
            name = "".join(letter if letter.isalnum() else "-" for letter in path or "overview")
            await page.screenshot(path=out / f"{name}.{screen}.{scheme}.png", full_page=True)
        await page.close()


async def for_the_docs(browser, world, numbers):
    for name, (path, screen, language) in IN_DOCS.items():
        page = await open_page(browser, world, screen, language)
        await page.goto(f"{world.url}/admin/{path.format(**numbers)}")
        Image.open(io.BytesIO(await page.screenshot())).convert("RGB").quantize().save(DOCS / f"{name}.png")
        await page.close()


async def main(photograph):
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder)) as world:
            world.starter()
            world.action("check_insurance", INSURANCE)
            world.plugin("diary.yaml", DIARY)
            world.plugin("tasks/weekly_report.py", REPORT)
            world.env["OPENAI_MODEL"] = "gpt-6-luna"
            world.model.delay = 0.5
            world.plugin("replies.yaml", REPLIES)
            people = [
                world.person("whatsapp", name="Ana Souza"),
                world.person("whatsapp", name="Caio Mendes"),
                world.person(name="Lia Conceição"),
                world.person(name="Rui Tavares"),
                world.person(role="guest", name="Beatriz"),
                world.person("whatsapp", name="Dora Nunes"),
                world.person(role="admin", name="Marta"),
            ]
            async with dashboard(world, at="2026-11-17T10:20") as admin, chromium() as browser:
                await a_morning(world, admin, people)
                (waiting,) = await world.sql("SELECT conversation_id AS waiting FROM handoffs WHERE state = 'waiting'")
                (answered,) = await world.sql("SELECT conversation_id AS answered FROM handoffs WHERE state = 'active'")
                (run,) = await world.sql("SELECT id AS run FROM task_runs")
                (held,) = await world.sql("SELECT booking_id AS held FROM deposits")
                await photograph(browser, world, {**waiting, **answered, **run, **held})


if __name__ == "__main__":
    asyncio.run(main(for_the_docs if sys.argv[1] == "--docs" else partial(every_page, Path(sys.argv[1]), sys.argv[2:])))
