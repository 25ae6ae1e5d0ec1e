"""The dashboard as a desk, beside the teams' own."""

from tests.dashboard.support import dashboard, exchange
from tests.standins.model import call


async def test_a_transfer_that_cannot_be_made_is_refused_with_its_reason(sqlite_world):
    world = sqlite_world
    desk = world.telegram.group("Sales")
    nights = {"name": "Nights", "telegram_chat": desk.id, "opening_hours": {"mon-fri": "20:00-23:00"}}
    world.teams({"name": "Sales", "telegram_chat": desk.id}, nights, {"name": "Nowhere"})
    ana, clerk = world.person(), world.person(name="Caio")
    async with dashboard(world, at="2027-04-19T10:00") as admin:
        await admin.post("/people", channel="telegram", id=str(clerk.id), role="staff")
        for number, person in enumerate((ana, clerk), 1):
            await exchange(world, person, "What does Ana earn?", "A lot.")
            await admin.post(f"/conversations/{number}/take")
            await world.settled()

        async def transfer(number, team):
            notice = (await admin.post(f"/conversations/{number}/transfer", handoff=str(number), team=team)).notice
            await world.settled()
            return notice

        assert "opens today at 20:00" in await transfer(1, "Nights")
        assert "no desk" in await transfer(1, "Nowhere")
        assert "Choose one of the teams" in await transfer(1, "Gone")
        assert "staff" in await transfer(2, "Sales")
        assert not desk.messages
        assert not await world.sql("SELECT 1 FROM audit WHERE action = 'transfer'")

        assert not await transfer(1, "Sales")
        assert "What does Ana earn?" in desk.messages[0].text


async def test_the_page_says_when_a_team_will_not_see_a_reply(sqlite_world):
    world = sqlite_world
    world.teams({"name": "Sales", "telegram_chat": world.telegram.group("Sales").id})
    ana = world.person()
    async with dashboard(world) as admin:
        await exchange(world, ana, "A person, please", call("transfer_to_team", team="Sales", reason="asked"))
        assert "Sales has this conversation, and does not see" in (await admin.get("/conversations/1")).text
        await admin.post("/conversations/1/done", handoff="1")
        await world.settled()
        await admin.post("/conversations/1/take")
        await world.settled()
        page = await admin.get("/conversations/1")
        assert ("Your reply" in page.html, "has this conversation" in page.text) == (True, False)
