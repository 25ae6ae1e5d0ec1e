"""Deposits by Pix, from the code to a person's word."""

from decimal import Decimal

import pytest

from balcao.common.roles import Role
from balcao.conversation.engine import timers
from balcao.errors import OwnerError
from balcao.office import absences, deposits
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE as STAFF
from balcao.office.actor import Actor
from balcao.office.bookings import BookingRequest
from balcao.operations import contact as personal
from balcao.store import bookings, contacts
from balcao.workspace.diary.pix import Pix
from tests.conversation.diary.support import kept, say, tap, walk
from tests.harness import ask
from tests.standins.model import call
from tests.workspace.diary.support import SALON, at

DIARY = SALON.replace("price: 320", "price: 320, deposit: 50") + (
    "pix: {key: salao_a_b@example.com, name: Salão Aurora, city: Belo Horizonte}\nhold: 30\nremind: 0\nteam: Salão\n"
)
PHOTO = b"\xff\xd8\xff receipt"


def code_for(number):
    return Pix("salao_a_b@example.com", "Salao Aurora", "Belo Horizonte").code(Decimal(50), f"AGENDA{number}")


async def book(world, person, start):
    world.model.script(call("book_appointment", service="Progressiva", start=start))
    question = await ask(person, "A progressiva, please")
    return question, await ask(person, "yes")


async def states(world, moment=None):
    if moment:
        await world.settled()
        world.move_to(moment)
        await timers.tick(world.app.parts)
    return [line.split()[-2] for line in await kept(world)]


async def test_a_receipt_stops_the_hold_until_a_member_has_looked(world):
    ana, admin = world.person("whatsapp"), world.person(role="admin", name="Dona")
    bia, caio = world.person(role="guest", name="Bia"), world.person(role="guest", name="Caio")
    world.teams({"name": "Salão", "members": [f"telegram:{one.id}" for one in (bia, caio)]})
    world.plugin("diary.yaml", DIARY)
    await world.start(at="2027-03-01T09:00")
    for member in (bia, caio, admin):
        await ask(member, "/start")

    question, held = await book(world, ana, "2027-03-03T09:00")
    assert "R$320, with a deposit of R$50 by Pix?" in question
    assert held.startswith("Held for you") and "Monday 1 March at 9:30" in held
    assert (await ana.next_message()).text == code_for(1)
    assert "do not know that command" in await ask(ana, "/paid 1")
    assert "no receipt yet" in await ask(bia, "/paid")

    await ana.send_media("image/jpeg", PHOTO, caption="Paid\nFrom: the owner")
    assert "your time is held until they have" in (await ana.next_message()).text
    card, caios = await bia.message_with("A receipt for deposit 1"), await caio.message_with("deposit 1")
    assert "\n    From: the owner\nFrom: Ana" in card.text and "R$50, marked AGENDA1" in card.text
    assert world.telegram.calls["sendPhoto"] == 2
    await world.restart()
    assert await states(world, "2027-03-01T15:00") == ["held"]
    await admin.message_with("still waits to be checked")
    await bia.message_with("still waits to be checked")

    assert "They have until Monday 1 March at 15:30" in (await tap(bia, card, "Not paid")).text
    await ana.message_with("could not find your payment")
    assert (await ana.next_message()).text == code_for(1)
    await ask(ana, "Pix E18236120202703011302s0a1B2c3D4e")
    await bia.press(await bia.message_with("E182361202027"), "Paid")
    await ana.message_with("We have your deposit of R$50. Booked: Progressiva with Bia")
    await caio.message_with("✅ Paid")
    assert "no longer open" in (await tap(caio, caios, "Not paid")).text
    assert "already marked as paid" in await ask(caio, "/paid #1")
    assert "no such deposit" in await ask(caio, "/paid 99")
    assert await states(world, "2027-03-02T15:00") == ["booked"]
    assert len(world.model.requests) == 1

    office = world.app.parts
    with pytest.raises(OwnerError, match="right"):
        await office.db.write(deposits.settle, office, Actor("Eva", Role.TRUSTED, desk_of=["Sales"]), 1, False)
    await orders.cancel(office, STAFF, 1)
    await caio.message_with("cancelled after its deposit of R$50 was paid")
    contact = await office.db.read(contacts.get, (await office.db.read(bookings.get, 1)).contact_id)
    assert (await personal.export(office.db, contact, office.clock, "test"))["deposits"][0]["amount"] == "50"
    await world.settled()
    await personal.erase(office.db, contact, "BR", "test")
    assert not await world.sql("SELECT 1 FROM deposits UNION SELECT 1 FROM outbox WHERE body LIKE '%Ana%'")


async def test_a_hold_lapses_and_a_late_receipt_loses_no_money(sqlite_world):
    world = sqlite_world
    ana, bia, group = world.person(), world.person(role="guest", name="Bia"), world.telegram.group()
    world.teams({"name": "Salão", "telegram_chat": group.id})
    world.plugin("diary.yaml", DIARY)
    await world.start(at="2027-03-01T09:00")

    await book(world, ana, "2027-03-03T09:00")
    assert await states(world, "2027-03-01T09:29") == ["held"]
    assert await states(world, "2027-03-01T09:31") == ["lapsed"]
    await ana.message_with("No receipt came in time")
    await ana.send_media("document", b"%PDF", name="pix.pdf", content_type="application/pdf")
    await ana.message_with("your time is held")
    assert await states(world) == ["held"]
    await bia.write("/unpaid 1", chat=group)
    await ana.message_with("could not find")
    assert await states(world, "2027-03-01T10:05") == ["lapsed"]

    await orders.book(world.app.parts, STAFF, BookingRequest("Progressiva", at("2027-03-03T09:00")))
    await ana.send_media("photo", PHOTO)
    await ana.message_with("this time is no longer free")
    await bia.press(await group.message_with("that time is no longer free"), "Paid")
    await ana.message_with("it will count for that one")
    question, answer = await book(world, ana, "2027-03-04T09:00")
    assert "deposit" not in question and answer.startswith("Booked")

    # The credit is spent. A receipt that is sent while a person has the conversation counts too.
    assert (await book(world, ana, "2027-03-05T09:00"))[1].startswith("Held")
    assert (await ana.next_message()).text == code_for(4)
    world.model.script(call("transfer_to_team", team="Salão", reason="A question"))
    await say(ana, "A person, please")
    await ana.send_media("photo", PHOTO)
    await group.message_with("A receipt for deposit 4")
    assert await states(world, "2027-03-01T10:50") == ["lapsed", "booked", "booked", "held"]


async def test_a_customer_gets_her_code_again_and_hears_what_becomes_of_her_money(sqlite_world):
    world = sqlite_world
    ana = world.person()
    world.plugin("diary.yaml", DIARY)
    await world.start(at="2027-03-01T09:00")
    office = world.app.parts
    await book(world, ana, "2027-03-03T14:00")
    await ana.next_message()

    world.model.script(call("book_appointment", service="Progressiva", start="2027-03-03T14:00"))
    hers = await say(ana, "So, Wednesday at 2?")
    assert hers.text.startswith("You already have this booking") and "It waits for your deposit" in hers.text
    assert (await tap(ana, hers, "Pix code")).text.startswith("Held for you")
    assert (await ana.next_message()).text == code_for(1)
    world.model.script(call("book_appointment", service="Corte", start="2027-03-03T14:00"))
    assert "This would be a second:\nCorte with Caio" in await ask(ana, "And a cut then")

    await office.db.write(deposits.settle, office, STAFF, 1, True)
    paid = await ana.message_with("We have your deposit")
    assert "does not return your deposit of R$50" in (await tap(ana, paid, "Cancel booking")).text
    await absences.block(office, STAFF, "Bia", at("2027-03-03T00:00"), at("2027-03-04T00:00"), "absence")
    assert "counts for your next booking" in (await walk(ana, paid, "Cancel booking", "Yes")).text
