"""Personal logins. A link works once, and the login lasts only while its holder has a right to it."""

import hashlib
import hmac
import re
import secrets

from balcao.errors import OwnerError
from balcao.office import viewers
from balcao.office.office import Office
from balcao.office.viewers import Right, Viewer
from balcao.settings import Settings
from balcao.store import audit, contacts, logins
from balcao.store.contacts import Contact
from balcao.store.database import Tx
from balcao_messages import Text

LINK_SECONDS = 10 * 60
LOGIN_SECONDS = 14 * 24 * 3600
SWEEP_SECONDS = 10

_LINK_PATH = "/admin/login/"
_IN_LINK = re.compile(rf"(?<={_LINK_PATH})[0-9a-f]{{40}}")


def link_for(tx: Tx, office: Office, contact: Contact) -> str:
    """The token of a new link, for this contact's eyes only."""
    if not viewers.of_contact(office, contact).may(Right.LOGGED_IN):
        raise OwnerError(Text("You do not have the right to do that."))
    return _add_link(tx, contact.id, office.clock())


def owner_link(tx: Tx, now: float) -> str:
    """For whoever runs the command line, who is an admin and may be no contact yet."""
    return _add_link(tx, None, now)


def url(settings: Settings, token: str) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.balcao_host, settings.balcao_host)
    local = f"http://{f'[{host}]' if ':' in host else host}:{settings.balcao_port}"
    return f"{settings.public_url or local}{_LINK_PATH}{token}"


def without_links(text: str) -> str:
    """Whoever could read an unused link could log in under its owner's name."""
    return _IN_LINK.sub("[secret]", text) if _LINK_PATH in text else text


def holder(tx: Tx, office: Office, kind: logins.TokenKind, token: str) -> Viewer | None:
    """Whose link or login this is. They may since have lost every right."""
    if not (row := logins.find(tx, kind, digest_of(token), office.clock())):
        return None
    if row["contact_id"] is None:
        return viewers.OWNER
    return viewers.of_contact(office, contacts.get(tx, row["contact_id"]))


def log_in(tx: Tx, office: Office, link: str, browser: str, address: str) -> str | None:
    """Spend a link, and give the login's token.

    That is made from a secret of the browser's, so its second tap gets the same login, and nobody else's gets any.
    """
    login = hmac.new(browser.encode(errors="replace"), link.encode(errors="replace"), "sha256").hexdigest()
    viewer = holder(tx, office, "link", link)
    expires_at = office.clock() + LOGIN_SECONDS
    if viewer and viewer.may(Right.LOGGED_IN) and logins.spend(tx, digest_of(link), digest_of(login), expires_at):
        audit.record(tx, viewer.actor.name, Text("log in"), address)
    return login if holder(tx, office, "login", login) else None


def end(tx: Tx, login: str) -> None:
    logins.end(tx, digest_of(login))


async def end_lapsed(office: Office) -> None:
    """A login does not come back with the right that was lost. A typo in the teams file only suspends it."""
    if office.plugins.current.teams.has_mistakes:
        return
    for contact_id in await office.db.read(_lapsed, office):
        await office.db.write(logins.end_all_of, contact_id)


def _lapsed(tx: Tx, office: Office) -> list[int]:
    holders = (contacts.get(tx, contact_id) for contact_id in logins.holders(tx))
    return [contact.id for contact in holders if not viewers.of_contact(office, contact).may(Right.LOGGED_IN)]


def _add_link(tx: Tx, contact_id: int | None, now: float) -> str:
    token = secrets.token_hex(20)  # with no sign that a chat could take for formatting
    logins.add_link(tx, digest_of(token), contact_id, now + LINK_SECONDS, now)
    return token


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
