"""The searching bots' first thought."""

import pytest

from maillot.engine import COMPILED
from maillot.engine.bots.instinct import Instinct
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.roster import make_bot
from maillot.engine.bots.search import roll_out
from maillot.engine.registry import BOXES, lay_out, start
from maillot.files.setups import find_setup, make_setup
from tests.bots.riding import CLUB, ride_to_round, short_game

CARDS = BOXES["aqlt"].tactics


@pytest.mark.skipif(not COMPILED, reason="plain Python needs a minute for these stages")
def test_instinct_alone_wins_more_than_its_share_against_the_club():
    setup, instinct, stages = lay_out(find_setup("aqlt", stage="royal")), Instinct(CARDS, False), 1200
    wins = 0
    for seed in range(stages):
        race, seat = start(setup, seed, quiet=True).race, seed % 4
        wins += roll_out(instinct, seat, Outlook(CARDS, race), race, 1000)[seat]
    assert wins / stages > 0.29  # three standard errors above a fair share


@pytest.mark.parametrize(("mode", "stages"), [("stage", 1), ("tour", 2)])
def test_each_network_was_fitted_to_the_features_that_it_is_shown(mode, stages):
    tour, instinct = short_game("aqlt", stages=stages), Instinct(CARDS, mode == "tour")
    widths = set()
    while tour.view()["round"] < 6:
        usual = CLUB.choose(tour)
        if CARDS.calls_for_instinct(tour.race, usual):
            widths |= {(tour.race.question, len(row)) for row in instinct.features(tour.race, usual)}
        tour.play(usual)
    fitted = {(question, len(CARDS.weights[f"{mode} {question}"][0]) - 1) for question in ("wheel", "card")}
    assert widths == fitted


def test_a_game_with_no_fitted_instinct_follows_the_club():
    tour, instinct = ride_to_round(short_game("etapa"), 2), Instinct(BOXES["etapa"].tactics, False)
    while not tour.over:
        assert instinct.move(tour.race) == CLUB.choose(tour)
        tour.play(CLUB.choose(tour))


@pytest.mark.parametrize(
    "rules",
    [
        {"trumps": []},
        {"deck": [{"count": 1, "kind": "pace", "flat": 20, "climb": 1, "descent": 20}]},
        {
            "deck": [
                {"count": 2, "kind": "pace", "flat": 20, "climb": 20, "descent": 20},
                {"count": 1, "kind": "blackout", "flat": 0, "climb": 0, "descent": 0},
            ],
            "moving": {"blackout_slip": 20},
        },
    ],
    ids=["no trumps", "one card", "wild blackouts"],
)
def test_a_pro_finishes_a_tour_under_rules_that_it_was_not_fitted_on(rules):
    road = [{"length": 6, "terrain": "flat"}, {"length": 4, "terrain": "climb", "width": 1}]
    stages = [{"game": "aqlt", "name": "Odd", "road": road}] * 2
    tour = start(make_setup("aqlt", stages=stages, title="Odd", teams=2, riders=4, rules=rules), 1)
    pro = make_bot("pro", 1)
    while not tour.over:
        tour.play(pro.choose(tour))
    assert len(tour.book.results) == 2
