"""The process from which workers are forked. It imports the SDK once, and runs none of the owner's code.

Each request on its standard input, a socket, brings a worker's three sockets: the line for jobs, the one
for what it prints, and the leash. The bot lets go of a leash, or dies, and that worker is killed with its
children. A worker dies, and its exit code is written on its leash.
"""

import fcntl
import gc
import os
import selectors
import signal
import socket
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from actions_sdk.core.engine import IdleEngine
from balcao.workspace.actions.wire import FORK_REQUEST_BYTES
from balcao.workspace.actions.worker.jobs import perform
from balcao.workspace.actions.worker.serve import SHAREABLE, serve

_REHEARSAL = """
from actions_sdk import ActionMessageSender, MemoryManager, RecordStore, SkillSelector, StateManager

def rehearse(text: str, number: int = 0):
    return ResponseToAgent(instruction=text)
"""


class ForkServer:
    def __init__(self, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self._requests = socket.socket(fileno=os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._leashes: dict[int, socket.socket] = {}
        self._deaths, self._bell = socket.socketpair()
        self._bell.setblocking(False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._bell.fileno(), warn_on_full_buffer=False)
        self._selector = selectors.PollSelector()
        self._selector.register(self._requests, selectors.EVENT_READ)
        self._selector.register(self._deaths, selectors.EVENT_READ)

    def run(self) -> None:
        try:
            while self._step():
                pass
        finally:
            for pid in self._leashes:
                _kill(pid)
            for pid in self._leashes:
                os.waitpid(pid, 0)

    def _step(self) -> bool:
        ready = [key for key, _ in self._selector.select()]
        for key in ready:
            if key.data:
                self._selector.unregister(key.fileobj)
                _kill(key.data)
        if any(key.fileobj is self._deaths for key in ready):
            self._deaths.recv(4096)
            self._bury()
        if any(key.fileobj is self._requests for key in ready):
            request, sockets, _, _ = socket.recv_fds(self._requests, FORK_REQUEST_BYTES, 3)
            if not request:
                return False
            _preload(request.decode().split())
            self._fork(*sockets)
        return True

    def _bury(self) -> None:
        while self._leashes and (death := os.waitpid(-1, os.WNOHANG))[0]:
            pid, status = death
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
            with self._leashes.pop(pid) as leash:
                with suppress(KeyError):
                    self._selector.unregister(leash)
                with suppress(OSError):
                    leash.send(str(os.waitstatus_to_exitcode(status)).encode())

    def _fork(self, line: int, output: int, leash: int) -> None:
        # Frozen objects are never touched by the collector, so their pages stay shared.
        gc.freeze()
        if not (pid := os.fork()):
            self._become_worker(line, output, leash)
        os.close(line)
        os.close(output)
        self._leashes[pid] = socket.socket(fileno=leash)
        self._selector.register(self._leashes[pid], selectors.EVENT_READ, pid)

    def _become_worker(self, line: int, output: int, leash: int) -> NoReturn:
        try:
            os.setsid()
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for other in (self._requests, self._deaths, self._bell, *self._leashes.values()):
                other.close()
            for own in (line, output, leash):
                os.set_inheritable(own, False)
            if sys.platform == "linux":
                # The kernel itself now kills this group when the leash drops, even if the fork server is dead.
                fcntl.fcntl(leash, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(leash, fcntl.F_SETOWN, -os.getpid())
                fcntl.fcntl(leash, fcntl.F_SETFL, os.O_ASYNC)
            serve(os.fdopen(line, "rb"), os.fdopen(os.dup(line), "wb"), output, self._memory_mb)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)


def _kill(pid: int) -> None:
    # By its id too, since a worker that has only just been forked has no group yet.
    for kill in (os.kill, os.killpg):
        with suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)


def _preload(libraries: list[str]) -> None:
    for name in SHAREABLE:
        if name in libraries:
            import_module(name)
    if "httpx" in libraries:
        import_module("httpcore")
        import_module("actions_sdk.features.http.client").default_tls()
    if "holidays" in libraries:
        import_module("holidays.countries")


def _rehearse() -> None:
    """Make one call, so that every worker inherits what Python and pydantic set up on first use."""
    context = {"kind": "action", "now": 0, "timezone": "UTC"}
    job = {"do": "call", "kind": "action", "name": "rehearse", "arguments": {"text": ""}, "context": context}
    perform({**job, "path": "rehearsal.py", "source": _REHEARSAL, "helpers": {}}, IdleEngine())


if __name__ == "__main__":
    _rehearse()
    ForkServer(memory_mb=int(sys.argv[1])).run()
