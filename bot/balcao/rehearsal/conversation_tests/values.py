"""The values of a conversation file that mean more than their text: patterns, arguments and JSON."""

import json
import re
from collections.abc import Mapping
from typing import Any

from balcao.common.text import plain_spaces
from balcao.common.yamlfile import Value
from balcao.common.yamlnode import Node
from balcao.rehearsal.conversation_tests.conversation import Pattern, WordCheck

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")
_BOOLEANS = {"true": True, "false": False}


def pattern_in(node: Node) -> Pattern:
    return words_in(node) if isinstance(node.value, dict) else node.text()


def words_in(node: Node) -> WordCheck:
    texts = {}
    for key, listed in node.fields("contains", "absent").items():
        if not listed.items():
            raise listed.mistake("is empty, so it checks nothing; fill it in or remove it")
        texts[key] = [one.text() for one in listed.items()]
    return WordCheck(texts.get("contains", ()), texts.get("absent", ()))


def arguments_in(fields: Mapping[str, Node]) -> dict[str, Value]:
    return fields["with"].values() if "with" in fields and fields["with"].value != {} else {}


def typed(value: Value, schema: Mapping[str, Any] | None = None) -> Any:
    """The JSON that a value stands for. Every scalar was read as text, and stays so where the schema asks for it."""
    schema = schema or {}
    if isinstance(value, list):
        return [typed(item, schema.get("items")) for item in value]
    if isinstance(value, dict):
        others = extra if isinstance(extra := schema.get("additionalProperties"), dict) else None
        return {key: typed(item, schema.get("properties", {}).get(key, others)) for key, item in value.items()}
    if value is None:
        return None
    value = plain_spaces(value)
    if any(option.get("type") == "string" for option in (schema, *schema.get("anyOf", ()))):
        return value
    return json.loads(value) if _NUMBER.fullmatch(value) else _BOOLEANS.get(value.lower(), value)
