"""Deleting old games, for the host of a server. It is safe while the server runs."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from maillot.files.errors import BadInput
from maillot.server.storage import schema
from maillot.server.storage.folder import connect, existing_database

PAUSE_SECONDS = 0.005
"""Between two games, so that a running server's writes get their turn."""

_OLD = (
    "updated < ? AND (? OR CASE WHEN json_valid(summary) THEN json_extract(summary, '$.over') END)"
    " AND CASE WHEN json_valid(seating) THEN json_extract(seating, '$.ride') END IS NULL"
)


def old_games(folder: Path, before: float, unfinished: bool) -> list[str]:
    """The tables last changed before that time: the finished ones, or all. A league keeps its own."""
    with _opened(folder) as database:
        rows = database.execute(f"SELECT id FROM tables WHERE {_OLD}", (before, unfinished))
        return [table_id for (table_id,) in rows]


def delete_games(folder: Path, table_ids: list[str], before: float, unfinished: bool) -> int:
    """A game that has moved since it was listed stays."""
    deleted = 0
    with _opened(folder) as database:
        for table_id in table_ids:
            query = f"DELETE FROM tables WHERE id = ? AND {_OLD}"
            deleted += database.execute(query, (table_id, before, unfinished)).rowcount
            time.sleep(PAUSE_SECONDS)
    return deleted


@contextmanager
def _opened(folder: Path) -> Iterator[sqlite3.Connection]:
    path = existing_database(folder)
    try:
        with closing(connect(path)) as database:
            schema.version(database)
            yield database
    except sqlite3.Error as error:
        # English: it is for whoever runs the command.
        raise BadInput.at(str(path), "", f"cannot prune the database: {error}") from error
