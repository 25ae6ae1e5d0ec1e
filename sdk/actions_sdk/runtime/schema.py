"""Trims pydantic's JSON schema, since every word of it is sent with every request to the model."""

from typing import Any

_HOLD_ONE = ("items", "additionalProperties", "propertyNames")
_HOLD_SEVERAL = ("anyOf", "oneOf", "allOf", "prefixItems")


def compact(schema: dict[str, Any]) -> dict[str, Any]:
    """No titles, no null where leaving a value out says the same, and no `$ref` unless a type recurs."""
    definitions: dict[str, Any] = schema.get("$defs", {})
    recursive: set[str] = set()

    def trim(node: dict[str, Any], within: frozenset[str]) -> dict[str, Any]:
        node = {key: value for key, value in node.items() if key not in ("title", "$defs", "discriminator")}
        if node.get("default", ...) is None:
            del node["default"]
            others = [option for option in node.get("anyOf", ()) if option != {"type": "null"}]
            if len(others) == 1:
                del node["anyOf"]
                return trim({**others[0], **node}, within)
        if name := node.get("$ref", "").rpartition("/")[2]:
            if name in within:
                recursive.add(name)
                return node
            del node["$ref"]
            return trim({**definitions[name], **node}, within | {name})
        for key, value in node.items():
            if key in ("properties", "patternProperties"):
                node[key] = {field: trim(inner, within) for field, inner in value.items()}
            elif key in _HOLD_SEVERAL:
                node[key] = [trim(inner, within) for inner in value]
            elif key in _HOLD_ONE and isinstance(value, dict):
                node[key] = trim(value, within)
        return node

    trimmed = trim(schema, frozenset())
    while missing := sorted(recursive - trimmed.get("$defs", {}).keys()):
        trimmed.setdefault("$defs", {})[missing[0]] = trim(definitions[missing[0]], frozenset(missing[:1]))
    return trimmed
