"""The `balcao-*` settings of a skill. A doubt about them stops the skill, so a typo never opens it up."""

import re
from difflib import get_close_matches

from balcao.common.roles import Role
from balcao.common.text import fold, shorten
from balcao.common.yamlfile import YamlError
from balcao.errors import OwnerError
from balcao.workspace.skills.header import Fields, HeaderField, SkillFile, strings, walk
from balcao.workspace.skills.skill import GATEWAY_MARKER, SecretHeader, resolve
from balcao.workspace.skills.urls import Url
from balcao_messages import Text

OPTIONS = (
    "balcao-access",
    "balcao-always",
    "balcao-env",
    "balcao-headers",
    "balcao-keywords",
    "balcao-mcp",
    "balcao-off-topic",
    "balcao-urls",
)
HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
# These would change where a request goes or how it is framed, or ask for a secret's echo in slices.
RESERVED_HEADER = re.compile(
    r"host|connection|content-length|transfer-encoding|te|trailer|upgrade|expect|accept-encoding|(if-)?range"
    r"|forwarded|proxy-.*|x-(forwarded-.*|original-ur[il]|rewrite-url|host)",
    re.IGNORECASE,
)

_REFERENCE = "${SECRET_NAME}"
_QUOTES = "“”‘’\"' \n"
_YES = {"true", "yes", "y", "on", "1", "sim", "verdadeiro"}
_NO = {"false", "no", "n", "off", "0", "nao", "falso", ""}
_ACCESS_IN_TEXT = re.compile(r"^[^#\n]*balcao[-_]access\W*?[:=]", re.MULTILINE)


def find_options(document: SkillFile, metadata: Fields) -> Fields:
    """Our settings, wherever indentation has left them."""
    options: Fields = {}
    for key, field in walk({**document.fields, "metadata": HeaderField(metadata, 0)}):
        if key in options:
            raise YamlError(
                Text("{key} is also on line {line}; keep one of them", key=key, line=options[key].line), field.line
            )
        if key in OPTIONS:
            if isinstance(field.value, dict):
                raise YamlError(
                    Text("{key} must be text; put its value in quotes, on the same line", key=key), field.line
                )
            options[key] = field
        elif key.startswith("balcao") or _meant_as_access(key, field):
            meant = get_close_matches(key, OPTIONS, 1, cutoff=0)[0]
            raise YamlError(
                Text("{key} is not a setting; did you mean {meant}?", key=shorten(key, 60), meant=meant), field.line
            )
    if "balcao-access" not in options and _ACCESS_IN_TEXT.search(fold(document.header)):
        raise YamlError(Text("balcao-access is inside another value; give it a line of its own under metadata:"))
    return options


def _meant_as_access(key: str, field: HeaderField) -> bool:
    if key == "access":
        return field.value in (Role.STAFF, Role.ADMIN)
    return bool(get_close_matches(key, ["balcao-access"], 1, cutoff=0.8))


def _word(field: HeaderField) -> str:
    return fold(field.value).strip(_QUOTES) if isinstance(field.value, str) else "[…]"


def access(field: HeaderField | None) -> Role:
    if field is None:
        return Role.TRUSTED
    if (word := _word(field)) in list(Role):
        return Role(word)
    message = Text('balcao-access is "{value}"; use trusted, staff or admin', value=shorten(word, 60))
    raise YamlError(message, field.line)


def flag(fields: Fields, key: str) -> bool:
    word = _word(fields[key]) if key in fields else ""
    if word in _YES | _NO:
        return word in _YES
    message = Text('{key} is "{value}"; use "true" or "false"', key=key, value=shorten(word, 60))
    raise YamlError(message, fields[key].line)


def prefixes(field: HeaderField | None, gateway: str | None) -> tuple[Url, ...]:
    """The prefixes in `balcao-urls`, less those that wait for a gateway."""
    written = (resolve(text.strip(_QUOTES), gateway) for text in strings(field))
    try:
        return tuple(Url.prefix(text) for text in written if GATEWAY_MARKER not in text)
    except OwnerError as error:
        raise YamlError(Text("balcao-urls: {reason}", reason=error), field.line if field else None) from None


def headers(field: HeaderField | None) -> tuple[SecretHeader, ...]:
    if field is None:
        return ()
    found = []
    for line in strings(field, "\n") or [""]:
        name, _, template = (part.strip() for part in line.partition(":"))
        if not (HEADER_NAME.fullmatch(name) and template) or RESERVED_HEADER.fullmatch(name):
            example = f'"Authorization: Bearer {_REFERENCE}"'
            raise YamlError(
                Text("balcao-headers takes one ordinary header a line, such as {example}", example=example), field.line
            )
        if re.search(r"\$[{A-Za-z_]", SecretHeader.REFERENCE.sub("", template)):
            raise YamlError(
                Text("balcao-headers may name only settings written as {example}", example=_REFERENCE), field.line
            )
        found.append(SecretHeader(name, template))
    return tuple(found)
