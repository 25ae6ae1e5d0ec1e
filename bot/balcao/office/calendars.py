"""Connects people's calendars: takes Google's key, and tries a calendar."""

import asyncio

from balcao.common import envfile
from balcao.common.roles import Role
from balcao.common.text import decode
from balcao.errors import FieldError, OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit
from balcao.workspace.diary.calendars import google_key
from balcao.workspace.diary.calendars.base import CalendarSource
from balcao_messages import Text

_MOST_BYTES = 64 * 1024
_TOKEN_URIS = ("https://oauth2.googleapis.com/token", "https://accounts.google.com/o/oauth2/token")
_DAYS_TRIED = 30


async def save_google_key(office: Office, actor: Actor, data: bytes) -> None:
    """A browser chooses neither the file that is written, nor the server to which the key then goes."""
    actor.require(Role.ADMIN)
    settings = office.settings
    if settings.google_application_credentials:
        raise OwnerError(Text("GOOGLE_APPLICATION_CREDENTIALS names the key's file, so a new key goes in that file."))
    refusal = FieldError(Text("That file {reason}.", reason=google_key.NOT_A_KEY), "key")
    if len(data) > _MOST_BYTES:
        raise refusal
    try:
        key = google_key.Key.model_validate_json(text := decode(data))
        await asyncio.to_thread(key.assertion)
    except (ValueError, OwnerError):
        raise refusal from None
    if key.token_uri not in (*_TOKEN_URIS, f"{settings.google_calendar_api_url}/token"):
        raise refusal
    with envfile.replacing(settings.workspace / google_key.FILE, text):
        await office.db.write(audit.record, actor.name, Text("save Google key"), key.client_email)


async def try_out(office: Office, source: CalendarSource) -> Text:
    """Changes nothing. Says that it works, or raises `CalendarError`."""
    assert office.calendars
    calendar, now = office.calendars.of(source), office.clock()
    events = await calendar.read(now, now + _DAYS_TRIED * 24 * 3600)
    await calendar.check_writable()
    busy = sum(event.busy for event in events)
    return Text("it works; busy times in the next {days} days: {count}", days=_DAYS_TRIED, count=busy)
