"""Plays one conversation, up to the first step that fails."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from balcao.channels.terminal import Shown
from balcao.common.redaction import Redactor
from balcao.common.roles import Role
from balcao.common.text import parse_command, warn_in
from balcao.common.yamlfile import YamlError
from balcao.delivery.desks.chat import number_in
from balcao.errors import OwnerError, Problem
from balcao.rehearsal.conversation_tests.checks import Called, Happened, failures
from balcao.rehearsal.conversation_tests.conversation import Failure, Scenario, Step
from balcao.rehearsal.conversation_tests.outgoing import label, request_failures
from balcao.rehearsal.conversation_tests.reading import read_conversation
from balcao.rehearsal.conversation_tests.scripted import ScriptedModel
from balcao.rehearsal.conversation_tests.tasks import run_task, task_failures
from balcao.rehearsal.rehearsal import DESK, Rehearsal, rehearse
from balcao.settings import Settings
from balcao.store import turns
from balcao.store.task_runs import Run

_TRANSFERS = {"handoff": "done", "transfer blocked": "blocked"}
_SPARE_SECONDS = 300


@dataclass(slots=True)
class PlayResult:
    path: Path
    name: str = ""
    failures: list[Failure] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """What is wrong with the plugins."""


async def play(path: Path, settings: Settings) -> PlayResult:
    warnings: list[Problem] = []
    try:
        conversation = read_conversation(path, settings, warn_in(warnings, f"tests/{path.name}"))
    except YamlError as error:
        return PlayResult(path, failures=[Failure(error.line, str(error))])
    return await _Player(conversation, PlayResult(path, conversation.name, problems=warnings)).play()


class _Player:
    def __init__(self, conversation: Scenario, outcome: PlayResult) -> None:
        self._conversation, self._outcome = conversation, outcome
        self._script = ScriptedModel(conversation.settings) if conversation.is_scripted else None
        self._shown: list[Shown] = []
        self._handoffs: dict[str, int] = {}
        """Each person's latest, by the name in its header."""
        self._last_turn = 0
        self._runs: set[str] = set()

    async def play(self) -> PlayResult:
        told, outcome = self._conversation, self._outcome
        async with rehearse(
            told.settings, self._hear, at=told.start, scratch=True, stubs=told.stubs, model=self._script
        ) as rehearsal:
            outcome.problems += rehearsal.app.parts.plugins.problems
            for name, real_id in told.ids.items():
                await rehearsal.introduce(name, told.people[name], real_id)
            for step in told.steps:
                limit = told.settings.balcao_turn_timeout + _SPARE_SECONDS
                try:
                    outcome.failures = await asyncio.wait_for(self._take(rehearsal, step), limit)
                except TimeoutError:
                    outcome.failures = [Failure(step.line, f"the bot was still busy after {limit:g} s")]
                outcome.failures += self._check_requests(step, rehearsal.app.parts.redact)
                if outcome.failures:
                    break
        return outcome

    def _check_requests(self, step: Step, redact: Redactor) -> list[Failure]:
        sent = self._conversation.stubs.sent
        for request in sent:
            self._note(f"  request {redact(label(request))}")
        found = list(request_failures(step.requests, sent)) if step.requests else []
        sent.clear()
        return [Failure(one.line, redact(one.message)) for one in found]

    def _hear(self, shown: Shown) -> None:
        self._shown.append(shown)
        if shown.chat == DESK.chat and (number := number_in(shown.text)):
            name = shown.text.partition("\n")[0].partition(" · ")[2].casefold()
            self._handoffs[name] = max(number, self._handoffs.get(name, 0))

    async def _take(self, rehearsal: Rehearsal, step: Step) -> list[Failure]:
        role, clock, note = self._conversation.people[step.person], rehearsal.app.parts.clock, self._note
        if self._script:
            self._script.begin_step(step.line, step.cues, for_guest=role is Role.GUEST and not step.task)
        if step.at or step.wait:
            # The clock runs while the steps do, and must not be set back by those seconds.
            moment = max(step.at.timestamp() if step.at else 0, clock() + step.wait.total_seconds())
            await rehearsal.move_to(clock.local(moment))
            note(f"({clock.now():%A %Y-%m-%d %H:%M})")
        if step.say:
            note(f"{step.person}> {step.say}")
            await rehearsal.write(step.say, role, step.person)
        if step.tap:
            if not (button := rehearsal.button(step.person, step.tap)):
                return [Failure(step.line, f'{step.person} has not been offered "{step.tap}"')]
            note(f"{step.person} taps [{button.label}]")
            await rehearsal.tap(button, role, step.person)
        if step.desk:
            rehearsal.last_handoff = self._handoffs.get(step.person.casefold())
            if not rehearsal.last_handoff and not parse_command(step.desk):
                return [Failure(step.line, f"the desk cannot answer {step.person}, who has not been handed over")]
            note(f"desk> {step.desk}")
            await rehearsal.write_at_desk(step.desk)
        run = None
        if step.task:
            note(f"(task {step.task.name})")
            try:
                run = await run_task(rehearsal, step.task)
            except OwnerError as error:
                return [Failure(step.task.line, str(error))]
        happened = await self._gather(rehearsal, run)
        if self._script and self._script.fault:
            return [self._script.fault]
        of_task = task_failures(step.task, run) if step.task and run else ()
        return [*of_task, *failures(step, happened), *(self._script.unused() if self._script else ())]

    async def _gather(self, rehearsal: Rehearsal, run: Run | None) -> Happened:
        """All that has happened since the last step."""
        traces = await rehearsal.app.parts.db.read(turns.traces, self._last_turn)
        self._last_turn = max([self._last_turn, *(turn for turn, _ in traces)])
        entries = [entry for _, trace in traces for entry in json.loads(trace or "[]")]
        if run and run.id not in self._runs:  # a repeated webhook gives the earlier run
            self._runs.add(run.id)
            entries = [*run.trace, *entries]
        calls = [
            self._called(entry["data"], bool(entry.get("error"))) for entry in entries if entry.get("name") == "tool"
        ]
        transfers = [
            f"{outcome}: {entry['data']['team']}" for entry in entries if (outcome := _TRANSFERS.get(entry.get("name")))
        ]
        for call in calls:
            self._note(f"  tool {call}")
        warnings = [entry["message"] for entry in entries if entry["type"] == "warning"]
        for warning in warnings:
            self._note(f"  warning: {warning}")
        messages = defaultdict(list)
        for shown in self._shown:
            text = f"[file {shown.file.name}] {shown.text}".strip() if shown.file else shown.text
            messages[shown.chat].append(text)
            self._note(f"  to {shown.chat}: {text} {shown.button_row}".rstrip())
        choices = {one.chat: [button.label for button in one.buttons] for one in self._shown if one.buttons}
        self._shown.clear()
        return Happened(messages, calls, transfers, warnings, choices)

    def _called(self, traced: dict[str, Any], failed: bool) -> Called:
        result = traced.get("result", "")
        # A trace keeps only the start of a long result.
        if self._script and result.endswith("…"):
            result = next((whole for whole in reversed(self._script.results) if whole.startswith(result[:-1])), result)
        return Called(traced["tool"], traced["arguments"] or {}, result, traced.get("traceback", "").strip(), failed)

    def _note(self, line: str) -> None:
        self._outcome.transcript.append(line.replace("\n", "\n      "))
