"""A start does not wait for documents, and does not read a refused one again."""

import asyncio
import threading
from unittest import mock

import pytest

from balcao.workspace.knowledge import files
from tests.harness import ask, eventually
from tests.standins.model import call, error

PARKING = "# Parking\n\nParking is free behind the bakery."


@pytest.fixture
def reading(monkeypatch):
    """Notes each file that is read. While `may_go_on` is clear, none ends."""
    extract = files.extract_parts

    def slow(name, *rest):
        slow.names.append(name)
        slow.may_go_on.wait(60)
        return extract(name, *rest)

    slow.names, slow.may_go_on = [], threading.Event()
    monkeypatch.setattr(files, "extract_parts", slow)
    yield slow
    slow.may_go_on.set()


async def test_the_bot_answers_while_documents_are_read_and_does_not_say_that_they_have_no_answer(world, reading):
    for number in range(60):
        world.plugin(f"knowledge/shop/{number}.md", "Apples are red." if number else PARKING)
    ana = world.person()
    await world.start()

    world.model.script(call("search_knowledge", query="parking"), call("cannot_answer", message="We do not know."))
    assert "still reading" in await ask(ana, "Where do I park?")
    first, second = world.model.requests
    assert "still being read" in first.text
    assert "still being read" in second.results[0]
    world.model.script(error(401))
    assert "still reading" in await ask(ana, "Is there parking?")  # in menu mode
    assert not await world.sql("SELECT id FROM questions")

    reading.may_go_on.set()
    await eventually(lambda: not world.app.parts.plugins.knowledge.is_reading)
    await ask(ana, "/reset")
    await ask(ana, "Where do I park?")
    assert "behind the bakery" in world.model.requests[-1].text
    assert "still being read" not in world.model.requests[-1].text


@pytest.mark.parametrize("others", [0, 60])
async def test_a_document_deleted_while_the_bot_was_off_is_never_searched(start, write, others):
    path = write("parking.md", PARKING)
    for number in range(others):
        write(f"{number}.md", "Apples are red.")
    await start().sync()
    path.unlink()

    knowledge = start()
    syncing = asyncio.create_task(knowledge.sync())
    while not syncing.done():
        await asyncio.sleep(0)
        assert not any("bakery" in passage.text for passage in knowledge.passages)
    assert len(knowledge.passages) == others


async def test_another_node_knows_that_documents_are_being_read(start, write, reading):
    write("shop/parking.md", PARKING)
    indexing, other = start(), start()
    syncing = asyncio.create_task(indexing.sync())
    await eventually(lambda: reading.names)
    await other.refresh()
    assert (other.is_reading, other.bases) == (True, ("shop",))

    reading.may_go_on.set()
    await syncing
    await other.refresh()
    assert not other.is_reading


async def test_a_refused_file_is_read_again_only_if_it_changes_or_the_fault_was_the_systems(
    start, write, reading, monkeypatch
):
    reading.may_go_on.set()
    write("shop/broken.pdf", "not one")
    with monkeypatch.context() as patch:
        patch.setattr("subprocess.run", mock.Mock(side_effect=OSError(12, "Cannot allocate memory")))
        assert "Cannot allocate memory" in (await start().sync())[0].message
    problems = await start().sync()
    assert "PDF" in problems[0].message

    assert await start().sync() == problems
    assert len(reading.names) == 2
    write("shop/broken.pdf", "still not one")
    await start().sync()
    assert len(reading.names) == 3
