"""The `ctx` of a task agent."""

from dataclasses import dataclass

from actions_sdk.core.types.context import Context


@dataclass(kw_only=True)
class TaskContext(Context):
    """A task agent runs outside any conversation: it has no sender, history, memory or state."""
