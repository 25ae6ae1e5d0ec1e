"""Ports for servers that are told theirs before they start."""

import itertools
import os
import random
import socket

_FIRST, _EACH, _WORKERS = 12_000, 1000, 16
_worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % _WORKERS
_offsets = itertools.count(random.randrange(_EACH))


def free_port():
    """From below the range that the system hands out, and this test worker's own, so it stays free until it is used."""
    while True:
        port = _FIRST + _worker * _EACH + next(_offsets) % _EACH
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
