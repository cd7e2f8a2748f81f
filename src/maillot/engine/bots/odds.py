"""From margins to chances of winning."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.core.course import Course
from maillot.engine.core.results import StageResult
from maillot.engine.core.setup import Stakes
from maillot.engine.core.tactics import Tactics

_PLACE_SECONDS: Final = 0.05  # a place is worth a sliver of time, since placings break ties
_LAST_SPREAD: Final = 0.01
_LOST_MATE: Final = 0.4  # what each team-mate who leaves the tour costs a rider, in log odds
_NO_CHANCE: Final = -1e12


def _exp(power: float) -> float:
    """Close to `math.exp` below zero, and the same to the last bit on every machine."""
    if power <= -32:
        return 0.0
    step = power / 64
    result = 1 + step + step * step / 2
    for _ in range(6):
        result *= result
    return result


def softmax(scores: list[float]) -> list[float]:
    top = _NO_CHANCE
    for score in scores:
        top = max(top, score)
    weights = [_exp(score - top) for score in scores]
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]


def shares(scores: list[float], seats: list[int], teams: int) -> list[float]:
    """Each team's chance, when a rider's grows exponentially with his score."""
    chances = [0.0] * teams
    for index, chance in enumerate(softmax(scores)):
        chances[seats[index]] = chances[seats[index]] + chance
    return chances


def spread_of(tactics: Tactics, courses: list[Course]) -> float:
    """The seconds that these stages may yet put between the favourites."""
    variance = _LAST_SPREAD * _LAST_SPREAD
    for course in courses:
        variance += tactics.spread(course) * tactics.spread(course)
    return math.sqrt(variance)


def rider_chances(result: StageResult, stakes: Stakes, spread: float, team_size: int) -> list[float]:
    """Each rider's chance of the tour, once a stage of it is over."""
    standing = result.classified(result.expelled)
    lost = [0] * (len(stakes.gaps) // team_size)
    for placing in result.placings:
        if stakes.later and not placing.classified:
            lost[placing.rider // team_size] += 1
    scores = [
        -(stakes.gaps[placing.rider] + placing.gap + rank * _PLACE_SECONDS) / spread
        - _LOST_MATE * lost[placing.rider // team_size]
        for rank, placing in enumerate(standing)
    ]
    chances = [0.0] * len(stakes.gaps)
    for rank, chance in enumerate(softmax(scores)):
        chances[standing[rank].rider] = chance
    return chances
