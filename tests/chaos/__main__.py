"""Kills a real `balcao serve` under load and faults, and checks its promises: python -m tests.chaos"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.chaos.storm import SETTLE_SECONDS, Storm
from tests.chaos.verdict import PROMISES, judge
from tests.harness import open_world
from tests.standins.postgres import PostgresCluster, find_postgres

_BREACHES_SHOWN = 8


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--short", action="store_true", help="600 messages and 6 kills, in about 30 s")
    parser.add_argument("--postgres", action="store_true", help="use a throwaway PostgreSQL cluster")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--messages", type=int, help="default: 10,000")
    parser.add_argument("--kills", type=int, help="default: 100")
    options = parser.parse_args()
    messages, kills = (600, 6) if options.short else (10_000, 100)
    options.messages = messages if options.messages is None else options.messages
    options.kills = kills if options.kills is None else options.kills
    if not 0 <= options.kills < options.messages:
        parser.error("--kills must be 0 or more, and fewer than --messages")
    if options.postgres and not find_postgres():
        parser.error("--postgres needs PostgreSQL's server; install it, or put initdb on PATH")
    return options


def show(title, counts):
    print(f"\n{title}")
    for name, count in sorted(counts.items()):
        if count:
            print(f"{count:8,}  {name}")


async def run(options, folder, database_url):
    """True if every promise was kept."""
    started, limit = time.monotonic(), 60 + options.messages / 20 + options.kills * 10 + SETTLE_SECONDS
    async with open_world(folder, database_url) as world, asyncio.timeout(limit):
        storm = Storm(world, seed=options.seed, messages=options.messages, kills=options.kills)
        evidence = await storm.run()
    verdict = judge(evidence)
    verdict.remarks["turns cut off and resumed"] = evidence.books.resumed_turns
    verdict.remarks["letters sent a second time"] = sum(letter.repeated for letter in evidence.books.letters)

    from_staff = len(evidence.written) - options.messages
    show(f"Injected in {time.monotonic() - started:.0f} s", storm.injected)
    show(f"What became of {options.messages:,} messages from customers and {from_staff:,} from staff", verdict.fates)
    show("Along the way", verdict.remarks)
    print()
    for promise in PROMISES:
        breaches = verdict.broken.get(promise, [])
        print(f"{len(breaches):,} BREACHES" if breaches else "kept", promise, sep=": ")
        for breach in breaches[:_BREACHES_SHOWN]:
            print(f"    {breach}")
    return not verdict.broken


def main():
    options = read_options()
    folder = Path(tempfile.mkdtemp(prefix="balcao-chaos-"))
    database = "PostgreSQL" if options.postgres else "SQLite"
    print(f"Seed {options.seed}: {options.messages:,} messages and {options.kills} kills, on {database}.")
    print(f"If it fails, the workspace and the bot's log stay in {folder}", flush=True)
    with ExitStack() as stack:
        url = ""
        if options.postgres:
            cluster = PostgresCluster()
            stack.callback(cluster.remove)
            url = cluster.new_database()
        if not asyncio.run(run(options, folder, url)):
            return 1
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
