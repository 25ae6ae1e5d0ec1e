"""What a conversation remembers between turns, and what a turn remembers between its steps."""

from dataclasses import dataclass, field
from typing import Any

from balcao.common.roles import Role
from balcao.store.contacts import Contact
from balcao.store.offers import OpenOffer

IDLE_SECONDS = 3 * 3600
ModelMessage = dict[str, Any]
"""One message of a Chat Completions request."""


@dataclass(slots=True)
class Confirmation:
    """A call that waits for the sender's yes."""

    token: str
    action: str
    arguments: dict[str, Any]
    question: str
    asked_in_turn: int
    expires_at: float
    request: ModelMessage | None
    """The model's message that asked for the call; None when a command did."""

    def answer_in(self, button: str) -> bool | None:
        return {f"yes:{self.token}": True, f"no:{self.token}": False}.get(button)


@dataclass(slots=True)
class Leaving:
    """A transfer that found its team closed, or out of reach. What the customer writes next is kept for that team."""

    team: str
    reason: str
    summary: str
    notice: str
    until: float | None
    """When the team was to open, which ends the invitation."""
    acknowledged: bool = False
    out_of_reach: bool = False


@dataclass(frozen=True, slots=True)
class Rounds:
    """How much the latest messages look like a machine's answers to ours."""

    repeats: int = 0
    quick: int = 0
    delay: float = 0
    """The seconds that the last one took to come."""


@dataclass(frozen=True, slots=True)
class LastSent:
    text: str
    at: float


@dataclass(slots=True)
class Session:
    number: int = 1
    role: Role = Role.GUEST
    demotions: int = 0
    last_at: float = 0
    clock_shown: float = 0
    """The time that the prompt tells."""
    state: dict[str, Any] = field(default_factory=dict)
    skills: list[str] = field(default_factory=list)
    offer: OpenOffer | None = None
    """The latest choices."""
    offer_is_last: bool = False
    """Nothing has been said since, so a number or a label picks from them."""
    confirmation: Confirmation | None = None
    leaving: Leaving | None = None
    follows_on: bool = False
    """The session before merely ran out, and its last message has yet to be looked up."""
    before: LastSent | None = None
    stored_parts: list[str] = field(default_factory=list)
    """The digests of the last request's pieces, which the next need not store."""
    rounds: Rounds = Rounds()

    def outranks(self, contact: Contact, role: Role) -> bool:
        """Whether the contact has been demoted since this session began."""
        return contact.demotions != self.demotions or not role.may(self.role)

    def drop_questions(self) -> None:
        """Something else has been said, so a yes or a number no longer answers the engine."""
        self.confirmation, self.offer_is_last = None, False

    def next(self, *, afresh: bool) -> "Session":
        """Unless it starts `afresh`, it knows the last thing sent, and questions and invitations still stand."""
        kept = (self.number + 1, self.role, self.demotions, self.last_at)
        session = Session(*kept, follows_on=not afresh, rounds=self.rounds)
        if not afresh:
            session.leaving, session.confirmation = self.leaving, self.confirmation
            session.offer, session.offer_is_last = self.offer, self.offer_is_last
        return session


@dataclass(slots=True)
class Progress:
    """Committed round each action, so that an interrupted turn goes on from its last step."""

    messages: list[ModelMessage] = field(default_factory=list)
    photos: list[str] = field(default_factory=list)
    rounds: int = 0
    started: str | None = None
    """The call whose action may be running."""
    confirmed: str | None = None
    """The call to which the sender has said yes."""
    expired: str | None = None
    """The call to which they said yes too late, and which asks again."""
    direct: bool = False
    """A command or a pick made the call, so its result is shown as it is and no model is asked."""
    closing: bool = False
    """The session ends with this turn."""
    acted: bool = False
    unknown: list[str] = field(default_factory=list)
    """The actions that were cut off, and may not run again in this turn."""
    drafts: list[str] = field(default_factory=list)
    """What the model has written for the sender, and has not been sent yet."""
    drafts_in_doubt: bool = False
    stopped_amounts: list[str] = field(default_factory=list)
    """The invented prices for which the model has been given its one more try."""
