"""Evolves the club's habits: in every race each seat rides with a different variation of them."""

import random

import numpy as np

from fitting.training_rides import Ride
from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.simple import Bot, ClubBot
from maillot.engine.core.tactics import Tactics

VARIATIONS = 60
RACES = 9000  # in a generation
SURVIVORS = 20


def evolve(tactics: Tactics, mode: str, rides: list[Ride], generations: int, seed: int) -> dict[str, float]:
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    names = list(tactics.habits[mode])
    mean = np.array([tactics.habits[mode][name] for name in names])
    step = np.array([_first_step(name, value) for name, value in zip(names, mean, strict=True)])
    ranks = np.log(SURVIVORS + 0.5) - np.log(np.arange(1, SURVIVORS + 1))
    ranks /= ranks.sum()
    for generation in range(generations):
        half = noise.standard_normal((VARIATIONS // 2, len(names)))
        offsets = np.concatenate([half, -half])
        bots: list[Bot] = []
        for values in mean + step * offsets:
            habits = {**tactics.habits, mode: dict(zip(names, values.tolist(), strict=True))}
            bots.append(ClubBot(type(tactics)(habits, tactics.weights)))
        best = offsets[np.argsort(_fitness(bots, rides, rng))[::-1][:SURVIVORS]]
        mean += step * (ranks @ best) * (1.2 - 0.8 * generation / generations)
        step *= np.exp(0.12 * (ranks @ best**2 - 1))
    return {name: round(value, 3) for name, value in zip(names, mean.tolist(), strict=True)}


def _first_step(name: str, value: float) -> float:
    """A price is paid for every point of a card, so it is varied more finely."""
    fine = name in ("price", "patience", "size", "chase", "good_die")
    return max(0.004 if name == "size" else 0.015 if fine else 0.08, 0.25 * abs(value))


def _fitness(bots: list[Bot], rides: list[Ride], rng: random.Random) -> list[float]:
    rewards: list[list[float]] = [[] for _ in bots]
    for _ in range(RACES):
        ride = rng.choice(rides)
        table = rng.sample(range(len(bots)), ride.setup.seats)
        tour = ride.start(rng.getrandbits(32))
        ride_out(tour, [bots[index] for index in table])
        for index, reward in zip(table, ride.rewards(tour), strict=True):
            rewards[index].append(reward)
    return [sum(won) / len(won) for won in rewards]
