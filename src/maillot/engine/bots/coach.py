"""Chances for people to read: whole stages ridden out by club riders, with their uncertainty."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.bots.common_luck import CommonLuck
from maillot.engine.bots.odds import shares, spread_of
from maillot.engine.bots.paired import Mean
from maillot.engine.core.actions import Action
from maillot.engine.core.data import Data
from maillot.engine.core.generator import Generator
from maillot.engine.core.standings import Standings
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_Z_95: Final = 1.96
_SERIES_SPREAD: Final = 0.3  # of a winner's points, for the square root of the classics left


def hint(tour: Tour, seed: int, rollouts: int) -> list[Data]:
    """For each action, the deciding team's chance of the stage and of the game, over `rollouts` each."""
    tactics = box_of(tour).tactics
    seat = tour.race.mover.seat
    rows: list[Data] = []
    for action in tour.race.options:
        stage, overall = Mean(), Mean()
        generator = Generator(seed)
        for _ in range(rollouts):
            book = _finish_stage(tour, action, generator.word())
            stage.add(_stage_chances(book, tour.stage)[seat])
            overall.add(_overall_chances(tactics, book)[seat])
        rows.append(
            {
                "action": action.id,
                "stage": stage.value,
                "stage_margin": _margin(stage),
                "overall": overall.value,
                "overall_margin": _margin(overall),
            }
        )
    return rows


def chances(tour: Tour, seed: int, rollouts: int) -> list[float]:
    """Each team's chance of winning the stage being ridden."""
    if tour.over:
        return _stage_chances(tour.book, tour.stage)
    generator = Generator(seed)
    usual = box_of(tour).tactics.club_move(tour.race)
    wins = [_stage_chances(_finish_stage(tour, usual, generator.word()), tour.stage) for _ in range(rollouts)]
    return [sum([win[seat] for win in wins]) / rollouts for seat in range(tour.setup.seats)]


def _margin(mean: Mean) -> float:
    """Never zero: a run of rollouts that all end alike proves less than it seems to."""
    return _Z_95 * math.sqrt(mean.error * mean.error + 1 / (mean.count + 2) ** 2)


def _finish_stage(tour: Tour, action: Action, sample: int) -> Standings:
    tactics = box_of(tour).tactics
    fork = tour.fork(sample)
    fork.quiet = True
    race = fork.race
    race.chance = CommonLuck(sample)
    fork.act(action)
    while not race.over:
        fork.act(tactics.club_move(race))
    return fork.book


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
