"""The amateur's good sense."""

from functools import cache

import pytest

import maillot
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import BOXES
from tests.rules.table import PUNCTURE, Aqlt, Etapa, pace, stage


def choice(table):
    return make_bot("amateur", 0).choose(table.tour).id


@pytest.mark.parametrize(("game", "road"), [("aqlt", "brittany"), ("etapa", "plains")])
def test_one_amateur_wins_most_stages_against_a_table_of_random(game, road):
    bots = ["amateur"] + ["random"] * (BOXES[game].default_teams - 1)
    result = maillot.simulate(game, stage=road, bots=bots, races=100, seed=1)
    assert result["bots"][0]["share"] >= 0.65


def test_it_takes_a_long_wheel_and_leaves_a_short_one():
    for length, expected in ((4, "wheel"), (2, "draw")):
        table = Aqlt("70 flat").put(luck=[pace(flat=length)], a1=12, b1=11).play("ride")
        assert choice(table) == expected


def test_it_keeps_its_remedy_for_its_best_rider():
    assert choice(Aqlt("70 flat").put(luck=[PUNCTURE], a1=30, a2=10)) == "trump:spare-wheel"
    table = Aqlt("70 flat").put(luck=[pace(flat=2), PUNCTURE], a1=30, a2=10).play("ride")
    assert choice(table) == "ride"


@pytest.mark.parametrize(("doping", "plays"), [("off", True), ("team", False)])
def test_it_plays_no_card_that_would_make_a_test_positive(doping, plays):
    table = Etapa("200 flat", doping=doping).put(luck=[6], a1=180, b1=179, a2=80)
    assert choice(table).startswith("card") == plays


def test_it_slows_down_to_stay_off_the_first_field_of_a_climb():
    table = Etapa("30 flat, 10 downhill, 40 normal, 120 flat", level="advanced").put(luck=[4], a1=33, b1=5)
    assert table.choices["ride"] == 41
    assert table.choices[choice(table)] == 40


def test_a_domestique_plays_a_card_only_when_he_is_leading_his_leader_out():
    def domestique(leader_at):
        table = Etapa("60 flat", "60 flat", "60 flat").arrive(a1=0, b1=0, rest=4)
        return choice(table.put(luck=[6], a2=36, a1=leader_at, b1=10))

    assert domestique(35).startswith("card")
    assert not domestique(28).startswith("card")


def test_it_rides_a_time_trial_as_an_exhaustive_search_would():
    length, cards = 70, {"ride": 0, "card:+2": 2, "card:+6": 6}

    @cache
    def before_throw(field, hand):
        if field > length:
            return -min(19, field - length)
        return 20 + sum(min(after(field, hand, die, card) for card in (0, *hand)) for die in range(1, 7)) / 6

    def after(field, hand, die, card):
        return before_throw(field + (die * card if card else die + 2), tuple(set(hand) - {card}))

    for field in (12, 30, 48, 60, 66):
        for die in range(1, 7):
            table = Etapa(stage("10 flat check=Early, 60 flat", kind="trial"), luck=["+2", "+6", die])
            trial = table.tour.race
            trial.mover.space = field
            scores = {action: after(field, (2, 6), die, card) for action, card in cards.items()}
            assert scores[choice(table)] == pytest.approx(min(scores.values()))
