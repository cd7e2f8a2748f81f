"""Tables, moves and chat in SQLite. Nothing here is secret: chance is stored only once it has happened."""

import json
import sqlite3
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from maillot.files.shapes import Record
from maillot.server.storage.database import Database
from maillot.server.tables.seating import Seating

CHAT_KEPT = 200

_CLOCK_RUNS = """due IS NOT NULL AND CASE WHEN json_valid(seating) AND json_valid(summary) THEN
    json_extract(seating, '$.clock')
    AND (json_extract(seating, '$.paused') OR json_extract(summary, '$.asking') IS NOT NULL) END"""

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
    """Blank once its speaker has been erased. The line stays, so that its number is not used again."""
    at: float
    player: str | None
    key: str | None


class Reading(NamedTuple):
    """How far a player has followed a table."""

    played: int = 0
    stages: int = 0
    chat: int = 0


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

    def exists(self, table_id: str) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE id = ?", table_id))

    def record(self, table_id: str) -> tuple[Record, list[MoveRow]]:
        """The record that the table began with, and the moves made at it."""
        [(text,)] = self._read("SELECT record FROM records WHERE table_id = ?", table_id)
        query = "SELECT number, move, answered_by FROM moves WHERE table_id = ? ORDER BY number"
        rows = self._read(query, table_id)
        return from_json(text), [MoveRow(number, from_json(move), seat) for number, move, seat in rows]

    def moves_in_record(self, table_id: str) -> int:
        query = "SELECT json_array_length(record, '$.moves') FROM records WHERE table_id = ?"
        return int(self._read(query, table_id)[0][0])

    def chat(self, table_id: str) -> list[ChatLine]:
        query = (
            "SELECT number, seat, name, text, at, player, key FROM chat WHERE table_id = ? ORDER BY number"
        )
        return [ChatLine(*row) for row in self._read(query, table_id)]

    def tables_of(
        self, player: str, finished: bool | None, limit: int | None, offset: int
    ) -> list[tuple[str, float]]:
        """The id and time of last change of the tables in a player's list, newest first."""
        # SQLite merges the two halves in the index's order, so a page costs the same among any number.
        halves = (False, True) if finished is None else (finished,)
        select = "SELECT table_id, updated FROM members WHERE browser = ?1 AND listed = 1 AND finished = {:d}"
        query = " UNION ALL ".join(map(select.format, halves)) + " ORDER BY 2 DESC, 1 DESC LIMIT ?2 OFFSET ?3"
        return self._read(query, player, -1 if limit is None else limit, offset)

    def all_tables_of(self, player: str) -> list[str]:
        return [
            table_id for (table_id,) in self._read("SELECT table_id FROM members WHERE browser = ?", player)
        ]

    def unfinished_hosted_by(self, player: str) -> int:
        query = "SELECT count(*) FROM members WHERE browser = ? AND listed = 1 AND finished = 0 AND hosting"
        return int(self._read(query, player)[0][0])

    def members(self, table_id: str) -> list[str]:
        return [
            player for (player,) in self._read("SELECT browser FROM members WHERE table_id = ?", table_id)
        ]

    def has_member(self, table_id: str, player: str) -> bool:
        return player in self.members(table_id)

    def reading(self, table_id: str, player: str) -> Reading | None:
        query = "SELECT seen_played, seen_stages, seen_chat FROM members WHERE table_id = ? AND browser = ?"
        return next((Reading(*row) for row in self._read(query, table_id, player)), None)

    def lines_after(self, table_id: str, number: int) -> int:
        query = "SELECT count(*) FROM chat WHERE table_id = ? AND number > ? AND text != ''"
        return int(self._read(query, table_id, number)[0][0])

    def has_running_clock(self) -> bool:
        return bool(self._read(f"SELECT 1 FROM tables WHERE {_CLOCK_RUNS} LIMIT 1"))

    def last_alive(self) -> float:
        query = "SELECT at FROM heartbeat UNION ALL SELECT updated FROM tables WHERE due IS NOT NULL"
        return float(max((at for (at,) in self._read(query)), default=time.time()))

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

    async def add_moves(
        self, row: TableRow, rows: Sequence[MoveRow], also: Callable[[sqlite3.Connection], None]
    ) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            database.executemany(
                "INSERT INTO moves (table_id, number, move, answered_by) VALUES (?, ?, ?, ?)",
                [
                    (row.id, played.number, to_json(played.move).decode(), played.answered_by)
                    for played in rows
                ],
            )
            also(database)

        await self._commit(write)

    async def drop_moves(self, row: TableRow, since: int) -> None:
        def write(database: sqlite3.Connection) -> None:
            _revise(database, row)
            database.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (row.id, since))

        await self._commit(write)

    async def reseat(self, row: TableRow, record: Record | None) -> None:
        """A new record comes with new names."""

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
                "INSERT INTO chat (table_id, number, seat, name, text, at, player, key)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (row.id, *line),
            )
            _write_reading(database, row.id, line.player, Reading(chat=line.number))
            database.execute(
                "DELETE FROM chat WHERE table_id = ? AND number <= ?", (row.id, line.number - CHAT_KEPT)
            )

        await self._commit(write)

    async def revise(self, row: TableRow) -> None:
        await self._commit(lambda database: _revise(database, row))

    async def read_on(self, table_id: str, player: str, reading: Reading) -> None:
        await self._commit(lambda database: _write_reading(database, table_id, player, reading))

    async def copy_reading(self, table_id: str, player: str, to: str) -> None:
        """For somebody who is about to take the player's place."""
        columns = "updated, finished, hosting, listed, seen_played, seen_stages, seen_chat"
        await self._execute(
            f"INSERT OR IGNORE INTO members (table_id, browser, {columns})"
            f" SELECT table_id, ?, {columns} FROM members WHERE table_id = ? AND browser = ?",
            to,
            table_id,
            player,
        )

    async def drop_member(self, table_id: str, player: str) -> None:
        await self._execute("DELETE FROM members WHERE table_id = ? AND browser = ?", table_id, player)

    async def merge_chat(self, player: str, into: str) -> None:
        await self._execute("UPDATE chat SET player = ? WHERE player = ?", into, player)

    async def erase_chat(self, player: str) -> None:
        await self._execute("UPDATE chat SET name = '', text = '', player = NULL WHERE player = ?", player)

    async def erase_old_chat(self, table_id: str, seats: Sequence[int]) -> None:
        """The first release noted only the seat from which a line came."""
        await self._execute(
            "UPDATE chat SET name = '', text = '' WHERE table_id = ? AND player IS NULL"
            " AND seat IN (SELECT value FROM json_each(?))",
            table_id,
            json.dumps(seats),
        )

    async def extend_clocks(self, seconds: float, except_at: Collection[str]) -> None:
        """Also notes that the server is running, so that the same outage is not allowed for twice."""

        def write(database: sqlite3.Connection) -> None:
            database.execute("REPLACE INTO heartbeat (id, at) VALUES (1, ?)", (time.time(),))
            if seconds:
                database.execute(
                    f"UPDATE tables SET due = due + ? WHERE {_CLOCK_RUNS}"
                    " AND id NOT IN (SELECT value FROM json_each(?))",
                    (seconds, json.dumps(list(except_at))),
                )

        await self._commit(write)

    async def delete(self, table_id: str) -> None:
        await self._execute("DELETE FROM tables WHERE id = ?", table_id)

    async def _execute(self, statement: str, *values: object) -> None:
        await self._commit(lambda database: database.execute(statement, values).rowcount)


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
    seating, members = row.seating, list(row.seating.members())
    database.execute(
        "DELETE FROM members WHERE table_id = ? AND browser NOT IN (SELECT value FROM json_each(?))",
        (row.id, json.dumps(members)),
    )
    for player in members:
        is_listed = seating.ride is None and player not in seating.unlisted
        database.execute(
            "INSERT INTO members (table_id, browser, updated, finished, hosting, listed)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT (table_id, browser) DO UPDATE SET hosting = ?5, listed = ?6",
            (row.id, player, row.updated, row.summary.over, player == seating.host, is_listed),
        )


def _write_reading(database: sqlite3.Connection, table_id: str, player: str | None, to: Reading) -> None:
    """It never goes back, whichever device speaks last."""
    database.execute(
        "UPDATE members SET seen_played = max(seen_played, ?), seen_stages = max(seen_stages, ?),"
        " seen_chat = max(seen_chat, ?) WHERE table_id = ? AND browser = ?",
        (*to, table_id, player),
    )


def _write_record(database: sqlite3.Connection, row: TableRow, record: Record) -> None:
    database.execute("REPLACE INTO records (table_id, record) VALUES (?, ?)", (row.id, json.dumps(record)))
