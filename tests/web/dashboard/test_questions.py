import re

from tests.harness import ask, eventually
from tests.web.dashboard.support import dashboard


def version(page):
    return re.search(r'name="version" value="(\w*)"', page.html)[1]


async def test_an_admin_rewords_answers_sends_corrects_and_undoes(sqlite_world):
    world = sqlite_world
    world.without_model()
    ana, file = world.person(), world.folder / "plugins/knowledge/taught/answer-1.md"
    async with dashboard(world) as admin:
        await ask(ana, "I am Ana <script>, is there parking?")
        await ask(ana, "Do you sell gift cards?")
        for path in ("/questions", "/questions/1"):
            assert "I am Ana &lt;script&gt;, is there parking?" in (await admin.get(path)).html
        assert "gift cards" not in (await admin.post("/questions/2/dismiss")).text

        as_asked = {"question": "I am Ana <script>, is there parking?", "version": ""}
        assert "reword it" in (await admin.post("/questions/1", answer="Yes, free.", **as_asked)).text
        assert not file.exists()

        form = {"question": "Is there parking?", "version": ""}
        saved = await admin.post("/questions/1", answer="Yes, free.", send="1", **form)
        assert saved.notice.endswith("The answer is on its way to 1 person.")
        await ana.message_with("Yes, free.")
        assert file.read_text() == "# Is there parking?\n\nYes, free.\n"

        refused = await admin.post("/questions/1", answer="Yes, R$ 5.", **form)
        assert refused.status == 409
        assert "As it is now # Is there parking? Yes, free." in refused.text
        assert ">Yes, R$ 5.</textarea>" in refused.html
        await admin.post("/questions/1", answer="Yes, R$ 5.", **form | {"version": version(refused)})
        assert "Yes, R$ 5." in await ask(ana, "parking?")

        await admin.post("/questions/1/undo/2", version=version(await admin.get("/questions/1")))
        assert "Yes, free." in await ask(ana, "parking?")
        await admin.post("/questions/1/remove", version=version(await admin.get("/questions/1")))
        assert not file.exists()
        await admin.post("/questions/1/undo/4", version="")
        assert "Taught Is there parking? Yes, free." in (await admin.get("/questions")).text


async def test_a_fact_is_taught_on_the_page_and_not_in_the_playground(sqlite_world):
    world = sqlite_world
    async with dashboard(world) as admin:
        await admin.post("/playground/say", text="/teach We take gold.", **{"as": "admin"})
        await eventually(lambda: admin.sees("/playground", "nothing was saved"))
        assert "Write the answer in words." in (await admin.post("/questions/new", answer="?")).text
        assert "Good to know We take Pix." in (await admin.post("/questions/new", answer="We take Pix.")).text
        assert [file.name for file in world.folder.glob("plugins/knowledge/*/*")] == ["answer-1.md"]
        assert (await admin.get("/questions/9")).status == 404
