import asyncio
import os
import signal
import sys
from dataclasses import replace

import pytest

from balcao.workspace.actions.worker.serve import SHAREABLE
from tests.workspace.actions.workshop import alive, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

RUN = """
import os, signal, subprocess, sys, threading, time
from actions_sdk import ActionMessageSender, ActionSpan

def run(code: str = ""):
    exec(code, globals())
    return ResponseToAgent(instruction="done", detail={"pid": os.getpid(), "template": os.getppid()})
"""
HANG_WITH_A_CHILD = """
child = subprocess.Popen(["sleep", "600"])
ActionMessageSender(ctx).send(f"{os.getpid()} {child.pid} {os.getppid()}")
while True: time.sleep(0.01)
"""
both_launchers = pytest.mark.parametrize("fork", [True, False], ids=["forked", "spawned"])


@both_launchers
async def test_a_fault_costs_only_its_own_call(open_workshop, fork):
    workshop = open_workshop({"BALCAO_ACTION_MEMORY_MB": "300"}, fork=fork)
    spec = await workshop.load(RUN)
    wait = "while not os.path.exists('go'): time.sleep(0.01)"
    bystander = asyncio.create_task(workshop.call(spec, {"code": wait}))
    for code, kind, words in [
        ("os._exit(3)", "unknown", "exited with code 3"),
        ("import ctypes; ctypes.string_at(0)", "unknown", "Segmentation fault"),
        ("while True: print('x' * 100_000)", "unknown", "printing over 10 MB"),
        ("bytearray(400 * 2**20)", "error", "BALCAO_ACTION_MEMORY_MB"),
        ("sys.exit(1)", "error", "SystemExit"),
        ("input()", "error", "EOFError"),
        ("def f(): f()\nf()", "error", "RecursionError"),
    ]:
        result = await workshop.call(spec, {"code": code})
        assert (result.kind, result.status) == (kind, "error"), code
        assert words in result.instruction
        assert len(result.output) < 17_000
    (workshop.folder / "go").touch()
    assert (await bystander).instruction == "done"
    assert (await workshop.call(spec)).instruction == "done"


async def test_a_crash_keeps_what_was_traced_and_printed_before_it(workshop):
    code = "with ActionSpan(ctx).child('work') as s:\n s.event('half', 1); print('hello'); os.abort()"
    result = await workshop.call(await workshop.load(RUN), {"code": code})
    [span] = result.trace
    assert (span["name"], span["error"], span["children"][0]["name"]) == ("work", "did not finish", "half")
    assert result.output.startswith("hello\n")
    assert 'sample.py", line 5 in run' in result.output


async def test_a_call_that_timed_out_is_dead_and_sends_nothing_more(workshop):
    spec = await workshop.load(RUN)
    code = "s = ActionMessageSender(ctx)\nwhile True: s.send(str(os.getpid()))"
    result = await workshop.call(replace(spec, timeout=1), {"code": code})
    sent = len(workshop.bot.sent)
    assert result.kind == "unknown"
    assert "time limit of 1 s" in result.instruction
    await until(lambda: not alive(workshop.bot.sent[0].text))
    assert len(workshop.bot.sent) == sent


@both_launchers
@pytest.mark.parametrize("ending", ["cancel", "close"])
async def test_ending_a_call_kills_its_worker_and_the_children(open_workshop, fork, ending):
    workshop = open_workshop(fork=fork)
    call = asyncio.create_task(workshop.call(await workshop.load(RUN), {"code": HANG_WITH_A_CHILD}))
    await until(lambda: workshop.bot.sent)
    if ending == "cancel":
        call.cancel()
    else:
        await workshop.pool.close()
        assert (await call).kind == "unknown"
    await until(lambda: not any(map(alive, workshop.bot.sent[0].text.split()[:2])))
    assert workshop.pool.size == 0


@pytest.mark.parametrize(("fork", "template_too"), [(True, False), (True, True), (False, False)])
async def test_nothing_outlives_a_bot_that_is_killed(tmp_path, request, fork, template_too):
    script = f"""
import asyncio, pathlib
from tests.workspace.actions.workshop import Workshop
async def main():
    workshop = Workshop(pathlib.Path({str(tmp_path)!r}), fork={fork})
    async def host(method, params): print(params["text"], flush=True)
    workshop.host = host
    await workshop.call(await workshop.load({RUN!r}), {{"code": {HANG_WITH_A_CHILD!r}}})
asyncio.run(main())
"""
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, stdout=asyncio.subprocess.PIPE, cwd=request.config.rootpath
    )
    pids = [int(pid) for pid in (await bot.stdout.readline()).split()]
    assert [alive(pid) for pid in pids] == [True] * 3
    if template_too:
        os.kill(pids[2], signal.SIGKILL)
    bot.kill()
    await bot.wait()
    await until(lambda: not any(map(alive, pids)))


async def test_a_dead_template_and_a_dead_idle_worker_are_replaced(workshop):
    spec = await workshop.load(RUN)
    first = (await workshop.call(spec)).detail
    for pid in (first["template"], first["pid"]):
        os.kill(pid, signal.SIGKILL)
    await until(lambda: not any(map(alive, first.values())))
    await asyncio.sleep(0.05)  # for the loop to see the worker's line close
    second = await workshop.call(spec)
    assert second.instruction == "done"
    assert second.detail["template"] != first["template"]


async def test_a_reused_worker_remembers_nothing(workshop):
    workshop.write("actions/_tally.py", "seen = []")
    workshop.write("lib/shared.py", "seen = []")
    spec = await workshop.load("""
        import os, sys
        import _tally
        sys.path.insert(0, "plugins/lib")
        import shared
        seen = []

        def count():
            before = [seen[:], _tally.seen[:], shared.seen[:], os.environ.get("WHO"), os.getcwd(), sys.path]
            for each in (seen, _tally.seen, shared.seen):
                each.append(ctx.sender.name)
            os.environ["WHO"] = ctx.sender.name
            os.chdir("plugins")
            print("once")
            return ResponseToAgent(instruction=str(os.getpid()), detail=before)
    """)
    first, second = await workshop.call(spec), await workshop.call(spec)
    assert first == second
    assert second.detail[:5] == [[], [], [], None, str(workshop.folder)]
    assert second.output == "once\n"


async def test_what_a_calls_globals_held_open_is_closed(workshop):
    code = "diary = open('diary.txt', 'w'); diary.write('kept')"
    await workshop.call(await workshop.load(RUN), {"code": code})
    assert (workshop.folder / "diary.txt").read_text() == "kept"


async def test_a_worker_with_something_left_running_is_not_used_again(workshop):
    spec = await workshop.load(RUN)
    for code in (
        "threading.Thread(target=time.sleep, args=(600,)).start()",
        "child = subprocess.Popen(['sleep', '600'])",
        "signal.alarm(600)",
        "sys.stdout.close()",
    ):
        pid = (await workshop.call(spec, {"code": code})).detail["pid"]
        await until(lambda pid=pid: not alive(pid))


async def test_a_context_kept_past_its_call_reaches_nothing(workshop):
    spec = await workshop.load(RUN)
    await workshop.call(spec, {"code": "sys.kept = ActionMessageSender(ctx)"})
    result = await workshop.call(spec, {"code": "sys.kept.send('to the wrong person')"})
    assert "a call that has ended" in result.instruction
    assert workshop.bot.sent == []


async def test_a_worker_has_none_of_the_bots_environment(open_workshop, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    workshop = open_workshop()
    result = await workshop.call(await workshop.load(RUN), {"code": "print(os.environ)"})
    assert "PATH" in result.output
    assert "made-up-key" not in result.output


async def test_workers_are_capped_and_retire_when_idle(open_workshop):
    workshop = open_workshop({"BALCAO_ACTION_WORKERS": "3"}, idle_seconds=1)
    spec = await workshop.load(RUN)
    results = await asyncio.gather(*(workshop.call(spec) for _ in range(12)))
    pids = {result.detail["pid"] for result in results}
    assert len(pids) == 3
    await until(lambda: not any(map(alive, pids)))
    assert workshop.pool.size == 0


@pytest.mark.parametrize("library", SHAREABLE)
async def test_a_slow_library_that_one_worker_used_is_loaded_for_the_next(workshop, library):
    spec = await workshop.load(RUN)
    await workshop.call(spec, {"code": f"import {library}"})
    await workshop.call(spec, {"code": "os._exit(3)"})
    assert (await workshop.call(spec, {"code": f"print({library!r} in sys.modules)"})).output == "True\n"
