"""Which of two bots chooses better where they differ, by long rollouts that neither of them saw.

Races would take days to tell two strong bots apart. This rides clubs' games against amateurs, asks both bots
at a sample of the club's decisions, and values differing answers by whole stages ridden to the finish.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from strength import STAGES, setups

from maillot.engine.bots.common_luck import imagine
from maillot.engine.bots.paired import Mean
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.rollout import Riding, reward
from maillot.engine.bots.roster import BOTS, make_bot
from maillot.engine.core.road_race import RoadRace
from maillot.engine.registry import start

TO_THE_FINISH = 10_000


def gains(given: argparse.Namespace, number: int) -> tuple[int, list[float]]:
    """The club's decisions in one race, and what the first bot gains at each sampled one that differs."""
    events = setups(given.game, 2, tuple(STAGES[given.game]))
    rng = random.Random(f"{given.seed} {number}")
    tour = start(events[number % len(events)], rng.getrandbits(32), quiet=True)
    seat = rng.randrange(tour.setup.seats)
    club, amateur = make_bot("club", 0), make_bot("amateur", 0)
    found: list[float] = []
    decisions = 0
    while not tour.over:
        race = tour.race
        model = model_for(tour) if race.mover.seat == seat else None
        decisions += model is not None
        if model is not None and rng.random() < given.share:
            actions = [make_bot(name, rng.getrandbits(32)).choose(tour) for name in (given.bot, given.other)]
            if actions[0] is not actions[1]:
                riding = Riding(
                    model.tactics, [model if each == seat else None for each in range(race.seats)]
                )
                gain = 0.0
                for _ in range(given.rollouts):
                    sample = rng.getrandbits(32)
                    for sign, action in zip((1, -1), actions, strict=True):
                        twin = imagine(race, action, sample)
                        assert isinstance(twin, RoadRace)
                        gain += sign * reward(model, twin, riding, seat, TO_THE_FINISH)
                found.append(gain / given.rollouts)
        tour.act((club if race.mover.seat == seat else amateur).choose(tour))
    return decisions, found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("bot", choices=list(BOTS))
    parser.add_argument("other", choices=list(BOTS))
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--share", type=float, default=0.25, help="of the decisions that are sampled")
    parser.add_argument("--rollouts", type=int, default=600, help="for each choice")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()

    mean, decisions = Mean(), 0
    with ProcessPoolExecutor(given.jobs) as pool:
        for count, found in pool.map(partial(gains, given), range(given.races)):
            decisions += count
            for gain in found:
                mean.add(100 * gain)
    if mean.count < 2:
        raise SystemExit("They hardly differed: ride more races.")
    a_stage = mean.count / given.share / given.races
    print(
        f"{given.game}: {given.bot} and {given.other} differed in {mean.count} of about "
        f"{decisions * given.share:.0f} decisions. There {given.bot} gained {mean.value:.2f} ± "
        f"{1.96 * mean.error:.2f} points of winning chance (95%), about {mean.value * a_stage:.1f} a stage."
    )


if __name__ == "__main__":
    main()
