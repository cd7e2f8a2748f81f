"""Whether the bots' moves agree with the aims that are shown for them.

For each aim, as a round begins: how often the team plays a card in that round; how many of those cards carry
the named leader, who plays them or follows their wheel, against any one of his team-mates; and how the
leader's day ends.
"""

import argparse
from collections import Counter, defaultdict
from itertools import cycle, islice

from strength import STAGES, setups

from maillot.engine.bots.aims import Aim, aims
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import WHEEL
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start

Tallies = defaultdict[str, Counter[str]]


def watch_stage(tour: Tour, bot: str, tallies: Tallies) -> None:
    race, rider = tour.race, make_bot(bot, tour.played)
    bots = dict.fromkeys(range(race.seats), bot)
    shown: list[tuple[Aim, set[int]]] = []  # each aim, with the riders whom a card carried in its round
    latest: dict[int, Aim] = {}
    carried: set[int] = set()
    round_ = 0
    while tour.race is race and not tour.over:
        if race.round != round_:
            round_, carried, before = race.round, set(), latest
            latest = {aim.seat: aim for aim in aims(tour, bots)}
            for seat, aim in latest.items():
                shown.append((aim, carried))
                tallies[name(aim)]["same leader"] += before.get(seat, aim).leader == aim.leader
        action, mover, played = rider.choose(tour), race.mover, race.mover.cards_played
        wheel = race.wheel if isinstance(race, RoadRace) and action is WHEEL else None
        if wheel is not None and wheel.seat == mover.seat and wheel.id in carried:
            carried.add(mover.id)
        tour.act(action)
        if mover.cards_played > played:
            carried.add(mover.id)
    finish = race.finishers if isinstance(race, RoadRace) else []
    for aim, riders in shown:
        team = [id for id in tour.setup.team(aim.seat) if id in riders]
        tally = tallies[name(aim)]
        tally["rounds"] += 1
        tally["cards"] += bool(team)
        tally["leader"] += aim.leader in team
        tally["mates"] += len(team) - (aim.leader in team)
        tally["first home"] += [id for id in finish if tour.setup.seat_of(id) == aim.seat][:1] == [aim.leader]


def name(aim: Aim) -> str:
    return aim.goal if aim.goal == "summit" else aim.id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("--bot", default="club")
    parser.add_argument("--tours", type=int, default=40, help="and five times as many single stages")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    games = [
        *islice(cycle(setups(given.game, 2, ())), given.tours),
        *islice(cycle(setups(given.game, 2, tuple(STAGES[given.game]))), 5 * given.tours),
    ]
    tallies: Tallies = defaultdict(Counter)
    for number, setup in enumerate(games):
        tour = start(setup, given.seed * 1_000_000 + number, quiet=True)
        while not tour.over:
            watch_stage(tour, given.bot, tallies)
    tallies["all"] = sum(tallies.values(), Counter())
    print("Aim               Rounds  With a card  For the leader  For a mate  Same leader  He is first home")
    for aim, tally in sorted(tallies.items()):
        rounds, cards = tally["rounds"], max(1, tally["cards"])
        mates = tally["mates"] / (games[0].team_size - 1)
        print(
            f"{aim:16} {rounds:7} {tally['cards'] / rounds:12.0%} {tally['leader'] / cards:15.0%} "
            f"{mates / cards:11.0%} {tally['same leader'] / rounds:12.0%} "
            f"{tally['first home'] / rounds:17.0%}"
        )


if __name__ == "__main__":
    main()
