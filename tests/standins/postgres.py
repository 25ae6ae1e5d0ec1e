"""A throwaway PostgreSQL cluster on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def find_postgres():
    """The folder of the server's programs, or None when it is not installed."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return found[-1].parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class PostgresCluster:
    def __init__(self, *, fsync=False):
        self._programs = find_postgres()
        self._folder = Path(tempfile.mkdtemp(prefix="balcao-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
        self._numbers = itertools.count()
        self.port = free_port()
        self._options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -N 200 {'' if fsync else '-F'}"
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "balcao", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)

    def start(self):
        self._run("pg_ctl", "-w", "-l", self._folder / "log", "-o", self._options, "start")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def new_database(self):
        """The URL of an empty database."""
        server, name = f"postgresql://balcao@127.0.0.1:{self.port}", f"test_{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
