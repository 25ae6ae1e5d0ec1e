"""Twilio sends buttons and lists only through Content templates, so the bot keeps one for each shape and fills it.

The account's own list of templates is the record of which exist. So none is made twice, whichever node sends, and
after a restart, a restore or an answer that was lost.
"""

import asyncio
import hashlib
import json
from dataclasses import dataclass
from typing import Any

from balcao.channels.base import Outgoing, Refused, SendError, Template
from balcao.channels.markdown.spans import utf16_length
from balcao.channels.whatsapp import choices, rules
from balcao.channels.whatsapp.twilio.api import Twilio
from balcao_messages import Language, Text

_CONTENT = "https://content.twilio.com/v1/Content"
_PAGE_SIZE = 1000
_PATIENCE_SECONDS = 5
_LONGEST_VARIABLE = 255
_MOST_LINES = 3
"""A variable holds no line break, so each line is one, and each number of lines is another shape."""


@dataclass(frozen=True, slots=True)
class _Filled:
    types: dict[str, Any]
    variables: dict[str, str]

    @property
    def name(self) -> str:
        return f"balcao_choices_{hashlib.sha256(json.dumps(self.types).encode()).hexdigest()[:12]}"


def fits(message: Outgoing) -> bool:
    """Whether a template's variables can hold this text unchanged."""
    if message.file or not message.chunk or not choices.takes_body(message.chunk):
        return False
    lines = message.chunk.formatted.split("\n")
    return len(lines) <= _MOST_LINES and all(
        not line or (line == rules.template_variable(line) and utf16_length(line) <= _LONGEST_VARIABLE)
        for line in lines
    )


class ChoiceTemplates:
    def __init__(self, twilio: Twilio, language: Language) -> None:
        self._twilio, self._language = twilio, language
        self._sids: dict[str, str] = {}
        self._making = asyncio.Lock()

    async def template_for(self, text: str, layout: choices.ChoiceLayout) -> Template:
        """Raises `Refused` if it cannot be had just now, since the choices can go as text and need not wait."""
        filled = _fill(text, layout, self._language)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return Template(self._sids.get(filled.name) or await self._find_or_make(filled), filled.variables)
        except (SendError, TimeoutError) as error:
            reason = error if isinstance(error, SendError) else Text("Twilio did not answer in time")
            raise Refused(Text("the template for the buttons could not be made: {reason}", reason=reason)) from None

    def forget(self, template: Template) -> None:
        """It was refused, perhaps because someone has deleted it."""
        self._sids = {name: sid for name, sid in self._sids.items() if sid != template.sid}

    async def _find_or_make(self, filled: _Filled) -> str:
        async with self._making:
            if filled.name not in self._sids:
                listed = await self._twilio.client.content.v1.contents.list_async(page_size=_PAGE_SIZE)
                self._sids = {one.friendly_name: one.sid for one in listed}
            if filled.name not in self._sids:
                samples = dict.fromkeys(filled.variables, "-")  # never a customer's words, which would stay there
                body = {"friendly_name": filled.name, "language": "en", "variables": samples, "types": filled.types}
                made = await self._twilio.request("POST", _CONTENT, json=body)
                self._sids[filled.name] = json.loads(made.text)["sid"]
            return self._sids[filled.name]


def _fill(text: str, layout: choices.ChoiceLayout, language: Language) -> _Filled:
    variables: dict[str, str] = {}

    def field(value: str) -> str:
        variables[number := str(len(variables) + 1)] = value
        return "{{" + number + "}}"

    body = "\n".join(line and field(line) for line in text.split("\n"))
    if not layout.is_list:
        actions = [{"title": field(one.title), "id": field(one.id)} for one in layout.options]
        return _Filled({"twilio/quick-reply": {"body": body, "actions": actions}}, variables)
    button = field(choices.OPEN_LIST(language))
    items = [
        {"item": field(one.title), "id": field(one.id)}
        | ({"description": field(one.description)} if one.description else {})
        for one in layout.options
    ]
    return _Filled({"twilio/list-picker": {"body": body, "button": button, "items": items}}, variables)
