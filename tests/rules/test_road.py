"""What both games share, above all C1 to C8. A steady move is 3 spaces, or 5 flat fields."""

import pytest

from maillot import BadInput
from tests.rules.table import BLACKOUT, PUNCTURE, Aqlt, Etapa, pace

both_games = pytest.mark.parametrize(("game", "step"), [(Aqlt, 3), (Etapa, 5)], ids=["aqlt", "etapa"])


@pytest.mark.rule("C1")
@both_games
def test_riders_move_from_the_front_to_the_back(game, step):
    race = game("60 flat").put(a1=10, b1=30, a2=20).ride_to_round(3)
    assert race.seen("move") == ["b1", "a2", "a1"]


@pytest.mark.rule("C1")
def test_overtaking_changes_the_order_only_in_the_next_round():
    race = Etapa("60 flat").put(a1=12, b1=11, a2=10, luck=[2, 4, 6]).ride_to_round(4)
    assert race.seen("move") == ["a1", "b1", "a2", "a2", "b1", "a1"]


@pytest.mark.rule("C2")
def test_the_first_to_arrive_holds_the_racing_line_and_moves_first():
    race = Etapa("60 flat").put(b2=12, a1=11, b1=10, luck=[2, 3, 4]).ride_to_round(3)
    assert [(race.space(name), race.rider(name)["lane"]) for name in ("b2", "a1", "b1")] == [
        (16, 0),
        (16, 1),
        (16, 2),
    ]
    assert race.ride_to_round(4).seen("move")[3:] == ["b2", "a1", "b1"]


@pytest.mark.rule("C2")
def test_a_rider_who_stayed_put_keeps_the_line_from_one_who_joins_him():
    race = Aqlt("60 flat").put(a1=13, b1=10, luck=[PUNCTURE]).ride_to_round(3)
    assert race.space("a1") == race.space("b1") == 13
    assert race.mover == "a1"


@pytest.mark.rule("C3", "C4")
@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_a_space_holds_its_width_and_the_next_rider_drops_behind(width):
    race = Etapa(f"14 flat, 1 flat width={width}, 45 flat")
    race.put(a1=10, a2=10, a3=10, b1=10, b2=9, luck=[3, 3, 3, 3, 4]).ride_to_round(3)
    assert [to for _, to in race.seen("move", "to")] == [15] * width + [14] * (5 - width)


@pytest.mark.rule("C3")
@both_games
def test_no_road_is_wider_than_four(game, step):
    with pytest.raises(BadInput, match="width"):
        game("60 flat width=5")


@pytest.mark.rule("C4")
def test_a_blocked_rider_drops_past_every_full_space():
    race = Aqlt("11 flat, 2 flat width=1, 30 flat").put(a1=10, a2=10, b1=10).ride_to_round(3)
    assert race.seen("move", "to", "blocked") == [("a1", 13, None), ("a2", 12, 1), ("b1", 11, 2)]


@pytest.mark.rule("C4", "C5")
@pytest.mark.parametrize(
    ("game", "step", "actions"), [(Aqlt, 3, ["draw", "trump:attack"]), (Etapa, 5, ["throw", "card:+2"])]
)
def test_a_card_carries_a_rider_through_a_full_space(game, step, actions):
    race = game(f"10 flat, {step} flat width=1, 30 flat").put(a1=10, b1=10).play("ride", actions[0])
    assert race.choices["ride"] == 9 + step
    assert race.play(actions[1]).space("b1") == 12 + step


@pytest.mark.rule("C5")
def test_a_blocked_rider_never_goes_backwards():
    race = Aqlt("40 flat width=1").put(a1=12, a2=11, b1=10, luck=[PUNCTURE, PUNCTURE, pace(flat=2)])
    assert race.ride_to_round(3).space("b1") == 10


@pytest.mark.rule("C5")
@both_games
def test_there_is_room_for_everyone_past_the_line(game, step):
    race = game("30 flat").put(a1=30, a2=30, a3=30, b1=30, b2=29, b3=29).ride_out()
    assert [to for _, to in race.seen("move", "to")] == [30 + step] * 4 + [29 + step] * 2
    assert set(race.result("late").values()) == {0}


@pytest.mark.rule("C5")
@both_games
def test_a_rider_on_the_last_space_has_not_finished(game, step):
    race = game("30 flat").put(a1=30 - step).play("ride")
    assert (race.space("a1"), race.rider("a1")["status"]) == (30, "riding")


@pytest.mark.rule("C6")
def test_the_space_where_a_move_starts_governs_all_of_it():
    card = pace(flat=4, climb=2, descent=5)
    race = Aqlt("10 flat, 10 climb, 10 descent, 10 climb").put(a1=30, a2=20, a3=10, luck=[card] * 3)
    assert race.ride_to_round(3).seen("move", "to") == [("a1", 35), ("a2", 22), ("a3", 14)]


@pytest.mark.rule("C7")
def test_a_follower_copies_the_move_without_throwing_and_can_be_followed():
    race = Etapa("60 flat").put(a1=14, b1=12, a2=10, luck=[6]).play("ride", "wheel")
    assert race.wheel == "b1"
    race.play("wheel")
    assert race.seen("move", "to") == [("a1", 22), ("b1", 20), ("a2", 18)]
    assert set(race.seen("throw")) == {"a1"}


@pytest.mark.rule("C7")
def test_there_are_no_wheels_in_the_first_round():
    race = Aqlt("40 flat").ride_to_round(1)
    for _ in race.names:
        assert (race.view["round"], race.wheel) == (1, None)
        race.play("ride")


@pytest.mark.rule("C7")
def test_only_the_longest_wheel_is_offered():
    race = Etapa("60 flat").put(a1=12, a2=11, a3=11, b1=10, luck=[2, 6, 4]).ride_to("b1")
    assert (race.wheel, race.choices) == ("a2", {"wheel": 18, "throw": None})


@pytest.mark.rule("C7", "C4")
def test_a_wheel_is_worth_what_its_rider_really_advanced():
    race = Etapa("19 flat, 1 flat width=1, 40 flat").put(a1=15, a2=12, b1=10, luck=[3, 6]).ride_to("b1")
    assert (race.space("a2"), race.choices["wheel"]) == (19, 17)


@pytest.mark.rule("C7", "C4")
def test_a_follower_can_be_blocked():
    race = Etapa("14 flat, 1 flat width=1, 40 flat").put(a1=10, b1=10).play("ride", "wheel")
    assert race.space("b1") == 14


@pytest.mark.rule("C7")
def test_a_rider_who_stood_still_offers_no_wheel():
    race = Etapa("60 flat").put(a1=11, b1=10).play("slow:0")
    assert (race.mover, race.wheel) == ("b1", None)


@pytest.mark.rule("C7")
def test_reach_is_measured_from_where_the_round_began():
    race = Etapa("60 flat").put(a1=14, b1=10).play("slow:1")
    assert (race.mover, race.wheel) == ("b1", None)


@pytest.mark.rule("C8")
def test_a_sprint_goes_to_the_first_to_reach_it_not_the_furthest_past_it():
    race = Etapa("20 flat sprint=Town, 40 flat").put(a1=16, b1=15, a2=14, luck=[2, 6, 3]).ride_to_round(4)
    assert race.seen("sprint", "points") == [("a1", 6), ("b1", 4), ("a2", 2)]


@pytest.mark.rule("C8")
def test_a_rider_who_slips_back_over_a_summit_scores_there_once():
    race = Aqlt("10 flat, 4 climb, 20 descent").put(a1=12, luck=[pace(climb=2), BLACKOUT])
    race.ride_to_round(5)
    assert [to for _, to in race.seen("move", "to")] == [14, 12, 15]
    assert race.seen("summit", "points") == [("a1", 4)]


@pytest.mark.rule("C8")
def test_the_stage_result_ranks_a_summit_finish():
    race = Etapa("20 flat, 10 normal").put(a1=28, b1=27, luck=[3, 6]).ride_out()
    assert list(race.result("mountain_points").items()) == [("b1", 10), ("a1", 8)]


@pytest.mark.rule("C8")
def test_a_dip_joins_two_rises_into_one_climb():
    apart = Aqlt("5 flat, 4 climb, 1 descent, 4 climb, 5 flat").course["summits"]
    joined = Aqlt("5 flat, 4 climb, 1 descent dip, 4 climb, 5 flat").course["summits"]
    assert [(summit["at"], summit["length"]) for summit in apart] == [(9, 4), (14, 4)]
    assert [(summit["at"], summit["length"]) for summit in joined] == [(14, 9)]


@pytest.mark.rule("A25", "E26")
@pytest.mark.parametrize("game", [Aqlt, Etapa])
def test_a_tie_on_time_goes_to_the_sum_of_placings_and_then_the_last_stage(game):
    stages = "40 flat", "40 flat"
    assert game(*stages).arrive(a1=0, b1=0, b2=0, a2=0).arrive(a2=0, a1=0).leader() == "a1"
    assert game(*stages).arrive(a1=0, b1=0).arrive(b1=0, a1=0).leader() == "b1"


@pytest.mark.rule("C3")
def test_the_last_space_has_a_width_like_any_other():
    race = Etapa("19 flat, 1 flat width=1").put(a1=15, b1=14, luck=[3, 4]).ride_to_round(3)
    assert (race.space("a1"), race.space("b1")) == (20, 19)


@pytest.mark.rule("C2")
def test_riders_in_other_spaces_take_no_lane_from_him():
    race = Etapa("60 flat").put(a1=30, b1=20, a2=10).ride_to_round(3)
    assert [race.rider(name)["lane"] for name in ("a1", "b1", "a2")] == [0, 0, 0]


@pytest.mark.rule("C7")
def test_of_two_wheels_that_are_alike_he_takes_the_nearer():
    race = Etapa("60 flat").put(a1=12, b1=11, a2=10).ride_to("a2")
    assert race.wheel == "b1"
