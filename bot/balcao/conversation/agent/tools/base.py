"""What a tool is, and what running one comes to."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from balcao.common.roles import Role
from balcao.conversation.turn.trace import TraceEntry
from balcao.conversation.turn.turn import Turn
from balcao.model.client import ToolCall
from balcao.model.tools import tool
from balcao.model.wire import Json
from balcao.store.offers import Offer
from balcao.workspace.plugins import Snapshot
from balcao_messages import Text


@dataclass(frozen=True, slots=True)
class ToConfirm:
    """What the sender must say yes to, and the checked arguments with which the tool then runs."""

    text: str
    arguments: Json


@dataclass(frozen=True, slots=True)
class Result:
    text: str
    """For the model."""
    ending: Callable[[], Awaitable[None]] | None = None
    """If set, the turn ends with this, and the model calls no more tools."""
    failed: bool = False
    undone: bool = False
    """Nothing went wrong, and yet what was asked has not happened: the team is closed, or a yes is needed."""
    is_answer: bool = False
    """The ending is a plain message, which neither asks for a yes nor hands over."""
    question: ToConfirm | None = None
    """The tool has only checked, and wants a yes before it acts."""

    @property
    def went_as_asked(self) -> bool:
        return not (self.failed or self.undone)


class Tool(ABC):
    """`running.py` gives every tool the same role check, confirmation, at-most-once rule and trace."""

    name: str
    access = Role.TRUSTED
    safe_to_retry = False
    hands_over = False
    """It fetches a person, so it runs even after an earlier call has answered the customer."""

    @abstractmethod
    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        """What it does, and the schema of its arguments."""

    @abstractmethod
    async def run(self, turn: Turn, call: ToolCall, span: TraceEntry) -> Result:
        """An `OwnerError` becomes a failed result."""

    def definition(self, plugins: Snapshot) -> Json:
        return tool(self.name, *self.describe(plugins))

    def is_offered(self, turn: Turn) -> bool:
        return True

    def is_callable(self, turn: Turn) -> bool:
        return self.is_offered(turn)

    def has_effects(self, call: ToolCall) -> bool:
        """Whether the call may change something outside the turn, and so must not run twice."""
        return True

    async def question(self, turn: Turn, call: ToolCall) -> ToConfirm | None:
        """What to ask before running, if anything."""
        return None


def failure(text: str) -> Result:
    return Result(Text("ERROR: {reason}").format(reason=text), failed=True)


def asking(question: str, arguments: Json) -> Result:
    """On a yes the tool is run again with these arguments, and `turn.confirmed` is then true."""
    return Result("", undone=True, question=ToConfirm(question, arguments))


def unknown_outcome(turn: Turn, name: str, lead: str) -> Result:
    """For a call that was cut off. The tool cannot run again in this turn."""
    turn.progress.unknown.append(name)
    return failure(
        f"{lead} its outcome is unknown: it was cut off, and may or may not have taken effect. "
        "It cannot be run again now. Tell the customer that you could not confirm it."
    )


async def say_nothing() -> None:
    """An ending for a turn that has nothing more to say."""


def ending_with(turn: Turn, text: str, message: str, offer: Offer | None = None, *, markdown: bool = False) -> Result:
    async def tell() -> None:
        turn.queue_reply(message, markdown=markdown, offer=offer, in_history=True)

    return Result(text, tell, is_answer=True)
