"""Each team's chance at the start of a round, from a small network fitted by `bench/fit.py`."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.bots.network import Network
from maillot.engine.bots.odds import shares, spread_of
from maillot.engine.core.race import Race
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics, clamp, handicap

_HOPELESS: Final = 1.8  # doubts behind the favourite, beyond which a rider is not worth scoring
_FAR: Final = 1e9


class Outlook:
    def __init__(self, tactics: Tactics, race: Race) -> None:
        stakes = race.stakes
        self._tactics = tactics
        self._network = Network(tactics.weights["tour" if stakes.for_time else "stage"])
        self.spread = spread_of(tactics, stakes.later if stakes.for_time else [])
        # Rounds of doubt that are still there when this stage is over.
        self._later = self.spread / race.course.round_seconds

    def chances(self, race: RoadRace) -> list[float]:
        seats, rows = self.contenders(race)
        return shares([self._network.score(row) for row in rows], seats, race.seats)

    def contenders(self, race: RoadRace) -> tuple[list[int], list[list[float]]]:
        """The seat and the features of each rider who still has a chance."""
        course = race.course
        front = course.rounds_left(race.order[0].began)
        doubt = math.sqrt(front + 0.5 + 6 * self._later * self._later)
        behind = [course.rounds_left(rider.began) - front + handicap(race, rider) for rider in race.order]
        reserves = [self._tactics.reserve(race, rider) for rider in race.order]
        best = _FAR
        favourite = _FAR
        team_best = [_FAR] * race.seats
        for index, rider in enumerate(race.order):
            best = min(best, behind[index])
            favourite = min(favourite, behind[index] - reserves[index])
            team_best[rider.seat] = min(team_best[rider.seat], behind[index])
        seats: list[int] = []
        rows: list[list[float]] = []
        head = 0  # the place of the first rider of the group being looked at
        for index, rider in enumerate(race.order):
            if index and race.order[index - 1].began - rider.began > course.reach:
                head = index
            margin = (behind[index] - reserves[index] - favourite) / doubt
            if margin < _HOPELESS:
                in_team = behind[index] - team_best[rider.seat]
                row = [
                    1.0,
                    margin,
                    (behind[index] - best) / doubt,
                    clamp(in_team / doubt, 0.0, 1.0),
                    clamp(in_team * 3, 0.0, 1.0),
                    reserves[index] / doubt,
                    1 / doubt,
                    1 / (1 + front),
                    clamp(course.rounds_left(rider.began) - front, 0.0, 4.0) / 2,
                    1 / (1 + index),
                    index / (4 + index),
                    (index - head) / (4 + index - head),
                    clamp(course.rounds_left(race.order[head].began) - front, 0.0, 3.0) / 2,
                ]
                _describe_company(race, index, rider, row)
                self._tactics.describe(race, rider, row)
                seats.append(rider.seat)
                rows.append(row)
        return seats, rows


def _describe_company(race: RoadRace, place: int, rider: Rider, features: list[float]) -> None:
    """Wheels that he can hope for, and who can take his own."""
    order = race.order
    reach = race.course.reach
    ahead = near = level = leading_mates = 0
    for index in range(place - 1, -1, -1):
        other = order[index]
        gap = other.began - rider.began
        if gap > reach:
            break
        ahead += 1
        near += gap <= 1
        level += gap == 0
        leading_mates += other.seat == rider.seat
    following_mates = following_rivals = 0
    for index in range(place + 1, min(len(order), place + 5)):
        other = order[index]
        if rider.began - other.began <= reach:
            following_mates += other.seat == rider.seat
            following_rivals += other.seat != rider.seat
    features.append(min(6, order[place - 1].began - rider.began) / 4 if place else 0.0)
    features.append(ahead / (1 + ahead))
    features.append(near / (1 + near))
    features.append(level / 2)
    features.append(leading_mates / (1 + leading_mates))
    features.append(following_mates / 2)
    features.append(following_rivals / (1 + following_rivals))
