"""A catalog's index: the Agent Skills discovery format, with lists for tools and channels beside it."""

import json
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from balcao.common.text import clean, decode
from balcao.errors import OwnerError
from balcao_messages import Text

SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json"
WELL_KNOWN = ".well-known/agent-skills"

PackageKind = Literal["skill", "tool", "channel"]
KINDS: dict[PackageKind, tuple[str, ...]] = {
    "skill": ("skill-md", "archive"),
    "tool": ("python",),
    "channel": ("wheel",),
}
"""Each kind, with the types of file that it comes in."""


class CatalogEntry(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: PackageKind = Field(exclude=True)
    name: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=64)
    type: str
    description: str = ""
    url: str
    digest: str = Field(pattern=r"^sha256:[0-9a-fA-F]{64}$")


def write_index(entries: Iterable[CatalogEntry]) -> str:
    lists: dict[str, list[object]] = {"skills": []}
    for entry in entries:
        lists.setdefault(f"{entry.kind}s", []).append(entry.model_dump())
    return json.dumps({"$schema": SCHEMA, **lists}, indent=2, ensure_ascii=False) + "\n"


def read_index(data: bytes) -> tuple[list[CatalogEntry], list[Text]]:
    """The entries, and a note on each one that was left out."""
    try:
        index = json.loads(decode(data))
    except (ValueError, RecursionError, OwnerError):
        raise OwnerError(Text("its index is not JSON")) from None
    if not isinstance(index, dict) or not isinstance(index.get("skills"), list):
        raise OwnerError(Text('its index has no "skills" list'))
    if index.get("$schema", SCHEMA) != SCHEMA:
        raise OwnerError(Text("its index is not in the format {schema}", schema=SCHEMA))
    entries, notes = [], []
    for kind, types in KINDS.items():
        items = index.get(f"{kind}s")
        for number, item in enumerate(items if isinstance(items, list) else (), 1):
            given = item if isinstance(item, dict) else {}
            strings = {key: clean(value) for key, value in given.items() if isinstance(value, str)}
            try:
                entry = CatalogEntry.model_validate({**strings, "kind": kind})
            except ValidationError as error:
                key = error.errors()[0]["loc"][0]
                notes.append(Text("{kind} {number} has no valid {key}", kind=kind, number=number, key=key))
                continue
            if entry.type in types:
                entries.append(entry)
            else:
                notes.append(Text("{name} is not of type {types}", name=entry.name, types="/".join(types)))
    return entries, notes
