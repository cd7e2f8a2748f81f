"""The one database of a server. Each feature keeps its own queries in a store built on this."""

import sqlite3
from pathlib import Path
from typing import Any

from maillot.files.errors import BadInput
from maillot.server.storage import schema
from maillot.server.storage.committer import Committer, Write

FILE_NAME = "maillot.sqlite3"


class Database:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        path = folder / FILE_NAME
        try:
            self.committer = Committer(schema.connect(path))
            schema.migrate(self.committer.database)
            self._reader = schema.connect(path)  # a connection of its own sees only what is committed
        except sqlite3.Error as error:
            raise BadInput.at(str(path), "", f"cannot open the database: {error}") from error

    def read(self, query: str, *values: object) -> list[Any]:
        """All rows at once: a cursor left half read would pin every later read to the past."""
        return self._reader.execute(query, values).fetchall()

    async def commit(self, write: Write) -> None:
        """Returns once all of the write is on disk, or raises with none of it there."""
        await self.committer.commit(write)

    async def close(self) -> None:
        self._reader.close()
        await self.committer.close()
