"""Tables, moves and chat in SQLite. Nothing here is secret: chance is stored only once it has happened."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from maillot.files.shapes import Record
from maillot.server.storage.database import Database
from maillot.server.tables.seating import Seating

CHAT_KEPT = 200

Move = list[Any]
"""As in a record: an action's id, then the chance outcomes that it led to."""


class Overtaken(Exception):
    """Another program has changed or deleted this table."""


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
        self.path = database.path
        self._read = database.read
        self._commit = database.commit

    def row(self, table_id: str) -> TableRow | None:
        query = "SELECT revision, updated, due, summary, seating FROM tables WHERE id = ?"
        for revision, updated, due, summary, seating in self._read(query, table_id):
            parsed = GameSummary.model_validate_json(summary), Seating.model_validate_json(seating)
            return TableRow(table_id, revision, updated, due, *parsed)
        return None

    def record(self, table_id: str) -> tuple[Record, list[MoveRow]]:
        """The record that the table began with, and the moves made at it."""
        [(text,)] = self._read("SELECT record FROM records WHERE table_id = ?", table_id)
        query = "SELECT number, move, answered_by FROM moves WHERE table_id = ? ORDER BY number"
        rows = self._read(query, table_id)
        return from_json(text), [MoveRow(number, from_json(move), seat) for number, move, seat in rows]

    def chat(self, table_id: str) -> list[ChatLine]:
        query = "SELECT number, seat, name, text, at FROM chat WHERE table_id = ? ORDER BY number"
        return [ChatLine(*row) for row in self._read(query, table_id)]

    def tables_of(
        self, browser: str, finished: bool | None, limit: int | None, offset: int
    ) -> list[tuple[str, float]]:
        """The id and time of last change of this browser's tables, newest first."""
        # SQLite merges the two halves in the index's order, so a page costs the same among any number.
        halves = (False, True) if finished is None else (finished,)
        select = "SELECT table_id, updated FROM members WHERE browser = ?1 AND finished = {:d}"
        query = " UNION ALL ".join(map(select.format, halves)) + " ORDER BY 2 DESC, 1 DESC LIMIT ?2 OFFSET ?3"
        return self._read(query, browser, -1 if limit is None else limit, offset)

    def unfinished_hosted_by(self, browser: str) -> int:
        query = "SELECT count(*) FROM members WHERE browser = ? AND finished = 0 AND hosting"
        return int(self._read(query, browser)[0][0])

    def has_member(self, table_id: str, browser: str) -> bool:
        return bool(self._read("SELECT 1 FROM members WHERE table_id = ? AND browser = ?", table_id, browser))

    def due(self, now: float) -> list[str]:
        return [table_id for (table_id,) in self._read("SELECT id FROM tables WHERE due <= ?", now)]

    async def add(self, row: TableRow, record: Record) -> None:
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

    async def reseat(self, row: TableRow, record: Record | None) -> None:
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
    database.execute(
        "UPDATE members SET updated = ?, finished = ? WHERE table_id = ?",
        (row.updated, row.summary.over, row.id),
    )


def _write_members(database: sqlite3.Connection, row: TableRow) -> None:
    database.execute("DELETE FROM members WHERE table_id = ?", (row.id,))
    database.executemany(
        "INSERT INTO members (table_id, browser, updated, finished, hosting) VALUES (?, ?, ?, ?, ?)",
        [
            (row.id, browser, row.updated, row.summary.over, browser == row.seating.host)
            for browser in row.seating.members()
        ],
    )


def _write_record(database: sqlite3.Connection, row: TableRow, record: Record) -> None:
    database.execute("REPLACE INTO records (table_id, record) VALUES (?, ?)", (row.id, json.dumps(record)))
