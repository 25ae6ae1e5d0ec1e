"""The channels that the settings turn on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from balcao.channels.base import Channel
from balcao.errors import OwnerError
from balcao.settings import Settings

ENTRY_POINTS = "balcao.channels"


def configured_channels(settings: Settings) -> list[Channel]:
    """Each provider's library is imported only if its channel is on."""
    channels: list[Channel] = []
    if settings.telegram_bot_token:
        from balcao.channels.telegram import TelegramChannel

        channels.append(TelegramChannel(settings))
    if settings.twilio_account_sid:
        from balcao.channels.whatsapp.twilio.channel import TwilioChannel

        channels.append(TwilioChannel(settings))
    if settings.meta_phone_number_id:
        from balcao.channels.whatsapp.meta.channel import MetaChannel

        channels.append(MetaChannel(settings))
    return channels + [_installed(name, settings) for name in settings.extra_channels]


@asynccontextmanager
async def open_channels(settings: Settings) -> AsyncIterator[dict[str, Channel]]:
    """By name, for a look at them with no bot running on them."""
    async with AsyncExitStack() as stack:
        channels = configured_channels(settings)
        for channel in channels:
            stack.push_async_callback(channel.close)
        yield {channel.name: channel for channel in channels}


def _installed(name: str, settings: Settings) -> Channel:
    from importlib.metadata import entry_points

    found = entry_points(group=ENTRY_POINTS)
    if name not in found.names:
        installed = ", ".join(sorted(found.names)) or "none"
        raise OwnerError(f'BALCAO_CHANNELS: no installed package has the channel "{name}". Installed: {installed}.')
    channel = found[name].load()(settings)
    if not isinstance(channel, Channel) or channel.name != name:
        raise OwnerError(f'BALCAO_CHANNELS: the entry point "{name}" must give a Channel whose name is "{name}".')
    return channel
