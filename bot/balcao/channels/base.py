"""What a channel is. This module is public: channels in other packages import it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from aiohttp import web

MediaKind = Literal["photo", "voice", "audio", "video", "document", "sticker", "other"]
DeliveryStatus = Literal["sent", "delivered", "read", "failed"]


@dataclass(frozen=True, slots=True)
class Address:
    """A chat, or a topic in one."""

    channel: str
    chat: str
    thread: str = ""
    is_group: bool = False


@dataclass(frozen=True, slots=True)
class Sender:
    ids: tuple[str, ...]
    """Every id that the provider gave, each in the form of `Channel.normalise_id`, the best first."""
    name: str = ""
    phone: str | None = None
    anonymous: bool = False
    """The id stands in for many people, so it never holds a role."""


@dataclass(frozen=True, slots=True)
class Media:
    """A file that is still with the provider. `ref` is stored, so it holds no credential."""

    kind: MediaKind
    ref: str
    name: str = ""
    content_type: str = ""
    size: int | None = None
    unique_id: str = ""
    """The same whenever this file is delivered, where `ref` is not. It shows whether an edit replaced the file."""
    emoji: str = ""
    """What a sticker stands for."""


@dataclass(frozen=True, slots=True)
class Quote:
    """The message that an incoming one replies to."""

    message_id: str
    """Empty for a message in another chat. The id is enough for one that the bot has sent or received."""
    text: str = ""
    from_bot: bool = False
    excerpt: str = ""
    """The part of it that the sender selected."""
    media: tuple[Media, ...] = ()
    from_sender: bool = False
    """The sender replies to a message of their own."""


@dataclass(frozen=True, slots=True)
class Forward:
    """The message was written by someone else, so it is never the sender's command or answer."""

    author: str = ""


@dataclass(frozen=True, slots=True)
class Referral:
    """The ad or post that the sender tapped in order to write."""

    headline: str = ""
    body: str = ""
    url: str = ""


@dataclass(frozen=True, slots=True)
class Incoming:
    key: str
    """The same each time that the provider delivers this update, and unique within the channel."""
    address: Address
    sender: Sender
    text: str = ""
    """What was typed or captioned, with the address behind each link. A place or a poll is put into words here."""
    message_id: str = ""
    sent_at: float | None = None
    media: tuple[Media, ...] = ()
    album: str | None = None
    quote: Quote | None = None
    button: str | None = None
    """The `Button.data` that the sender claims to have pressed."""
    addressed: bool = True
    """False for talk in a group that is not meant for the bot."""
    forward: Forward | None = None
    referral: Referral | None = None
    revision: tuple[int, ...] = ()
    """Set for an edit, which has its original's `message_id` and all that it now holds. A later edit sorts higher."""
    from_template: bool = False
    """`text` is the label of a button that is not the bot's, such as one on a template of the owner's."""
    is_echo: bool = False
    """A person at the business sent this to `sender` themselves, from the provider's own app."""

    @property
    def is_own_and_new(self) -> bool:
        """Only such a message can be a command, a yes or a choice: a forward or an edit cannot."""
        return not (self.forward or self.revision)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content_type: str
    data: bytes
    url: str | None = None
    """A signed address that expires, for providers that fetch files themselves."""


@dataclass(frozen=True, slots=True)
class Template:
    """A message that the provider has approved, for use outside its reply window."""

    sid: str
    variables: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Chunk:
    """As much text as fits one message: in the provider's format, and plain in case that is refused."""

    formatted: str
    plain: str


@dataclass(frozen=True, slots=True)
class Outgoing:
    """One message to the provider: text, a file with a caption of at most 1,000 characters, or a template."""

    chunk: Chunk | None = None
    file: File | None = None
    template: Template | None = None
    buttons: tuple[Button, ...] = ()
    reply_to: str | None = None
    tag: str = ""
    """The same at each try of this message. Set only for a provider that `returns_tags`."""


@dataclass(frozen=True, slots=True)
class Limits:
    """The provider's rules, which the outbox keeps. Zero means that there is no such rule."""

    sends_per_second: float = 0
    chat_interval: float = 0
    group_interval: float = 0
    reply_window: float = 0
    """Seconds after a person's last message in which free text may be sent."""
    reports_delivery: bool = False
    """Consecutive messages can swap unless each waits for the one before to be reported delivered."""
    returns_tags: bool = False
    """Its delivery reports give back `Outgoing.tag`, which shows that a send with no answer has arrived."""


class SendError(Exception):
    """A send failed. The subclass tells the outbox what to do about it."""


class NotSent(SendError):
    """The provider certainly did not take the message, and may later."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class MaybeSent(SendError):
    """The request left, and no answer came back."""


class Refused(SendError):
    """The provider will never take this message."""


class WindowClosed(Refused):
    """Free text was sent outside the reply window."""


class TopicGone(Refused):
    """The topic was deleted or closed."""


@dataclass(frozen=True, slots=True)
class Listed:
    """A message that the provider has taken."""

    message_id: str
    error: Refused | None = None
    """Why the provider then failed to deliver it, if it says so."""


class MediaError(Exception):
    """A file could not be fetched."""


class MediaTooLarge(MediaError):
    pass


class Receiver(Protocol):
    """The bot, as a channel sees it. Each call returns once it is committed.

    When it cannot be, the call raises `balcao.store.database.StoreUnavailable`, and the channel
    must not acknowledge the update.
    """

    async def receive(self, messages: Sequence[Incoming]) -> None:
        """Store messages in this order. One whose key was seen before is dropped."""

    async def delivery_changed(
        self, channel: str, message_id: str, status: DeliveryStatus, error: Refused | None = None, tag: str = ""
    ) -> None: ...

    async def chat_moved(self, channel: str, old_chat: str, new_chat: str) -> None: ...

    async def caught_up_to(self, channel: str) -> float:
        """The time from which missed messages may be fetched: never before the installation or a restore."""

    async def mark_caught_up(self, channel: str, until: float) -> None: ...


class Channel(ABC):
    """A channel must `listen`, `split` and `send`. The rest has defaults for providers without it."""

    name: str
    limits = Limits()
    reports_edits = False
    """Whether `Incoming.revision` is ever set, so that the bot must remember what each message held."""
    trouble: str | None = None
    """Why messages cannot be received just now, for the health checks."""

    @abstractmethod
    async def listen(self, receiver: Receiver) -> None:
        """Poll, register a webhook or fetch what was missed, until cancelled. Runs on one node."""

    @abstractmethod
    def split(self, text: str, *, markdown: bool) -> list[Chunk]:
        """Render Markdown, or take text as it is, in pieces that fit. The same text gives the same pieces."""

    @abstractmethod
    async def send(self, to: Address, message: Outgoing) -> str:
        """Try once, and give the provider's id for the message or raise a `SendError`."""

    async def find_sent(self, to: Address, message: Outgoing, seconds: float) -> Sequence[Listed] | None:
        """The messages like this one that the provider has taken for this chat in the last `seconds`.

        The outbox asks before it repeats a send of unknown outcome, and passes over the ids that it knows.
        None if the provider keeps no such list. Raises `SendError` if the list cannot be read just now.
        """
        return None

    def takes_file(self, file: File) -> bool:
        """Whether the provider takes this type and size. If not, a link to the file is sent as text."""
        return True

    def takes_caption(self, file: File, caption: Chunk) -> bool:
        """Whether the provider shows this caption with this file. If not, it follows as a message of its own."""
        return True

    def takes_buttons(self, buttons: Sequence[Button]) -> bool:
        """Whether the provider shows these. If not, the text gets their labels as a numbered list."""
        return False

    def takes_buttons_on(self, message: Outgoing) -> bool:
        """Whether this text or file can carry them. If not, they follow it, on a short message of their own."""
        return True

    def routes(self, receiver: Receiver) -> Sequence["web.RouteDef"]:
        """Webhooks, which every node serves."""
        return ()

    def normalise_id(self, typed: str) -> str:
        """The one form of an id however it is typed. Raises ValueError, saying what an id looks like."""
        return typed.strip()

    def chat_of(self, typed: str) -> str:
        """The private chat of someone who has not written yet, from their id as it was typed."""
        return self.normalise_id(typed)

    async def typing(self, to: Address, message_id: str) -> float | None:
        """Show that the bot is writing, and give the seconds after which to call again. Never raises."""
        return None

    async def download(self, media: Media, max_bytes: int) -> bytes:
        raise MediaError(f"the {self.name} channel cannot fetch files")

    async def open_topic(self, chat: str, title: str) -> str | None:
        """Start a topic in a group and give its thread, or None where there are none. Raises `SendError`."""
        return None

    async def diagnose(self) -> list[tuple[bool, str]]:
        """For `balcao doctor`: whether each check passed, and its words. The first is that of the credentials."""
        return [(True, "The channel loads, and has no checks of its own")]

    async def close(self) -> None:
        return None
