"""Keeps credentials out of logs, traces and prompts."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

# A shorter value, such as the dummy key of a local model server, would blank out ordinary words.
SHORTEST = 6


class Redactor:
    def __init__(self, credentials: Iterable[str]) -> None:
        forms = {
            form
            for value in credentials
            if len(value) >= SHORTEST
            for form in (value, quote(value, safe=""), json.dumps(value)[1:-1], repr(value)[1:-1])
        }
        self._forms = sorted(forms, key=len, reverse=True)
        self._in_json = [json.dumps(form, ensure_ascii=False)[1:-1] for form in forms]
        self._pattern = re.compile("|".join(map(re.escape, self._forms)))

    def __call__(self, text: str) -> str:
        # Almost no text has one, and `in` finds that out many times faster than the pattern does.
        return self._pattern.sub("[secret]", text) if any(map(text.__contains__, self._forms)) else text

    def is_in_json(self, encoded: str) -> bool:
        """Whether `within` may have anything to do, which is much quicker to ask of the encoded value."""
        return any(map(encoded.__contains__, self._in_json))

    def within(self, value: Any) -> Any:
        """Redact every string inside a JSON value."""
        if not self._forms:
            return value
        if isinstance(value, str):
            return self(value)
        if isinstance(value, dict):
            return {self(str(key)): self.within(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.within(item) for item in value]
        return value
