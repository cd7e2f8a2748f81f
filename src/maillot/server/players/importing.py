"""Adds what a player's file holds to what they have here. It replaces nothing, and doubles nothing."""

import sqlite3

from maillot.server.players.archive import Contents
from maillot.server.players.honours import race_key
from maillot.server.players.profile import fill_profile
from maillot.server.players.quotas import Quotas
from maillot.server.players.shelves import Shelves
from maillot.server.storage.database import Database


async def add_contents(
    database: Database, player: str, contents: Contents, quotas: Quotas
) -> tuple[int, int]:
    """All but the games, in one commit. Returns how many items and how many races' honours were new."""
    query = "INSERT OR IGNORE INTO honours (player, race, at, entry) VALUES (?, ?, ?, ?)"
    honours = [(player, entry.race, entry.at, entry.honour.model_dump_json()) for entry in contents.honours]

    def write(database: sqlite3.Connection) -> tuple[int, int]:
        fill_profile(database, player, contents.profile)
        items = Shelves(database, player, quotas).adopt(contents.items)
        return items, max(database.executemany(query, honours).rowcount, 0)

    return await database.commit(write)


def races_here(database: Database, player: str) -> set[str]:
    query = "SELECT table_id, race FROM members LEFT JOIN imported_games USING (table_id) WHERE browser = ?"
    return {race or race_key(table_id) for table_id, race in database.read(query, player)}


async def note_game(database: Database, player: str, race: str, table_id: str) -> None:
    def write(database: sqlite3.Connection) -> None:
        database.execute("INSERT INTO imported_games (table_id, race) VALUES (?, ?)", (table_id, race))
        query = "UPDATE honours SET table_id = ? WHERE player = ? AND race = ?"
        database.execute(query, (table_id, player, race))

    await database.commit(write)
