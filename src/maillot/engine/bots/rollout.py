"""Short rides into the future, ended by the value network."""

from __future__ import annotations

from typing import Final

from maillot.engine.bots.goals import by_team
from maillot.engine.bots.model import Model
from maillot.engine.core.events import NOBODY
from maillot.engine.core.road_race import RoadRace

EVERYONE: Final = -1


def ride_on(model: Model, race: RoadRace, last_round: int, learnt: int) -> tuple[list[float], list[float]]:
    """Ride to the end of `last_round`. Returns each rider's chance of the stage and of the tour.

    `learnt` has a bit for each seat that rides by the policy. The rest ride as the amateur does.
    """
    tactics = model.tactics
    while not race.over:
        if not race.finishers:
            if race.round > last_round:
                return model.chances(race, model.contenders(race, 0))
        elif not race.stakes.for_time:
            winner = tactics.sure_winner(race)
            if winner != NOBODY:
                won = [1.0 if rider.id == winner else 0.0 for rider in race.riders]
                return won, won
        race.act(model.move(race) if learnt >> race.mover.seat & 1 else tactics.club_move(race))
    return model.goals.outcome(race)


def reward(model: Model, race: RoadRace, seat: int, last_round: int, learnt: int) -> float:
    """What riding on is worth to `seat`, as `goals.py` counts it."""
    stage, tour = ride_on(model, race, last_round, learnt)
    goals = model.goals
    total = goals.stage * by_team(stage, race.team_size)[seat] + goals.prizes(race, seat)
    return total + by_team(tour, race.team_size)[seat] if race.stakes.for_time else total
