"""Fits the instinct to short searches, in passes: each rides by the instinct that the last one fitted."""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import cast

import numpy as np

from fitting.descent import Array, Schedule, train
from fitting.training_rides import Ride
from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.instinct import Instinct
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.search import roll_out
from maillot.engine.core.actions import Action
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics, Weights

Example = tuple[Array, float]
"""An option's features, and the chance that it gained over the first option."""

SCHEDULE = Schedule(units=32, first_spread=0.12, epochs=20, batch=512, rate=0.004, decay=1e-4)
PASSES = (0.15, 0.25, 0.3, 0.3)  # shares of the examples; every pass trains on all so far
ROLLOUTS = 4  # for each option
HORIZON = 2
WHIM = 0.01  # how often the team acts at random, so that odd hands and gaps are seen too


def fit(tactics: Tactics, mode: str, rides: list[Ride], count: int, seed: int) -> Weights:
    """Starts from the instinct that `tactics` has, if any, and replaces it."""
    rng = random.Random(seed)
    examples: dict[str, list[Example]] = defaultdict(list)
    wanted = 0.0
    for share in PASSES:
        instinct = Instinct(tactics, mode == "tour")
        wanted += share * count
        while sum(map(len, examples.values())) < wanted:
            for question, example in _examples_of_a_stage(instinct, rng.choice(rides), rng):
                examples[question].append(example)
            if not examples:
                raise SystemExit("This game describes no options for an instinct.")
        fitted = {f"{mode} {question}": _train(found, seed) for question, found in examples.items()}
        tactics.weights.update(fitted)
    return fitted


def _examples_of_a_stage(instinct: Instinct, ride: Ride, rng: random.Random) -> Iterator[tuple[str, Example]]:
    tactics = instinct.tactics
    race = cast(RoadRace, ride.start(rng.getrandbits(32)).race)
    outlook = Outlook(tactics, race)
    seat = rng.randrange(race.seats)
    seen, chance = 0, 0.0
    while not race.over and (ride.stakes.for_time or not race.finishers):
        if race.round > seen and not race.finishers:
            seen, chance = race.round, outlook.chances(race)[seat]
        action = tactics.club_move(race)
        if race.mover.seat == seat:
            # Little is learnt from a race that is already won or lost.
            if tactics.calls_for_instinct(race, action) and rng.random() < 0.05 + 6 * chance * (1 - chance):
                for example in _search(instinct, outlook, race, action, rng):
                    yield race.question, example
            action = rng.choice(race.options) if rng.random() < WHIM else instinct.move(race)
        race.act(action)


def _search(
    instinct: Instinct, outlook: Outlook, race: RoadRace, usual: Action, rng: random.Random
) -> list[Example]:
    """Options that the instinct already scorns are tried only now and then."""
    options = zip(race.options[1:], instinct.features(race, usual), instinct.hunches(race)[1:], strict=True)
    tried = [(action, row) for action, row, hunch in options if rng.random() < max(0.1, 2 + hunch / 2)]
    if not tried:
        return []
    seat, first_sample = race.mover.seat, rng.getrandbits(32)

    def worth(action: Action) -> float:
        total, sample = 0.0, first_sample
        for _ in range(ROLLOUTS):
            sample = next_sample(sample)
            twin = cast(RoadRace, imagine(race, action, sample))
            total += roll_out(instinct, seat, outlook, twin, race.round + HORIZON)[seat]
        return total / ROLLOUTS

    first = worth(race.options[0])
    return [(np.array(row, np.float32), worth(action) - first) for action, row in tried]


def _train(examples: list[Example], seed: int) -> list[list[float]]:
    """Learns whether an option gains, weighted by how much: a score above 0 is then a gain on average."""
    rows = np.stack([row for row, gain in examples if gain])
    gains = np.array([gain for _, gain in examples if gain], np.float32)
    gains /= np.abs(gains).mean()

    def loss(scores: Array, batch: Array) -> tuple[float, Array]:
        against = -scores * np.sign(gains[batch])
        value = float((np.abs(gains[batch]) * np.logaddexp(0, against)).mean())
        return value, -gains[batch] * np.exp(-np.logaddexp(0, -against)) / len(batch)

    return train(rows, loss, SCHEDULE, seed)
