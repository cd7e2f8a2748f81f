"""The value network's inputs as a round begins: the race, and a row for each rider who has a chance."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.bots.goals import Goals
from maillot.engine.bots.survey import Survey
from maillot.engine.core.encoder import ROUND, YES, Encoder
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace

_HOPELESS: Final = 1.3  # doubts behind the favourite, beyond which a rider is not worth scoring
_FAR: Final = 100_000


class Contenders:
    """`sparring` has a bit for each seat that is not ridden by the policy, which happens in training."""

    def __init__(self, race: RoadRace, encoder: Encoder, survey: Survey, goals: Goals, sparring: int) -> None:
        order = race.order
        front = survey.left(order[0].began)
        # Rounds by which the race may still turn: in this stage, and by the end of the tour.
        doubt = math.sqrt(front / ROUND + 0.5)
        tour_doubt = math.sqrt(doubt * doubt + 6 * goals.later_rounds * goals.later_rounds)
        stakes = [
            int(128 / doubt),
            int(128 / tour_doubt),
            YES if race.stakes.for_time else 0,
            race.seats * 16,
            race.team_size * 16,
        ]
        self.shared = [survey.full[order[0].began], stakes]
        self.riders: list[Rider] = []
        self.rows: list[list[int]] = []

        reserves = [int(encoder.reserve(race, rider) * ROUND) for rider in order]
        favourite = tour_favourite = virtual_leader = _FAR
        team_front = [_FAR] * race.seats
        team_overall = [_FAR] * race.seats
        for place, rider in enumerate(order):
            behind: int = survey.left(rider.began) - front
            overall = behind + goals.handicaps[rider.id]
            favourite = min(favourite, behind - reserves[place])
            tour_favourite = min(tour_favourite, overall - reserves[place])
            virtual_leader = min(virtual_leader, overall)
            team_front[rider.seat] = min(team_front[rider.seat], behind)
            team_overall[rider.seat] = min(team_overall[rider.seat], overall)

        head = 0  # the place of the first rider of the group being looked at
        for place, rider in enumerate(order):
            if place and order[place - 1].began - rider.began > survey.reach[rider.began]:
                head = place
            behind = survey.left(rider.began) - front
            overall = behind + goals.handicaps[rider.id]
            margin = (behind - reserves[place] - favourite) / doubt
            tour_margin = (overall - reserves[place] - tour_favourite) / tour_doubt
            leads_team = behind == team_front[rider.seat] or overall == team_overall[rider.seat]
            if leads_team or min(margin, tour_margin) < _HOPELESS * ROUND:
                self.riders.append(rider)
                standing = [
                    int(margin * 3),
                    int(tour_margin * 3),
                    behind,
                    int(behind * 3 / doubt),
                    int((overall - virtual_leader) * 3 / tour_doubt),
                    min(128, (behind - team_front[rider.seat]) * 2),
                    min(128, (overall - team_overall[rider.seat]) * 2),
                    int(goals.chances[rider.id] * 192),
                    reserves[place],
                    int(reserves[place] * 3 / doubt),
                    encoder.hand_value(race, rider.seat) * 6,
                    128 // (1 + place),
                    place * 8,
                    (place - head) * 12,
                    survey.left(order[head].began) - front,
                    YES if sparring >> rider.seat & 1 else 0,
                ]
                self.rows.append(standing)
                self.rows.append(_company(race, survey, place))
                self.rows.append(survey.brief[rider.began])
                self.rows.append(encoder.rider_features(race, rider))


def _company(race: RoadRace, survey: Survey, place: int) -> list[int]:
    """The wheels that he can hope for, and who can take his own."""
    order = race.order
    rider = order[place]
    reach = survey.reach[rider.began]
    ahead = level = mates_ahead = mates_behind = rivals_behind = 0
    for index in range(place - 1, -1, -1):
        other = order[index]
        if other.began - rider.began > reach:
            break
        ahead += 1
        level += other.began == rider.began
        mates_ahead += other.seat == rider.seat
    for index in range(place + 1, len(order)):
        other = order[index]
        if rider.began - other.began > reach:
            break
        if other.seat == rider.seat:
            mates_behind += 1
        else:
            rivals_behind += 1
    return [
        min(8, order[place - 1].began - rider.began) * 16 if place else 0,
        min(8, rider.began - order[place + 1].began) * 16 if place + 1 < len(order) else 128,
        128 * ahead // (1 + ahead),
        level * 32,
        128 * mates_ahead // (1 + mates_ahead),
        128 * mates_behind // (1 + mates_behind),
        128 * rivals_behind // (1 + rivals_behind),
    ]
