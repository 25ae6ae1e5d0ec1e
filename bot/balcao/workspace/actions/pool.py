"""The worker processes in which the owner's code runs, one call at a time in each."""

import asyncio
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import structlog

from balcao.common.shutdown import Shutdown, Stopping
from balcao.settings import Settings
from balcao.workspace.actions.exchange import Exchange
from balcao.workspace.actions.launchers import Forker, Launcher, Process, Spawner
from balcao.workspace.actions.spec import ActionSpec, CallResult, HostCall, HostError, SpecKind
from balcao.workspace.actions.wire import READY
from balcao_messages import Text

START_SECONDS = 60
LOAD_SECONDS = 10
# Long enough to read the next file. A bot that nobody writes to then keeps no worker.
LOADER_IDLE_SECONDS = 0.5

log = structlog.get_logger()


class WorkerPool:
    """No process is started until there is something to run, and an idle one is soon retired."""

    def __init__(
        self,
        settings: Settings,
        *,
        fork: bool = hasattr(os, "fork"),
        idle_seconds: float = 30,
        shutdown: Shutdown | None = None,
    ) -> None:
        self._settings, self._shutdown = settings, shutdown or Shutdown()
        self._launcher: Launcher = Forker(settings) if fork else Spawner(settings)
        self._idle_seconds = idle_seconds
        self._slots = asyncio.Semaphore(settings.balcao_action_workers)
        self._idle: dict[Process, asyncio.TimerHandle] = {}
        self._busy: set[Process] = set()
        self._libraries: set[str] = set()
        self._open = True

    @property
    def size(self) -> int:
        """How many workers there are, busy or idle."""
        return len(self._idle) + len(self._busy)

    async def close(self) -> None:
        """Kill every worker. A call that is still running ends as `unknown`."""
        self._open = False
        for process in (*self._idle, *self._busy):
            self._retire(process)
        await self._launcher.close()

    async def call(
        self, spec: ActionSpec, arguments: dict[str, Any], context: dict[str, Any], host: HostCall
    ) -> CallResult:
        """Run an action or a task agent. Its faults are in the result; cancelling kills its worker.

        Raises `Stopping`, with nothing run, if the bot is told to stop before a worker is ready.
        """
        job = {**_job("call", spec, arguments), "context": context}
        return await self._run(job, spec.timeout or self._settings.balcao_action_timeout, host)

    async def check(self, spec: ActionSpec, arguments: dict[str, Any]) -> CallResult:
        """`bad_arguments`, or a `value` with the arguments as the function would get them. Runs nothing."""
        return await self._run(_job("check", spec, arguments), LOAD_SECONDS, _no_host)

    async def describe(self, kind: SpecKind, path: Path, source: str, helpers: Mapping[str, str]) -> CallResult:
        """A `value` with the fields of each function that a file offers, or why it does not load."""
        job = {"do": "describe", "kind": kind, "path": str(path), "source": source, "helpers": dict(helpers)}
        return await self._run(job, LOAD_SECONDS, _no_host)

    async def _run(self, job: dict[str, Any], timeout: float, host: HostCall) -> CallResult:
        context = job.get("context")
        clock_offset = context["now"] - time.time() if context else 0.0
        async with self._slots:
            try:
                process = await self._take()
            except (OSError, asyncio.IncompleteReadError) as error:
                log.error("worker_not_started", error=repr(error))
                return CallResult("error", "error", Text("Nothing was run: no worker process could be started."))
            if context and self._shutdown.begun:
                self._rest(process, self._idle_seconds)
                raise Stopping
            if context:
                # Waiting for a worker took time, and `ctx.now()` must not lag by it.
                job = {**job, "context": {**context, "now": time.time() + clock_offset}}
            exchange = Exchange(process, host, self._settings.max_file_bytes)
            try:
                result = await exchange.run(job, timeout, clock_offset)
            except BaseException:
                self._retire(process)
                raise
            if context:
                self._libraries.update(exchange.loaded)
            if exchange.reusable and self._open:
                self._rest(process, LOADER_IDLE_SECONDS if job["do"] == "describe" else self._idle_seconds)
            else:
                self._retire(process)
            return result

    async def _take(self) -> Process:
        while self._idle:
            # The one used last is the warmest, and leaving the others alone lets them retire.
            process, timer = self._idle.popitem()
            timer.cancel()
            self._busy.add(process)
            if not (process.reader.at_eof() or process.reader.exception()):
                return process
            self._retire(process)
        try:
            return await self._launch()
        except (ConnectionError, asyncio.IncompleteReadError):
            # The fork server may have died with the request in its hands.
            return await self._launch()

    async def _launch(self) -> Process:
        if not self._open:
            raise OSError("the pool is closed")
        async with asyncio.timeout(START_SECONDS):
            process = await self._launcher.launch(self._libraries)
            self._busy.add(process)
            try:
                await process.reader.readexactly(len(READY))
            except BaseException:
                self._retire(process)
                raise
        return process

    def _rest(self, process: Process, seconds: float) -> None:
        self._busy.discard(process)
        self._idle[process] = asyncio.get_running_loop().call_later(seconds, self._retire, process)

    def _retire(self, process: Process) -> None:
        if timer := self._idle.pop(process, None):
            timer.cancel()
        if timer or process in self._busy:
            self._busy.discard(process)
            process.kill()


def _job(do: str, spec: ActionSpec, arguments: dict[str, Any]) -> dict[str, Any]:
    file = {"path": spec.path, "source": spec.source, "helpers": dict(spec.helpers)}
    return {"do": do, "kind": spec.kind, "name": spec.name, "arguments": arguments, **file}


async def _no_host(method: str, params: dict[str, Any]) -> Any:
    raise HostError("a file that is only being read can reach nothing")
