"""The bots that look ahead, and the luck that they look with."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from maillot.engine.bots.common_luck import CommonLuck
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.roster import BOTS, make_bot
from maillot.engine.registry import BOXES
from tests.bots.riding import CLUB, ride_to_round, short_game
from tests.rules.table import Aqlt, Etapa, pace

every_game = pytest.mark.parametrize("game", BOXES)


@every_game
@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("stages", [1, 2], ids=["stage", "tour"])
def test_games_that_differ_only_in_their_coming_luck_get_the_same_decision(game, name, stages):
    tour = ride_to_round(short_game(game, stages=stages), 6)
    for _ in range(4):
        forks = [tour.fork(seed) for seed in (1, 2)]
        first, second = (make_bot(name, 7).choose(fork) for fork in forks)
        assert first == second
        assert forks[0].play(first) == tour.fork(1).play(first), "thinking used up the game's own luck"
        tour.play(first)


def pro_moves(game):
    tour, pro = ride_to_round(short_game(game), 5), make_bot("pro", 3)
    for _ in range(12):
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
def test_the_outlook_favours_the_team_that_is_away(game):
    table = {"aqlt": Aqlt, "etapa": Etapa}[game]("100 flat").put(b1=70, b2=69, a1=55, a2=54)
    race = table.tour.race
    chances = Outlook(BOXES[game].tactics, race).chances(race)
    assert sum(chances) == pytest.approx(1)
    assert chances[1] > 0.8


@pytest.mark.parametrize("name", ["club", "pro", "champion"])
def test_a_bot_plays_the_trump_that_wins_the_stage(name):
    table = Aqlt("30 flat").put(luck=[pace(flat=2)], a1=27, b1=26)
    table.play(make_bot(name, 1).choose(table.tour).id)
    assert table.rider("a1")["status"] == "finished"


def test_a_searching_bot_leaves_a_won_stage_to_the_club():
    table = Aqlt("30 flat").put(a1=30, b1=10).ride_to("b1")
    assert make_bot("champion", 1).choose(table.tour) == CLUB.choose(table.tour)
