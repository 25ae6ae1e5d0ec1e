"""Keeps one server connected, and makes its calls."""

import asyncio
import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

import anyio
import httpx2
import structlog
from mcp import Client, MCPError
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND

from balcao.common.text import clean, shorten
from balcao.model.wire import Json
from balcao.settings import Settings
from balcao.workspace.actions.spec import CallResult
from balcao.workspace.mcp.config import Endpoint
from balcao.workspace.mcp.messages import check_arguments, read_result
from balcao.workspace.mcp.tools import ListedTool, McpSpec, not_run
from balcao.workspace.mcp.transports import REFUSALS, ServerLink
from balcao_messages import Text, join

log = structlog.get_logger()

START_SECONDS = 30
CHECK_EVERY_SECONDS = 30
CHECK_SECONDS = 10
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60
_BRIEF_PAUSE = 2
"""Through a pause up to this long, a server that was working keeps its tools, and their calls wait for it."""
_MAX_PAGES = 100


class Connection:
    check_arguments = staticmethod(check_arguments)

    def __init__(self, name: str, address: Endpoint, settings: Settings, on_change: Callable[[], None]) -> None:
        self.address, self.opened_at = address, time.monotonic()
        self.listed: Mapping[str, ListedTool] | None = None
        """The tools that it last listed."""
        self.trouble: str | None = None
        self.settled = asyncio.Event()
        """Clear while it is connecting or being checked, and is not known to be in trouble."""
        self._name, self._settings, self._on_change = name, settings, on_change
        self._client: Client | None = None
        self._calls: set[asyncio.Future[None]] = set()
        self._in_doubt = asyncio.Event()
        self._pause = FIRST_PAUSE
        self._scope = anyio.CancelScope()
        self._keeper = asyncio.create_task(self._keep())

    async def close(self, *, after_calls: bool = False) -> None:
        if after_calls and self._calls:
            await asyncio.wait(self._calls)
        # The SDK shields the ending of a process from a scope's cancellation, and cannot from a task's.
        self._scope.cancel()
        await asyncio.wait([self._keeper])

    async def call(self, spec: McpSpec, arguments: Json) -> CallResult:
        limit, client = spec.timeout or self._settings.balcao_action_timeout, None
        try:
            async with asyncio.timeout(limit):
                for _ in range(2):
                    client = None
                    await self.settled.wait()
                    if not (client := self._client):
                        break
                    if result := await self._send(client, spec, arguments):
                        return result
                    self._drop(client)
        except TimeoutError:
            if client:
                return self._cut_off(Text("it was stopped at its time limit of {limit:g} s", limit=limit))
        return not_run(spec)

    async def _send(self, client: Client, spec: McpSpec, arguments: Json) -> CallResult | None:
        """None if the call certainly did not reach the tool, and a new connection is needed."""
        self._calls.add(ended := asyncio.get_running_loop().create_future())
        refusals: list[httpx2.Response] = []
        REFUSALS.set(refusals)
        try:
            result = read_result(await client.call_tool(spec.tool, arguments))
        except Exception as error:
            if isinstance(error, MCPError) and error.code in (INVALID_PARAMS, METHOD_NOT_FOUND):
                return CallResult("error", "error", _reason(error))
            if isinstance(error.__cause__, httpx2.ConnectError) or any(map(_has_lost_session, refusals)):
                return None
            if refusals:
                self._doubt()
                return CallResult("error", "error", f"{_reason(error)} (HTTP {refusals[-1].status_code})")
            return self._cut_off(_reason(error))
        finally:
            self._calls.discard(ended)
            ended.set_result(None)
        self._pause = FIRST_PAUSE
        return result

    def _cut_off(self, reason: str) -> CallResult:
        self._doubt()
        return CallResult("unknown", "error", Text("The call did not finish: {reason}.", reason=reason))

    def _doubt(self) -> None:
        """Have new calls wait until the server has been checked."""
        if self._client:
            self.settled.clear()
            self._in_doubt.set()

    def _drop(self, client: Client) -> None:
        """Have new calls wait for the next connection."""
        if self._client is client:
            self._doubt()
            self._client = None

    async def _keep(self) -> None:
        with self._scope:
            while True:
                link = ServerLink(self._name, self.address, self._settings, self._doubt)
                try:
                    await self._stay_connected(link)
                except Exception as error:
                    self._fail(_reason(error), link)
                await asyncio.sleep(self._pause)
                self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._client = None
        self.settled.set()

    async def _stay_connected(self, link: ServerLink) -> None:
        """Raises if it cannot connect, and returns when the connection is lost."""
        with anyio.fail_after(START_SECONDS) as starting:
            async with link.open() as client:
                listed = await _list_tools(client)
                starting.deadline = math.inf
                self._client = client
                self._report(listed, None)
                reason = await self._until_lost(client)
                log.warning("an MCP server was lost", server=self._name, reason=reason, said=link.last_words)
                self._drop(client)
                if self._pause > _BRIEF_PAUSE:
                    self._fail(reason, link)
                if self._calls:
                    await asyncio.wait(self._calls)

    async def _until_lost(self, client: Client) -> str:
        while self._client is client:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._in_doubt.wait(), CHECK_EVERY_SECONDS)
            if not self._in_doubt.is_set():
                self._pause = FIRST_PAUSE
                if self._calls:  # a server that does one thing at a time would fail the check
                    continue
            self._in_doubt.clear()
            try:
                with anyio.fail_after(CHECK_SECONDS):
                    listed = await _list_tools(client)
            except Exception as error:
                return _reason(error)
            if self._client is client:
                self._report(listed, None)
        return Text("it does not answer")

    def _fail(self, reason: str, link: ServerLink) -> None:
        self._client, said = None, shorten(clean(link.last_words), 300)
        self._report(self.listed, join(" ", [reason, f"({said})"]) if said else reason)

    def _report(self, listed: Mapping[str, ListedTool] | None, trouble: str | None) -> None:
        if (listed, trouble) != (self.listed, self.trouble):
            self.listed, self.trouble = listed, trouble
            self._on_change()
        self.settled.set()


async def _list_tools(client: Client) -> dict[str, ListedTool]:
    listed: dict[str, ListedTool] = {}
    cursor = None
    for _ in range(_MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        listed |= {tool.name: ListedTool(tool.description or "", tool.input_schema) for tool in page.tools}
        if not (cursor := page.next_cursor):
            break
    return listed


def _has_lost_session(refusal: httpx2.Response) -> bool:
    """As a server has after its restart. The protocol says 404, and its reference server says 400."""
    return refusal.status_code in (400, 404) and "mcp-session-id" in refusal.request.headers


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return Text("it does not answer")
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error.__cause__, httpx2.ConnectError):
        error = error.__cause__
    return shorten(clean(str(error) or type(error).__name__), 500)
