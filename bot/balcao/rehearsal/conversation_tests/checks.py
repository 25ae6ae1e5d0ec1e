"""Compares what a step came to with what its file wants."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import ndiff
from typing import Any

from balcao.common.text import fold, plain_spaces
from balcao.common.yamlfile import Value
from balcao.rehearsal.conversation_tests.conversation import Failure, MessageCheck, Pattern, Step, WordCheck
from balcao.rehearsal.conversation_tests.values import typed
from balcao.rehearsal.rehearsal import DESK
from balcao.store.database import dump

# The trace's words for a model that failed and a turn that crashed. The person still gets a reply.
_BREAKDOWNS = ("menu mode:", "set aside:")


@dataclass(frozen=True, slots=True)
class Called:
    name: str
    arguments: Mapping[str, Any]
    result: str
    traceback: str
    failed: bool

    def __str__(self) -> str:
        return f"{self.name} {dump(self.arguments)}"


@dataclass(frozen=True, slots=True)
class Happened:
    messages: Mapping[str, Sequence[str]]
    """By chat."""
    calls: Sequence[Called]
    transfers: Sequence[str]
    warnings: Sequence[str]
    choices: Mapping[str, Sequence[str]]
    """The labels that were offered last, by chat."""


def failures(step: Step, happened: Happened) -> Iterator[Failure]:
    for warning in happened.warnings:
        if warning.startswith(_BREAKDOWNS):
            yield Failure(step.line, f"the bot could not answer\n{warning}")
    yield from _unexpected_errors(step, happened.calls)
    yield from _tools(step, happened.calls)
    transfers = ", ".join(happened.transfers)
    if step.handoff and fold(step.handoff.wanted) != fold(transfers):
        yield Failure(step.handoff.line, both("the hand-off differs", step.handoff.wanted, transfers))
    offered = [plain_spaces(label) for label in happened.choices.get(step.person, ())]
    if step.choices and list(step.choices.wanted) != offered:
        yield Failure(
            step.choices.line, both("the choices differ", " | ".join(step.choices.wanted), " | ".join(offered))
        )
    for check in step.messages:
        yield from _messages(check, happened.messages.get(check.chat, ()))


def _unexpected_errors(step: Step, calls: Sequence[Called]) -> Iterator[Failure]:
    wanted = step.tools.wanted if step.tools else ()
    checked = {index for index, one in enumerate(wanted) if one.result is not None}
    for index, call in enumerate(calls):
        if call.failed and index not in checked:
            hint = "If that is meant, check its result under tools."
            yield Failure(
                step.line, "\n".join(filter(None, [f"{call.name} failed", call.result, call.traceback, hint]))
            )


def _tools(step: Step, calls: Sequence[Called]) -> Iterator[Failure]:
    if not (check := step.tools):
        return
    names, wanted_names = [call.name for call in calls], [one.name for one in check.wanted]
    if names != wanted_names:
        yield Failure(check.line, both("the tools called differ", ", ".join(wanted_names), ", ".join(names)))
        return
    for wanted, call in zip(check.wanted, calls, strict=True):
        if not all(is_same(value, call.arguments.get(name)) for name, value in wanted.arguments.items()):
            heading = f"the arguments of {call.name} differ"
            yield Failure(wanted.line, both(heading, dump(wanted.arguments), dump(call.arguments)))
        if wanted.result is not None and (found := difference(wanted.result, call.result)):
            yield Failure(wanted.line, f"the result of {call.name} {found}\n{call.traceback}".strip())


def is_same(wanted: Value, given: Any) -> bool:
    if isinstance(wanted, dict):
        same_keys = isinstance(given, dict) and wanted.keys() == given.keys()
        return same_keys and all(is_same(value, given[key]) for key, value in wanted.items())
    if isinstance(wanted, list):
        return isinstance(given, list) and len(wanted) == len(given) and all(map(is_same, wanted, given))
    return bool(given in (wanted, typed(wanted)))


def _messages(check: MessageCheck, got: Sequence[str]) -> Iterator[Failure]:
    reader, wanted = "the desk" if check.chat == DESK.chat else check.chat, check.wanted
    if isinstance(wanted, WordCheck):
        if found := difference(wanted, "\n\n".join(got)) if got else "is nothing":
            yield Failure(check.line, f"what {reader} got {found}")
    elif len(wanted) != len(got):
        listed = [f"{number}. {text}" for number, text in enumerate(got, 1)]
        yield Failure(check.line, "\n".join([f"{reader} got {len(got)} message(s), not {len(wanted)}", *listed]))
    else:
        for number, (pattern, text) in enumerate(zip(wanted, got, strict=True), 1):
            if found := difference(pattern, text):
                yield Failure(check.line, f"message {number} to {reader} {found}")


def difference(wanted: Pattern, text: str) -> str | None:
    text = plain_spaces(text)
    if isinstance(wanted, str):
        lines = (line.rstrip() for line in ndiff(wanted.split("\n"), text.strip().split("\n")))
        return None if wanted == text.strip() else "\n".join(["differs (- wanted, + got)", *lines])
    faults = [f'lacks "{words}"' for words in wanted.contains if words.casefold() not in text.casefold()]
    faults += [f'has "{words}"' for words in wanted.absent if words.casefold() in text.casefold()]
    return f"{' and '.join(faults)}\n{text}" if faults else None


def both(heading: str, wanted: str, got: str) -> str:
    return f"{heading}\nwanted: {wanted or 'none'}\ngot:    {got or 'none'}"
