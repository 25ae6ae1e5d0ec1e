"""The end: doctor's checks, and what else a front desk needs, in plain words."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aiohttp import web

from balcao.office import business, setup
from balcao.operations.doctor import Finding, Verdict, check_env_file, examine
from balcao.web.dashboard.setup.frame import START, SetupStep, show
from balcao.web.dashboard.setup.steps.documents import her_documents
from balcao.web.dashboard.visit import ROOT, Visit, get
from balcao.workspace.starter import leftovers
from balcao.workspace.starter.business import KINDS
from balcao_messages import Text

STEP = SetupStep(setup.LAST_STEP, 90, Text("Final check"))


@dataclass(frozen=True, slots=True)
class SetupCheck:
    verdict: Verdict
    text: Text
    fix: str = ""
    """The page on which it is put right."""
    details: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Subject:
    sound: Text | None
    faulty: Text
    fix: str = ""


_WORST_FIRST: tuple[Verdict, ...] = ("failed", "warning", "ok")
_ANY_OTHER = Subject(None, Text("Something else needs a look. Show the details to whoever installed the bot."))
_SUBJECTS = {
    "telegram": Subject(Text("Telegram is connected."), Text("Telegram has a problem."), f"{START}/telegram"),
    "whatsapp": Subject(Text("WhatsApp is connected."), Text("WhatsApp has a problem."), f"{START}/whatsapp"),
    "channels": Subject(None, Text("Customers cannot write yet. Connect Telegram or WhatsApp."), f"{START}/telegram"),
    "admins": Subject(
        None, Text("Nobody is told when a customer asks for a person. Link your own phone."), f"{START}/telegram"
    ),
    "PUBLIC_URL": Subject(
        Text("The bot answers at its address."),
        Text("The bot cannot be reached at its internet address."),
        f"{ROOT}/settings",
    ),
    "model": Subject(Text("The AI model answers."), Text("The AI model has a problem."), f"{START}/model"),
    "calendars": Subject(Text("The calendars are connected."), Text("A calendar cannot be used."), f"{ROOT}/diary"),
    "teams": Subject(None, Text("A team has nowhere to get its conversations."), f"{ROOT}/teams"),
    "plugins": Subject(None, Text("Some of your files could not be read in full."), f"{ROOT}/documents"),
    "database": Subject(Text("Conversations are being saved."), Text("Conversations may not be saved.")),
}


async def page(visit: Visit) -> web.Response:
    """The checks call every provider, so the browser is first given a page to wait on."""
    if not visit.query("run"):
        response = await show(visit, STEP, lines=None)
        response.headers["Refresh"] = f"0; url={STEP.path}?run=1"
        return response
    settings = visit.parts.settings
    findings = [*check_env_file(settings.workspace / ".env"), *await examine(settings, visit.parts)]
    if not settings.has_model:
        findings = [finding for finding in findings if finding.subject != "model"]
    starter = await asyncio.to_thread(leftovers.find, settings)
    described = await business.described(visit.parts)
    takes_bookings = bool(described and KINDS[described.business.kind].takes_bookings)
    has_documents = any(one.passages for one in await her_documents(visit))
    lines = [*_of_doctor(findings), *_of_starter(starter), *_of_business(visit, takes_bookings, has_documents)]
    is_ready = bool(visit.parts.channels) and all(line.verdict != "failed" for line in lines)
    lines.sort(key=lambda line: _WORST_FIRST.index(line.verdict))
    return await show(visit, STEP, lines=lines, is_ready=is_ready, is_public=bool(settings.public_url))


def _of_doctor(findings: Sequence[Finding]) -> Iterator[SetupCheck]:
    """One line for each subject. Doctor's own words, which name settings, are its details."""
    by_subject: dict[Subject, list[Finding]] = {}
    for finding in findings:
        is_whatsapps = finding.subject.startswith(("WHATSAPP_", "TWILIO_", "META_", "templates"))
        subject = _SUBJECTS.get("whatsapp" if is_whatsapps else finding.subject, _ANY_OTHER)
        by_subject.setdefault(subject, []).append(finding)
    for subject, found in by_subject.items():
        if faults := [one for one in found if one.verdict != "ok"]:
            worst = min((one.verdict for one in faults), key=_WORST_FIRST.index)
            is_plain = found[0].subject in ("channels", "admins")
            yield SetupCheck(worst, subject.faulty, subject.fix, [] if is_plain else [one.text for one in faults])
        elif subject.sound:
            yield SetupCheck("ok", subject.sound)


def _of_starter(starter: leftovers.Leftovers) -> Iterator[SetupCheck]:
    if told := [path for path in starter.untouched if not path.startswith("tests/")]:
        text = Text("Customers would be told the example's made-up prices and people.")
        yield SetupCheck("failed", text, f"{START}/business", told)
    if starter.edited:
        text = Text("Some files are still mostly the example's. Check that all they say is true.")
        yield SetupCheck("warning", text, f"{ROOT}/documents", starter.edited)


def _of_business(visit: Visit, takes_bookings: bool, has_documents: bool) -> Iterator[SetupCheck]:
    settings, plugins = visit.parts.settings, visit.parts.plugins.current
    if any("*" not in settings.listed(channel, "trusted") for channel in visit.parts.channels):
        yield SetupCheck("warning", Text("Only the people whom you list get prices and bookings."), f"{START}/business")
    if has_documents:
        yield SetupCheck("ok", Text("The bot answers from your documents."))
    elif not plugins.diary:
        yield SetupCheck("warning", Text("The bot has no documents to answer from."), f"{START}/documents")
    if plugins.diary:
        yield SetupCheck("ok", Text("Customers can book."))
    elif takes_bookings:
        yield SetupCheck("warning", Text("Customers cannot book until you add people and services."), f"{START}/diary")
    if not settings.has_model:
        yield SetupCheck("ok", Text("There is no AI model, so the bot answers with your own texts and with buttons."))


ROUTES = [get("/setup/checks", page)]
