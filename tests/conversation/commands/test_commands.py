"""Chat commands, on both channels and before the model."""

import shutil

import pytest

from balcao.conversation.commands.registry import COMMANDS
from tests.harness import ask, eventually
from tests.standins.model import call


async def test_a_guest_has_five_commands_and_the_others_do_not_exist_for_them(sqlite_world):
    world, guest = sqlite_world, sqlite_world.person(role="guest")
    world.env["BALCAO_SENDER_RATE"] = "0"
    world.starter()
    await world.start()
    unknown = await ask(guest, "/nonsense")

    known = [name for name in COMMANDS if await ask(guest, f"/{name}") != unknown]

    assert known == ["start", "help", "whoami", "reset", "stop"]
    assert [line.split()[0] for line in (await ask(guest, "/help")).splitlines()[1:]] == [f"/{name}" for name in known]
    assert not world.model.requests


async def test_an_id_from_whoami_can_be_trusted_and_untrusted_across_restarts(world, channel):
    admin, ana = world.person(channel, "admin"), world.person(channel, "guest")
    await world.start()
    assert ana.typed_id in await ask(ana, "/whoami")

    spaced = ana.typed_id if channel == "telegram" else f"{ana.phone[:3]} {ana.phone[3:5]} {ana.phone[5:]}"
    assert "staff" in await ask(admin, f"/trust {spaced} Staff")
    await world.restart()
    assert "staff" in await ask(ana, "/whoami")
    assert "do not know" in await ask(ana, f"/trust {ana.typed_id} admin")

    await ask(admin, f"/untrust {ana.typed_id}")
    assert "guest" in await ask(ana, "/whoami")
    assert [row["action"] for row in await world.sql("SELECT action FROM audit")] == ["set role"] * 2


async def test_untrust_overrides_a_public_desk_but_not_a_listed_admin(sqlite_world):
    world = sqlite_world
    admin, ana = world.person(role="admin"), world.person("whatsapp", "guest")
    world.env["WHATSAPP_TRUSTED"] = "*"
    await world.start()
    assert "trusted" in await ask(ana, "/whoami")

    await ask(admin, f"/untrust {ana.phone}")
    assert "guest" in await ask(ana, "/whoami")
    assert "TELEGRAM_ADMINS" in await ask(admin, f"/untrust {admin.id}")
    assert "never a username" in await ask(admin, "/trust @ana")
    assert "Usage: /trust" in await ask(admin, "/trust")


async def test_a_disabled_skill_leaves_the_prompt_and_stays_off_through_a_sync_and_a_restart(world, channel):
    admin, ana = world.person(channel, "admin"), world.person(channel)
    world.skill("refunds", "Refund rules.", "Refund within 7 days.")
    world.skill("payroll", "Salaries.", access="admin")
    world.plugin("skills/broken/SKILL.md", "---\nname: broken\n---\nNo description.")
    world.model.script(call("use_skill", name="refunds"))
    await world.start()
    await ask(ana, "refund?")
    assert "Refund within 7 days." in world.model.requests[-1].system

    theirs, everything = await ask(ana, "/skills"), await ask(admin, "/skills")
    assert "refunds" in theirs
    assert "payroll" not in theirs
    assert "broken" not in theirs
    assert "skills/broken/SKILL.md" in everything
    await ask(ana, "/skills disable refunds")
    assert "refunds" in await ask(ana, "/skills")

    await ask(admin, "/skills disable refunds")
    await ask(admin, "/skills sync")
    await world.restart()
    await ask(ana, "refund?")
    assert "Refund" not in world.model.requests[-1].system


async def test_plugins_reload_on_change_and_a_broken_one_is_withdrawn_or_kept(sqlite_world):
    world, admin = sqlite_world, sqlite_world.person(role="admin")
    world.env |= {"GATEWAY_HOST": "http://gateway.test:3000", "BALCAO_SENDER_RATE": "0"}
    skill = world.skill("todo", "Tasks.", "First version.")
    world.skill("old", "Going away.")
    world.action("good", 'def good():\n    return ResponseToAgent(instruction="ok")')
    world.action("typo", 'def typo():\n    return ResponseToAgent(instruction="ok")')
    world.teams({"name": "Sales"})
    world.plugin("prompts/system.md", "You are Zé.")
    await world.start()
    assert await ask(admin, "/skill todo list them") == "You said: list them"
    assert "First version." in world.model.requests[-1].system

    world.skill("todo", "Tasks.", "GET <GATEWAY_HOST>/api/todo")
    shutil.rmtree(skill.parents[1] / "old")
    world.action("typo", "def typo(:\n")
    world.plugin("external_skills.yaml", '- name: Sales\n  description: x\n  opening_hours:\n    mon: "09:00-25:00"')
    (world.folder / "plugins/prompts/system.md").write_bytes(b"\x00\x01\x02\x00\x00\x00\x00\x00")
    broken, plugins = {"actions/typo.py", "external_skills.yaml", "prompts/system.md"}, world.app.parts.plugins
    await eventually(lambda: broken <= {problem.file for problem in plugins.problems})
    await eventually(lambda: [skill.body[:3] for skill in plugins.current.skills.all] == ["GET"])

    await ask(admin, "again")
    request = world.model.requests[-1]
    assert "GET http://gateway.test:3000/api/todo" in request.system
    assert request.system.startswith("You are Zé.")
    assert {"good", "transfer_to_team"} <= set(request.tools)
    assert "typo" not in request.tools
    status = await ask(admin, "/status")
    assert "actions/typo.py:3" in status
    assert "external_skills.yaml:4" in status
    assert await world.sql("SELECT name FROM learned_skills") == [{"name": "todo"}]


async def test_run_calls_an_action_without_a_model(sqlite_world, channel):
    world = sqlite_world
    admin, ana = world.person(channel, "admin"), world.person(channel)
    world.action(
        "total",
        "def total(label: str, parts: list[int]):\n    return ResponseToAgent(instruction=f'{label}: {sum(parts)}')",
    )
    await world.start()

    assert await ask(admin, '/run total label="it\'s *all*" parts=[1, 2]') == "it's *all*: 3"
    assert "key=value" in await ask(admin, "/run total oops")
    assert "total" in await ask(admin, "/run nothing")
    assert "do not know" in await ask(ana, "/run total label=x parts=[1]")
    assert not world.model.requests


async def test_close_and_open_change_the_calendar_that_skill_selector_sees(world):
    admin, ana = world.person(role="admin"), world.person()
    hours = {"opening_hours": {"mon-fri": "09:00-18:00"}}
    world.teams({"name": "Suporte Técnico", **hours}, {"name": "Sales", **hours})
    world.action(
        "check",
        """
        def check():
            states = SkillSelector(ctx).get_external_skills_availability()
            return ResponseToAgent(instruction=str([(state.available, state.message) for state in states]))
        """,
    )
    await world.start(at="2025-03-03T10:00")
    assert "Sales: open until today at 18:00" in await ask(ana, "/teams")
    assert "do not know" in await ask(ana, "/close all today")

    await ask(admin, "/close suporte tecnico today..tomorrow Em treinamento, *voltamos* quarta.")
    assert await ask(admin, "/run check") == "[(False, 'Em treinamento, *voltamos* quarta.'), (True, None)]"
    await world.restart()
    assert "closed, opens Wednesday, 5 March at 09:00" in await ask(ana, "/teams")

    assert "lifted: 1" in await ask(admin, "/open all")
    assert await ask(admin, "/run check") == "[(True, None), (True, None)]"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("/close Sales 03/04", "Usage: /close"),
        ("/close Nobody tomorrow", "Name one of these teams"),
        ("/close all 2020-01-01", "are past"),
        ("/close all today until Friday", "could not tell which days"),
        ("/open Sales", "no such closure"),
    ],
)
async def test_a_wrong_closure_is_explained_and_changes_nothing(sqlite_world, command, answer):
    admin = sqlite_world.person(role="admin")
    sqlite_world.teams({"name": "Sales"})
    await sqlite_world.start()

    assert answer in await ask(admin, command)
    assert await sqlite_world.sql("SELECT id FROM closures") == []


async def test_fixed_messages_are_in_portuguese_when_the_bot_is(sqlite_world):
    world, admin = sqlite_world, sqlite_world.person(role="admin")
    world.env["BALCAO_LANGUAGE"] = "pt_br"
    world.teams({"name": "Recepção"})
    await world.start(at="2025-12-20T10:00")

    assert "quarta-feira, 31 de dezembro – sexta-feira, 2 de janeiro" in await ask(admin, "/close todas 31/12..02/01")
    assert "começar do zero" in await ask(admin, "/help")
