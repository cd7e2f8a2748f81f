"""Seeded random games: one for every game in the registry and every combination of its options.

Run as a module, this prints a digest of each one's events, so that two builds of the engine can be compared.
"""

import json
import random
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from maillot.engine import COMPILED
from maillot.engine.registry import BOXES, start
from maillot.files.setups import find_setup, make_setup

FIRST_BIB = 1
MOST_ACTIONS = 20_000


class Case(NamedTuple):
    game: str
    options: dict
    seed: int

    def __str__(self):
        return f"{self.game}-{self.seed}-" + ",".join(map(str, self.options.values()))


def _combinations(box):
    """All but those that the game refuses, such as naming a champion and also racing for the title."""
    names = [option.name for option in box.options]
    values = [option.choices or (0, FIRST_BIB) for option in box.options]
    combinations = [dict(zip(names, each, strict=True)) for each in product(*values)]
    usual = find_setup(box.id)
    return [options for options in combinations if not box.setup_faults({**usual, "options": options})]


def _cases(box, at_least=24):
    """A game with few options rides each combination several times."""
    combinations = _combinations(box)
    repeated = combinations * max(1, at_least // len(combinations))
    return [Case(box.id, options, seed) for seed, options in enumerate(repeated)]


CASES = [case for box in BOXES.values() for case in _cases(box)]


def _stage(box, kind, chooser):
    road = []
    for _ in range(6):
        terrain = chooser.choice(list(box.terrains))
        road.append({"length": chooser.randint(2, 6), "terrain": terrain, "width": chooser.randint(1, 4)})
        if "cobbles" in box.section_keys:
            road[-1]["cobbles"] = chooser.random() < 0.25
    return {"name": kind, "kind": kind, "road": road}


def new_tour(case):
    """Two or three short stages on random roads, with a field and a format that the seed picks."""
    box, chooser = BOXES[case.game], random.Random(case.seed)
    setup = make_setup(
        case.game,
        stages=[_stage(box, chooser.choice(box.kinds), chooser) for _ in range(chooser.randint(2, 3))],
        title="Conformance",
        format=chooser.choice(["tour", "tour", "classics"]),
        teams=chooser.choice(box.team_counts),
        riders=chooser.choice(box.team_sizes),
        options=case.options,
    )
    # Championship courses are long: short ones of the same kinds raise the same questions.
    for index in range(setup["openers"]):
        setup["stages"][index]["road"] = _stage(box, setup["stages"][index]["kind"], chooser)["road"]
    return start(setup, case.seed)


def ride(tour, seed):
    """Play at random, yielding each action's events, until the game is over."""
    chooser = random.Random(seed)
    while not tour.over:
        assert tour.played < MOST_ACTIONS, "the race does not end"
        yield tour.play(chooser.choice(tour.decision.actions))


def state(tour):
    """All that anyone can see of a game."""
    return tour.decision, tour.view(), tour.choices(), tour.standings(), tour.opening(), tour.moves()


def digest(case):
    tour = new_tour(case)
    batches = [tour.opening_events, *ride(tour, case.seed)]
    seen = [[event.data() for events in batches for event in events], tour.standings()]
    return sha256(json.dumps(seen).encode()).hexdigest()


if __name__ == "__main__":
    print(json.dumps({"compiled": COMPILED, "digests": {str(case): digest(case) for case in CASES}}))
