"""Logging in, by the shared password or by a link; logging out; and each browser's own preferences."""

import secrets
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import quote

from aiohttp import web
from markupsafe import escape

from balcao.office import logins
from balcao.office.actor import DASHBOARD
from balcao.office.viewers import Right
from balcao.store import audit
from balcao.store.dashboard.logins import record_failure
from balcao.store.database import Tx
from balcao.web.dashboard.logins import BROWSER_SECONDS, Admission, Logins, sign
from balcao.web.dashboard.mount import closed, way_in
from balcao.web.dashboard.visit import ROOT, Visit, get, own_path, post
from balcao_messages import LANGUAGES, Text

LOGIN = f"{ROOT}/login"

_PREFERENCES = {"language": LANGUAGES, "theme": ("auto", "light", "dark")}
_STATUS = {"wrong": 401, "throttled": 429, "stale": 403, "ended": 401, "spent": 404}


async def turn_away(visit: Visit) -> web.Response:
    """Answer someone who is not logged in. If their login has just ended, what they typed goes to the login page."""
    if not _may_see_login_page(visit):
        raise closed(visit.parts.settings, visit.language)
    if visit.request.method in ("GET", "HEAD"):
        return visit.go(f"{LOGIN}?next={quote(visit.request.raw_path, errors='replace')}")
    if visit.route.typed and _has_been_here(visit):
        await visit.read_form()
    return await _page(visit, "ended", resume=visit.request.raw_path) if visit.typed else visit.go(LOGIN)


async def login_page(visit: Visit) -> web.Response:
    if not _may_see_login_page(visit):
        return web.Response(status=404, text=closed(visit.parts.settings, visit.language).text)
    if (language := visit.query("language")) in _PREFERENCES["language"]:
        response = visit.go(LOGIN)
        visit.set_cookie(response, "language", language, BROWSER_SECONDS)
        return response
    return await _page(visit)


async def log_in(visit: Visit) -> web.Response:
    if not visit.dashboard.logins.has_password:
        return await login_page(visit)
    resume = visit.request.query.get("resume", "")
    if not _is_from_login_page(visit):
        return await _page(visit, "stale", resume=resume)
    outcome = await visit.dashboard.logins.attempt(visit.field("password"), _address(visit), visit.cookie("browser"))
    if not isinstance(outcome, Admission):
        return await _page(visit, outcome, resume=resume)
    response = visit.go(resume or visit.request.query.get("next", ROOT))
    if resume:  # the browser sends the form there, where it lacks this login's token, and so is only filled in again
        response.set_status(307)
    visit.set_cookie(response, "browser", outcome.browser, BROWSER_SECONDS)
    return _admit(visit, response, outcome.login)


async def keep_logged_in(visit: Visit, response: web.Response, password: str) -> None:
    """A new password ends every login by the old one, so whoever set it is logged in with it."""
    outcome = await Logins(visit.db, password, visit.parts.clock).attempt(
        password, _address(visit), visit.cookie("browser")
    )
    if isinstance(outcome, Admission):
        visit.set_cookie(response, "browser", outcome.browser, BROWSER_SECONDS)
        _admit(visit, response, outcome.login)


async def link_page(visit: Visit) -> web.Response:
    """Only its button spends the link, so a chat's preview does not. It names nobody, since a preview is shown."""
    holder = await visit.db.read(logins.holder, visit.parts, "link", visit.segment("token"))
    if holder and holder.may(Right.LOGGED_IN):
        return await _page(visit, by_link=True)
    if (await visit.dashboard.viewer_of(visit.cookie("login"))).may(Right.LOGGED_IN):
        return visit.go(visit.query("next"))
    return await _page(visit, "spent")


async def use_link(visit: Visit) -> web.Response:
    if not _is_from_login_page(visit):
        return await _page(visit, "stale", by_link=True)
    token, address = visit.segment("token"), _address(visit)
    if login := await visit.db.write(logins.log_in, visit.parts, token, visit.cookie("form"), address):
        return _admit(visit, visit.go(visit.query("next")), login)
    await visit.db.write(record_failure, DASHBOARD.name, address)
    return await _page(visit, "spent")


async def log_out(visit: Visit) -> web.Response:
    def end(tx: Tx) -> None:
        visit.dashboard.logins.end(tx, visit.cookie("login"))
        logins.end(tx, visit.cookie("login"))
        audit.record(tx, visit.actor.name, Text("log out"), _address(visit))

    await visit.db.write(end)
    response = visit.go(LOGIN)
    visit.set_cookie(response, "login", "", 0)
    return response


async def prefer(visit: Visit) -> web.Response:
    response = visit.back()
    for name, choices in _PREFERENCES.items():
        if visit.field(name) in choices:
            visit.set_cookie(response, name, visit.field(name), BROWSER_SECONDS)
    return response


async def _page(visit: Visit, trouble: str = "", *, by_link: bool = False, resume: str = "") -> web.Response:
    """What the visitor sent is never redacted here, since that would tell a secret from a guess."""
    token = visit.cookie("form") or secrets.token_urlsafe(32)
    kept = {name: value for name, value in visit.form.items() if name not in ("csrf", "password")} if resume else {}
    response = await visit.render(
        "login.html",
        status=_STATUS.get(trouble, 200),
        csrf=sign(token, "csrf"),
        trouble=trouble,
        by_link=by_link,
        way_in=way_in(visit.parts.settings),
        by_password=visit.dashboard.logins.has_password and not by_link,
        resume=escape(own_path(resume) if resume else ""),
        kept=[(escape(name), escape(value)) for name, value in kept.items()],
    )
    if not visit.cookie("form"):
        visit.set_cookie(response, "form", token)
    return response


def _admit(visit: Visit, response: web.Response, login: str) -> web.Response:
    visit.set_cookie(response, "login", login, logins.LOGIN_SECONDS)
    visit.set_cookie(response, "returning", "1", BROWSER_SECONDS)
    return response


def _has_been_here(visit: Visit) -> bool:
    """Proves nothing, and opens nothing but the login page."""
    return bool(visit.cookie("returning") or visit.cookie("login"))


def _may_see_login_page(visit: Visit) -> bool:
    return visit.dashboard.logins.has_password or _has_been_here(visit)


def _is_from_login_page(visit: Visit) -> bool:
    return bool(visit.cookie("form")) and visit.has_token(sign(visit.cookie("form"), "csrf"))


def _address(visit: Visit) -> str:
    """Whose attempt this is. A peer on a private network is taken for a proxy, and believed about the last hop."""
    try:
        address = ip_address(visit.request.remote or "")
    except ValueError:
        return "unknown"
    if address.is_private:
        with suppress(ValueError):
            forwarded = ",".join(visit.request.headers.getall("X-Forwarded-For", []))
            address = ip_address(forwarded.rpartition(",")[2].strip())
    if address.version == 6 and address.is_global:  # one subscriber has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


ROUTES = [
    get("/login", login_page, Right.PUBLIC),
    post("/login", log_in, Right.PUBLIC),
    get("/login/{token}", link_page, Right.PUBLIC),
    post("/login/{token}", use_link, Right.PUBLIC),
    post("/logout", log_out, Right.LOGGED_IN, once=False),
    post("/preferences", prefer, Right.LOGGED_IN, once=False),
]
