"""Generated stages, with the overall gaps that real tours lead to."""

import random
from dataclasses import dataclass

from maillot.engine.bots.odds import chances_after, spread_of
from maillot.engine.bots.simple import ClubBot
from maillot.engine.core.data import Data
from maillot.engine.core.setup import Setup, Stakes
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES, lay_out, start
from maillot.files.setups import make_setup

OUT_OF_IT = 3600  # the gap of a rider who has left the tour


@dataclass(frozen=True)
class Ride:
    """One stage to practise on, and what is at stake in it."""

    setup: Setup
    stakes: Stakes

    def start(self, seed: int) -> Tour:
        tour = start(self.setup, seed, quiet=True)
        tour.race.stakes = self.stakes
        return tour

    def rewards(self, tour: Tour) -> list[float]:
        spread = spread_of(BOXES[self.setup.data["game"]].tactics, self.stakes.later)
        return chances_after(tour.book.results[0], self.stakes, spread, self.setup.team_size)


def generate_stage(game: str, rng: random.Random) -> Data:
    """Flat stretches and climbs of the usual sizes for a game, and sometimes cobbles."""
    box = BOXES[game]
    uphill = [terrain for terrain, slope in box.terrains.items() if slope > 0]
    down = next(terrain for terrain, slope in box.terrains.items() if slope < 0)
    scale = 2.5 if len(uphill) > 1 else 1.0
    hilliness = rng.choice([0.15, 0.4, 0.7, 1.0])
    cobbled = "cobbles" in box.section_keys and rng.random() < 0.2
    length = rng.randint(58, 72) * scale
    road: list[Data] = []
    while sum(section["length"] for section in road) < length:
        road.append({"length": round(rng.uniform(3, 16 - 10 * hilliness) * scale), "terrain": "flat"})
        if cobbled:
            road.append({"length": rng.randint(1, 5), "terrain": "flat", "cobbles": True})
        elif rng.random() < 0.2:
            road.append({"length": rng.randint(1, 3), "terrain": "flat", "width": 2})
        if rng.random() < hilliness:
            climb = rng.uniform(2, 3 + 8 * hilliness) * scale**0.5
            road += [{"length": round(climb / 2), "terrain": rng.choice(uphill)} for _ in range(2)]
            road.append({"length": max(2, round(climb * 0.7)), "terrain": down})
    if road[-1]["terrain"] == down and rng.random() < 0.6:
        road.pop()
    return {"game": game, "name": "Practice", "road": road}


def training_rides(game: str, for_time: bool, count: int, rng: random.Random) -> list[Ride]:
    rides: list[Ride] = []
    while len(rides) < count:
        stages = [generate_stage(game, rng) for _ in range(rng.randint(3, 8) if for_time else 1)]
        options = {
            each.name: rng.choice(each.choices) for each in BOXES[game].options if each.name == "level"
        }
        tour = start(make_setup(game, stages=stages, title="Practice", options=options), rng.getrandbits(32))
        tour.quiet = True
        while not tour.over:
            stage, stakes = tour.stage, tour.race.stakes
            starters = tour.book.start_order()
            gaps = [gap if rider in starters else OUT_OF_IT for rider, gap in enumerate(stakes.gaps)]
            alone = lay_out({**tour.setup.data, "stages": [tour.setup.data["stages"][stage]]})
            rides.append(Ride(alone, Stakes(gaps, stakes.later, for_time)))
            while not tour.over and tour.stage == stage:
                tour.act(ClubBot().choose(tour))
    return rides
