"""Changes settings: they are checked, written to `.env`, and taken up by a restart in place."""

import asyncio
import re
import uuid
from collections.abc import Mapping
from urllib.parse import urlsplit

from balcao.channels.registry import open_channels
from balcao.common import envfile
from balcao.common.roles import Role
from balcao.errors import FieldError, OwnerError
from balcao.office.actor import DASHBOARD, Actor
from balcao.office.office import Office
from balcao.settings import InvalidSettings, Settings, check_settings
from balcao.store import audit, contacts, meta
from balcao.trust import Trust
from balcao.workspace.edits.editor import Outdated
from balcao_messages import Text

MAX_CHARACTERS = 4000
PLACE = ("BALCAO_HOST", "BALCAO_PORT", "DATABASE_URL", "BALCAO_NODE")
"""Where the bot and its data are, which a restart in place cannot change."""
BY_HAND = (*PLACE, "BALCAO_CHANNELS", "BALCAO_CATALOGS", "GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_CALENDAR_API_URL")
"""The others choose code to run, a file to read, or where that file's key goes. A browser changes none of them."""

_OTHER_NAMES = re.compile(r"(TELEGRAM|WHATSAPP)_(ADMINS|TRUSTED)|SECRET_[A-Z0-9_]{1,64}")
_SENT_TO = {
    "OPENAI_BASE_URL": "OPENAI_(API_KEY|.*HEADERS)",
    "OPENAI_FALLBACK_BASE_URL": "OPENAI_(FALLBACK_API_KEY|.*HEADERS)",
    "TELEGRAM_API_URL": "TELEGRAM_(BOT_TOKEN|WEBHOOK_SECRET)",
    "TWILIO_API_URL": "TWILIO_AUTH_TOKEN",
    "META_API_URL": "META_(ACCESS_TOKEN|APP_SECRET|VERIFY_TOKEN)",
    "PUBLIC_URL": "TELEGRAM_WEBHOOK_SECRET",
    "GATEWAY_HOST": "SECRET_.*",
    "BALCAO_EGRESS_PROXY": "SECRET_.*",
}
"""Each address, and the secrets that go to it."""


def stored(settings: Settings) -> dict[str, str]:
    """What a start would read now, which an edit by hand may have made newer than `settings`."""
    return _in_force(settings, envfile.read(settings.env_file))


async def proposed(office: Office, actor: Actor, changes: Mapping[str, str]) -> Settings:
    """The settings that `save` would give. Nothing is written, so a key can be tried first."""
    return await _check(office, actor, envfile.read(office.settings.env_file), changes)


async def save(office: Office, actor: Actor, changes: Mapping[str, str], over: Mapping[str, str] | None = None) -> bool:
    """An empty value removes a setting. Gives whether the bot will restart; `office` keeps the old settings.

    `over` is what `stored` gave before the changes were tried. If another save has come between, this one is refused.
    """
    restart, file = office.restart, office.settings.env_file
    if restart is None:
        raise OwnerError(Text("This is a rehearsal, so nothing was saved. In a real chat, it would have been."))
    async with restart.saving:
        text = envfile.read(file)
        after, before = await _check(office, actor, text, changes), _in_force(office.settings, text)
        if over is not None and over != before:
            raise Outdated
        differing = {name: value.strip() for name, value in changes.items() if value.strip() != before.get(name, "")}
        if differing:
            with envfile.replacing(file, envfile.changed(text, differing)):
                await office.db.write(audit.record, actor.name, Text("change settings"), ", ".join(differing))
        if after.environment == office.settings.environment:
            return False
        restart.request(text)
        await office.db.write(meta.put, meta.SETTINGS_SAVED, uuid.uuid4().hex)
        return True


async def take_back(office: Office, text: str, reason: object) -> Text:
    """For when the bot could not start with what was saved. Gives what to tell the admin."""
    with envfile.replacing(office.settings.env_file, text):
        await office.db.write(audit.record, "balcao", Text("take settings back"), str(reason))
    return Text("The bot could not start with what was saved, so it was undone: {reason}", reason=reason)


def _in_force(settings: Settings, text: str) -> dict[str, str]:
    given = {**envfile.parse(text), **settings.fixed}
    return {name: value.strip() for name, value in given.items() if value.strip()}


async def _check(office: Office, actor: Actor, text: str, typed: Mapping[str, str]) -> Settings:
    actor.require(Role.ADMIN)
    running, changes = office.settings, {name: value.strip() for name, value in typed.items()}
    before = _in_force(running, text)
    for name, value in changes.items():
        if value != before.get(name, "") or name in running.fixed:
            _check_one(running, name, value)
    try:
        after = await asyncio.to_thread(check_settings, before | changes, running.workspace)
    except InvalidSettings as error:
        raise FieldError.of(error.mistakes) from None
    if moved := [name for name in PLACE if getattr(after, name.lower()) != getattr(running, name.lower())]:
        raise OwnerError(
            Text("{name} was changed in .env since the bot started. Stop it and start it again first.", name=moved[0])
        )
    _check_addresses(running, before, after, changes)
    async with open_channels(after) as channels:
        await _check_way_in(office, actor, after, Trust(after, channels))
    return after


def _check_one(running: Settings, name: str, value: str) -> None:
    if name in running.fixed:
        raise FieldError(
            Text("{name} is fixed by the server's environment, and can be changed only there.", name=name), name
        )
    if name in BY_HAND or not (name in Settings.names() or _OTHER_NAMES.fullmatch(name)):
        raise FieldError(Text("{name} is not a setting that can be changed here.", name=name[:80]), name)
    if len(value) > MAX_CHARACTERS:
        raise FieldError(Text("{name} is over the limit of {limit} characters.", name=name, limit=MAX_CHARACTERS), name)
    if not envfile.can_hold(value):
        raise FieldError(
            Text("{name} must be one line, with no curly quotes round it and no \\ at its end.", name=name), name
        )


def _check_addresses(running: Settings, before: Mapping[str, str], after: Settings, changes: Mapping[str, str]) -> None:
    """Otherwise an admin could read a secret, by pointing its address at a server of their own."""
    for address, pattern in (_SENT_TO | _shared_keys(after)).items():
        if changes.get(address, before.get(address, "")).rstrip("/") == before.get(address, "").rstrip("/"):
            continue
        for secret in after.environment:
            if re.fullmatch(pattern, secret) and secret not in changes:
                wording = (
                    Text("{address} cannot be changed here, since the server's environment fixes {name}.")
                    if secret in running.fixed
                    else Text("{address} has changed, so type {name} again, or remove it.")
                )
                raise FieldError(Text(wording, address=address, name=secret), secret)


def _shared_keys(after: Settings) -> dict[str, str]:
    """A fallback with no address uses the first server's, and one with no key on the same host uses the first key."""
    if not (fallback := after.openai_fallback_base_url):
        return {"OPENAI_BASE_URL": "OPENAI_(.*API_KEY|.*HEADERS)"}
    if not after.openai_fallback_api_key and urlsplit(fallback)[:2] == urlsplit(after.openai_base_url or "")[:2]:
        return {"OPENAI_FALLBACK_BASE_URL": "OPENAI_(API_KEY|.*HEADERS)"}
    return {}


async def _check_way_in(office: Office, actor: Actor, after: Settings, trust: Trust) -> None:
    """Whoever came by `balcao start` can always come that way again."""
    if actor.contact_id is not None:
        contact = await office.db.read(contacts.get, actor.contact_id)
        is_locked_out = contact.channel not in trust.channels or trust.role_of(contact) is not Role.ADMIN
    else:
        is_locked_out = actor == DASHBOARD and not after.balcao_admin_password
    if is_locked_out:
        raise OwnerError(Text("Nothing was saved, because you could no longer log in as an admin."))
