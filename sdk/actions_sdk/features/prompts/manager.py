"""Prompts from plugins/prompts/, with their `{{ variables }}` filled in."""

import re

from actions_sdk.core.errors import ActionsSDKError
from actions_sdk.core.types.context import Context
from actions_sdk.features.tracing import ActionSpan

_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class MissingVariableError(ActionsSDKError):
    """A prompt has a variable that was given no value."""


class PromptManager:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def get(self, name: str | None = None, /, version: int | None = None, **variables: object) -> str:
        """The prompt's text, by default the newest. After a prompt's name, `name=` is a variable."""
        if name is None:
            if "name" not in variables:
                raise TypeError('say which prompt to get, as in get("welcome")')
            name = str(variables.pop("name"))
        prompt = self._ctx.engine.call("prompts.get", {"name": name, "version": version})
        ActionSpan(self._ctx).event("prompt", {"name": name, "version": prompt["version"]})
        if missing := sorted(set(_VARIABLE.findall(prompt["text"])) - set(variables)):
            raise MissingVariableError(
                f'the prompt "{name}" needs {", ".join(missing)}; pass it as get("{name}", {missing[0]}=…)'
            )
        # In one pass, so that braces inside a value stay as they were typed.
        return _VARIABLE.sub(lambda found: str(variables[found[1]]), prompt["text"])
