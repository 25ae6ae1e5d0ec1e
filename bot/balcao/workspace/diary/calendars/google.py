"""Google Calendar, through a service account with which the calendar is shared."""

import html
import time
from collections.abc import Collection
from datetime import date, datetime
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from balcao.channels.http import NETWORK_ERRORS, json_object, open_session
from balcao.common.text import shorten
from balcao.settings import Settings
from balcao.workspace.diary.calendars import google_key
from balcao.workspace.diary.calendars.base import (
    NOT_UNDERSTOOD,
    TIMEOUT_SECONDS,
    BookingEvent,
    CalendarError,
    CalendarEvent,
    CalendarSource,
    timestamp,
)
from balcao_messages import Text

_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Only what says when someone is busy, so that the titles of their own events never reach the bot.
_FIELDS = "accessRole,nextPageToken,items(id,status,transparency,start,end,attendees(self,responseStatus))"
_READ_ONLY = Text("Google does not let the bot write to it; {reason}")
_SHARE_IT = Text('check its id, and share it with {account}, allowing "Make changes to events"')


class _Token(BaseModel):
    access_token: str = Field(repr=False)
    expires_in: float


class _Resource(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Moment(_Resource):
    at: datetime = Field(alias="dateTime")


class _Day(_Resource):
    at: date = Field(alias="date")


class _Attendee(_Resource):
    self: bool = False
    response_status: str = ""


class _Event(_Resource):
    id: str
    status: str = "confirmed"
    transparency: str = "opaque"
    start: _Moment | _Day | None = None
    end: _Moment | _Day | None = None
    attendees: list[_Attendee] = []

    @property
    def is_busy(self) -> bool:
        declined = any(one.self and one.response_status == "declined" for one in self.attendees)
        return self.transparency != "transparent" and not declined


class _Page(_Resource):
    access_role: str
    items: list[_Event] = []
    next_page_token: str | None = None


M = TypeVar("M", bound=BaseModel)


class GoogleCalendar:
    def __init__(self, source: CalendarSource, settings: Settings) -> None:
        self._settings = settings
        origin = settings.google_calendar_api_url
        self._events = f"{origin}/calendar/v3/calendars/{quote(source.address, safe='')}/events"
        self._http = open_session(origin, TIMEOUT_SECONDS)
        self._account, self._token, self._renew_at = "", "", 0.0
        self._key: google_key.Key | None = None

    async def read(self, start: float, end: float) -> list[CalendarEvent]:
        zone, events = self._settings.zone, []
        query = {"timeMin": self._time(start), "timeMax": self._time(end), "singleEvents": "true"}
        query |= {"maxResults": "2500", "fields": _FIELDS}
        while True:
            page = _parse(_Page, (await self._call("GET", self._events, params=query))[1])
            events += [
                CalendarEvent(one.id, timestamp(one.start.at, zone), timestamp(one.end.at, zone), one.is_busy)
                for one in page.items
                if one.status != "cancelled" and one.start and one.end
            ]
            if not page.next_page_token:
                return events
            query["pageToken"] = page.next_page_token

    async def check_writable(self) -> None:
        _, body = await self._call("GET", self._events, params={"maxResults": "1", "fields": "accessRole"})
        if _parse(_Page, body).access_role.lower().endswith("reader"):
            raise CalendarError(Text(_READ_ONLY, reason=Text(_SHARE_IT, account=self._account)))

    async def put(self, entry: BookingEvent) -> None:
        event = {
            "id": entry.id,
            "status": "confirmed",
            "summary": entry.title,
            # Google shows a description as HTML.
            "description": html.escape(entry.notes, quote=False),
            "start": {"dateTime": self._time(entry.starts_at)},
            "end": {"dateTime": self._time(entry.ends_at)},
        }
        status, _ = await self._call("POST", self._events, allow=[HTTPStatus.CONFLICT], json=event)
        if status == HTTPStatus.CONFLICT:  # a deleted event keeps its id too, and this brings it back
            await self._call("PUT", f"{self._events}/{entry.id}", json=event)

    async def remove(self, event_id: str) -> None:
        status, _ = await self._call("DELETE", f"{self._events}/{event_id}", allow=_GONE)
        if status == HTTPStatus.NOT_FOUND:  # also the answer when the calendar is no longer shared
            await self.check_writable()

    async def close(self) -> None:
        await self._http.close()

    def _time(self, at: float) -> str:
        return datetime.fromtimestamp(at, self._settings.zone).isoformat(timespec="seconds")

    async def _call(self, method: str, url: str, allow: Collection[int] = (), **options: Any) -> tuple[int, bytes]:
        for _ in range(2):
            headers = {"Authorization": f"Bearer {await self._access_token()}"}
            status, body = await self._request(method, url, headers=headers, **options)
            if status != HTTPStatus.UNAUTHORIZED:
                break
            self._renew_at = 0
        if status < HTTPStatus.MULTIPLE_CHOICES or status in allow:
            return status, body
        share_it = Text(_SHARE_IT, account=self._account)
        match json_object(body).get("error"):
            case {"code": HTTPStatus.NOT_FOUND}:
                raise CalendarError(Text("Google does not show it to the bot; {reason}", reason=share_it))
            case {"errors": [{"reason": "requiredAccessLevel"}, *_]}:
                raise CalendarError(Text(_READ_ONLY, reason=share_it))
            case {"message": str(reason)}:
                raise CalendarError(Text("Google answered: {reason}", reason=shorten(reason, 400)))
        raise CalendarError(Text("{provider} answered with HTTP {status}", provider="Google", status=status))

    async def _access_token(self) -> str:
        """The key's file is read each time, so that a new one is taken up without a restart."""
        key = google_key.read(self._settings)
        if key == self._key and time.monotonic() < self._renew_at:
            return self._token
        try:
            assertion = key.assertion()
        except ValueError:
            raise google_key.unusable(google_key.NOT_A_KEY) from None
        form = {"grant_type": "urn:ietf:params:oauth:grant-type:jwt-bearer", "assertion": assertion}
        status, body = await self._request("POST", key.token_uri, data=form)
        if reason := json_object(body).get("error_description"):
            message = Text("Google refused the service account's key: {reason}", reason=shorten(str(reason), 400))
            raise CalendarError(message)
        if status != HTTPStatus.OK:
            raise CalendarError(Text("{provider} answered with HTTP {status}", provider="Google", status=status))
        token = _parse(_Token, body)
        self._key, self._account, self._token = key, key.client_email, token.access_token
        self._renew_at = time.monotonic() + token.expires_in / 2
        return self._token

    async def _request(self, method: str, url: str, **options: Any) -> tuple[int, bytes]:
        try:
            async with self._http.request(method, url, allow_redirects=False, **options) as response:
                return response.status, await response.read()
        except NETWORK_ERRORS as error:
            message = Text("{provider} cannot be reached ({error})", provider="Google", error=type(error).__name__)
            raise CalendarError(message) from None


def _parse(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(body)
    except ValidationError:
        raise CalendarError(NOT_UNDERSTOOD) from None
