"""The bot lists what it could not answer, and an admin teaches it from chat."""

import json

import pytest

from balcao.common.clock import Clock
from balcao.operations import contact, retention
from balcao.operations.backup import back_up
from balcao.operations.restore import restore
from balcao.operations.weekly_note import WeeklyNote
from balcao.store import contacts
from tests.conversation.handoff.desks import desks
from tests.harness import ask
from tests.standins.model import call


def cannot_answer(request):
    if "person" in request.user or "braids" in request.user:
        return call("transfer_to_team", team="Reception", reason="needs help")
    if not request.user.endswith("?"):
        return "Hello."
    return call("cannot_answer", question=request.user, message="I do not know yet.")


def taught(world):
    return [file.read_text() for file in sorted(world.folder.glob("plugins/knowledge/taught/*"))]


async def test_a_miss_is_listed_taught_used_at_once_corrected_and_removed(world):
    world.without_model()
    marta, ana, caio = world.person(role="admin", name="Marta"), world.person(), world.person("whatsapp", name="Caio")
    guest = world.person(role="guest", name="Gil")
    await world.start()
    for person, text in (
        (ana, "How much is a *haircut*?"),
        (ana, "Do you have\U000e0041\u202e\nparking?"),
        (ana, "parking??"),
        (caio, "hi, is there parking"),
        (caio, "good morning"),
        (caio, "/parking"),
        (guest, "Do you sell gift cards?"),
    ):
        await ask(person, text)
    listed = (await ask(marta, "/unanswered")).splitlines()
    assert listed[1:4] == ["#2 “Do you have parking?” (2 people)", "#1 “How much is a *haircut*?” (1 person)", ""]
    assert "do not know that command" in await ask(ana, "/teach #2 It is R$ 1.")
    assert taught(world) == []

    assert "/unanswered send #2" in await ask(marta, "/teach #2 Yes, behind the shop.")
    assert taught(world) == ["# Do you have parking?\n\nYes, behind the shop.\n"]
    assert "behind the shop" in await ask(ana, "is there parking")
    await ask(marta, "/teach #2 Is there parking? Yes, across the road.")
    assert taught(world) == ["# Is there parking?\n\nYes, across the road.\n"]
    assert "across the road" in await ask(ana, "is there parking")
    await ask(marta, "/unanswered dismiss 1")
    assert await ask(marta, "/unanswered") == "No question is waiting for an answer."

    await ask(marta, "/unteach #2")
    assert "across the road" not in await ask(ana, "is there parking")
    assert "#2 “Do you have parking?” (2 people)" in await ask(marta, "/unanswered")
    audited = [row["action"] for row in await world.sql("SELECT action FROM audit ORDER BY id")]
    assert audited == ["edit file", "edit file", "dismiss question", "remove file"]


async def test_a_fact_is_saved_once_and_a_slip_saves_nothing(sqlite_world):
    world = sqlite_world
    marta = world.person(role="admin")
    world.plugin("knowledge/taught/answer-1.md", "From an earlier database.")
    await world.start()
    for typed, said in (
        ("/teach", "/teach [#N] TEXT"),
        ("/teach #7 Yes", "There is no question #7"),
        ("/teach #7Yes", "/teach [#N] TEXT"),
        ("/teach " + "a" * 4001, "4,000"),
        ("/teach ...", "in words"),
        ("/unanswered send", "/unanswered [send"),
        ("/teach We take Pix.", "Saved as #1"),
        ("/teach We take Pix.", "Saved as #1"),
    ):
        assert said in await ask(marta, typed)
    assert taught(world) == ["# Good to know\n\nWe take Pix.\n", "From an earlier database."]


async def test_the_answer_goes_once_to_those_who_may_be_written_to(sqlite_world):
    world = sqlite_world
    world.model.respond = cannot_answer
    marta, ana, stopped, demoted = (world.person(role=role) for role in ("admin", "trusted", "trusted", "trusted"))
    late = world.person("whatsapp")
    await world.start(at="2027-03-02T10:00")
    for person in (ana, stopped, demoted, late):
        assert await ask(person, "Is there parking?") == "I do not know yet."
    assert len(world.model.requests) == 4
    await ask(stopped, "/stop")
    await ask(marta, f"/untrust {demoted.typed_id}")
    world.skip(25 * 3600)
    assert "no answer yet" in await ask(marta, "/unanswered send 1")
    await ask(marta, "/teach #1 Yes, **free**. <!-- until we move -->")
    await marta.write("/unanswered send #1")
    await marta.message_with("on its way to 2 people")
    await marta.write("/unanswered send #1")
    await marta.message_with("nobody left")
    await world.settled()

    assert [one.text for one in ana.messages[1:]] == [
        "You asked: “Is there parking?”\nI have the answer now.\n\nYes, free."
    ]
    assert [len(person.messages) for person in (stopped, demoted, late)] == [2, 1, 1]
    await late.write("hello")
    await late.message_with("I have the answer now")


async def test_one_person_cannot_flood_the_list(sqlite_world):
    world = sqlite_world
    world.model.respond = cannot_answer
    ana = world.person()
    await world.start()
    for number in range(12):
        world.skip(3600)
        await ask(ana, f"Is thing{number} {'very ' * 200} good?")
    rows = await world.sql("SELECT text FROM askings")
    assert [len(row["text"]) for row in rows] == [300] * 10


async def test_what_staff_answered_is_offered_as_a_draft_and_is_not_knowledge(sqlite_world):
    world = sqlite_world
    world.model.respond = cannot_answer
    (desk,) = desks(world, "Reception")
    marta, ana, caio, bia = (world.person(role=role) for role in ("admin", "trusted", "trusted", "guest"))
    await world.start()
    await ask(ana, "Is there parking?")
    await ask(ana, "a person, please")
    hers = await desk.message_with("#1")
    await ask(caio, "Can I talk to a person?")
    his = await desk.message_with("#2")
    for writer, text, card in (
        (bia, "Yes, behind the shop.", hers),
        (bia, "/note she owes us money", hers),
        (bia, "Hello!", his),
        (caio, "Do you do braids?", None),
        (bia, "On Fridays.", his),
    ):
        await (writer.write(text, chat=desk, reply_to=card) if card else writer.write(text))
        await world.settled()

    assert (await ask(marta, "/unanswered")).splitlines()[1:6] == [
        "#1 “Is there parking?” (1 person)",
        "Staff answered: Yes, behind the shop.",
        "#2 “Do you do braids?” (1 person)",
        "Staff answered: Hello! On Fridays.",
        "",
    ]
    assert (await ask(marta, "/teach #1")).endswith("\n/teach #1 Yes, behind the shop.")
    assert taught(world) == []


async def test_export_erasure_and_retention_cover_the_questions(world):
    world.model.respond = cannot_answer
    marta, ana, caio = world.person(role="admin", name="Marta"), world.person(), world.person(name="Caio")
    await world.start()
    await ask(ana, 'Do you treat "psoriasis" (scalp)?')
    await ask(caio, "Is there parking?")
    await ask(marta, "/unanswered")
    await ask(marta, "/teach We take Pix.")
    await ask(marta, "/teach #3 We take cash.")
    await world.settled()
    db = world.app.parts.db
    (her,) = await db.read(contacts.find, "telegram", [ana.typed_id])

    exported = await contact.export(db, her, world.clock, "test")
    assert [row["text"] for row in exported["askings"]] == ['Do you treat "psoriasis" (scalp)?']
    await contact.erase(db, her, None, "test")
    stored = json.dumps(
        [await world.sql(f"SELECT * FROM {table}") for table in ("askings", "messages", "outbox", "turns")]
    )
    assert "psoriasis" not in stored
    assert "#2 “Is there parking?” (1 person)\n\n" in await ask(marta, "/unanswered")

    await world.settled()
    await retention.sweep(db, Clock(world.clock.zone, world.clock.local(world.clock() + 40 * 86400)), 30)
    assert await world.sql("SELECT id FROM askings") == []
    assert await world.sql("SELECT id FROM questions") == [{"id": 3}]
    assert await world.sql("SELECT new_text FROM revisions") == [{"new_text": taught(world)[0]}]


async def test_the_weekly_note_comes_once_and_not_for_an_empty_week(world):
    world.model.respond = cannot_answer
    desks(world, "Reception")
    marta, ana, caio, lia = (world.person(role=role) for role in ("admin", "trusted", "trusted", "trusted"))
    await world.start(at="2027-03-02T10:00")
    await ask(ana, "hello")
    await ask(caio, "Is there parking?")
    await ask(lia, "a person, please")

    async def notes_at(moment):
        world.move_to(moment)
        for _node in range(2):
            await WeeklyNote(world.app.parts).tick()
        await world.settled()
        return [message.text for message in marta.messages if message.text.startswith("Your week")]

    assert await notes_at("2027-03-08T08:00") == []
    (note,) = await notes_at("2027-03-08T09:01")
    assert note.splitlines()[:5] == [
        "Your week, from Monday, 1 March:",
        "Conversations that I settled alone: 1",
        "Conversations handed over to a team: 1",
        "Questions that I could not answer: 1",
        "#1 “Is there parking?” (1 person)",
    ]
    assert await notes_at("2027-03-15T09:01") == await notes_at("2027-03-09T09:01") == [note]


async def test_a_rehearsal_teaches_nothing_and_a_restore_brings_back_what_was_taught(sqlite_world):
    world = sqlite_world
    world.without_model()
    marta, ana = world.person(role="admin"), world.person()
    _, output, _ = await world.cli("chat", "--as", "admin", typed="/teach We take gold.\n")
    assert "This is a rehearsal, so nothing was saved" in output
    assert not list((world.folder / "plugins").iterdir())

    await world.start()
    await ask(ana, "Is there parking?")
    await ask(marta, "/teach We take Pix.")
    backup = back_up(world.settings, None)
    await ask(marta, "/teach #1 Yes.")
    await ask(marta, "/unteach #2")
    await restore(world.settings, backup, with_plugins=True)
    await world.app.parts.plugins.sync()
    assert taught(world) == ["# Good to know\n\nWe take Pix.\n"]
    assert "#1 “Is there parking?”" in await ask(marta, "/unanswered")
    await ask(marta, "/teach #2 We take cash.")
    assert taught(world) == ["# Good to know\n\nWe take cash.\n"]


async def test_follow_ups_to_different_questions_are_listed_apart_and_saved_only_reworded(world):
    marta, ana, bia = world.person(role="admin"), world.person(), world.person()
    world.model.respond = lambda request: cannot_answer(request) if "long" in request.user else "We do that."
    await world.start()
    for person, service in ((ana, "colouring"), (bia, "straightening")):
        for text in (f"Do you do {service}?", "And on Saturdays?", "and for long hair?"):
            await ask(person, text)

    listed = await ask(marta, "/unanswered")
    assert "#1 “Do you do colouring? … and for long hair?” (1 person)" in listed
    assert "#2 “Do you do straightening? … and for long hair?” (1 person)" in listed
    assert "reword it" in await ask(marta, "/teach #1 R$ 110.")
    await ask(marta, "/teach #1 How much is colouring for long hair? R$ 110.")
    assert taught(world) == ["# How much is colouring for long hair?\n\nR$ 110.\n"]


@pytest.mark.parametrize("about_her", ["I am Ana and pregnant", "Call (11) 91234-5678", "Write to a@b.example"])
async def test_a_question_that_tells_who_asked_is_saved_only_reworded(sqlite_world, about_her):
    world = sqlite_world
    marta, ana = world.person(role="admin"), world.person(name="Ana Souza")
    world.model.respond = cannot_answer
    await world.start()
    await ask(ana, f"{about_her}, is keratin safe?")

    assert "reword it" in await ask(marta, "/teach #1 Not in pregnancy.")
    await ask(marta, "/teach #1 Is keratin safe? Not in pregnancy.")
    assert taught(world) == ["# Is keratin safe?\n\nNot in pregnancy.\n"]


async def test_a_forgotten_sign_saves_nothing_and_a_greeting_is_no_question(sqlite_world):
    world = sqlite_world
    marta, ana = world.person(role="admin"), world.person()
    world.model.respond = cannot_answer
    await world.start()
    await ask(ana, "Is there parking?")

    assert "/teach #1 THE ANSWER" in await ask(marta, "/teach 1 Yes")
    await ask(marta, "/teach #1 Hi, how are you? Yes, there is.")
    await ask(marta, "/teach 1 child may come along.")
    assert taught(world) == [
        "# Is there parking?\n\nHi, how are you? Yes, there is.\n",
        "# Good to know\n\n1 child may come along.\n",
    ]
