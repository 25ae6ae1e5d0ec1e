"""Reads what diary.yaml says of the outside: a person's `calendar`, and the `pix` account."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

from balcao.common.text import is_web_address, shorten
from balcao.common.yamlentry import EntryReader, Mistake, at
from balcao.workspace.diary.calendars.base import CalendarSource
from balcao.workspace.diary.pix import Pix, plain, read_key
from balcao_messages import Text

_CALENDARS = "{google: bia@example.com}, {caldav: https://…, user: bia, password: SECRET_BIA}"


def calendar(person: EntryReader) -> CalendarSource | None:
    if not (values := person.get("calendar")):
        return None
    with at(person.place("calendar")):
        entry = EntryReader(values if isinstance(values, dict) else {}, ("google", "caldav", "user", "password"))
        if bool(entry.text("google")) == bool(entry.text("caldav")):
            raise Mistake(Text("needs its calendar written like one of these: {examples}", examples=_CALENDARS))
        return _google(entry) if entry.text("google") else _caldav(entry)


def _google(entry: EntryReader) -> CalendarSource:
    """Google's settings show the id beside a link that holds it, and people copy either."""
    typed = entry.text("google")
    address = parse_qs(typed.partition("?")[2]).get("src", [unquote(typed)])[0].lower()
    if not re.fullmatch(r"[^\s/:@]+@[\w.-]+", address):
        raise entry.mistake(
            "google", Text('needs the id of its Google calendar, which is under "Integrate calendar" in its settings')
        )
    return CalendarSource("google", address)


def _caldav(entry: EntryReader) -> CalendarSource:
    """No mistake quotes what was typed, which may hold a password."""
    address, user, password = entry.text("caldav"), entry.text("user"), entry.text("password")
    if not is_web_address(address) or "@" in (parts := urlsplit(address)).netloc or parts.query or parts.fragment:
        message = Text("needs a caldav address that starts with https://, and has no user, password or ? in it")
        raise entry.mistake("caldav", message)
    if (user or password) and not (user and ":" not in user and re.fullmatch(r"SECRET_\w+", password.upper())):
        message = Text(
            "needs a user and the name of a setting, like user: bia, password: SECRET_BIA; "
            "the password itself goes in .env"
        )
        raise entry.mistake("password", message)
    return CalendarSource("caldav", address.rstrip("/") + "/", user, password.upper())


def pix(top: EntryReader) -> Pix | None:
    if not (values := top.get("pix")):
        return None
    with at(top.place("pix")):
        if not isinstance(values, dict):
            example = "{key: salao@example.com, name: Salao Aurora, city: Belo Horizonte}"
            raise Mistake(Text("needs pix written like {example}", example=example))
        entry = EntryReader(values, ("key", "name", "city"))
        for key in ("name", "city"):
            if not plain(typed := entry.required(key)):
                message = Text('has the {key} "{text}"; Pix needs Latin letters', key=key, text=shorten(typed, 60))
                raise entry.mistake(key, message)
        try:
            return Pix(read_key(entry.required("key")), entry.text("name"), entry.text("city"))
        except ValueError as doubt:
            raise entry.mistake("key", Text("cannot take deposits: {reason}", reason=doubt)) from None
