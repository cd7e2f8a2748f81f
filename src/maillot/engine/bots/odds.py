"""From margins to each team's chance of winning."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.core.course import Course
from maillot.engine.core.results import StageResult
from maillot.engine.core.setup import Stakes
from maillot.engine.core.tactics import Tactics

_PLACE_SECONDS: Final = 0.05  # a place is worth a sliver of time, since placings break ties
_LAST_SPREAD: Final = 0.01


def _exp(power: float) -> float:
    """Close to `math.exp` below zero, and the same to the last bit on every machine."""
    if power <= -64:
        return 0.0
    result = 1 + power / 64
    for _ in range(6):
        result *= result
    return result


def shares(scores: list[float], seats: list[int], teams: int) -> list[float]:
    """Each team's chance, when a rider's grows exponentially with his score."""
    chances = [0.0] * teams
    if not scores:
        return chances
    top = scores[0]
    for score in scores:
        top = max(top, score)
    total = 0.0
    for index, seat in enumerate(seats):
        weight = _exp(scores[index] - top)
        chances[seat] = chances[seat] + weight
        total += weight
    return [chance / total for chance in chances]


def spread_of(tactics: Tactics, courses: list[Course]) -> float:
    """The seconds that these stages may yet put between the favourites."""
    variance = _LAST_SPREAD * _LAST_SPREAD
    for course in courses:
        variance += tactics.spread(course) * tactics.spread(course)
    return math.sqrt(variance)


def chances_after(result: StageResult, stakes: Stakes, spread: float, team_size: int) -> list[float]:
    """Each team's chance of what is at stake, once a stage is over: the tour if it is for time."""
    standing = result.classified(result.expelled)
    if not stakes.for_time:
        standing = standing[:1]
    scores = [
        -(stakes.gaps[placing.rider] + placing.gap + rank * _PLACE_SECONDS) / spread
        for rank, placing in enumerate(standing)
    ]
    return shares(scores, [placing.rider // team_size for placing in standing], len(stakes.gaps) // team_size)
