"""Puts the dashboard together. Every request passes through `Site.answer`, which checks who may make it."""

import asyncio
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from aiohttp import web

from balcao.app import App
from balcao.common.loops import cancel
from balcao.errors import FieldError, OwnerError
from balcao.office.viewers import Right
from balcao.web.dashboard import access, live, pages
from balcao.web.dashboard.hiding import hider
from balcao.web.dashboard.indexer import Indexer
from balcao.web.dashboard.logins import Logins
from balcao.web.dashboard.navigation import sections_of
from balcao.web.dashboard.once import act_once
from balcao.web.dashboard.playground import Playground
from balcao.web.dashboard.rendering import environment_for
from balcao.web.dashboard.visit import ROOT, Dashboard, Route, Visit, get
from balcao_messages import LANGUAGES, Text

_STATIC = Path(__file__).parent / "static"
_OLDER_LOGIN = Text("Nothing was changed, since you had to log in again. Check what you typed, and send it again.")


def every_route() -> list[Route]:
    every_page = [import_module(f"{pages.__name__}.{page.name}") for page in iter_modules(pages.__path__)]
    return [
        *(route for module in (access, live, *every_page) for route in module.ROUTES),
        get(r"/static/{name:base\.css|icon\.svg}", _static, Right.PUBLIC),
        get(r"/static/{name:\w+\.\w+}", _static, Right.LOGGED_IN),
    ]


class Site:
    def __init__(self, app: App, logins: Logins) -> None:
        parts = app.parts
        hiders = {is_admin: hider(parts.settings, for_admins=is_admin) for is_admin in (True, False)}
        templates = {
            (language, is_admin): environment_for(parts, language, hide)
            for language in LANGUAGES
            for is_admin, hide in hiders.items()
        }
        self.dashboard = dashboard = Dashboard(app, logins, hiders, templates, Indexer(parts), Playground(parts))
        self._router = web.UrlDispatcher()
        self._routes = {
            self._router.add_route(method, ROOT + route.path, self.answer): route
            for route in every_route()
            for method in (("GET", "HEAD") if route.method == "GET" else (route.method,))
        }
        self._background = [
            asyncio.create_task(dashboard.indexer.run()),
            asyncio.create_task(dashboard.playground.run()),
        ]

    async def close(self) -> None:
        await cancel(*self._background)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        visit = await self._visit(request)
        if visit.route.right is not Right.PUBLIC:
            visit.viewer = await self.dashboard.viewer_of(visit.cookie("login"))
            if not visit.viewer.may(Right.LOGGED_IN):
                return await access.turn_away(visit)
        if not visit.viewer.may(visit.route.right):
            if visit.route.path == "" and (sections := sections_of(visit.viewer, visit.parts.plugins.current)):
                return visit.go(sections[0].path)
            return await visit.render("error.html", status=403, trouble="forbidden")
        try:
            return await (self._submit(visit) if visit.route.method == "POST" else visit.route.view(visit))
        except web.HTTPNotFound:
            return await visit.render("error.html", status=404, trouble="missing")

    async def _visit(self, request: web.Request) -> Visit:
        match = await self._router.resolve(request)
        return Visit(self.dashboard, request, self._routes.get(match.route, _NOWHERE), match)

    async def _submit(self, visit: Visit) -> web.StreamResponse:
        await visit.read_form()
        if visit.route.right is Right.PUBLIC:
            return await visit.route.view(visit)
        if not visit.has_token(visit.csrf):
            kept = await self._with_what_was_typed(visit, _OLDER_LOGIN, 403)
            return kept or await visit.render("error.html", status=403, trouble="stale")
        try:
            return await act_once(visit)
        except OwnerError as error:
            return await self._with_what_was_typed(visit, error, 422) or visit.back(str(error), refused=True)

    async def _with_what_was_typed(self, sent: Visit, reason: object, status: int) -> web.StreamResponse | None:
        """The page that the form was on, with the form filled in again. A redirect could not carry a long text."""
        if not sent.typed and not isinstance(reason, FieldError):
            return None
        visit = await self._visit(sent.request.clone(method="GET", rel_url=sent.came_from))
        if visit.route.right is Right.PUBLIC or not sent.viewer.may(visit.route.right):
            return None
        visit.show_again(sent, reason, status)
        return await visit.route.view(visit)


async def _static(visit: Visit) -> web.FileResponse:
    return web.FileResponse(_STATIC / visit.segment("name"), headers={"Cache-Control": "no-cache"})


async def _nowhere(visit: Visit) -> web.Response:
    raise web.HTTPNotFound


_NOWHERE = get("/nowhere", _nowhere, Right.LOGGED_IN)
