"""The standings as plain data."""

from __future__ import annotations

from maillot.engine.core.data import Data
from maillot.engine.core.standings import Standings, Tally


def table(id: str, title: str, unit: str, rows: list[Data], jersey: str | None = None) -> Data:
    """A classification of `rows`, each a rider (or None), a seat and a value, best first."""
    ranked = [
        {"place": rank + 1, **row, "gap": round(abs(row["value"] - rows[0]["value"]), 2)}
        for rank, row in enumerate(rows)
    ]
    of = "teams" if id == "teams" else "riders"
    return {"id": id, "title": title, "jersey": jersey, "unit": unit, "of": of, "rows": ranked}


def row(standings: Standings, tally: Tally, value: object) -> Data:
    return {"rider": tally.rider, "seat": standings.setup.seat_of(tally.rider), "value": value}


def points_table(standings: Standings, id: str, title: str, jersey: str | None) -> Data:
    rows = [row(standings, tally, tally.points) for tally in standings.by_points()]
    return table(id, title, "points", rows, jersey)


def mountains_table(standings: Standings, jersey: str | None) -> Data:
    rows = [row(standings, tally, tally.mountain_points) for tally in standings.by_mountain_points()]
    return table("mountains", "Mountains", "points", rows, jersey)


def describe(standings: Standings, tour_tables: list[Data]) -> Data:
    """`tour_tables` are the game's own classifications; a series of classics has only its points."""
    setup = standings.setup
    winners = sorted([tally for tally in standings.tallies if tally.wins], key=lambda tally: -tally.wins)
    wins = [row(standings, tally, tally.wins) for tally in winners]
    tables = [points_table(standings, "series", "Series", None)] if setup.classics else tour_tables
    leader = standings.leader() if standings.complete else None
    return {
        "game": setup.data["game"],
        "title": setup.data["title"],
        "format": setup.data["format"],
        "over": standings.complete,
        "winner": None if leader is None else setup.seat_of(leader),
        "teams": [team["name"] for team in setup.data["teams"]],
        "riders": [{**setup.identify(tally.rider), "out": tally.out or None} for tally in standings.tallies],
        "classifications": [*tables, table("wins", "Wins" if setup.classics else "Stage wins", "wins", wins)],
        "stages": [
            {
                "index": stage,
                "counts": stage >= setup.openers,
                **result.describe(standings.struck(stage)),
                "general": [{"rider": rider, "gap": gap} for rider, gap in standings.gaps_by_stage[stage]],
            }
            for stage, result in enumerate(standings.results)
        ],
    }
