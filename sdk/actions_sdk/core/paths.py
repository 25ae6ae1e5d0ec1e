"""Nested JSON objects, read and changed by path. State and memory are both kept this way."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

KeyPath = str | Sequence[str]
"""Dotted, as in "order.id", or a list of keys, which may then hold dots themselves."""


def split_path(path: KeyPath) -> list[str]:
    keys = path.split(".") if isinstance(path, str) else list(path)
    if not keys or "" in keys:
        raise ValueError(f'{path!r} is not a path; write one such as "order.id" or ["order", "id"]')
    return [str(key) for key in keys]


def get_path(data: Mapping[str, Any], keys: Sequence[str], default: Any = None) -> Any:
    value: Any = data
    for key in keys:
        if not isinstance(value, Mapping) or key not in value:
            return default
        value = value[key]
    return deepcopy(value)


def set_path(data: Mapping[str, Any], keys: Sequence[str], value: Any) -> dict[str, Any]:
    """A copy of `data` with `value` at `keys`. Whatever is in the way is replaced."""
    first, *rest = keys
    if rest:
        inner = data.get(first)
        value = set_path(inner if isinstance(inner, Mapping) else {}, rest, value)
    return {**data, first: value}


def delete_path(data: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    """A copy of `data` with nothing at `keys`."""
    first, *rest = keys
    if not rest:
        return {key: value for key, value in data.items() if key != first}
    inner = data.get(first)
    return {**data, first: delete_path(inner, rest)} if isinstance(inner, Mapping) else dict(data)


def deep_merge(data: Mapping[str, Any], updates: Mapping[str, Any]) -> dict[str, Any]:
    """Objects merge key by key. Anything else, lists included, is replaced."""
    merged = dict(data)
    for key, value in updates.items():
        old = merged.get(key)
        both_objects = isinstance(old, dict) and isinstance(value, Mapping)
        merged[key] = deep_merge(merged[key], value) if both_objects else value
    return merged
