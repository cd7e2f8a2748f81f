"""What the default order asks, and what it does unasked."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import pytest

from maillot.engine.bots.jobs import NO_PLAN, TeamPlan
from maillot.engine.bots.orders import routine
from maillot.engine.bots.prompts import MOST_PROMPTS
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import RIDE, WHEEL
from tests.bots.riding import built_in
from tests.rules.table import PUNCTURE, Aqlt, Etapa, pace, stage

STAGES = [("aqlt", "cicada"), ("aqlt", "alps"), ("etapa", "plains"), ("etapa", "queen")]
CLUB, AMATEUR = make_bot("club", 0), make_bot("amateur", 0)
PLAYERS = {
    "club": CLUB.choose,
    "miser": lambda tour: tour.decision.actions[0],
    "tease": lambda tour: tour.decision.actions[tour.decision.actions[0] is WHEEL],  # leaves every wheel
}
BUSY = TeamPlan(0, ["free", "break", "summits", "lead_out", "protect"])


class Step(NamedTuple):
    rider: int
    first: object  # the first option, which tells a wheel from a card
    asked: bool
    action: object


@cache
def ride(game, name, player, seed, busy=False):
    """The first team's decisions in one stage."""
    tour, steps, answered_last = built_in(game, seed, stage=name, options={"edition": 2}), [], False
    while decision := tour.decision:
        if decision.seat:
            action, answered_last = AMATEUR.choose(tour), False
        else:
            action = routine(
                tour, sum(step.asked for step in steps), BUSY if busy else NO_PLAN, answered_last
            )
            answered_last = action is None
            action = action or PLAYERS[player](tour)
            steps.append(Step(decision.rider, decision.actions[0], answered_last, action))
        tour.play(action)
    return steps


def prompts(steps):
    return [step for step in steps if step.asked]


@pytest.mark.parametrize(("game", "name"), STAGES)
def test_a_stage_takes_about_thirty_prompts_spread_over_the_team(game, name):
    stages = [prompts(ride(game, name, "club", seed)) for seed in range(5)]
    assert 20 <= fmean(map(len, stages)) <= 38
    most_for_one = [max(Counter(step.rider for step in asked).values()) / len(asked) for asked in stages]
    assert fmean(most_for_one) < 0.75


@pytest.mark.parametrize(("game", "name"), STAGES)
@pytest.mark.parametrize("player", ["miser", "tease"])
@pytest.mark.parametrize("busy", [False, True])
def test_nobody_is_asked_too_often_and_no_card_is_spent_unasked(game, name, player, busy):
    steps = ride(game, name, player, 1, busy)
    assert len(prompts(steps)) <= MOST_PROMPTS
    assert {step.action for step in steps if step.first is RIDE and not step.asked} == {RIDE}


@pytest.mark.parametrize(("game", "name"), STAGES)
def test_whoever_leaves_a_wheel_is_offered_his_cards(game, name):
    offers = [
        after.asked
        for seed in range(1, 5)
        for before, after in pairwise(ride(game, name, "tease", seed))
        if before.asked and before.first is WHEEL and after.first is RIDE and after.rider == before.rider
    ]
    assert len(offers) >= 3
    assert all(offers)


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_being_asked_about_a_card_does_not_say_whether_to_play_it(game):
    asked = [
        step.action is not RIDE
        for each, name in STAGES
        for seed in range(3)
        if each == game
        for step in prompts(ride(game, name, "club", seed))
        if step.first is RIDE
    ]
    assert 0.15 < fmean(asked) < 0.65


def test_a_remedy_is_offered_for_any_rider_however_many_prompts_there_have_been():
    table = Aqlt("40 flat").put(luck=[pace(flat=3), PUNCTURE], a1=30, a2=5).play("ride")
    assert "trump:spare-wheel" in table.choices
    assert routine(table.tour, MOST_PROMPTS - 1) is None


@pytest.mark.parametrize(("die", "answer"), [(6, "wheel"), (1, "throw")])
def test_a_wheel_is_not_asked_about_when_one_option_is_better_in_every_way(die, answer):
    no_cards = {"hands": {"three": [], "two": [], "one": []}}
    luck = [die, 6] if die == 1 else [die]  # the check die after a 1
    table = Etapa("60 flat", rules=no_cards).put(luck=luck, b1=40, a1=39)
    assert table.wheel == "b1"
    assert routine(table.tour, 0).id == answer


@pytest.mark.parametrize("die", range(1, 7))
def test_a_time_trial_asks_whether_or_not_the_throw_is_worth_a_card(die):
    table = Etapa(stage("100 flat", kind="trial"), luck=["+6", "+6", die])
    assert routine(table.tour, 99) is None


def test_a_job_that_needs_a_card_asks_for_it():
    table = (
        Aqlt("10 flat, 4 climb, 30 flat").put(luck=[pace(flat=3), pace(climb=1)], a1=30, a2=12).play("ride")
    )
    assert routine(table.tour, 10) is RIDE
    assert routine(table.tour, 10, TeamPlan(0, ["free", "summits"])) is None


def test_nothing_is_asked_once_the_game_has_its_winner():
    table = Aqlt("40 flat").put(luck=[pace(flat=3), pace(flat=2)], b1=39, a1=36).play("ride")
    assert "trump:attack" in table.choices
    assert routine(table.tour, 0) is RIDE
