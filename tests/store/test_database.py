import asyncio

import pytest

from balcao.errors import OwnerError
from balcao.settings import load_settings
from balcao.store import audit
from balcao.store.connect import open_database


async def test_a_failing_write_does_not_cost_its_neighbours_their_commit(db):
    def fail(tx):
        audit.record(tx, "b", "lost")
        raise ValueError("no")

    results = await asyncio.gather(
        db.write(audit.record, "a", "kept"),
        db.write(fail),
        db.write(audit.record, "c", "kept"),
        return_exceptions=True,
    )

    assert isinstance(results[1], ValueError)
    assert sorted(row["actor"] for row in await db.read(audit.page, 10)) == ["a", "c"]


async def test_only_a_committed_signal_is_heard(db):
    heard = asyncio.Queue()
    db.listen("topic", heard.put_nowait)

    def fail(tx):
        tx.signal("topic", "rolled back")
        raise ValueError

    with pytest.raises(ValueError):
        await db.write(fail)
    await db.write(lambda tx: tx.signal("topic", 7))

    assert await asyncio.wait_for(heard.get(), 10) == "7"


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path, database_url):
    settings = load_settings(tmp_path, {"DATABASE_URL": database_url})
    db = await open_database(settings)
    await db.write(lambda tx: tx.run("INSERT INTO migrations VALUES (9999)"))
    await db.close()
    before = {file.name: file.read_bytes() for file in settings.data.glob("*")}

    with pytest.raises(OwnerError, match="newer Balcão"):
        await open_database(settings)

    assert {file.name: file.read_bytes() for file in settings.data.glob("*")} == before
