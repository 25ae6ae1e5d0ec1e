"""Records which providers are failing, for every node to show, and tells the admins when that begins and ends."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import structlog

from balcao.channels.base import Channel
from balcao.common.clock import Clock
from balcao.delivery.failures import DeliveryFailures
from balcao.delivery.providers import Provider
from balcao.store import outages, outbox
from balcao.store.database import Database, Tx
from balcao.store.outages import WEBHOOK, Outage
from balcao_messages import Plural, Text, join, recognise

log = structlog.get_logger()

ANNOUNCE_SECONDS = 20
"""With a send's time-out of 30 s, the admins still hear within a minute."""
_THROTTLED_SECONDS = 50
"""One busy group may be asked to pause for most of a minute."""
_SHOW_SECONDS = 3
_FIRST_LISTEN_SECONDS = 15
_NAMES = {"telegram": "Telegram", "whatsapp": "WhatsApp"}


def describe(provider: str, outage: Outage, waiting: int, clock: Clock) -> Text:
    """What is wrong, and how many messages wait."""
    reason = recognise(outage.reason.rstrip("."))
    values = {"provider": _name(provider), "since": _moment(outage.since, clock), "reason": reason}
    if not outage.sending:
        return Text("Messages cannot be received from {provider} since {since}: {reason}.", **values)
    return Plural(
        "Sending to {provider} has been failing since {since}: {reason}. {count} message waits, and will go by itself.",
        "Sending to {provider} has been failing since {since}: {reason}. "
        "{count} messages wait, and will go by themselves.",
        count=waiting,
        **values,
    )


def count_waiting(tx: Tx) -> Counter[str]:
    """The letters that wait, by provider."""
    counts: Counter[str] = Counter()
    for channel, chat, letters in outbox.count_by_chat(tx):
        counts[outages.provider_of(channel, chat)] += letters
    return counts


class OutageMonitor:
    def __init__(self, db: Database, clock: Clock, failures: DeliveryFailures) -> None:
        self._db, self._clock, self._worded = db, clock, failures.worded
        self._alerts = failures.alerts
        self._recorded: dict[str, Outage] = {}
        self._started = 0.0

    async def start(self) -> dict[str, Outage]:
        """Go on from what the sender before this one recorded, and give that."""
        self._recorded, self._started = await self._db.write_with_retry(outages.current), time.monotonic()
        return self._recorded

    async def check(self, providers: Mapping[str, Provider], channels: Mapping[str, Channel]) -> None:
        """Writes only when something has changed."""
        found = {
            name: outage
            for name in {*providers, *channels}
            if (outage := self._outage(name, providers.get(name), channels.get(name)))
        }
        if found != self._recorded:
            # A webhook that was renamed or removed, or a channel that is now off, has not been seen to work.
            working = {*channels, *(name for name, provider in providers.items() if not provider.was_given_up)}
            await self._db.write(self._record, found, working)
            self._recorded = found

    def _outage(self, name: str, provider: Provider | None, channel: Channel | None) -> Outage | None:
        now, known, patience = self._clock(), self._recorded.get(name), ANNOUNCE_SECONDS
        if provider and provider.since is not None and (provider.is_down or now - provider.since >= _SHOW_SECONDS):
            outage = Outage(provider.since, provider.reason)
            if provider.only_throttled and not provider.is_down:
                patience = _THROTTLED_SECONDS
        elif channel and channel.trouble:
            outage = Outage(now, self._worded(channel.trouble), sending=False)
        else:
            # A channel that has only just begun to listen has not met its trouble again yet.
            too_soon = time.monotonic() - self._started < _FIRST_LISTEN_SECONDS
            return known if known and not known.sending and too_soon else None
        since = known.since if known else outage.since
        return replace(outage, since=since, announced=bool(known and known.announced) or now - since >= patience)

    def _record(self, tx: Tx, found: dict[str, Outage], working: set[str]) -> None:
        before = outages.current(tx)
        outages.save(tx, found)
        tx.signal("outages")
        announced = {name for name, outage in before.items() if outage.announced}
        for name, outage in found.items():
            if outage.announced and name not in announced:
                self._announce(tx, name, outage)
        for name in announced - found.keys():
            outbox.withdraw_alerts(tx, f"outage of {name}", self._clock())
            if name in working:
                self._announce_end(tx, name, before[name])

    def _announce(self, tx: Tx, provider: str, outage: Outage) -> None:
        news = describe(provider, outage, count_waiting(tx)[provider], self._clock)
        log.error("a provider is failing", provider=provider, reason=outage.reason)
        self._alerts.send(
            tx,
            join(" ", ("🔴", news)),
            except_at=lambda chat: outage.sending and chat.channel == provider,
            kind=f"outage of {provider}",
        )

    def _announce_end(self, tx: Tx, provider: str, outage: Outage) -> None:
        """It names the cause again, for the admins who could not be told at the time."""
        log.info("a provider works again", provider=provider)
        news = Text(
            "✅ The trouble with {provider} has passed, and what waited is on its way. It began at {since}: {reason}",
            provider=_name(provider),
            since=_moment(outage.since, self._clock),
            reason=recognise(outage.reason),
        )
        self._alerts.send(tx, news, kind=f"recovery of {provider}")


def _name(provider: str) -> str:
    channel, _, team = provider.partition(" ")
    return Text("the webhook of {team}", team=team) if channel == WEBHOOK else _NAMES.get(channel, channel)


def _moment(at: float, clock: Clock) -> str:
    then = clock.local(at)
    return f"{then:%H:%M}" if then.date() == clock.now().date() else f"{then:%Y-%m-%d %H:%M}"
