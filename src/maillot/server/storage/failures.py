"""Says what a failure of SQLite means to a player."""

import logging
import sqlite3
from functools import lru_cache

from maillot.i18n import lazy
from maillot.server.errors import Refusal

log = logging.getLogger(__name__)

# English: for the host
RESTORE = "put back a backup with `maillot restore FILE`"


class DatabaseTrouble(Refusal):
    """The fault is the database's, not that of the game or the request in hand."""


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_locked(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def refusal_for(error: sqlite3.Error, writing: bool) -> DatabaseTrouble:
    if is_damage(error):
        # English: for the host
        _log_once(f"The database is damaged ({error}); stop the server and {RESTORE}.")
        message = lazy("The server's database is damaged. Whoever runs the server must restore a backup.")
        return DatabaseTrouble("damaged", message)
    if not writing:
        # English: for the host
        _log_once(f"Could not read the database: {error}")
        return DatabaseTrouble("busy", lazy("The server could not read that ({cause}).", cause=str(error)))
    log.error("Could not write to the database: %s", error)
    message = lazy("The server could not save that ({cause}). Nothing changed: try again.", cause=str(error))
    return DatabaseTrouble("not_saved", message)


def _code(error: sqlite3.Error) -> int:
    """The primary result code. Errors that Python raises itself have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@lru_cache(16)
def _log_once(message: str) -> None:
    log.error(message)
