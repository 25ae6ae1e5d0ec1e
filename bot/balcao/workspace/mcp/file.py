"""Reads plugins/mcp.yaml, and says on which line it is wrong.

A mistake withdraws its whole server, since a line that slipped could otherwise leave a tool open or unbound.
"""

import re
import shlex
from dataclasses import replace
from pathlib import Path
from string import Formatter

from balcao.common.roles import Role
from balcao.common.text import fold, shorten, warn_in
from balcao.common.yamlfile import YamlError, read_yaml
from balcao.common.yamlnode import Node
from balcao.errors import Problem
from balcao.settings import Settings
from balcao.workspace.mcp.config import FILE, SECRET, Endpoint, ServerConfig, ToolConfig
from balcao_messages import Text

_SERVER_KEYS = ("name", "command", "args", "cwd", "env", "url", "headers", "timeout", "tools")
_TOOL_KEYS = ("access", "bind", "confirm", "description", "timeout", "safe_to_retry")
_ROLES = (Role.TRUSTED, Role.STAFF, Role.ADMIN)
_SOURCES = (
    *("sender.phone", "sender.id", "sender.contact_id", "sender.name", "sender.role"),
    *("channel", "conversation_id", "call_id", "language"),
)
_YES, _NO = ("true", "yes", "on", "sim"), ("false", "no", "off", "nao")
_NAME_CHARACTERS = 64


def read_servers(settings: Settings) -> tuple[list[ServerConfig], list[Problem]]:
    """The servers that are written correctly, and what is wrong with the rest."""
    problems: list[Problem] = []
    if not (path := settings.plugins / FILE).exists():
        if path.with_suffix(".yml").exists():
            problems.append(Problem("mcp.yml", Text("is not read; rename it to {file}", file=FILE), warning=True))
        return [], problems
    try:
        document = read_yaml(path, warn_in(problems, FILE))
    except YamlError as error:
        return [], [Problem(FILE, str(error), error.line), *problems]
    servers: list[ServerConfig] = []
    for node in Node(document, document.data).items() if document.data is not None else ():
        try:
            servers.append(_server(node, settings))
        except YamlError as error:
            problems.append(Problem(FILE, str(error), error.line))
    clashes = {server.line: clash for server in servers if (clash := _clash(server, servers))}
    problems += [Problem(FILE, clash, line) for line, clash in clashes.items()]
    return [server for server in servers if server.line not in clashes], problems


def listed_servers(settings: Settings) -> frozenset[str]:
    """For a command that connects to none."""
    return frozenset(server.name for server in read_servers(settings)[0])


def _clash(server: ServerConfig, servers: list[ServerConfig]) -> Text | None:
    """Keeping either of two could leave the one with looser access in force."""
    if sum(other.name.lower() == server.name.lower() for other in servers) > 1:
        return Text('there are two servers named "{name}"; rename one', name=server.name)
    names = [tool.offered_as for other in servers for tool in other.tools]
    if twice := next((tool.offered_as for tool in server.tools if names.count(tool.offered_as) > 1), None):
        return Text("two tools would be called {name}; rename a server, or remove one of them", name=twice)
    return None


def _server(node: Node, settings: Settings) -> ServerConfig:
    if not node.place or not isinstance(node.value, dict):
        raise YamlError(Text('must be a list of servers; start each with "- name:"'), node.line)
    fields = node.fields(*_SERVER_KEYS)
    if "name" not in fields or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name := fields["name"].text()):
        message = Text("a server needs a name of plain letters, digits, _ or -, such as name: shop")
        raise YamlError(message, fields.get("name", node).line)
    address = _address(node, fields)
    secrets: dict[str, int] = {}
    for key in ("command", "args", "env", "url", "headers"):
        if (given := fields.get(key)) and given.value:
            for one in given.entries().values() if isinstance(given.value, dict) else given.items():
                secrets |= dict.fromkeys(_secrets_in(one, settings), one.line)
    if "tools" not in fields or not fields["tools"].value:
        message = Text("only the tools that are listed are offered; list at least one under tools:")
        raise YamlError(message, fields.get("tools", node).line)
    timeout = _seconds(fields["timeout"]) if "timeout" in fields else None
    tools = tuple(_tool(name, tool, rules, timeout) for tool, rules in _listed(fields["tools"]))
    return ServerConfig(name, node.line, address, tools, secrets)


def _address(node: Node, fields: dict[str, Node]) -> Endpoint:
    if ("command" in fields) == ("url" in fields):
        raise YamlError(Text("a server needs either a command that starts it or a url, and not both"), node.line)
    way, unfit = ("url", ("args", "cwd", "env")) if "url" in fields else ("command", ("headers",))
    if key := next((key for key in unfit if key in fields), None):
        raise fields[key].mistake(Text("does not go with {other}; remove it", other=way))
    if url := fields.get("url"):
        if not (re.fullmatch(r"https?://[^\s/]\S*", url.text()) or SECRET.fullmatch(url.text())):
            raise url.mistake(Text("must be a full address that starts with https:// or http://"))
        return Endpoint(url=url.text(), headers=_variables(fields.get("headers")))
    command = _words(fields["command"]) + (_words(args) if (args := fields.get("args")) and args.value != [] else [])
    folder = Path(fields["cwd"].text() if "cwd" in fields else "")
    return Endpoint(tuple(command), folder, _variables(fields.get("env")))


def _words(node: Node) -> list[str]:
    if node.value and isinstance(node.value, list):
        return [item.text() for item in node.items()]
    try:
        return shlex.split(node.text().replace("\\", "\\\\"))  # a backslash is part of a Windows path
    except ValueError:
        raise node.mistake(Text("has a quote that is never closed")) from None


def _variables(node: Node | None) -> dict[str, str]:
    entries = node.entries() if node and node.value else {}
    for name, one in entries.items():
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", name) or "\n" in one.text():
            raise YamlError(Text("write this as NAME: value, on one line, with a space after the colon"), one.line)
    return {name: one.text() for name, one in entries.items()}


def _secrets_in(node: Node, settings: Settings) -> list[str]:
    """No message repeats the value, which may be a credential that was pasted there."""
    text = node.value if isinstance(node.value, str) else ""
    for name in re.findall(r"\b[A-Z][A-Z0-9]*_\w+", SECRET.sub("", text)):
        if settings.environment.get(name) in settings.credentials or re.search(rf"\$\{{?{name}", text):
            message = Text("a server gets no setting but those named SECRET_…; put its own in .env in place of {name}")
            raise YamlError(Text(message, name=shorten(name, 60)), node.line)
    return [found[1] or found[2] for found in SECRET.finditer(text)]


def _listed(node: Node) -> list[tuple[str, Node]]:
    """Each tool's name and rules. In a list, a name may stand alone."""
    listed: list[tuple[str, Node]] = []
    for item in node.items():
        alone = isinstance(item.value, str)
        listed += [(item.text(), Node(item.document, None, item.place))] if alone else item.entries().items()
    return listed


def _tool(server: str, name: str, node: Node, timeout: float | None) -> ToolConfig:
    if name in _TOOL_KEYS:
        raise node.mistake(Text("belongs to a tool; indent it under that tool's name"))
    if len(offered_as := re.sub(r"[^A-Za-z0-9_-]", "_", f"{server}_{name}")) > _NAME_CHARACTERS:
        message = Text("the tool's name, with its server's, is over {limit} characters; shorten the server's")
        raise YamlError(Text(message, limit=_NAME_CHARACTERS), node.line)
    fields = node.fields(*_TOOL_KEYS) if node.value else {}
    bound = fields["bind"].entries() if "bind" in fields and fields["bind"].value != {} else {}
    return ToolConfig(
        name,
        offered_as,
        node.line,
        access=Role(fields["access"].choice(*_ROLES)) if "access" in fields else Role.ADMIN,
        bind={argument: _source(source) for argument, source in bound.items()},
        confirm=_question(fields["confirm"]) if "confirm" in fields else None,
        description=fields["description"].text() if "description" in fields else None,
        timeout=_seconds(fields["timeout"]) if "timeout" in fields else timeout,
        safe_to_retry="safe_to_retry" in fields and fields["safe_to_retry"].choice(*_YES, *_NO) in _YES,
    )


def _source(node: Node) -> str:
    typed = node.text().removeprefix("ctx.")
    is_state = re.fullmatch(r"state(\.[^.\s]+)+", typed)
    return typed if is_state else replace(node, value=typed).choice(*_SOURCES, "state.KEY")


def _question(node: Node) -> str:
    try:
        parts = list(Formatter().parse(text := node.text()))
    except ValueError:
        parts = []
    plain = all(name is None or (re.fullmatch(r"[^\d.\[][^.\[]*", name) and not (a or b)) for _, name, a, b in parts)
    if not (parts and plain) or fold(text) in _YES + _NO:
        example = '"Refund order {id}?"'
        raise node.mistake(Text("must be the question to ask, such as {example}", example=example))
    return text


def _seconds(node: Node) -> float:
    found = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?(s|m|min)?", node.text().lower())
    if not found or not (amount := float(found[1].replace(",", "."))):
        raise node.mistake(Text("must be a number of seconds above 0"))
    return amount * (60 if found[2] in ("m", "min") else 1)
