from datetime import datetime

import pytest

from actions_sdk.core.hours import availability
from balcao.errors import OwnerError
from balcao.settings import load_settings
from balcao.workspace.teams.file import TeamsFile
from balcao.workspace.teams.team import DeskWebhook

SALES = "- name: Sales\n  description: Orders.\n"
TWO = """\
- name: Suporte Técnico
  description: Use for: faults
  opening_hours:
    mon-fri: [9:00, 17:30]
  opening_hours_exceptions:
    - [2026-12-24T12:00, 2026-12-25, Fechado no Natal.]
  holidays: BR-SP
  telegram_chat: -1001234567890
  answer_within: 1h30
  idle_after: 0
- name: Sales
  description: Orders.
  timezone: Europe/Lisbon
  webhook_url: https://desk.example/events
  webhook_secret: SECRET_DESK
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "plugins").mkdir()
    return tmp_path / "plugins" / "external_skills.yaml"


@pytest.fixture
def file(tmp_path):
    return TeamsFile(load_settings(tmp_path, {"BALCAO_TIMEZONE": "America/Sao_Paulo", "SECRET_DESK": "k3y"}))


def names(teams):
    return [team.name for team in teams]


def test_teams_come_with_their_desks_limits_and_zone(path, file):
    path.write_text(TWO, "utf-8")
    support, sales = file.load()
    assert file.problems == []
    assert (support.config.description, support.config.timezone) == ("Use for: faults", "America/Sao_Paulo")
    assert support.config.opening_hours == {"mon-fri": ["9:00", "17:30"]}
    assert (support.telegram_chat, support.answer_within, support.idle_after) == ("-1001234567890", 5400, 0)
    assert (sales.config.timezone, sales.answer_within, sales.idle_after) == ("Europe/Lisbon", 900, 7200)
    assert sales.webhook == DeskWebhook("https://desk.example/events", "k3y")
    assert "k3y" not in repr(sales)


def test_a_team_is_found_whatever_the_case_and_accents(path, file):
    path.write_text(TWO, "utf-8")
    assert file.load().find(" SUPORTE  tecnico").name == "Suporte Técnico"
    assert file.load().find("Suporte") is None


def test_a_missing_or_empty_file_means_no_teams(path, file):
    assert (len(file.load()), file.problems) == (0, [])
    path.write_text(SALES)
    assert names(file.load()) == ["Sales"]
    path.write_text("# none yet\n")
    assert (len(file.load()), file.problems) == (0, [])
    path.write_text("[")
    file.load()
    path.unlink()
    assert (len(file.load()), file.problems) == (0, [])


def test_an_unchanged_file_is_not_read_again(path, file):
    path.write_text(TWO, "utf-8")
    assert file.load() is file.load()


def test_a_broken_file_keeps_the_last_good_version_until_it_is_mended(path, file):
    path.write_text(TWO, "utf-8")
    good = file.load()
    path.write_text(SALES + "- name: Other\n")
    assert file.load() is good
    assert file.problems
    path.write_text(SALES)
    assert (names(file.load()), file.problems) == (["Sales"], [])


def test_with_no_good_version_yet_the_teams_that_are_right_still_work(path, file):
    path.write_text("- name: Other\n" + SALES + "- name: Third\n")
    assert names(file.load()) == ["Sales"]
    assert [problem.line for problem in file.problems] == [1, 4]


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (
            "  opening_hours:\n    mon: 9h-10h\n    tue: 9:00-25:00",
            '5: "Sales" closes at 25:00; use 00:00 to 24:00',
        ),
        ("  opening_hours: 9h-10h", '3: "Sales" has opening_hours in a form that cannot be read'),
        (
            "  opening_hour:\n    mon: 9h-10h",
            '3: "Sales" has the unknown key "opening_hour"; did you mean "opening_hours"?',
        ),
        ("  opening_hours:\n  mon: 9h-10h", '4: "Sales" has the unknown key "mon"; check its indentation'),
        (
            "  opening_hours_exceptions:\n    - [2026-01-01, 2026-01-01]\n    - [x, y]",
            '5: "Sales" has "x" in',
        ),
        (
            "  opening_hours_exceptions:\n    - [2026-01-01, 2026-01-01, Shut: ok]",
            '4: "Sales" has opening_hours_e',
        ),
        ("  timezone: Brasilia", '3: "Sales" has the unknown time zone "Brasilia"'),
        ("  holidays: XX", '3: "Sales" has the holidays of "XX"; use a country code'),
        ("  holidays: BR-ZZ", '3: "Sales" has the holidays of "BR-ZZ"; use BR or one of BR-AC,'),
        ("  holidays: [BR]", '3: "Sales" needs a single value for holidays'),
        ("  telegram_chat: '@sales'", '3: "Sales" has the chat "@sales"; use the number'),
        ("  answer_within: 15", '3: "Sales" has answer_within "15"; use a time like 15m'),
        ("  answer_within: 1.800s", '3: "Sales" has answer_within "1.800s"; use a time like 15m'),
        ("  idle_after: 1,5h", '3: "Sales" has idle_after "1,5h"; use a time like 15m'),
        ("  opening_hours:\n    mon: 9-5", '4: "Sales" opens at 9; if you mean "09:00-17:00", write that'),
        ("  webhook_url: desk.example", '3: "Sales" needs a webhook_url that starts with'),
        ("  webhook_url: https://desk.example", '3: "Sales" needs a webhook_secret that names a setting'),
        ("  webhook_secret: SECRET_DESK", '3: "Sales" has a webhook_secret but no webhook_url'),
        ("  telegram_chat: 5\n  webhook_url: https://desk.example", '4: "Sales" has two desks'),
        ("- name: SALES\n  description: Again.", '3: there are two teams named "SALES"'),
        ("- description: Nameless.", "3: this team has no name"),
        ("- Billing", "3: this is not a team"),
        ("  name: Billing", '3: repeats "name" from line 1'),
    ],
)
def test_a_mistake_names_its_line_and_the_fix(path, file, more, expected):
    path.write_text(SALES + more)
    file.load()
    (problem,) = file.problems
    assert str(problem).startswith(f"external_skills.yaml:{expected}")


def test_a_secret_pasted_in_place_of_its_name_is_not_repeated(path, file):
    path.write_text(SALES + "  webhook_url: https://desk.example\n  webhook_secret: hunter2")
    assert len(file.load()) == 0
    assert "hunter2" not in str(file.problems[0])


@pytest.mark.parametrize(
    ("hours", "meant"),
    [
        ("9:00-5:00", "09:00-17:00"),
        ("8h-6h", "08:00-18:00"),
        ("[8:00-12:00, 1:30-5:00]", "08:00-12:00, 13:30-17:00"),
        ("[9:00am, 5:00]", "09:00-17:00"),
        *((hours, None) for hours in ("09:00-05:00", "22h-2h", "5h-11h", "13h-18h, 9h-12h", "7h-23h", "9am-2am")),
        *((hours, None) for hours in ("24h", "0h-24h", "00:00-00:00", "10h-0h", "closed")),
    ],
)
def test_hours_that_look_like_the_twelve_hour_clock_load_with_a_warning(path, file, hours, meant):
    path.write_text(f"{SALES}  opening_hours:\n    mon: {hours}")

    assert len(file.load()) == 1
    warnings = [(problem.line, problem.warning, f'or "{meant}"' in problem.message) for problem in file.problems]
    assert warnings == ([(4, True, True)] if meant else [])


def test_hours_with_no_zone_anywhere_get_a_warning(path, tmp_path):
    path.write_text(TWO.split("- name: Sales")[0] + SALES, "utf-8")
    file = TeamsFile(load_settings(tmp_path, {}))
    assert [team.config.timezone for team in file.load()] == ["UTC", "UTC"]
    assert [(problem.line, problem.warning) for problem in file.problems] == [(1, True)]


def test_closures_come_before_the_files_exceptions(path, file):
    path.write_text(TWO, "utf-8")
    teams = file.load()
    day = {"starts": "2026-12-25", "ends": "2026-12-25"}
    closed = teams.with_closures(
        [
            {"team": "suporte tecnico", "message": "Flooded.", **day},
            *({"team": team.name, "message": "", **day} for team in teams),
            {"team": "Gone", "message": "Never seen.", **day},
        ]
    )

    def states(teams):
        now = datetime.fromisoformat("2026-12-25T15:00Z")
        return [(found.available, found.message) for found in (availability(t.config, now) for t in teams)]

    assert states(closed) == [(False, "Flooded."), (False, None)]
    assert states(teams) == [(False, "Fechado no Natal."), (True, None)]


def test_a_closure_with_a_bad_date_is_refused(file):
    with pytest.raises(OwnerError, match="2026-13-01"):
        file.load().with_closures([{"team": "Any", "starts": "2026-13-01", "ends": "2027-01-01", "message": ""}])


def test_keys_may_be_in_any_case(path, file):
    path.write_text("- Name: Sales\n  DESCRIPTION: Orders.\n- Name: Support\n  Description: Faults.\n")
    assert ([team.name for team in file.load()], file.problems) == (["Sales", "Support"], [])


def test_a_description_keeps_its_lines(path, file):
    path.write_text("- name: Sales\n  description: |\n    Orders.\n    Refunds.\n")
    assert file.load().find("Sales").config.description == "Orders.\nRefunds."


def test_a_key_that_is_repeated_in_another_case_is_a_mistake(path, file):
    path.write_text(f"{SALES}  holidays: BR\n  Holidays: PT\n")
    file.load()
    assert [(problem.line, '"Holidays"' in problem.message) for problem in file.problems] == [(4, True)]
