"""Text as people save and type it, made safe to store and compare."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from actions_sdk.core import text as sdk_text
from balcao.errors import OwnerError, Problem
from balcao_messages import Text

MAX_PLUGIN_BYTES = 256 * 1024

Warn = Callable[[Text], object]
"""Takes a warning that leaves naming the file to it."""

_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MARKDOWN = re.compile(r"([\\`*_~\[\]<>#|&!+=.)-])")
_COMMAND = re.compile(r"/([A-Za-z][\w-]{0,63})(?:@\w+)?(\s.*)?", re.DOTALL)
# The last word is finished, since half a price or half an address would mislead.
_OPENING = re.compile(r".{0,300}\S{0,300}")
_ADDRESS = re.compile(r"https?://\S{1,300}")


def read_text(path: Path, warn: Warn | None = None) -> str:
    """Read a file that a person saved. The error's message leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PLUGIN_BYTES + 1)
    except OSError as error:
        raise OwnerError(Text("cannot be read: {reason}", reason=error.strerror)) from error
    if len(data) > MAX_PLUGIN_BYTES:
        raise OwnerError(
            Text("is larger than the limit of {limit} KB; shorten or split it", limit=MAX_PLUGIN_BYTES // 1024)
        )
    return decode(data, warn)


def decode(data: bytes, warn: Warn | None = None) -> str:
    """One stray byte makes a UTF-8 file read as Windows-1252 throughout, which is why that gets a warning."""
    text, encoding = sdk_text.decode(data)
    if "\x00" in text:
        raise OwnerError(Text("is not a text file; save it as UTF-8"))
    if warn and encoding == "windows-1252":
        line = len(data.decode(errors="replace").partition("\ufffd")[0].split("\n"))
        warn(
            Text(
                "was read as {encoding}, since line {line} is not UTF-8; check its accents, and save it as UTF-8",
                encoding=encoding,
                line=line,
            )
        )
    return text


def warn_in(problems: list[Problem], file: str) -> Warn:
    return lambda message: problems.append(Problem(file, message, warning=True))


def clean(text: str) -> str:
    """Replace lone surrogates and NUL, which UTF-8 and PostgreSQL refuse."""
    try:
        text.encode()  # almost no text has a surrogate, and this finds that out many times faster than the pattern
    except UnicodeEncodeError:
        text = _SURROGATE.sub("\ufffd", text)
    return text.replace("\x00", "\ufffd")


def fold(text: str) -> str:
    """The form in which text is compared: no case and no accents."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return _NOT_ASCII.sub(lambda found: "" if unicodedata.combining(found[0]) else found[0], decomposed)


def plain_spaces(text: str) -> str:
    """Pasted text has no-break spaces, which look the same and match nothing."""
    return text.replace("\u00a0", " ")


def literal(text: str) -> str:
    """Escape text so that it shows as typed inside a Markdown message."""
    return _MARKDOWN.sub(r"\\\1", text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def opening(text: str) -> str:
    """The start of a text on one line, and the first few addresses in the rest."""
    whole = " ".join(text.split())
    end = found.end() if (found := _OPENING.match(whole)) else 0
    addresses = [address.rstrip(").,") for address in _ADDRESS.findall(whole, end)[:3]]
    return " ".join([whole[:end], "…", *addresses]) if whole[end:] else whole


def is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def parse_command(text: str) -> tuple[str, str] | None:
    """The name and the rest of `/name rest`. A path such as /etc/hosts is not a command."""
    match = _COMMAND.fullmatch(text.strip())
    return (match[1].lower(), (match[2] or "").strip()) if match else None
