"""Reads the tool calls that a model wrote into its text, as local models do when their server does not parse them.

Reading is strict, so that only a whole call is run.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from balcao.model import wire
from balcao.model.call_patterns import ARGUMENT_KEYS, BAR, MARKER, NAME, NAME_KEYS, Tools, holds_unmarked_call
from balcao.model.reasoning import is_mention
from balcao.model.wire import Json

WrittenCall = tuple[str, Any]

_WRAPPER_KEYS = ("tool_calls", "tool_call", "function_call", "function")
_BETWEEN_CALLS = re.compile(r"[\s,;]+|```(?:json|python|xml)?|`|</function>|function(?=<)")
_NAME_THEN_JSON = re.compile(
    rf"(?:function=)?{NAME}(?::\d+)?>?(?:\s|```|json|commentary|<{BAR}[\w▁]+{BAR}>|\[CALL_ID\]\w+|\[ARGS\])*+(?=\{{)"
)
_XML_CALL = re.compile(
    rf"function={NAME}>\s*(?P<body>(?:<parameter=[\w-]+>(?>.*?</parameter>)\s*)*+)</function>", re.DOTALL
)
_XML_PARAMETER = re.compile(r"<parameter=([\w-]+)>\n?(.*?)\n?</parameter>", re.DOTALL)


def split_calls(text: str, tools: Tools, *, json_expected: bool) -> tuple[str, list[WrittenCall] | None]:
    """The prose, and the calls that follow it, or None if there is no call or marker in the text.

    Raises ValueError for a call that cannot be run. One with no marker is run only if it is the whole reply:
    after prose it may be an example, or a proposal.
    """
    marker = next((found for found in MARKER.finditer(text) if not is_mention(found)), None)
    prose = text[: marker.start()] if marker else text
    if not json_expected and holds_unmarked_call(prose, tools):
        prose = ""
    elif not marker:
        return text, None
    try:
        calls = list(_read_calls(text[len(prose) :], tools))
    except RecursionError:
        raise ValueError("the call is nested too deeply") from None
    if unknown := [name for name, _ in calls if name not in tools]:
        raise ValueError(f"{unknown[0]} is not on offer")
    if prose.count("```") % 2:  # the fence round the calls
        prose = prose.rpartition("```")[0]
    return prose.rstrip("` \n") if prose.count("`") % 2 else prose.rstrip(), calls


def _read_calls(text: str, tools: Tools) -> Iterator[WrittenCall]:
    """`text` must be calls and their markers, and nothing else: prose after a call is often an invented result."""
    position = 0
    while position < len(text):
        if filler := MARKER.match(text, position) or _BETWEEN_CALLS.match(text, position):
            position = filler.end()
        elif xml := _XML_CALL.match(text, position):
            yield xml["name"], _xml_arguments(xml["body"], tools.get(xml["name"], {}))
            position = xml.end()
        elif named := _NAME_THEN_JSON.match(text, position):
            arguments, position = wire.decode_at(text, named.end())
            yield named["name"], arguments
        elif text[position : position + 40].lstrip("[ \n").startswith("{"):
            value, position = wire.decode_at(text, position)
            yield from _json_calls(value)
        else:
            end = found.start() if (found := MARKER.search(text, position)) else len(text)
            yield from _python_calls(text[position:end].strip("` \n"))
            position = end


def _json_calls(value: object) -> Iterator[WrittenCall]:
    for call in value if isinstance(value, list) else [value]:
        if not isinstance(call, dict):
            raise ValueError("not a call")
        if wrapped := [call[key] for key in _WRAPPER_KEYS if isinstance(call.get(key), dict | list)]:
            yield from _json_calls(wrapped[0])
            continue
        name = next((call[key] for key in NAME_KEYS if key in call), None)
        arguments = [call[key] for key in ARGUMENT_KEYS if key in call]
        others = call.keys() - {*NAME_KEYS, *ARGUMENT_KEYS, "type", "id", "tool_call_id"}
        if not isinstance(name, str) or len(arguments) != 1 or others:
            raise ValueError("not a call")
        yield name.removeprefix("functions."), arguments[0]


def _xml_arguments(body: str, schema: Json) -> Json:
    """XML has no types, so the tool's schema says which values are JSON."""
    arguments: Json = dict(_XML_PARAMETER.findall(body))
    for name, value in arguments.items():
        expected = schema.get("properties", {}).get(name, {})
        if all(option.get("type") != "string" for option in (expected, *expected.get("anyOf", ()))):
            with suppress(ValueError):
                arguments[name] = wire.decode(value)
    return arguments


def _python_calls(source: str) -> Iterator[WrittenCall]:
    """`book(day="Monday")`, or a list of such calls. The source is parsed and never run."""
    try:
        node = ast.parse(source, mode="eval").body
        for call in node.elts if isinstance(node, ast.List) else [node]:
            match call:
                case ast.Call(func=ast.Name(id=name), args=[], keywords=keywords) if all(one.arg for one in keywords):
                    arguments = {one.arg: ast.literal_eval(one.value) for one in keywords}
                    yield name, wire.decode(wire.encode(arguments).decode())  # only what JSON can hold
                case _:
                    raise ValueError("not a call")
    except (SyntaxError, TypeError, MemoryError) as error:
        raise ValueError("not a call") from error
