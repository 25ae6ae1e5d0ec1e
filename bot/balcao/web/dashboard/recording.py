"""Writes a session down as a `balcao test` file, with the model scripted to do what it did."""

import re
from collections.abc import Iterator, Sequence

import yaml

from balcao.channels.markdown import to_plain
from balcao.common.roles import Role
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.trace import TraceEntry
from balcao.store.dashboard.history import PastTurn

_HEADER = """\
# Saved from the dashboard. Put it in plugins/tests/ and run: balcao test
# It holds what a real person wrote, and starts with no memory and no records. Read it before you share it.
"""
_UNANSWERED = "The model gave this action no answer. Write one here."
_A_PAUSE_SECONDS = 60
_HEARD = ("bot", "staff", "status", "system", "unsent")


def as_test_file(name: str, role: Role, turns: Sequence[PastTurn], parts: Parts) -> str | None:
    """None if there is nothing to replay."""
    steps = list(_steps(turns, parts))
    if not any("say" in step for step in steps):
        return None
    document = {"name": name, "at": steps[0].pop("at"), "as": role.value}
    if not parts.model.configured and not any("model" in step for step in steps):
        document["model"] = "none"
    if stubs := [stub for turn in turns for stub in _stubs(turn)]:
        document["http"] = stubs
    calls = (span for turn in turns for span in turn.trace if span.get("name") == "tool")
    if stubs := [_tool_stub(span) for span in calls if "server" in span["data"]]:
        document["mcp"] = stubs
    document["steps"] = [step for step in steps if step]
    return _HEADER + yaml.safe_dump(parts.redact.within(document), allow_unicode=True, sort_keys=False, width=120)


def _steps(turns: Sequence[PastTurn], parts: Parts) -> Iterator[TraceEntry]:
    """A take-over, a turn that broke and a message with no text have no step that would bring them about."""
    clock_set_at, with_team = 0.0, False
    for turn in turns:
        if _broke(turn) or (turn.outcome == "relayed" and not with_team):
            continue
        step = _cause(turn)
        if step:
            step |= _checks(turn)
        if turn.received_at - clock_set_at >= _A_PAUSE_SECONDS:
            clock_set_at = turn.received_at + 1
            step = {"at": parts.clock.local(clock_set_at).isoformat(" ", "seconds"), **step}
        with_team = bool(_data(turn.trace, "handoff")) or (with_team and not _data(turn.trace, "handoff ended"))
        if step:
            yield step


def _broke(turn: PastTurn) -> bool:
    without_model = any(entry.get("message", "").startswith("menu mode:") for entry in turn.trace)
    return turn.outcome in (None, "set_aside") or without_model


def _cause(turn: PastTurn) -> TraceEntry:
    if turn.kind != "desk":
        said = "\n".join(line.text for line in turn.lines if line.author in ("customer", "command") and line.text)
        return {"say": said} if said else {}
    if passed_on := _data(turn.trace, "handoff"):
        return {"desk": f"/transfer {passed_on[0]['team']}"}
    if _data(turn.trace, "handoff ended"):
        return {"desk": "/done"}
    written = next((line for line in turn.lines if line.author in ("staff", "note") and line.text), None)
    return {"desk": f"/note {written.text}" if written.author == "note" else written.text} if written else {}


def _checks(turn: PastTurn) -> TraceEntry:
    transfers = [
        {outcome: data["team"]}
        for outcome, event in (("done", "handoff"), ("blocked", "transfer blocked"))
        for data in _data(turn.trace, event)
    ]
    checks = {
        "model": list(_script(turn)),
        "tools": [_tool_check(span) for span in turn.trace if span.get("name") == "tool"],
        "handoff": transfers[0] if transfers else None,
    }
    replies = list(_replies(turn))
    return {key: value for key, value in checks.items() if value} | {
        "reply": replies[0] if len(replies) == 1 else replies
    }


def _script(turn: PastTurn) -> Iterator[object]:
    """A tool that no model call comes before was confirmed, or run by a command."""
    asked = owes_text = False
    beside = ""
    for entry in turn.trace:
        name, data = entry.get("name"), entry.get("data", {})
        if name == "tool":
            given = {key: value for key, value in (data["arguments"] or {}).items() if value not in (None, "")}
            if asked:
                cue = {"call": data["tool"], "with": given, "text": beside}
                yield {key: value for key, value in cue.items() if value}
            owes_text, beside = False, ""
        elif name == "text beside a call":
            beside = data["text"]
        elif name == "text reworded":
            owes_text = False
            yield data["text"]
        elif name == "model" and "answer" in data:
            yield {"answer": data["answer"] or _UNANSWERED}
        elif name == "model":
            asked = owes_text = True
    if owes_text:
        yield from [line.text for line in turn.lines if line.author in ("bot", "unsent")][-1:]


def _tool_check(span: TraceEntry) -> object:
    name, result = span["data"]["tool"], span["data"].get("result", "")
    return {"name": name, "result": {"contains": result.partition("\n")[0][:80]}} if span.get("error") else name


def _replies(turn: PastTurn) -> Iterator[str]:
    markdown = {sent.body.text for sent in turn.deliveries if sent.body.markdown}
    for line in turn.lines:
        if line.author in _HEARD:
            text = to_plain(line.text) if line.text in markdown else line.text
            yield " ".join([*(f"[file {file.name}]" for file in line.files), text]).strip()


def _stubs(turn: PastTurn) -> Iterator[TraceEntry]:
    for data in _data(turn.trace, "tool"):
        answered = re.match(r"HTTP (\d{3})[^\n]*\n*(.*)", data.get("result", ""), re.DOTALL)
        if data["tool"] == "http_request" and answered:
            body = {"body": answered[2]} if answered[2] else {}
            yield {"url": data["arguments"]["url"], "status": int(answered[1]), **body}


def _tool_stub(span: TraceEntry) -> TraceEntry:
    data = span["data"]
    given = {key: value for key, value in data["arguments"].items() if value not in (None, "")}
    result = data.get("result", "")
    outcome = {"error": result.removeprefix("ERROR: ")} if span.get("error") else {"result": result}
    return {"tool": data["tool"], **({"with": given} if given else {}), **outcome}


def _data(trace: Sequence[TraceEntry], name: str) -> list[TraceEntry]:
    return [entry["data"] for entry in trace if entry.get("name") == name]
