"""Each job, by what happens in whole stages, against the same rider without it.

They ride the first edition, whose bots do not change with training. `bench/jobs.py` measures the second.
"""

from functools import cache
from statistics import fmean

import pytest

from maillot.engine.bots.jobs import TeamPlan, jobs_in
from maillot.engine.bots.orders import ride_for_me
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import RIDE
from maillot.engine.core.groups import breakaway
from maillot.engine.registry import box_of, lay_out, start
from maillot.files.setups import make_setup
from tests.rules.table import Aqlt, pace, stage

RACES = 40
LEADER, WORKER = 0, 1
AMATEUR = make_bot("amateur", 0)
ROADS = {
    "aqlt": "14 flat, 5 climb, 4 descent, 20 flat",
    "etapa": "25 flat sprint=Market, 15 flat, 6 normal, 6 downhill, 35 flat",
}
both_games = pytest.mark.parametrize("game", ROADS)


def choose(tour, plan):
    """Everybody else saves his cards, so that what the worker brings about is his own doing."""
    race = tour.race
    if race.mover.id == WORKER and plan.jobs[WORKER] != "free":
        return ride_for_me(tour, plan)
    return RIDE if race.options[0] is RIDE else AMATEUR.choose(tour)


class Ridden:
    """One stage, and what was seen of the worker."""

    def __init__(self, setup, seed, plan):
        tour = start(setup, seed)
        self.race = race = tour.race
        self.apart, self.in_break, self.events = [], False, []
        round_ = 0
        while not tour.over:
            if race.round > round_ and not race.finishers:
                round_ = race.round
                self.apart.append(abs(race.riders[WORKER].began - race.riders[LEADER].began))
                early = race.order[0].began <= race.course.length * 2 / 3
                self.in_break |= early and race.riders[WORKER] in breakaway(race)
            self.events += tour.play(choose(tour, plan))

    def was_first_at(self, kind):
        [index] = [index for index, mark in enumerate(self.race.course.marks) if mark.kind == kind]
        return self.race.passings[index][0] == WORKER

    def towed_in_finale(self):
        """The ground that the leader covered on the worker's wheel in the last third."""
        moves = [event.facts for event in self.events if event.kind == "move" and event.rider == LEADER]
        late = [move for move in moves if move["from"] > self.race.course.length * 2 / 3]
        return sum(move["to"] - move["from"] for move in late if move.get("wheel") == WORKER)


@cache
def races(game, job):
    size = min(box_of(start(setup_of(game), 0)).team_sizes)
    plan = TeamPlan(LEADER, [job if rider == WORKER else "free" for rider in range(size)])
    return [Ridden(setup_of(game), seed, plan) for seed in range(RACES)]


@cache
def setup_of(game, road=None):
    board = stage(road or ROADS[game])
    rules = {"moving": {"mates_follow_attacks": True}} if game == "aqlt" else None
    return lay_out(make_setup(game, stages=[board], title="Jobs", teams=3, rules=rules))


def with_and_without(game, job, figure):
    return [fmean(figure(race) for race in races(game, each)) for each in (job, "free")]


@both_games
def test_a_helper_stays_closer_to_his_leader(game):
    helping, free = with_and_without(game, "protect", lambda race: fmean(race.apart))
    assert helping < 0.85 * free


@both_games
def test_a_rider_sent_up_the_road_gets_in_the_break(game):
    sent, free = with_and_without(game, "break", lambda race: race.in_break)
    assert sent >= max(0.5, 2 * free)


@pytest.mark.parametrize(
    ("game", "job", "kind"),
    [("aqlt", "summits", "summit"), ("etapa", "summits", "summit"), ("etapa", "sprints", "sprint")],
)
def test_a_points_hunter_is_often_first_there(game, job, kind):
    hunting, free = with_and_without(game, job, lambda race: race.was_first_at(kind))
    assert hunting >= max(0.5, 2 * free)


@both_games
def test_a_lead_out_tows_his_leader_in_the_finale(game):
    leading_out, free = with_and_without(game, "lead_out", Ridden.towed_in_finale)
    assert leading_out > 1.5 * free


def test_the_leader_is_lined_up_first():
    tour = start(setup_of("aqlt"), 1)
    leader = tour.decision.actions[-1]
    assert ride_for_me(tour, TeamPlan(leader.number, [])) == leader


def test_a_game_offers_only_the_jobs_that_its_roads_have_work_for():
    def offered(setup):
        return set(jobs_in(box_of(start(setup, 0)).advisor, setup))

    assert offered(setup_of("etapa")) - offered(setup_of("etapa", "40 flat")) == {"summits", "sprints"}


def test_cards_are_kept_for_a_rider_with_an_errand():
    """The amateur would attack with the team's best placed rider, whom the climber cannot follow."""
    table = Aqlt("10 flat, 4 climb, 20 flat").put(luck=[pace(flat=4, climb=3)], a1=10, a2=7)
    assert ride_for_me(table.tour, TeamPlan(LEADER, ["free", "free"])) is not RIDE
    assert ride_for_me(table.tour, TeamPlan(LEADER, ["free", "summits"])) is RIDE
