"""Finds misspelt names in .env, which the bot would pass over in silence."""

import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from balcao.common.text import read_text
from balcao.settings import Settings, split_list

_OUR_PREFIXES = ("BALCAO_", "TELEGRAM_", "TWILIO_", "META_", "WHATSAPP_", "OPENAI_")


def unknown_names(file: Path) -> Iterator[tuple[bool, str]]:
    """Each doubt, and whether it is surely a mistake: .env may also hold variables of the owner's own."""
    bindings = parse_stream(io.StringIO(read_text(file)))
    given = {binding.key.upper(): binding.value or "" for binding in bindings if binding.key and binding.value}
    channels = ("telegram", "whatsapp", *split_list(given.get("BALCAO_CHANNELS", "")))
    lists = (f"{channel}_{kind}".replace("-", "_") for channel in channels for kind in ("trusted", "admins"))
    known = {name.upper() for name in (*Settings.names(), *lists)}
    for name in given:
        if name in known or name.startswith(("SECRET_", "OTEL_")) or not re.fullmatch(r"[\w-]+", name):
            continue
        close = get_close_matches(name, known, 1, 0.8) or sorted(one for one in known if one == f"BALCAO_{name}")
        if close:
            yield close[0] not in given, f"{name} in .env is not a setting. Did you mean {close[0]}?"
        elif name.startswith(_OUR_PREFIXES):
            (nearest,) = get_close_matches(name, known, 1, 0)
            yield False, f"{name} in .env is not a setting. The nearest is {nearest}"
