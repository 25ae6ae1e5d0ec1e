"""Turns the text of a SKILL.md into a `Skill`, or into the reason why it is none."""

import hashlib
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from balcao.common.roles import Role
from balcao.common.text import clean, shorten
from balcao.common.yamlfile import YamlError
from balcao.errors import Problem
from balcao.settings import Settings
from balcao.workspace.skills import options
from balcao.workspace.skills.header import Fields, SkillFile, load, read_document, strings
from balcao.workspace.skills.requirements import required_servers, unmet
from balcao.workspace.skills.skill import GATEWAY_MARKER, Skill, resolve, slug
from balcao.workspace.skills.urls import without_credentials
from balcao_messages import Text

SKILL_FILE = "SKILL.md"
MAX_NAME = 64
MAX_DESCRIPTION = 1024

_LONG_BODY = 20_000
_WEB_REQUEST = re.compile(r"\b(curl|wget|http_request)\b.{0,300}(https?://|\w\.[a-z]{2,}/)")
_NOT_REFERENCES = re.compile(r"\..*|skill\.md|licen[cs]e(\.\w+)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Loaded:
    skill: Skill | None
    problems: tuple[Problem, ...] = ()


def load_skill(text: str, folder: Path, files: Collection[str], settings: Settings) -> Loaded:
    """`files` names what the folder holds at the top. Nothing is read from the disk."""
    place = clean(f"skills/{folder.name}/{SKILL_FILE}")
    try:
        document = read_document(text)
        metadata = metadata_of(document)
        skill = _skill(text, document, metadata, folder, files, settings)
    except YamlError as error:
        return Loaded(None, (Problem(place, clean(str(error)), error.line),))
    return Loaded(skill, tuple(_warnings(place, skill, document, metadata)))


def _skill(
    text: str, document: SkillFile, metadata: Fields, folder: Path, files: Collection[str], settings: Settings
) -> Skill:
    name = slug(folder.name)
    if not 0 < len(name) <= MAX_NAME:
        raise YamlError(
            Text("the folder's name must have 1 to {limit} letters, digits and hyphens; rename it", limit=MAX_NAME)
        )
    ours = options.find_options(document, metadata)
    gateway = settings.gateway_host and without_credentials(settings.gateway_host)
    description = _description(document.fields)
    headers = options.headers(ours.get("balcao-headers"))

    variables = strings(ours.get("balcao-env"))
    variables += [f"SECRET_{secret}" for header in headers for secret in header.secrets]
    marked = tuple(url for url in strings(ours.get("balcao-urls")) if GATEWAY_MARKER in url)
    if marked or GATEWAY_MARKER in description or GATEWAY_MARKER in document.body:
        variables.append("GATEWAY_HOST")

    return Skill(
        name=name,
        description=shorten(resolve(description, gateway), MAX_DESCRIPTION),
        body=document.body,
        folder=folder,
        digest=hashlib.sha256(f"{gateway}\n{text}".encode()).hexdigest(),
        access=options.access(ours.get("balcao-access")),
        always=options.flag(ours, "balcao-always"),
        model_invocable=not options.flag(document.fields, "disable-model-invocation"),
        off_topic=options.flag(ours, "balcao-off-topic"),
        keywords=" ".join(strings(ours.get("balcao-keywords"))),
        own_urls=options.prefixes(ours.get("balcao-urls"), gateway),
        waiting_urls=() if gateway else marked,
        headers=headers,
        servers=required_servers(document, metadata, strings(ours.get("balcao-mcp"))),
        has_files=not all(map(_NOT_REFERENCES.fullmatch, files)),
        gateway=gateway,
        unavailable=unmet(document, metadata, variables, files, settings),
    )


def metadata_of(document: SkillFile) -> Fields:
    field = document.fields.get("metadata")
    if field is None:
        return {}
    try:
        # Some authors put their one line of JSON in quotes.
        value = load("\n" * (field.line - 1) + field.value) if isinstance(field.value, str) else field.value
    except YamlError:
        value = ""
    if not isinstance(value, dict):
        raise YamlError(Text("metadata must hold indented lines of key: value, or one JSON object"), field.line)
    return value


def _description(fields: Fields) -> str:
    field = fields.get("description")
    if field is None or not isinstance(field.value, str) or not field.value.strip():
        message = Text("has no description; add a line such as description: What it does and when to use it")
        raise YamlError(message, field.line if field else 1)
    occasions = strings(fields.get("read-when"), ",")
    text = f"{field.value} Use when: {'; '.join(occasions)}" if occasions else field.value
    return clean(" ".join(text.split()))


def _warnings(place: str, skill: Skill, document: SkillFile, metadata: Fields) -> Iterator[Problem]:
    warning = partial(Problem, place, warning=True)
    name = document.fields.get("name")
    if name is None or name.value != skill.name or skill.folder.name != skill.name:
        advice = Text(
            "the folder and name: should both say {name}, which is the name that it loads under", name=skill.name
        )
        yield warning(advice, name.line if name else 1)
    if len(_description(document.fields)) > MAX_DESCRIPTION:
        line = document.fields["description"].line
        yield warning(Text("the description was cut at {limit} characters; shorten it", limit=MAX_DESCRIPTION), line)
    for key, field in document.fields.items():
        if key in options.OPTIONS and key not in metadata:
            advice = Text("{key} works here, but other agents want it indented under metadata:", key=key)
            yield warning(advice, field.line)
    if skill.access is Role.GUEST:
        yield warning(Text("guests get no skills, so balcao-access: guest works as trusted"))
    if not skill.body:
        yield warning(Text("has no instructions; write them below the front matter"))
    if (count := len(skill.body)) > _LONG_BODY:
        yield warning(Text("{count} characters go into each prompt; move the details to references/", count=count))
    if skill.unavailable or skill.own_urls:
        return
    if skill.headers:
        yield warning(Text("balcao-headers go only to the addresses in balcao-urls, and there are none"))
    elif _WEB_REQUEST.search(resolve(skill.body, skill.gateway)):
        advice = Text(
            "makes web requests but has no balcao-urls; add them, or /skills allow {name} URL", name=skill.name
        )
        yield warning(advice)
