"""`balcao test` and `balcao new`, the starter's conversations, and the manual's."""

import json
import re
from pathlib import Path

import pytest

from balcao.errors import OwnerError
from balcao.workspace.shipped import STARTER_PLUGINS
from balcao.workspace.starter.layout import Answers, lay_down
from balcao.workspace.starter.scaffold import PluginKind, scaffold
from tests.harness import lay_clinic_of_actions, run_balcao

MANUAL = Path(__file__).parents[3] / "docs/testing.md"


@pytest.mark.parametrize(("language", "zone"), [("en", "Pacific/Kiritimati"), ("pt-BR", "America/Sao_Paulo")])
async def test_the_clinics_week_passes_after_init(workspace, language, zone):
    await lay_down(workspace.folder, Answers(public=language == "pt-BR", language=language, timezone=zone))
    passed, report = await workspace.test()
    assert passed, report
    assert report.endswith(f"\n{len(list(STARTER_PLUGINS.glob('tests/*.yaml')))} passed")
    assert "Problems" not in report


async def test_the_manuals_conversations_pass(workspace):
    await lay_down(workspace.folder, Answers())
    examples = re.findall(r"(?ms)^```yaml\n(.*?)^```", MANUAL.read_text("utf-8"))
    # The others are parts of a conversation, or need a task that the clinic lacks.
    whole = [example for example in examples if "steps:" in example and "task:" not in example]
    for number, example in enumerate(whole):
        workspace.write(f"tests/manual/{number}.yaml", example)
    passed, report = await workspace.test(Path("manual"))
    assert passed, report
    assert report.endswith("\n2 passed")


async def test_a_failing_or_malformed_file_gives_exit_code_1_and_stops_no_other(workspace):
    workspace.write("tests/a.yaml", "steps: [")
    workspace.write("tests/b.yml", "steps: {say: Hi, model: Hello, reply: Bye}")
    workspace.write("tests/c/good.yaml", "name: Greets\nsteps: {say: Hi, model: Hello, reply: Hello}")
    code, output, errors = await run_balcao(workspace.folder, "test")
    assert (code, errors) == (1, "")
    assert re.findall(r"(?m)^(ok|FAIL) +plugins/tests/(.*)", output) == [
        ("FAIL", "a.yaml"),
        ("FAIL", "b.yml"),
        ("ok", "c/good.yaml  Greets"),
    ]


@pytest.mark.parametrize("files", [(), (Path("missing.yaml"),)])
async def test_having_nothing_to_run_is_not_a_pass(workspace, files):
    workspace.write("tests/notes.txt", "No conversation.")
    with pytest.raises(OwnerError, match="There is no conversation at"):
        await workspace.test(*files)


async def test_what_is_scaffolded_works_as_it_is(workspace):
    await lay_down(workspace.folder, Answers(blank=True))
    scaffold(workspace.folder, PluginKind.ACTION, "Horário-de Atendimento")
    scaffold(workspace.folder, PluginKind.SKILL, "Refund_Policy")
    made = scaffold(workspace.folder, PluginKind.TASK, "tidy-up")
    passed, report = await workspace.test()
    assert passed, report
    assert re.findall(r"tests/(\S+)", report) == ["action_horario_de_atendimento.yaml", "skill_refund-policy.yaml"]
    assert "Problems" not in report
    _, output, errors = await run_balcao(workspace.folder, *made.command.split()[1:])
    assert json.loads(output) == {"records": 0}, errors


@pytest.mark.parametrize(
    ("kind", "name", "message"),
    [
        (PluginKind.ACTION, "appointments", "there already"),
        (PluginKind.ACTION, "book", "appointments.py has book already"),
        (PluginKind.ACTION, "news", "action_news.yaml is there already"),
        (PluginKind.SKILL, "Weather", "there already"),
        (PluginKind.ACTION, "use_skill", "already means something"),
        (PluginKind.TASK, "class", "already means something"),
        (PluginKind.SKILL, "../outside", "cannot be a name"),
        (PluginKind.TASK, "9lives", "cannot be a name"),
    ],
)
async def test_a_name_that_is_taken_or_unfit_changes_nothing(workspace, kind, name, message):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in workspace.folder.rglob("*")}

    lay_clinic_of_actions(workspace.folder / "plugins")
    workspace.write("tests/action_news.yaml", "mine")
    before = files()
    with pytest.raises(OwnerError, match=message):
        scaffold(workspace.folder, kind, name)
    assert files() == before


def test_outside_a_workspace_new_says_how_to_make_one(tmp_path):
    with pytest.raises(OwnerError, match="balcao init"):
        scaffold(tmp_path, PluginKind.SKILL, "refunds")
