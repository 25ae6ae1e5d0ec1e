"""Starts `balcao` from a process that has made its imports already, since those are most of a start's cost."""

import asyncio
import multiprocessing
import os
import runpy
import sys
import time

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        "balcao.cli.serve",
        "balcao.serve",
        "balcao.channels.telegram.channel",
        "balcao.channels.whatsapp.meta.channel",
        "balcao.channels.whatsapp.twilio.channel",
        "balcao.rehearsal.rehearsal",
        "balcao.schedulers.cluster.scheduler",
        "anyio._backends._asyncio",
        "babel.messages.pofile",
        "bs4",
        "holidays.countries",
        "httpcore2",
        "openai",
        "pytest",  # the program that started the tests, which each fork imports again
        "twilio.rest.api.v2010.account.message",
    ]
)


async def fork_balcao(arguments, folder, env, *, stdin, stdout, stderr):
    """The three streams are paths, and output is appended."""
    process = _FORKS.Process(target=_run, args=(arguments, folder, env, stdin, stdout, stderr))
    await asyncio.to_thread(process.start)
    return _Forked(process)


class _Forked:
    """As much of asyncio's process as the tests use."""

    def __init__(self, process):
        self._process, self.pid = process, process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode


def _run(arguments, folder, env, stdin, stdout, stderr):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    os.dup2(os.open(stdin, os.O_RDONLY), sys.stdin.fileno())
    for path, stream in ((stdout, sys.stdout), (stderr, sys.stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream.fileno())
    sys.argv = ["balcao", *map(str, arguments)]
    runpy.run_module("balcao", run_name="__main__")
