"""Reminders, news of what staff have changed, and the waiting list."""

from balcao.office import absences
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE as STAFF
from balcao.office.bookings import BookingRequest
from balcao.store import contacts
from tests.conversation.diary.support import kept, say, sent_at, tap, walk
from tests.harness import ask
from tests.workspace.diary.support import SALON, at


async def book_for(world, person, start, service="Corte", channel="telegram", **more):
    external_id = world.app.parts.channels[channel].normalise_id(person.typed_id)
    contact = await world.app.parts.db.write(contacts.ensure, channel, [external_id])
    request = BookingRequest(service, at(start), "Bia", contact.id, "Ana")
    return await orders.book(world.app.parts, STAFF, request, **{"tell": False, **more})


async def test_a_reminder_follows_its_booking_and_keeps_quiet_about_a_closed_day(world):
    ana, admin = world.person(), world.person(role="admin")
    world.teams({"name": "Salão"})
    world.plugin("diary.yaml", SALON + "team: Salão\nremind: [24h, 2h]")
    await world.start(at="2027-03-01T07:00")
    office = world.app.parts

    booking = await book_for(world, ana, "2027-03-03T10:00", tell=True)
    assert (await ana.next_message()).text == "We have booked you in: Corte with Bia, Wednesday 3 March at 10:00, R$85."
    assert await sent_at(world, "2027-03-02T09:59") == 1
    world.move_to("2027-03-02T10:00")
    reminder = await ana.next_message()
    assert reminder.text == "A reminder of your booking: Corte with Bia, Wednesday 3 March at 10:00."
    assert (await ask(ana, "yes")).startswith("Confirmed")
    assert await kept(world) == ["Ana Bia 2027-03-03T10:00 confirmed 85"]

    await walk(ana, reminder, "Move", "Fri 5 Mar", "11:00", "Yes")
    assert "has moved since" in (await tap(ana, reminder, "Confirm")).text
    assert await sent_at(world, "2027-03-03T08:30") == 1

    await ask(admin, "/close Salão 2027-03-05")
    assert await sent_at(world, "2027-03-04T11:00") == 0
    assert "cannot see you then" in (await tap(ana, reminder, "Confirm")).text
    await ask(ana, "is Friday still on?")
    assert '2027-03-05T11:00, R$85, for "Ana". It cannot take place' in world.model.requests[-1].system
    away, _ = await absences.block(office, STAFF, "Bia", at("2027-03-05T00:00"), at("2027-03-06T00:00"), "absence")
    await ask(admin, "/open Salão")
    assert await sent_at(world, "2027-03-04T12:00") == 0
    await absences.unblock(office, STAFF, away)
    assert "Friday 5 March at 11:00" in (await ana.next_message()).text
    await world.restart()
    assert await sent_at(world, "2027-03-04T13:00") == 1

    await absences.call_off(world.app.parts, STAFF, [booking.id], "Bia is ill.")
    news = await ana.next_message()
    assert news.text == "Your booking has been cancelled: Corte with Bia, Friday 5 March at 11:00.\nBia is ill."
    assert (await tap(ana, reminder, "Confirm")).text == "That booking has been cancelled."
    assert await sent_at(world, "2027-03-05T09:30") == 1
    assert (await walk(ana, news, "Book another time", "Bia", "Sat 6 Mar", "09:00", "Yes")).text.startswith("Booked")


async def test_outside_the_window_a_template_goes_and_a_held_reminder_is_taken_back(sqlite_world):
    world = sqlite_world
    ana, eva = world.person("whatsapp"), world.person("whatsapp", name="Eva")
    world.without_model()
    world.plugin("diary.yaml", f"{SALON}template: {world.twilio.template('{{1}} with {{2}}, {{3}}.')}")
    await world.start(at="2027-03-01T07:00")
    await book_for(world, ana, "2027-03-03T10:00", channel="whatsapp")
    moved = await book_for(world, eva, "2027-03-03T11:00", channel="whatsapp")

    await sent_at(world, "2027-03-02T11:00")
    template = await ana.next_message()
    assert template.variables == {"1": "Corte", "2": "Bia", "3": "Wednesday 3 March at 10:00"}
    await ana.press_on_template("Confirm")
    assert (await ana.next_message()).text.startswith("Confirmed")
    await world.settled()
    assert len(ana.messages) == 2

    await eva.next_message()
    await orders.move(world.app.parts, STAFF, moved.id, at("2027-03-05T11:00"), tell=False)
    assert "Friday 5 March" in await ask(eva, "my bookings")


async def test_a_tap_on_a_template_is_about_that_templates_booking_even_one_that_is_confirmed(world):
    meta = await world.use_meta()
    ana = world.person("whatsapp")
    world.without_model()
    world.plugin("diary.yaml", f"{SALON}template: '{meta.template('{{1}} with {{2}}, {{3}}.')}'")
    await world.start(at="2027-03-01T07:00")
    early = await book_for(world, ana, "2027-03-03T10:00", channel="whatsapp")
    await book_for(world, ana, "2027-03-03T15:00", channel="whatsapp")
    await orders.mark(world.app.parts, STAFF, early.id, "confirmed")
    await sent_at(world, "2027-03-02T10:00")
    await sent_at(world, "2027-03-02T15:00")
    first, second = ana.messages

    for template in (first, second, first):
        await ana.press_on_template("Confirm", on=template)
        await world.settled()

    said = sorted((one.text.partition(":")[0], one.text[-6:-1]) for one in ana.messages[2:])
    assert said == [("A reminder of your booking", "15:00"), *(("Confirmed", at) for at in ("10:00", "10:00", "15:00"))]


async def test_a_time_that_comes_free_is_offered_to_the_waiting_list_in_turn(world):
    ana, eva, ivo = (world.person(name=name) for name in ("Ana", "Eva", "Ivo"))
    world.without_model()
    world.plugin("diary.yaml", SALON + "remind: 0")
    await world.start(at="2027-03-01T07:00")
    taken = await book_for(world, ana, "2027-03-06T10:00", "Progressiva")

    for person in (eva, ivo, eva):
        joined = await walk(
            person, await say(person, "book a time"), "Progressiva", "Sat 6 Mar (full)", "Join the waiting list"
        )
        assert joined.text.startswith("You are on the waiting list: Progressiva with Bia, Saturday 6 March.")
    assert await sent_at(world, "2027-03-01T08:00") == 0

    await orders.cancel(world.app.parts, STAFF, taken.id, tell=False)
    first = await eva.next_message()
    assert list(first.buttons) == ["09:00", "09:30", "10:00", "10:30", "11:00", "Leave the list"]
    assert await sent_at(world, "2027-03-01T08:14") == 1
    assert await sent_at(world, "2027-03-01T08:16") == 1
    assert await sent_at(world, "2027-03-01T09:00") == 0

    assert (await walk(ivo, await ivo.next_message(), "10:00", "Yes")).text.startswith("Booked")
    assert (await tap(eva, first, "09:00")).text.startswith("Bia is not free then.")
    assert len(await world.sql("SELECT * FROM waiting_list")) == 1
    await walk(eva, await say(eva, "my bookings"), "Waiting: Sat 6 Mar", "Leave the list")
    assert await world.sql("SELECT * FROM waiting_list") == []
