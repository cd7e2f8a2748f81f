"""Checked copies of the database, and the way back. Nothing here overwrites a file that holds data."""

import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from maillot.files.errors import BadInput
from maillot.server.storage import schema
from maillot.server.storage.failures import is_damage
from maillot.server.storage.folder import FILE_NAME, connect, existing_database, give_to_owner, lock

JOURNALS = ("-wal", "-shm", "-journal")


class Copied(NamedTuple):
    games: int
    kept: Path | None
    """Where the file that stood in the way has gone."""


def back_up(folder: Path, file: Path) -> Copied:
    """Safe beside a running server, whose writes do not wait for it."""
    source = existing_database(folder)
    if file.resolve() in [Path(f"{source.resolve()}{suffix}") for suffix in ("", *JOURNALS)]:
        raise BadInput.at(str(file), "", "this is the database itself; name another file")
    if file.is_dir() or not file.parent.is_dir():
        cause = "this is a folder; name a file" if file.is_dir() else f"there is no folder {file.parent}"
        raise BadInput.at(str(file), "", cause)
    with _reading(source, "rw") as database, _draft(database, file) as (draft, games):
        return Copied(games, _replace(file, draft, "replaced"))


def restore(file: Path, folder: Path) -> Copied:
    if not file.is_file():
        raise BadInput.at(str(file), "", "there is no such file")
    target = folder / FILE_NAME
    with (
        _reading(file, "ro") as database,
        closing(lock(folder, "stop it before you restore")),
        _draft(database, target) as (draft, games),
    ):
        give_to_owner(draft)
        return Copied(games, _replace(target, draft, "before-restore"))


def copy_checked(database: sqlite3.Connection, file: Path) -> None:
    with _draft(database, file) as (draft, _):
        _replace(file, draft, "replaced")


def unused_name(file: Path, label: str) -> Path:
    """A name beside the file, with the label and the time in it."""
    stem = f"{file.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (file.with_name(f"{stem}{f'-{n}' if n > 1 else ''}{file.suffix}") for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _reading(file: Path, mode: str) -> Iterator[sqlite3.Connection]:
    """Any failure of SQLite in the block is told as this file's."""
    try:
        with closing(connect(file, mode)) as database:
            names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            if not schema.version(database) or not names >= {"tables", "records", "moves"}:
                raise BadInput.at(str(file), "", "this is not a Maillot database" if names else "it is empty")
            yield database
    except sqlite3.Error as error:
        problem = "damaged, or not a Maillot database" if is_damage(error) else "cannot be copied"
        raise BadInput.at(str(file), "", f"{problem} ({error}); nothing was replaced") from error


@contextmanager
def _draft(database: sqlite3.Connection, beside: Path) -> Iterator[tuple[Path, int]]:
    """A copy that has been read back and found sound, and how many games it holds."""
    try:
        handle, name = tempfile.mkstemp(".partial", f"{beside.name}.", beside.parent)
    except OSError as error:
        raise BadInput.at(str(beside), "", f"cannot write there ({error.strerror})") from error
    os.close(handle)
    try:
        with closing(connect(Path(name))) as copy:
            database.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, whole by itself
        with closing(connect(Path(name), "ro")) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                damage = sqlite3.DatabaseError(verdict.splitlines()[-1])
                damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
                raise damage
            (games,) = copy.execute("SELECT count(*) FROM tables").fetchone()
        yield Path(name), games
    finally:
        for suffix in ("", *JOURNALS):
            Path(name + suffix).unlink(missing_ok=True)


def _replace(file: Path, draft: Path, label: str) -> Path | None:
    """A journal goes with its file: left behind, SQLite would apply it to the new one."""
    kept = unused_name(file, label)
    for suffix in ("", *JOURNALS):
        old = Path(f"{file}{suffix}")
        if old.exists() and old.stat().st_size:
            old.rename(f"{kept}{suffix}")
    draft.replace(file)
    if sys.platform != "win32":
        entries = os.open(file.parent, os.O_RDONLY)
        os.fsync(entries)
        os.close(entries)
    return kept if kept.exists() else None
