"""How often one bot wins against a full table of another, with the seats rotated.

The races are shared between built-in stages that were used neither for training nor for choosing a budget.
A bot is a built-in name, `script:SHARE` (every card on the foremost rider from that share of the road on),
`wheelsucker:SHARE` (the same, never leaving a wheel), or a folder of weights.
"""

import argparse
import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from maillot.engine.bots.policy import ClubBot
from maillot.engine.bots.roster import BOTS, make_bot
from maillot.engine.bots.scripts import Script
from maillot.engine.bots.simple import Bot
from maillot.engine.bots.weights import read_networks
from maillot.engine.core.actions import Action
from maillot.engine.core.setup import Setup
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES, lay_out, start
from maillot.files.setups import find_setup
from maillot.lab.statistics import wilson

STAGES = {
    "aqlt": ["brittany", "pyrenees", "cicada", "alps", "royal"],
    "etapa": ["plains", "cobbles", "vosges", "jura", "queen"],
}
TOURS = {"aqlt": "tour", "etapa": "week"}
PROGRESS = 20  # races between reports: a whole number of turns round either table
_networks = cache(read_networks)

Result = tuple[bool, int, float]  # whether the bot won, its decisions, and the seconds that it thought


@cache
def setups(game: str, edition: int, stages: tuple[str, ...]) -> list[Setup]:
    """Each stage, or else the tour, at each level that the game has."""
    levels = next((each.choices for each in BOXES[game].options if each.name == "level"), None)
    variants = [{"level": level} for level in levels] if levels else [{}]
    return [
        lay_out(
            find_setup(
                game,
                stage=stage,
                tour=None if stage else TOURS[game],
                options={"edition": edition, **variant},
            )
        )
        for stage in stages or (None,)
        for variant in variants
    ]


def entrant(name: str, seed: int) -> Bot:
    kind, _, share = name.partition(":")
    if name in BOTS:
        return make_bot(name, seed)
    if kind in ("script", "wheelsucker") and share and 0 <= float(share) <= 1:
        return Script(float(share), kind == "wheelsucker")
    if not Path(name).is_dir():
        raise ValueError(
            f"{name!r} is not a bot ({', '.join(BOTS)}), a script with a share from 0 to 1, or a folder"
        )
    return ClubBot(_networks(Path(name)))


def race(
    given: argparse.Namespace, name: str, number: int, watch: Callable[[Tour, Action], None] | None = None
) -> Result:
    """`watch` is shown each of the bot's decisions before it is played."""
    events = setups(
        given.game, given.edition, () if given.tours else tuple(given.stages or STAGES[given.game])
    )
    seats = events[0].seats
    seat, seed = number % seats, given.seed * 1_000_000 + number
    tour = start(events[number // seats % len(events)], seed, quiet=True)
    bots = [entrant(name if each == seat else given.against, seed + each) for each in range(seats)]
    decisions, thinking = 0, 0.0
    while not tour.over:
        mover = tour.race.mover.seat
        if mover == seat:
            began = time.process_time()
            action = bots[mover].choose(tour)
            thinking += time.process_time() - began
            decisions += 1
            if watch:
                watch(tour, action)
        else:
            action = bots[mover].choose(tour)
        tour.act(action)
    return tour.winner == seat, decisions, thinking


def summary(given: argparse.Namespace, name: str, results: list[Result]) -> str:
    wins, decisions, thinking = (sum(column) for column in zip(*results, strict=True))
    races = len(results)
    low, high = wilson(wins, races)
    return (
        f"{given.game}, edition {given.edition}: {name} against {given.against} won {wins} of {races} "
        f"{'tours' if given.tours else 'stages'}, {wins / races:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"thinking {1000 * thinking / decisions:.3f} ms a decision"
    )


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def races_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("--edition", type=int, choices=[1, 2], default=2)
    parser.add_argument("--races", type=count, default=1000, help="rounded up, to rotate the seats evenly")
    parser.add_argument("--stages", nargs="+", help="others than the usual five")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=count)
    return parser


def race_numbers(given: argparse.Namespace) -> range:
    seats = BOXES[given.game].default_teams
    return range(math.ceil(given.races / seats) * seats)


@contextmanager
def refusing(parser: argparse.ArgumentParser) -> Iterator[None]:
    """A wrong stage, bot or folder of weights shows only once a worker rides with it."""
    try:
        yield
    except ValueError as error:
        parser.error(str(error))


def main() -> None:
    parser = races_parser(__doc__)
    parser.add_argument("bots", nargs="+", help="each is measured in turn")
    parser.add_argument("--against", default="amateur")
    parser.add_argument("--tours", action="store_true", help="ride whole tours")
    given = parser.parse_args()
    if given.tours and given.stages:
        parser.error("give --tours or --stages, not both")

    numbers = race_numbers(given)
    with ProcessPoolExecutor(given.jobs) as pool, refusing(parser):
        for name in given.bots:
            results: list[Result] = []
            for result in pool.map(partial(race, given, name), numbers, chunksize=4):
                results.append(result)
                if len(results) % PROGRESS == 0 and len(results) < len(numbers):
                    print("So far:", summary(given, name, results), file=sys.stderr)
            print(summary(given, name, results), flush=True)


if __name__ == "__main__":
    main()
