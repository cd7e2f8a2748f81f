"""Generated games to train on. No built-in stage is among them, so those stay fit for measuring."""

import random
import re

from maillot.engine.bots.simple import AmateurBot
from maillot.engine.core.box import Box
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import Log
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import catalogue
from maillot.files.errors import BadInput
from maillot.files.setups import make_setup

Table = dict[str, object]  # as typed in a file, not yet checked

_FIRST_EDITION = 0.15  # shares of the games
_ODD_RULES = 0.22
_USUAL_TEAMS = 0.65
_LEFT_ALONE = ("edition", "width")


def generate_stage(box: Box, rng: random.Random) -> Table:
    """Flat stretches and climbs of the usual sizes for a game, with towns, cobbles and sprints."""
    uphill = [terrain for terrain, slope in box.terrains.items() if slope > 0]
    down = next(terrain for terrain, slope in box.terrains.items() if slope < 0)
    scale = 2.5 if len(uphill) > 1 else 1.0
    hilliness = rng.choice([0.0, 0.15, 0.15, 0.4, 0.7, 1.0, 1.0])
    cobbled = "cobbles" in box.section_keys and rng.random() < 0.15
    length = (rng.randint(56, 70) if rng.random() < 0.9 else rng.randint(25, 110)) * scale
    road: list[Table] = []
    ridden = 0

    def add(terrain: str, spaces: float, **more: object) -> None:
        nonlocal ridden
        ridden += max(1, round(spaces))
        road.append({"length": max(1, round(spaces)), "terrain": terrain, **more})

    while ridden < length:
        sprint = {"sprint": "Sprint"} if "sprint" in box.section_keys and rng.random() < 0.2 else {}
        add("flat", rng.uniform(2, 16 - 9 * hilliness) * scale, **sprint)
        if cobbled:
            add("flat", rng.randint(1, 5), cobbles=True)
        elif rng.random() < 0.2:
            add("flat", rng.randint(1, 3), width=rng.choice([2, 3]))
        if rng.random() < hilliness:
            climb = rng.uniform(1 + 4 * hilliness, 3 + 11 * hilliness) * scale ** (0.8 * hilliness)
            add(rng.choice(uphill), climb / 2)
            add(rng.choice(uphill), climb / 2, **({"width": 2} if rng.random() < 0.15 else {}))
            add(down, climb * 0.65)
    if road[-1]["terrain"] == down and rng.random() < 0.6:
        road.pop()
    return {"game": box.id, "name": "Practice", "road": road}


def odd_rules(box: Box, edition: int, rng: random.Random) -> Table:
    """The edition's rules with some numbers nudged, switches thrown and cards changed."""
    rules = catalogue.default_rules(box.id, edition)
    return {
        key: _nudged(value, rng, rng.choice([0.0, 0.15, 0.5]))
        for key, value in rules.items()
        if key not in _LEFT_ALONE
    }


def _nudged(value: object, rng: random.Random, often: float) -> object:
    if isinstance(value, dict):
        return {key: _nudged(item, rng, often) for key, item in value.items()}
    if isinstance(value, list):
        if value and isinstance(value[0], str) and rng.random() < 2 * often:
            value = rng.choices(value, k=len(value) + rng.choice([0, 0, 1, 3]) * (len(value) > 6))
        return [_nudged(item, rng, often) for item in value]
    if isinstance(value, str) and rng.random() < often:  # such as a card, written as its numbers
        return re.sub(r"\d", lambda _: str(rng.choice([1, 1, 2, 3, 3, 4, 5, 5, 6, 6, 7, 9])), value)
    if isinstance(value, bool):
        return value != (rng.random() < often)
    if isinstance(value, int) and value and rng.random() < often:
        return max(1, value + rng.choice([-2, -1, -1, 1, 1, 2, value]))
    return value


def starts(box: Box, rng: random.Random, for_time: bool, edition: int | None = None) -> list[RoadRace]:
    """The stages of one game, each at its first decision, with the gaps that amateurs' riding leads to."""
    tour = _game(box, rng, for_time, edition)
    amateur = AmateurBot()
    races: list[RoadRace] = []
    while not tour.over:
        race = tour.race
        if race.begun and len(races) == tour.stage:
            assert isinstance(race, RoadRace)
            twin = race.copy(GameChance(0), Log(False))
            assert isinstance(twin, RoadRace)
            races.append(twin)
            if len(races) == len(tour.setup.courses):
                break
        tour.act(amateur.choose(tour))
    return races


def _game(box: Box, rng: random.Random, for_time: bool, only_edition: int | None) -> Tour:
    edition = only_edition or (1 if rng.random() < _FIRST_EDITION else catalogue.newest_edition(box.id))
    count = rng.choice([2, 3, 4, 5, 5, 6, 7, 7, 12]) if for_time else 1
    options: Table = {"edition": edition}
    for option in box.options:
        if option.choices and option.name not in options and rng.random() < 0.5:
            options[option.name] = rng.choice(option.choices)
    options.pop("worlds", None)  # a championship is a single stage like any other
    usual = rng.random() < _USUAL_TEAMS
    try:
        setup = make_setup(
            box.id,
            stages=[generate_stage(box, rng) for _ in range(count)],
            title="Practice",
            teams=None if usual else rng.choice(box.team_counts),
            riders=None if usual else rng.choice(box.team_sizes),
            options=options,
            rules=odd_rules(box, edition, rng) if rng.random() < _ODD_RULES else None,
        )
    except BadInput:  # a nudge took a number out of its range
        return _game(box, rng, for_time, only_edition)
    return start(setup, rng.getrandbits(32), quiet=True)
