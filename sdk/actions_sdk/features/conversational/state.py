"""Working data of the session, which the model never sees."""

from typing import Any, TypeVar, get_origin, overload

from actions_sdk.core.paths import KeyPath, get_path, split_path
from actions_sdk.core.types.action_context import ActionContext, in_conversation
from actions_sdk.core.values import from_json

T = TypeVar("T")


class StateManager:
    """A change lasts only if the action returns it: `state_updates=state.get_full_state()`."""

    def __init__(self, ctx: ActionContext) -> None:
        self._session = in_conversation(ctx, "StateManager").session

    @overload
    def get(self, path: KeyPath, model_class: None = None, *, default: Any = None) -> Any: ...
    @overload
    def get(self, path: KeyPath, model_class: type[T], *, default: T) -> T: ...
    @overload
    def get(self, path: KeyPath, model_class: type[T], *, default: None = None) -> T | None: ...
    def get(self, path: KeyPath, model_class: type[Any] | None = None, *, default: Any = None) -> Any:
        if not (model_class is None or isinstance(model_class, type) or get_origin(model_class)):
            raise TypeError(f"get takes a class after the path; for a default, write default={model_class!r}")
        value = get_path(self._session.working, split_path(path), ...)
        return default if value is ... else from_json(value, model_class)

    def update(self, path: KeyPath, value: Any) -> None:
        self._session.set(split_path(path), value)

    def delete(self, path: KeyPath) -> None:
        self._session.delete(split_path(path))

    def get_full_state(self) -> dict[str, Any]:
        """Everything, for `state_updates`. Pass it on as it is: a copy forgets the deletions."""
        return self._session.full()
