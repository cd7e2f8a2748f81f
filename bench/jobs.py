"""Whether riders do their jobs in ordinary races: one rider with a job, against the same rider without.

His team is on the default order, and its player answers as the job would have him. Club bots ride the others.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean

from strength import STAGES, setups

from maillot.engine.bots.jobs import Job, TeamPlan
from maillot.engine.bots.orders import ride_for_me, routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import WHEEL
from maillot.engine.core.groups import breakaway
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup
from maillot.engine.registry import start

LEADER, WORKER = 0, 1
PODIUM = 3
FINALE = 5  # rounds from the line


@dataclass
class Seen:
    prompts: int = 0
    won: bool = False
    near: list[bool] = field(default_factory=list)
    in_break: bool = False
    towed: bool = False
    firsts: dict[str, list[bool]] = field(default_factory=lambda: {"summit": [], "sprint": []})


FIGURES: dict[Job, tuple[str, Callable[[Seen], list[bool]]]] = {
    "protect": ("rounds within a wheel of the leader", lambda seen: seen.near),
    "lead_out": ("finales in which the leader takes his wheel", lambda seen: [seen.towed]),
    "break": ("stages in an early break", lambda seen: [seen.in_break]),
    "summits": ("summits in the first three", lambda seen: seen.firsts["summit"]),
    "sprints": ("sprints in the first three", lambda seen: seen.firsts["sprint"]),
}


def ride(setup: Setup, job: Job, seed: int) -> Seen:
    tour, club, seen = start(setup, seed, quiet=True), make_bot("club", 0), Seen()
    race, plan, round_, asked = tour.race, TeamPlan(LEADER, ["free", job]), 0, False
    assert isinstance(race, RoadRace)
    leader, worker, course = race.riders[LEADER], race.riders[WORKER], race.course
    while not tour.over:
        if race.round > round_ and not race.finishers:
            round_ = race.round
            seen.near.append(abs(worker.began - leader.began) <= course.reach)
            seen.in_break |= 3 * race.order[0].began <= 2 * course.length and worker in breakaway(race)
        action = club.choose(tour) if race.mover.seat else routine(tour, seen.prompts, plan, asked)
        asked = action is None
        seen.prompts += asked
        action = action or ride_for_me(tour, plan)
        if action is WHEEL and race.mover is leader and race.wheel is worker:
            seen.towed |= course.rounds_left(leader.space) <= FINALE
        tour.act(action)
    for mark, passing in zip(course.marks, race.passings, strict=True):
        if mark.at < course.length:
            seen.firsts[mark.kind].append(WORKER in passing[:PODIUM])
    seen.won = tour.winner == 0
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("--stages", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    roads = setups(given.game, 2, tuple(STAGES[given.game]))

    def races(job: Job) -> list[Seen]:
        return [ride(roads[n % len(roads)], job, given.seed * 1_000_000 + n) for n in range(given.stages)]

    def cost(rides: list[Seen]) -> str:
        prompts = [seen.prompts for seen in rides]
        won = fmean(seen.won for seen in rides)
        return f"{fmean(prompts):.0f} prompts, at most {max(prompts)}; the team wins {won:.0%}"

    free = races("free")
    print(f"no job: {cost(free)}")
    for job, (what, figure) in FIGURES.items():
        if without := [each for seen in free for each in figure(seen)]:
            rides = races(job)
            done = fmean(each for seen in rides for each in figure(seen))
            print(f"{job}: {done:.0%} of {what}, against {fmean(without):.0%}; {cost(rides)}")


if __name__ == "__main__":
    main()
