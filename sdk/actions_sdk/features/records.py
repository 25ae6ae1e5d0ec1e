"""Data that every conversation and task agent shares, such as a diary."""

from typing import Any, NamedTuple, TypeVar, overload

from actions_sdk.core.types.context import Context
from actions_sdk.core.values import from_json, to_json

T = TypeVar("T")

MAX_KEY_CHARS = 500


class Record(NamedTuple):
    key: str
    value: Any


class RecordStore:
    """One named collection of JSON values in the bot's database.

    A record written with `contact_id=ctx.sender.contact_id` is exported and erased with that contact.
    """

    def __init__(self, ctx: Context, collection: str = "default") -> None:
        self._ctx = ctx
        self._collection = _name(collection, "a collection's name")

    @overload
    def get(self, key: str, default: Any = None, model_class: None = None) -> Any: ...
    @overload
    def get(self, key: str, default: T, model_class: type[T]) -> T: ...
    @overload
    def get(self, key: str, default: None = None, *, model_class: type[T]) -> T | None: ...
    def get(self, key: str, default: Any = None, model_class: type[Any] | None = None) -> Any:
        value = self._call("get", key=_name(key))
        return default if value is None else from_json(value, model_class)

    def put(self, key: str, value: Any, contact_id: int | None = None) -> None:
        self._call("put", key=_name(key), value=to_json(value), contact_id=contact_id)

    def create(self, key: str, value: Any, contact_id: int | None = None) -> bool:
        """Write only if the key is free. Of several calls at once, exactly one gets True."""
        return bool(self._call("create", key=_name(key), value=to_json(value), contact_id=contact_id))

    def delete(self, key: str) -> bool:
        """Whether there was such a record."""
        return bool(self._call("delete", key=_name(key)))

    def scan(self, prefix: str = "") -> list[Record]:
        """The records whose keys start with `prefix`, in key order."""
        return [Record(key, value) for key, value in self._call("scan", prefix=prefix)]

    def _call(self, verb: str, **params: Any) -> Any:
        return self._ctx.engine.call(f"records.{verb}", {"collection": self._collection, **params})


def _name(value: str, what: str = "a record's key") -> str:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_KEY_CHARS or "\0" in value:
        raise ValueError(f"{what} must be text of 1 to {MAX_KEY_CHARS} characters, not {value!r:.80}")
    return value
