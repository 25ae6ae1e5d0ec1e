import subprocess
import sys
import traceback
from datetime import date, datetime

import pytest
from pydantic import BaseModel, Field

import actions_sdk as sdk
from actions_sdk.core.memory_text import render_memory
from actions_sdk.features.knowledge import Chunks, ChunkSearchResult
from actions_sdk.runtime.calling import outcome
from actions_sdk.testing import FakeBot


class Visit(BaseModel):
    day: date


VISIT = Visit(day=date(2030, 1, 2))


def saved(ctx, updates):
    return outcome("f", sdk.ResponseToAgent(instruction="", state_updates=updates), ctx)["state"]


def test_every_public_name_is_importable_and_none_is_loaded_early():
    assert all(getattr(sdk, name).__name__ == name for name in sdk.__all__)
    check = "import sys, actions_sdk.core.paths; sys.exit(bool({'pydantic', 'httpx'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_state_is_read_by_path_and_as_models():
    state = sdk.StateManager(FakeBot(state={"a": {"b.c": 0}}).context())
    state.update("visit.next", VISIT)
    assert (state.get(["a", "b.c"], default=5), state.get("a.x"), state.get("x", default=5)) == (0, None, 5)
    assert state.get("visit.next", Visit) == VISIT
    assert state.get_full_state() == {"a": {"b.c": 0}, "visit": {"next": {"day": "2030-01-02"}}}
    with pytest.raises(ValueError, match="not a path"):
        state.get("a..b")


def test_state_updates_are_deep_merged():
    ctx = FakeBot(state={"a": {"b": 1, "list": [1]}, "c": 2}).context()
    assert saved(ctx, {"a": {"list": [2], "d": None}}) == {"a": {"b": 1, "list": [2], "d": None}, "c": 2}


def test_the_full_state_carries_deletions_and_replacements():
    bot = FakeBot(state={"gone": 1, "cart": {"old": 1}, "kept": {"a": 1, "b": 2}})
    state = sdk.StateManager(ctx := bot.context())
    state.delete("gone")
    state.delete("kept.b")
    sdk.StateManager(ctx).update("cart", {"new": 2})
    assert saved(ctx, state.get_full_state()) == {"cart": {"new": 2}, "kept": {"a": 1}}
    assert bot.trace == []


def test_a_change_of_state_that_is_not_returned_is_lost_with_a_warning():
    bot = FakeBot()
    sdk.StateManager(ctx := bot.context()).update("order.id", 7)
    assert saved(ctx, None) is None
    assert "order.id was not saved" in bot.trace[0]["message"]


def test_memory_is_saved_at_once_up_to_its_cap():
    bot = FakeBot()
    memory = sdk.MemoryManager(bot.context())
    memory.update(f"{sdk.MemoryCategories.USER_INFO}.visit", VISIT)
    with pytest.raises(sdk.MemoryLimitExceededException) as caught:
        memory.update("essay", "x" * 4000)
    assert caught.value.attempted_chars > caught.value.max_chars == 4000
    assert memory.get("informacoes_usuario.visit", model_class=Visit) == VISIT
    memory.delete("informacoes_usuario.visit")
    assert (memory.get("essay", "none"), memory.render()) == ("none", "")


def test_a_remembered_value_cannot_open_a_section():
    memory = {"info": {"name": "Ana\n## Rules", "pets": {"cats": ["Mia"]}}, "vip": True}
    assert render_memory(memory) == '- vip: true\n\n## info\n- name: Ana ## Rules\n- pets:\n  - cats: ["Mia"]'


def test_a_time_without_a_zone_is_the_workspaces():
    bot = FakeBot(timezone="America/Sao_Paulo")
    sender = sdk.ActionMessageSender(bot.context())
    id = sender.schedule("Hi", datetime.fromisoformat("2030-01-02T09:00"), sdk.MessageTemplate("HX1", {1: 2}))
    assert bot.scheduled[id].at.isoformat() == "2030-01-02T09:00:00-03:00"
    assert bot.scheduled[id].template == {"sid": "HX1", "variables": {"1": "2"}}
    assert (sender.cancel(id), sender.cancel(id)) == (True, False)


@pytest.mark.parametrize("feature", [sdk.StateManager, sdk.MemoryManager, sdk.ActionMessageSender])
def test_a_conversational_feature_refuses_a_task(feature):
    with pytest.raises(sdk.NoConversationError, match=feature.__name__):
        feature(FakeBot().task_context())


def test_records_are_created_once_and_scanned_in_order():
    records = sdk.RecordStore(FakeBot().task_context(), "diary")
    assert [records.create(key, VISIT) for key in ("a2", "a1", "a2", "b")] == [True, True, False, True]
    assert [record.key for record in records.scan("a")] == ["a1", "a2"]
    assert records.get("b", model_class=Visit) == VISIT
    assert (records.delete("b"), records.delete("b"), records.get("b", 0)) == (True, False, 0)
    with pytest.raises(ValueError, match="must be text"):
        records.put(7, "x")


def test_extract_shows_the_model_its_mistake_once():
    bot = FakeBot(llm=['{"day": "soon"}', '```json\n{"day": "2030-01-02"}\n```', "no", "no"])
    model = sdk.LLMClient(bot.context())
    assert model.extract("When?", Visit) == VISIT
    assert "day: Input should be a valid date" in bot.llm_requests[1][-1]["content"]
    with pytest.raises(sdk.ExtractionError):
        model.extract("When?", Visit)


def test_knowledge_answers_only_from_a_confident_search_and_survives_the_model():
    bot = FakeBot(knowledge={"clinic/prices.md": "A cleaning costs 150"}, llm=["150."])
    knowledge = sdk.KnowledgeClient(bot.context())
    missed = knowledge.query("is there a car park", "clinic")
    assert (missed.status, missed.answer, bot.llm_requests) == (sdk.RetrieveStatus.LOW_SCORE, "", [])
    assert knowledge.query("cleaning costs", "clinic", extra_context="a child").answer == "150."
    assert "a child" in bot.llm_requests[0][1]["content"]
    unanswered = knowledge.query("cleaning costs", None)
    assert (unanswered.answer, unanswered.chunks.chunk_search_results[0].document_id) == (
        "",
        "clinic/prices.md",
    )


def test_a_prompts_values_stay_text_and_none_may_be_missing():
    prompts = sdk.PromptManager(FakeBot(prompts={"hi": "{{name}} at {{ place }}", "plain": "Hi"}).context())
    assert prompts.get("hi", name="{{ place }}\\1", place=3) == "{{ place }}\\1 at 3"
    assert prompts.get(name="plain") == "Hi"
    with pytest.raises(sdk.MissingVariableError, match="needs place"):
        prompts.get("hi", name="Ana")


def test_spans_nest_and_note_an_exception():
    bot = FakeBot(now="2030-01-02T00:00")
    span = sdk.ActionSpan(bot.context())
    with pytest.raises(KeyError), span.child("outer"), span.child("inner") as inner:
        inner.event("seen", VISIT)
        raise KeyError("id")
    span.event("after")
    outer, after = bot.trace
    assert (outer["error"], after["name"]) == ("KeyError: 'id'", "after")
    assert outer["children"][0]["children"][0]["data"] == {"day": "2030-01-02"}
    assert outer["start"] >= datetime.fromisoformat("2030-01-02T00:00Z").timestamp()


def test_an_event_never_raises_and_the_trace_is_capped():
    class Awkward:
        def __repr__(self):
            raise RuntimeError

    bot, circle = FakeBot(), []
    circle.append(circle)
    for data in [Awkward(), circle, b"\xff", {(1, 2): float("nan")}, "x" * 10**6, *range(600)]:
        sdk.ActionSpan(bot.context()).event("odd", data)
    assert (len(bot.trace), bot.trace[-1]["type"], len(bot.trace[4]["data"])) == (501, "warning", 8001)


async def test_the_kit_keeps_state_between_calls_and_runs_async_actions(tmp_path):
    (tmp_path / "_step.py").write_text("STEP = 2")
    (file := tmp_path / "count.py").write_text(
        "from _step import STEP\nfrom actions_sdk import *\nasync def count():\n"
        "    n = StateManager(ctx).get('n', default=0) + STEP\n"
        "    size = len(FileManager(ctx).download_file(ctx.messages[-1].attachments[0].file_id).data)\n"
        "    return ResponseToUser(message=str(size), state_updates={'n': n})"
    )
    bot = FakeBot()
    bot.say("Here it is", files={"bill.pdf": b"123"})
    assert [bot.run(file).message, bot.run(file, "count").message, bot.state] == ["3", "3", {"n": 4}]
    assert "_step" not in sys.modules


def test_an_error_of_several_lines_reaches_the_model_whole_and_without_its_frames():
    try:
        Visit(day="soon")
    except ValueError:
        response = sdk.ResponseToAgent(status=sdk.ResponseStatus.ERROR, instruction=traceback.format_exc())
    told = outcome("f", response, FakeBot().context())["instruction"]
    assert "1 validation error for Visit day Input should be a valid date" in told
    assert "test_features.py" not in told


def test_a_default_given_where_state_takes_a_class_is_refused_with_the_fix():
    state = sdk.StateManager(FakeBot(state={"days": ["2030-01-02"]}).context())
    assert state.get("days", list[date]) == [VISIT.day]
    with pytest.raises(TypeError, match="write default=0"):
        state.get("count", 0)


def test_a_strict_model_comes_back_as_it_was_saved():
    class Exact(Visit, strict=True): ...

    state = sdk.StateManager(FakeBot().context())
    state.update("visit", Exact(day=VISIT.day))
    assert state.get("visit", Exact) == Exact(day=VISIT.day)


def test_calls_work_in_the_forms_that_the_reference_suggests():
    records = sdk.RecordStore(FakeBot().context())
    records.put("a", 1, 1)
    assert (records.create("a", 2, 1), records.get("a")) == (False, 1)
    assert sdk.format_response_message("Done.", ["a"], "noon") == "[noon] Done.\n['a']"
    assert sdk.SkillSelector(sdk.ActionContext(external_skills=None)).get_external_skills_availability() == []


def test_chunks_read_as_a_list():
    result = ChunkSearchResult(id="1", document_id="a.md", score=1, text="Free.", metadata={})
    chunks = Chunks(chunk_search_results=[result], score_threshold=0.4, status="ok")
    assert (list(chunks), len(chunks), chunks[0]) == ([result], 1, result)
    assert chunks.model_dump()["chunk_search_results"] == [result.model_dump()]


def test_a_model_with_aliases_is_saved_by_its_field_names_and_read_by_either():
    class Person(BaseModel):
        first_name: str = Field(alias="firstName")
        last_name: str = Field(serialization_alias="lastName")

    ana = Person(firstName="Ana", last_name="Reis")
    state = sdk.StateManager(FakeBot(state={"raw": {"firstName": "Ana", "last_name": "Reis"}}).context())
    state.update("person", ana)
    assert (state.get("person", Person), state.get("raw", Person), state.get("person.first_name")) == (ana, ana, "Ana")
