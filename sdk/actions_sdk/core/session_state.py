"""The session's state during one call: what was saved, and what the action has changed since."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from actions_sdk.core.paths import deep_merge, delete_path, get_path, set_path
from actions_sdk.core.values import to_json

_ABSENT = ...


class FullState(dict[str, Any]):
    """The whole state. It remembers what was deleted or replaced, which merging alone would bring back."""

    cleared: Sequence[Sequence[str]] = ()


class SessionState:
    def __init__(self, saved: Mapping[str, Any] | None = None) -> None:
        self.saved = dict(saved or {})
        self.working = self.saved
        self._touched: list[list[str]] = []

    def set(self, keys: list[str], value: Any) -> None:
        self.working = set_path(self.working, keys, to_json(value))
        self._touched.append(keys)

    def delete(self, keys: list[str]) -> None:
        self.working = delete_path(self.working, keys)
        self._touched.append(keys)

    def full(self) -> FullState:
        state = FullState(deepcopy(self.working))
        state.cleared = tuple(self._touched)
        return state

    def after(self, updates: Mapping[str, Any] | None) -> dict[str, Any]:
        """The state that a response's `state_updates` leave."""
        state = self.saved
        for keys in updates.cleared if isinstance(updates, FullState) else ():
            state = delete_path(state, keys)
        return deep_merge(state, to_json(dict(updates or {})))

    def lost(self, final: Mapping[str, Any]) -> list[str]:
        """The paths that the action changed and that `final` leaves as they were."""
        paths = (
            ".".join(keys)
            for keys in self._touched
            if get_path(final, keys, _ABSENT)
            == get_path(self.saved, keys, _ABSENT)
            != get_path(self.working, keys, _ABSENT)
        )
        return list(dict.fromkeys(paths))
