"""Connects Telegram or WhatsApp. What was pasted is tried with the provider, and saved only if it works."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from balcao.channels import pasted
from balcao.channels.base import SendError
from balcao.channels.credentials import BadSetting
from balcao.channels.whatsapp.account import open_account
from balcao.common import phones
from balcao.delivery import templates
from balcao.errors import FieldError, OwnerError
from balcao.office import settings, whatsapp_account
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.settings import Settings
from balcao_messages import Text

Readers = Mapping[str, Callable[[str], str]]

OUR_VERIFY_TOKEN = "balcao-"
"""How one that was made here starts. The owner has to be shown that one, to give it to Meta."""
CREDENTIALS = {
    "telegram": ("TELEGRAM_BOT_TOKEN",),
    "twilio": ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_WHATSAPP_FROM"),
    "meta": (
        "META_ACCESS_TOKEN",
        "META_PHONE_NUMBER_ID",
        "META_BUSINESS_ACCOUNT_ID",
        "META_APP_SECRET",
        "META_VERIFY_TOKEN",
    ),
}

_IN_USE = Text("@{username} is connected to another service ({host}), and can answer from only one place.")
_REFUSALS = {
    "TELEGRAM_BOT_TOKEN": Text("Telegram does not know this token. Send /token to @BotFather, and copy all of it."),
    "TWILIO_AUTH_TOKEN": Text("Twilio does not accept this Auth Token for this Account SID. Copy both again."),
    "META_ACCESS_TOKEN": Text("Meta does not accept this token. It may have expired: make a new one."),
    "META_APP_SECRET": Text("This is not the secret of the app that the token is for. Copy it again."),
}


async def connect_telegram(office: Office, actor: Actor, typed: Mapping[str, str], *, take_over: bool) -> str:
    """Gives the bot's username. A bot that another service receives for is taken from it only with `take_over`."""
    from balcao.channels.telegram import TelegramChannel

    changes = _read(office.settings, typed, {"TELEGRAM_BOT_TOKEN": pasted.telegram_token})
    channel = TelegramChannel(await settings.proposed(office, actor, changes))
    try:
        username, elsewhere = await channel.username(), await channel.other_webhook()
        if elsewhere and not take_over:
            raise FieldError(Text(_IN_USE, username=username, host=urlsplit(elsewhere).hostname), "take_over")
        if elsewhere:
            await channel.remove_webhook()
    except SendError as error:
        raise _refusal(error) from None
    finally:
        await channel.close()
    await settings.save(office, actor, changes)
    return username


async def connect_whatsapp(office: Office, actor: Actor, provider: str, typed: Mapping[str, str]) -> str | None:
    """In place of the other provider, if that was on. Gives what went wrong with the templates, which can wait."""
    changes = _of_meta(office.settings, typed) if provider == "meta" else _of_twilio(office.settings, typed)
    proposed = await settings.proposed(office, actor, changes)
    async with open_account(proposed) as account:
        try:
            await account.profile()
            await account.subscribe()
        except SendError as error:
            raise _refusal(error) from None
        trouble = (
            None if account.no_templates else await whatsapp_account.submit_missing(office, actor, account, proposed)
        )
        with suppress(SendError):  # the page asks again
            await office.db.write(templates.keep, await whatsapp_account.ask(account, proposed, office.clock()))
    await settings.save(office, actor, changes)
    return trouble


async def disconnect(office: Office, actor: Actor, channel: str) -> None:
    """Contacts, roles and history stay, for when it is connected again."""
    provider = office.settings.whatsapp_provider if channel == "whatsapp" else channel
    await settings.save(office, actor, dict.fromkeys(CREDENTIALS.get(provider or "", ()), ""))


def _of_twilio(now: Settings, typed: Mapping[str, str]) -> dict[str, str]:
    from balcao.channels.whatsapp.twilio.account import SANDBOX, SANDBOX_RATE

    readers: Readers = {
        "TWILIO_ACCOUNT_SID": pasted.twilio_account,
        "TWILIO_AUTH_TOKEN": pasted.secret,
        "TWILIO_WHATSAPP_FROM": lambda number: phones.read(number, now.country),
        "PUBLIC_URL": pasted.public_url,
    }
    changes = _read(now, typed, readers) | _without(now, "meta")
    if (number := changes.get("TWILIO_WHATSAPP_FROM")) and "TWILIO_SEND_RATE" not in now.fixed:
        if number == SANDBOX:
            changes["TWILIO_SEND_RATE"] = str(SANDBOX_RATE)
        elif now.twilio_send_rate == SANDBOX_RATE:
            changes["TWILIO_SEND_RATE"] = ""
    return changes


def _of_meta(now: Settings, typed: Mapping[str, str]) -> dict[str, str]:
    readers: Readers = {
        "META_ACCESS_TOKEN": pasted.secret,
        "META_PHONE_NUMBER_ID": pasted.meta_id,
        "META_BUSINESS_ACCOUNT_ID": pasted.meta_id,
        "META_APP_SECRET": pasted.secret,
        "PUBLIC_URL": pasted.public_url,
    }
    made = {} if now.meta_verify_token else {"META_VERIFY_TOKEN": OUR_VERIFY_TOKEN + secrets.token_hex(12)}
    return _read(now, typed, readers) | made | _without(now, "twilio")


def _without(now: Settings, provider: str) -> dict[str, str]:
    return {name: "" for name in CREDENTIALS[provider] if name in now.environment}


def _read(now: Settings, typed: Mapping[str, str], readers: Readers) -> dict[str, str]:
    """A field that is left empty keeps its setting. Every mistake is told at once."""
    values, mistakes = {}, {}
    for name, reader in readers.items():
        if text := typed.get(name, "").strip():
            try:
                values[name] = reader(text[: settings.MAX_CHARACTERS])
            except ValueError as error:
                mistakes[name] = str(error)
        elif name not in now.environment:
            mistakes[name] = Text("This is needed.")
    if mistakes:
        raise FieldError.of(mistakes)
    return values


def _refusal(error: SendError) -> OwnerError:
    if isinstance(error, BadSetting):
        return FieldError(_REFUSALS.get(error.name, str(error)), error.name)
    return OwnerError(Text("Nothing was saved: {reason}", reason=error))
