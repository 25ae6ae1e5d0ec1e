"""Choices through a running bot."""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

import pytest

from actions_sdk import Choice
from balcao.channels.base import Address
from balcao.common.roles import Role
from balcao.conversation.agent import confirmation, menu
from balcao.delivery.events import Reminder
from balcao.errors import OwnerError
from balcao.operations import retention
from balcao.store import offers, outbox, reminders
from balcao.store.database import dump
from balcao.store.letters import Body
from balcao.store.offers import WEEK, Offer
from balcao_messages import Text
from tests.conversation.handoff.desks import desks
from tests.harness import ask
from tests.standins.model import call

STALE = "That question is no longer open: it has been answered already, or has expired."
COLOURS = """
    @action
    def colours():
        return ResponseToUser(message="Which colour?", choices=["Red", Choice("Blue", value="b"), "Stop"])

    @action
    def picked():
        return ResponseToUser(message=f"{ctx.messages[-1].content}/{ctx.messages[-1].choice}")
"""
BOOK = """
    def book():
        return ResponseToUser(message="Booked.") if ctx.confirmed else AskToConfirm("Book?")
"""


@pytest.fixture
def shop(sqlite_world):
    sqlite_world.action("colours", COLOURS)
    sqlite_world.model.respond = lambda request: call("colours" if request.user == "shirt" else "picked")
    return sqlite_world


@pytest.fixture
def handler(monkeypatch):
    """A handler named `trial`, which says what it got."""

    async def picked(turn, pick):
        if pick.value == "refuse":
            raise OwnerError("That time has gone.")
        if pick.value == "run":
            return confirmation.stage_call(turn, "book", {}, None)
        return turn.queue_reply(f"Handled {pick.value} {pick.data}", kind="reply")

    module = ModuleType("balcao.conversation.picks.trial")
    module.picked, module.__spec__ = picked, ModuleSpec(module.__name__, None)
    monkeypatch.setitem(sys.modules, module.__name__, module)


async def offered(person, text="shirt"):
    await person.write(text)
    return await person.next_message()


async def tap(person, message, label="", **data):
    await person.press(message, label, **data)
    return (await person.next_message()).text


async def remind(world, person, offer, text="Coming tomorrow?"):
    await world.app.parts.db.write(reminders.add, text, 1, 0, dump(Reminder(text, offer=offer)))
    await world.app.parts.db.write(reminders.fire, world.clock(), 1)
    return await person.next_message()


async def test_a_tap_a_number_and_a_label_come_to_the_same_and_a_stale_tap_to_nothing(shop, channel):
    ana, caio = shop.person(channel), shop.person(channel, name="Caio")
    await shop.start()

    first = await offered(ana)
    assert (first.text, list(first.buttons)) == ("Which colour?", ["Red", "Blue", "Stop"])
    assert await tap(ana, first, "Blue") == "Blue/b"
    assert shop.model.requests[-1].user == "Blue"
    assert "Blue (value: b)" in str(shop.model.requests[-1].messages)
    for typed, got in (("opção 2", "Blue/b"), ("red, please", "Red/Red"), ("stop", "Stop/Stop"), ("4", "4/None")):
        question = await offered(ana)
        assert await ask(ana, typed) == got
    assert await ask(ana, "2") == "2/None"  # something else has been said since

    asked, real = shop.model.count, question.buttons["Red"]
    assert await tap(ana, first, "Red") == STALE
    assert await tap(ana, question, "Red", data=f"{real[:-1]}7") == STALE
    assert await tap(ana, question, "Red", data=f"{real[:-4]}zz:0") == STALE
    assert await tap(caio, await offered(caio), "Red", data=real) == STALE
    assert shop.model.count == asked + 1

    await ana.reply(question, "2")
    assert (await ana.next_message()).text == "Blue/b"
    assert await tap(ana, question, "Red") == STALE
    question = await offered(ana)
    await ask(ana, "/reset")
    assert await tap(ana, question, "Red") == STALE
    assert await shop.sql("SELECT id FROM contacts WHERE opted_out = 1") == []


async def test_the_model_offers_choices_whose_prices_are_checked_and_that_outlast_the_session(sqlite_world):
    world, ana = sqlite_world, sqlite_world.person()
    world.plugin("knowledge/prices.md", "# Prices\nA cut costs R$ 80.")
    world.model.script(
        call("offer_choices", message="Which?", options=["Cut", "cut"]),
        call("offer_choices", message="Which?", options=["Cut, R$ 80", "Colour, R$ 137"]),
        call("offer_choices", message="**Which?**", options=["Cut, R$ 80", "Colour"]),
    )
    await world.start()

    question = await offered(ana, "What do you do?")
    assert (question.text, list(question.buttons)) == ("Which?", ["Cut, R$ 80", "Colour"])
    assert "twice" in world.model.requests[1].results[-1]
    world.skip(4 * 3600)
    await world.restart()
    assert await ask(ana, "2") == "You said: Colour"


async def test_a_reminders_choices_are_handled_with_no_model_a_day_later(world, handler):
    ana = world.person()
    world.action("book", BOOK)
    await world.start()
    await ask(ana, "hello")
    choices = [Choice("Confirm", "yes"), Choice("Move", "refuse"), Choice("Book", "run")]
    offer = Offer(choices, "trial", {"booking": 7}, lasts=2 * 24 * 3600)
    first, second, third, fourth = [await remind(world, ana, offer, f"Visit {number}?") for number in range(4)]

    assert await ask(ana, "👍") == "Handled yes {'booking': 7}"
    assert await tap(ana, fourth, "Confirm") == STALE
    world.skip(24 * 3600)
    await ask(ana, "/reset")
    assert await tap(ana, first, "Move") == "That time has gone."
    assert await tap(ana, second, "Book") == "Book?\nAnswer yes or no."
    assert await tap(ana, ana.messages[-1], "Yes") == "Booked."
    assert world.model.count == 1

    plain = await remind(world, ana, Offer([Choice("Good"), Choice("Parar")], lasts=WEEK), "How was it?")
    await ask(ana, "hello")
    assert await tap(ana, plain, "Good") == "You said: > How was it?\nGood"
    assert "no more reminders" in await tap(
        ana, await remind(world, ana, Offer([Choice("Parar")], lasts=WEEK)), "Parar"
    )
    assert await world.sql("SELECT opted_out FROM contacts") == [{"opted_out": 1}]

    world.skip(2 * 24 * 3600 + 60)
    assert await tap(ana, third, "Confirm") == STALE
    assert len(await world.sql("SELECT id FROM offers")) == 1
    await retention.sweep(world.app.parts.db, world.clock, 0)
    assert await world.sql("SELECT id FROM offers") == []


async def test_cards_from_outside_a_turn_stay_open_together_for_their_reader_and_role_alone(sqlite_world, handler):
    world = sqlite_world
    bia, caio = world.person(role="guest", name="Bia"), world.person(name="Caio")
    await world.start()
    await ask(bia, "hello")

    async def card(number, access=Role.GUEST, name="trial"):
        def post(tx):
            to, offer = Address("telegram", str(bia.id)), Offer([Choice("Take")], name, {"n": number}, access=access)
            body = offers.attach(tx, Body("A card"), offer, to, world.clock(), contact_id=1)
            outbox.add(tx, to, "desk", body, world.clock())

        await world.app.parts.db.write(post)
        return await bia.next_message()

    one, two = await card(1), await card(2)
    await ask(caio, "hello")
    assert await tap(caio, caio.messages[-1], data=one.buttons["Take"]) == STALE
    assert await tap(bia, one, "Take") == "Handled Take {'n': 1}"
    assert await tap(bia, two, "Take") == "Handled Take {'n': 2}"
    assert await tap(bia, await card(3, Role.STAFF), "Take") == STALE
    assert await tap(bia, await card(4, name="of_a_newer_release"), "Take") == STALE


async def test_a_menu_is_tapped_or_typed_and_a_tap_in_a_hand_off_reaches_the_desk(sqlite_world, handler, monkeypatch):
    world, ana = sqlite_world, sqlite_world.person()
    (desk,) = desks(world, "Suporte Técnico")
    world.without_model()
    monkeypatch.setattr(menu, "ENTRIES", [menu.MenuItem(Text("Book a time"), "trial", lambda turn: True)])
    await world.start()

    assert await ask(ana, "book a time") == "Handled menu {}"
    await remind(world, ana, Offer([Choice("2"), Choice("4")], "trial"), "For how many?")
    assert "without my AI model" in await ask(ana, "1")  # and not the first team
    first = await offered(ana, "/start")
    assert list(first.buttons) == ["Suporte Técnico", "Book a time"]
    assert "2. Book a time" in await ask(ana, "hello")
    assert await tap(ana, first, "Book a time") == "Handled menu {}"
    for typed in ("opção 1", "1️⃣", "1. Suporte Técnico"):
        await ask(ana, "hello")
        assert "passing you to Suporte Técnico" in await ask(ana, typed)
        await world.telegram.person("Bia").reply(await desk.message_with("For Suporte"), "/done")
        await ana.message_with("back with the assistant")
    assert "passing you" in await tap(ana, first, "Suporte Técnico")

    await ana.press(first, "Book a time")
    await desk.message_with("Book a time")


async def test_what_was_written_before_held_choices_were_seen_picks_none(sqlite_world, handler):
    world, ana = sqlite_world, sqlite_world.person("whatsapp")
    world.env["TWILIO_REOPEN_TEMPLATE"] = world.twilio.template("We have news. Shall we go on?")
    await world.start()
    await ask(ana, "hello")
    world.skip(2 * 24 * 3600)
    await remind(world, ana, Offer([Choice("Yes"), Choice("No")], "trial", lasts=WEEK), "Take the 9:00?")

    await ana.press_on_template("Yes")

    question = await ana.message_with("Take the 9:00?")
    assert (await ana.next_message()).text == "You said: Yes"
    assert await tap(ana, question, "Yes") == "Handled Yes {}"
