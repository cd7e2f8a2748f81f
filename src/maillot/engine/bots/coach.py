"""Chances for people to read, with their uncertainty. They assume that everyone rides on like the club."""

from __future__ import annotations

import math
from typing import Final, TypedDict, cast

from maillot.engine.bots.common_luck import CommonLuck, imagine, next_sample
from maillot.engine.bots.goals import by_team
from maillot.engine.bots.odds import shares, spread_of
from maillot.engine.bots.paired import Mean
from maillot.engine.bots.policy import stage_model
from maillot.engine.bots.rollout import everyone, ride_on
from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.standings import Standings
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_Z_95: Final = 1.96
_SERIES_SPREAD: Final = 0.3  # of a winner's points, for the square root of the classics left
_HORIZON: Final = 2  # whole rounds ridden after the present one, before the value network takes over
_MOVES_A_ROLLOUT: Final = 150  # the budget: longer rollouts are fewer


class Estimate(TypedDict):
    action: str
    stage: float
    stage_margin: float
    overall: float
    overall_margin: float


def hint(tour: Tour, seed: int, rollouts: int) -> list[Estimate]:
    """For each action, its team's chance of the stage and of the game, from up to `rollouts` each."""
    race = tour.race
    seat = race.mover.seat
    futures = _Futures(tour, seed)
    means = [(Mean(), Mean()) for _ in race.options]
    while futures.go_on(rollouts, len(means)):
        for index, action in enumerate(race.options):
            stage, overall = futures.after(action)
            means[index][0].add(stage[seat])
            means[index][1].add(overall[seat])
    return [
        {
            "action": race.options[index].id,
            "stage": each[0].value,
            "stage_margin": _margin(each[0]),
            "overall": each[1].value,
            "overall_margin": _margin(each[1]),
        }
        for index, each in enumerate(means)
    ]


def _margin(mean: Mean) -> float:
    """Never zero: a run of rollouts that all end alike proves less than it seems to."""
    return _Z_95 * math.sqrt(mean.error * mean.error + 1 / (mean.count + 2) ** 2)


class _Futures:
    """Rollouts from the open decision. Those of one sample share their luck."""

    def __init__(self, tour: Tour, seed: int) -> None:
        self._tour = tour
        self._tactics = box_of(tour).tactics
        self._model = stage_model(tour)
        self._sample: int = Generator(seed).word()
        self._moves = 0
        self.samples = 0

    def go_on(self, rollouts: int, options: int) -> bool:
        """Move to the next sample, unless there are enough or the budget is spent."""
        if self.samples >= rollouts or self._moves > rollouts * options * _MOVES_A_ROLLOUT:
            return False
        self._sample = next_sample(self._sample)
        self.samples += 1
        return True

    def move(self, tour: Tour) -> Action:
        if self._model is None or not tour.race.begun:
            return self._tactics.amateur_move(tour.race)
        return self._model.move(cast(RoadRace, tour.race))

    def after(self, action: Action) -> tuple[list[float], list[float]]:
        """Each team's chance of the stage and of the game."""
        tour, model = self._tour, self._model
        race = tour.race
        if model is None or not race.begun or not (race.stakes.for_time or len(tour.setup.courses) == 1):
            return self._after_the_stage(action)
        twin = cast(RoadRace, imagine(race, action, self._sample))
        stage, overall = ride_on(model, twin, everyone(model, twin), race.round + _HORIZON)
        self._moves += twin.rider_moves - race.rider_moves
        return by_team(stage, race.team_size), by_team(overall, race.team_size)

    def _after_the_stage(self, action: Action) -> tuple[list[float], list[float]]:
        """Where the value network cannot tell: a time trial, a sign-on, or a race that is one of a series."""
        fork = self._tour.fork(self._sample)
        fork.quiet = True
        race = fork.race
        race.chance = CommonLuck(self._sample)
        fork.act(action)
        while not race.over:
            fork.act(self.move(fork))
        self._moves += race.rider_moves - self._tour.race.rider_moves
        return _stage_chances(fork.book, self._tour.stage), _overall_chances(self._tactics, fork.book)


def _stage_chances(book: Standings, stage: int) -> list[float]:
    winners = book.results[stage].classified(book.struck(stage))[:1]
    return shares(
        [0.0] * len(winners), [book.setup.seat_of(each.rider) for each in winners], book.setup.seats
    )


def _overall_chances(tactics: Tactics, book: Standings) -> list[float]:
    setup = book.setup
    later = setup.courses[max(len(book.results), setup.openers) :]
    general = book.general() if book.counted else book.tallies
    if book.complete:
        general = general[:1]
    if setup.classics:
        most = max([placing.points for placing in book.results[-1].placings], default=1)
        spread = _SERIES_SPREAD * max(1, most) * math.sqrt(max(1, len(later)))
        scores = [tally.points / spread for tally in general]
    else:
        spread = spread_of(tactics, later)
        scores = [-tally.seconds / spread for tally in general]
    return shares(scores, [setup.seat_of(tally.rider) for tally in general], setup.seats)
