import pytest

from tests.harness import ask
from tests.standins.model import call, calls

WILL_CONFIRM = "I am not sure of that price, so a person will confirm it."


@pytest.fixture
def world(sqlite_world):
    sqlite_world.plugin("knowledge/prices.md", "# Prices\nA cleaning costs R$ 180.")
    return sqlite_world


async def test_an_invented_price_gets_one_more_try_and_then_a_person(world):
    ana, admin = world.person(), world.person(role="admin")
    await world.start()

    world.model.script("A cleaning is R$ 150.", "A cleaning is R$ 180.")
    assert await ask(ana, "How much is a cleaning?") == "A cleaning is R$ 180."
    assert "accounts for this amount: 150" in world.model.requests[-1].text

    world.model.script("Whitening is R$ 600.", call("search_knowledge", query="whitening"), "It is R$ 600, really.")
    assert await ask(ana, "And whitening?") == WILL_CONFIRM
    await admin.message_with("the bot's 600 is not in your documents")
    listed = [row["text"] for row in await world.sql("SELECT text FROM askings")]
    assert listed == ["How much is a cleaning? … And whitening?"]

    await ask(ana, "ok")
    assert [amount for amount in ("R$ 150", "600") if amount in world.model.requests[-1].text] == []


async def test_a_price_is_checked_beside_a_call_and_in_a_goodbye(world):
    ana, admin = world.person(), world.person(role="admin")
    world.teams({"name": "Nurse"})
    await world.start()

    world.model.script(*[call("end_conversation", message="Bring R$ 99. Bye!")] * 2)
    assert await ask(ana, "What do I bring?") == WILL_CONFIRM
    world.model.script(*[calls(("transfer_to_team", {"team": "Nurse", "reason": "pain"}), text="It is R$ 99.")] * 2)
    assert await ask(ana, "It hurts") == WILL_CONFIRM
    await admin.message_with("For Nurse")
    assert not world.model.refusals


async def test_what_a_tool_a_skill_or_an_earlier_answer_said_is_given(world):
    ana = world.person()
    world.action("quote", 'def quote():\n    return ResponseToAgent(instruction="Braces cost 4200")')
    world.skill("x-rays", "X-rays.", "An X-ray costs R$ 75.", always="true")
    await world.start()

    world.model.script(call("quote"), "Braces are R$ 4.200.", "With an X-ray, the total is R$ 4.275.")
    assert await ask(ana, "Braces?") == "Braces are R$ 4.200."
    assert await ask(ana, "And with an X-ray?") == "With an X-ray, the total is R$ 4.275."


async def test_it_applies_below_staff_where_there_are_documents_unless_it_is_switched_off(world):
    ana, guest, admin = world.person(), world.person(role="guest"), world.person(role="admin")
    world.model.respond = lambda request: "R$ 5"
    await world.start()
    assert [await ask(one, "Price?") for one in (admin, guest)] == ["R$ 5", "I cannot confirm that price here."]

    world.env["BALCAO_CHECK_PRICES"] = "off"
    await world.restart()
    assert await ask(ana, "Price?") == "R$ 5"

    del world.env["BALCAO_CHECK_PRICES"]
    await world.stop()
    (world.folder / "plugins/knowledge/prices.md").unlink()
    await world.start()
    assert await ask(world.person(role="guest"), "Price?") == "R$ 5"
