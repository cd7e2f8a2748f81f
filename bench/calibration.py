"""Whether the coach's chances come true: of the teams that it rates at 30%, about 30% should win.

Club bots ride stages that were not used for training, and the coach rates every team at a few points of the
road, picked at random, as it does for a review. A hint rides one round more before the same network's word.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, quantiles

from strength import STAGES, setups

from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.lab import valuation
from maillot.lab.seeds import derive_seed

POSITIONS = 3  # in a single stage; more would mostly repeat the same race
ROLLOUTS = 16
RESAMPLES = 400

Rating = tuple[float, bool]  # a team's chance, and whether it won


def rate(game: str, tours: bool, seed: int, number: int) -> list[Rating]:
    events = setups(game, 2, () if tours else tuple(STAGES[game]))
    tour = start(events[number % len(events)], derive_seed(seed, number), quiet=True)
    club, random = make_bot("club", 0), Random(derive_seed(seed, number, "positions"))
    rated, stage = [], -1
    marks: list[float] = []
    while not tour.over:
        race = tour.race
        if tour.stage != stage:
            stage, marks = tour.stage, sorted(random.random() for _ in range(1 if tours else POSITIONS))
        if marks and race.round and float(race.mover.space) >= marks[0] * float(race.course.length):
            marks.pop(0)
            rated.append(valuation.chances(tour, "tour", random.getrandbits(32), ROLLOUTS))
        tour.act(club.choose(tour))
    return [(chance, seat == tour.winner) for teams in rated for seat, chance in enumerate(teams)]


def interval(races: list[list[Rating]]) -> tuple[float, float]:
    """Of the share won. Whole races are resampled, since the ratings of one race stand or fall together."""
    random = Random(0)
    counts = [(sum(won for _, won in race), len(race)) for race in races if race]
    samples = (random.choices(counts, k=len(counts)) for _ in range(RESAMPLES))
    cuts = quantiles([sum(wins for wins, _ in each) / sum(n for _, n in each) for each in samples], n=40)
    return cuts[0], cuts[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("--races", type=int, default=1000)
    parser.add_argument("--tours", action="store_true", help="rate the chance of the tour, once a stage")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()

    with ProcessPoolExecutor(given.jobs) as pool:
        one = partial(rate, given.game, given.tours, given.seed)
        races = list(pool.map(one, range(given.races), chunksize=20))
    print("Rated near  Ratings  Mean rating    Won  95%")
    error = 0.0
    for tenth in range(11):
        by_race = [[each for each in race if round(each[0] * 10) == tenth] for race in races]
        if near := [each for race in by_race for each in race]:
            mean, won = fmean(chance for chance, _ in near), fmean(won for _, won in near)
            low, high = interval(by_race)
            error += abs(won - mean) * len(near) / sum(map(len, races))
            print(f"{tenth / 10:10.0%}  {len(near):7}  {mean:11.1%}  {won:5.1%}  {low:.1%} to {high:.1%}")
    print(f"Mean calibration error: {error:.1%}")


if __name__ == "__main__":
    main()
