"""A desk that is the team's own system. Events reach it through the outbox, so they are ordered and retried."""

import hmac
import json
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

import aiohttp

from balcao.channels.base import Address, Channel, Chunk, NotSent, Outgoing, Receiver, Refused
from balcao.delivery.context import with_context
from balcao.delivery.desks.base import Desk, DeskEvent
from balcao.delivery.links import FileLinks
from balcao.store import outbox
from balcao.store.database import Tx, dump
from balcao.store.files import Attachment
from balcao.store.letters import Body
from balcao.store.outages import WEBHOOK, webhook_of
from balcao.store.transcript import Context, Line
from balcao.workspace.teams.team import DeskWebhook, Teams
from balcao_messages import Language, Text

_LINK_SECONDS = 48 * 3600
_TIMEOUT = aiohttp.ClientTimeout(total=10)


@dataclass(frozen=True, slots=True)
class WebhookDesk(Desk):
    links: FileLinks
    language: Language
    is_shared = True

    def providers(self, team: str) -> set[str]:
        return {webhook_of(team)}

    def post(self, tx: Tx, event: DeskEvent) -> None:
        handoff, contact = event.handoff, event.contact
        document: dict[str, object] = {
            "id": str(uuid.uuid4()),
            "type": f"handoff.{event.type}",
            "at": _iso(event.at),
            "handoff": handoff.id,
            "team": handoff.team,
            "contact": {"channel": contact.channel, "id": contact.ids[0], "name": contact.name, "phone": contact.phone},
            "text": event.text,
            "files": self._files(event.files),
            **self._context(event.context),
        }
        if event.type == "opened":
            messages = [self._message(line) for line in event.lines]
            document |= {"reason": handoff.reason, "summary": handoff.summary, "messages": messages}
        to, body = Address(WebhookChannel.name, f"{handoff.id} {handoff.team}"), Body(dump(document))
        outbox.add(tx, to, "event", body, event.at, handoff.conversation_id, event.turn_id, handoff.id)

    def _message(self, line: Line) -> dict[str, object]:
        text, files = with_context(line, self.language), self._files(line.files)
        return {"author": line.author, "text": text, "at": _iso(line.at), "files": files, **self._context(line.context)}

    def _context(self, context: Context | None) -> dict[str, object]:
        return {"context": asdict(context) | {"quoted_files": self._files(context.quoted_files)}} if context else {}

    def _files(self, files: Sequence[Attachment]) -> list[dict[str, str | None]]:
        return [
            {"name": f.name, "content_type": f.content_type, "url": self.links.url(f.file_id, f.name, _LINK_SECONDS)}
            for f in files
        ]


class WebhookChannel(Channel):
    """Carries those events. Each hand-off is a chat, `NUMBER TEAM`, so one that keeps failing holds up no other."""

    name = WEBHOOK

    def __init__(self, teams: Callable[[], Teams]) -> None:
        self._teams = teams
        self._working: set[DeskWebhook] = set()
        """Those that have taken an event."""

    async def listen(self, receiver: Receiver) -> None:
        """Replies come by their own route."""

    def split(self, text: str, *, markdown: bool) -> list[Chunk]:
        return [Chunk(text, text)]

    async def send(self, to: Address, message: Outgoing) -> str:
        name = to.chat.partition(" ")[2]
        team = (teams := self._teams()).find(name)
        if not team and teams.has_mistakes:
            raise NotSent(Text("external_skills.yaml has a mistake, so the team's webhook_url is not known"))
        if not team or not team.webhook or not message.chunk:
            raise Refused(Text('"{name}" no longer has a webhook_url', name=name))
        body, stamp = message.chunk.plain.encode(), str(int(time.time()))
        signature = hmac.new(team.webhook.secret.encode(), f"{stamp}.".encode() + body, "sha256").hexdigest()
        headers = {
            "Content-Type": "application/json",
            "X-Balcao-Timestamp": stamp,
            "X-Balcao-Signature": f"sha256={signature}",
        }
        try:
            async with aiohttp.request(
                "POST", team.webhook.url, data=body, headers=headers, timeout=_TIMEOUT, allow_redirects=False
            ) as response:
                status, is_page = response.status, response.content_type == "text/html"
        except (TimeoutError, aiohttp.ClientError) as error:
            # Each event has an id by which its receiver drops a repeat, so any doubt is retried.
            raise NotSent(Text("the team's webhook did not answer ({error})", error=type(error).__name__)) from error
        if status >= 300:
            has_worked = team.webhook in self._working or json.loads(body)["type"] != "handoff.opened"
            failure = NotSent if _will_pass(status, is_page=is_page, has_worked=has_worked) else Refused
            raise failure(Text("the team's webhook answered {status}", status=status))
        self._working.add(team.webhook)
        return stamp


def _will_pass(status: int, *, is_page: bool, has_worked: bool) -> bool:
    """A secret that has never worked is simply wrong, unless a web page shows that a gateway answered."""
    if status in (401, 403):
        return has_worked or is_page
    return status >= 500 or status in (404, 408, 429)


def _iso(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
