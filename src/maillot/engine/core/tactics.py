"""What a game tells the bots about riding it well."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.actions import Action
from maillot.engine.core.course import Course
from maillot.engine.core.encoder import Encoder
from maillot.engine.core.events import NOBODY
from maillot.engine.core.race import Race
from maillot.engine.core.riders import RIDING, Rider
from maillot.engine.core.road_race import RoadRace

_FAR: Final = 1e9


class Tactics:
    """Nothing here may touch a race's chance."""

    def __init__(self, encoder: Encoder | None = None, search_scale: float = 1.0) -> None:
        self.encoder = encoder  # without one a game has no networks, and every bot rides as the amateur
        self.search_scale = search_scale  # times the usual rollouts, so that all games think about as long

    def amateur_move(self, race: Race) -> Action:
        """A sound answer to the open decision, quick enough for rollouts."""
        raise NotImplementedError

    def sure_winner(self, race: RoadRace) -> int:
        """The rider who has won the stage whatever happens now, or NOBODY."""
        return race.finishers[0] if race.placed else NOBODY

    def spread(self, course: Course) -> float:
        """About how many seconds a stage puts between the favourites for a tour."""
        raise NotImplementedError


def handicap(race: Race, rider: Rider) -> float:
    """How many rounds he is behind overall, where that counts."""
    stakes = race.stakes
    return stakes.gaps[rider.id] / race.course.round_seconds if stakes.for_time else 0.0


def rounds_to_go(race: Race, rider: Rider) -> float:
    """Counted from the start of this round, so that riders compare whether or not they have moved."""
    return race.course.rounds_left(rider.space) + (1.0 if rider.moved else 0.0)


def lag_in_team(race: Race, rider: Rider) -> float:
    """How many rounds he is behind the best hope of his team who is still on the road."""
    best = _FAR
    for id in range(rider.seat * race.team_size, (rider.seat + 1) * race.team_size):
        mate = race.riders[id]
        if mate.status == RIDING and mate is not rider:
            best = min(best, rounds_to_go(race, mate) + handicap(race, mate))
    return max(0.0, rounds_to_go(race, rider) + handicap(race, rider) - best)


def lag_in_race(race: RoadRace, rider: Rider) -> float:
    """How many rounds he was behind the head of the race when this round began."""
    return race.course.rounds_left(rider.began) - race.course.rounds_left(race.order[0].began)


def best_placed(race: Race) -> Action:
    """Of options that each name a rider, the one for the team's best hope."""
    riders = race.riders
    return min(
        race.options,
        key=lambda option: handicap(race, riders[option.number]) + rounds_to_go(race, riders[option.number]),
    )


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
