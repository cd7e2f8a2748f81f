"""Fits the outlook's network to how club riders fare from the start of a round."""

import random
from typing import cast

import numpy as np

from fitting.descent import Array, Schedule, train
from fitting.training_rides import Ride
from maillot.engine.bots.common_luck import imagine
from maillot.engine.bots.instinct import Instinct
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.search import roll_out
from maillot.engine.core.events import NOBODY
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics, Weights

SCHEDULE = Schedule(units=24, first_spread=0.3, epochs=25, batch=256, rate=0.015, decay=1e-5)
ROLLOUTS = 6  # from each position
MOST_RIDERS = 20
WHIMS = (0.0, 0.02, 0.08)  # how often a seat acts at random, so that odd hands and gaps are seen too
# Share of the positions, and rounds ridden from each. A rough network fitted to whole stages ends the
# second pass's short rollouts, which are far less noisy.
PASSES = ((0.25, 10_000), (1.0, 4))


def fit(tactics: Tactics, mode: str, rides: list[Ride], positions: int, seed: int) -> Weights:
    for number, (share, rounds) in enumerate(PASSES):
        examples = _gather(tactics, rides, int(share * positions), rounds, seed + number)
        tactics.weights[mode] = _train(*examples, seed)
    return {mode: tactics.weights[mode]}


def _gather(
    tactics: Tactics, rides: list[Ride], positions: int, rounds: int, seed: int
) -> tuple[Array, Array, Array]:
    """For each position: its contenders' features, their seats (-1 pads), and each team's chance."""
    rng = random.Random(seed)
    instinct = Instinct(tactics, rides[0].stakes.for_time)
    features: list[Array] = []
    seats: list[list[int]] = []
    chances: list[list[list[float]]] = []
    while len(features) < positions:
        race = cast(RoadRace, rng.choice(rides).start(rng.getrandbits(32)).race)
        outlook = Outlook(tactics, race)
        whims = [rng.choice(WHIMS) for _ in range(race.seats)]
        seen = 1
        while not race.finishers and not race.over:
            usual = tactics.club_move(race)
            # Late positions count most.
            if race.round > seen and rng.random() < 0.5 + 0.5 * (race.mover.space / race.course.length) ** 2:
                teams, rows = outlook.contenders(race)
                padded = np.zeros((MOST_RIDERS, len(rows[0])), np.float32)
                padded[: len(rows)] = rows
                features.append(padded)
                seats.append(teams + [-1] * (MOST_RIDERS - len(rows)))
                twins = [cast(RoadRace, imagine(race, usual, rng.getrandbits(32))) for _ in range(ROLLOUTS)]
                last = race.round + rounds - 1
                chances.append([roll_out(instinct, NOBODY, outlook, twin, last) for twin in twins])
            seen = max(seen, race.round)
            race.act(rng.choice(race.options) if rng.random() < whims[race.mover.seat] else usual)
    return np.stack(features), np.array(seats), np.array(chances, np.float32).mean(1)


def _train(rows: Array, seats: Array, chances: Array, seed: int) -> list[list[float]]:
    return train(rows, lambda scores, batch: _loss(scores, seats[batch], chances[batch]), SCHEDULE, seed)


def _loss(scores: Array, seats: Array, chances: Array) -> tuple[float, Array]:
    """The cross-entropy of the teams' chances."""
    scores = np.where(seats >= 0, scores.reshape(seats.shape), -1e9)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    odds /= odds.sum(1, keepdims=True)
    member = seats[:, :, None] == np.arange(chances.shape[1])
    teams = (odds[:, :, None] * member).sum(1) + 1e-9
    wanted = chances * member.any(1)
    pull = odds * (wanted.sum(1, keepdims=True) - np.take_along_axis(wanted / teams, seats, 1))
    return float(-(wanted * np.log(teams)).sum(1).mean()), pull.ravel() / len(seats)
