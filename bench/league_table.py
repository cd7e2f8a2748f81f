"""A league's table, worked out from its members' records with the public API and none of the server's code.

It adds up the stages' own results, and so does not take the game's classifications on trust either.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import maillot

OWN_SEAT = 0


@dataclass
class Totals:
    seconds: int = 0
    placings: int = 0
    last_place: int = 0
    mountain_points: int = 0


@dataclass
class Tour:
    """One member's. `gap` is None when the team is out, which happened in the last of its `stages`."""

    stages: int
    gap: int | None
    tie_break: tuple[int, int]
    wins: int
    mountain_points: int


def tour_in(record: Path) -> Tour:
    standings = maillot.load(record).standings()
    seats = {rider["id"]: rider["seat"] for rider in standings["riders"]}
    totals = {rider: Totals() for rider in seats}
    wins = 0
    for stage in standings["stages"]:
        places = {placing["rider"]: placing for placing in stage["placings"] if placing["place"]}
        totals = {rider: total for rider, total in totals.items() if rider in places}
        wins += any(placing["place"] == 1 and seats[rider] == OWN_SEAT for rider, placing in places.items())
        for rider, total in totals.items():
            total.last_place = places[rider]["place"] or 0
            total.placings += total.last_place
            total.seconds += places[rider]["seconds"] or 0
            total.mountain_points += places[rider]["mountain_points"]
    own = [total for rider, total in totals.items() if seats[rider] == OWN_SEAT]
    if not own:
        return Tour(len(standings["stages"]), None, (0, 0), wins, 0)
    best = min(own, key=lambda total: (total.seconds, total.placings, total.last_place))
    best_bot = min(total.seconds for rider, total in totals.items() if seats[rider] != OWN_SEAT)
    climber = max(total.mountain_points for total in own)
    return Tour(
        len(standings["stages"]), best.seconds - best_bot, (best.placings, best.last_place), wins, climber
    )


def tables(tours: Mapping[str, Tour]) -> dict[str, dict[str, tuple[int, int | None]]]:
    """In each ranking, each member's place and figure. A place is one more than the members who are ahead."""

    def placed(
        entries: Mapping[str, tuple[tuple[int, ...], int | None]],
    ) -> dict[str, tuple[int, int | None]]:
        keys = [key for key, _ in entries.values()]
        return {
            name: (1 + sum(other < key for other in keys), value) for name, (key, value) in entries.items()
        }

    def by_most(figures: Mapping[str, int]) -> dict[str, tuple[int, int | None]]:
        return placed({name: ((-figure,), figure) for name, figure in figures.items() if figure})

    general = {
        name: ((1, -tour.stages) if tour.gap is None else (0, tour.gap, *tour.tie_break), tour.gap)
        for name, tour in tours.items()
    }
    return {
        "general": placed(general),
        "wins": by_most({name: tour.wins for name, tour in tours.items()}),
        "mountains": by_most({name: tour.mountain_points for name, tour in tours.items()}),
    }
