"""The stand-ins, the load and the gauges that every bot is measured with."""

import asyncio
import itertools
import json
import os
import re
import signal
import statistics
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from tests.harness import clean_environment
from tests.standins.model import ModelServer
from tests.standins.telegram import TelegramStandIn
from tests.standins.twilio import TwilioStandIn

PAUSE = 0.02
"""Between the turns of a lone chat, so that no bot is timed while it is still finishing the last one."""
PATIENCE = 120
_NUMBER = re.compile(r"question (\d+)")
_STREAM = re.compile(rb'"stream": ?true')


def question(number):
    return f"Hello, this is question {number}. Are you open on Saturday?"


def answer(*numbers):
    return f"As to {' and '.join(map(str, numbers))}: yes, from nine to one. Would you like to book a visit?"


def mark(reached):
    return "met" if reached else "MISSED"


class Telegram(TelegramStandIn):
    """Notes the first poll, and takes the reactions that nanobot sets, so that it pays for no error."""

    def __init__(self):
        super().__init__()
        self.first_poll = None
        self._methods["setmessagereaction"] = lambda _: True

    async def _get_updates(self, p):
        self.first_poll = self.first_poll or time.perf_counter()
        return await super()._get_updates(p)


class Model(ModelServer):
    """nanobot always asks for a stream. It gets the whole reply as one event, which is the least work to read."""

    async def _chat(self, http):
        response = await super()._chat(http)
        if not _STREAM.search(await http.read()):
            return response
        event = json.loads(response.text) | {"object": "chat.completion.chunk"}
        event["choices"][0]["delta"] = event["choices"][0].pop("message")
        return web.Response(text=f"data: {json.dumps(event)}\n\ndata: [DONE]\n\n", content_type="text/event-stream")


class Bot:
    """A running bot, with all of its processes."""

    def __init__(self, pid, started):
        self.pid, self.started = pid, started

    def pss_mb(self):
        return sum(int(re.search(r"^Pss: +(\d+)", text, re.MULTILINE)[1]) for text in self._read("smaps_rollup")) / 1024

    def cpu_seconds(self):
        ticks = sum(int(n) for text in self._read("stat") for n in text.rpartition(")")[2].split()[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def _read(self, name):
        waiting = [self.pid]
        while waiting:
            process = Path("/proc", str(waiting.pop()))
            with suppress(FileNotFoundError, ProcessLookupError):
                waiting += [pid for file in process.glob("task/*/children") for pid in file.read_text().split()]
                yield (process / name).read_text()


class Rig:
    def __init__(self, telegram, twilio, model):
        self.telegram, self.twilio, self.model = telegram, twilio, model
        self.numbers = itertools.count(1)
        self.requests = None
        """Set it to a list, to keep the requests to the model."""
        model.respond = self._respond

    def _respond(self, request):
        if self.requests is not None:
            self.requests.append(request)
        return answer(*_NUMBER.findall(request.user))

    @asynccontextmanager
    async def running(self, contender, folder, **settings):
        folder.mkdir(exist_ok=True)
        command, env = contender(folder, self)
        env = clean_environment() | env | settings | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        with (folder / "log").open("wb") as log:
            self.telegram.first_poll, started = None, time.perf_counter()
            process = await asyncio.create_subprocess_exec(
                *command, cwd=folder, env=env, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log
            )

        async def watch():
            code = await process.wait()
            raise RuntimeError(f"The bot stopped with code {code}:\n{(folder / 'log').read_text()[-3000:]}")

        try:
            async with asyncio.TaskGroup() as group:
                watching = group.create_task(watch())
                yield Bot(process.pid, started)
                watching.cancel()
        finally:
            with suppress(ProcessLookupError, TimeoutError):
                process.send_signal(signal.SIGTERM)
                await asyncio.wait_for(process.wait(), 10)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def people(self, count):
        return [self.telegram.person() for _ in range(count)]

    async def turn(self, person):
        """Seconds from the question to the reply, which must be the model's."""
        number, asked = next(self.numbers), time.perf_counter()
        await person.write(question(number))
        reply = await person.next_message(PATIENCE)
        if reply.text != answer(number):
            raise RuntimeError(f"The reply to question {number} is not the model's: {reply.text!r}")
        return reply.at - asked

    async def chat(self, person, turns, pause=0):
        times = []
        for _ in range(turns):
            if pause:
                await asyncio.sleep(pause)
            times.append(await self.turn(person))
        return times

    async def reply_ms(self, person, turns=30):
        return statistics.median(await self.chat(person, turns, PAUSE)) * 1000

    async def load(self, bot, people, turns):
        """All chat at once, each waiting for one reply before the next question. Gives turns a second and CPU."""
        cpu, began = bot.cpu_seconds(), time.perf_counter()
        await asyncio.gather(*(self.chat(person, turns) for person in people))
        seconds, count = time.perf_counter() - began, len(people) * turns
        return count / seconds, (bot.cpu_seconds() - cpu) * 1000 / count

    async def warm_up(self, bot):
        await self.chat(self.telegram.person(), 5)
        await self.load(bot, self.people(10), 2)
        await asyncio.sleep(1)


@asynccontextmanager
async def open_rig():
    async with Telegram() as telegram, TwilioStandIn() as twilio, Model(record=False) as model:
        yield Rig(telegram, twilio, model)
