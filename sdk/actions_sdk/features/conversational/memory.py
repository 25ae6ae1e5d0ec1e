"""What the bot remembers of a contact from one session to the next, and tells the model."""

from enum import StrEnum
from typing import Any, TypeVar, overload

from actions_sdk.core.errors import ActionsSDKError
from actions_sdk.core.memory_text import render_memory
from actions_sdk.core.paths import KeyPath, get_path, set_path, split_path
from actions_sdk.core.types.action_context import ActionContext, in_conversation
from actions_sdk.core.values import from_json, to_json

T = TypeVar("T")


class MemoryCategories(StrEnum):
    """Usual first keys of a path. Any other key works too."""

    USER_INFO = "informacoes_usuario"
    CONVERSATION_FACTS = "fatos_da_conversa"
    WORKFLOW_PROGRESS = "progresso_workflow"
    USER_PREFERENCES = "preferencias_usuario"
    CONTEXT_HINTS = "dicas_contexto"


class MemoryLimitExceededException(ActionsSDKError):
    def __init__(self, attempted_chars: int, max_chars: int) -> None:
        super().__init__(
            f"the memory would take {attempted_chars} characters, and the limit is {max_chars}; "
            "delete something first, or keep long data in a RecordStore"
        )
        self.attempted_chars = attempted_chars
        self.max_chars = max_chars


class MemoryManager:
    """A change is saved at once, without being returned."""

    def __init__(self, ctx: ActionContext) -> None:
        self._ctx = in_conversation(ctx, "MemoryManager")

    @overload
    def get(self, path: KeyPath, default: Any = None, model_class: None = None) -> Any: ...
    @overload
    def get(self, path: KeyPath, default: T, model_class: type[T]) -> T: ...
    @overload
    def get(self, path: KeyPath, default: None = None, *, model_class: type[T]) -> T | None: ...
    def get(self, path: KeyPath, default: Any = None, model_class: type[Any] | None = None) -> Any:
        value = get_path(self._read(), split_path(path), ...)
        return default if value is ... else from_json(value, model_class)

    def update(self, path: KeyPath, value: Any) -> None:
        keys, plain, memory = split_path(path), to_json(value), self._read()
        size, limit = (
            len(render_memory(set_path(memory, keys, plain))),
            self._ctx.environment.memory_max_chars,
        )
        # A memory that is over a lowered limit may still shrink.
        if size > max(limit, len(render_memory(memory))):
            raise MemoryLimitExceededException(size, limit)
        self._ctx.engine.call("memory.update", {"path": keys, "value": plain})

    def delete(self, path: KeyPath) -> None:
        self._ctx.engine.call("memory.delete", {"path": split_path(path)})

    def render(self) -> str:
        """The Markdown that the model reads."""
        return render_memory(self._read())

    def _read(self) -> dict[str, Any]:
        return dict(self._ctx.engine.call("memory.read", {}))
