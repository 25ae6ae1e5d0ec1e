"""The calls that `balcao doctor` makes to see what a model can do."""

import re
from collections.abc import Awaitable, Callable, Sequence

from balcao.model.chat import ChatModel, ChatRequest
from balcao.model.errors import ModelUnavailable, RequestRejected
from balcao.model.tools import MAX_TOOLS, tool
from balcao.model.wire import Json, as_objects
from balcao.settings import Settings

Diagnosis = tuple[bool, str]

_TOOLS_FIX = (
    "Skills and actions need a model that calls tools: choose one, and start llama-server with --jinja "
    "or vLLM with --enable-auto-tool-choice and --tool-call-parser."
)
_LEAST_CONTEXT = 8192


async def conversation(
    model: ChatModel, body: Callable[[Sequence[Json], Sequence[Json]], Json], tools: Sequence[Json]
) -> list[Diagnosis]:
    """`body` makes a request of messages and tools. No tool is run."""
    name = model.name
    try:
        await model.complete(ChatRequest(body([{"role": "user", "content": "Say OK."}], ())))
    except ModelUnavailable as failure:
        return [(False, f"The model {name} does not answer: {failure.reason}.")]
    answers = (True, f"The model {name} answers.")

    taken = {one["function"]["name"] for one in tools}
    clock = "tell_the_time" if "get_time" in taken else "get_time"
    question = {"role": "user", "content": f"What time is it? Call {clock} to find out."}
    offered = [*tools[: MAX_TOOLS - 1], tool(clock, "Gives the current time.")]
    try:
        completion = await model.complete(ChatRequest(body([question], offered)))
    except ModelUnavailable as failure:
        detail = failure.detail if isinstance(failure, RequestRejected) else ""
        if blamed := sorted(taken.intersection(re.findall(r"""['"`]([\w-]+)""", detail))):
            fix = "Until its parameters are corrected, every request that offers it fails."
            return [answers, (False, f"The model {name} refuses the tool {blamed[0]}: {failure.reason}. {fix}")]
        return [answers, (False, f"The model {name} cannot call tools: {failure.reason}. {_TOOLS_FIX}")]
    if not completion.calls:
        return [answers, (False, f"The model {name} did not call the tool it was told to. {_TOOLS_FIX}")]
    way = " through the Responses API" if model.api == "responses" else ""
    return [answers, (True, f"The model {name} calls tools{way}, and accepts the {len(tools)} of this workspace.")]


async def ollama(model: ChatModel, settings: Settings) -> list[str]:
    """What Ollama gets wrong without saying so. Any other server gives nothing."""
    listed = as_objects((await model.server.look_up("models")).get("data"))
    if not any(one.get("owned_by") == "library" for one in listed):
        return []
    warnings = []
    if settings.openai_max_tokens and settings.openai_max_tokens_field != "max_tokens" and model.api == "chat":
        warnings.append("Ollama ignores OPENAI_MAX_TOKENS until OPENAI_MAX_TOKENS_FIELD is max_tokens.")
    for loaded in as_objects((await model.server.look_up("../api/ps")).get("models")):
        context = loaded.get("context_length")
        is_ours = loaded.get("name") in (model.name, f"{model.name}:latest")
        if is_ours and isinstance(context, int) and context < _LEAST_CONTEXT:
            warnings.append(
                f"Ollama gives {model.name} a context of {context} tokens, and silently cuts a longer prompt. "
                f"Start it with OLLAMA_CONTEXT_LENGTH={2 * _LEAST_CONTEXT}."
            )
    return warnings


async def embeddings(name: str, embed: Callable[[Sequence[str]], Awaitable[list[list[float]]]]) -> Diagnosis:
    try:
        (vector,) = await embed(["opening hours"])
    except ModelUnavailable as failure:
        fix = "Correct OPENAI_EMBEDDING_MODEL, or remove it to search by words alone."
        return False, f"The embedding model {name} does not answer: {failure.reason}. {fix}"
    return True, f"The embedding model {name} answers, with {len(vector)} dimensions."
