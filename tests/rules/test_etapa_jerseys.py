"""E26 to E35: who wears which jersey, what it is worth, and the points."""

import pytest

from tests.rules.table import Etapa, stage

FLAT = "100 flat"
HILL = "20 flat, 5 normal, 75 flat"
MIXED = "30 flat, 30 normal, 30 downhill, 10 flat cobbles"
TRIAL = stage(FLAT, kind="trial")
A1, B1 = 1, 11  # bibs


def all_four_worn(**options):
    """The second stage, with a1 in yellow, a2 in green, b1 in polka dots and a3 in white."""
    return Etapa(HILL, MIXED, **options).arrive(a1=0, a2=0, a3=0, marks=["b1"])


def throws(race):
    return [die for _, die in race.seen("throw", "die")]


@pytest.mark.rule("E26")
def test_each_jersey_has_its_own_classification():
    race = Etapa("20 flat sprint=Town, 5 normal, 75 flat", FLAT)
    race.arrive(a1=0, a2=1, b3=2, rest=3, marks=["a2", "b1"])
    assert [race.leader(each) for each in ("general", "points", "mountains", "white")] == [
        "a1",
        "a2",
        "b1",
        "b3",
    ]
    assert race.jerseys == {"a1": "yellow", "a2": "green", "b1": "polka_dot", "b3": "white"}


@pytest.mark.rule("E26")
def test_a_tie_on_points_goes_to_the_general_classification():
    race = Etapa(f"{HILL}, 5 normal, 5 flat", FLAT).arrive(b2=0, b1=1, a1=2, rest=3, marks=["a1", "b1"])
    assert list(race.ranking("mountains").items()) == [("b1", 5), ("a1", 5)]


@pytest.mark.rule("E26")
def test_nobody_wears_a_jersey_without_having_scored_for_it():
    assert Etapa(FLAT, FLAT).jerseys == {}
    assert set(Etapa(HILL, FLAT).arrive(a1=0, marks=["a1"]).jerseys.values()) == {"yellow", "green", "white"}
    assert set(Etapa(TRIAL, FLAT).ride_out().jerseys.values()) == {"yellow", "white"}


@pytest.mark.rule("E27", "E29")
def test_a_rider_leading_all_four_wears_yellow_and_the_others_pass_down():
    race = Etapa(HILL, FLAT).arrive(a3=0, b1=0, marks=["a3 b2"])
    assert {race.leader(each) for each in ("general", "points", "mountains", "white")} == {"a3"}
    assert race.jerseys == {"a3": "yellow", "b1": "green", "b2": "polka_dot", "b3": "white"}
    assert race.put(a3=10).choices["jersey-card"] == 17
    assert "jersey-card" not in race.play("jersey-card").choices


@pytest.mark.rule("E27")
@pytest.mark.parametrize(
    ("choice", "others"), [("green", {"a2": "polka_dot"}), ("polka_dot", {"b2": "green"})]
)
def test_the_player_chooses_between_green_and_polka_dot(choice, others):
    race = Etapa("20 flat sprint=Town, 5 normal, 75 flat", FLAT).arrive(
        a1=0, b1=0, b2=0, marks=["b1", "b1 a2"]
    )
    assert (race.mover, list(race.choices)) == ("b1", ["wear:green", "wear:polka_dot"])
    assert race.play(f"wear:{choice}").jerseys == {"a1": "yellow", "b1": choice, **others, "a3": "white"}


@pytest.mark.rule("E27")
def test_white_comes_last():
    race = Etapa(FLAT, FLAT).arrive(a1=0, a3=0)
    assert (race.leader("white"), race.jerseys["a3"], race.jerseys["b3"]) == ("a3", "green", "white")


@pytest.mark.rule("E28", "E29")
def test_a_world_champion_in_yellow_has_no_rainbow_and_nor_has_anyone_else():
    race = Etapa(FLAT, FLAT, road_champion=A1)
    assert race.jerseys == {"a1": "rainbow"}
    assert race.arrive(a1=0).jerseys == {"a1": "yellow", "a2": "green", "a3": "white"}
    for name in race.names:
        assert race.put(**{name: 10}, luck=[1, 6]).view["die"] == 1


@pytest.mark.rule("E28")
def test_the_rainbow_leaves_the_race_with_its_owner():
    assert "rainbow" not in Etapa(FLAT, FLAT, road_champion=B1).arrive(b1=11).jerseys.values()


@pytest.mark.rule("E29")
def test_the_advantage_goes_with_the_jersey_to_whoever_wears_it():
    race = all_four_worn()
    assert (race.leader("points"), race.jerseys["a2"]) == ("a1", "green")
    assert [race.rider(name)["card"]["jersey"] for name in ("a1", "a2")] == ["yellow", "green"]


@pytest.mark.rule("E30")
@pytest.mark.parametrize(
    ("name", "worth"),
    [
        ("a1", [2, 2, 2, 0]),
        ("a2", [4, 0, 0, 0]),
        ("b1", [0, 4, 0, 0]),
        ("a3", [2, 2, 2, 0]),
        ("b2", [0, 0, 0, 0]),
    ],
)
def test_what_each_jerseys_card_adds_on_the_flat_uphill_downhill_and_on_cobbles(name, worth):
    race = all_four_worn()
    offers = [race.put(**{name: field}).choices for field in (10, 40, 70, 92)]
    assert [choices.get("jersey-card", choices["ride"]) - choices["ride"] for choices in offers] == worth


@pytest.mark.rule("E30")
@pytest.mark.parametrize(("name", "wheel"), [("a1", None), ("a3", "a3")])
def test_only_the_yellow_card_is_an_escape_and_none_comes_from_the_hand(name, wheel):
    race = all_four_worn().put(**{name: 11}, b2=10).play("jersey-card")
    assert (race.wheel, race.hand("a")) == (wheel, race.hand("b"))


@pytest.mark.rule("E30")
def test_there_is_no_jersey_card_in_a_time_trial():
    race = Etapa(FLAT, TRIAL).arrive(a1=0).ride_to("a1")
    assert (race.jerseys["a1"], "jersey-card" in race.choices) == ("yellow", False)


@pytest.mark.rule("E31")
def test_the_road_champion_throws_a_one_again():
    race = Etapa(FLAT, road_champion=A1)
    assert race.put(a1=10, luck=[1, 5]).choices["ride"] == 17
    assert throws(race.put(a1=10, luck=[2, 5])) == [2]


@pytest.mark.rule("E31")
def test_he_throws_again_only_once_and_not_the_check():
    race = Etapa(FLAT, road_champion=A1).put(a1=20, b1=10, luck=[1, 1, 1])
    assert (throws(race)[:3], race.seen("mishap", "what")) == ([1, 1, 1], [("a1", "puncture")])


@pytest.mark.rule("E31", "E4")
def test_he_throws_again_in_his_first_move():
    assert Etapa(FLAT, road_champion=A1, luck=[1, 6, 4]).space("a1") == 10


@pytest.mark.rule("E32")
def test_on_cobbles_his_one_risks_a_fall_like_anyones():
    race = Etapa("100 flat cobbles", road_champion=A1).put(a1=10, luck=[1, 2])
    assert race.seen("mishap", "what") == [("a1", "fall")]


@pytest.mark.rule("E33")
@pytest.mark.parametrize(("course", "wearer"), [(FLAT, "a1"), (TRIAL, "b1")])
def test_each_champion_wears_the_rainbow_in_his_own_kind_of_stage(course, wearer):
    assert Etapa(course, road_champion=A1, trial_champion=B1).jerseys == {wearer: "rainbow"}


@pytest.mark.rule("E33")
def test_two_championships_before_the_tour_decide_the_titles_and_count_for_nothing_else():
    race = Etapa(FLAT, TRIAL, worlds=True).arrive(b2=0, a1=20, rest=1).ride_out()
    trial_champion = next(iter(race.result("place")))
    assert race.seen("champion", "title") == [("b2", "road"), (trial_champion, "trial")]
    assert (race.jerseys, race.ranking("general"), race.ranking("wins")) == ({"b2": "rainbow"}, {}, {})
    assert race.arrive(a1=0, a2=0, a3=0).jerseys[trial_champion] == "rainbow"


@pytest.mark.rule("E34")
def test_the_first_ten_score_at_the_finish():
    points = Etapa(FLAT, teams=4).arrive().result("points")
    assert list(points.values()) == [20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 0, 0]


@pytest.mark.rule("E34")
def test_the_first_three_score_at_a_sprint():
    race = Etapa("20 flat sprint=Town, 80 flat").put(a1=19, b1=18, a2=17, b2=16).ride_to_round(3)
    assert race.arrive(b2=0, a2=0, b1=0, a1=0).ranking("points") == {"b1": 19, "a2": 19, "a1": 19, "b2": 20}


@pytest.mark.rule("E35")
@pytest.mark.parametrize("level", ["beginner", "advanced"])
@pytest.mark.parametrize(
    ("climb", "points"),
    [
        ("3 easy", []),
        ("1 extra", [2, 1]),
        ("4 normal", [2, 1]),
        ("3 hard", [5, 3, 2, 1]),
        ("1 easy, 4 extra", [5, 3, 2, 1]),
        ("9 normal", [10, 8, 6, 4, 2]),
        ("1 easy, 7 extra", [10, 8, 6, 4, 2]),
        ("3 easy, 3 normal, 3 hard, 3 extra", [15, 12, 10, 8, 6, 4]),
    ],
)
def test_a_climb_scores_by_its_difficulty(climb, points, level):
    race = Etapa(f"12 flat, {climb}, 5 flat", level=level).ride_out()
    assert list(race.ranking("mountains").values()) == points


@pytest.mark.rule("E30")
def test_a_jersey_card_may_be_the_highest_that_the_field_allows():
    race = Etapa(HILL, "50 hard, 50 flat", level="advanced").arrive(a1=0, a2=0, a3=0, marks=["b1"])
    assert "jersey-card" in race.put(b1=10).choices


@pytest.mark.rule("E33")
def test_no_title_is_awarded_after_the_championships():
    race = Etapa(FLAT, FLAT, worlds=True).arrive(b2=0, rest=1).ride_out().arrive(a1=0, rest=1)
    assert len(race.seen("champion")) == 2


@pytest.mark.rule("E46")
def test_in_classics_summits_neither_count_for_the_series_nor_raise_a_choice_of_jersey():
    race = Etapa(HILL, FLAT, format="classics").arrive(a1=0, b1=1, rest=2, marks=["b1"])
    assert list(race.ranking("series").items())[:2] == [("a1", 20), ("b1", 17)]
    assert race.tour.decision.kind != "wear"


@pytest.mark.rule("E34", "E35")
def test_the_sheet_keeps_sprints_and_summits_apart():
    race = Etapa("20 flat sprint=Town, 5 normal summit=Top, 75 flat").arrive(marks=["a2", "b1"])
    assert [[mark["name"] for mark in race.sheet()[kind]] for kind in ("sprints", "summits")] == [
        ["Town"],
        ["Top"],
    ]


@pytest.mark.rule("E46")
def test_a_classic_that_he_did_not_finish_counts_against_a_rider_who_is_level_on_points():
    race = Etapa(FLAT, FLAT, format="classics", rules={"points": {"finish": [5]}})
    race.arrive(a1=0, b1=20, rest=1).arrive(b1=0, a1=1, rest=2)
    assert list(race.ranking("series").items())[:2] == [("a1", 5), ("b1", 5)]
