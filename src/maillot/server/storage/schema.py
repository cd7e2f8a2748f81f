"""The database's tables, and the path from any earlier version of them to this one.

The files `migrations/N-*.sql`, in the order of their names, take version N - 1 to N. Add to them; never
edit or add to a number that has been released.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path


def _read_migrations() -> list[str]:
    scripts: defaultdict[int, str] = defaultdict(str)
    for file in sorted(Path(__file__).with_name("migrations").glob("*.sql")):
        scripts[int(file.name.partition("-")[0])] += file.read_text(encoding="utf-8")
    return [scripts[number] for number in range(1, max(scripts) + 1)]


MIGRATIONS: Sequence[str] = _read_migrations()


class TooNew(sqlite3.DatabaseError):
    """The database was written by a later Maillot."""


def version(database: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > len(migrations):
        raise TooNew(
            f"it has schema version {found}, and this Maillot knows only up to {len(migrations)}; "
            "upgrade Maillot"
        )
    return found


def migrate(database: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Each step is one transaction, so an interrupted upgrade leaves a whole earlier version."""
    begun = version(database, migrations)
    for reached, script in enumerate(migrations[begun:], begun + 1):
        try:
            database.executescript(f"BEGIN IMMEDIATE;\n{script};\nPRAGMA user_version = {reached}; COMMIT")
        except sqlite3.Error:
            database.rollback()
            raise
