"""/broadcast."""

import re

from actions_sdk.core.types.choices import Choice
from balcao.channels.whatsapp.templates import pattern_in_text
from balcao.common.language import typed_words
from balcao.common.roles import Role
from balcao.common.text import fold, shorten
from balcao.conversation.agent.texts import NO, YES
from balcao.conversation.commands.base import Call, Misused
from balcao.conversation.picks.broadcast import send
from balcao.conversation.turn.turn import Turn
from balcao.delivery import templates
from balcao.office import audiences
from balcao.office.broadcasts import (
    OUTCOMES,
    draft,
    find,
    message_of,
    outcomes,
    question,
    stop,
    summary,
    tally,
    warnings,
)
from balcao.store import broadcasts
from balcao.store.database import Tx
from balcao.store.offers import Offer
from balcao_messages import InContext, Text, join, recognise

_LISTED = 5
_NAMED = 30
_ORDER = re.compile(r"([^\W\d]*)\s*#?([0-9]{0,15})[.!]?")
_DRAFT = r"(?s)(?:([1-9][0-9]{0,3})[dD](?:\s+|\Z))?(?:(%s)(?:\s+|\Z))?(.*)"
# Translators: list every way that people type this, with | between. Each is one word.
_SEND, _STOP = InContext("typed", "send"), InContext("typed", "stop|cancel")
_HOW = Text(
    "To write to every customer: /broadcast THE MESSAGE\n"
    "Only to those who wrote in the last 30 days: /broadcast 30d THE MESSAGE\n"
    "I show how many they are, and ask before I send."
)


async def broadcast(call: Call) -> str | None:
    turn = call.turn
    if not call.rest:
        return call.plain(*await turn.read(_latest))
    verb, number = order.groups() if (order := _ORDER.fullmatch(fold(call.rest))) else ("", "")
    if verb in typed_words(_STOP, turn.language):
        return call.plain(*await turn.commit_now(_stop, call, int(number) if number else None))
    if verb in typed_words(_SEND, turn.language):
        if not number:
            raise Misused
        return call.plain(await send(turn, call.actor, int(number)))
    if number and not verb:
        return call.plain(*await turn.read(_report, turn, int(number)))
    await _ask(call)
    return None


async def _ask(call: Call) -> None:
    turn = call.turn
    typed = re.fullmatch(_DRAFT % pattern_in_text(turn.settings.whatsapp_provider), call.rest)
    assert typed
    days, sid, text = typed.groups()
    audience = await turn.read(audiences.customers, turn.office, int(days) if days else None)
    template = {"sid": sid} if sid else None
    number = await turn.commit_now(draft, turn.office, call.actor, text, template, audience)
    drafted = await turn.read(find, number)
    notes = warnings(drafted, can_invite=bool(await turn.read(templates.reopening, turn.settings)))
    how = Text("Answer yes or no, or later: /broadcast send {number}", number=number)
    asked = "\n\n".join([f"“{text}”", *map(turn.text, (*notes, join("\n", [question(drafted), how])))])
    choices = [Choice(turn.text(YES), "yes"), Choice(turn.text(NO), "no")]
    turn.session.drop_questions()
    offer = Offer(choices, "broadcast", {"number": number}, listed=True, access=Role.ADMIN, in_handoff=True)
    turn.queue_notice(asked, offer=offer)


def _stop(tx: Tx, call: Call, number: int | None) -> list[Text]:
    """With no number, all that are being sent."""
    numbers = [one.id for one in broadcasts.sending(tx)] if number is None else [number]
    return [stop(tx, call.turn.office, call.actor, one) for one in numbers] or [Text("No broadcast is being sent.")]


def _latest(tx: Tx) -> list[str]:
    latest = broadcasts.recent(tx, _LISTED)
    lines = [f"/broadcast {one.id} — {shorten(' '.join(message_of(one).text.split()), 60)}" for one in latest]
    return [_HOW, *(["", Text("What became of the last ones:"), *lines] if lines else [])]


def _report(tx: Tx, turn: Turn, number: int) -> list[str]:
    broadcast = find(tx, number)
    if broadcast.started_at is None:
        return [Text("It has not been sent. To send it: /broadcast send {number}", number=number)]
    found = outcomes(tx, turn.office, number)
    missed = [one for one in found if one[1] in ("failed", "held", "opted_out")]
    missed.sort(key=lambda one: one[1] != "failed")
    people = broadcasts.contacts_in(tx, [conversation for conversation, _, _ in missed[:_NAMED]])
    lines = [f"“{shorten(message_of(broadcast).text, 200)}”", "", summary(tally(found)), *([""] if missed else [])]
    for conversation, outcome, reason in missed[:_NAMED]:
        why = recognise(reason) if outcome == "failed" and reason else OUTCOMES[outcome]
        lines.append(join(": ", [people[conversation].label, why]))
    return [*lines, *([Text("The dashboard lists everyone.")] if len(missed) > _NAMED else [])]
