"""The day's tokens: who may still spend them, and when the admins are told."""

from balcao.conversation.turn.parts import Parts
from balcao.settings import Settings
from balcao.store import meta, usage
from balcao.store.database import Tx
from balcao_messages import Text

_NEARLY = 0.8
_NEARLY_SPENT = Text(
    "⚠️ I have used 80% of today's {budget} tokens. When they run out, I answer without my AI model until midnight. "
    "/usage shows who spent them, and BALCAO_DAILY_TOKENS sets the limit."
)
_SPENT = Text(
    "⚠️ I have used all of today's {budget} tokens, and answer without my AI model until midnight. "
    "/usage shows who spent them, and BALCAO_DAILY_TOKENS sets the limit."
)
_SPENT_BY_GUESTS = Text(
    "⚠️ Guests have used their share of today's tokens, and get no AI answers until midnight. Customers still do. "
    "BALCAO_GUEST_PERCENT sets the share."
)


def has_limits(settings: Settings) -> bool:
    return bool(settings.balcao_daily_tokens or settings.balcao_sender_daily_tokens)


def refusal(tx: Tx, settings: Settings, day: str, contact_id: int, is_guest: bool, uncommitted: int) -> Text | None:
    """Why this sender may not call the model now, if that is so."""
    limits: list[tuple[str, float, float]] = []
    if settings.balcao_daily_tokens:
        by_all, by_guests = _counted(tx, settings, day)
        limits.append(("BALCAO_DAILY_TOKENS", settings.balcao_daily_tokens, by_all))
        if is_guest:
            limits.append(("BALCAO_GUEST_PERCENT", _guests_share(settings), by_guests))
    if settings.balcao_sender_daily_tokens and contact_id not in (usage.TASKS, usage.DRAFTS):
        own = usage.spent(tx, day, contact_id)
        limits.append(("BALCAO_SENDER_DAILY_TOKENS", settings.balcao_sender_daily_tokens, own))
    for setting, limit, spent in limits:
        if spent + uncommitted >= limit:
            return Text("today's {setting} of {budget} is spent", setting=setting, budget=round(limit))
    return None


def warn_admins(tx: Tx, parts: Parts, day: str) -> None:
    """Each warning goes once a day, or again if the limit has been changed."""
    settings = parts.settings
    if not (budget := settings.balcao_daily_tokens):
        return

    def warn(key: str, text: Text) -> None:
        # The read spares the day's later turns a wait for this row's lock.
        if meta.get(tx, key) != (occasion := f"{day} {budget}") and meta.change(tx, key, occasion):
            parts.alerts.send(tx, Text(text, budget=budget))

    by_all, by_guests = _counted(tx, settings, day)
    if by_all >= budget:
        warn("warned that the tokens are spent", _SPENT)
    elif by_all >= _NEARLY * budget:
        warn("warned that the tokens are nearly spent", _NEARLY_SPENT)
    if by_all < budget and 0 < _guests_share(settings) <= by_guests:
        warn("warned that the guests' tokens are spent", _SPENT_BY_GUESTS)


def _guests_share(settings: Settings) -> float:
    return settings.balcao_daily_tokens * settings.balcao_guest_percent / 100


def _counted(tx: Tx, settings: Settings, day: str) -> tuple[float, float]:
    """Everyone's tokens, and the guests'. Guests who write at once can pass their share, but not at others' cost."""
    by_all, by_guests = usage.totals(tx, day)
    return by_all - max(by_guests - _guests_share(settings), 0), by_guests
