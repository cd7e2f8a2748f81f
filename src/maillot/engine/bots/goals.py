"""What a team rides for, as one number. Training, the search and the coach all use this reward.

In a single stage it is the win. In a tour it is the chance of the overall victory, with a little for the
stage and the other jerseys: too little to tempt a contender, but all that is left to a beaten team.
"""

from __future__ import annotations

import math
from typing import Final, cast

from maillot.engine.bots.odds import rider_chances, softmax, spread_of
from maillot.engine.core.course import Course, Mark
from maillot.engine.core.encoder import ROUND
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics

STAGE_IN_A_TOUR: Final = 0.06
JERSEY: Final = 0.1
_GONE: Final = -1e9
_POINTS_SPREAD: Final = 0.35  # of the top prizes still to come, added as variances


class Goals:
    """Worked out once for a stage. Lists are indexed by rider."""

    def __init__(self, race: Race, tactics: Tactics) -> None:
        stakes = race.stakes
        course = race.course
        self.stakes = stakes
        self.overall = 1.0 if stakes.for_time else 0.0  # what each prize counts for
        self.stage = STAGE_IN_A_TOUR if stakes.for_time else 1.0
        self.spread = spread_of(tactics, stakes.later if stakes.for_time else [])
        self.later_rounds = self.spread / course.round_seconds
        self.decided_today = 1 / (1 + 2 * self.later_rounds * self.later_rounds)  # about, of the tour
        riders = len(race.riders)
        self.handicaps = [0] * riders  # behind overall, in units of 1 / ROUND
        self.chances = [0.0] * riders  # of the tour, before this stage
        self.summit_point = [0.0] * riders  # the reward for each point that he scores
        self.sprint_point = [0.0] * riders
        if stakes.for_time:
            courses = [course, *stakes.later]
            spread = spread_of(tactics, courses)
            self.handicaps = [round(gap * ROUND / course.round_seconds) for gap in stakes.gaps]
            self.chances = softmax(
                [_GONE if id in stakes.gone else -gap / spread for id, gap in enumerate(stakes.gaps)]
            )
            self.summit_point = _point_worths(stakes.mountain_points, courses, "summit", race.team_size)
            self.sprint_point = _point_worths(stakes.points, courses, "sprint", race.team_size)
        self.team_chances = by_team(self.chances, race.team_size)

    def stake(self, seat: int) -> float:
        """How much a team has to gain or lose in this stage, against what it would in a single stage."""
        chance = self.team_chances[seat]
        return self.stage + self.overall * math.sqrt(self.decided_today * 5 * chance * (1 - chance))

    def prize(self, mark: Mark, rider: int, rank: int) -> float:
        worths = self.summit_point if mark.kind == "summit" else self.sprint_point
        return mark.worth(rank) * worths[rider]

    def prizes(self, race: RoadRace, seat: int) -> float:
        """The reward for the points that a team has scored on the road so far."""
        total = 0.0
        if self.stakes.for_time:
            for index, mark in enumerate(race.course.marks):
                passing = race.passings[index]
                for rank in range(min(len(passing), len(mark.points))):
                    if race.riders[passing[rank]].seat == seat:
                        total += self.prize(mark, passing[rank], rank)
        return total

    def outcome(self, race: Race) -> tuple[list[float], list[float]]:
        """Each rider's share of a finished stage's win, and his chance of the tour."""
        result = race.result()
        stage = [0.0] * len(race.riders)
        for placing in result.classified(result.expelled)[:1]:
            stage[placing.rider] = 1.0
        if not self.stakes.for_time:
            return stage, stage
        return stage, rider_chances(result, self.stakes, self.spread, race.team_size)


def goals_of(race: Race, tactics: Tactics) -> Goals:
    if race.stakes.goals is None:
        race.stakes.goals = Goals(race, tactics)
    return cast(Goals, race.stakes.goals)


def by_team(chances: list[float], team_size: int) -> list[float]:
    teams = [0.0] * (len(chances) // team_size)
    for rider in range(len(chances)):
        teams[rider // team_size] = teams[rider // team_size] + chances[rider]
    return teams


def _point_worths(points: list[int], courses: list[Course], kind: str, team_size: int) -> list[float]:
    """How much one more point raises his team's chance of the jersey, times what a jersey counts for."""
    variance = 1.0
    for course in courses:
        for mark in course.marks:
            if mark.kind == kind:
                variance += mark.worth(0) * mark.worth(0)
    spread = 2 + _POINTS_SPREAD * math.sqrt(variance)
    chances = softmax([total / spread for total in points])
    teams = by_team(chances, team_size)
    return [JERSEY * chance * (1 - teams[id // team_size]) / spread for id, chance in enumerate(chances)]
