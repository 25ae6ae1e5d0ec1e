from balcao.conversation.agent import texts, unanswered
from balcao.conversation.agent.tools.base import Result, ending_with
from balcao.conversation.agent.tools.function import FunctionTool
from balcao.conversation.turn.turn import Turn


async def cannot_answer(turn: Turn, question: str | None = None, message: str | None = None) -> Result:
    """You lack a fact about the business: list the question (standalone, no names) for the owner, and send message."""
    if turn.knowledge.is_reading:
        return ending_with(turn, "Not listed: the documents are still being read.", turn.text(unanswered.STILL_READING))
    unanswered.record(turn, (question or "").strip() or " ".join(line.text for line in turn.lines), "model")
    return ending_with(turn, "Listed.", turn.redact(message or "").strip() or turn.text(texts.NOTHING_FOUND))


TOOLS = [FunctionTool(cannot_answer, ask_for=("question", "message"))]
