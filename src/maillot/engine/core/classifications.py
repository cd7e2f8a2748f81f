"""The standings as plain data."""

from __future__ import annotations

from maillot.engine.core.shapes import Classification, Rank, ResultView, Score, StandingsView
from maillot.engine.core.standings import Standings, Tally


def table(id: str, unit: str, rows: list[Score], jersey: str | None = None) -> Classification:
    """A classification of `rows`, which are best first."""
    ranked: list[Rank] = [
        {"place": rank + 1, **row, "gap": _difference(row["value"], rows[0]["value"])}
        for rank, row in enumerate(rows)
    ]
    return {
        "id": id,
        "title": id,
        "jersey": jersey,
        "unit": unit,
        "of": "teams" if id == "teams" else "riders",
        "rows": ranked,
    }


def _difference(one: int | float, other: int | float) -> int | float:
    if isinstance(one, int) and isinstance(other, int):
        return abs(one - other)
    return round(abs(float(one) - float(other)), 2)


def row(standings: Standings, tally: Tally, value: int | float) -> Score:
    return {"rider": tally.rider, "seat": standings.setup.seat_of(tally.rider), "value": value}


def points_table(standings: Standings, id: str, jersey: str | None) -> Classification:
    rows = [row(standings, tally, tally.points) for tally in standings.by_points()]
    return table(id, "points", rows, jersey)


def mountains_table(standings: Standings, jersey: str | None) -> Classification:
    rows = [row(standings, tally, tally.mountain_points) for tally in standings.by_mountain_points()]
    return table("mountains", "points", rows, jersey)


def describe(standings: Standings, tour_tables: list[Classification]) -> StandingsView:
    """`tour_tables` are the game's own classifications; a series of classics has only its points."""
    setup = standings.setup
    winners = sorted([tally for tally in standings.tallies if tally.wins], key=lambda tally: -tally.wins)
    wins = [row(standings, tally, tally.wins) for tally in winners]
    tables = [points_table(standings, "series", None)] if setup.classics else tour_tables
    leader = standings.leader() if standings.complete else None
    return {
        "game": setup.data["game"],
        "edition": setup.courses[0].edition,
        "title": setup.data["title"],
        "format": setup.data["format"],
        "over": standings.complete,
        "winner": None if leader is None else setup.seat_of(leader),
        "teams": [team["name"] for team in setup.data["teams"]],
        "riders": [{**setup.identify(tally.rider), "out": tally.out or None} for tally in standings.tallies],
        "classifications": [*tables, table("wins", "wins", wins)],
        "stages": [_result(standings, stage) for stage in range(len(standings.results))],
    }


def _result(standings: Standings, stage: int) -> ResultView:
    return standings.results[stage].describe(
        stage,
        stage >= standings.setup.openers,
        standings.struck(stage),
        [{"rider": rider, "gap": gap} for rider, gap in standings.gaps_by_stage[stage]],
    )
