"""A customer books, moves and cancels: through the model, and by taps alone."""

from balcao.common.roles import Role
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE as STAFF
from balcao.office.bookings import BookingRequest
from balcao.rehearsal.rehearsal import rehearse
from balcao.store import bookings
from tests.conversation.diary.support import kept, say, tap, walk
from tests.harness import ask
from tests.standins.model import call
from tests.workspace.diary.support import SALON, at


async def test_a_booking_takes_one_call_to_the_model_and_is_checked_again_at_the_yes(world):
    ana, eva, guest = world.person(), world.person(name="Eva"), world.person(role="guest")
    world.env["BALCAO_LANGUAGE"] = "pt-BR"
    world.plugin("diary.yaml", SALON)
    await world.start(at="2027-03-01T08:00")

    world.model.script(call("find_times", service="corte", day="2027-03-02"))
    times = await say(ana, "tem horário pra corte na terça?")
    assert list(times.buttons)[:2] + list(times.buttons)[-2:] == ["09:00", "09:30", "Mais tarde", "Outro dia"]
    question = await tap(ana, times, "09:00")
    assert question.text.startswith("Corte com Bia, terça 2 de março às 9h, R$ 85?")
    assert await kept(world) == []

    world.model.script(call("book_appointment", service="Corte", start="2027-03-02T09:00:00Z", name="Lia"))
    assert (await ask(eva, "terça às 9 pra Lia")).startswith("Para Lia: Corte com Bia")
    assert await ask(ana, "sim, obrigada") == "Agendado: Corte com Bia, terça 2 de março às 9h, R$ 85."
    left = await say(eva, "pode ser")
    assert (left.text.splitlines()[0], next(iter(left.buttons))) == ("Bia não está livre nesse horário.", "10:00")
    question = await tap(eva, left, "10:00")
    world.plugin("diary.yaml", SALON.replace("85", "95"))
    await world.app.parts.plugins.sync_teams()
    question = await tap(eva, question, "Sim")
    assert "R$ 95?" in question.text
    await tap(eva, question, "Sim")
    assert await kept(world) == ["Ana Bia 2027-03-02T09:00 booked 85", "Lia Bia 2027-03-02T10:00 booked 95"]
    assert len(world.model.requests) == 2

    world.model.script(call("cancel_appointment", id=1), call("my_appointments"), "Custa R$ 71.", "Custa R$ 320.")
    assert await ask(eva, "cancela o 1. quanto é a progressiva?") == "Custa R$ 320."
    request = world.model.requests[-1]
    assert "no such booking" in world.model.requests[3].results[0]
    assert "id 2: Corte with Bia, Tuesday 2027-03-02T10:00, R$ 95" in request.system
    assert "id 1" not in request.text
    assert "agreed" not in str(request.tools)

    world.model.script(call("move_appointment", id=1, start="2027-03-02T10:00"))
    assert "continua como estava" in (others := await say(ana, "muda pras 10")).text
    assert "às 11h" in (await walk(ana, others, "11:00", "Sim")).text
    world.model.script(call("cancel_appointment", id=2))
    assert (await tap(eva, await say(eva, "desmarca"), "Sim")).text.startswith("Cancelado")
    assert await kept(world) == ["Ana Bia 2027-03-02T11:00 booked 85", "Lia Bia 2027-03-02T10:00 cancelled 95"]

    world.model.script("Olá")
    await ask(guest, "quero marcar")
    assert "Progressiva" not in world.model.requests[-1].text
    assert not world.model.requests[-1].tools


async def test_with_no_model_it_all_works_by_taps_beside_an_action_of_the_same_name(sqlite_world):
    world = sqlite_world
    ana = world.person()
    world.without_model()
    extra = "".join(f"  - {{name: Extra {letter}, minutes: 30}}\n" for letter in "ABCDEFGHIJ")
    world.plugin("diary.yaml", SALON.replace("people:\n", f"{extra}people:\n") + "holidays: BR")
    world.action("book_appointment", 'def book_appointment(slot: str):\n    return ResponseToUser(message="old")')
    await world.start(at="2027-04-20T08:00")

    services = await tap(ana, await say(ana, "hi"), "Book a time")
    assert "Corte: R$85" in services.text
    people = await walk(ana, services, "More", "Extra J")
    assert list(people.buttons) == ["Anyone", "Bia", "Caio"]
    days = await tap(ana, people, "Caio")
    assert list(days.buttons)[:3] == ["Tue 20 Apr", "Tue 27 Apr", "Wed 28 Apr"]
    times = await walk(ana, days, "Someone else", "Bia", "Later days", "Tue 4 May", "Later times")
    assert "I have not done it" in (await walk(ana, times, "15:00", "No")).text
    await tap(ana, times, "15:30")
    assert await ask(ana, "yes") == "Booked: Extra J with Bia, Tuesday 4 May at 15:30."

    moved = await walk(ana, await say(ana, "my bookings"), "Tue 4 May 15:30", "Move", "Thu 22 Apr", "09:30", "Yes")
    assert moved.text == "Your booking is now: Extra J with Bia, Thursday 22 April at 9:30."
    await walk(ana, await say(ana, "my bookings"), "Thu 22 Apr 09:30", "Cancel booking", "Yes")
    assert await kept(world) == ["Ana Bia 2027-04-22T09:30 cancelled None"]
    assert await ask(ana, "my bookings") == "You have no bookings to come."


async def test_with_no_model_a_price_a_wish_to_book_a_day_and_a_time_may_be_typed(sqlite_world):
    world = sqlite_world
    ana = world.person()
    world.without_model()
    world.plugin("diary.yaml", SALON)
    await world.start(at="2027-04-20T08:00")

    assert "\nProgressiva: R$320\n" in await ask(ana, "quanto custa a progressiva?")
    await walk(ana, await say(ana, "quero marcar um horário, por favor"), "Corte", "Bia")
    assert "Corte with Bia, Friday 23 April:" in await ask(ana, "on friday please")
    assert list((await say(ana, "at 16:30")).buttons) == ["16:30", "17:00", "Another day"]
    await ask(ana, "17h")
    assert await ask(ana, "yes") == "Booked: Corte with Bia, Friday 23 April at 17:00, R$85."
    assert "Free times" not in await ask(ana, "see you friday")


async def test_a_crash_just_after_the_booking_books_once_and_says_so(sqlite_world, monkeypatch):
    world, book = sqlite_world, orders.book
    ana = world.person()
    world.plugin("diary.yaml", SALON)
    world.model.script(call("book_appointment", service="Corte", start="2027-03-02T14:00"))
    await world.start(at="2027-03-01T08:00")

    async def book_and_break(*given, **named):
        monkeypatch.setattr(orders, "book", book)
        await book(*given, **named)
        raise RuntimeError("cut off")

    monkeypatch.setattr(orders, "book", book_and_break)
    assert (await tap(ana, await say(ana, "Tuesday at 2"), "Yes")).text.startswith("Booked: Corte with Bia")
    assert orders.book is book
    assert await kept(world) == ["Ana Bia 2027-03-02T14:00 booked 85"]


async def test_a_rehearsal_books_in_a_diary_of_its_own(sqlite_world):
    world, shown = sqlite_world, []
    world.without_model()
    world.plugin("diary.yaml", SALON)
    await world.start(at="2027-03-01T08:00")
    await orders.book(world.app.parts, STAFF, BookingRequest("Corte", at("2027-03-02T09:00"), name="Rita"))

    async with rehearse(world.settings, shown.append, at=at("2027-03-01T08:00")) as rehearsal:
        for text in ("book a time", "progressiva", "1", "9h", "yes"):
            await rehearsal.write(text, Role.TRUSTED)
        assert len(await rehearsal.app.parts.db.read(bookings.all_coming, 0)) == 1

    assert "Booked: Progressiva with Bia, Tuesday 2 March at 9:00, R$320." in [one.text for one in shown]
    assert await kept(world) == ["Rita Bia 2027-03-02T09:00 booked 85"]
