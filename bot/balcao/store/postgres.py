"""PostgreSQL through psycopg. Signals travel between nodes by NOTIFY."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, Self, TypeVar

import psycopg
import structlog
from psycopg.rows import DictRow, dict_row
from psycopg.types.numeric import FloatLoader
from psycopg_pool import ConnectionPool

from balcao.errors import OwnerError
from balcao.store.database import Database, Row, StoreUnavailable, Tx
from balcao.store.migrate import migrate

T = TypeVar("T")
Connection = psycopg.Connection[DictRow]
log = structlog.get_logger()

_CONNECTIONS = 8
_DEADLOCK_TRIES = 4


@lru_cache(maxsize=1024)
def _translate(sql: str) -> str:
    return sql.replace("%", "%%").replace("?", "%s")


def _adapt(values: Sequence[object]) -> list[object]:
    return [int(value) if isinstance(value, bool) else value for value in values]


class PostgresTx(Tx):
    dialect = "postgres"

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.signals: dict[tuple[str, str], None] = {}

    def run(self, sql: str, *values: object) -> int:
        return self.connection.execute(_translate(sql), _adapt(values)).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.cursor().executemany(_translate(sql), map(_adapt, rows))

    def all(self, sql: str, *values: object) -> list[Row]:
        return self.connection.execute(_translate(sql), _adapt(values)).fetchall()

    def script(self, sql: str) -> None:
        self.connection.execute(sql)

    def lock(self, name: str) -> None:
        self.all("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", name)

    def signal(self, topic: str, key: object = "") -> None:
        self.signals[topic, str(key)] = None


class PostgresDatabase(Database):
    dialect = "postgres"

    def __init__(self, url: str) -> None:
        super().__init__()
        self.url = url
        self._threads = ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="postgres")
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            kwargs={"row_factory": dict_row, "connect_timeout": 5},
            min_size=1,
            max_size=_CONNECTIONS,
            timeout=5,
            configure=_configure,
            open=False,
        )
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
            await database.write(migrate)
        except BaseException:
            await database.close()
            raise
        return database

    async def close(self) -> None:
        if self._listener:
            self._listener.cancel()
            await asyncio.gather(self._listener, return_exceptions=True)
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._pool.close)

    async def _read(self, query: Callable[[Tx], T]) -> T:
        return await self._write(query)

    async def _write(self, change: Callable[[Tx], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, change)

    def _transact(self, change: Callable[[Tx], T], tries: int = _DEADLOCK_TRIES) -> T:
        try:
            with self._pool.connection() as connection:
                tx = PostgresTx(connection)
                result = change(tx)
                for topic, key in tx.signals:
                    tx.all("SELECT pg_notify('balcao', ?)", f"{topic} {key}")
                return result
        except (psycopg.OperationalError, psycopg.errors.IdleInTransactionSessionTimeout) as error:
            if isinstance(error, psycopg.errors.DeadlockDetected) and tries > 1:
                return self._transact(change, tries - 1)
            raise StoreUnavailable(f"PostgreSQL: {error}") from error

    async def _subscribe(self) -> psycopg.AsyncConnection[Any]:
        connection = await psycopg.AsyncConnection.connect(self.url, autocommit=True, connect_timeout=5)
        await connection.execute("LISTEN balcao")
        return connection

    async def _relay_signals(self, connection: psycopg.AsyncConnection[Any]) -> None:
        try:
            while True:
                try:
                    if connection.closed:
                        connection = await self._subscribe()
                    async for notice in connection.notifies():
                        topic, _, key = notice.payload.partition(" ")
                        self._announce(topic, key)
                except psycopg.OperationalError as error:
                    log.warning("lost the connection that listens to PostgreSQL", error=str(error))
                    await connection.close()
                    await asyncio.sleep(1)
        finally:
            await connection.close()


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("numeric", FloatLoader)
    # A node that is paused inside a transaction must not keep its locks from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    connection.commit()
