"""Durable writes that neither block the server nor cost a disk flush each."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from maillot.server.storage.failures import is_locked, refusal_for

LOCK_WAIT_SECONDS = 5.0
LOCK_RETRY_SECONDS = 0.02

Result = TypeVar("Result")
Write = Callable[[sqlite3.Connection], Result]


class Committer:
    """Writes that arrive during one commit share the next.

    Their statements only touch SQLite's cache, so they run on the event loop: a thread would queue for
    the interpreter lock after every row. The commit waits for the disk, and has a thread of its own.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        database.execute("PRAGMA busy_timeout = 0")  # SQLite's own wait would stop the event loop
        self.database = database
        self._thread = ThreadPoolExecutor(1, "commit")
        self._queue: list[tuple[Write[Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, write: Write[Result]) -> Result:
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self.database.close()

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                await self._begin()
                outcomes = [self._attempt(write) for write, _ in batch]
                await asyncio.get_running_loop().run_in_executor(self._thread, self.database.commit)
            except sqlite3.Error as error:
                outcomes = [refusal_for(error, writing=True)] * len(batch)
                with contextlib.suppress(sqlite3.Error):
                    self.database.rollback()
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    async def _begin(self) -> None:
        """Another program may hold the write lock. Only the writes wait for it."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while not self.database.in_transaction:
            try:
                self.database.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not is_locked(error) or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(LOCK_RETRY_SECONDS)

    def _attempt(self, write: Write[object]) -> object:
        """One write's failure is not the others', unless SQLite has given up the whole transaction."""
        self.database.execute("SAVEPOINT write")
        try:
            result = write(self.database)
        except Exception as error:
            if not self.database.in_transaction:
                raise
            self.database.execute("ROLLBACK TO write")
            return refusal_for(error, writing=True) if isinstance(error, sqlite3.Error) else error
        self.database.execute("RELEASE write")
        return result
