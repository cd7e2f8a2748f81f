"""The bots that look ahead, and the luck that they look with."""

import os
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from maillot.engine import COMPILED
from maillot.engine.bots.common_luck import CommonLuck, imagine
from maillot.engine.bots.network import Network, Networks
from maillot.engine.bots.policy import ClubBot, stage_model
from maillot.engine.bots.rollout import everyone, mean_reward, reward
from maillot.engine.bots.roster import BOTS, EFFORTS, make_bot
from maillot.engine.bots.search import SearchBot
from maillot.engine.bots.weights import built_in
from maillot.engine.registry import BOXES
from tests.bots.riding import CLUB, ride_to_round, short_game
from tests.rules.table import Aqlt, Etapa, pace

every_game = pytest.mark.parametrize("game", BOXES)


@every_game
@pytest.mark.parametrize("name", [name for name in BOTS if COMPILED or name not in EFFORTS])
@pytest.mark.parametrize("stages", [1, 2], ids=["stage", "tour"])
def test_games_that_differ_only_in_their_coming_luck_get_the_same_decision(game, name, stages):
    tour = ride_to_round(short_game(game, stages=stages, edition=2), 6)
    for _ in range(4):
        forks = [tour.fork(seed) for seed in (1, 2)]
        first, second = (make_bot(name, 7).choose(fork) for fork in forks)
        assert first == second
        assert forks[0].play(first) == tour.fork(1).play(first), "thinking used up the game's own luck"
        tour.play(first)


def pro_moves(game):
    tour, pro = (
        ride_to_round(short_game(game, edition=2), 5),
        SearchBot(3, EFFORTS["pro"]._replace(moves=400)),
    )
    for _ in range(8):
        tour.play(pro.choose(tour))
    return tour.moves()


def test_a_seed_gives_the_same_search_compiled_or_plain():
    program = "from tests.bots.test_search import *; print([pro_moves(game) for game in BOXES])"
    plain = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "MAILLOT_PURE": "1"},
    )
    assert plain.decode().strip() == str([pro_moves(game) for game in BOXES])


def test_a_riders_luck_does_not_depend_on_what_was_drawn_before_his_turn():
    busy, idle = CommonLuck(5), CommonLuck(5)
    busy.begin_turn(3, 0)
    busy.throw()
    throws = []
    for luck in (busy, idle):
        luck.begin_turn(3, 1)
        throws.append([luck.throw() for _ in range(20)])
    idle.begin_turn(3, 2)
    assert throws[0] == throws[1] != [idle.throw() for _ in range(20)]


@every_game
@pytest.mark.parametrize("rounds", [3, 40], ids=["on the road", "past the finish"])
def test_a_rollout_is_worth_the_mean_of_its_estimates(game, rounds):
    tour = ride_to_round(short_game(game, edition=2), 2)
    race, model = tour.race, stage_model(tour)
    riding, last = everyone(model, race), race.round + rounds

    def future():
        return imagine(race, race.options[0], 5)

    each = [reward(model, future(), riding, 0, round_) for round_ in range(race.round, last + 1)]
    assert len(set(each)) > 2
    assert mean_reward(model, future(), riding, 0, race.round, last) == pytest.approx(sum(each) / len(each))


@every_game
def test_each_edition_has_networks_of_its_own(game):
    first, second = (stage_model(short_game(game, edition=edition)).networks for edition in (1, 2))
    assert (first, second) == (built_in(game, 1), built_in(game, 2))
    assert first.policy.weights != second.policy.weights


@pytest.mark.parametrize(("edition", "moves"), [(1, 3000), (2, 1000)])
def test_the_first_edition_has_an_effort_of_its_own(edition, moves):
    effort = EFFORTS["pro"]._replace(moves=1000, margin=99.0, tolerance=-1.0)
    table = Aqlt("70 flat", edition=edition).put(luck=[pace(flat=3)], a1=20, b1=20, a2=19, b2=19)
    bot = SearchBot(1, effort, first_edition=effort._replace(moves=3000))
    bot.choose(table.tour)
    assert 0 <= bot.moves_ridden - moves * BOXES["aqlt"].tactics.search_scale < 150


def contrary(game):
    """The game's own networks, but with a policy that prefers the worst option."""
    own = built_in(game, 2)
    numbers = list(struct.unpack(f"<{len(own.policy.weights) // 4}i", own.policy.weights))
    last_layer = numbers[3] + 1
    numbers[-last_layer:] = [-number for number in numbers[-last_layer:]]
    return Networks(Network(struct.pack(f"<{len(numbers)}i", *numbers)), own.value)


def test_the_search_finds_the_winning_trump_that_its_policy_would_not_play():
    table = Aqlt("30 flat", edition=2).put(luck=[pace(flat=2)], a1=27, b1=26)
    assert ClubBot(contrary("aqlt")).choose(table.tour).id == "ride"
    table.play(SearchBot(1, EFFORTS["pro"], contrary("aqlt")).choose(table.tour).id)
    assert table.rider("a1")["status"] == "finished"


def test_the_search_holds_a_fine_wheel_that_its_policy_would_leave():
    table = Etapa("60 flat", edition=2).put(luck=[6], b1=40, a1=40).play("card:+6")
    assert ClubBot(contrary("etapa")).choose(table.tour).id == "throw"
    assert SearchBot(1, EFFORTS["pro"], contrary("etapa")).choose(table.tour).id == "wheel"


@pytest.mark.parametrize("length", [70, 2000])
def test_a_decision_is_budgeted_in_rider_moves_on_any_road(length):
    effort = EFFORTS["pro"]._replace(moves=1000, margin=99.0, tolerance=-1.0)
    table = Aqlt(f"{length} flat", edition=2).put(luck=[pace(flat=3)], a1=20, b1=20, a2=19, b2=19)
    bot = SearchBot(1, effort)
    bot.choose(table.tour)
    assert 0 <= bot.moves_ridden - 1000 * BOXES["aqlt"].tactics.search_scale < 150


def test_a_searching_bot_spends_nothing_on_a_stage_that_is_won():
    table = Aqlt("30 flat", edition=2).put(a1=30, b1=10).ride_to("b1")
    bot = make_bot("champion", 1)
    assert bot.choose(table.tour) == CLUB.choose(table.tour)
    assert bot.moves_ridden == 0
