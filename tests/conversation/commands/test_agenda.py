"""Staff keep the diary from their phones."""

import re

from tests.conversation.diary.support import say, tap
from tests.harness import ask
from tests.workspace.diary.support import SALON


async def test_a_day_at_the_counter(world):
    olga, bia, ana = world.person(role="admin", name="Olga"), world.person(role="guest", name="Bia"), world.person()
    world.plugin("diary.yaml", SALON.replace("4242", str(bia.id)))
    await world.start(at="2025-03-04T08:00")
    assert "do not know that command" in await ask(ana, "/agenda")

    question = await say(olga, f"/book corte with bia today 9h for Ana Lima telegram:{ana.id}")
    assert question.text.startswith(f"Book Corte with Bia, Tuesday 4 March at 9:00, R$85, for Ana Lima ({ana.id})?")
    assert "#1 Tue 4 Mar 09:00–09:45" in (await tap(olga, question, "Yes")).text
    await ana.message_with("Tuesday 4 March at 9:00")

    # A time that is taken gets those that are free, and one outside the hours gets a second question.
    times = await say(olga, "/book Corte Bia 9:30 Walk In")
    assert times.text.startswith("Bia is not free then.")
    assert "no number" in (await tap(olga, times, "10:00 Bia")).text
    question = await say(olga, "/book Corte Caio 8:00 Early Bird")
    assert "hours of Caio" in question.text
    await tap(olga, question, "Yes, anyway")

    # Bia is a guest, and has her own column alone.
    day = await say(bia, "/agenda tuesday")
    assert ("Ana Lima" in day.text, "Walk In" in day.text, "Early Bird" in day.text) == (True, True, False)
    assert await ask(bia, "/cancel 3") == "I found no such booking."
    assert "right" in await ask(bia, "/book Corte Caio 14:00 Someone")
    assert "right" in await ask(bia, "/away all tomorrow")
    await tap(bia, await say(bia, "/move 1 tomorrow 13:00"), "Yes")
    await ana.message_with("Wednesday 5 March at 13:00")

    world.move_to("2025-03-04T10:20")
    booking = await tap(bia, await say(bia, "/agenda"), "#2 10:00 Walk In")
    assert (await tap(bia, booking, "No-show")).text.endswith("No-show")
    assert (await ask(olga, "/came #3")).endswith("Came")
    await tap(olga, await say(olga, "/cancel 1 Bia is ill"), "Yes")
    await ana.message_with("Bia is ill")
    assert [row["state"] for row in await world.sql("SELECT state FROM bookings ORDER BY id")] == [
        "cancelled",
        "no_show",
        "came",
    ]


async def test_an_absence_and_a_closed_day_list_their_bookings_and_offer_to_tell(sqlite_world):
    world = sqlite_world
    olga, ana = world.person(role="admin", name="Olga"), world.person()
    world.teams({"name": "Salon"})
    world.plugin("diary.yaml", SALON + "team: Salon")
    await world.start(at="2025-03-04T08:00")
    for typed in (f"Bia thu 9h Ana telegram:{ana.id}", "Bia fri 9h Dora", "Bia fri 10h Eva"):
        await tap(olga, await say(olga, f"/book Corte {typed}"), "Yes")

    hit = await say(olga, "/close Salon 2025-03-06")
    assert ("1 booking falls" in hit.text, "Ana" in hit.text, "Dora" in hit.text) == (True, True, False)
    world.move_to("2025-03-05T09:30")
    await ask(olga, "/open Salon")
    assert "cancelled: 0" in (await tap(olga, hit, "Cancel and tell")).text

    hit = await say(olga, "/away Bia thu..fri a course")
    assert "3 bookings fall" in hit.text
    done = await tap(olga, hit, "Cancel and tell")
    assert ("cancelled: 3" in done.text, "Dora" in done.text, "Ana" in done.text) == (True, True, False)
    assert (await ana.message_with("cancelled")).buttons
    assert "Away · a course · /unblock 1" in await ask(olga, "/agenda friday")
    assert await ask(olga, "/unblock 1") == "That time can be booked again."


async def test_with_no_diary_its_commands_do_not_exist(sqlite_world):
    olga = sqlite_world.person(role="admin")
    await sqlite_world.start()
    assert "/agenda" not in await ask(olga, "/help")
    assert "/paid" not in await ask(olga, "/help")


async def test_finding_a_customer_a_daily_block_and_what_the_bot_cannot_do(sqlite_world):
    world = sqlite_world
    olga, bia, ana = world.person(role="admin"), world.person(role="guest", name="Bia"), world.person("whatsapp")
    world.teams({"name": "Salon"})
    world.plugin("diary.yaml", SALON.replace("4242", str(bia.id)))
    await world.start(at="2025-03-04T10:00")
    await ask(ana, "/start")
    for typed in (f"Bia thu 9h Ana Conceição {ana.phone}", "Caio wed 14h Ana Lima", "Bia fri 11h Joana"):
        await tap(olga, await say(olga, f"/book Corte {typed}"), "Yes")

    async def numbers(person, typed):
        return re.findall(r"^#(\d)", await ask(person, f"/agenda {typed}"), re.MULTILINE)

    assert await numbers(olga, "ana") == (await numbers(olga, "week"))[:2] == ["2", "1"]
    assert await numbers(olga, "conceicao") == await numbers(olga, f"{ana.phone[-8:-4]}-{ana.phone[-4:]}") == ["1"]
    assert await numbers(bia, "ana") == ["1"]
    assert "No coming booking" in await ask(bia, "/agenda Lima")
    assert "not started" in await ask(olga, "/came 1")

    assert "still open" in await ask(olga, "/close all 2025-03-06")
    done = await ask(bia, "/block tue..fri 9:00-9:30 bank")
    assert "Wednesday 5 March – Friday 7 March, 09:00–09:30 each day. /unblock 1 2 3" in done
    assert ("Ana Conceição" in done, "Joana" in done) == (True, False)
    await ask(bia, "/unblock 1 2 3")
    assert not await world.sql("SELECT 1 FROM blocks")

    await ana.write("STOP")
    await world.settled()
    assert "tell them yourself" in (await tap(olga, await say(olga, "/cancel 1"), "Yes")).text


async def test_a_day_far_ahead_is_last_years_unless_that_year_has_none(sqlite_world):
    world = sqlite_world
    olga = world.person(role="admin")
    world.plugin("diary.yaml", SALON)
    world.env["BALCAO_LANGUAGE"] = "pt-BR"
    await world.start(at="2027-03-02T10:00")
    assert "domingo 28 de fevereiro\n" in await ask(olga, "/agenda 28/2")
    for typed in ("28/2/28", "28/02/2028", "2028-02-28"):
        assert "28 de fevereiro de 2028" in await ask(olga, f"/agenda {typed}")
    for typed in ("29/2", "28/2..29/2"):
        assert "29 de fevereiro de 2028" in await ask(olga, f"/agenda {typed}")
