import ast
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

import balcao_messages
from balcao.common.language import format_money, format_number
from balcao.errors import OwnerError, Problem
from balcao.web.dashboard.texts import WORDS
from balcao_messages import CATALOGUES, Plural, Text, closest_language, translate
from tests.harness import ask, run_balcao
from tests.messages.catalogues import ROOT, flaws, in_the_code, read
from tests.standins.model import call
from tests.web.dashboard.support import dashboard


@pytest.fixture(scope="module")
def wanted():
    return in_the_code()


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_message_is_translated_with_its_fields(wanted, language):
    assert list(flaws(wanted, read(CATALOGUES[language]))) == [], "run `make messages`, and fill in the file"


def test_the_check_finds_a_missing_translation_and_a_wrong_field(wanted):
    catalogue = read(CATALOGUES["es"])
    catalogue.delete("Log in")
    catalogue["Yes"].string = ""
    catalogue["No"].flags.add("fuzzy")
    catalogue["{team} is closed now."].string = "{equipo} está cerrado."
    catalogue["{team} has no desk."].string = "No hay mostrador."
    catalogue["{count} loaded"].string = ("{count} cargado", "{count cargados")
    catalogue.add("Gone", "Ido")
    assert len(set(flaws(wanted, catalogue)) - set(flaws(wanted, read(CATALOGUES["es"])))) == 7


def test_an_error_is_translated_where_it_is_shown_and_its_values_stay_text():
    error = OwnerError(Text("Not transferred. {why}", why=Text("{team} has no desk.", team="{Yes}")))
    assert str(error) == "Not transferred. {Yes} has no desk."
    assert translate(Problem("teams", str(error), 3), "es") == "teams:3: No se transfirió. {Yes} no tiene mostrador."
    assert translate(OwnerError("Yes"), "es") == "Yes"


def test_plurals_numbers_and_money_follow_the_language():
    loaded = Plural("{count} loaded", "{count} loaded")
    assert [loaded("pt-BR", count=count) for count in (1, 2)] == ["1 carregado", "2 carregados"]
    assert [format_number(12345.67, language, 1) for language in ("en", "es")] == ["12,345.7", "12.345,7"]
    assert format_money(Decimal("1085.5"), "BRL", "pt-BR") == "R$\xa01.085,50"
    assert format_money(Decimal("5.899"), "BRL", "en") == "R$5.899"


def test_a_language_is_found_however_it_is_typed():
    typed = ("pt", "PT_br", "es-MX", "en-gb", "xx")
    assert list(map(closest_language, typed)) == ["pt-BR", "pt-BR", "es", "en", None]


async def test_the_bot_and_its_dashboard_speak_spanish(sqlite_world):
    world = sqlite_world
    ana, admin = world.person("whatsapp"), world.person(role="admin")
    world.env["BALCAO_LANGUAGE"] = "es"
    world.teams({"name": "Ventas", "holidays": "MX"})
    world.action("book", '@action(confirm="¿Reservo?")\ndef book():\n    return ResponseToUser(message="Listo.")')
    world.model.script(call("book"), call("transfer_to_team", team="Ventas", reason="ayuda"))
    async with dashboard(world, at="2026-12-25T10:00") as browser:
        assert await ask(ana, "reserva") == "¿Reservo?\nResponda sí o no."
        assert await ask(ana, "Sí") == "Listo."
        assert await ask(ana, "una persona") == "Hoy no atendemos por ser día feriado: Navidad."
        assert "no recibirá más recordatorios" in await ask(ana, "BAJA")
        assert "jueves, 31 de diciembre – sábado, 2 de enero" in await ask(admin, "/close todos 31/12 al 02/01")
        assert "Revise el año" in await ask(admin, "/close todos 1026-12-24..2026-12-26")
        page = await browser.get("/teams")
        assert "Cerrado, abre mañana a las 00:00" in page.text
        assert "31 dic" in page.text


async def test_a_new_language_takes_one_file(tmp_path):
    package = shutil.copytree(Path(balcao_messages.__file__).parent, tmp_path / "path/balcao_messages")
    (package / "fr.po").write_text(
        'msgid ""\nmsgstr "Language: fr\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "Done: we start afresh."\nmsgstr "C’est reparti à zéro."\n',
        "utf-8",
    )
    env = {"PYTHONPATH": str(package.parent), "BALCAO_LANGUAGE": "fr-CA"}
    _, output, errors = await run_balcao(tmp_path, "chat", typed="/reset\n", env=env)
    assert "C’est reparti à zéro." in output, errors


def test_no_order_is_audited_under_a_name_that_cannot_be_translated():
    calls = (
        node.args
        for file in (ROOT / "bot/balcao").rglob("*.py")
        if "audit.record" in (source := file.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and "audit.record" in map(ast.unparse, [node.func, *node.args[:1]])
    )
    actions = [arguments[2] for arguments in calls]
    assert len(actions) > 30
    assert [one.value for one in actions if isinstance(one, ast.Constant) and one.value not in WORDS] == []
