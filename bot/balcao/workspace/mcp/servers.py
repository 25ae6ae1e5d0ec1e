"""Keeps the connections in step with plugins/mcp.yaml, and is the one way to call a tool."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from actions_sdk.core.errors import EngineError
from actions_sdk.core.outgoing import MCPCall, stubbed_result
from balcao.common.redaction import Redactor
from balcao.errors import OwnerError, Problem
from balcao.model.wire import Json
from balcao.settings import Settings
from balcao.workspace.actions.spec import CallResult
from balcao.workspace.mcp.config import FILE, Endpoint, ServerConfig
from balcao.workspace.mcp.file import read_servers
from balcao.workspace.mcp.tools import McpSpec, describe, not_run, stubbed_listing
from balcao.workspace.stubs import Stubs
from balcao_messages import Text, recognise

if TYPE_CHECKING:
    from balcao.workspace.mcp.connection import Connection

WAIT_AT_START_SECONDS = 10
_NO_SDK = Text("MCP servers need the mcp extra; install it with pip install '.[mcp]', and restart")


@dataclass(frozen=True, slots=True)
class ServerSet:
    specs: Mapping[str, McpSpec] = field(default_factory=dict)
    """Those of a server that was lost stay, so that a call to one is told why nothing ran."""
    working: frozenset[str] = frozenset()
    troubles: Mapping[str, str | None] = field(default_factory=dict)
    """For each server, why it cannot be used, or None."""
    problems: tuple[Problem, ...] = ()


class Servers:
    def __init__(self, settings: Settings, stubs: Stubs | None = None) -> None:
        self.current = ServerSet()
        self.on_change: Callable[[], None] = lambda: None
        self._settings, self._stubs, self._redact = settings, stubs, Redactor(settings.credentials)
        self._tool_stubs = stubs.mcp if stubs else None
        self._configs: list[ServerConfig] = []
        self._file_problems: list[Problem] = []
        self._not_started: dict[str, Problem] = {}
        self._connections: dict[str, Connection] = {}
        self._retiring: dict[Connection, asyncio.Task[None]] = {}
        self._syncing = asyncio.Lock()
        self._is_open = True

    async def sync(self) -> None:
        """Read the file again. A server whose address is the same keeps its connection."""
        async with self._syncing:
            configs, problems = await asyncio.to_thread(read_servers, self._settings)
            addresses, not_started = await asyncio.to_thread(self._addresses, configs) if configs else ({}, {})
            self._configs, self._file_problems, self._not_started = configs, problems, not_started
            self._connect(addresses if self._is_open else {})
            self._publish()

    async def wait_for_start(self, seconds: float = WAIT_AT_START_SECONDS) -> None:
        """Until each server has connected or failed, or has had this long to do so."""
        for connection in list(self._connections.values()):
            if (left := connection.opened_at + seconds - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(connection.settled.wait(), left)

    async def close(self) -> None:
        self._is_open = False
        await asyncio.gather(*(connection.close() for connection in (*self._connections.values(), *self._retiring)))

    def arguments_for(self, spec: McpSpec, given: Json, context: Json | None) -> Json:
        """What the server would be sent. With no `context` there is no sender, and nothing is bound.

        Raises `OwnerError`.
        """
        arguments = spec.declared(given) if context is None else spec.from_caller(given) | spec.bound(context)
        if connection := self._connections.get(spec.server):
            connection.check_arguments(spec, arguments)
        return arguments

    async def call(self, spec: McpSpec, arguments: Json) -> CallResult:
        """Takes what `arguments_for` gave. Its faults are in the result."""
        if self._stubs:
            self._stubs.sent.append(MCPCall(spec.name, arguments))
        if self._tool_stubs is not None:
            try:
                stubbed = stubbed_result(self._tool_stubs, MCPCall(spec.name, arguments))
            except EngineError as error:
                return CallResult("error", "error", str(error))
            text, data, is_error = stubbed["text"], stubbed["data"], stubbed["is_error"]
            return CallResult("to_agent", "error" if is_error else "success", text, value=data)
        connection = self._connections.get(spec.server)
        return await connection.call(spec, arguments) if connection else not_run(spec)

    def _addresses(self, configs: list[ServerConfig]) -> tuple[dict[str, Endpoint], dict[str, Problem]]:
        """Of the servers to connect to; and why not the others. Blocks, since the SDK is slow to import."""
        if self._tool_stubs is not None:
            return {}, {}
        try:
            import_module("balcao.workspace.mcp.connection")
        except ImportError:
            return {}, {config.name: Problem(FILE, _NO_SDK) for config in configs}
        addresses, not_started = {}, {}
        for config in configs:
            if unset := next((name for name in config.secrets if name not in self._settings.secrets), None):
                message = Text("needs {names}; set it in .env and restart", names="SECRET_" + unset)
                not_started[config.name] = Problem(FILE, message, config.secrets[unset])
            else:
                addresses[config.name] = config.address.resolved(self._settings)
        return addresses, not_started

    def _connect(self, addresses: Mapping[str, Endpoint]) -> None:
        earlier = dict(self._connections)
        for name, connection in earlier.items():
            if connection.address != addresses.get(name):
                del self._connections[name]
                self._retiring[connection] = asyncio.create_task(self._retire(connection))
        for name in addresses.keys() - self._connections.keys():
            from balcao.workspace.mcp.connection import Connection

            self._connections[name] = Connection(name, addresses[name], self._settings, self._publish)
            if name in earlier and not earlier[name].trouble:  # its tools stay meanwhile, and their calls wait
                self._connections[name].listed = earlier[name].listed

    async def _retire(self, connection: "Connection") -> None:
        await connection.close(after_calls=True)
        del self._retiring[connection]

    def _publish(self) -> None:
        specs: dict[str, McpSpec] = {}
        troubles: dict[str, str | None] = {}
        problems = [*self._file_problems, *dict.fromkeys(self._not_started.values())]
        for config in self._configs:
            name, connection = config.name, self._connections.get(config.name)
            listed = connection.listed if connection else None
            if name in self._not_started:
                troubles[name] = self._not_started[name].message
            elif self._tool_stubs is not None:
                troubles[name], listed = None, stubbed_listing(config, self._tool_stubs)
            elif connection and connection.trouble:
                troubles[name] = reason = recognise(self._redact(connection.trouble))
                message = Text("{name} is not connected, and is being tried again: {reason}", name=name, reason=reason)
                problems.append(Problem(FILE, message, config.line))
            else:
                troubles[name] = Text("it is starting") if listed is None else None
            for tool in config.tools if listed is not None else ():
                try:
                    specs[tool.offered_as] = describe(name, tool, listed or {})
                except OwnerError as error:
                    problems.append(Problem(FILE, str(error), tool.line))
        working = frozenset(name for name, trouble in troubles.items() if not trouble)
        if (latest := ServerSet(specs, working, troubles, tuple(problems))) != self.current:
            self.current = latest
            self.on_change()
