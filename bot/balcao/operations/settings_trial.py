"""Tries changed settings against the services that they name, before they are saved."""

from balcao.channels.registry import open_channels
from balcao.errors import FieldError, OwnerError
from balcao.office import model_choice
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.operations.reach import check_public_url
from balcao.settings import Settings
from balcao.store import installation
from balcao_messages import Text, recognise

_CREDENTIALS = {
    "telegram": ("telegram_bot_token", "telegram_api_url"),
    "whatsapp": (
        *("twilio_account_sid", "twilio_auth_token", "twilio_api_url"),
        *("meta_access_token", "meta_phone_number_id", "meta_api_url"),
    ),
}


async def try_out(office: Office, actor: Actor, proposed: Settings) -> None:
    await _try_channels(office.settings, proposed)
    await model_choice.try_changed(office.settings, proposed)
    if actor.contact_id is not None and office.settings.public_url not in (None, proposed.public_url):
        await _try_login_links(office, proposed)


async def _try_channels(running: Settings, proposed: Settings) -> None:
    """A mistyped token would silence the channel, and `/login` with it. A diagnosis begins with the credentials."""
    async with open_channels(proposed) as channels:
        for channel in channels.values():
            if any(getattr(running, name) != getattr(proposed, name) for name in _CREDENTIALS.get(channel.name, ())):
                (works, reason), *_ = await channel.diagnose()
                if not works:
                    raise OwnerError(Text("Nothing was saved: {reason}", reason=recognise(reason)))


async def _try_login_links(office: Office, proposed: Settings) -> None:
    if proposed.balcao_admin_password:
        return
    identity = await office.db.read(installation.identity)
    if not (proposed.public_url and (await check_public_url(proposed, identity))[0]):
        raise FieldError(
            Text("Your login links would not reach the bot. Correct the address, or set a shared password first."),
            "PUBLIC_URL",
        )
