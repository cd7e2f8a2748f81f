"""The learnt club, and the value network."""

import pytest

from maillot.engine import COMPILED
from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.policy import option_values, preferences, team_chances
from maillot.engine.bots.roster import make_bot
from maillot.engine.bots.scripts import Script
from maillot.engine.registry import BOXES, lay_out, start
from maillot.files.setups import find_setup, make_setup
from tests.bots.riding import CLUB, short_game
from tests.rules.table import Aqlt, Etapa, pace

AMATEUR = make_bot("amateur", 0)
TABLES = {"aqlt": Aqlt, "etapa": Etapa}
many_races = pytest.mark.skipif(not COMPILED, reason="plain Python needs many minutes for these races")
every_game = pytest.mark.parametrize("game", TABLES)


def share(bot, others, game, races, rules=None, **event):
    setup = lay_out(find_setup(game, options={"edition": 2}, rules=rules, **event))
    wins = 0
    for seed in range(races):
        tour, seat = start(setup, seed, quiet=True), seed % setup.seats
        ride_out(tour, [bot if each == seat else others for each in range(setup.seats)])
        wins += tour.winner == seat
    return wins / races * setup.seats  # 1 is a fair share


@many_races
@pytest.mark.parametrize(("game", "stage"), [("aqlt", "royal"), ("etapa", "vosges")])
def test_the_club_wins_well_over_its_share_against_amateurs(game, stage):
    assert share(CLUB, AMATEUR, game, 1000, stage=stage) > 1.25


@many_races
@pytest.mark.parametrize(("game", "tour"), [("aqlt", "tour"), ("etapa", "week")])
def test_the_club_wins_over_its_share_of_tours(game, tour):
    assert share(CLUB, AMATEUR, game, 200, tour=tour) > 1.25


@many_races
@pytest.mark.parametrize(("game", "stage"), [("aqlt", "cicada"), ("etapa", "plains")])
def test_everything_on_one_rider_does_not_beat_the_club(game, stage):
    assert share(Script(0.75), CLUB, game, 400, stage=stage) < 1


ODD_RULES = [
    (
        "aqlt",
        {
            "deck": [
                {"count": 5, "kind": "pace", "flat": n, "climb": n // 2 + 1, "descent": n + 2}
                for n in (1, 3, 6, 9)
            ]
        },
    ),
    (
        "aqlt",
        {"trumps": [{"name": "Rocket", "count": 2, "value": 12}, {"name": "Nudge", "count": 6, "value": 1}]},
    ),
    ("aqlt", {"trumps": [], "moving": {"reach": 5}}),
    ("etapa", {"hands": {"three": ["+1", "+1", "+3e6", "+5e1", "+5e1", "+6", "+6", "+6", "+6", "+6"]}}),
    ("etapa", {"terrain": {"flat": {"move": 8}}, "moving": {"reach": 1, "flat_reach": 0}}),
]


@many_races
@pytest.mark.parametrize(("game", "rules"), ODD_RULES)
def test_under_an_odd_deck_the_club_is_no_worse_than_the_amateur(game, rules):
    stage = {"aqlt": "brittany", "etapa": "landes"}[game]
    assert share(CLUB, AMATEUR, game, 600, rules, stage=stage) > 0.9  # a standard error is about 0.08


@every_game
@pytest.mark.parametrize(("edition", "alike"), [(1, True), (2, False)])
def test_the_club_is_the_amateur_in_the_first_edition_only(game, edition, alike):
    tours = [short_game(game, edition=edition) for _ in range(2)]
    for tour, bot in zip(tours, (CLUB, AMATEUR), strict=True):
        ride_out(tour, [bot, bot])
    assert (tours[0].moves() == tours[1].moves()) is alike


@every_game
def test_the_value_favours_the_team_that_is_away(game):
    table = TABLES[game]("100 flat", edition=2).put(b1=80, b2=79, a1=55, a2=54)
    chances = team_chances(table.tour)
    assert sum(chances) == pytest.approx(1)
    assert chances[1] > 0.8


def test_the_policy_and_the_value_both_see_the_trump_that_wins():
    table = Aqlt("30 flat", edition=2).put(luck=[pace(flat=2)], a1=27, b1=26)
    assert preferences(table.tour)[0] < 0.05
    plain, *trumps = option_values(table.tour, 1, 20)
    assert plain < 0.6
    assert trumps == pytest.approx([1] * len(trumps))


@every_game
def test_there_is_an_answer_at_every_decision_of_a_tour(game):
    road = [{"length": 14, "terrain": "flat"}]
    stages = [{"game": game, "name": "Short", "road": road, "kind": kind} for kind in BOXES[game].kinds[-2:]]
    tour = start(make_setup(game, stages=stages, title="Short", teams=2, options={"edition": 2}), 1)
    while not tour.over:
        assert sum(preferences(tour)) == pytest.approx(1)
        assert sum(team_chances(tour)) == pytest.approx(1)
        assert len(option_values(tour, 1, 1)) == len(tour.decision.actions)
        tour.play(CLUB.choose(tour))


@pytest.mark.parametrize(
    "rules",
    [
        {"deck": [{"count": 1, "kind": "pace", "flat": 20, "climb": 1, "descent": 20}]},
        {
            "deck": [
                {"count": 2, "kind": "pace", "flat": 20, "climb": 20, "descent": 20},
                {"count": 1, "kind": "blackout", "flat": 0, "climb": 0, "descent": 0},
            ],
            "moving": {"blackout_slip": 20},
            "timing": {"two_turns": 0},
        },
    ],
    ids=["one card", "wild blackouts"],
)
@pytest.mark.parametrize("name", ["club", pytest.param("pro", marks=many_races)])
def test_a_bot_finishes_a_tour_under_rules_far_from_its_training(rules, name):
    road = [{"length": 6, "terrain": "flat"}, {"length": 4, "terrain": "climb", "width": 1}]
    stages = [{"game": "aqlt", "name": "Odd", "road": road}] * 2
    setup = make_setup(
        "aqlt", stages=stages, title="Odd", teams=2, riders=4, rules=rules, options={"edition": 2}
    )
    tour = start(setup, 1)
    ride_out(tour, [make_bot(name, 1)] * 2)
    assert len(tour.book.results) == 2
