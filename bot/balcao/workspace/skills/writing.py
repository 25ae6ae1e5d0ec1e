"""The parts of a SKILL.md that an owner writes in a form. The rest of its front matter stays as it is."""

import json
import re
from dataclasses import dataclass

from balcao.common.roles import Role
from balcao.common.yamledit import rewrite_yaml
from balcao.common.yamlfile import Value, parse_yaml
from balcao.workspace.skills import options
from balcao.workspace.skills.header import read_document
from balcao.workspace.skills.loading import metadata_of

_DESCRIPTION = re.compile(r"^description *:.*(\n([ \t](?![ \t]*balcao).*|(?=\n)))*", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class SkillDraft:
    description: str = ""
    body: str = ""
    access: Role = Role.TRUSTED
    always: bool = False

    @classmethod
    def parse(cls, text: str) -> "SkillDraft":
        """Raises `YamlError`."""
        document = read_document(text)
        ours, field = options.find_options(document, metadata_of(document)), document.fields.get("description")
        description = " ".join(field.value.split()) if field and isinstance(field.value, str) else ""
        access, always = options.access(ours.get("balcao-access")), options.flag(ours, "balcao-always")
        return cls(description, document.body, Role.TRUSTED if access is Role.GUEST else access, always)

    def over(self, text: str) -> str:
        """That skill's text, changed to say this. Raises `YamlError`."""
        old, header = SkillDraft.parse(text), read_document(text).header
        if self.description != old.description:
            line = f"description: {json.dumps(self.description, ensure_ascii=False)}"
            header = _DESCRIPTION.sub(lambda _: line, header, count=1)
        if self.access != old.access:
            header = _with_option(header, "balcao-access", self.access.value)
        if self.always != old.always:
            header = _with_option(header, "balcao-always", str(self.always).lower())
        return f"---\n{header.strip()}\n---\n\n{self.body}\n"


def blank(name: str) -> str:
    return f'---\nname: "{name}"\ndescription: ""\n---\n'


def _with_option(header: str, key: str, value: str) -> str:
    """Where it is already, or else under `metadata`, unless that is JSON in quotes."""
    data = parse_yaml(header).data
    fields: dict[str, Value] = dict(data) if isinstance(data, dict) else {}
    if key in fields:
        fields[key] = value
    elif isinstance(metadata := fields.get("metadata") or {}, dict):
        fields["metadata"] = metadata | {key: value}
    return rewrite_yaml(header, fields)
