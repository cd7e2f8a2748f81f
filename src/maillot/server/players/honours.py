"""What each player has won. It is written with a stage's last move, and outlasts the table."""

import sqlite3
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from maillot.engine.core.shapes import StandingsView
from maillot.files.limits import ABOUT_LENGTH, MOST_STAGES
from maillot.server.storage.database import Database
from maillot.server.tables.state import State
from maillot.server.tokens import hashed

Text = Annotated[str, Field(max_length=ABOUT_LENGTH)]


class Road(BaseModel):
    """Enough of a stage to tell a built-in one, whose name is translated, from a player's."""

    name: Text
    about: Text | None = None


class StageWin(BaseModel):
    stage: Road
    rider: Text


class JerseyWin(BaseModel):
    jersey: Text
    rider: Text


class Honour(BaseModel):
    """One player's share of one race, as far as it has been ridden."""

    game: Text
    edition: int = Field(ge=1, le=1000)
    title: Text
    last_stage: Road
    stages: int = Field(ge=1, le=2 * MOST_STAGES)
    team: Text
    over: bool
    winner: Text | None = Field(description="The player's rider, if he won the race")
    stage_wins: list[StageWin] = Field(max_length=2 * MOST_STAGES)
    jerseys: list[JerseyWin] = Field(max_length=10)
    beaten: list[Text] = Field(max_length=20, description="The levels of the bots that lost")
    by_bot: bool = Field(description="The player left the riding to a bot")


class HonourRow(NamedTuple):
    race: str
    table_id: str | None
    at: float
    honour: Honour


class Honours:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> Iterator[HonourRow]:
        """Newest first."""
        query = "SELECT race, table_id, at, entry FROM honours WHERE player = ? ORDER BY at DESC"
        for race, table_id, at, entry in self._database.read(query, player):
            yield HonourRow(race, table_id, at, Honour.model_validate_json(entry))

    def due(self, player: str) -> list[str]:
        """The player's tables from before there were honours, which have not been gone through yet."""
        query = "SELECT table_id FROM members JOIN honours_due USING (table_id) WHERE browser = ?"
        return [table_id for (table_id,) in self._database.read(query, player)]

    async def settle(self, table_id: str, state: State | None) -> None:
        """A table that was due. One that is damaged has no state, and earns nothing."""

        def write(database: sqlite3.Connection) -> None:
            if database.execute("DELETE FROM honours_due WHERE table_id = ?", (table_id,)).rowcount and state:
                record(database, state)

        await self._database.commit(write)


def race_key(table_id: str) -> str:
    """Unlike the table's id, it lets nobody watch."""
    return hashed(table_id)[:20]


def record(database: sqlite3.Connection, state: State, _stage: int = 0) -> None:
    """Practice earns nothing. Of several seats at one screen, the first is the player's own team."""
    row, seating = state.row, state.seating
    database.execute("DELETE FROM honours_due WHERE table_id = ?", (row.id,))
    if seating.practice:
        return
    standings = state.tour.standings()
    for player in {seat.holder for seat in seating.seats if seat.holder}:
        entry = _honour(state, standings, seating.held_by(player)).model_dump_json()
        query = "REPLACE INTO honours (player, race, table_id, at, entry) VALUES (?, ?, ?, ?, ?)"
        database.execute(query, (player, race_key(row.id), row.id, row.updated, entry))


def _honour(state: State, standings: StandingsView, held: list[int]) -> Honour:
    seat, seats, tour = held[0], state.seating.seats, state.tour
    roads = [Road(name=stage["name"], about=stage.get("about")) for stage in tour.setup.data["stages"]]
    own: dict[int | None, str] = {
        rider["id"]: rider["name"] for rider in standings["riders"] if rider["seat"] == seat
    }
    is_one_day = len(roads) - tour.setup.openers == 1
    winner = own.get(tour.book.leader()) if tour.over else None
    last_answer = max((answer.number for answer in state.answers if answer.answered_by == seat), default=-1)
    by_bot = seats[seat].bot is not None or last_answer < tour.played / 2
    levels = {other.bot for other in seats if other.bot and not other.holder}
    return Honour(
        game=standings["game"],
        edition=standings["edition"],
        title=tour.setup.data["title"],
        last_stage=roads[-1],
        stages=len(roads) - tour.setup.openers,
        team=seats[seat].name,
        over=tour.over,
        winner=winner,
        stage_wins=[
            StageWin(stage=roads[result["index"]], rider=own[placing["rider"]])
            for result in standings["stages"]
            for placing in result["placings"]
            if placing["place"] == 1 and placing["rider"] in own and not (is_one_day and result["counts"])
        ],
        jerseys=[
            JerseyWin(jersey=table["jersey"], rider=own[leader["rider"]])
            for table in standings["classifications"]
            for leader in table["rows"][:1]
            if table["jersey"] and leader["rider"] in own and tour.over and not is_one_day
        ],
        beaten=sorted(levels) if winner and not by_bot and len(held) == 1 else [],
        by_bot=by_bot,
    )
