"""For a load balancer or a supervisor. Both routes are public, so they name no detail."""

from collections.abc import Callable

from aiohttp import web

from balcao.app import App
from balcao.store import meta
from balcao.store.database import StoreUnavailable


def probe_routes(app: App, is_serving: Callable[[], bool]) -> list[web.RouteDef]:
    db = app.parts.db

    async def alive(request: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def database_works() -> bool:
        try:
            # Only a write shows that an outage is over.
            await (db.write(meta.put, "probed", app.parts.clock()) if db.failure else db.read(meta.get, "probed"))
        except StoreUnavailable:
            return False
        return True

    async def ready(request: web.Request) -> web.Response:
        checks = {"serving": is_serving(), "database": await database_works()}
        # A channel in trouble is shown, but is no reason to turn the other channels' webhooks away.
        channels = {name: channel.trouble is None for name, channel in app.parts.channels.items()}
        status = 200 if all(checks.values()) else 503
        return web.json_response({"ready": status == 200, **checks, "channels": channels}, status=status)

    return [web.get("/healthz", alive), web.get("/readyz", ready)]
