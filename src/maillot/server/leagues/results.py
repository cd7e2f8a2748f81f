"""Reads a member's figures off their own game, by the units of its classifications."""

from maillot.engine.core.shapes import Classification, StandingsView
from maillot.engine.core.tour import Tour
from maillot.server.leagues.model import SEAT, Result, Score, Standing


def standing_after(tour: Tour, standings: StandingsView, before: Standing, stage: int) -> Standing:
    earlier = {score.id: score.value for score in before.scores}
    scores = [
        Score(id=table["id"], unit=table["unit"], jersey=table["jersey"], value=_value(table, earlier))
        for table in standings["classifications"]
    ]
    team = [tally for tally in tour.book.general() if tour.setup.seat_of(tally.rider) == SEAT]
    if not team:
        # Before the first stage that counts, nobody is classified.
        return Standing(scores=scores, out_in=stage if tour.book.counted else None)
    if scores[0].value is None:  # a table of points leaves out those who have none
        scores[0].value = 0
    best = team[0]
    return Standing(
        scores=scores, leader=tour.setup.names[best.rider], tie_break=(best.placings, best.last_place)
    )


def result_of(tour: Tour, standings: StandingsView, stage: int) -> Result:
    first, last = [*tour.stage_starts, tour.played][stage : stage + 2]
    placed = [placing for placing in standings["stages"][stage]["placings"] if placing["place"]]
    best = next((each for each in placed if tour.setup.seat_of(each["rider"]) == SEAT), None)
    if best is None:
        return Result(first_move=first, last_move=last)
    rival = next((each for each in placed if tour.setup.seat_of(each["rider"]) != SEAT), best)
    return Result(
        rider=tour.setup.names[best["rider"]],
        place=best["place"],
        gap=(best["gap"] or 0) - (rival["gap"] or 0),
        points=best["points"],
        first_move=first,
        last_move=last,
    )


def _value(table: Classification, earlier: dict[str, int | float | None]) -> int | float | None:
    own = [row["value"] for row in table["rows"] if row["seat"] == SEAT]
    if not own:
        return None
    if table["unit"] == "wins":
        return sum(own)
    if table["unit"] != "time":
        return own[0]
    rivals = [row["value"] for row in table["rows"] if row["seat"] != SEAT]
    # With every bot out there is no time to beat: the team leads, and keeps what lead it had.
    return own[0] - rivals[0] if rivals else min(earlier.get(table["id"]) or 0, 0)
