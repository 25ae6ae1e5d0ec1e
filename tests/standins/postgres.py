"""A throwaway PostgreSQL cluster on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.standins.ports import free_port

_DATABASES_KEPT = 12


def find_postgres():
    """The folder of the server's programs, or None when it is not installed."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return found[-1].parent if found else None


def _memory_folder():
    """A database is hundreds of small files, which a disk is slow to make and to delete."""
    folder = Path("/dev/shm")
    return folder if os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 2 * 1024**3 else None


class PostgresCluster:
    def __init__(self, *, fsync=False, options=""):
        self._programs = find_postgres()
        self._folder = Path(tempfile.mkdtemp(prefix="balcao-postgres-", dir=None if fsync else _memory_folder()))
        self._user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
        self._numbers = itertools.count()
        self.port = free_port()
        self._options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -N 200 {options}"
        if not fsync:
            self._options += " -F -c min_wal_size=32MB -c max_wal_size=128MB"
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
        """The URL of an empty database. It lasts until several more have been made."""
        server, number = f"postgresql://balcao@127.0.0.1:{self.port}", next(self._numbers)
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            if number >= _DATABASES_KEPT:
                connection.execute(f"DROP DATABASE test_{number - _DATABASES_KEPT} WITH (FORCE)")
            connection.execute(f"CREATE DATABASE test_{number}")
        return f"{server}/test_{number}"

    def cpu_seconds(self):
        """What the server's processes have used so far, ended ones too. Linux only."""
        server = (self._folder / "data" / "postmaster.pid").read_text().split()[0]
        ticks = 0
        for pid in [server, *Path(f"/proc/{server}/task/{server}/children").read_text().split()]:
            with suppress(OSError):
                ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")
