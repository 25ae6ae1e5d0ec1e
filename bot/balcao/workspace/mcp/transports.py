"""The two ways to a server: a process that the bot starts, and Streamable HTTP."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from typing import Any

import httpx2
import structlog
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client import Transport
from mcp.client.streamable_http import streamable_http_client

from balcao.settings import Settings
from balcao.workspace.mcp.config import Endpoint

log = structlog.get_logger()

# python-dotenv looks for .env in each folder above a script, where it would find the bot's.
_ENVIRONMENT = {"PYTHON_DOTENV_DISABLED": "1", "PYTHONUTF8": "1"}
_LINE_BYTES = 4096

REFUSALS: ContextVar[list[httpx2.Response]] = ContextVar("refusals")
"""A caller that sets this gets its requests' 4xx responses, whose status the SDK's errors leave out."""


class ServerLink:
    """One connection's transport, and what it hears beside the protocol."""

    def __init__(self, name: str, address: Endpoint, settings: Settings, on_exit: Callable[[], None]) -> None:
        self._name, self._address, self._settings, self._on_exit = name, address, settings, on_exit
        self.last_words = ""
        """The last line on the process's standard error, or the status of a refused request."""

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Client]:
        async with AsyncExitStack() as stack:
            transport = await self._http(stack) if self._address.url else self._stdio(stack)
            # Nothing is cached, so that listing the tools shows whether the server still answers.
            yield await stack.enter_async_context(Client(transport, cache=None))

    async def _http(self, stack: AsyncExitStack) -> Transport:
        async def note_refusal(response: httpx2.Response) -> None:
            if response.request.method == "POST":
                self.last_words = f"HTTP {response.status_code} {response.reason_phrase}" if response.is_error else ""
                if response.is_client_error:
                    REFUSALS.get([]).append(response)

        client = httpx2.AsyncClient(
            headers=dict(self._address.headers),
            timeout=httpx2.Timeout(None, connect=10),
            proxy=self._settings.balcao_egress_proxy,
            mounts={"all://localhost": None, "all://127.0.0.1": None},
            trust_env=False,
            event_hooks={"response": [note_refusal]},
        )
        return streamable_http_client(
            self._address.url,
            http_client=await stack.enter_async_context(client),
            max_sse_event_size=self._settings.max_file_bytes,
            keep_open_on_network_error=True,
        )

    def _stdio(self, stack: AsyncExitStack) -> Transport:
        """The SDK gives the process PATH, HOME and the like, and nothing else of the bot's environment."""
        program, *arguments = self._address.command
        env = {**_ENVIRONMENT, **self._address.env}
        parameters = StdioServerParameters(command=program, args=arguments, env=env, cwd=self._address.folder)
        ours, theirs = os.pipe()
        errors = stack.enter_context(os.fdopen(theirs, "w"))
        threading.Thread(target=self._read_errors, args=(ours, asyncio.get_running_loop()), daemon=True).start()

        @asynccontextmanager
        async def started() -> AsyncIterator[Any]:
            async with stdio_client(parameters, errors) as streams:
                errors.close()  # so that the pipe ends when the process does
                yield streams

        return started()

    def _read_errors(self, pipe: int, loop: asyncio.AbstractEventLoop) -> None:
        """Through the bot's log, which leaves secrets out."""
        with os.fdopen(pipe, "rb") as lines:
            while line := lines.readline(_LINE_BYTES):
                if text := line.decode(errors="replace").strip():
                    self.last_words = text
                    log.debug("an MCP server printed", server=self._name, line=text)
        with suppress(RuntimeError):  # the bot has stopped
            loop.call_soon_threadsafe(self._on_exit)
