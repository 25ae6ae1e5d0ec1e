"""Whether a provider is up or down, judged by its recent sends, and so whose fault a failure is."""

import math
import random
import time
from collections import Counter
from dataclasses import dataclass

from balcao.store.outages import Outage

CHATS_TO_BE_DOWN = 3
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 20
RECENT_SECONDS = 150
"""Long enough, at the longest pause, for a letter to use up its tries."""


def pause_after(failures: int) -> float:
    """Doubles with each failure."""
    pause = min(FIRST_PAUSE * 2.0 ** min(failures - 1, 30), LONGEST_PAUSE)
    return pause * random.uniform(0.8, 1) if failures else 0


@dataclass(frozen=True, slots=True)
class SendCounts:
    """The sends that a provider has taken since this sender started."""

    sent: int = 0
    after_failing: int = 0
    """Those among them that had failed before."""


class Provider:
    def __init__(self, outage: Outage | None = None) -> None:
        """With `outage`, it was failing when the sender before this one stopped."""
        self.since = outage.since if outage else None
        """The first failure since it last took a send."""
        self.reason = outage.reason if outage else ""
        self.is_down = outage is not None
        self.only_throttled = False
        """Every one of those failures only asked for a pause."""
        self.failures: Counter[str] = Counter()
        """Those failures, by chat."""
        self.tally = SendCounts()
        self.recovered_at = -math.inf
        """When it last came up, by the monotonic clock."""
        self._sent_at = -math.inf
        self.was_given_up = False
        """It stopped failing only because no letter was left to try."""
        self.list_failing_since: float | None = None
        """The first failure to read its list of sent messages since that last worked."""

    def took_send(self, *, after_failing: bool) -> None:
        self.tally = SendCounts(self.tally.sent + 1, self.tally.after_failing + after_failing)
        self._sent_at, self.was_given_up = time.monotonic(), False
        if self.is_down:
            self.recovered_at = self._sent_at
        self._clear()

    def has_no_letters(self) -> None:
        """With nothing left to probe it, it would count as failing for ever."""
        if self.since is not None:
            self.was_given_up = True
            self._clear()

    def failed(self, chat: str, reason: str, now: float, *, throttled: bool) -> None:
        if self.since is None:
            self.since, self.only_throttled = now, True
        self.reason, self.only_throttled = reason, self.only_throttled and throttled
        self.failures[chat] += 1
        self.is_down = self.is_down or len(self.failures) >= CHATS_TO_BE_DOWN

    def _clear(self) -> None:
        self.since, self.is_down = None, False
        self.failures.clear()

    def was_well_lately(self, earlier: SendCounts) -> bool:
        """Weaker evidence, for a quiet bot: it took a send a short while ago, and no other chat has failed since."""
        is_recent = time.monotonic() - self._sent_at < RECENT_SECONDS
        return is_recent and self.since is None and self.tally == earlier

    def was_well_since(self, earlier: SendCounts) -> bool:
        """Whether it has taken other sends since then, each at its first try.

        Only that shows a failure to be the letter's own. Where others go through after failing, the provider is
        coming back from an outage, or fails at random.
        """
        return not self.is_down and self.tally.sent > earlier.sent and self.tally.after_failing == earlier.after_failing
