"""The database's tables, and the path from any earlier version of them to this one."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

MIGRATIONS: Sequence[str] = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL, -- counts changes, so that two servers never overwrite each other
        updated REAL NOT NULL,
        due REAL,                  -- when the server must act unasked; NULL while it waits for a person
        summary TEXT NOT NULL,
        seating TEXT NOT NULL
    );
    CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
    CREATE TABLE records (         -- the game as it was when the table was made
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );
    CREATE TABLE moves (           -- and each move since
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        answered_by INTEGER,       -- the seat, if a person chose the move
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        browser TEXT NOT NULL,     -- the hash of its token
        PRIMARY KEY (table_id, browser)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_browser ON members (browser);
    CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
)
"""Script n takes version n to n + 1. Append to these; never edit one that has been released."""


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut, not only a crash
        database.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        database.close()
        raise
    return database


def migrate(database: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Each step is one transaction, so an interrupted upgrade leaves a whole earlier version."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise sqlite3.DatabaseError(
            f"it has schema version {version}, and this Maillot knows only up to {len(migrations)}; "
            "upgrade Maillot"
        )
    for reached, script in enumerate(migrations[version:], version + 1):
        try:
            database.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {reached}; COMMIT")
        except sqlite3.Error:
            database.rollback()
            raise
