"""Balcão alone: under a steady stream of webhooks, in a crowd, with a long past, and over a long day."""

import asyncio
import math
import os
import re
import shutil
import statistics
import time

from tests.benchmarks.contenders import balcao
from tests.benchmarks.rig import PATIENCE, answer, mark, open_rig, question
from tests.benchmarks.seeding import grow
from tests.standins.provider import until


async def webhook(scratch, rate=200, seconds=15):
    """Open loop: each request is timed from when it was due, whether or not the earlier ones have ended."""
    async with open_rig() as rig, rig.running(balcao, scratch / "webhook", **rig.twilio.env()) as bot:
        await rig.warm_up(bot)
        people, unanswered = [rig.twilio.person() for _ in range(1000)], set()

        def on_message(message):
            numbers = [int(number) for number in re.findall(r"\d+", message.text)]
            if message.text == answer(*numbers):
                unanswered.difference_update(numbers)

        async def post(person, due):
            unanswered.add(number := next(rig.numbers))
            if (await person.write(question(number))).status != 200:
                unanswered.discard(number)
                return math.inf
            return (time.perf_counter() - due) * 1000

        rig.twilio.on_message = on_message
        for person in people[:20]:
            await post(person, 0)
        await until(lambda: not unanswered, PATIENCE)
        began, posts, cpu, own_cpu = time.perf_counter(), [], bot.cpu_seconds(), time.process_time()
        for index in range(rate * seconds):
            due = began + index / rate
            await asyncio.sleep(due - time.perf_counter())
            posts.append(asyncio.create_task(post(people[index % len(people)], due)))
        times = sorted(await asyncio.gather(*posts))
        await until(lambda: not unanswered, PATIENCE)
        behind = time.perf_counter() - began - seconds
        cpu, own_cpu = bot.cpu_seconds() - cpu, time.process_time() - own_cpu
    p99 = times[len(times) * 99 // 100]
    print(
        f"Twilio's webhook at {rate} requests a second for {seconds} s, while answering each and taking its two "
        f"status callbacks: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms (< 50): {mark(p99 < 50)}.\n"
        f"  {times.count(math.inf)} were not acknowledged; the last reply came {max(behind, 0):.1f} s after the end. "
        f"The bot needed {cpu / seconds:.0%} of a core, and the load {own_cpu / seconds:.0%}."
    )


async def crowd(scratch, chats=2000):
    for cap in (chats, 200):
        settings = {"BALCAO_MODEL_CONCURRENCY": str(cap)}
        async with open_rig() as rig, rig.running(balcao, scratch / f"crowd {cap}", **settings) as bot:
            await rig.warm_up(bot)
            rig.model.delay = 2
            times = await asyncio.gather(*map(rig.turn, rig.people(chats)))
            print(
                f"{chats:,} chats at once, a model that takes 2 s, BALCAO_MODEL_CONCURRENCY={cap}: all answered in "
                f"{max(times):.1f} s (the model alone needs {2 * chats / cap:.0f}), median "
                f"{statistics.median(times):.1f} s, {rig.model.peak:,} calls at once, {bot.pss_mb():.0f} MB.",
                flush=True,
            )


async def history(scratch, runs, sizes=(100_000, 1_000_000)):
    async with open_rig() as rig:
        people, measured = rig.people(100), {size: [] for size in sizes}
        async with rig.running(balcao, scratch / "original") as bot:
            await rig.load(bot, people, 5)
        for size in sizes:
            database = shutil.copytree(scratch / "original", scratch / str(size)) / "data" / "balcao.db"
            rows = ", ".join(f"{count:,} {table}" for table, count in grow(database, size).items())
            print(f"  {database.stat().st_size / 1e6:.0f} MB: {rows}", flush=True)
        os.sync()
        for run in range(runs):
            for size in sizes[:: -1 if run % 2 else 1]:
                async with rig.running(balcao, scratch / str(size)) as bot:
                    await rig.warm_up(bot)
                    reply_ms = await rig.reply_ms(people[run], 100)
                    turns_a_second, cpu_ms = await rig.load(bot, people, 10)
                    measured[size].append((reply_ms, 1000 / turns_a_second, cpu_ms))
    small, large = ([*map(statistics.median, zip(*measured[size], strict=True))] for size in sizes)
    print(f"A turn at {sizes[0]:,} and at {sizes[1]:,} stored messages, in chats that hold a tenth of them:")
    for label, few, many in zip(("reply in one chat", "time under load", "CPU under load"), small, large, strict=True):
        change = many / few - 1
        print(f"  {label}: {few:.2f} and {many:.2f} ms, {change:+.0%} (within 20%): {mark(abs(change) <= 0.2)}")


async def memory(scratch, turns=50_000):
    """New people keep coming, so whatever is kept for each contact or chat shows too."""
    async with open_rig() as rig, rig.running(balcao, scratch / "memory") as bot:
        await rig.warm_up(bot)
        samples, began = [], time.perf_counter()
        for _ in range(10):
            for _ in range(turns // 10 // 500):
                await rig.load(bot, rig.people(100), 5)
            samples.append(bot.pss_mb())
        seconds = time.perf_counter() - began
    growth = samples[-1] / samples[1] - 1
    print(f"Memory over {turns:,} turns in {turns // 5:,} chats ({seconds:.0f} s), in MB after each tenth:")
    print(f"  {' '.join(f'{sample:.1f}' for sample in samples)}")
    print(f"  {growth:+.1%} from the second to the last (flat, taken as within 5%): {mark(growth <= 0.05)}")
