"""One player's library inside a transaction. No change overwrites a version: it goes to the bin."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from maillot.files.limits import MEGABYTE
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.players.items import Content, Fate, ItemHead, Newcomer, Shelf
from maillot.server.players.quotas import Quotas
from maillot.server.tokens import hashed

MINOR_MS = 10 * 60 * 1000
"""Of the versions that minor changes replace, the bin keeps one in this time."""

USAGE = "SELECT count(*), coalesce(sum(size), 0) FROM items WHERE player = ? AND fate IS NULL"
_ITEM = "player = ? AND shelf = ? AND id = ?"


class _Version(NamedTuple):
    rowid: int
    revision: int
    saved: float
    digest: str


class Shelves:
    def __init__(self, database: sqlite3.Connection, player: str, quotas: Quotas) -> None:
        self._run = database.execute
        self._player = player
        self._quotas = quotas
        self._now = time.time() * 1000

    def save(self, shelf: Shelf, id: str, seen: int, content: Content, minor: bool) -> ItemHead:
        """Only over the revision that the writer has `seen`. Sent twice, it is saved once."""
        current = self._current(shelf, id)
        if current and current.digest == content.digest:
            return _head(shelf, id, current.revision, content, current.saved)
        if current and current.revision != seen:
            raise _changed_elsewhere()
        with self._within_quotas():
            revision = self._next_revision(shelf, id)
            if current and minor and self._was_binned_lately(shelf, id):
                self._run("DELETE FROM items WHERE rowid = ?", (current.rowid,))
            elif current:
                self._bin(current, "replaced")
            return self._insert(Newcomer(shelf, id, self._now, content), revision)

    def delete(self, shelf: Shelf, id: str, seen: int) -> None:
        if current := self._current(shelf, id):
            if current.revision != seen:
                raise _changed_elsewhere()
            self._bin(current, "deleted")
            self._trim_bin()

    def restore(self, shelf: Shelf, id: str, revision: int) -> ItemHead:
        """A version from the bin changes places with the current one, if there is one."""
        columns = "rowid, game, name, content, digest, size"
        query = f"SELECT {columns} FROM items WHERE {_ITEM} AND revision = ? AND fate IS NOT NULL"
        row = self._run(query, (self._player, shelf, id, revision)).fetchone()
        if row is None:
            raise Refusal("not_found", lazy("That is no longer in the bin."))
        with self._within_quotas():
            revision = self._next_revision(shelf, id)
            if current := self._current(shelf, id):
                self._bin(current, "replaced")
            self._run("DELETE FROM items WHERE rowid = ?", (row[0],))
            return self._insert(Newcomer(shelf, id, self._now, Content(*row[1:])), revision)

    def empty_bin(self) -> None:
        self._run("DELETE FROM items WHERE player = ? AND fate IS NOT NULL", (self._player,))

    def move_in(self, newcomers: Iterable[Newcomer]) -> int:
        """From a browser's storage. What has come once never comes again, even after it is deleted."""
        query = "INSERT OR IGNORE INTO moved_items (player, digest) VALUES (?, ?)"
        return self.adopt(
            item
            for item in newcomers
            if self._run(query, (self._player, hashed(item.shelf + item.id + item.content.digest))).rowcount
        )

    def adopt(self, newcomers: Iterable[Newcomer]) -> int:
        """Adds and counts those that are not here yet, all or none. One whose id is taken gets another."""
        with self._within_quotas():
            return sum(self._adopt(item) for item in newcomers)

    def take_over(self, other: str) -> None:
        """All of another player's, with the revisions that their open pages know."""
        with self._within_quotas():
            query = """SELECT DISTINCT shelf, id FROM items WHERE player = ?
                AND (shelf, id) IN (SELECT shelf, id FROM items WHERE player = ?)"""
            for shelf, id in self._run(query, (other, self._player)).fetchall():
                if current := self._current(shelf, id):
                    twin = f"DELETE FROM items WHERE {_ITEM} AND digest = ?"
                    self._run(twin, (other, shelf, id, current.digest))
                self._run(f"UPDATE items SET id = ? WHERE {_ITEM}", (_other_id(id, other), other, shelf, id))
            self._run("UPDATE items SET player = ? WHERE player = ?", (self._player, other))
            self._run("UPDATE OR REPLACE moved_items SET player = ? WHERE player = ?", (self._player, other))

    def erase(self) -> None:
        self._run("DELETE FROM items WHERE player = ?", (self._player,))
        self._run("DELETE FROM moved_items WHERE player = ?", (self._player,))

    def _adopt(self, item: Newcomer) -> bool:
        if item.fate:
            query = f"SELECT 1 FROM items WHERE {_ITEM} AND digest = ?"
            if not self._run(query, (self._player, item.shelf, item.id, item.content.digest)).fetchone():
                self._insert(item, self._next_revision(item.shelf, item.id))
            return False
        while current := self._current(item.shelf, item.id):
            if current.digest == item.content.digest:
                return False
            item = item._replace(id=_other_id(item.id, item.content.digest))
        self._insert(item, self._next_revision(item.shelf, item.id))
        return True

    def _current(self, shelf: Shelf, id: str) -> _Version | None:
        query = f"SELECT rowid, revision, saved, digest FROM items WHERE {_ITEM} AND fate IS NULL"
        row = self._run(query, (self._player, shelf, id)).fetchone()
        return _Version(*row) if row else None

    def _next_revision(self, shelf: Shelf, id: str) -> int:
        query = f"SELECT coalesce(max(revision), 0) + 1 FROM items WHERE {_ITEM}"
        return int(self._run(query, (self._player, shelf, id)).fetchone()[0])

    def _insert(self, item: Newcomer, revision: int) -> ItemHead:
        binned = item.fate and self._now
        self._run(
            "INSERT INTO items"
            " (player, shelf, id, revision, fate, binned, saved, game, name, content, digest, size)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (self._player, item.shelf, item.id, revision, item.fate, binned, item.saved, *item.content),
        )
        return _head(item.shelf, item.id, revision, item.content, item.saved)

    def _bin(self, version: _Version, fate: Fate) -> None:
        self._run("UPDATE items SET fate = ?, binned = ? WHERE rowid = ?", (fate, self._now, version.rowid))

    def _was_binned_lately(self, shelf: Shelf, id: str) -> bool:
        query = f"SELECT 1 FROM items WHERE {_ITEM} AND binned > ?"
        return bool(self._run(query, (self._player, shelf, id, self._now - MINOR_MS)).fetchone())

    def _trim_bin(self) -> None:
        """The oldest go first, and replaced versions before deleted items."""
        quotas = self._quotas
        query = """DELETE FROM items WHERE rowid IN (SELECT entry FROM (
            SELECT rowid AS entry, row_number() OVER worth AS place, sum(size) OVER worth AS bytes,
                row_number() OVER (PARTITION BY shelf, id ORDER BY binned DESC, revision DESC) AS age
            FROM items WHERE player = ? AND fate IS NOT NULL
            WINDOW worth AS (ORDER BY fate = 'deleted' DESC, binned DESC, rowid DESC)
        ) WHERE place > ? OR bytes > ? OR age > ?)"""
        self._run(query, (self._player, quotas.bin_items, quotas.bin_bytes, quotas.versions_an_item))

    @contextmanager
    def _within_quotas(self) -> Iterator[None]:
        """A refusal undoes the whole write. A change that takes no more room is never refused."""
        count, size = self._run(USAGE, (self._player,)).fetchone()
        yield
        self._trim_bin()
        new_count, new_size = self._run(USAGE, (self._player,)).fetchone()
        if new_count > count or new_size > size:
            check_room(new_count, new_size, self._quotas)
            if self._run("SELECT size FROM items_total").fetchone()[0] > self._quotas.all_libraries_bytes:
                message = lazy("The server has no room for more saved work. Tell whoever runs it.")
                raise Refusal("too_large", message)


def check_room(count: int, size: int, quotas: Quotas) -> None:
    if count > quotas.items:
        message = lazy(
            "Your stages, tours, rule sets and score sheets are limited to {limit:,} in all. "
            "Delete some first.",
            limit=quotas.items,
        )
        raise Refusal("too_large", message)
    if size > quotas.library_bytes:
        message = lazy(
            "That would take your saved work past its limit of {size:g} MB. Delete some first.",
            size=quotas.library_bytes / MEGABYTE,
        )
        raise Refusal("too_large", message)


def _head(shelf: Shelf, id: str, revision: int, content: Content, saved: float) -> ItemHead:
    return ItemHead(shelf=shelf, id=id, revision=revision, game=content.game, name=content.name, saved=saved)


def _other_id(id: str, cause: str) -> str:
    """The same each time, so that a second import finds what the first one added."""
    return hashed(id + cause)[:20]


def _changed_elsewhere() -> Refusal:
    return Refusal("stale", lazy("That has been changed in another tab or on another device."))
