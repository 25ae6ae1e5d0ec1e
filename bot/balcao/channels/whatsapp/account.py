"""The owner's account with a provider: whose number it is, where its messages go, and its templates."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Literal

from balcao.channels.whatsapp.wordings import Wording
from balcao.settings import Settings

TemplateState = Literal["unsubmitted", "pending", "approved", "rejected", "paused"]

TIMEOUT_SECONDS = 10
_STATES: dict[str, TemplateState] = {
    "": "unsubmitted",
    "unsubmitted": "unsubmitted",
    "received": "pending",
    "pending": "pending",
    "in_appeal": "pending",
    "approved": "approved",
    "rejected": "rejected",
}


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    number: str
    """With its + and country code."""
    webhook: str | None = None
    """Where the provider sends what customers write. None if it does not say."""
    cautions: tuple[str, ...] = ()
    """What lets the bot work today, and will stop it later."""


@dataclass(frozen=True, slots=True)
class Review:
    """Where one template stands with WhatsApp."""

    sid: str
    state: TemplateState
    reason: str = ""
    is_marketing: bool = False
    """WhatsApp may move a template to that category, which costs more."""


def review(sid: str, status: str | None, reason: str | None, category: str | None) -> Review:
    """From a provider's words. Any other state, such as disabled, counts as paused."""
    state = _STATES.get((status or "").lower(), "paused")
    return Review(sid, state, "" if reason in (None, "NONE") else str(reason), (category or "").upper() == "MARKETING")


class Account(ABC):
    """Each call raises `SendError`, in words for the owner."""

    no_templates: str | None = None
    """Why this account can have none of ours."""

    @abstractmethod
    async def profile(self) -> Profile:
        """Checks the credentials, and that the number can send with them. Changes nothing."""

    @abstractmethod
    async def templates(self) -> dict[str, Review]:
        """By name."""

    @abstractmethod
    async def submit(self, wording: Wording, begun: Review | None) -> None:
        """`begun` is what an earlier try made, and did not get to submit."""

    @abstractmethod
    async def close(self) -> None: ...

    async def subscribe(self) -> None:
        """Whatever the provider needs, besides the webhook's address, before it sends messages there."""
        return


@asynccontextmanager
async def open_account(settings: Settings) -> AsyncIterator[Account]:
    """Apart from any running channel, so that settings can be tried before they are saved."""
    account: Account
    if settings.whatsapp_provider == "meta":
        from balcao.channels.whatsapp.meta.account import MetaAccount

        account = MetaAccount(settings)
    else:
        from balcao.channels.whatsapp.twilio.account import TwilioAccount

        account = TwilioAccount(settings)
    try:
        yield account
    finally:
        await account.close()
