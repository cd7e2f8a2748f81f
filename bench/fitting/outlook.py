"""Fits the outlook's network to how club riders fare from the start of a round."""

import random
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from fitting.training_rides import Ride
from maillot.engine.bots.common_luck import imagine
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.search import roll_out
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics

Array = NDArray[Any]

UNITS = 24
ROLLOUTS = 6  # from each position
MOST_RIDERS = 20
WHIMS = (0.0, 0.02, 0.08)  # how often a seat acts at random, so that odd hands and gaps are seen too
# Share of the positions, and rounds ridden from each. A rough network fitted to whole stages ends the
# second pass's short rollouts, which are far less noisy.
PASSES = ((0.25, 10_000), (1.0, 4))


def fit(tactics: Tactics, mode: str, rides: list[Ride], positions: int, seed: int) -> list[list[float]]:
    for number, (share, rounds) in enumerate(PASSES):
        examples = _gather(tactics, rides, int(share * positions), rounds, seed + number)
        tactics.weights[mode] = _train(*examples, epochs=25, seed=seed)
    return tactics.weights[mode]


def _gather(
    tactics: Tactics, rides: list[Ride], positions: int, rounds: int, seed: int
) -> tuple[Array, Array, Array]:
    """For each position: its contenders' features, their seats (-1 pads), and each team's chance."""
    rng = random.Random(seed)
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
                chances.append([roll_out(tactics, outlook, twin, race.round + rounds - 1) for twin in twins])
            seen = max(seen, race.round)
            race.act(rng.choice(race.options) if rng.random() < whims[race.mover.seat] else usual)
    return np.stack(features), np.array(seats), np.array(chances, np.float32).mean(1)


def _gradients(weights: list[Array], rows: Array, seats: Array, chances: Array) -> tuple[float, list[Array]]:
    """The cross-entropy of the teams' chances, and its gradient for each array of weights."""
    hidden, outer = weights
    flat = rows.reshape(-1, rows.shape[2])
    units = np.maximum(flat @ hidden.T, 0)
    scores = np.where(seats >= 0, (units @ outer).reshape(seats.shape), -1e9)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    odds /= odds.sum(1, keepdims=True)
    member = seats[:, :, None] == np.arange(chances.shape[1])
    teams = (odds[:, :, None] * member).sum(1) + 1e-9
    wanted = chances * member.any(1)
    pull = (odds * (wanted.sum(1, keepdims=True) - np.take_along_axis(wanted / teams, seats, 1))).ravel()
    pull /= len(rows)
    loss = float(-(wanted * np.log(teams)).sum(1).mean())
    return loss, [(pull[:, None] * outer * (units > 0)).T @ flat, pull @ units]


def _train(rows: Array, seats: Array, chances: Array, epochs: int, seed: int) -> list[list[float]]:
    """Adam, with a falling rate. Prints the loss on positions that it does not train on."""
    rng = np.random.default_rng(seed)
    shapes = [(UNITS, rows.shape[2]), (UNITS,)]
    weights: list[Array] = [rng.normal(0, 0.3, shape).astype(np.float32) for shape in shapes]
    means, squares = [np.zeros_like(w) for w in weights], [np.ones_like(w) * 1e-4 for w in weights]
    held = len(rows) // 20
    for epoch in range(epochs):
        rate = 0.015 * (1 - epoch / epochs) ** 1.5
        for batch in np.array_split(held + rng.permutation(len(rows) - held), len(rows) // 256):
            _, gradients = _gradients(weights, rows[batch], seats[batch], chances[batch])
            for weight, mean, square, gradient in zip(weights, means, squares, gradients, strict=True):
                mean += 0.1 * (gradient + 1e-5 * weight - mean)
                square += 0.005 * (gradient**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)
    print(f"held-out loss {_gradients(weights, rows[:held], seats[:held], chances[:held])[0]:.4f}")
    return [[round(weight, 3) for weight in unit] for unit in np.column_stack(weights).tolist()]
