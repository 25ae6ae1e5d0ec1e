"""A worker's life: take a job, do it, tidy up, answer."""

import faulthandler
import os
import sys
from contextlib import suppress
from typing import BinaryIO

from balcao.workspace.actions.wire import END_OF_OUTPUT, READY
from balcao.workspace.actions.worker.jobs import perform
from balcao.workspace.actions.worker.leftovers import Baseline
from balcao.workspace.actions.worker.link import CallEngine, Link

SHAREABLE = ("asyncio", "bs4", "holidays", "httpx")
"""Libraries that are slow to import. The fork server loads one when a worker has shown that it is in use."""


def serve(incoming: BinaryIO, outgoing: BinaryIO, output: int, memory_mb: int) -> None:
    """Work until the bot hangs up. Whatever is printed goes to the descriptor `output`."""
    os.dup2(output, 1)
    os.dup2(output, 2)
    faulthandler.enable()
    _cap_memory(memory_mb)
    link, baseline, pid = Link(incoming, outgoing), Baseline(), os.getpid()
    with suppress(EOFError, ConnectionError):
        outgoing.write(READY)
        outgoing.flush()
        while True:
            job, engine = link.receive(), CallEngine(link)
            result = perform(job, engine)
            if os.getpid() != pid:
                return  # The action forked, and this is the copy.
            engine.close()
            reusable = baseline.restore()
            os.write(output, END_OF_OUTPUT)
            loaded = [name for name in SHAREABLE if name in sys.modules]
            link.send({"type": "done", "result": result, "reusable": reusable, "loaded": loaded})


def _cap_memory(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        # Not RLIMIT_AS, which also counts the address space that threads reserve and never use.
        # A system may have a lower limit already, or refuse this one.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
