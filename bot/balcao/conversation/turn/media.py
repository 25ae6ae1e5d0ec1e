"""Fetches an incoming file from its channel, and stores it for the conversation."""

from collections.abc import Sequence

from actions_sdk.core.content_types import extension_of
from balcao.channels.base import Media, MediaError, MediaTooLarge
from balcao.conversation.turn import texts
from balcao.conversation.turn.turn import Turn
from balcao.store import files
from balcao.store.database import StoreUnavailable
from balcao.store.files import Attachment
from balcao_messages import Text

_TRIES_BEFORE_ALERT = 3
_LONGEST_PAUSE_SECONDS = 15
_NO_ROOM = Text("⚠️ A file in the conversation with {who} cannot be stored, and the conversation waits for it. {reason}")

Fetched = Attachment | str
"""The file, or else the sentence that tells its sender why there is none."""


async def fetch(turn: Turn, channel: str, media: Media) -> Fetched:
    settings = turn.settings
    if media.kind == "other" or is_animation(media) or not media.ref or channel not in turn.channels:
        return turn.text(texts.CANNOT_OPEN)
    try:
        with turn.trace.span("download", kind=media.kind):
            data = await turn.channels[channel].download(media, settings.max_file_bytes)
    except MediaTooLarge:
        return turn.text(texts.TOO_LARGE, limit=settings.balcao_max_file_mb)
    except MediaError:
        return turn.text(texts.NOT_FETCHED)
    name = media.name or media.kind + extension_of(media.content_type)
    return await _store(turn, name, media.content_type, data)


async def _store(turn: Turn, name: str, content_type: str, data: bytes) -> Attachment:
    """Wait for room. A disk that cannot take the file may still take an alert."""
    tries = 0
    while True:
        try:
            return await turn.commit_now(files.add, turn.conversation.id, name, content_type, data, turn.now())
        except StoreUnavailable as outage:
            tries += 1
            if tries == _TRIES_BEFORE_ALERT:
                alert = turn.text(_NO_ROOM, who=turn.contact.label, reason=outage.args[0])
                await turn.commit_now(turn.parts.alerts.send, alert, turn.conversation.id, kind="no room")
        await turn.parts.shutdown.sleep(min(0.25 * tries**2, _LONGEST_PAUSE_SECONDS))


def is_animation(media: Media) -> bool:
    """A moving sticker, in a format that only its own app can show."""
    return media.kind == "sticker" and media.content_type.startswith(("video/", "application/"))


def attachments(fetched: Sequence[Fetched]) -> tuple[Attachment, ...]:
    return tuple(one for one in fetched if isinstance(one, Attachment))


def apologies(fetched: Sequence[Fetched]) -> list[str]:
    return list(dict.fromkeys(one for one in fetched if isinstance(one, str)))
