import time
from datetime import datetime

import pytest

from actions_sdk.core.errors import EngineError, NoConversationError
from actions_sdk.core.types.action_context import ActionContext, Message
from actions_sdk.core.types.context import Environment
from actions_sdk.core.types.external_skill import ExternalSkillConfig
from actions_sdk.core.types.task_context import TaskContext
from actions_sdk.features.conversational.skill_selector import SkillSelector

SUPPORT = ExternalSkillConfig(
    name="Suporte Técnico",
    description="Faults.",
    opening_hours={"mon-fri": "9h-18h"},
    timezone="America/Sao_Paulo",
    holidays="BR",
)
SALES = ExternalSkillConfig(name="Sales", description="Orders.")


class Bot:
    """The bot's end of the line: a model with one answer, and a trace."""

    def __init__(self, answer=""):
        self.answer, self.requests, self.warnings = answer, [], []

    def call(self, method, params):
        assert method == "llm"
        self.requests.append(params)
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer

    def record(self, entry):
        if entry["type"] == "warning":
            self.warnings.append(entry["message"])

    def selector(self, at="2026-03-02T10:00Z", timezone=None, **fields):
        ctx = ActionContext(
            engine=self,
            environment=Environment(clock_offset=datetime.fromisoformat(at).timestamp() - time.time()),
            messages=[Message("user", "My router is dead")],
            external_skills=[SUPPORT, SALES],
            **fields,
        )
        return SkillSelector(ctx, timezone=timezone)


@pytest.mark.parametrize(
    "answer",
    [
        '{"team": "Suporte T\\u00e9cnico"}',
        "suporte tecnico\n",
        '"Suporte Técnico".',
        "**Suporte Técnico**",
        "```\nSuporte Técnico\n```",
        'Sure:\n```json\n{"name": "Suporte Técnico"}\n```',
        '<think>Not {"team": "Sales"}</think>{"why": "a fault", "team": "Suporte Técnico"}',
    ],
)
def test_the_chosen_team_is_returned_even_while_closed_however_the_model_wraps_its_name(answer):
    assert Bot(answer).selector().select_best_skill(fallback_skill=SALES) == SUPPORT


def test_the_model_gets_the_descriptions_the_conversation_and_a_schema_of_the_names():
    bot = Bot("Sales")
    bot.selector().select_best_skill(context_hint="a paying customer")
    (request,) = bot.requests
    system, user = (message["content"] for message in request["messages"])
    assert "- Suporte Técnico: Faults.\n- Sales: Orders." in system
    assert "My router is dead" in user
    assert "a paying customer" in user
    assert request["schema"]["properties"]["team"]["enum"] == ["Suporte Técnico", "Sales", "(none)"]


def test_arguments_replace_the_contexts_teams_and_messages():
    bot = Bot("Suporte Técnico")
    assert bot.selector().select_best_skill([SALES], [{"role": "user", "content": "A quote"}]) is None
    assert "A quote" in str(bot.requests)
    assert "router" not in str(bot.requests)
    assert "Faults" not in str(bot.requests)


@pytest.mark.parametrize("answer", ['{"team": "(none)"}', '{"team": null}', "Legal", "Not Suporte Técnico"])
def test_no_fit_or_an_invented_name_gives_the_fallback(answer):
    assert Bot(answer).selector().select_best_skill(fallback_skill=SALES) == SALES
    assert Bot(answer).selector().select_best_skill() is None


def test_no_candidates_give_the_fallback_without_asking():
    bot = Bot("Suporte Técnico")
    assert bot.selector().select_best_skill([], fallback_skill=SALES) == SALES
    assert bot.requests == []


@pytest.mark.parametrize("answer", [EngineError("the model is down"), "", "{broken}"])
def test_a_failure_gives_none_and_shows_in_the_trace(answer):
    bot = Bot(answer)
    assert bot.selector().select_best_skill(fallback_skill=SALES) is None
    assert len(bot.warnings) == 1


def test_every_team_is_listed_and_each_is_judged_in_the_order_given():
    selector = Bot().selector()
    assert selector.get_available_external_skills() == [SUPPORT, SALES]
    judged = selector.get_external_skills_availability([SALES, SUPPORT])
    assert [(one.skill, one.closed_reason) for one in judged] == [(SALES, None), (SUPPORT, "opening_hours")]
    assert [one.available for one in selector.get_external_skills_availability()] == [False, True]
    assert selector.get_external_skills_availability([]) == []
    assert selector.is_external_skill_available(SALES) is True


def test_a_holiday_message_is_in_the_bots_language():
    selector = Bot().selector("2026-12-25T15:00Z", language="pt-BR")
    assert "Natal" in selector.get_external_skill_availability(SUPPORT).message


@pytest.mark.parametrize(
    ("timezone", "available", "warned"),
    [("Europe/Lisbon", True, True), ("america/sao_paulo", False, False), ("Nowhere", False, True)],
)
def test_a_zone_other_than_the_teams_gets_a_warning(timezone, available, warned):
    bot = Bot()
    assert bot.selector(timezone=timezone).is_external_skill_available(SUPPORT) is available
    assert bool(bot.warnings) is warned


@pytest.mark.parametrize("skill", [None, ExternalSkillConfig(name="Odd", holidays="XX")])
def test_a_team_that_cannot_be_judged_is_not_available(skill):
    bot = Bot()
    assert bot.selector().get_external_skill_availability(skill).available is False
    assert len(bot.warnings) == 1


def test_the_current_team_is_the_one_that_holds_the_conversation():
    assert Bot().selector().get_current_external_skill() is None
    assert Bot().selector(current_external_skill="Sales").get_current_external_skill() == SALES


def test_a_task_agent_is_told_why_it_cannot_select():
    with pytest.raises(NoConversationError, match="SkillSelector needs a conversation"):
        SkillSelector(TaskContext())
