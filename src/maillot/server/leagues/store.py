"""Leagues in SQLite. The same queries serve a plain read and the inside of a commit."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from maillot.engine.core.shapes import GameSetup
from maillot.files.versions import up_to_date
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.leagues.model import League, Member, Ride
from maillot.server.storage.database import Database

CHAT_KEPT = 200

Outcome = TypeVar("Outcome")


class Query(Protocol):
    def __call__(self, query: str, /, *values: object) -> list[Any]: ...


class ChatLine(NamedTuple):
    number: int
    member: int
    name: str
    text: str
    at: float


class Rows:
    """Only the `Rows` that a commit lends may write."""

    def __init__(self, query: Query) -> None:
        self._query = query

    @classmethod
    def within(cls, database: sqlite3.Connection) -> "Rows":
        return cls(lambda query, /, *values: database.execute(query, values).fetchall())

    # Leagues.

    def league(self, league_id: str) -> League:
        return League.model_validate_json(self._only("SELECT league FROM leagues WHERE id = ?", league_id))

    def revision(self, league_id: str) -> int:
        return int(self._only("SELECT revision FROM leagues WHERE id = ?", league_id))

    def setup(self, league_id: str) -> GameSetup:
        return up_to_date(
            json.loads(self._only("SELECT setup FROM league_setups WHERE league = ?", league_id))
        )

    def leagues_of(self, player: str) -> list[tuple[League, Member]]:
        """The one joined last comes first."""
        query = (
            "SELECT leagues.league, member FROM league_members JOIN leagues ON id = league_members.league"
            " WHERE player = ? ORDER BY league_members.rowid DESC"
        )
        return [
            (League.model_validate_json(league), Member.model_validate_json(member))
            for league, member in self._query(query, player)
        ]

    def due(self, now: float) -> list[str]:
        return [found for (found,) in self._query("SELECT id FROM leagues WHERE due <= ? ORDER BY due", now)]

    def add(self, league: League, setup: GameSetup) -> None:
        self._query("INSERT INTO leagues (id, league) VALUES (?, ?)", league.id, league.model_dump_json())
        self._query("INSERT INTO league_setups (league, setup) VALUES (?, ?)", league.id, json.dumps(setup))

    def save(self, league: League) -> None:
        self._query("UPDATE leagues SET league = ? WHERE id = ?", league.model_dump_json(), league.id)

    def revise(self, league_id: str) -> None:
        self._query("UPDATE leagues SET revision = revision + 1 WHERE id = ?", league_id)

    def set_due(self, league_id: str, due: float | None) -> None:
        self._query("UPDATE leagues SET due = ? WHERE id = ?", due, league_id)

    def delete(self, league_id: str) -> None:
        self._query("DELETE FROM leagues WHERE id = ?", league_id)

    # Members.

    def everyone(self, league_id: str) -> list[Member]:
        """In the order of their joining, with those who have left or been removed."""
        query = "SELECT member FROM league_members WHERE league = ? ORDER BY number"
        return [Member.model_validate_json(member) for (member,) in self._query(query, league_id)]

    def members(self, league_id: str) -> list[Member]:
        return [member for member in self.everyone(league_id) if member.status == "in"]

    def member(self, league_id: str, number: int) -> Member:
        query = "SELECT member FROM league_members WHERE league = ? AND number = ?"
        for (member,) in self._query(query, league_id, number):
            return Member.model_validate_json(member)
        raise no_such_member()

    def membership(self, league_id: str, player: str) -> Member | None:
        query = "SELECT member FROM league_members WHERE league = ? AND player = ?"
        rows = self._query(query, league_id, player)
        return Member.model_validate_json(rows[0][0]) if rows else None

    def require_member(self, league_id: str, player: str) -> Member:
        member = self.membership(league_id, player)
        if member is None or member.status != "in":
            self.revision(league_id)
            raise Refusal("forbidden", lazy("Only the members of this league can do that."))
        return member

    def save_member(self, league_id: str, member: Member) -> None:
        self._query(
            "INSERT INTO league_members (league, number, player, member) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (league, number) DO UPDATE SET player = excluded.player, member = excluded.member",
            *(league_id, member.number, member.player, member.model_dump_json()),
        )

    def delete_member(self, league_id: str, number: int) -> None:
        self._query("DELETE FROM league_members WHERE league = ? AND number = ?", league_id, number)

    # Rides.

    def ride(self, league_id: str, member: int, stage: int) -> Ride | None:
        return next(
            iter(self._rides("league = ? AND member = ? AND stage = ?", league_id, member, stage)), None
        )

    def rides_of(self, league_id: str, member: int) -> list[Ride]:
        return self._rides("league = ? AND member = ? ORDER BY stage", league_id, member)

    def rides_in(self, league_id: str, stage: int) -> list[Ride]:
        return self._rides("league = ? AND stage = ?", league_id, stage)

    def ride_at(self, table_id: str) -> Ride | None:
        """The one that is under way there."""
        return next(iter(self._rides("riding_at = ?", table_id)), None)

    def tables_of(self, league_id: str, member: int) -> set[str]:
        return {ride.table for ride in self.rides_of(league_id, member) if ride.table}

    def overall_after_each_stage(self, league_id: str, member: int) -> list[int | float | None]:
        query = (
            "SELECT json_extract(ride, '$.result.overall') FROM league_rides"
            " WHERE league = ? AND member = ? ORDER BY stage"
        )
        return [overall for (overall,) in self._query(query, league_id, member)]

    def stages_begun(self, league_id: str) -> int:
        query = "SELECT coalesce(max(stage) + 1, 0) FROM league_rides WHERE league = ?"
        return int(self._query(query, league_id)[0][0])

    def next_to_rate(self, before: float) -> tuple[str, Ride] | None:
        query = "SELECT league, ride FROM league_rides WHERE rate_at < ? ORDER BY rate_at LIMIT 1"
        rows = self._query(query, before)
        return (rows[0][0], Ride.model_validate_json(rows[0][1])) if rows else None

    def save_ride(self, league_id: str, ride: Ride, rate_at: float | None = None) -> None:
        self._query(
            "REPLACE INTO league_rides (league, member, stage, riding_at, rate_at, ride)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            *(league_id, ride.member, ride.stage, None if ride.result else ride.table, rate_at),
            ride.model_dump_json(),
        )

    def _rides(self, where: str, *values: object) -> list[Ride]:
        rows = self._query(f"SELECT ride FROM league_rides WHERE {where}", *values)
        return [Ride.model_validate_json(ride) for (ride,) in rows]

    # Chat.

    def chat(self, league_id: str, after: int) -> list[ChatLine]:
        query = (
            "SELECT line.number, line.member, json_extract(speaker.member, '$.name'), text, at"
            " FROM league_chat AS line JOIN league_members AS speaker"
            " ON speaker.league = line.league AND speaker.number = line.member"
            " WHERE line.league = ? AND line.number > ? ORDER BY line.number"
        )
        return [ChatLine(*row) for row in self._query(query, league_id, after)]

    def has_said(self, league_id: str, member: int, key: str | None) -> bool:
        query = "SELECT 1 FROM league_chat WHERE league = ? AND member = ? AND key = ?"
        return bool(self._query(query, league_id, member, key))

    def add_chat(self, league_id: str, line: ChatLine, key: str | None) -> None:
        self._query(
            "INSERT INTO league_chat (league, number, member, text, at, key) VALUES (?, ?, ?, ?, ?, ?)",
            *(league_id, line.number, line.member, line.text, line.at, key),
        )
        self._query(
            "DELETE FROM league_chat WHERE league = ? AND number <= ?", league_id, line.number - CHAT_KEPT
        )

    def _only(self, query: str, league_id: str) -> Any:
        for (value,) in self._query(query, league_id):
            return value
        raise Refusal("not_found", lazy("There is no such league. It may have been deleted."))


class LeagueStore:
    def __init__(self, database: Database) -> None:
        self.path = database.path
        self.rows = Rows(database.read)
        self._commit = database.commit

    async def commit(self, write: Callable[[Rows], Outcome]) -> Outcome:
        """Checks that `write` makes on its rows cannot be overtaken."""
        return await self._commit(lambda database: write(Rows.within(database)))


def no_such_member() -> Refusal:
    return Refusal("not_found", lazy("This league has no such member."))
