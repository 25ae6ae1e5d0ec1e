"""Customers, a desk and a model that go on as usual while the bot is killed and its connections fail.

The seed fixes who writes what, the messages after which the bot dies, and the sequence of faults.
Which call a fault meets also depends on timing.
"""

import asyncio
import random
import re
import signal
from collections import Counter, defaultdict
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from itertools import cycle

from tests.chaos.evidence import Arrival, Evidence, Written, find_damage, owners, read_books, tags
from tests.chaos.verdict import TEAM
from tests.harness import Node, eventually, is_ready
from tests.standins.model import CUT, MALFORMED, STALL, call, error
from tests.standins.provider import FAULTS

MESSAGES_A_SECOND = 100
MESSAGES_A_CUSTOMER = 50
VERBS = {"say": 84, "act": 15, "person": 1}
BURSTS = 0.25
DUPLICATES = 0.05
PROVIDER_FAULTS = 0.04
MODEL_FAULTS = 0.04
MODEL_OUTAGES = 0.005
"""The share of messages for which every request to the model fails."""
KILLS_IN_START_UP = 0.1
SETTLE_SECONDS = 150

_MODEL_FAULTS = {
    "429": [error(429, retry_after=1)],
    "5xx": [error(500), error(502), error(503)],
    "stall": [STALL],
    "cut": [CUT],
    "malformed": MALFORMED,
}
_STAMP = '''
    import time

    def stamp(tickets: str, seconds: float):
        """Stamp the tickets."""
        time.sleep(seconds / 4)
        with open({ledger!r}, "a") as ledger:
            ledger.write(tickets + "\\n")
        time.sleep(seconds)
        return ResponseToAgent(instruction="stamped")
'''
_struck = ContextVar("struck", default=False)


class Storm:
    def __init__(self, world, *, seed, messages, kills):
        self.world, self.seed, self.messages, self.kills = world, seed, messages, kills
        self.injected = Counter()
        self.log = None
        self._life = 0
        self._tasks = set()
        self._turns = defaultdict(asyncio.Lock)
        self._numbers = Counter()
        self._asked = Counter()
        self._attended = set()
        self._ledger = world.folder / "ledger.txt"

        count = max(4, messages // MESSAGES_A_CUSTOMER)
        self._people = {f"c{n}": (world.telegram, world.twilio)[n % 2].person(f"c{n}") for n in range(count)}
        self._staff, desk = world.telegram.person("Staff"), world.telegram.group(TEAM)
        admin = world.person("telegram", "admin", "Admin")
        chats = {name: getattr(person, "address", None) or str(person.id) for name, person in self._people.items()}
        self.evidence = Evidence(chats, str(desk.id), str(admin.id))

        self._ledger.touch()
        world.teams({"name": TEAM, "telegram_chat": desk.id})
        world.action("stamp", _STAMP.format(ledger=str(self._ledger)))
        world.env |= {"TELEGRAM_TRUSTED": "*", "WHATSAPP_TRUSTED": "*", "BALCAO_SENDER_RATE": "0"}
        world.env |= {"OPENAI_TIMEOUT": "3", "BALCAO_LOG_FORMAT": "json"}
        world.model.respond = self._play_model
        for name, provider in (("Telegram", world.telegram), ("Twilio", world.twilio)):
            provider.chaos = partial(self._fault, name, self._dice(name), cycle(FAULTS))
            provider.on_message = self._arrive
            provider.stall_seconds = 1.5

    async def run(self):
        world, evidence = self.world, self.evidence
        world.node = Node(world.folder, world.env, world.port)
        self.log = world.node.log
        try:
            # Twilio's list is read only from the installation on, so nobody writes before that.
            await world.node.start()
            await eventually(lambda: world.twilio.calls["list"])
            await self._write_and_kill()
            with suppress(TimeoutError):  # the verdict names whatever is left
                await asyncio.wait_for(self._settle(), SETTLE_SECONDS)
        finally:
            for task in self._tasks:
                task.cancel()
        if code := await world.node.stop(signal.SIGTERM):
            evidence.damage.append(f"SIGTERM ended the bot with code {code}")
        evidence.action_runs = self._ledger.read_text().split()
        evidence.books = await read_books(world)
        evidence.damage += await find_damage(world)
        evidence.damage += [f"the model refused a request: {why}" for why in set(world.model.refusals)]
        if tracebacks := self.log.read_text().count("Traceback (most recent call last)"):
            evidence.damage.append(f"the log holds {tracebacks} tracebacks")
        return evidence

    def _dice(self, *purpose):
        return random.Random(f"{self.seed} {purpose}")

    def _spawn(self, coroutine):
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _write_and_kill(self):
        """People also write while the bot is down, but most wait, so that kills meet a bot at work."""
        dice, names = self._dice("plan"), list(self._people)
        in_start_up = round(self.kills * KILLS_IN_START_UP)
        fatal = dice.sample(range(self.messages), self.kills - in_start_up)
        twice = dice.sample(fatal, in_start_up)
        name, while_down = names[0], 0
        for index in range(self.messages):
            name = name if dice.random() < BURSTS else dice.choice(names)
            (verb,) = dice.choices(list(VERBS), list(VERBS.values()))
            self._numbers[name] += 1
            self._spawn(self._write(name, f"{verb} {name}m{self._numbers[name]}", dice.random() < DUPLICATES))
            while_down -= 1
            if while_down == 0 or (index in fatal and while_down > 0):
                await self._wait_until_ready()
            await asyncio.sleep(dice.expovariate(MESSAGES_A_SECOND))
            if index in fatal:
                await self._kill("SIGKILL at work")
                while_down = dice.randint(1, 20)
            if index in twice:
                await asyncio.sleep(dice.uniform(0.2, 1.5))
                await self._kill("SIGKILL in start-up")

    async def _wait_until_ready(self):
        async def ready():
            assert self.world.node.process.returncode is None, f"the bot did not start; see {self.log}"
            return await is_ready(self.world.url)

        await eventually(ready, 90)

    async def _kill(self, kind):
        if (code := await self.world.node.stop()) != -signal.SIGKILL:
            self.evidence.damage.append(f"the bot had stopped by itself, with code {code}")
        self.injected[kind] += 1
        await asyncio.sleep(0.1)  # what it had already sent still belongs to that life
        self._life += 1
        await self.world.node.start(wait=False)

    async def _settle(self):
        await self._wait_until_ready()
        while True:
            await asyncio.sleep(0.5)
            if self._tasks or self.world.telegram.pending:
                continue
            written, books = len(self.evidence.written), await read_books(self.world)
            known = all(message.key in books.inbox for message in self.evidence.written)
            handled = all(outcome for outcome, _ in books.inbox.values())
            sent = not any(letter.state in ("pending", "sending") for letter in books.letters)
            if known and handled and sent and not self._tasks and written == len(self.evidence.written):
                return

    async def _write(self, name, text, duplicate):
        person, twilio = self._people[name], self.world.twilio
        async with self._turns[name]:
            if person.server is not twilio:
                return await self._write_on_telegram(person, name, text, duplicate)
            posted = await person.write(text)
            self.evidence.written.append(Written(text, name, f"whatsapp {posted.sid}", posted.status == 200))
        # Only a webhook that was taken is repeated, so that none can overtake a message that was missed.
        if duplicate and posted.status == 200:
            self.injected["Twilio duplicate"] += 1
            await asyncio.sleep(self._dice("late", text).uniform(0, 3))
            await twilio.post("/webhooks/twilio", posted.form)
        return None

    async def _write_on_telegram(self, person, name, text, duplicate, reply_to=None):
        telegram = self.world.telegram
        message = await person.write(text, reply_to=reply_to)
        update = telegram.pending[-1]
        key = f"telegram {telegram.me['id']}:{update['update_id']}:{message.id}"
        self.evidence.written.append(Written(text, name, key))
        if duplicate:
            self.injected["Telegram duplicate"] += 1
            telegram.push(**update)

    def _fault(self, provider, dice, faults, _call):
        """The kinds come in turn, so that a short run meets them all."""
        fault = next(faults) if dice.random() < PROVIDER_FAULTS else None
        _struck.set(bool(fault))
        if fault:
            self.injected[f"{provider} {re.sub(r'^5..', '5xx', fault.removesuffix('_after'))}"] += 1
        return fault

    def _arrive(self, message):
        chat = getattr(message, "to", None) or str(message.chat)
        self.evidence.arrivals.append(Arrival(chat, message.text, self._life, _struck.get()))
        header = re.match(r"#(\d+) · (c\d+)", message.text) if chat == self.evidence.desk else None
        if header and header[1] not in self._attended:
            self._attended.add(header[1])
            self._spawn(self._attend(message, header[2]))

    async def _attend(self, card, name):
        dice = self._dice("desk", card.id)
        for _ in range(2):
            await asyncio.sleep(dice.uniform(0, 2))
            self._numbers["staff", name] += 1
            text = f"staff {name}s{self._numbers['staff', name]}"
            await self._write_on_telegram(self._staff, name, text, dice.random() < DUPLICATES, card)
        await asyncio.sleep(dice.uniform(0, 2))
        await self._staff.reply(card, "/done")

    async def _play_model(self, request):
        if len(customers := owners(request.text)) > 1:
            self.evidence.mixed_prompts.append(sorted(customers))
        lines = [line.split() for line in request.user.splitlines()]
        named = tags(request.user)
        self._asked[named[0]] += 1
        dice = self._dice("model", named[0], self._asked[named[0]])
        await asyncio.sleep(dice.expovariate(1 / 0.03))
        if dice.random() < MODEL_FAULTS or self._dice("outage", named[0]).random() < MODEL_OUTAGES:
            (kind,) = dice.choices(list(_MODEL_FAULTS), (2, 3, 1, 2, 4))
            self.injected[f"model {kind}"] += 1
            self.evidence.model_failed.update(named)
            return dice.choice(_MODEL_FAULTS[kind])

        if any(verb == "person" for verb, _ in lines):
            return call("transfer_to_team", team=TEAM, reason="asked for a person")
        if not (tickets := [tag for verb, tag in lines if verb == "act"]):
            return " ".join(["heard", *named])
        if request.results and "stamped" in request.results[-1]:
            return " ".join(["done", *named])
        since_user = next(n for n, message in enumerate(reversed(request.messages)) if message["role"] == "user")
        if since_user <= 2:  # told that the outcome is unknown, it tries once more, as a careless model would
            return call("stamp", tickets=" ".join(tickets), seconds=round(dice.expovariate(1 / 0.04), 3))
        return " ".join(["unsure", *named])
