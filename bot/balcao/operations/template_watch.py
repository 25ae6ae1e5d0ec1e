"""Follows our templates through WhatsApp's review, and tells the admins of each verdict."""

import structlog

from balcao.conversation.turn.parts import Parts
from balcao.delivery import templates
from balcao.delivery.templates import Standing
from balcao.errors import OwnerError
from balcao.office import whatsapp_account
from balcao.store.database import Tx
from balcao_messages import Text

log = structlog.get_logger()

_PENDING_SECONDS = 60
_SETTLED_SECONDS = 3600
"""WhatsApp can pause a template long after approving it."""


class TemplateWatch:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._looked_at = 0.0

    async def tick(self) -> None:
        """Nothing is asked of the provider until someone has opened the WhatsApp page."""
        parts, now = self._parts, self._parts.clock()
        if not parts.settings.whatsapp_provider or 0 <= now - self._looked_at < _PENDING_SECONDS:
            return
        self._looked_at = now
        if not (before := await parts.db.read(templates.last_standing)):
            return
        is_same = before.account == templates.account_of(parts.settings)
        is_pending = any(one.state == "pending" for one in before.templates.values())
        will_change = is_pending or before.unread or whatsapp_account.delivered_elsewhere(before, parts.settings)
        if is_same and not will_change and 0 <= now - before.checked_at < _SETTLED_SECONDS:
            return
        try:
            after = await whatsapp_account.look(parts)
        except OwnerError as error:
            log.warning("the templates' state could not be read", reason=str(error))
            return
        if is_same:
            await parts.db.write(self._tell, before, after)
        elif before.templates and (news := whatsapp_account.lacking(after)):  # as after a change of language
            await parts.db.write(parts.alerts.send, news)

    def _tell(self, tx: Tx, before: Standing, after: Standing) -> None:
        for purpose, title in whatsapp_account.TITLES.items():
            old, new = before.templates.get(purpose), after.templates.get(purpose)
            if not (old and new) or old.state == new.state:
                continue
            approval = Text("WhatsApp has approved the template “{title}”, and I now use it.", title=title)
            if news := approval if new.state == "approved" else whatsapp_account.refusal_of(purpose, new):
                self._parts.alerts.send(tx, news)
