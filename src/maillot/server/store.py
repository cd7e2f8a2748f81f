"""Tables, moves and chat in SQLite. Nothing here is secret: chance is stored only once it has happened."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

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
        query = "SELECT id, revision, updated, due, summary, seating FROM tables WHERE id = ?"
        row = self._reader.execute(query, (table_id,)).fetchone()
        if row is None:
            return None
        summary, seating = Summary.model_validate_json(row[4]), Seating.model_validate_json(row[5])
        return Heading(row[0], row[1], row[2], row[3], summary, seating)

    def record(self, table_id: str) -> tuple[Data, list[MoveRow]]:
        """The record that the table began with, and the moves made at it."""
        (text,) = self._reader.execute(
            "SELECT record FROM records WHERE table_id = ?", (table_id,)
        ).fetchone()
        query = "SELECT number, move, answered_by FROM moves WHERE table_id = ? ORDER BY number"
        rows = self._reader.execute(query, (table_id,))
        return json.loads(text), [MoveRow(number, json.loads(move), seat) for number, move, seat in rows]

    def chat(self, table_id: str) -> list[ChatLine]:
        query = "SELECT number, seat, name, text, at FROM chat WHERE table_id = ? ORDER BY number"
        return [ChatLine(*row) for row in self._reader.execute(query, (table_id,))]

    def tables_of(self, browser: str) -> list[tuple[str, float]]:
        """The id and time of last change of each table at which this browser plays, newest first."""
        query = (
            "SELECT id, updated FROM members JOIN tables ON id = table_id WHERE browser = ? ORDER BY 2 DESC"
        )
        return self._reader.execute(query, (browser,)).fetchall()

    def due(self, now: float) -> list[str]:
        return [row[0] for row in self._reader.execute("SELECT id FROM tables WHERE due <= ?", (now,))]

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
                [(heading.id, row.number, json.dumps(row.move), row.answered_by) for row in rows],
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
