"""The channel of docs/writing-a-channel.md: built, installed, and talked through."""

import asyncio
import sys

import aiohttp
from aiohttp import web

from tests.packaging.tools import ROOT, build_wheel, uv
from tests.standins.services import Server

TOKEN = "made-up-postbox-token"


async def test_a_channel_from_another_package_carries_conversations(sqlite_world, tmp_path):
    world, arrived, busy = sqlite_world, asyncio.Queue(), [503]
    wheel = build_wheel(ROOT / "examples/postbox-channel", tmp_path / "dist")
    uv("pip", "install", "--offline", "--no-deps", "--python", sys.executable, "--target", "site", wheel, cwd=tmp_path)

    async def postbox(request):
        if busy:
            return web.Response(status=busy.pop())
        arrived.put_nowait(await request.json())
        return web.json_response({"id": f"out-{len(server.requests)}"})

    async def write(key, user, text, token=TOKEN):
        letter, headers = {"id": key, "user": user, "text": text}, {"Authorization": f"Bearer {token}"}
        async with aiohttp.request("POST", f"{world.url}/webhooks/postbox", json=letter, headers=headers) as response:
            return response.status

    def read():
        return asyncio.wait_for(arrived.get(), 30)

    async with Server(postbox) as server:
        world.env = world.model.env | {"PYTHONPATH": str(tmp_path / "site"), "BALCAO_CHANNELS": "postbox"}
        world.env |= {"POSTBOX_URL": server.url, "POSTBOX_TOKEN": TOKEN}
        world.env |= {"POSTBOX_TRUSTED": "Ana", "POSTBOX_ADMINS": "olga"}
        await world.start(process=True)

        assert await write("m0", "olga", "Not from Olga", token="wrong") == 403
        assert await write("m0", "", "From nobody") == 400
        # The same message twice, and a postbox that is busy at first: one answer.
        assert [await write("m1", "ANA", "**Hello**") for _ in range(2)] == [204, 204]
        assert await read() == {"user": "ana", "text": "You said: Hello"}

        for user, role in {"ana": "trusted", "olga": "admin", "zeca": "guest"}.items():
            await write(f"who-{user}", user, "/whoami")
            assert (await read())["text"].endswith(f"Your role here: {role}")

        world.model.script("word " * 300)
        await write("m2", "ana", "Say a lot")
        pieces = [(await read())["text"] for _ in range(2)]
        assert " ".join(pieces).split() == ["word"] * 300
        assert max(map(len, pieces)) <= 1000

    assert [request.user for request in world.model.requests] == ["**Hello**", "Say a lot"]
    assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {TOKEN}"}
