"""One job on one worker, seen from the bot: serve what it asks, collect what it says, cut it off in time."""

import asyncio
import json
import signal
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import structlog

from actions_sdk.core.trace import Trace
from balcao.workspace.actions.launchers import Process
from balcao.workspace.actions.spec import CallResult, HostCall, HostError
from balcao.workspace.actions.wire import END_OF_OUTPUT, HEADER, frame
from balcao_messages import Text

KEPT_OUTPUT_BYTES = 16 * 1024
MAX_OUTPUT_BYTES = 10 * 1024 * 1024
MAX_RESULT_BYTES = 1024 * 1024

log = structlog.get_logger()


class CutOffError(Exception):
    """Why a job was ended before it answered."""


class Exchange:
    def __init__(self, process: Process, host: HostCall, max_file_bytes: int) -> None:
        self._process, self._host = process, host
        # The largest message is a file, in base64.
        self._max_message = 2 * max_file_bytes + MAX_RESULT_BYTES
        self._trace = Trace()
        self._head, self._tail, self._printed = b"", b"", 0
        self.reusable = False
        self.loaded: list[str] = []

    async def run(self, job: dict[str, Any], timeout: float, clock_offset: float) -> CallResult:
        """The job's result. Unless `reusable` is then set, the caller must kill the worker."""
        try:
            async with asyncio.timeout(timeout), asyncio.TaskGroup() as group:
                output = group.create_task(self._collect_output())
                result = await self._converse(job, output)
        except* TimeoutError:
            result = self._cut_off(Text("it was stopped at its time limit of {limit:g} s", limit=timeout))
        except* CutOffError as errors:
            result = self._cut_off(str(errors.exceptions[0]))
        return replace(result, output=self._output(), trace=self._trace.close(time.time() + clock_offset))

    async def _converse(self, job: dict[str, Any], output: asyncio.Task[None]) -> CallResult:
        try:
            await self._send(job)
            while True:
                message, size = await self._receive()
                if message["type"] == "trace":
                    self._trace.add(message["entry"])
                    # Reading does not yield while there is more, so a flood would hold the bot up.
                    await asyncio.sleep(0)
                elif message["type"] == "host":
                    await self._send(await self._serve(message["method"], message["params"]))
                else:
                    return self._finish(message, size)
        except (asyncio.IncompleteReadError, ConnectionError):
            raise CutOffError(await self._cause_of_death(output)) from None
        except (ValueError, KeyError, TypeError) as error:
            raise CutOffError(
                Text("its process sent something that makes no sense ({error})", error=repr(error))
            ) from None

    def _finish(self, message: dict[str, Any], size: int) -> CallResult:
        self.reusable, self.loaded = message["reusable"], message["loaded"]
        if size > MAX_RESULT_BYTES:
            reason = Text("The result, state included, is over 1 MB; return less, and put bulk data in a file")
            return CallResult("error", "error", reason)
        return CallResult(**message["result"])

    async def _serve(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"value": await self._host(method, params)}
        except HostError as error:
            return {"error": str(error)}
        except Exception:
            log.exception("action_request_failed", method=method)
            return {"error": f"the bot failed at {method}; its log says why"}

    async def _send(self, message: dict[str, Any]) -> None:
        self._process.writer.write(frame(message))
        await self._process.writer.drain()

    async def _receive(self) -> tuple[dict[str, Any], int]:
        (size,) = HEADER.unpack(await self._process.reader.readexactly(HEADER.size))
        if size > self._max_message:
            raise CutOffError(Text("it was stopped for sending the bot {size} bytes at once", size=size))
        return json.loads(await self._process.reader.readexactly(size)), size

    async def _collect_output(self) -> None:
        half = KEPT_OUTPUT_BYTES // 2
        with suppress(ConnectionError):
            while chunk := await self._process.output.read(65536):
                recent, ended, after = (self._tail + chunk).partition(END_OF_OUTPUT)
                self._printed += len(chunk) - len(ended) - len(after)
                self._head += chunk[: half - len(self._head)]
                self._tail = recent[-half:]
                if ended:
                    return
                if self._printed > MAX_OUTPUT_BYTES:
                    raise CutOffError(
                        Text("it was stopped for printing over {limit} MB", limit=MAX_OUTPUT_BYTES // 2**20)
                    )

    def _output(self) -> str:
        before_tail = self._printed - len(self._tail)
        head = self._head[:before_tail]
        gap = f"\n… {before_tail - len(head):,} bytes left out …\n" if before_tail > len(head) else ""
        return (head + gap.encode() + self._tail).decode(errors="replace")

    async def _cause_of_death(self, output: asyncio.Task[None]) -> str:
        code = None
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(2):
                # Its last words, such as the place of a segmentation fault, are worth a short wait.
                await asyncio.wait([output])
                code = await self._process.exit_code()
        if code is None:
            return Text("its process died")
        if code < 0:
            return Text("its process was ended by a signal ({signal})", signal=signal.strsignal(-code))
        return Text("its process exited with code {code}", code=code)

    def _cut_off(self, reason: str) -> CallResult:
        self.reusable = False
        return CallResult("unknown", "error", Text("The call did not finish: {reason}.", reason=reason))
