"""Checks that over one week the skill ranking sorts members of known strength better than the results do.

Bots of several levels are the members of one league against `club`. Each answers the prompts of the default
standing order, as a person would. The measure is the share of pairs of different levels in the right order.
"""

import argparse
import random
import sys
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from statistics import fmean, quantiles

from maillot.engine.bots.orders import routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import BOXES, start
from maillot.files import catalogue
from maillot.files.records import to_record
from maillot.files.setups import find_race, make_setup
from maillot.lab.seeds import derive_seed
from maillot.lab.skill import rate
from maillot.server.leagues import results
from maillot.server.leagues.model import SEAT, Member
from maillot.server.leagues.races import Race
from maillot.server.leagues.ranking import Ranking, rankings

LEVELS = ("random", "amateur", "club", "pro")
WEEK = 7
RESAMPLES = 1000

Places = Mapping[str, Sequence[int]]
"""Those of each level's members."""


def week(game: str) -> GameSetup:
    edition = catalogue.newest_edition(game)
    route = find_race(game, None, None, edition)["stages"]
    stages = [route[n % len(route)] for n in range(WEEK)]
    return make_setup(game, stages=stages, title="A week", options={"edition": edition})


def ride(setup: GameSetup, level: str, number: int, seed: int) -> Member:
    """A team that is put out rides no one-day races here: its skill is that of the stages that it rode."""
    member = Member(number=number, player="", name=level, team="", riders=[], joined=0)
    tour, bot, rival = start(setup, seed, quiet=True), make_bot(level, seed), make_bot("club", seed)
    while not tour.over and member.standing.out_in is None:
        stage = tour.stage
        chosen: list[int] = []
        while not tour.over and tour.stage == stage:
            if tour.race.mover.seat != SEAT:
                tour.play(rival.choose(tour))
            elif action := routine(tour, len(chosen), just_answered=chosen[-1:] == [tour.played - 1]):
                tour.play(action)
            else:
                chosen.append(tour.played)
                tour.play(bot.choose(tour))
        member.standing = results.standing_after(tour, tour.standings(), member.standing, stage)
        member.skill_total += rate(to_record(tour), stage, SEAT, chosen)["skill"]
        member.rated += 1
    return member


def places(ranking: Ranking) -> Places:
    """In the members' order, so that one resample picks the same members in both rankings."""
    rows = sorted(ranking.rows, key=lambda row: row.member.number)
    return {level: [row.place or 0 for row in rows if row.member.name == level] for level in LEVELS}


def in_order(placed: Places, pairs: Sequence[tuple[str, str]]) -> float:
    return fmean(
        (strong < weak) + (strong == weak) / 2
        for weaker, stronger in pairs
        for weak, strong in product(placed[weaker], placed[stronger])
    )


def advantage(
    skill: Places, result: Places, pairs: Sequence[tuple[str, str]], seed: int
) -> tuple[float, float]:
    """A 95% interval, by resampling the members of each level."""
    chance, differences = random.Random(seed), []
    for _ in range(RESAMPLES):
        picks = {level: chance.choices(range(len(skill[level])), k=len(skill[level])) for level in LEVELS}
        one, other = (
            {level: [each[level][n] for n in picks[level]] for level in LEVELS} for each in (skill, result)
        )
        differences.append(in_order(one, pairs) - in_order(other, pairs))
    cuts = quantiles(differences, n=40)
    return cuts[0], cuts[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(BOXES))
    parser.add_argument("--each", type=int, default=8, help="members of each level")
    parser.add_argument("--seed", type=int, default=1)
    settings = parser.parse_args()
    setup = week(settings.game)
    members = [
        ride(setup, level, number, derive_seed(settings.seed, number))
        for number, level in enumerate(LEVELS * settings.each)
    ]
    result, skill = map(places, rankings(members, Race.of(setup).blank_scores())[:2])
    for level in LEVELS:
        mean = fmean(member.skill_total / member.rated for member in members if member.name == level)
        print(f"{level}: mean skill {mean:.1f}")
    pairs = list(combinations(LEVELS, 2))
    groups = {f"{one} and {other}": [(one, other)] for one, other in pairs}
    for name, group in {**groups, "all but random": pairs[len(LEVELS) - 1 :], "all": pairs}.items():
        low, high = advantage(skill, result, group, settings.seed)
        print(
            f"{name}: {in_order(skill, group):.0%} right by skill, {in_order(result, group):.0%} by results "
            f"(difference {100 * low:+.0f} to {100 * high:+.0f} points)"
        )
    sys.exit(in_order(skill, pairs) <= in_order(result, pairs))


if __name__ == "__main__":
    main()
