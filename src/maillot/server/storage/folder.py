"""The data folder: where its database is, and the lock that gives it to one server at a time."""

import os
import sqlite3
import sys
from pathlib import Path

from maillot.files.errors import BadInput

FILE_NAME = "maillot.sqlite3"
LOCK_NAME = "maillot.lock"


def connect(path: Path, mode: str = "rw", timeout: float = 5) -> sqlite3.Connection:
    """Only the mode "rwc" creates the file, so a mistyped path is never an empty database."""
    address = f"{path.resolve().as_uri()}?mode={mode}"
    database = sqlite3.connect(address, timeout, isolation_level=None, check_same_thread=False, uri=True)
    try:
        database.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut, not only a crash
        database.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
        database.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        database.close()
        raise
    return database


def existing_database(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise BadInput.at(str(folder), "", f"holds no {FILE_NAME}; give the server's folder with --data")
    return folder / FILE_NAME


def lock(folder: Path, advice: str) -> sqlite3.Connection:
    """Held until it is closed or its process ends, however that happens. SQLite locks on every system."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        held = connect(folder / LOCK_NAME, "rwc", timeout=0)
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        busy = f"a Maillot server is using this folder; {advice}"
        cause = busy if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else f"cannot write there ({error})"
        raise BadInput.at(str(folder), "", cause) from error
    give_to_owner(folder / LOCK_NAME)
    return held


def give_to_owner(file: Path) -> None:
    """What root puts in a service's folder must stay usable by the service."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = file.parent.stat()
        os.chown(file, owner.st_uid, owner.st_gid)
