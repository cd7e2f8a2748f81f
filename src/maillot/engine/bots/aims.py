"""What each bot team is riding for, and for whom."""

from __future__ import annotations

from typing import NamedTuple

from maillot.engine.core.groups import breakaway
from maillot.engine.core.riders import RIDING, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import handicap
from maillot.engine.core.tour import Tour


class Aim(NamedTuple):
    seat: int
    leader: int
    id: str


def aims(tour: Tour, seats: list[int]) -> list[Aim]:
    """As the round began. There are none before the start, after the first finisher, or in a time trial."""
    race = tour.race
    if not isinstance(race, RoadRace) or not race.round or race.finishers or race.over:
        return []
    found: list[Aim] = []
    for seat in seats:
        team = [rider for rider in race.order if rider.seat == seat and rider.status == RIDING]
        if team:
            leader = min(team, key=lambda rider: race.course.rounds_left(rider.began) + handicap(race, rider))
            found.append(Aim(seat, leader.id, _for_the_stage(race, leader)))
    return found


def _for_the_stage(race: RoadRace, leader: Rider) -> str:
    away = breakaway(race)
    if away:
        return "break" if leader in away else "chase"
    return "bunch"
