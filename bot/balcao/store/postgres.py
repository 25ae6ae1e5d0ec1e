"""PostgreSQL through psycopg. Signals travel between nodes by NOTIFY, and those that mean work also become jobs."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, Self, TypeVar

import psycopg
import structlog
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.errors import DeadlockDetected, FeatureNotSupported
from psycopg.rows import DictRow, dict_row
from psycopg.types.numeric import FloatLoader
from psycopg_pool import ConnectionPool, PoolTimeout

from balcao.common.loops import cancel
from balcao.errors import OwnerError
from balcao.store import jobs
from balcao.store.database import Database, Row, StoreUnavailable, Tx
from balcao.store.migrate import migrate
from balcao_messages import Text

T = TypeVar("T")
Connection = psycopg.Connection[DictRow]
log = structlog.get_logger()
# One logs two lines for each job, and the other a line for each try to connect. An outage is logged here, once.
logging.getLogger("procrastinate").setLevel(logging.WARNING)
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)

RECONNECT_SECONDS = 1
"""A pool that kept trying for longer would back off, and be slow to see that the server is back."""
_CONNECTIONS = 8
_TRIES = _CONNECTIONS + 2
"""Enough for every connection of the pool to fail once."""
_PIPELINE_ROWS = 20
# With the system's own keep-alive, a server that vanished is noticed after two hours.
_DEFAULTS = {
    "application_name": "balcao",
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}


@lru_cache(maxsize=1024)
def _translate(sql: str) -> str:
    return sql.replace("%", "%%").replace("?", "%s")


def _adapt(values: Sequence[object]) -> list[object]:
    return [int(value) if isinstance(value, bool) else value for value in values]


class PostgresTx(Tx):
    dialect = "postgres"

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._cursor = connection.cursor()
        self._signals: dict[tuple[str, str], None] = {}

    def run(self, sql: str, *values: object) -> int:
        return self._cursor.execute(_translate(sql), _adapt(values)).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        # The server's idle time-out does not run during a pipeline, so a node paused in one would keep its locks.
        if len(listed := list(rows)) >= _PIPELINE_ROWS:
            self.connection.cursor().executemany(_translate(sql), map(_adapt, listed))
        else:
            for row in listed:
                self.run(sql, *row)

    def all(self, sql: str, *values: object) -> list[Row]:
        return self._cursor.execute(_translate(sql), _adapt(values)).fetchall()

    def script(self, sql: str) -> None:
        self.connection.execute(sql, prepare=False)

    def lock(self, name: str) -> None:
        self.run("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", name)

    def signal(self, topic: str, key: object = "") -> None:
        self._signals[topic, str(key)] = None

    def send_signals(self) -> None:
        queues = (jobs.TURNS, jobs.URGENT_TURNS, jobs.TASKS)
        jobs.defer(self, [(topic, key) for topic, key in self._signals if topic in queues])
        if notices := [f"{topic} {key}" for topic, key in self._signals]:
            self.run("SELECT pg_notify('balcao', notice) FROM unnest(?::text[]) AS notice", notices)


class PostgresDatabase(Database):
    dialect = "postgres"

    def __init__(self, url: str) -> None:
        super().__init__()
        self._conninfo = connection_settings(url)
        self._threads = ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="postgres")
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            self._conninfo,
            kwargs={"row_factory": dict_row},
            min_size=1,
            max_size=_CONNECTIONS,
            timeout=5,
            reconnect_timeout=RECONNECT_SECONDS,
            configure=_configure,
            open=False,
        )
        self._down_until = 0.0
        self._listener: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str) -> Self:
        database = cls(url)
        try:
            listening = await database._subscribe()
        except psycopg.Error as error:
            raise OwnerError(f"DATABASE_URL: PostgreSQL cannot be reached: {error}") from error
        database._listener = asyncio.create_task(database._relay_signals(listening))
        database._pool.open()
        try:
            await database._write(_prepare)
        except BaseException as error:
            await database.close()
            if isinstance(error, psycopg.Error | StoreUnavailable):
                raise OwnerError(
                    f"DATABASE_URL: the tables cannot be set up; give Balcão a database that it owns. {error}"
                ) from error
            raise
        return database

    async def close(self) -> None:
        if self._listener:
            await cancel(self._listener)
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._pool.close)

    async def _read(self, query: Callable[[Tx], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, query, True)

    async def _write(self, change: Callable[[Tx], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, change, False)

    def _transact(self, work: Callable[[Tx], T], reading: bool, tries: int = _TRIES) -> T:
        connection, committing = self._connect(), False
        try:
            # A read sees one moment, as on SQLite.
            connection.isolation_level = psycopg.IsolationLevel["REPEATABLE_READ" if reading else "READ_COMMITTED"]
            connection.read_only = reading
            with connection:
                tx = PostgresTx(connection)
                result = work(tx)
                tx.send_signals()
                committing = True
            return result
        except psycopg.Error as error:
            # A prepared `SELECT *` is "not supported" once another node has added a column. The rollback dropped it.
            passing = connection.broken or isinstance(error, DeadlockDetected | FeatureNotSupported)
            if not (passing or isinstance(error, psycopg.OperationalError)):
                raise
            # Only a commit may have taken effect without an answer.
            if committing or tries == 1 or not passing:
                raise StoreUnavailable(f"PostgreSQL: {error}") from error
        finally:
            self._pool.putconn(connection)
        self._pool.check()  # after a restart of the server, every idle connection is as dead as this one
        return self._transact(work, reading, tries - 1)

    def _connect(self) -> Connection:
        """Once one caller has waited in vain, those queued behind it fail at once."""
        if time.monotonic() >= self._down_until:
            try:
                return self._pool.getconn()
            except PoolTimeout:
                self._down_until = time.monotonic() + RECONNECT_SECONDS
        raise StoreUnavailable(Text("PostgreSQL cannot be reached"))

    async def _subscribe(self) -> psycopg.AsyncConnection[Any]:
        connection = await psycopg.AsyncConnection.connect(self._conninfo, autocommit=True)
        await connection.execute("LISTEN balcao")
        return connection

    async def _relay_signals(self, connection: psycopg.AsyncConnection[Any]) -> None:
        lost = False
        try:
            while True:
                try:
                    if connection.closed:
                        connection = await self._subscribe()
                        log.info("PostgreSQL is back")
                        lost = False
                        await asyncio.to_thread(self._pool.check)  # which serves those who wait for a connection
                    async for notice in connection.notifies():
                        topic, _, key = notice.payload.partition(" ")
                        self._announce(topic, key)
                except psycopg.Error as error:
                    if not lost:
                        log.warning("lost the connection to PostgreSQL", reason=str(error))
                    lost = True
                    await connection.close()
                    await asyncio.sleep(RECONNECT_SECONDS)
        finally:
            await connection.close()


def connection_settings(url: str) -> str:
    try:
        return make_conninfo("", **{**_DEFAULTS, **conninfo_to_dict(url)})  # type: ignore[arg-type]
    except psycopg.ProgrammingError:  # its message may quote the password
        raise OwnerError(
            "DATABASE_URL is not an address like postgresql://user:password@host:5432/name. "
            "In a password, write % as %25, @ as %40 and / as %2F."
        ) from None


def _prepare(tx: Tx) -> None:
    if (encoding := tx.value("SHOW server_encoding")) != "UTF8":
        raise OwnerError(f"DATABASE_URL: the database's encoding is {encoding}; create one with ENCODING 'UTF8'")
    tx.run("SET LOCAL lock_timeout = 0")  # another node's migration takes as long as it takes
    migrate(tx)
    jobs.install(tx)


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("numeric", FloatLoader)
    # A node that is paused inside a transaction must not keep its locks from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'")
    # The planner overrates a query that checks what a member may read, and compiles it for far longer than it runs.
    connection.execute("SET jit = off")
    connection.commit()
