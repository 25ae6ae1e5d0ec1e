"""Reads a conversation file. Anything that would let a check pass unnoticed is a mistake."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

from balcao.channels.terminal import rehearsed_id
from balcao.common.roles import Role
from balcao.common.text import Warn
from balcao.common.yamlfile import read_yaml
from balcao.common.yamlnode import Node
from balcao.errors import OwnerError
from balcao.office.recipients import channel_and_id
from balcao.rehearsal.conversation_tests.conversation import Cue, Expectation, MessageCheck, Scenario, Step, WantedCall
from balcao.rehearsal.conversation_tests.outgoing import read_http_stub, read_request, read_tool_stubs
from balcao.rehearsal.conversation_tests.tasks import read_task
from balcao.rehearsal.conversation_tests.values import arguments_in, pattern_in, typed, words_in
from balcao.rehearsal.rehearsal import DESK
from balcao.settings import Settings, check_settings
from balcao.store.database import dump
from balcao.workspace.stubs import Stubs

T = TypeVar("T")

_DEEDS = ("say", "tap", "desk", "task")
_EVENTS = (*_DEEDS, "at", "wait")
_CHECKS = ("reply", "desk_gets", "others_get", "tools", "handoff", "choices", "requests")
_UNITS = {"s": 1, "m": 60, "min": 60, "h": 3600, "d": 86400}
_YEARS = range(1971, 3000)
_NAME_CHARACTERS = 40


def read_conversation(path: Path, settings: Settings, warn: Warn | None = None) -> Scenario:
    """Raises `YamlError`."""
    document = read_yaml(path, warn)
    top = Node(document, document.data).fields(
        "name", "at", "as", "people", "model", "http", "mcp", "env", "steps", required=["steps"]
    )
    model = top["model"].choice("scripted", "real", "none") if "model" in top else "scripted"
    settings = _settings(settings, top.get("env"), keep_model=model == "real")
    if model == "real" and not settings.has_model:
        raise top["model"].mistake("is real, and none is set; put OPENAI_API_KEY or OPENAI_BASE_URL in .env")
    people, ids = _people(top), _ids(top, settings.country)
    start = moment = _time(top["at"], settings.zone) if "at" in top else datetime.now(UTC)
    person, steps = next(iter(people)), []
    for node in top["steps"].items():
        steps.append(step := _step(node, people, ids, person, moment, settings))
        person, moment = step.person, step.at or moment + step.wait
        if step.cues and model != "scripted":
            raise node.entries()["model"].mistake(f"is a script, and the file says model: {model}; remove one")
    if not any(map(_checks_something, steps)):
        raise top["steps"].mistake(f"check nothing; give one of them {' or '.join(_CHECKS)}")
    http = [read_http_stub(node) for node in top["http"].items()] if "http" in top else []
    stubs = Stubs(http, read_tool_stubs(top.get("mcp"), settings))
    name = top["name"].text() if "name" in top else ""
    return Scenario(name, start, people, ids, model == "scripted", settings, stubs, steps)


def _checks_something(step: Step) -> bool:
    return any((step.messages, step.tools, step.handoff, step.choices, step.requests, step.task and step.task.result))


def _settings(base: Settings, env: Node | None, *, keep_model: bool) -> Settings:
    given = {key.upper(): node.text() if node.value else "" for key, node in env.entries().items()} if env else {}
    dropped = ("OTEL_",) if keep_model else ("OTEL_", "OPENAI_")
    kept = {name: value for name, value in (base.environment | given).items() if not name.startswith(dropped)}
    try:
        return check_settings(kept, base.workspace)
    except OwnerError as error:
        if env is None:
            raise
        raise env.mistake(f"does not fit: {error}") from None


def _people(top: Mapping[str, Node]) -> dict[str, Role]:
    if "people" not in top:
        role = Role(top["as"].choice(*Role)) if "as" in top else Role.TRUSTED
        return {role.value.capitalize(): role}
    if "as" in top:
        raise top["as"].mistake("cannot stand with people, where each has a role; remove it")
    entries = top["people"].entries()
    for name, node in entries.items():
        if name.lower() == DESK.chat or not 0 < len(name) <= _NAME_CHARACTERS or name != " ".join(name.split()):
            raise node.mistake(f"cannot be a person's name; choose another, of at most {_NAME_CHARACTERS} letters")
    return {name: _role(node) for name, node in entries.items()}


def _role(node: Node) -> Role:
    if not isinstance(node.value, dict):
        return Role(node.choice(*Role))
    role = node.fields("role", "id").get("role")
    return Role(role.choice(*Role)) if role else Role.TRUSTED


def _ids(top: Mapping[str, Node], country: str | None) -> dict[str, str]:
    ids: dict[str, str] = {}
    for name, person in top["people"].entries().items() if "people" in top else ():
        if isinstance(person.value, dict) and (node := person.entries().get("id")):
            if (found := _real_id(node.text(), node, country)) in ids.values():
                raise node.mistake("is someone else's too; give each person their own")
            ids[name] = found
    return ids


def _real_id(typed_id: str, node: Node, country: str | None) -> str:
    try:
        return rehearsed_id(*channel_and_id(typed_id), country)
    except ValueError as error:
        raise node.mistake(f"must be like whatsapp:+5511987654321 or telegram:123456789. {error}") from None


def _step(
    node: Node, people: Mapping[str, Role], ids: Mapping[str, str], person: str, now: datetime, settings: Settings
) -> Step:
    fields = node.fields(*_EVENTS, "from", "model", *_CHECKS)
    if not fields.keys() & _EVENTS:
        raise node.mistake(f"does nothing; give it {' or '.join(_EVENTS)}, or remove its - to join it to the one above")
    for first, second in (*combinations(_DEEDS, 2), ("at", "wait")):
        if first in fields and second in fields:
            raise fields[second].mistake(f"cannot share a step with {first}; start a new step with -")
    if "from" in fields:
        person = _person(fields["from"].text(), fields["from"], people)

    chats = [(chat, fields[key]) for key, chat in (("reply", person), ("desk_gets", DESK.chat)) if key in fields]
    if "others_get" in fields:
        others = fields["others_get"].entries().items()
        chats += [(_reader(name, one, people, ids, settings.country), one) for name, one in others]
    return Step(
        line=node.line,
        person=person,
        at=_later_time(fields["at"], now, settings.zone) if "at" in fields else None,
        wait=_duration(fields["wait"]) if "wait" in fields else timedelta(),
        say=fields["say"].text() if "say" in fields else None,
        tap=fields["tap"].text() if "tap" in fields else None,
        desk=fields["desk"].text() if "desk" in fields else None,
        task=read_task(fields["task"]) if "task" in fields else None,
        cues=[_cue(one) for one in fields["model"].items()] if "model" in fields else [],
        messages=[_messages(chat, one) for chat, one in chats],
        tools=_listed(fields.get("tools"), _wanted_call),
        handoff=_handoff(fields["handoff"]) if "handoff" in fields else None,
        choices=_listed(fields.get("choices"), Node.text),
        requests=_listed(fields.get("requests"), read_request),
    )


def _listed(node: Node | None, read: Callable[[Node], T]) -> Expectation[Sequence[T]] | None:
    return Expectation(node.line, [read(item) for item in node.items()]) if node else None


def _person(name: str, node: Node, people: Mapping[str, Role]) -> str:
    if name not in people:
        raise node.mistake(f'names "{name}", who is not in people; there are: {", ".join(people)}')
    return name


def _reader(name: str, node: Node, people: Mapping[str, Role], ids: Mapping[str, str], country: str | None) -> str:
    """The chat of one of the people, or of anyone else by their id."""
    if name in people or not (":" in name or name.startswith("+")):
        return _person(name, node, people)
    found = _real_id(name, node, country)
    return next((person for person, theirs in ids.items() if theirs == found), found)


def _later_time(node: Node, now: datetime, zone: ZoneInfo) -> datetime:
    if (moment := _time(node, zone)) < now:
        raise node.mistake(f"goes back from {now.astimezone(zone):%Y-%m-%d %H:%M}; start the file at an earlier time")
    return moment


def _duration(node: Node) -> timedelta:
    if not (match := re.fullmatch(r"([0-9]{1,4}) ?(s|min|m|h|d)", node.text().lower())):
        raise node.mistake("must be like 90s, 20m, 2h or 1d")
    return timedelta(seconds=int(match[1]) * _UNITS[match[2]])


def _time(node: Node, zone: ZoneInfo) -> datetime:
    try:
        moment = datetime.fromisoformat(re.sub(r"[T ]+(?=[0-9]:)", " 0", node.text()))
    except ValueError:
        moment = None
    if moment is None or moment.year not in _YEARS:
        raise node.mistake("is not a time; write one like 2026-12-25 10:00")
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


def _cue(node: Node) -> Cue:
    if not isinstance(node.value, dict):
        return Cue(node.line, "text", node.text(), {})
    if "answer" in node.value:
        answer = node.fields("answer")["answer"]
        is_json = isinstance(answer.value, list | dict)
        return Cue(node.line, "answer", dump(typed(answer.value)) if is_json else answer.text(), {})
    if not node.value.keys() & {"call", "with"}:
        raise node.mistake("must be a call, an answer or text; put quotes round a text that has a colon")
    fields = node.fields("call", "with", "text", required=["call"])
    beside = fields["text"].text() if "text" in fields else ""
    return Cue(node.line, "call", fields["call"].text(), arguments_in(fields), beside)


def _messages(chat: str, node: Node) -> MessageCheck:
    wanted = words_in(node) if isinstance(node.value, dict) else [pattern_in(one) for one in node.items()]
    return MessageCheck(node.line, chat, wanted)


def _wanted_call(node: Node) -> WantedCall:
    if not isinstance(node.value, dict):
        return WantedCall(node.line, node.text(), {}, None)
    fields = node.fields("name", "with", "result", required=["name"])
    result = pattern_in(fields["result"]) if "result" in fields else None
    return WantedCall(node.line, fields["name"].text(), arguments_in(fields), result)


def _handoff(node: Node) -> Expectation[str]:
    if isinstance(node.value, dict) and len(node.value) == 1:
        ((outcome, team),) = node.fields("done", "blocked").items()
        return Expectation(node.line, f"{outcome}: {team.text()}")
    if isinstance(node.value, str) and node.value.lower() == "none":
        return Expectation(node.line, "")
    raise node.mistake("must be {done: TEAM}, {blocked: TEAM} or none")
