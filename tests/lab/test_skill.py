"""The figure for skill: what raises it, and what cannot."""

import json
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

from maillot.engine import COMPILED
from maillot.engine.bots.orders import routine
from maillot.engine.bots.roster import make_bot
from maillot.files.records import to_record
from maillot.lab.skill import FULL_ATTENDANCE, rate
from tests.bots.riding import built_in

STAGES = {"aqlt": "chevreuse", "etapa": "kemmel"}
BUDGET = 8_000


@cache
def ride(game, bot, seed):
    """The record, the first team's prompts on the default order, and all its decisions."""
    tour = built_in(game, seed, stage=STAGES[game], teams=3, options={"edition": 2})
    player, rival = make_bot(bot, seed), make_bot("amateur", 0)
    asked, every = [], []
    while not tour.over:
        if tour.race.mover.seat:
            tour.play(rival.choose(tour))
            continue
        every.append(tour.played)
        action = routine(tour, len(asked), just_answered=asked[-1:] == [tour.played - 1])
        if action is None:
            asked.append(tour.played)
        tour.play(action or player.choose(tour))
    return to_record(tour), asked, every


def skill(record, moves):
    return rate(record, 0, 0, moves, budget=BUDGET)["skill"]


@pytest.mark.skipif(not COMPILED, reason="plain Python takes minutes, and judges by the amateur's rollouts")
@pytest.mark.parametrize("game", STAGES)
def test_a_better_player_has_more_skill_and_a_bot_s_ride_has_none(game):
    club, random = (
        fmean(skill(*ride(game, bot, seed)[:2]) for seed in range(6)) for bot in ("club", "random")
    )
    assert 100 >= club > random + 10 > 10
    record, asked, _ = ride(game, "club", 0)
    absent = rate(record, 0, 0, [], budget=BUDGET)
    assert (absent["skill"], absent["decisions"], absent["due"]) == (0, 0, len(asked))


@pytest.mark.parametrize("game", STAGES)
def test_being_asked_about_everything_earns_nothing(game):
    record, asked, every = ride(game, "club", 0)
    assert len(every) > len(asked)
    assert skill(record, every) == skill(record, asked)


@pytest.mark.parametrize("game", STAGES)
def test_a_few_good_answers_do_not_make_up_for_a_stage_handed_over(game):
    record, asked, _ = ride(game, "club", 0)
    assert skill(record, asked[:2]) <= 100 * 2 / (FULL_ATTENDANCE * len(asked)) < skill(record, asked)


def test_another_team_s_moves_are_not_his():
    record, _, every = ride("aqlt", "club", 0)
    assert skill(record, set(range(len(record["moves"]))) - set(every)) == 0


@pytest.mark.parametrize("name", ["etapa-everyone-disqualified", "etapa-everyone-injured", "aqlt-classics"])
def test_any_ending_can_be_rated(name):
    record = json.loads((Path(__file__).parents[1] / "conformance" / "records" / f"{name}.json").read_bytes())
    rating = rate(record, 0, 0, range(len(record["moves"])), budget=1)
    assert 0 <= rating["skill"] <= 100
    assert -1 <= rating["luck"] <= 1
