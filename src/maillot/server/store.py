"""Tables, moves and chat in SQLite. Nothing here is secret: chance is stored only once it has happened."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from maillot.engine.core.data import Data, Fault
from maillot.files.errors import BadInput
from maillot.server import schema
from maillot.server.committer import Committer
from maillot.server.seating import Seating

FILE_NAME = "maillot.sqlite3"
CHAT_KEPT = 200

Move = list[Any]
"""As in a record: an action's id, then the chance outcomes that it led to."""


class Overtaken(Exception):
    """Another server on the same database has changed this table."""


class Summary(BaseModel):
    """What the list of games needs, so that it replays none of them."""

    game: str
    title: str
    stage: int
    stages: int
    played: int
    over: bool
    winner: int | None
    asking: int | None


@dataclass(frozen=True)
class Heading:
    """A table's own row."""

    id: str
    revision: int
    updated: float
    due: float | None
    summary: Summary
    seating: Seating


class MoveRow(NamedTuple):
    number: int
    move: Move
    answered_by: int | None


class ChatLine(NamedTuple):
    number: int
    seat: int | None
    name: str
    text: str
    at: float


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        path = folder / FILE_NAME
        try:
            self.committer = Committer(schema.connect(path))
            schema.migrate(self.committer.database)
            self._reader = schema.connect(path)  # a connection of its own sees only what is committed
        except sqlite3.Error as error:
            raise BadInput(str(path), [Fault("", f"cannot open the database: {error}")]) from error

    async def close(self) -> None:
        self._reader.close()
        await self.committer.close()

    def heading(self, table_id: str) -> Heading | None:
        query = "SELECT revision, updated, due, summary, seating FROM tables WHERE id = ?"
        for revision, updated, due, summary, seating in self._read(query, table_id):
            parsed = Summary.model_validate_json(summary), Seating.model_validate_json(seating)
            return Heading(table_id, revision, updated, due, *parsed)
        return None

    def is_latest(self, heading: Heading) -> bool:
        return bool(
            self._read("SELECT 1 FROM tables WHERE id = ? AND revision = ?", heading.id, heading.revision)
        )

    def record(self, table_id: str) -> tuple[Data, list[MoveRow]]:
        """The record that the table began with, and the moves made at it."""
        [(text,)] = self._read("SELECT record FROM records WHERE table_id = ?", table_id)
        query = "SELECT number, move, answered_by FROM moves WHERE table_id = ? ORDER BY number"
        rows = self._read(query, table_id)
        return from_json(text), [MoveRow(number, from_json(move), seat) for number, move, seat in rows]

    def chat(self, table_id: str) -> list[ChatLine]:
        query = "SELECT number, seat, name, text, at FROM chat WHERE table_id = ? ORDER BY number"
        return [ChatLine(*row) for row in self._read(query, table_id)]

    def tables_of(self, browser: str) -> list[tuple[str, float]]:
        """The id and time of last change of each table at which this browser plays, newest first."""
        query = (
            "SELECT id, updated FROM members JOIN tables ON id = table_id WHERE browser = ? ORDER BY 2 DESC"
        )
        return self._read(query, browser)

    def due(self, now: float, still_since: float) -> list[str]:
        query = "SELECT id FROM tables WHERE due <= ? AND updated <= ?"
        return [table_id for (table_id,) in self._read(query, now, still_since)]

    def _read(self, query: str, *values: object) -> list[Any]:
        """All rows at once: a cursor left half read would pin every later read to the past."""
        return self._reader.execute(query, values).fetchall()

    async def add(self, heading: Heading, record: Data) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute(
                "INSERT INTO tables (revision, updated, due, summary, seating, id) VALUES (?, ?, ?, ?, ?, ?)",
                _columns(heading),
            )
            _write_members(database, heading)
            _write_record(database, heading, record)

        await self.committer.commit(write)

    async def add_moves(self, heading: Heading, rows: Sequence[MoveRow]) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, heading)
            database.executemany(
                "INSERT INTO moves (table_id, number, move, answered_by) VALUES (?, ?, ?, ?)",
                [(heading.id, row.number, to_json(row.move).decode(), row.answered_by) for row in rows],
            )

        await self.committer.commit(write)

    async def drop_moves(self, heading: Heading, since: int) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, heading)
            database.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (heading.id, since))

        await self.committer.commit(write)

    async def reseat(self, heading: Heading, record: Data | None) -> None:
        """A new record comes with new names, in the lobby."""

        def write(database: sqlite3.Connection) -> None:
            _revise(database, heading)
            _write_members(database, heading)
            if record is not None:
                _write_record(database, heading, record)

        await self.committer.commit(write)

    async def add_chat(self, heading: Heading, line: ChatLine) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, heading)
            database.execute(
                "INSERT INTO chat (table_id, number, seat, name, text, at) VALUES (?, ?, ?, ?, ?, ?)",
                (heading.id, *line),
            )
            database.execute(
                "DELETE FROM chat WHERE table_id = ? AND number <= ?", (heading.id, line.number - CHAT_KEPT)
            )

        await self.committer.commit(write)

    async def delete(self, table_id: str) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM tables WHERE id = ?", (table_id,))

        await self.committer.commit(write)


def _columns(heading: Heading) -> tuple[object, ...]:
    summary, seating = heading.summary.model_dump_json(), heading.seating.model_dump_json()
    return heading.revision, heading.updated, heading.due, summary, seating, heading.id


def _revise(database: sqlite3.Connection, heading: Heading) -> None:
    changed = database.execute(
        "UPDATE tables SET revision = ?, updated = ?, due = ?, summary = ?, seating = ?"
        " WHERE id = ? AND revision = ?",
        (*_columns(heading), heading.revision - 1),
    )
    if not changed.rowcount:
        raise Overtaken


def _write_members(database: sqlite3.Connection, heading: Heading) -> None:
    database.execute("DELETE FROM members WHERE table_id = ?", (heading.id,))
    database.executemany(
        "INSERT INTO members (table_id, browser) VALUES (?, ?)",
        [(heading.id, browser) for browser in heading.seating.members()],
    )


def _write_record(database: sqlite3.Connection, heading: Heading, record: Data) -> None:
    database.execute(
        "REPLACE INTO records (table_id, record) VALUES (?, ?)", (heading.id, json.dumps(record))
    )
