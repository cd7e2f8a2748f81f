"""A table's game as a worker reads it, straight from the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic_core import from_json

from maillot.engine.core.tour import Tour
from maillot.files.records import check_record, from_record
from maillot.server.errors import already_decided
from maillot.server.storage.failures import refusal_for
from maillot.server.storage.folder import connect
from maillot.server.tables.store import Move


@dataclass(frozen=True)
class StoredGame:
    database: Path
    table_id: str
    take_backs: int
    """A take-back begins another line of play."""
    names: tuple[str, ...]
    """So does a change of names, as far as a worker's copy is concerned."""

    def first(self) -> Tour:
        with self._reading() as database:
            query = "SELECT record FROM records WHERE table_id = ?"
            (text,) = database.execute(query, [self.table_id]).fetchone()
        return from_record(check_record(from_json(text)))

    def moves(self, since: int, until: int) -> list[Move]:
        with self._reading() as database:
            query = "SELECT move FROM moves WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number"
            return [from_json(move) for (move,) in database.execute(query, (self.table_id, since, until))]

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(connect(self.database, "ro")) as database:
                database.execute("BEGIN")
                query = "SELECT 1 FROM tables WHERE id = ? AND json_extract(seating, '$.take_backs') = ?"
                if not database.execute(query, (self.table_id, self.take_backs)).fetchone():
                    raise already_decided()
                yield database
        except sqlite3.Error as error:
            raise refusal_for(error, writing=False) from error
