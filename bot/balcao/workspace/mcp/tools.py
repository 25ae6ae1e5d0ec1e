"""A tool as the bot offers it: what its server says of it, under the rules that mcp.yaml gives it."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from actions_sdk.core.outgoing import ToolStub
from actions_sdk.core.paths import get_path
from balcao.common.text import clean, shorten
from balcao.errors import OwnerError
from balcao.model.wire import Json
from balcao.workspace.actions.spec import RESERVED_NAMES, ActionSpec, CallResult
from balcao.workspace.mcp.config import FILE, ServerConfig, ToolConfig
from balcao_messages import Text

_DESCRIPTION_CHARACTERS = 1024
_SCHEMA_CHARACTERS = 32_000


@dataclass(frozen=True, slots=True)
class ListedTool:
    """A tool in its server's own words."""

    description: str
    schema: Json
    is_partial: bool = False
    """A test's stubs know only some of the parameters."""


@dataclass(frozen=True, slots=True, kw_only=True)
class McpSpec(ActionSpec):
    """Its `parameters` are the model's to give, so the bound ones are not among them."""

    server: str
    tool: str
    bind: Mapping[str, str]
    schema: Json = field(repr=False)
    """The server's, with every parameter."""
    takes_others: bool = False
    """Whether the caller may give arguments that the schema does not name."""

    def from_caller(self, arguments: Json) -> Json:
        """The arguments that the caller may give, in their declared types. Raises `OwnerError` for any other."""
        given = {name: value for name, value in arguments.items() if name not in self.bind}
        known = self.parameters["properties"]
        if not self.takes_others and (unknown := next((name for name in given if name not in known), None)) is not None:
            message = Text("{name} has no parameter {key}; it has: {keys}")
            raise OwnerError(Text(message, name=self.name, key=shorten(unknown, 60), keys=", ".join(known) or "—"))
        return self.declared(given)

    def bound(self, context: Json) -> Json:
        """The arguments that the engine gives. One left empty could mean "everybody's" to the server."""
        values = {name: get_path(context, source.split(".")) for name, source in self.bind.items()}
        for name, value in values.items():
            if value in (None, "", [], {}):
                message = Text("Nothing was run: {name} needs {source}, which is not known in this conversation.")
                raise OwnerError(Text(message, name=self.name, source=self.bind[name]))
        return self.declared(values)

    def declared(self, arguments: Json) -> Json:
        schemas = _properties(self.schema)
        return {name: _as_declared(value, schemas.get(name)) for name, value in arguments.items()}


def describe(server: str, config: ToolConfig, listed: Mapping[str, ListedTool]) -> McpSpec:
    """Raises `OwnerError` where the file and the server disagree."""
    if config.offered_as in RESERVED_NAMES:
        raise OwnerError(Text("{name} is the name of a built-in tool; rename the server", name=config.offered_as))
    if not (tool := listed.get(config.name)):
        message = Text("{server} has no tool {name}; it has: {keys}")
        raise OwnerError(Text(message, server=server, name=config.name, keys=shorten(", ".join(listed), 600) or "—"))
    if len(json.dumps(tool.schema)) > _SCHEMA_CHARACTERS:
        message = Text("the schema of {name} is over {limit} characters, which is too much for every prompt")
        raise OwnerError(Text(message, name=config.name, limit=_SCHEMA_CHARACTERS))
    declared = _properties(tool.schema)
    if unknown := next((name for name in _named_parameters(config) if name not in declared), None):
        message = Text("{name} has no parameter {key}; it has: {keys}")
        raise OwnerError(Text(message, name=config.name, key=unknown, keys=", ".join(declared) or "—"))
    parameters = {key: value for key, value in tool.schema.items() if key not in ("$schema", "title", "required")}
    parameters["properties"] = {
        name: one if isinstance(one, dict) else {} for name, one in declared.items() if name not in config.bind
    }
    if required := [name for name in _items(tool.schema.get("required")) if name in parameters["properties"]]:
        parameters["required"] = required
    is_open = bool(tool.schema.get("additionalProperties", "properties" not in tool.schema))
    return McpSpec(
        name=config.offered_as,
        description=shorten(clean(config.description or tool.description or config.name), _DESCRIPTION_CHARACTERS),
        parameters=parameters,
        access=config.access,
        timeout=config.timeout,
        confirm=config.confirm,
        safe_to_retry=config.safe_to_retry,
        file=FILE,
        line=config.line,
        server=server,
        tool=config.name,
        bind=config.bind,
        schema=tool.schema,
        # Beside a bound `phone`, a lenient server might take `Phone` for it.
        takes_others=tool.is_partial or (is_open and not config.bind),
    )


def stubbed_listing(server: ServerConfig, stubs: Sequence[ToolStub]) -> dict[str, ListedTool]:
    """Every tool that the file lists, with the parameters that it and the stubs name."""
    listed = {}
    for tool in server.tools:
        own = [stub for stub in stubs if stub["tool"] == tool.offered_as]
        named = [*_named_parameters(tool), *(name for stub in own for name in stub.get("with", ()))]
        typed = {name: {"type": kind} for stub in own for name, kind in stub.get("parameters", {}).items()}
        listed[tool.name] = ListedTool("", {"properties": {name: {} for name in named} | typed}, is_partial=True)
    return listed


def not_run(spec: McpSpec) -> CallResult:
    reason = Text("Nothing was run: the server {name} cannot be reached just now.", name=spec.server)
    return CallResult("error", "error", reason)


def _named_parameters(config: ToolConfig) -> list[str]:
    return [*config.bind, *(name for _, name, _, _ in Formatter().parse(config.confirm or "") if name)]


def _properties(schema: Json) -> Json:
    return found if isinstance(found := schema.get("properties"), dict) else {}


def _items(value: object) -> list[str]:
    """The texts in a part of a schema, which a server may have written in any shape."""
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]


def _as_declared(value: Any, schema: object) -> Any:
    """Models write 7 for "7" and the other way round, and whatever is typed after /run is text."""
    options = (
        [schema, *schema["anyOf"]] if isinstance(schema, dict) and isinstance(schema.get("anyOf"), list) else [schema]
    )
    types = {one for option in options if isinstance(option, dict) for one in _items(option.get("type"))}
    if isinstance(value, str) and "string" not in types:
        if types & {"integer", "number"} and re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?", value):
            return float(value) if "." in value else int(value)
        if "boolean" in types:
            with suppress(KeyError):
                return {"true": True, "false": False}[value.lower()]
    return str(value) if type(value) is int and "string" in types and not types & {"integer", "number"} else value
