"""The one database of a server. Each feature keeps its own queries in a store built on this."""

import logging
import sqlite3
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from maillot.files.errors import BadInput
from maillot.server.storage import schema
from maillot.server.storage.backup import copy_checked, unused_name
from maillot.server.storage.committer import Committer, Result, Write
from maillot.server.storage.failures import RESTORE, is_damage, refusal_for
from maillot.server.storage.folder import FILE_NAME, connect, lock

log = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = (folder / FILE_NAME).resolve()
        with ExitStack() as opened:
            opened.callback(lock(folder, "use that one, or give this one another folder with --data").close)
            try:
                writer = connect(self.path, "rwc")
                opened.callback(writer.close)
                self._upgrade(writer)
                self._reader = connect(self.path)  # a connection of its own sees only what is committed
                opened.callback(self._reader.close)
            except sqlite3.Error as error:
                advice = f"; {RESTORE}" if is_damage(error) else ""
                raise BadInput.at(str(self.path), "", f"cannot open the database: {error}{advice}") from error
            self._opened = opened.pop_all()
        self.committer = Committer(writer)

    def read(self, query: str, *values: object) -> list[Any]:
        """All rows at once: a cursor left half read would pin every later read to the past."""
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise refusal_for(error, writing=False) from error

    async def commit(self, write: Write[Result]) -> Result:
        """Returns what `write` did, once all of it is on disk; or raises with none of it there.

        Writes run one after another, so a check inside `write` cannot be overtaken.
        """
        return await self.committer.commit(write)

    async def close(self) -> None:
        await self.committer.close()
        self._opened.close()

    def _upgrade(self, database: sqlite3.Connection) -> None:
        version = schema.version(database)
        if 0 < version < len(schema.MIGRATIONS):
            copy = unused_name(self.path, f"schema-{version}")
            copy_checked(database, copy)
            log.warning("Upgrading the database. A copy from before is in %s", copy)
        database.execute("PRAGMA journal_mode = WAL")
        schema.migrate(database, schema.MIGRATIONS)
