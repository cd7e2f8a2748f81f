"""A7 to A12: movement cards and both levels of slipstreaming."""

from collections import Counter

import pytest

import maillot
from tests.rules.table import BLACKOUT, BREAKAWAY, PUNCTURE, Aqlt, pace

FLAT, CLIMB, DESCENT = "60 flat", "60 climb", "60 descent"


def cards_drawn(game, stage_index=0):
    """The cards of one stage, when nobody takes a wheel or plays a trump."""
    cards = []
    while not game.is_over and game.view()["stage"] == stage_index:
        ids = [action.id for action in game.decision.actions]
        events = game.play("draw" if "draw" in ids else ids[0])
        cards += [event.facts["card"] for event in events if event.kind == "draw"]
    return cards


@pytest.mark.rule("A7")
@pytest.mark.parametrize(("road", "lands"), [(FLAT, 14), (CLIMB, 12), (DESCENT, 15)])
def test_a_rider_advances_by_the_figure_for_his_terrain(road, lands):
    race = Aqlt(road).put(a1=10, luck=[pace(flat=4, climb=2, descent=5)])
    assert race.view["drawn"]["seconds"] in range(1, 10)
    assert race.play("ride").space("a1") == lands


@pytest.mark.rule("A7")
def test_each_rider_has_a_card_of_his_own_unless_he_takes_a_wheel():
    race = Aqlt(FLAT).put(a1=30, b1=29, a2=10, b2=5).play("ride", "wheel", "ride")
    assert race.seen("draw") == ["a1", "a2", "b2"]


@pytest.mark.rule("A8")
def test_the_whole_deck_is_drawn_before_it_is_reshuffled():
    cards = cards_drawn(maillot.new_game("aqlt", stage="cicada", seed=1))
    first, second = cards[:72], cards[72:144]
    assert len({card["id"] for card in first}) == len({card["id"] for card in second}) == 72
    assert first != second
    assert Counter(card["seconds"] for card in first) == dict.fromkeys(range(1, 10), 8)
    assert Counter((card["kind"], card["flat"], card["climb"], card["descent"]) for card in first) == {
        ("pace", 2, 1, 3): 8,
        ("pace", 2, 2, 4): 10,
        ("pace", 3, 1, 4): 14,
        ("pace", 3, 2, 4): 19,
        ("pace", 3, 3, 5): 5,
        ("pace", 4, 2, 5): 5,
        ("pace", 4, 3, 5): 3,
        ("breakaway", 3, 2, 4): 4,
        ("puncture", 3, 2, 4): 2,
        ("crash", 3, 2, 4): 1,
        ("blackout", 3, 2, 4): 1,
    }


@pytest.mark.rule("A8")
def test_each_stage_starts_with_the_whole_deck():
    game = maillot.new_game("aqlt", tour="tour", teams=2, riders=4, seed=1)
    cards_drawn(game)
    assert len({card["id"] for card in cards_drawn(game, 1)[:72]}) == 72


@pytest.mark.rule("A9")
@pytest.mark.parametrize(("road", "lands"), [(FLAT, 15), (CLIMB, 14), (DESCENT, 16)])
def test_a_breakaway_card_adds_two(road, lands):
    assert Aqlt(road).put(a1=10, luck=[BREAKAWAY]).play("ride").space("a1") == lands


@pytest.mark.rule("A10")
def test_one_rider_takes_a_wheel_and_the_next_finds_shelter():
    race = Aqlt(FLAT).put(a1=12, b1=11, a2=10, luck=[pace(flat=3), pace(flat=2)])
    race.play("ride", "wheel", "draw", "ride")
    assert race.seen("move", "to", "how", "shelter") == [
        ("a1", 15, "draw", None),
        ("b1", 14, "wheel", None),
        ("a2", 13, "draw", 1),
    ]


@pytest.mark.rule("A11")
@pytest.mark.parametrize(
    ("road", "ahead", "wheel"),
    [
        (FLAT, 0, "a1"),
        (FLAT, 2, "a1"),
        (FLAT, 3, None),
        (DESCENT, 2, "a1"),
        (CLIMB, 1, "a1"),
        (CLIMB, 2, None),
    ],
)
def test_reach_is_two_spaces_or_one_on_a_climb(road, ahead, wheel):
    race = Aqlt(road).put(a1=10 + ahead, b1=10, luck=[pace(climb=2)]).play("ride")
    assert (race.mover, race.wheel) == ("b1", wheel)


@pytest.mark.rule("A11")
@pytest.mark.parametrize("follower", ["a2", "b1"])
@pytest.mark.parametrize(
    ("card", "action"),
    [(pace(), "trump:attack"), (BREAKAWAY, "ride"), (PUNCTURE, "trump:spare-wheel"), (BLACKOUT, "ride")],
)
def test_nobody_can_follow_a_trump_a_breakaway_or_an_event(card, action, follower):
    race = Aqlt(FLAT).put(a1=11, **{follower: 10}, luck=[card]).play(action)
    assert (race.mover, race.wheel) == (follower, None)


@pytest.mark.rule("A11")
@pytest.mark.parametrize(("climb", "follower", "wheel"), [(2, "b1", "a1"), (3, "b1", None), (3, "a2", "a1")])
def test_on_a_climb_only_a_team_mate_can_follow_more_than_two_spaces(climb, follower, wheel):
    race = Aqlt(CLIMB).put(a1=11, **{follower: 10}, luck=[pace(climb=climb)]).play("ride")
    assert race.wheel == wheel


@pytest.mark.rule("A11", "C6")
def test_it_is_the_followers_terrain_that_counts():
    race = Aqlt("10 flat, 50 climb").put(a1=12, b1=10, luck=[pace(climb=3)]).play("ride")
    assert race.choices["wheel"] == 13


@pytest.mark.rule("A12")
@pytest.mark.parametrize(("ahead", "lands"), [(11, 13), (12, 14), (13, 13)])
def test_shelter_closes_a_gap_of_exactly_one_space(ahead, lands):
    assert Aqlt(FLAT).put(a1=ahead, b1=10).ride_to_round(3).space("b1") == lands


@pytest.mark.rule("A12")
def test_a_breakaway_card_finds_shelter_too():
    assert Aqlt(FLAT).put(a1=14, b1=10, luck=[pace(flat=3), BREAKAWAY]).ride_to_round(3).space("b1") == 16


@pytest.mark.rule("A12")
def test_there_is_no_shelter_for_a_trump_or_a_wheel():
    assert Aqlt(FLAT).put(a1=14, b1=10).play("ride", "trump:attack").space("b1") == 15
    assert Aqlt(FLAT).put(a1=12, b1=10).play("ride", "wheel").space("b1") == 13


@pytest.mark.rule("A12")
@pytest.mark.parametrize("road", ["10 climb, 50 flat", "12 flat, 48 climb"])
def test_there_is_no_shelter_for_a_move_that_starts_or_ends_on_a_climb(road):
    race = Aqlt(road).put(a1=12, b1=10).ride_to_round(3)
    assert (race.space("a1"), race.space("b1")) == (15, 13)


@pytest.mark.rule("A12")
def test_the_space_gained_by_shelter_may_be_the_foot_of_a_climb():
    race = Aqlt("13 flat, 47 climb").put(a1=12, b1=10).ride_to_round(3)
    assert (race.space("a1"), race.space("b1")) == (15, 14)


@pytest.mark.rule("A12")
@pytest.mark.parametrize(("length", "lands"), [(13, 13), (14, 13), (15, 14)])
def test_shelter_does_not_reach_over_the_line(length, lands):
    race = Aqlt(f"{length} flat").put(a1=12, b1=10).play("ride", "draw")
    assert race.choices["ride"] == lands
