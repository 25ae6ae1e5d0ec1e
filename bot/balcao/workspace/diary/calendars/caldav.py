"""A calendar on a CalDAV server (RFC 4791), such as Nextcloud's, iCloud's or Radicale."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import UTC, datetime, tzinfo
from http import HTTPStatus
from urllib.parse import urljoin, urlsplit

import aiohttp
import icalendar
import recurring_ical_events
from lxml import etree

from balcao.channels.http import NETWORK_ERRORS, open_session
from balcao.common.text import shorten
from balcao.settings import Settings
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

_NAMES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _NAMES.items())
_DESCRIBE = f"""<d:propfind {_XMLNS}><d:prop>
<d:resourcetype/><d:displayname/><d:current-user-principal/><c:calendar-home-set/>
<d:current-user-privilege-set/></d:prop></d:propfind>"""
_QUERY = f"""<c:calendar-query {_XMLNS}><d:prop><c:calendar-data/></d:prop><c:filter>
<c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="{{:%Y%m%dT%H%M%SZ}}" end="{{:%Y%m%dT%H%M%SZ}}"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>"""
_WRITING = {"{DAV:}all", "{DAV:}write", "{DAV:}bind"}
_NOT_ALLOWED = Text("{host} does not let this user read and write it")
_IS_CALENDAR = ".//d:resourcetype/c:calendar"


class CalDavCalendar:
    def __init__(self, source: CalendarSource, settings: Settings) -> None:
        self._source, self._zone, self._url = source, settings.zone, source.address
        self._password = password = settings.environment.get(source.password, "")
        self._login = {"Authorization": aiohttp.encode_basic_auth(source.user, password)} if source.user else {}
        self._digest = [aiohttp.DigestAuthMiddleware(source.user, password)] if source.user else []
        self._http = open_session(self._url, TIMEOUT_SECONDS)
        self._is_calendar = False

    async def read(self, start: float, end: float) -> list[CalendarEvent]:
        await self._require_calendar()
        span = datetime.fromtimestamp(start, UTC), datetime.fromtimestamp(end, UTC)
        answer = await self._ask("REPORT", self._url, _QUERY.format(*span), depth=1)
        files = [one.text for one in answer.iterfind(".//c:calendar-data", _NAMES) if one.text]
        return await asyncio.to_thread(_occurrences, files, *span, self._zone)

    async def check_writable(self) -> None:
        answer = await self._ask("PROPFIND", self._url, _DESCRIBE, depth=0)
        rights = {one.tag for one in answer.iterfind(".//d:privilege/*", _NAMES)}
        if rights and not rights & _WRITING:
            raise CalendarError(Text(_NOT_ALLOWED, host=urlsplit(self._url).hostname))

    async def put(self, entry: BookingEvent) -> None:
        await self._require_calendar()
        event, file = icalendar.Event(), icalendar.Calendar(version="2.0", prodid="-//Balcao//Diary//EN")
        times = {"dtstart": entry.starts_at, "dtend": entry.ends_at}
        for name, value in {"uid": entry.id, "summary": entry.title, "description": entry.notes}.items():
            event.add(name, value)
        for name, at in times.items():
            event.add(name, datetime.fromtimestamp(at, UTC))
        event.add("dtstamp", datetime.now(UTC))
        file.add_component(event)
        headers = {"Content-Type": "text/calendar; charset=utf-8"}
        await self._request("PUT", f"{self._url}{entry.id}.ics", file.to_ical(), headers)

    async def remove(self, event_id: str) -> None:
        await self._request("DELETE", f"{self._url}{event_id}.ics", allow=(HTTPStatus.NOT_FOUND, HTTPStatus.GONE))

    async def close(self) -> None:
        await self._http.close()

    async def _require_calendar(self) -> None:
        """An account's address answers a query too, with no events, so its owner would seem always free."""
        if self._is_calendar:
            return
        url, answer = self._url, await self._ask("PROPFIND", self._url, _DESCRIBE, depth=0)
        if answer.find(_IS_CALENDAR, _NAMES) is not None:
            self._is_calendar = True
            return
        for link, depth in (("d:current-user-principal", 0), ("c:calendar-home-set", 1)):
            target = urljoin(url, answer.findtext(f".//{link}/d:href", "", _NAMES))
            if urlsplit(target).scheme == urlsplit(url).scheme:
                url, answer = target, await self._ask("PROPFIND", target, _DESCRIBE, depth=depth)
        found = [
            f"{one.findtext('.//d:displayname', '', _NAMES)} {urljoin(url, one.findtext('d:href', '', _NAMES))}".strip()
            for one in answer
            if one.find(_IS_CALENDAR, _NAMES) is not None
        ]
        listed = shorten(", ".join(found), 1000) or "-"
        raise CalendarError(Text("its address is not that of one calendar; the account has: {names}", names=listed))

    async def _ask(self, method: str, url: str, xml: str, *, depth: int) -> etree._Element:
        headers = {"Depth": str(depth), "Content-Type": "application/xml; charset=utf-8"}
        body = await self._request(method, url, xml.encode(), headers)
        try:
            answer = etree.fromstring(body, etree.XMLParser(resolve_entities=False))
        except etree.XMLSyntaxError:
            raise CalendarError(NOT_UNDERSTOOD) from None
        if answer.tag != "{DAV:}multistatus":
            raise CalendarError(NOT_UNDERSTOOD)
        return answer

    async def _request(
        self,
        method: str,
        url: str,
        data: bytes | None = None,
        headers: dict[str, str] | None = None,
        allow: Collection[int] = (),
    ) -> bytes:
        source, host = self._source, urlsplit(url).hostname
        if source.password and not self._password:
            raise CalendarError(Text("set {name} in .env, and restart", name=source.password))
        try:
            async with self._http.request(
                method,
                url,
                data=data,
                headers=self._login | (headers or {}),
                middlewares=self._digest,
                allow_redirects=False,
            ) as response:
                status, body = response.status, await response.read()
        except NETWORK_ERRORS as error:
            message = Text("{provider} cannot be reached ({error})", provider=host, error=type(error).__name__)
            raise CalendarError(message) from None
        if status < HTTPStatus.MULTIPLE_CHOICES or status in allow:
            return body
        if status == HTTPStatus.UNAUTHORIZED:
            raise CalendarError(Text("{host} refused the user or the password", host=host))
        if status == HTTPStatus.FORBIDDEN:
            raise CalendarError(Text(_NOT_ALLOWED, host=host))
        if status == HTTPStatus.NOT_FOUND:
            raise CalendarError(Text("{host} has no calendar at that address", host=host))
        if moved := response.headers.get("Location"):
            raise CalendarError(Text("it has moved; use {address}", address=shorten(urljoin(url, moved), 300)))
        raise CalendarError(Text("{provider} answered with HTTP {status}", provider=host, status=status))


def _occurrences(files: Sequence[str], start: datetime, end: datetime, zone: tzinfo) -> list[CalendarEvent]:
    """Repeats are worked out here, since many servers cannot. An event that is passed over could be a busy one."""
    events = []
    for text in files:
        try:
            for one in recurring_ical_events.of(icalendar.Calendar.from_ical(text)).between(start, end):
                if str(one.get("STATUS")).upper() != "CANCELLED":
                    busy = str(one.get("TRANSP")).upper() != "TRANSPARENT"
                    events.append(
                        CalendarEvent(str(one.get("UID")), timestamp(one.start, zone), timestamp(one.end, zone), busy)
                    )
        except (ValueError, TypeError, KeyError, OverflowError) as error:
            raise CalendarError(
                Text("one of its events cannot be read ({error})", error=type(error).__name__)
            ) from None
    return events
