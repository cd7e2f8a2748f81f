"""A24 to A31: times, points and the four classifications."""

import pytest

import maillot
from tests.rules.table import Aqlt, corner, pace, stage

FLAT = "40 flat"
MOUNTAIN = stage(FLAT, kind="mountain")
HILL = "10 flat, 3 climb, 20 flat"

# The published example, and the same arrivals timed as the published prose describes.
TIMINGS = [
    ("example", True, [2, 5, 3, 7], [0, 42, 47, 130, 137]),
    ("example", False, [2, 3], [0, 42, 42, 125, 125]),
    ("prose", True, [5, 7], [0, 40, 45, 120, 127]),
    ("prose", False, [], [0, 40, 40, 120, 120]),
]


@pytest.mark.rule("A24")
def test_there_are_classifications_for_time_regularity_mountains_and_teams():
    race = Aqlt(HILL, timing="prose").arrive(a1=0, b1=2, rest=4, marks=["b2"])
    leaders = [race.leader(each) for each in ("general", "regularity", "mountains", "teams")]
    assert leaders == ["a1", "a1", "b2", "a"]


@pytest.mark.rule("A24")
def test_a_team_counts_its_three_best_of_each_stage():
    race = Aqlt(FLAT, FLAT, timing="prose").arrive(a4=20, b3=2, b4=4).arrive(a1=20, b1=2, b2=2)
    assert race.ranking("teams") == {"a": 0, "b": 80}


@pytest.mark.rule("A25")
def test_the_leader_on_total_time_wears_yellow():
    race = Aqlt(FLAT, FLAT, FLAT, timing="prose")
    assert race.jerseys == {}
    assert race.arrive(a1=0, b1=2, rest=6).jerseys == {"a1": "yellow"}
    assert race.arrive(b2=0, b1=0, rest=4).jerseys == {"b1": "yellow"}


@pytest.mark.rule("A26")
def test_on_the_flat_every_two_turns_cost_forty_seconds():
    race = Aqlt(FLAT, timing="prose").arrive(a1=0, a2=0, a3=1, a4=2, b1=3, b2=4, b3=5, b4=6)
    assert list(race.result("gap").values()) == [0, 0, 0, 40, 40, 80, 80, 120]


@pytest.mark.rule("A26", "A28")
def test_on_the_flat_the_turn_after_the_winners_draws_no_card():
    race = Aqlt(FLAT).arrive(a1=0, rest=1)
    assert (set(race.result("gap").values()), race.sheet()["corners"]) == ({0}, [])


@pytest.mark.rule("A27")
@pytest.mark.parametrize("timing", ["example", "prose"])
def test_in_the_mountains_an_odd_turn_draws_one_card_for_all_its_riders(timing):
    race = Aqlt(MOUNTAIN, timing=timing).arrive(a1=0, rest=1, luck=[corner(7), corner(2)])
    assert (list(race.result("gap").values()), race.sheet()["corners"]) == ([0] + [7] * 7, [7])


@pytest.mark.rule("A28")
@pytest.mark.parametrize(("timing", "mountain", "cards", "gaps"), TIMINGS)
def test_the_published_example_to_the_second(timing, mountain, cards, gaps):
    race = Aqlt(MOUNTAIN if mountain else FLAT, timing=timing)
    race.arrive(a1=0, a2=2, a3=3, a4=3, b1=6, b2=6, b3=7, b4=7, luck=[corner(seconds) for seconds in cards])
    assert [race.result("gap")[name] for name in ("a1", "a2", "a4", "b2", "b4")] == gaps
    assert race.sheet()["corners"] == cards


@pytest.mark.rule("A28")
@pytest.mark.parametrize(("timing", "mountain", "cards", "gaps"), TIMINGS)
def test_the_public_function_agrees_in_any_order(timing, mountain, cards, gaps):
    assert (
        maillot.aqlt.time_gaps([7, 6, 3, 2, 0], mountain=mountain, cards=cards, timing=timing) == gaps[::-1]
    )


@pytest.mark.rule("A28")
def test_the_example_is_the_default():
    assert Aqlt(FLAT).arrive(b1=2, luck=[corner(2)]).result("gap")["b1"] == 42


@pytest.mark.rule("A29")
def test_the_first_eight_score():
    assert list(Aqlt(FLAT, riders=5).arrive().result("points").values()) == [10, 8, 6, 5, 4, 3, 2, 1, 0, 0]


@pytest.mark.rule("A29")
def test_within_a_turn_the_first_to_cross_wins_however_far_the_next_goes():
    race = Aqlt(FLAT).put(a1=39, b1=38, luck=[pace(flat=2)]).play("ride", "draw", "trump:great-escape")
    assert race.result("place") == {"a1": 1, "b1": 2}


@pytest.mark.rule("A29")
def test_regularity_is_ranked_by_points_and_by_average_placing():
    race = Aqlt(FLAT, FLAT).arrive(a1=0, a2=0, b1=0).arrive(b2=0, b3=0, b1=0, b4=0, a3=0, a1=0, a4=0, a2=0)
    assert (race.ranking("regularity")["a1"], race.ranking("regularity")["b1"]) == (13, 12)
    assert (race.leader("average"), race.ranking("average")["b1"], race.ranking("average")["a1"]) == (
        "b1",
        3,
        3.5,
    )


@pytest.mark.rule("A30")
@pytest.mark.parametrize(("length", "points"), [(7, [4, 2, 1]), (8, [10, 8, 6, 5, 4, 3, 2, 1])])
def test_what_a_summit_scores(length, points):
    race = Aqlt(f"6 flat, {length} climb, 6 descent", riders=5).ride_out()
    assert [worth for _, worth in race.seen("summit", "points")] == points
    assert list(race.ranking("mountains").items()) == race.seen("summit", "points")


@pytest.mark.rule("A31")
def test_finishers_go_on_the_arrival_board_by_turns_of_delay():
    race = Aqlt(FLAT).put(a1=40, b1=39, a2=32, b2=5).ride_to_round(6)
    board = [(race.names[each["rider"]], each["late"]) for each in race.view["arrivals"]]
    assert board == [("a1", 0), ("b1", 0), ("a2", 2)]
    assert race.tour.standings()["stages"] == []


@pytest.mark.rule("A24")
def test_teams_are_timed_from_the_best_team():
    race = Aqlt(FLAT, timing="prose").arrive(a1=0, rest=2)
    assert race.ranking("teams") == {"a": 0, "b": 40}


@pytest.mark.rule("A25")
def test_the_leader_has_no_time_against_his_name_even_if_he_has_lost_some():
    race = Aqlt(FLAT, FLAT, timing="prose").arrive(a1=0, b1=2, rest=6).arrive(b2=0, b1=2, a1=4, rest=6)
    assert list(race.ranking("general").values())[:3] == [0, 0, 40]


@pytest.mark.rule("A29")
def test_a_finisher_is_told_his_place_as_he_crosses_the_line():
    assert Aqlt("60 flat").put(a1=59, b1=10).play("ride").seen("finish", "place") == [("a1", 1)]
