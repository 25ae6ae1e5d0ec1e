"""Tells the admins, in their own chats."""

from collections.abc import Callable

from balcao.channels.base import Address
from balcao.common.clock import Clock
from balcao.common.redaction import Redactor
from balcao.store import outbox
from balcao.store.database import Tx
from balcao.store.letters import Body
from balcao.trust import Trust
from balcao_messages import Language, translate


class Alerts:
    def __init__(self, trust: Trust, clock: Clock, redact: Redactor, language: Language) -> None:
        self._trust, self._clock, self._redact, self._language = trust, clock, redact, language

    def send(
        self,
        tx: Tx,
        text: str,
        about_conversation: int | None = None,
        except_at: Callable[[Address], bool] | None = None,
        *,
        kind: str = "",
    ) -> None:
        """Alerts of one `kind`, such as "set aside", leave as one that counts them. One with no kind goes alone.

        Each is stored apart, so that erasing a contact removes those about their conversation.
        """
        body = Body(self._redact(translate(text, self._language)), alert_kind=kind)
        for chat in self._trust.admin_chats(tx):
            if not (except_at and except_at(chat)):
                outbox.add(tx, chat, "alert", body, self._clock(), about_conversation)
