"""A turn at work. What it says and changes is gathered here, and committed together."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from typing import Any, Concatenate, ParamSpec, TypeVar

from actions_sdk.core.paths import deep_merge
from balcao.channels.base import Incoming
from balcao.channels.markdown import to_plain
from balcao.common.roles import Role
from balcao.common.text import opening
from balcao.conversation.turn.claim import Claim, opening_lines
from balcao.conversation.turn.meter import Meter
from balcao.conversation.turn.parts import Parts
from balcao.conversation.turn.session import ModelMessage, Progress
from balcao.conversation.turn.trace import Trace
from balcao.office.office import Office
from balcao.store import conversations, inbox, offers, outbox, transcript, turns
from balcao.store.database import Tx, dump, load
from balcao.store.files import Attachment
from balcao.store.letters import Body, LetterKind
from balcao.store.offers import Offer, OpenOffer
from balcao.store.transcript import Line
from balcao.workspace.knowledge.base import Grounding
from balcao_messages import Text, translate

P = ParamSpec("P")
T = TypeVar("T")


class Turn:
    def __init__(self, parts: Parts, claim: Claim) -> None:
        self.parts = parts
        self.office: Office = parts
        self.trust, self.desks, self.channels = parts.trust, parts.desks, parts.channels
        self.knowledge = parts.plugins.knowledge
        self.settings, self.clock, self.redact, self.read = parts.settings, parts.clock, parts.redact, parts.db.read
        self.claim = claim
        self.id = claim.attempt.id
        self.conversation = claim.conversation
        self.contact = claim.contact
        self.role = claim.role
        self.session = claim.session
        self.handoff = claim.handoff
        self.plugins = parts.plugins.current
        self.language = parts.settings.balcao_language
        self.incoming = [payload for payload in claim.payloads if isinstance(payload, Incoming)]
        self.lines = opening_lines(claim.events, claim.payloads, claim.handoff)
        """The transcript's line for each incoming message."""
        self.memory_layers = claim.memory
        self.documents: Grounding | None = None
        """What the search found for this turn's question, once it has been made."""
        self.progress = load(Progress, claim.attempt.progress)
        self.trace = Trace(parts.clock, json.loads(claim.attempt.trace or "[]"))
        self._writes: list[Callable[[Tx], object]] = []
        # The meter does not refer back to the turn, which is then freed as it ends, with no work for the collector.
        self.model = Meter(parts, claim.contact.id, self.trace, self._writes.append, is_guest=claim.role is Role.GUEST)
        self._step = claim.attempt.step
        self._session_number = claim.session.number

    @property
    def is_private(self) -> bool:
        """Whether memory and hand-off are open to this sender here."""
        return self.role is not Role.GUEST and not self.conversation.address.is_group

    @property
    def memory(self) -> dict[str, Any]:
        return reduce(deep_merge, self.memory_layers.values(), {})

    @property
    def confirmed(self) -> bool:
        """Whether the sender has said yes to the call that is running."""
        call, messages = self.progress.confirmed, self.progress.messages
        return call is not None and not any(message.get("tool_call_id") == call for message in messages)

    def now(self) -> float:
        return self.clock()

    def text(self, text: Text, /, **values: object) -> str:
        return text(self.language, **values)

    def queue_reply(
        self,
        text: str,
        *,
        kind: LetterKind = "bot",
        author: transcript.Author = "bot",
        markdown: bool = False,
        file: Attachment | None = None,
        offer: Offer | None = None,
        in_history: bool = False,
    ) -> None:
        """Write to the sender at the turn's next commit, word for word unless it is Markdown or a `Text`.

        With `in_history`, the model later sees the text as its own.
        """
        text = translate(text, self.language)
        body = Body(text, markdown, file_id=file.file_id if file else None)
        body = self.with_offer(body, offer) if offer else body
        # The transcript is shown as it is, so it gets no escapes. The model's replies seldom need reading for that.
        shown = to_plain(text) if markdown and (author == "system" or "\\" in text) else text
        self.defer(self.write_to_outbox, kind, body, Line(author, shown, self.now(), files=(file,) if file else ()))
        if in_history:
            self.add_to_history({"role": "assistant", "content": text})

    def queue_notice(self, text: str, *, markdown: bool = False, offer: Offer | None = None) -> None:
        """Answer in the engine's own words, which the model never sees."""
        self.queue_reply(text, kind="reply", author="system", markdown=markdown, offer=offer)

    def queue_alert(self, text: str, kind: str) -> None:
        """Tell the admins about this conversation, at the turn's next commit."""
        self.defer(self.parts.alerts.send, text, self.conversation.id, kind=kind)

    def with_offer(self, body: Body, offer: Offer) -> Body:
        """Give a letter of this turn's its buttons. A typed number or label now answers it, and no earlier question."""
        offer, before = replace(offer, access=offer.access or self.role), self.session.offer
        # The buttons of a menu go on working when the same menu is shown again.
        token = before.token if before and before.offer == offer and not (offer.once or offer.lasts) else None
        text = opening(self.redact(body.text))
        opened = OpenOffer(token or offers.new_token(), offer, self.now(), text, self.id, bool(body.template))
        self.session.confirmation, self.session.offer, self.session.offer_is_last = None, opened, True
        if offer.lasts:
            self.defer(offers.add, opened, self.conversation.address, self.contact.id, self.conversation.id)
        return opened.shown_in(body)

    def add_to_history(self, message: ModelMessage) -> None:
        """Add to what the model sees of this turn, now and for the rest of the session."""
        self.progress.messages.append(message | {"content": self.redact(message["content"] or "")})

    def write_to_outbox(self, tx: Tx, kind: LetterKind, body: Body, line: Line) -> None:
        self.write_to_transcript(tx, line)
        outbox.add(tx, self.conversation.address, kind, body, line.at, self.conversation.id, self.id)

    def write_to_transcript(self, tx: Tx, line: Line) -> None:
        transcript.add(tx, self.conversation.id, self._session_number, self.id, line)

    def amend_lines(self, lines: list[Line]) -> None:
        self.lines = lines
        self.defer(transcript.amend, self.conversation.id, self.id, lines)

    def end_session(self, *, afresh: bool = True) -> None:
        """This turn stays with the session that it ends."""
        self.session = self.session.next(afresh=afresh)

    def defer(self, change: Callable[Concatenate[Tx, P], object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Make `change` part of the turn's next commit."""
        self._writes.append(lambda tx: change(tx, *args, **kwargs))

    async def commit_now(self, change: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Commit `change` now and by itself, if this turn still holds its conversation."""

        def fenced(tx: Tx) -> T:
            conversations.fence(tx, self.conversation)
            return change(tx, *args, **kwargs)

        return await self.parts.db.write(fenced)

    async def checkpoint(self) -> None:
        """Commit a step, from which the turn would go on after a crash."""
        await self._commit(
            partial(turns.save, turn_id=self.id, step=self._step, progress=dump(self.progress), trace=self._trace())
        )

    async def finish(self, outcome: inbox.Outcome) -> None:
        history = dump(self.progress.messages) if self.progress.messages else None
        step, trace, now = self._step, self._trace(), self.now()

        def close(tx: Tx) -> None:
            turns.finish(tx, self.id, step, self._session_number, outcome, history, trace, now)
            inbox.settle(tx, self.claim.events, outcome)

        await self._commit(close)

    async def _commit(self, mark_step: Callable[[Tx], None]) -> None:
        session = dump(self.session)

        def commit(tx: Tx) -> None:
            conversations.fence(tx, self.conversation, session)
            mark_step(tx)
            for write in self._writes:
                write(tx)

        await self.parts.db.write_with_retry(commit)
        self._writes.clear()
        self._step += 1
        self.model.committed()

    def _trace(self) -> str:
        plain = dump(self.trace.entries)
        return dump(self.redact.within(self.trace.entries)) if self.redact.is_in_json(plain) else plain
