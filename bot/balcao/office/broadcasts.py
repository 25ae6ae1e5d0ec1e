"""A message to many: drafted and counted, sent once someone agrees, stopped, and reported on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from balcao.common.roles import Role
from balcao.delivery.events import Reminder
from balcao.errors import OwnerError
from balcao.office import outreach
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.office.recipients import private_conversation
from balcao.store import audit, broadcasts
from balcao.store.broadcasts import Audience, Broadcast
from balcao.store.database import Tx, dump, load
from balcao.store.outreach import WITHDRAWN, Status, statuses
from balcao_messages import Plural, Text, join

OUTCOMES = {
    "delivered": Text("Delivered"),
    "sent": Text("Sent"),
    "queued": Text("Still to go"),
    "held": Text("Held until they write"),
    "opted_out": Text("Asked for no messages"),
    "failed": Text("Failed"),
    "stopped": Text("Stopped"),
}
_DRAFT_SECONDS = 3600
_LASTS_SECONDS = 3 * 24 * 3600


def draft(tx: Tx, office: Office, actor: Actor, text: str, template: dict[str, Any] | None, audience: Audience) -> int:
    """Nothing is sent until `start`."""
    actor.require(Role.ADMIN)
    outreach.check_text(text)
    if not audience.size:
        raise OwnerError(Text("There is nobody to send it to."))
    message = Reminder(text, template, Role.GUEST, in_broadcast=True)
    return broadcasts.add(tx, actor.name, dump(message), audience, office.clock())


def start(tx: Tx, office: Office, actor: Actor, number: int) -> None:
    """A second order to send it changes nothing."""
    broadcast, now = _locked(tx, actor, number), office.clock()
    if broadcast.state in ("sending", "done"):
        return
    if broadcast.state == "stopped":
        raise OwnerError(Text("Broadcast {number} was stopped. Write a new one.", number=number))
    if now - broadcast.created_at > _DRAFT_SECONDS:
        raise OwnerError(Text("That count is over an hour old. Write the broadcast again."))
    audience = broadcast.audience
    new = [private_conversation(tx, office, typed).id for typed in audience.strangers]
    broadcasts.start(tx, number, list(dict.fromkeys([*audience.conversations, *new])), audience.opted_out, now)
    audit.record(tx, actor.name, Text("send broadcast"), f"#{number}")


def stop(tx: Tx, office: Office, actor: Actor, number: int) -> Text:
    """Discards a draft, and otherwise withdraws what has not left, held messages included. Says how that went."""
    broadcast = _locked(tx, actor, number)
    if broadcast.started_at is None:
        broadcasts.discard(tx, number)
        return Text("Discarded. Nothing was sent.")
    stopped = broadcasts.withdraw_unwritten(tx, number)
    stopped += sum(outreach.withdraw(tx, office, one) for one in broadcasts.with_unsent_letters(tx, number))
    if not stopped:
        return Text("Nothing of broadcast {number} is left to stop.", number=number)
    broadcasts.end(tx, number, "stopped", office.clock())
    audit.record(tx, actor.name, Text("stop broadcast"), f"#{number}")
    return Plural("Stopped. {count} person will not get it.", "Stopped. {count} people will not get it.", count=stopped)


def find(tx: Tx, number: int) -> Broadcast:
    if not (broadcast := broadcasts.get(tx, number)):
        raise OwnerError(Text("There is no broadcast {number}.", number=number))
    return broadcast


def message_of(broadcast: Broadcast) -> Reminder:
    """One that a long stop or outage has kept back is news no longer."""
    expires_at = (broadcast.started_at or broadcast.created_at) + _LASTS_SECONDS
    return replace(load(Reminder, broadcast.payload), expires_at=expires_at)


def question(broadcast: Broadcast) -> Text:
    return Plural("Send this to {count} person?", "Send this to {count} people?", count=broadcast.audience.size)


def warnings(broadcast: Broadcast, *, can_invite: bool) -> list[Text]:
    """What to know before agreeing. `can_invite` is whether a template that invites an answer is set."""
    audience, found = broadcast.audience, []
    if audience.outside_window:
        if message_of(broadcast).template:
            fate = Text("They get the template, which WhatsApp charges for.")
        elif can_invite:
            fate = Text("They get the template that invites an answer, and the message if they answer in three days.")
        else:
            fate = Text("With no template, they get it only if they write in the next three days.")
        outside = Text("On WhatsApp, and silent for over 24 hours: {count}.", count=audience.outside_window)
        found.append(join(" ", [outside, fate]))
    if audience.opted_out:
        found.append(Text("Left out, since they asked for no messages: {count}.", count=len(audience.opted_out)))
    return found


def outcomes(tx: Tx, office: Office, number: int) -> list[tuple[int, str, str | None]]:
    """For each recipient: their conversation, a key of `OUTCOMES`, and the reason if it did not go."""

    def outcome(status: Status) -> str:
        return "stopped" if status.reason == WITHDRAWN else status.state

    return [(one, outcome(status), status.reason) for one, status in statuses(tx, number, office.clock()).items()]


def tally(found: Iterable[tuple[int, str, str | None]]) -> dict[str, int]:
    counts = Counter(outcome for _, outcome, _ in found)
    return {outcome: counts[outcome] for outcome in OUTCOMES if counts[outcome]}


def summary(counts: dict[str, int]) -> Text:
    return join("\n", (join(": ", [OUTCOMES[outcome], count]) for outcome, count in counts.items()))


def _locked(tx: Tx, actor: Actor, number: int) -> Broadcast:
    actor.require(Role.ADMIN)
    broadcasts.lock(tx)
    return find(tx, number)
