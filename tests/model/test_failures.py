import asyncio
import subprocess
import sys

import pytest

from balcao.model.client import ContextTooLong, ModelUnavailable
from balcao.model.fairness import FairCap
from tests.model.talk import HELLO
from tests.standins.model import CUT, KEY, MALFORMED, STALL, TOO_LONG, ModelServer, call, error


@pytest.mark.parametrize("fault", [error(500), error(429, retry_after=0.01), CUT, *MALFORMED])
async def test_a_passing_fault_is_retried(server, model, fault):
    server.script(fault, "Ok")
    assert (await model.chat(HELLO)).text == "Ok"


async def test_a_model_that_is_down_gets_fewer_tries_and_works_as_soon_as_it_is_back(server, model):
    server.respond = lambda request: error(503, "Overloaded")
    for total in (3, 5):
        with pytest.raises(ModelUnavailable):
            await model.chat(HELLO)
        assert server.count == total
    assert "503: Overloaded" in model.trouble
    server.script("Back")
    assert (await model.chat(HELLO)).text == "Back"
    assert model.trouble is None


async def test_a_closed_port_names_the_setting(server, model):
    await server.stop()
    with pytest.raises(ModelUnavailable, match=r"cannot be reached.*OPENAI_BASE_URL"):
        await model.chat(HELLO)
    await server.start()
    assert (await model.chat(HELLO)).text


async def test_a_hung_server_is_only_probed_until_it_shows_life(server, connect):
    model = connect(OPENAI_TIMEOUT="1")
    server.outage = STALL
    for _ in range(2):
        with pytest.raises(ModelUnavailable, match="OPENAI_TIMEOUT"):
            await model.chat(HELLO)
    assert server.paths == ["/v1/chat/completions", "/v1/models"]
    server.outage = None
    assert (await model.chat(HELLO)).text


@pytest.mark.parametrize(
    "fault", [error(400, "No"), error(429, retry_after=120), error(429, code="insufficient_quota")]
)
async def test_what_another_try_cannot_mend_is_sent_once(server, model, fault):
    server.script(fault)
    with pytest.raises(ModelUnavailable):
        await model.chat(HELLO)
    assert server.count == 1


async def test_a_wrong_key_is_named_and_not_shown(connect):
    with pytest.raises(ModelUnavailable, match="OPENAI_API_KEY") as failure:
        await connect(OPENAI_API_KEY="sk-wrong-key").chat(HELLO)
    assert "sk-wrong" not in str(failure.value)


async def test_a_long_history_is_not_an_outage(server, connect):
    model = connect(OPENAI_FALLBACK_MODEL="spare")
    server.script(TOO_LONG)
    with pytest.raises(ContextTooLong):
        await model.chat(HELLO)
    assert (server.count, model.trouble) == (1, None)


async def test_a_fallback_on_the_same_server_shares_its_key(server, connect):
    server.script(error(404, "No such model"))
    assert (await connect(OPENAI_FALLBACK_MODEL="spare").chat(HELLO)).model == "spare"


async def test_a_fallback_elsewhere_gets_none_of_the_first_servers_credentials(server, connect, monkeypatch):
    secrets = {
        "OPENAI_CUSTOM_HEADERS": "X-Gateway: private",
        "OPENAI_ORG_ID": "private",
        "OPENAI_API_KEY": KEY,
    }
    for name, value in secrets.items():
        monkeypatch.setenv(name, value)
    server.script(error(400))
    async with ModelServer(key=None) as other:
        await connect(OPENAI_FALLBACK_BASE_URL=other.url, **secrets).chat(HELLO)
    sent = str(dict(other.requests[0].headers))
    assert KEY not in sent and "private" not in sent


async def test_a_request_does_not_describe_the_machine(server, connect):
    await connect().chat(HELLO)
    assert not [name for name in server.requests[0].headers if name.lower().startswith("x-stainless")]


async def test_a_login_in_the_address_is_sent_as_basic_authentication(server, connect):
    server.key = None
    await connect(OPENAI_BASE_URL=server.url.replace("//", "//ana:p%40ss@"), OPENAI_API_KEY="").chat(HELLO)
    assert server.requests[0].headers["Authorization"] == "Basic YW5hOnBAc3M="


async def test_a_busy_sender_does_not_keep_others_from_the_model(server, connect):
    model = connect(BALCAO_MODEL_CONCURRENCY="1")
    senders = ["busy"] * 5 + ["quiet"]
    await asyncio.gather(*(model.chat([{"role": "user", "content": name}], sender=name) for name in senders))
    assert [request.user for request in server.requests].index("quiet") == 2
    assert server.peak == 1


@pytest.mark.parametrize("granted_first", [True, False])
async def test_a_cancelled_wait_loses_no_slot(granted_first):
    cap = FairCap(1)

    async def use():
        async with cap.slot("b"):
            return "served"

    async with cap.slot("a"):
        cancelled, patient = asyncio.create_task(use()), asyncio.create_task(use())
        await asyncio.sleep(0)
        if not granted_first:
            cancelled.cancel()
    cancelled.cancel()
    assert await asyncio.wait_for(patient, 30) == "served"


async def test_the_doctor_says_what_works_and_how_to_mend_the_rest(server, connect):
    model = connect(OPENAI_EMBEDDING_MODEL="e")
    server.script("OK", call("get_time"))
    assert [ok for ok, _ in await model.diagnose()] == [True, True, True]
    assert ["--jinja" in line for ok, line in await model.diagnose() if not ok] == [True]
    server.outage = error(401)
    assert [(ok, "OPENAI_API_KEY" in line) for ok, line in await model.diagnose()] == [(False, True)] * 2


def test_without_a_model_the_sdk_is_never_loaded(tmp_path):
    script = """
import asyncio, sys
from balcao.model.client import ModelClient, ModelUnavailable
from balcao.settings import load_settings
model = ModelClient(load_settings(None, {}))
asyncio.run(model.warm_up())
try:
    asyncio.run(model.chat([]))
except ModelUnavailable as failure:
    print(failure.reason.split(";")[0], "openai" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "no model is configured False\n"
