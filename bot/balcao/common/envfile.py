"""Reads a `.env` file, and changes its values while leaving the rest as it was written."""

import io
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from balcao.common.text import plain_spaces, read_text
from balcao.errors import OwnerError
from balcao_messages import Text, join

_NEEDS_NO_QUOTES = re.compile(r"[\w.,:/@+*=?%-]*", re.ASCII)
_COMMENT = re.compile(r"""[^=]*=(?:\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|[^\n]*?)([ \t]+#[^\n]*)?\n?""")


def read(path: Path) -> str:
    """A file that is not there is empty."""
    try:
        return read_text(path) if path.exists() else ""
    except OwnerError as error:
        raise OwnerError(join(" ", [".env", error])) from None


def parse(text: str) -> dict[str, str]:
    values = {}
    for binding in _bindings(text):
        source = binding.original.string
        if binding.error or (binding.key and binding.value is None):
            line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise OwnerError(
                Text(".env:{line}: write NAME=value, close any quote, or start the line with #", line=str(line))
            )
        if binding.key and binding.value is not None:
            # python-dotenv reads the comment in `NAME= # note` as the value.
            only_comment = re.match(r"[^=]*=[ \t]+#", source)
            values[binding.key.upper()] = "" if only_comment else binding.value.strip("“”‘’")
    return values


def can_hold(value: str) -> bool:
    """Whether it is one line that will be read back as it is."""
    lines = f"{_line('A', value)}\nB='b'\n"
    try:
        return value.isprintable() and parse(lines) == {"A": value, "B": "b"}
    except OwnerError:
        return False


def changed(text: str, changes: Mapping[str, str]) -> str:
    """A setting goes where it stands, or else where a comment such as `# NAME=example` does, or else at the end."""
    bindings = list(_bindings(text))
    present = {binding.key.upper() for binding in bindings if binding.key}
    new = {name: value for name, value in changes.items() if value and name not in present}
    parts = []
    for binding in bindings:
        source = binding.original.string
        blank, body = source[: len(source) - len(source.lstrip())], source.lstrip()
        if binding.key and (name := binding.key.upper()) in changes:
            comment = found[1] or "" if (found := _COMMENT.fullmatch(body)) else ""
            source = f"{blank}{_line(name, changes[name])}{comment}\n"
        elif (example := re.match(r"# ?(\w+)=(.*)", body)) and (name := example[1]) in new:
            kept = f"{body.rstrip()}\n" if example[2].strip() else ""
            source = f"{blank}{kept}{_line(name, new.pop(name))}\n"
        parts.append(source)
    if new and parts and not parts[-1].endswith("\n"):
        parts.append("\n")
    return "".join([*parts, *(f"{_line(name, value)}\n" for name, value in new.items())])


@contextmanager
def replacing(path: Path, text: str) -> Iterator[None]:
    """The text is on disk before the block, and replaces the file after it, in one step. Only its owner may read it."""
    path = path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".env-", dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            yield
            draft.replace(path)
    except OSError as error:
        raise OwnerError(Text("{folder} cannot be written: {reason}", folder=path, reason=error.strerror)) from error


def _bindings(text: str) -> Iterator[Binding]:
    return parse_stream(io.StringIO(plain_spaces(text)))


def _line(name: str, value: str) -> str:
    """Single quotes keep a `$` from Docker Compose, which reads this file too."""
    escaped = value.replace("\\", "\\\\").replace("'", "\\'")
    return f"{name}={value}" if _NEEDS_NO_QUOTES.fullmatch(value) else f"{name}='{escaped}'"
