from balcao.conversation.agent.tools.base import Result
from balcao.conversation.agent.tools.function import FunctionTool
from balcao.conversation.turn.turn import Turn

NOT_ALL_READ = (
    "Some of the business's documents are still being read. If you lack a fact, do not say that they have no answer: "
    "ask the customer to try again in a few minutes."
)


async def search_knowledge(turn: Turn, query: str) -> Result:
    """Search the business's documents for what you were not given."""
    found = await turn.knowledge.search(query)
    passages = [f"Source: {one.document}\n{one.title}\n{one.text}" for one in found.passages]
    if not found.confident and turn.knowledge.is_reading:
        passages.insert(0, NOT_ALL_READ)
    elif not found.confident:
        passages.insert(0, "LOW_SCORE: the documents may not answer this. Unless what follows does, say so.")
    return Result("\n\n".join(passages))


TOOLS = [FunctionTool(search_knowledge, lambda turn: turn.plugins.has_knowledge)]
