"""Durable writes that neither block the server nor cost a disk flush each."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from maillot.server.errors import Refusal

log = logging.getLogger(__name__)

Write = Callable[[sqlite3.Connection], None]


class Committer:
    """Writes that arrive during one commit share the next.

    Their statements only touch SQLite's cache, so they run on the event loop: a thread would queue for
    the interpreter lock after every row. The commit waits for the disk, and has a thread of its own.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._thread = ThreadPoolExecutor(1, "commit")
        self._queue: list[tuple[Write, asyncio.Future[Exception | None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Returns once all of the write is on disk, or raises with none of it there."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        error = await asyncio.shield(done)
        if isinstance(error, sqlite3.Error):
            log.error("Could not write to the database: %s", error)
            raise Refusal(
                "not_saved", f"The server could not save that ({error}). The game is as it was: try again."
            )
        if error:
            raise error

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self.database.close()

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                self.database.execute("BEGIN IMMEDIATE")
                errors = [self._attempt(write) for write, _ in batch]
                await asyncio.get_running_loop().run_in_executor(self._thread, self.database.commit)
            except sqlite3.Error as error:
                errors = [error] * len(batch)
                with contextlib.suppress(sqlite3.Error):
                    self.database.rollback()
            for (_, done), outcome in zip(batch, errors, strict=True):
                done.set_result(outcome)

    def _attempt(self, write: Write) -> Exception | None:
        """One table's failure is not the others', unless SQLite has given up the whole transaction."""
        self.database.execute("SAVEPOINT write")
        try:
            write(self.database)
        except Exception as error:
            if not self.database.in_transaction:
                raise
            self.database.execute("ROLLBACK TO write")
            return error
        self.database.execute("RELEASE write")
        return None
