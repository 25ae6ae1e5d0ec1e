"""`make bench`: Balcão beside a plain script and nanobot, and then alone at scale. Needs Linux."""

import argparse
import asyncio
import gc
import os
import platform
import re
import resource
import sqlite3
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks import diary, jobs, scale, versus
from tests.benchmarks.contenders import CHECKOUT, NANOBOT_VENV, Nanobot, balcao, compile_bytecode, plain_script

PARTS = ("compare", "prompt", "jobs", "webhook", "crowd", "history", "memory", "diary")


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.compare", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--runs", type=int, default=9, help="how many runs a median is taken over")
    parser.add_argument("--no-nanobot", action="store_true", help="compare with the plain script only")
    parser.add_argument("--nanobot-venv", type=Path, default=NANOBOT_VENV, help="made if it is missing")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    options.parts = options.parts or PARTS
    return options


def describe_machine():
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    print(
        f"{named[1] if named else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {gigabytes:.0f} GB, "
        f"load {os.getloadavg()[0]:.1f}; Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}.\n"
        "One bot runs at a time, beside one process that holds the load and the loopback stand-ins. Balcão has the "
        "starter workspace, synced commits and traces, and no pacing or sender limit. Every reply is checked."
    )


def main():
    options = read_options()
    contenders = {versus.PLAIN: plain_script, versus.NANOBOT: Nanobot(options.nanobot_venv), versus.BALCAO: balcao}
    if options.no_nanobot or "compare" not in options.parts:
        del contenders[versus.NANOBOT]
    else:
        contenders[versus.NANOBOT].install()
    compile_bytecode()
    describe_machine()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    parts = {
        "compare": partial(versus.compare, contenders=contenders, runs=options.runs),
        "prompt": versus.prompt,
        "jobs": jobs.everyday,
        "webhook": scale.webhook,
        "crowd": scale.crowd,
        "history": partial(scale.history, runs=options.runs),
        "memory": scale.memory,
        "diary": diary.free,
    }
    # A pause of this process would be charged to whichever bot was being timed.
    gc.freeze()
    gc.set_threshold(100_000, 50, 50)
    # Not the system's temporary folder, which may be in memory, where a synced commit costs nothing.
    (CHECKOUT / ".cache").mkdir(exist_ok=True)
    for name in options.parts:
        print(flush=True)
        with tempfile.TemporaryDirectory(prefix="bench-", dir=CHECKOUT / ".cache") as scratch:
            asyncio.run(parts[name](Path(scratch)))


if __name__ == "__main__":
    main()
