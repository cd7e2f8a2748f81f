"""The coach, and the standing order that asks only when it matters."""

from collections import Counter

import pytest

from maillot.engine.bots.coach import hint
from maillot.engine.bots.orders import routine
from maillot.engine.registry import BOXES
from tests.bots.riding import CLUB, built_in, ride_to_round, short_game
from tests.rules.table import Aqlt, Etapa, pace, stage


@pytest.mark.parametrize(("game", "tour_id"), [("aqlt", "tour"), ("etapa", "week")])
@pytest.mark.parametrize(
    "answer", [CLUB.choose, lambda tour: tour.decision.actions[0]], ids=["club", "miser"]
)
def test_default_orders_ask_at_most_45_times_a_stage_and_spend_nothing(game, tour_id, answer):
    tour, asked = built_in(game, 4, tour=tour_id), Counter()
    while not tour.over:
        key = tour.stage, tour.decision.seat
        action = routine(tour, asked[key])
        if action is None:
            asked[key] += 1
            action = answer(tour)
        else:
            assert action in tour.decision.actions
            assert action.kind not in ("trump", "card", "jersey-card", "slow")
        tour.play(action)
    # Only a player who turns good cards down is asked more often in a time trial.
    rationed = [
        n for (index, _), n in asked.items() if answer == CLUB.choose or tour.course(index)["kind"] != "trial"
    ]
    assert 10 <= max(rationed) <= 45


def test_a_time_trial_goes_on_offering_cards_however_often_they_were_declined():
    table = Etapa(stage("100 flat", kind="trial"), luck=["+6", "+6", 6])
    assert routine(table.tour, 99) is None


def test_a_hint_knows_a_sure_win_from_a_gamble():
    table = Aqlt("30 flat").put(luck=[pace(flat=2)], a1=27, b1=26)
    options = {row["action"]: row for row in hint(table.tour, 1, 60)}
    assert set(options) == set(table.choices)
    assert options["trump:attack"]["stage"] == options["trump:attack"]["overall"] == 1
    assert options["ride"]["stage"] < 0.5
    assert 0 < options["trump:attack"]["stage_margin"] < 0.05


@pytest.mark.parametrize("game", BOXES)
def test_the_coach_sees_no_coming_luck_and_leaves_the_game_alone(game):
    tour = ride_to_round(short_game(game, stages=2), 3)
    moves = tour.moves()
    assert hint(tour.fork(1), 5, 4) == hint(tour.fork(2), 5, 4)
    assert tour.moves() == moves


@pytest.mark.parametrize(("game", "what"), [("etapa", "week"), ("etapa", "classics"), ("aqlt", "classics")])
def test_a_hint_answers_the_first_decision_of_any_game(game, what):
    rows = hint(built_in(game, 1, tour=what), 1, 3)
    assert all(0 <= row["stage"] <= 1 and 0 < row["overall"] < 1 for row in rows)
