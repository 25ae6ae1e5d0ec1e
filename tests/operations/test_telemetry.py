import json
import logging
import os
import sys
import threading
import time

import aiohttp
import pytest
import structlog
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from balcao.common.logs import configure_logs
from balcao.common.redaction import Redactor
from balcao.settings import load_settings
from tests.harness import eventually
from tests.operations.commands import exchange, logging_restored
from tests.standins.model import call
from tests.standins.web import FlakyServer, Reply

LOOK_UP = """
    import time

    def look_up():
        '''Look something up.'''
        with ActionSpan(ctx).child("crm", {"key": ctx.secrets["CRM"]}) as crm:
            with crm.child("page", 2):
                time.sleep(0.05)
            crm.warning("slow")
        return ResponseToUser("done", "Found")
"""


@pytest.fixture
def world(sqlite_world):
    sqlite_world.env["SECRET_CRM"] = "crm-secret-value"
    sqlite_world.action("look_up", LOOK_UP)
    sqlite_world.plugin("tasks/tidy.py", "def tidy():\n    '''Tidy.'''\n    raise ValueError('untidy')\n")
    return sqlite_world


async def work(world):
    """One turn that calls an invented tool and an action, and one task run that fails."""
    ana = world.person()
    world.model.script(call("invented"), call("look_up"))
    await world.start(at="2020-01-06T10:00")
    assert await exchange(ana, "Look it up") == "Found"
    await world.app.tasks.submit("tidy", {}, "api")
    await eventually(lambda: world.sql("SELECT 1 FROM task_runs WHERE state = 'failed'"))


async def scrape(world, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with aiohttp.request("GET", f"{world.url}/metrics", headers=headers) as response:
        return response.status, await response.text()


async def test_metrics_count_the_work_for_whoever_has_the_token(world):
    world.env["BALCAO_METRICS_TOKEN"] = "metrics-token"
    await work(world)
    assert [(await scrape(world, token))[0] for token in (None, "another-token")] == [401, 401]
    _, text = await scrape(world, "metrics-token")
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def value(name, **labels):
        return sum(
            one.value for one in samples if one.name == f"balcao_{name}" and labels.items() <= one.labels.items()
        )

    assert value("turn_seconds_count", channel="telegram", outcome="answered") == 1
    assert value("model_call_seconds_count", outcome="ok") == 2
    assert value("model_tokens_total", kind="prompt") > 0
    assert value("tool_call_seconds_sum", tool="look_up", outcome="ok") >= 0.05
    assert value("tool_call_seconds_count", tool="unknown") == 1
    assert value("task_run_seconds_count", task="tidy", outcome="error") == 1
    assert (value("database_up"), value("channel_up")) == (1, 2)


async def test_without_a_token_there_are_no_metrics_and_nothing_observes(world):
    await world.start()
    assert (await scrape(world))[0] == 404
    assert world.app.engine.observers == []


async def test_turns_and_task_runs_reach_the_collector_as_nested_spans(world):
    began = time.time_ns()
    with FlakyServer() as collector:
        (world.folder / ".env").write_text(
            f"OTEL_EXPORTER_OTLP_ENDPOINT={collector.url}\nOTEL_SERVICE_NAME=clinic\n"
            "OTEL_EXPORTER_OTLP_HEADERS=x-api-key=collector-key\n"
        )
        await work(world)
        await world.stop()
    assert {(seen.path, seen.headers["x-api-key"]) for seen in collector.seen} == {("/v1/traces", "collector-key")}
    assert "OTEL_SERVICE_NAME" not in os.environ
    sent = b"".join(seen.body for seen in collector.seen)
    assert b"crm-secret-value" not in sent
    batches = ExportTraceServiceRequest.FromString(sent).resource_spans
    assert "clinic" in str(batches[0].resource)
    spans = {span.name: span for batch in batches for scope in batch.scope_spans for span in scope.spans}

    for parent, child in [("turn", "model"), ("turn", "tool look_up"), ("tool look_up", "crm"), ("crm", "page")]:
        assert spans[child].parent_span_id == spans[parent].span_id
    assert all(began < span.start_time_unix_nano <= span.end_time_unix_nano < time.time_ns() for span in spans.values())
    assert spans["page"].end_time_unix_nano - spans["page"].start_time_unix_nano > 0.049e9
    assert "[secret]" in str(spans["crm"].attributes)
    assert [event.name for event in spans["crm"].events] == ["warning"]
    assert spans["task tidy"].trace_id != spans["turn"].trace_id
    assert "untidy" in spans["task tidy"].status.message


async def test_without_the_extra_the_bot_says_so_and_answers(world, monkeypatch):
    monkeypatch.setitem(sys.modules, "balcao.operations.spans", None)
    world.env["OTEL_EXPORTER_OTLP_ENDPOINT"] = world.url
    ana = world.person()
    world.model.script("Hello")
    with structlog.testing.capture_logs() as logged:
        await world.start()
    assert "pip install '.[otlp]'" in str(logged)
    assert await exchange(ana, "Hi") == "Hello"


@pytest.mark.parametrize("secret", ["plain-CANARY", "\"quoted\" and 'é' \\ CANARY"])
def test_logs_are_json_and_hold_no_secret(tmp_path, capsys, secret):
    given = {"SECRET_CRM": secret, "OTEL_EXPORTER_OTLP_HEADERS": "Authorization=Bearer%20otel-CANARY"}

    def fail():
        raise RuntimeError(f"refused {secret}")

    with logging_restored():
        settings = load_settings(tmp_path, given)
        configure_logs(Redactor(settings.credentials), settings.balcao_log_level, settings.balcao_log_format)
        log = structlog.get_logger()
        log.info(f"using {secret}", nested={"key": [secret]}, error=ValueError(secret), header="Bearer otel-CANARY")
        logging.getLogger("a.library").warning("sent %r", secret)
        try:
            fail()
        except RuntimeError:
            log.exception("failed")
            sys.excepthook(*sys.exc_info())
        (thread := threading.Thread(target=fail)).start()
        thread.join()
    written = capsys.readouterr().err
    lines = list(map(json.loads, written.splitlines()))
    assert "CANARY" not in written
    assert len(lines) == 5
    assert all(line["exception"].endswith("RuntimeError: refused [secret]") for line in lines[2:])


async def test_a_refused_web_request_counts_as_an_error(world):
    ana = world.person()
    world.env["BALCAO_METRICS_TOKEN"] = "metrics-token"
    world.model.script(call("http_request", url="https://shop.example/"), "Sorry.")
    await world.start()
    await exchange(ana, "Fetch it")
    await world.settled()
    _, metrics = await scrape(world, "metrics-token")
    assert 'tool_call_seconds_count{outcome="error",tool="http_request"} 1.0' in metrics


async def test_a_web_request_that_gets_an_error_status_counts_as_an_error(sqlite_world):
    world, ana = sqlite_world, sqlite_world.person()
    with FlakyServer(Reply(500), Reply(200)) as shop:
        world.env |= {"BALCAO_METRICS_TOKEN": "metrics-token", "GATEWAY_HOST": shop.url}
        world.skill("orders", "Looks orders up.", urls="<GATEWAY_HOST>/orders", always="true")
        world.model.script(*[call("http_request", url=f"{shop.url}/orders")] * 2, "Here it is.")
        await world.start()
        await exchange(ana, "Fetch it")
        await world.settled()
    _, metrics = await scrape(world, "metrics-token")
    assert len(shop.seen) == 2
    for outcome in ("error", "ok"):
        assert f'tool_call_seconds_count{{outcome="{outcome}",tool="http_request"}} 1.0' in metrics
