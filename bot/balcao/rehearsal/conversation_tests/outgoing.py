"""What leaves the bot for other services: the stubs of HTTP and of MCP tools, and the check of a step's requests."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl

from actions_sdk.core.outgoing import MCPCall, SentRequest, json_in
from actions_sdk.features.http.stubs import find_stub
from balcao.common.text import shorten
from balcao.common.yamlnode import Node
from balcao.rehearsal.conversation_tests.checks import both, difference, is_same
from balcao.rehearsal.conversation_tests.conversation import Expectation, Failure, WantedRequest
from balcao.rehearsal.conversation_tests.values import pattern_in, typed
from balcao.settings import Settings
from balcao.store.database import dump
from balcao.workspace.mcp.file import read_servers

_METHODS = ("get", "head", "post", "put", "patch", "delete", "options")
_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_SHOWN_CHARACTERS = 2000


def read_http_stub(node: Node) -> dict[str, Any]:
    fields = node.fields("url", "method", "status", "headers", "body", required=["url"])
    stub = _address(fields)
    if status := fields.get("status"):
        if not re.fullmatch("[1-5][0-9][0-9]", status.text()):
            raise status.mistake("must be a number from 100 to 599")
        stub["status"] = int(status.text())
    if headers := fields.get("headers"):
        stub["headers"] = {name: one.text() for name, one in headers.entries().items()}
    if body := fields.get("body"):
        stub["body"] = body.value if isinstance(body.value, str) else typed(body.value)
    return stub


def read_tool_stubs(node: Node | None, settings: Settings) -> list[dict[str, Any]] | None:
    """None for the real servers."""
    if node is None:
        return []
    if isinstance(node.value, str):
        node.choice("real")
        return None
    servers, problems = read_servers(settings)
    listed = [tool.offered_as for server in servers for tool in server.tools]
    stubs = []
    for item in node.items():
        fields = item.fields("tool", "with", "parameters", "result", "error", required=["tool"])
        if (name := fields["tool"].text()) not in listed:
            known = "; ".join([f"it has: {', '.join(listed) or 'none'}", *map(str, problems)])
            raise fields["tool"].mistake(f"{name} is not in plugins/mcp.yaml as SERVER_TOOL; {known}")
        if ("result" in fields) == ("error" in fields):
            raise item.mistake("needs either a result or an error")
        kinds = fields["parameters"].entries() if "parameters" in fields else {}
        stub = {"tool": name, "parameters": {key: kind.choice(*_TYPES) for key, kind in kinds.items()}}
        if "with" in fields:
            stub["with"] = typed(fields["with"].values())
        if result := fields.get("result"):
            stub["result"] = typed(result.value) if isinstance(result.value, list | dict) else result.text()
        stubs.append(stub | ({"error": fields["error"].text()} if "error" in fields else {}))
    return stubs


def read_request(node: Node) -> WantedRequest:
    if "tool" in node.entries():
        fields = node.fields("tool", "with")
        target = {"tool": fields["tool"].text()}
        return WantedRequest(node.line, target, fields["with"].values() if "with" in fields else {})
    fields = node.fields("url", "method", "headers", "body", required=["url"])
    headers = fields["headers"].entries() if "headers" in fields else {}
    patterns = {name.lower(): pattern_in(one) for name, one in headers.items()}
    body = fields.get("body")
    if body and isinstance(body.value, list):
        raise body.mistake("must be text, or keys and values; for a JSON list, use contains")
    if body and isinstance(body.value, dict) and body.value.keys() - {"contains", "absent"}:
        return WantedRequest(node.line, _address(fields), body.values(), patterns)
    return WantedRequest(node.line, _address(fields), {}, patterns, pattern_in(body) if body else None)


def _address(fields: Mapping[str, Node]) -> dict[str, Any]:
    stub: dict[str, Any] = {"url": fields["url"].text()}
    if not re.fullmatch(r"https?://[^\s/*]\S*", stub["url"]):
        raise fields["url"].mistake("must be a full address that starts with https:// or http://")
    if method := fields.get("method"):
        stub["method"] = method.choice(*_METHODS).upper()
    return stub


def request_failures(
    check: Expectation[Sequence[WantedRequest]], sent: Sequence[SentRequest | MCPCall]
) -> Iterator[Failure]:
    if len(sent) != len(check.wanted) or not all(map(_goes_to, check.wanted, sent)):
        names = (" ".join(one.target[key] for key in sorted(one.target)) for one in check.wanted)
        yield Failure(check.line, both("the requests made differ", ", ".join(names), ", ".join(map(label, sent))))
        return
    for wanted, request in zip(check.wanted, sent, strict=True):
        given = _fields_of(request)
        if not all(is_same(value, given.get(name)) for name, value in wanted.fields.items()):
            heading = f"what was sent to {label(request)} differs"
            got = dump(given) if isinstance(request, MCPCall) or given else _text_of(request)
            yield Failure(wanted.line, both(heading, dump(wanted.fields), shorten(got, _SHOWN_CHARACTERS)))
        if isinstance(request, SentRequest):
            if wanted.body is not None and (found := difference(wanted.body, _text_of(request))):
                yield Failure(wanted.line, f"the body of {label(request)} {found}")
            for name, value in (wanted.headers or {}).items():
                if found := difference(value, request.headers[name]) if name in request.headers else "is missing":
                    yield Failure(wanted.line, f"the header {name} of {label(request)} {found}")


def label(request: SentRequest | MCPCall) -> str:
    return request.tool if isinstance(request, MCPCall) else f"{request.method} {request.url}"


def _goes_to(wanted: WantedRequest, request: SentRequest | MCPCall) -> bool:
    if isinstance(request, MCPCall):
        return wanted.target.get("tool") == request.tool
    return "url" in wanted.target and find_stub([wanted.target], request.method, request.url) is not None


def _fields_of(request: SentRequest | MCPCall) -> Mapping[str, Any]:
    if isinstance(request, MCPCall):
        return request.arguments
    if request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        return dict(parse_qsl(_text_of(request), keep_blank_values=True))
    return found if isinstance(found := json_in(_text_of(request)), dict) else {}


def _text_of(request: SentRequest) -> str:
    return request.body.decode(errors="replace")
