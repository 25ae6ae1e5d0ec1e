"""The diary's orders, and what becomes of bookings when the file changes."""

import asyncio
import json

import pytest

from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.office import absences
from balcao.office import bookings as orders
from balcao.office.actor import COMMAND_LINE as STAFF
from balcao.office.actor import Actor
from balcao.office.bookings import BookingRequest, Customer
from balcao.operations import contact as personal
from balcao.operations import retention
from balcao.store import bookings, contacts
from tests.harness import ask
from tests.operations.commands import balcao
from tests.workspace.diary.support import SALON, at


async def someone(world, number, kind=Customer):
    contact = await world.app.parts.db.write(contacts.ensure, "telegram", [number])
    return kind(number, Role.TRUSTED, contact.id)


async def book(world, actor, start, service="Corte", person="Bia", **more):
    request = BookingRequest(service, at(start), person, **{"contact_id": actor.contact_id, **more})
    return await orders.book(world.app.parts, actor, request)


async def refused(order, words):
    with pytest.raises(OwnerError, match=words):
        await order


async def test_who_may_book_what_and_a_race_for_one_time(world):
    world.plugin("diary.yaml", SALON + "notice: 2h\nhorizon: 60\nholidays: BR")
    await world.start(at="2027-03-02T08:00")
    office = world.app.parts
    ana, eva, bia = await someone(world, "1"), await someone(world, "2"), await someone(world, "4242", Actor)

    long = await book(world, ana, "2027-03-02T13:00", "progressiva", None, key="once")
    assert await book(world, ana, "2027-03-02T13:00", "progressiva", None, key="once") == long
    for start, words in {
        "2027-03-02T14:00": "Bia is not free",
        "2027-03-02T11:30": "hours of Bia",
        "2027-03-02T10:10": "not free",
        "2027-03-02T09:30": "too soon",
        "2027-02-02T10:00": "has passed",
        "2027-06-01T10:00": "too far ahead",
        "2027-04-21T10:00": "closed",
        "0027-03-02T10:00": "the year",
    }.items():
        await refused(book(world, eva, start), words)
    await refused(book(world, eva, "2027-03-03T14:00", "Progressiva", "Caio"), "these people: Bia")
    assert (await book(world, eva, "2027-03-02T14:00", person=None)).person == "Caio"

    for order in (orders.cancel(office, eva, long.id), orders.move(office, eva, long.id, at("2027-03-03T09:00"))):
        await refused(order, "no such booking")
    await refused(book(world, eva, "2027-03-03T09:00", contact_id=ana.contact_id), "the right")
    await refused(book(world, Customer("x", Role.GUEST, eva.contact_id), "2027-03-03T09:00"), "the right")
    await refused(orders.mark(office, ana, long.id, "came"), "the right")

    walk_in = await book(world, bia, "2027-03-02T09:05", contact_id=None, name="Rita")
    await refused(book(world, bia, "2027-03-03T14:00", person="Caio", contact_id=None), "the right")
    await refused(book(world, STAFF, "2027-03-02T19:00"), "hours of Bia")
    await refused(book(world, STAFF, "2027-03-02T15:00", anyway=True), "not free")
    await book(world, STAFF, "2027-03-02T19:00", anyway=True)
    await refused(orders.move(office, STAFF, long.id, at("2027-03-02T09:00")), "not free")
    assert await office.db.read(bookings.get, long.id) == long
    moved = await orders.move(office, ana, long.id, at("2027-03-02T14:00"))
    assert (moved.id, moved.minutes, moved.price) == (long.id, 180, 320)

    world.move_to("2027-03-02T09:20")
    await orders.mark(office, bia, walk_in.id, "no_show")
    await book(world, STAFF, "2027-03-02T09:20")
    await refused(orders.mark(office, bia, walk_in.id, "came"), "not free")

    block, hit = await absences.block(office, bia, "Bia", at("2027-03-02T16:00"), at("2027-03-02T18:00"), "absence")
    assert hit == [moved] == await office.db.read(absences.stranded, office.plugins.current.diary, world.clock())
    await refused(book(world, eva, "2027-03-02T17:00"), "not free")
    await refused(absences.unblock(office, eva, block), "the right")
    await absences.unblock(office, bia, block)

    racers = [await someone(world, f"9{number}") for number in range(8)]
    results = await asyncio.gather(*(book(world, one, "2027-03-02T17:00") for one in racers), return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["Booking", *["Unavailable"] * 7]


async def test_no_booking_is_lost_to_a_change_of_the_file(sqlite_world):
    world = sqlite_world
    admin, text = world.person(role="admin"), SALON + "team: Salão\n"
    world.teams({"name": "Salão"})
    world.plugin("diary.yaml", text)
    await world.start(at="2027-03-01T08:00")
    cut = await book(world, STAFF, "2027-03-02T09:00")
    await book(world, STAFF, "2027-03-02T14:00", person="Caio")

    async def save(text):
        world.plugin("diary.yaml", text)
        await world.app.parts.plugins.sync_teams()

    await save(text := text.replace("Bia", "Beatriz").replace("Corte", "Corte feminino").replace("85", "95"))
    kept = await world.app.parts.db.read(bookings.get, cut.id)
    assert (kept.person, kept.service, kept.price) == ("Beatriz", "Corte feminino", 85)
    await refused(book(world, STAFF, "2027-03-02T09:30", "Corte feminino", "Beatriz"), "Beatriz is not free")

    await ask(admin, "/close Salão 2027-03-03")
    days = ("--day", "2027-03-02..2027-03-03", "--at", "2027-03-02T08:00")
    code, output, _ = await world.cli("diary", "free", "progressiva", *days, "--person", "beatriz", "--json")
    starts = ["13:00", "13:30", "14:00", "14:30", "15:00"]
    assert (code, json.loads(output)) == (0, [{"person": "Beatriz", "start": f"2027-03-02T{one}"} for one in starts])

    lines = text.splitlines(keepends=True)
    await save(text := "".join([lines[0], *lines[2:7], lines[9]]))
    assert '"Caio" is no longer listed, and has 1 booking to come' in await ask(admin, "/status")
    moved = await orders.move(world.app.parts, STAFF, cut.id, at("2027-03-02T10:00"))
    assert (moved.service, moved.minutes) == ("Corte feminino", 45)

    await save(text.replace("minutes: 180", "minutes: many"))
    await world.restart()
    assert 'diary.yaml:2: "Progressiva" has minutes "many"' in await ask(admin, "/status")
    assert await book(world, STAFF, "2027-03-02T13:00", "Progressiva", None)


async def test_export_erasure_and_retention_cover_bookings(world):
    world.plugin("diary.yaml", SALON)
    await world.start(at="2027-03-01T08:00")
    db, ana, eva = world.app.parts.db, await someone(world, "1"), await someone(world, "2")
    await book(world, ana, "2027-03-02T09:00", name="Ana Lúcia")
    await book(world, eva, "2027-03-02T10:00")
    later = await book(world, eva, "2027-08-03T10:00")
    await absences.block(world.app.parts, STAFF, None, at("2027-03-05T09:00"), at("2027-03-05T10:00"))
    contact = await db.read(contacts.get, ana.contact_id)

    [exported] = (await personal.export(db, contact, world.clock, "test"))["bookings"]
    assert (exported["name"], exported["starts_at"]) == ("Ana Lúcia", "2027-03-02T09:00:00-03:00")
    await personal.erase(db, contact, "BR", "test")
    assert [row["contact_id"] for row in await world.sql("SELECT * FROM bookings")] == [eva.contact_id] * 2

    world.move_to("2027-06-01T08:00")
    await retention.sweep(db, world.clock, 30)
    assert await world.sql("SELECT id FROM bookings UNION ALL SELECT id FROM blocks") == [{"id": later.id}]


async def test_the_diary_comes_through_a_restore_and_a_copy_to_postgres(sqlite_world, postgres):
    world = sqlite_world
    world.plugin("diary.yaml", SALON)
    await world.start(at="2037-03-02T08:00")
    made = await book(world, await someone(world, "1"), "2037-03-03T09:00")
    await absences.block(world.app.parts, STAFF, "Bia", at("2037-03-03T13:00"), at("2037-03-03T14:00"))
    assert (await balcao(world, "backup", "taken.zip"))[0] == 0
    await orders.cancel(world.app.parts, STAFF, made.id, tell=False)
    await book(world, STAFF, "2037-03-03T09:30")
    await world.stop()

    assert (await balcao(world, "restore", "taken.zip"))[0] == 0
    url = postgres.new_database()
    assert (await balcao(world, "db", "copy", url))[0] == 0
    world.env["DATABASE_URL"] = url
    world.plugin("diary.yaml", SALON.replace("Bia", "Beatriz"))
    await world.start()

    for start in ("2037-03-03T09:30", "2037-03-03T13:00"):
        await refused(book(world, STAFF, start, person="Beatriz"), "Beatriz is not free")
    assert (await book(world, STAFF, "2037-03-03T10:00", person="Beatriz")).id > made.id + 1
