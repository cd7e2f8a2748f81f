"""What the bots read off a road stage: who is near the mover, and who is near the time limit."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.core.riders import FINISHED, RIDING, Rider
from maillot.engine.core.tactics import clamp, lag_in_race, lag_in_team
from maillot.engine.etapa.race import DiceRace

_BAD_LUCK: Final = 1.1  # rounds that a straggler may yet lose, for the square root of those he has left
_LONELY_LOSS: Final = 0.2  # and for each round in which he cannot draft
_STRAGGLING: Final = 3.0  # rounds behind, from which he has nobody to share the work
_BEYOND_HELP: Final = 1.5
_USUAL_THROW: Final = 4


def lateness(race: DiceRace, rider: Rider) -> float:
    """The share of the time limit that he will use if the rest of his stage goes badly."""
    route = race.route
    if rider.status == FINISHED:
        rounds = float(race.late(rider.id))
    elif rider.status == RIDING:
        left = route.rounds_left(rider.began)
        if race.finishers:
            rounds = float(race.round - race.riders[race.finishers[0]].last_round) + left
        else:
            rounds = lag_in_race(race, rider)
        risk = _BAD_LUCK * math.sqrt(left) + _LONELY_LOSS * route.lonely_rounds[rider.began]
        rounds += risk * clamp(rounds / _STRAGGLING, 0.0, 1.0)
    else:
        return 0.0
    return rounds * route.round_seconds / max(1, route.limit)


def latest_mate(race: DiceRace, rider: Rider) -> float:
    """The lateness of his most endangered team-mate, which is what makes a doping test positive (E24)."""
    worst = 0.0
    if race.rules.doping != "off":
        for id in range(rider.seat * race.team_size, (rider.seat + 1) * race.team_size):
            if id != rider.id:
                worst = max(worst, lateness(race, race.riders[id]))
    return worst


def most_cards_of_others(race: DiceRace, rider: Rider) -> int:
    most = 0
    for other in race.cyclists:
        if other is not rider:
            most = max(most, other.cards_played)
    return most


def would_test_positive(race: DiceRace) -> bool:
    """Whether one more card would make the mover the suspect, with a team-mate about to miss the limit."""
    rider = race.cyclist
    return latest_mate(race, rider) > 1 and rider.cards_played + 1 >= most_cards_of_others(race, rider)


def field_to_beat(race: DiceRace) -> int:
    """The furthest field reached in the round of the first finish; 0 if the stage win is not at stake."""
    if race.stakes.for_time or race.placed:
        return 0
    best = race.route.length
    for id in race.finishers:
        best = max(best, race.riders[id].space)
    return best


def meeting_point(race: DiceRace) -> int:
    """Where the team's leader, if he has yet to move, is likely to end this round; else 0."""
    rider = race.mover
    for id in range(rider.seat * race.team_size, (rider.seat + 1) * race.team_size):
        mate = race.riders[id]
        if mate.status == RIDING and not mate.moved and mate is not rider and not lag_in_team(race, mate):
            return mate.space + race.route.ground[mate.space].move + _USUAL_THROW
    return 0


class Company:
    """Who could take the mover's wheel, and so how much his move matters to his team."""

    def __init__(self, race: DiceRace) -> None:
        rider = race.mover
        self.mate_follows = False
        self.rival_follows = False
        # Rounds behind his team's best hope: his own, or those of a team-mate whom he is leading out.
        self.lag = lag_in_team(race, rider)
        for index in range(race.turn, race.turn + race.followers(race.reach)):
            other = race.order[index]
            ground = race.route.ground[other.space]
            if other.seat != rider.seat:
                self.rival_follows = self.rival_follows or ground.draft_rivals
            elif ground.draft_team:
                self.mate_follows = True
                self.lag = min(self.lag, lag_in_team(race, other))
        missing_matters = race.stakes.for_time or race.rules.doping != "off"
        if self.lag > _STRAGGLING and missing_matters and 1 < lateness(race, rider) < _BEYOND_HELP:
            self.lag = 0.0
