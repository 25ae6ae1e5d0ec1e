import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.common.yamledit import rewrite_file, rewrite_yaml
from balcao.common.yamlfile import YamlError, parse_yaml

TEAMS = """\
# Equipes 💈
- name: Salão  # principal
  description: Use when: asked
  members: [+5531987650001, "telegram:4242"]  # quem atende
  hours:  # horário
\t\tmon: 17:30 # até tarde
    # terça é folga
    tue: no
  holidays:

# A outra
- name: “Vendas”
  description: |
    Two
    lines

  hours: {mon: 9:00, tue: 1.10}
  closed:
  - 2026-12-24 # véspera
  - 2026-12-25
# fim
"""


def changed(text, change):
    data = json.loads(json.dumps(parse_yaml(text).data))
    exec(change, {"teams": data})
    written = rewrite_yaml(text, data)
    assert parse_yaml(written).data == data
    return written


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ("", "", ""),
        ("teams[0]['name'] = 'Recepção'", "Salão", "Recepção"),
        ("teams[0]['name'] = '#1: no'", "Salão", "'#1: no'"),
        ("teams[0]['description'] = 'a\\nb'", "Use when: asked", '"a\\nb"'),
        ("teams[1]['description'] = 'One'", "|\n    Two\n    lines", "One"),
        ("teams[0]['holidays'] = 'BR'", "holidays:", "holidays: BR"),
        ("teams[0]['hours']['tue'] = '18:30'", "tue: no", "tue: '18:30'"),
        ("teams[0]['hours']['wed'] = 'no'", "tue: no\n", "tue: no\n    wed: 'no'\n"),
        ("del teams[0]['hours']['tue']", "    tue: no\n", ""),
        ("del teams[0]['name']", "name: Salão  # principal\n  ", ""),
        ("teams[0]['members'].append('+5511')", '4242"]', "4242\", '+5511']"),
        ("del teams[0]['members'][0]", "+5531987650001, ", ""),
        ("del teams[0]['members'][1]", ', "telegram:4242"', ""),
        ("teams[1]['hours']['wed'] = 'a, b'", "1.10}", "1.10, wed: 'a, b'}"),
        ("teams[1]['closed'].insert(1, 'x')", "véspera\n", "véspera\n  - x\n"),
        ("teams[1]['closed'].insert(0, 'x')", "closed:\n", "closed:\n  - x\n"),
        ("teams[1]['closed'].clear()", ":\n  - 2026-12-24 # véspera\n  - 2026-12-25", ": []"),
        ("teams.append({'name': 'C', 'members': ['a']})", "# fim", "- name: C\n  members:\n  - a\n# fim"),
    ],
)
def test_a_change_touches_nothing_else(change, old, new):
    assert changed(TEAMS, change) == TEAMS.replace(old, new)


def test_a_team_that_is_edited_keeps_its_comments_while_another_is_removed():
    written = changed(TEAMS, "del teams[0]; teams[0]['name'] = 'Loja'")
    assert written == "# Equipes 💈\n" + TEAMS[TEAMS.index("\n# A outra") :].replace("“Vendas”", "Loja")


@pytest.mark.parametrize(("text", "kept"), [("", ""), ("# None yet", "# None yet\n"), ("# None\n[]\n", "# None\n")])
def test_the_first_item_of_a_file_is_written_as_people_write_it(text, kept):
    assert rewrite_yaml(text, [{"name": "A"}]) == f"{kept}- name: A\n"


@pytest.mark.parametrize(
    ("text", "empty", "kept"),
    [
        ("# Ours\nHello: Hi  # the usual\n# Bye: not yet\n", {}, "# Ours\n# Bye: not yet\n"),
        ("# Teams\n- name: A\n  hours: {mon: 9h-17h}", [], "# Teams\n"),
        ("\nHello: Hi\n", {}, None),
        (None, [], None),
    ],
)
def test_an_emptied_file_stays_only_for_its_comments(text, empty, kept):
    assert rewrite_file(text, empty) == kept


SHARED = "- &first\n  name: A\n  hours: &usual {mon: 9h-17h}\n- name: B\n  hours: *usual\n- <<: *first\n  name: C\n"


@pytest.mark.parametrize("team", [0, 1, 2])
@pytest.mark.parametrize("change", ["['hours']['mon'] = 'closed'", "['hours']['tue'] = 'closed'"])
def test_shared_hours_change_for_one_team_only(team, change):
    assert changed(SHARED, f"teams[{team}]{change}").count("closed") == 1


def test_a_team_whose_hours_others_share_can_be_removed():
    assert changed(SHARED, "del teams[0]").startswith("- name: B\n  hours: {mon: 9h-17h}\n")


def test_a_file_that_cannot_be_read_is_not_written():
    with pytest.raises(YamlError, match="repeats"):
        rewrite_yaml("a: 1\na: 2", {"a": "3"})


texts = st.text(" \n\t\u00a0:-#[]{}&*!|>'\",?“”`aé💈", max_size=6) | st.sampled_from(["null", "no", "17:30", "+55"])
values = st.recursive(
    st.none() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.data())
def test_any_value_can_go_anywhere(random):
    text = TEAMS
    for _ in range(3):
        document = parse_yaml(text)
        *above, last = random.draw(st.sampled_from([place for place in document.spans if len(place) > 1]))
        parent = "teams" + "".join(f"[{step!r}]" for step in above)
        value = random.draw(values)
        addition = f"{parent}.insert({last}, {value!r})" if isinstance(last, int) else f"{parent}['new'] = {value!r}"
        change = random.draw(st.sampled_from([f"{parent}[{last!r}] = {value!r}", f"del {parent}[{last!r}]", addition]))
        text = changed(text, change)
        assert "# Equipes 💈\n" in text and "\n# A outra\n" in text and text.endswith("# fim\n")


@pytest.mark.parametrize(
    ("items", "written"),
    [
        (["b", "c", "d"], "- b  # Bia\n- c  # Caio\n- d\n"),
        (["d", "a", "b"], "- d\n- a  # Ana\n- b  # Bia\n"),
        (["a", "d", "c"], "- a  # Ana\n- d  # Bia\n- c  # Caio\n"),
    ],
)
def test_a_comment_stays_with_its_item_when_one_goes_and_another_comes(items, written):
    assert rewrite_yaml("- a  # Ana\n- b  # Bia\n- c  # Caio\n", items) == written
