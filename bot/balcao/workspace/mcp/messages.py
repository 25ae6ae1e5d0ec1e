"""Checks what goes to a server, and reads what comes back."""

import json
import re
from contextlib import suppress

from jsonschema import Draft202012Validator
from jsonschema.exceptions import UnknownType, best_match
from jsonschema.validators import validator_for
from mcp.types import CallToolResult, ContentBlock, EmbeddedResource, ResourceLink, TextContent, TextResourceContents
from referencing import Registry
from referencing.exceptions import Unresolvable

from actions_sdk.core.outgoing import json_in
from balcao.common.text import clean, shorten
from balcao.errors import OwnerError
from balcao.model.wire import Json
from balcao.workspace.actions.spec import CallResult
from balcao.workspace.mcp.tools import McpSpec
from balcao_messages import Text


def check_arguments(spec: McpSpec, arguments: Json) -> None:
    """Raises `OwnerError`, so that nobody is asked to confirm a call that its server would refuse."""
    # An empty registry keeps a $ref from being fetched.
    validator = validator_for(spec.schema, Draft202012Validator)(spec.schema, registry=Registry())
    # A schema that Python cannot apply, such as a pattern in JavaScript's dialect, is left to the server.
    with suppress(re.error, UnknownType, Unresolvable, TypeError, AttributeError, RecursionError):
        if error := best_match(validator.iter_errors(arguments)):
            reason = shorten(": ".join([*map(str, error.absolute_path), error.message]), 500)
            raise OwnerError(Text("The arguments of {name} do not fit: {reason}", name=spec.name, reason=reason))


def read_result(result: CallToolResult) -> CallResult:
    text, data = "\n".join(map(_text_of, result.content)), result.structured_content
    if data is None:
        data = json_in(text)
    elif not text:
        text = json.dumps(data, ensure_ascii=False)
    elif isinstance(data, dict) and list(data) == ["result"]:  # how the Python SDK wraps what is no object
        data = json_in(text) if data["result"] == text else data["result"]
    return CallResult("to_agent", "error" if result.is_error else "success", clean(text), value=data)


def _text_of(block: ContentBlock) -> str:
    match block:
        case TextContent(text=text) | EmbeddedResource(resource=TextResourceContents(text=text)):
            return text
        case ResourceLink():
            return f"{block.name}: {block.uri}"
    return f"[{block.type} left out: only text is read]"
