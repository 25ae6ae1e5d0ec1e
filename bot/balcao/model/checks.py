"""The calls that `balcao doctor` makes to see what a model can do."""

from collections.abc import Awaitable, Callable, Sequence

from balcao.model.errors import ModelUnavailable
from balcao.model.quirks import Body
from balcao.model.replies import Completion
from balcao.model.tools import tool

Line = tuple[bool, str]

_CLOCK = tool("get_time", "Gives the current time.")
_TOOLS_FIX = (
    "Skills and actions need a model that calls tools: choose one, and start llama-server with --jinja "
    "or vLLM with --enable-auto-tool-choice and --tool-call-parser."
)


async def conversation(name: str, ask: Callable[[Body], Awaitable[Completion]], base: Body) -> list[Line]:
    try:
        await ask({**base, "messages": [{"role": "user", "content": "Say OK."}]})
    except ModelUnavailable as failure:
        return [(False, f"The model {name} does not answer: {failure.reason}.")]
    answers = (True, f"The model {name} answers.")
    question = {"role": "user", "content": "What time is it? Call get_time to find out."}
    try:
        completion = await ask({**base, "messages": [question], "tools": [_CLOCK]})
    except ModelUnavailable as failure:
        return [answers, (False, f"The model {name} cannot call tools: {failure.reason}. {_TOOLS_FIX}")]
    if not completion.calls:
        return [answers, (False, f"The model {name} did not call the tool it was told to. {_TOOLS_FIX}")]
    return [answers, (True, f"The model {name} calls tools.")]


async def embeddings(name: str, embed: Callable[[Sequence[str]], Awaitable[list[list[float]]]]) -> Line:
    try:
        (vector,) = await embed(["opening hours"])
    except ModelUnavailable as failure:
        fix = "Correct OPENAI_EMBEDDING_MODEL, or remove it to search by words alone."
        return False, f"The embedding model {name} does not answer: {failure.reason}. {fix}"
    return True, f"The embedding model {name} answers, with {len(vector)} dimensions."
