"""What a person has said about themselves."""

import sqlite3
from collections.abc import Mapping

from pydantic import BaseModel

MOST_RIDERS = 20


class Profile(BaseModel):
    """Whatever is blank is left to the game's own names, or to the browser's language."""

    name: str = ""
    team: str = ""
    riders: list[str] = []
    language: str | None = None

    def riders_for(self, size: int) -> list[str]:
        """One name for each place in a team of that size, blank where the player has given none."""
        return (self.riders + [""] * size)[:size]


def read_profile(database: sqlite3.Connection, player: str) -> Profile:
    row = database.execute("SELECT profile FROM profiles WHERE player = ?", (player,)).fetchone()
    return Profile.model_validate_json(row[0]) if row else Profile()


def change_profile(database: sqlite3.Connection, player: str, changes: Mapping[str, object]) -> Profile:
    profile = read_profile(database, player).model_copy(update=changes)
    query = "REPLACE INTO profiles (player, profile) VALUES (?, ?)"
    database.execute(query, (player, profile.model_dump_json()))
    return profile


def fill_profile(database: sqlite3.Connection, player: str, source: Profile) -> None:
    """Only the blanks: what the player has already said stands."""
    own = read_profile(database, player)
    change_profile(database, player, {key: value or getattr(source, key) for key, value in own})
