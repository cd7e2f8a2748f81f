"""Short rides into the future, ended by the value network."""

from __future__ import annotations

from maillot.engine.bots.goals import by_team
from maillot.engine.bots.model import Model
from maillot.engine.bots.scripts import Script
from maillot.engine.core.actions import Action
from maillot.engine.core.events import NOBODY
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics

Chances = tuple[list[float], list[float]]  # each rider's, of the stage and of the tour


class Riding:
    """Who rides each team: a policy, a script, or None for the amateur."""

    def __init__(self, tactics: Tactics, drivers: list[Model | Script | None]) -> None:
        self._tactics = tactics
        self.drivers = drivers
        self.sparring = sum([1 << seat for seat, each in enumerate(drivers) if not isinstance(each, Model)])

    def move(self, race: RoadRace) -> Action:
        driver = self.drivers[race.mover.seat]
        if driver is None:
            return self._tactics.amateur_move(race)
        if isinstance(driver, Model):
            return driver.move(race)
        return driver.move(race, self._tactics)


def everyone(model: Model, race: RoadRace) -> Riding:
    return Riding(model.tactics, [model for _ in range(race.seats)])


def settled(model: Model, race: RoadRace) -> Chances | None:
    """The outcome, once nothing that is left to ride can change it."""
    if race.over:
        return model.goals.outcome(race)
    winner = NOBODY if race.stakes.for_time or not race.finishers else model.tactics.sure_winner(race)
    if winner == NOBODY:
        return None
    won = [1.0 if rider.id == winner else 0.0 for rider in race.riders]
    return won, won


def ride_on(model: Model, race: RoadRace, riding: Riding, last_round: int) -> Chances:
    """Ride to the end of `last_round`, or to the finish if somebody gets there first."""
    while True:
        if race.finishers or race.over:
            ending = settled(model, race)
            if ending is not None:
                return ending
        elif race.round > last_round:
            return model.chances(race, model.contenders(race, riding.sparring))
        race.act(riding.move(race))


def reward(model: Model, race: RoadRace, riding: Riding, seat: int, last_round: int) -> float:
    """What riding on is worth to `seat`, as `goals.py` counts it."""
    stage, tour = ride_on(model, race, riding, last_round)
    goals = model.goals
    total = goals.stage * by_team(stage, race.team_size)[seat] + goals.prizes(race, seat)
    return total + by_team(tour, race.team_size)[seat] if race.stakes.for_time else total


def mean_reward(model: Model, race: RoadRace, riding: Riding, seat: int, first: int, last: int) -> float:
    """The mean of one rollout's rewards after each of the rounds `first` to `last`.

    The value network's errors mislead an early estimate and luck a late one. Their mean beats either.
    """
    total = latest = reward(model, race, riding, seat, first)
    for round_ in range(first + 1, last + 1):
        if not race.finishers:
            latest = reward(model, race, riding, seat, round_)
        total += latest
    return total / (last - first + 1)
