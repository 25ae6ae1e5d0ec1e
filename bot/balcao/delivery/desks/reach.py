"""Whether a person can be reached in their own chat, as far as can be known without sending."""

from collections.abc import Mapping
from dataclasses import dataclass

from balcao.channels.base import Channel
from balcao.common.clock import Clock
from balcao.delivery import templates
from balcao.delivery.failures import WINDOW_MARGIN
from balcao.settings import Settings
from balcao.store import desk_letters
from balcao.store.database import Tx
from balcao.trust import ListedPerson
from balcao_messages import Text, recognise

_REFUSAL_SECONDS = 24 * 3600
_NO_TEMPLATE = Text(
    "nobody there has written to the bot in the last 24 hours, and no template can call them (see the dashboard's "
    "Channels page, or set {setting})"
)
_OPTED_OUT = Text("nobody there has written to the bot in the last 24 hours, and one has sent /stop")


@dataclass(frozen=True, slots=True)
class Reach:
    channels: Mapping[str, Channel]
    clock: Clock
    settings: Settings

    def why_not(self, tx: Tx, person: ListedPerson) -> Text | None:
        """None if free text gets to them, or a template can call them."""
        if not self._is_in_window(person):
            if not templates.calling(tx, self.settings):
                return Text(_NO_TEMPLATE, setting=self.settings.reopen_template_setting)
            if person.contact and person.contact.opted_out:
                return _OPTED_OUT
        return self.refusal(tx, person)

    def is_open(self, tx: Tx, person: ListedPerson) -> bool:
        return self._is_in_window(person) and not self.refusal(tx, person)

    def refusal(self, tx: Tx, person: ListedPerson) -> Text | None:
        """A chat that has refused a letter counts as shut for a day, or until its owner writes."""
        since = max(person.contact.seen_at if person.contact else 0, self.clock() - _REFUSAL_SECONDS)
        reason = desk_letters.last_refusal(tx, person.chat, since)
        return recognise(reason) if reason else None

    def _is_in_window(self, person: ListedPerson) -> bool:
        if not (window := self.channels[person.chat.channel].limits.reply_window):
            return True
        return person.contact is not None and person.contact.seen_at >= self.clock() - window + WINDOW_MARGIN
