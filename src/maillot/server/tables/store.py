"""Tables, moves and chat in SQLite. Nothing here is secret: chance is stored only once it has happened."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from maillot.engine.core.data import Data
from maillot.server.storage.database import Database
from maillot.server.tables.seating import Seating

CHAT_KEPT = 200

Move = list[Any]
"""As in a record: an action's id, then the chance outcomes that it led to."""


class Overtaken(Exception):
    """Another server on the same database has changed this table."""


class GameSummary(BaseModel):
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
class TableRow:
    """A table's own row."""

    id: str
    revision: int
    updated: float
    due: float | None
    summary: GameSummary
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


class TableStore:
    def __init__(self, database: Database) -> None:
        self._read = database.read
        self._commit = database.commit

    def row(self, table_id: str) -> TableRow | None:
        query = "SELECT revision, updated, due, summary, seating FROM tables WHERE id = ?"
        for revision, updated, due, summary, seating in self._read(query, table_id):
            parsed = GameSummary.model_validate_json(summary), Seating.model_validate_json(seating)
            return TableRow(table_id, revision, updated, due, *parsed)
        return None

    def is_latest(self, row: TableRow) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE id = ? AND revision = ?", row.id, row.revision))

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

    async def add(self, row: TableRow, record: Data) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute(
                "INSERT INTO tables (revision, updated, due, summary, seating, id) VALUES (?, ?, ?, ?, ?, ?)",
                _columns(row),
            )
            _write_members(database, row)
            _write_record(database, row, record)

        await self._commit(write)

    async def add_moves(self, row: TableRow, rows: Sequence[MoveRow]) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            database.executemany(
                "INSERT INTO moves (table_id, number, move, answered_by) VALUES (?, ?, ?, ?)",
                [
                    (row.id, played.number, to_json(played.move).decode(), played.answered_by)
                    for played in rows
                ],
            )

        await self._commit(write)

    async def drop_moves(self, row: TableRow, since: int) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            database.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (row.id, since))

        await self._commit(write)

    async def reseat(self, row: TableRow, record: Data | None) -> None:
        """A new record comes with new names, in the lobby."""

        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            _write_members(database, row)
            if record is not None:
                _write_record(database, row, record)

        await self._commit(write)

    async def add_chat(self, row: TableRow, line: ChatLine) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            database.execute(
                "INSERT INTO chat (table_id, number, seat, name, text, at) VALUES (?, ?, ?, ?, ?, ?)",
                (row.id, *line),
            )
            database.execute(
                "DELETE FROM chat WHERE table_id = ? AND number <= ?", (row.id, line.number - CHAT_KEPT)
            )

        await self._commit(write)

    async def delete(self, table_id: str) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM tables WHERE id = ?", (table_id,))

        await self._commit(write)


def _columns(row: TableRow) -> tuple[object, ...]:
    summary, seating = row.summary.model_dump_json(), row.seating.model_dump_json()
    return row.revision, row.updated, row.due, summary, seating, row.id


def _revise(database: sqlite3.Connection, row: TableRow) -> None:
    changed = database.execute(
        "UPDATE tables SET revision = ?, updated = ?, due = ?, summary = ?, seating = ?"
        " WHERE id = ? AND revision = ?",
        (*_columns(row), row.revision - 1),
    )
    if not changed.rowcount:
        raise Overtaken


def _write_members(database: sqlite3.Connection, row: TableRow) -> None:
    database.execute("DELETE FROM members WHERE table_id = ?", (row.id,))
    database.executemany(
        "INSERT INTO members (table_id, browser) VALUES (?, ?)",
        [(row.id, browser) for browser in row.seating.members()],
    )


def _write_record(database: sqlite3.Connection, row: TableRow, record: Data) -> None:
    database.execute("REPLACE INTO records (table_id, record) VALUES (?, ?)", (row.id, json.dumps(record)))
