"""Every player's stages, tours, rule sets and score sheets. Each query names its player."""

from collections.abc import Callable
from typing import TypeVar

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.players.items import BinnedItem, ItemHead, Shelf, item_json
from maillot.server.players.quotas import Quotas
from maillot.server.players.shelves import USAGE, Shelves
from maillot.server.storage.database import Database
from maillot.server.tokens import hashed

Result = TypeVar("Result")

_HEAD = "shelf, id, revision, game, name, saved"
_WHOLE = "SELECT shelf, id, revision, saved, content FROM items WHERE player = ? AND fate IS NULL"
_NEWEST_FIRST = "ORDER BY saved DESC, rowid DESC"


class Library:
    def __init__(self, database: Database, quotas: Callable[[], Quotas]) -> None:
        self._database = database
        self._read = database.read
        self._quotas = quotas

    async def change(self, player: str, change: Callable[[Shelves], Result]) -> Result:
        """Returns once the change is on disk, or raises with none of it there."""
        return await self._database.commit(lambda database: change(Shelves(database, player, self._quotas())))

    def stamp(self, player: str) -> str:
        """Changes whenever `designs` does, and is empty when there are none."""
        query = """SELECT group_concat(id || revision || digest) FROM items
            WHERE player = ? AND fate IS NULL AND shelf != 'sheets'"""
        [(versions,)] = self._read(query, player)
        return hashed(versions)[:20] if versions else ""

    def designs(self, player: str) -> list[str]:
        """The JSON of each stage, tour and rule set."""
        rows = self._read(f"{_WHOLE} AND shelf != 'sheets' {_NEWEST_FIRST}", player)
        return [_json(*row) for row in rows]

    def item(self, player: str, shelf: Shelf, id: str) -> str:
        for row in self._read(f"{_WHOLE} AND shelf = ? AND id = ?", player, shelf, id):
            return _json(*row)
        raise Refusal("not_found", lazy("That is not in your library. It may have been deleted."))

    def sheets(self, player: str) -> list[ItemHead]:
        query = f"SELECT {_HEAD} FROM items WHERE player = ? AND fate IS NULL AND shelf = 'sheets'"
        return [_head(*row) for row in self._read(f"{query} {_NEWEST_FIRST}", player)]

    def last_stages(self, player: str) -> dict[str, tuple[object, object]]:
        """For each sheet, the name and description of its last stage, which tell a built-in race."""
        stage = "json_extract(content, '$.data.setup.stages[#-1].{}')"
        query = f"""SELECT id, {stage.format("name")}, {stage.format("about")} FROM items
            WHERE player = ? AND fate IS NULL AND shelf = 'sheets'"""
        return {id: (name, about) for id, name, about in self._read(query, player)}

    def bin(self, player: str) -> list[BinnedItem]:
        query = f"SELECT fate, binned, {_HEAD} FROM items WHERE player = ? AND fate IS NOT NULL"
        rows = self._read(f"{query} ORDER BY binned DESC, revision DESC", player)
        return [{**_head(*head), "fate": fate, "binned": binned} for fate, binned, *head in rows]

    def usage(self, player: str) -> tuple[int, int]:
        """How many items and bytes, without the bin."""
        [(count, size)] = self._read(USAGE, player)
        return count, size


def _head(shelf: Shelf, id: str, revision: int, game: str, name: str, saved: float) -> ItemHead:
    return ItemHead(shelf=shelf, id=id, revision=revision, game=game, name=name, saved=saved)


def _json(shelf: Shelf, id: str, revision: int, saved: float, content: str) -> str:
    return item_json(content, shelf=shelf, id=id, revision=revision, saved=saved)
