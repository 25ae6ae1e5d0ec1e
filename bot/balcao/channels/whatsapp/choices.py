"""How WhatsApp shows choices, through any provider: up to three buttons, or a list of up to ten rows."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from balcao.channels.base import Button, Chunk
from balcao.channels.markdown.spans import utf16_length
from balcao_messages import Text

OPEN_LIST = Text("See the options")
"""The button that opens a list, of at most 20 characters."""

_LONGEST_BODY = 1024
_MOST_BUTTONS, _MOST_ROWS = 3, 10
_BUTTON_TITLE, _ROW_TITLE, _ROW_DESCRIPTION = 20, 24, 72
# Tells the bot's own buttons from those on the owner's templates, whose taps are ordinary messages.
_OURS = "balcao:"


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    title: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class ChoiceLayout:
    is_list: bool
    options: Sequence[Option]


def lay_out(buttons: Sequence[Button]) -> ChoiceLayout | None:
    """None if there are too many, or a label cannot be shown whole."""
    labels = [" ".join(button.label.split()) for button in buttons]
    longest = max(map(utf16_length, labels), default=0)
    if not buttons or len(buttons) > _MOST_ROWS or longest > _ROW_DESCRIPTION or len(set(labels)) < len(labels):
        return None
    options = [
        Option(_OURS + button.data, label)
        if longest <= _ROW_TITLE
        else Option(_OURS + button.data, _title(number, label), label)
        for number, (button, label) in enumerate(zip(buttons, labels, strict=True), 1)
    ]
    return ChoiceLayout(len(buttons) > _MOST_BUTTONS or longest > _BUTTON_TITLE, options)


def takes_body(text: Chunk) -> bool:
    return utf16_length(text.formatted) <= _LONGEST_BODY


def data_in(option_id: str) -> str | None:
    """The `Button.data` behind a tap, if the button was the bot's."""
    return option_id.removeprefix(_OURS) or None if option_id.startswith(_OURS) else None


def _title(number: int, label: str) -> str:
    """Cut between words, since part of a price is another price. The number keeps like beginnings apart."""
    width = max(_ROW_TITLE - (utf16_length(label) - len(label)), len("10.…"))
    return textwrap.shorten(f"{number}. {label}", width, placeholder="…", break_on_hyphens=False)
